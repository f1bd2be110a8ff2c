#include "figure/menko/panels.hpp"

#include "base/number.hpp"
#include "figure/menko/table.hpp"
#include "figure/typeset.hpp"

namespace skewlab {
namespace {

constexpr double column_width = 236;

bool against_computer(const MenkoTable& table) { return table.opponent != menko::Opponent::Human; }

std::string player_name(const MenkoTable& table, menko::Player player) {
  if (against_computer(table)) return player == 0 ? "You" : "Computer";
  return player == 0 ? "Player 1" : "Player 2";
}

void paint_score(Sheet& sheet, const Frame& frame, menko::Player player, const Rect& box) {
  const std::size_t finished = frame.menko->instant.finished;
  const std::vector<menko::Card> cards = frame.menko->match->captured(player, finished);
  const Color color = player_color(sheet.colors, player);
  const double unit = sheet.scale;
  sheet.panel(box);
  if (!frame.menko->match->is_over(finished) && finished % 2 == player)
    sheet.painter.outline(rounded_points(box, 12 * unit), sheet.pen(color, 2.5));
  sheet.painter.text(player_name(frame.menko->table, player), {23 * unit, true},
                     box.min + Vec2{16, 28} * unit, {0, 0.5}, color);
  sheet.painter.text(std::to_string(cards.size()), {38 * unit, true}, box.at({1, 0}) + Vec2{-16, 28} * unit,
                     {1, 0.5}, sheet.colors.text);
  if (cards.empty())
    sheet.painter.text("no cards yet", {17 * unit}, box.min + Vec2{16, 80} * unit, {0, 0.5},
                       sheet.colors.muted);

  SpacePass tray{{.to_stage = {Mat2{0.68 * unit}, box.min + Vec2{36, 80} * unit}}};
  const double spacing = std::min(62.0, 240.0 / std::max<double>(1, static_cast<double>(cards.size()) - 1));
  for (const menko::Card& card : cards) {
    Slab slab = slab_of(frame, card);
    slab.centre = {spacing * static_cast<double>(tray.slabs.size()), 0, -2};
    slab.turns = {};
    slab.floor = 0;
    tray.slabs.push_back(std::move(slab));
  }
  if (!cards.empty()) sheet.painter.space(std::move(tray));
}

void paint_status(Sheet& sheet, const Frame& frame, const Rect& room) {
  const MenkoTable& table = frame.menko->table;
  const std::size_t finished = frame.menko->instant.finished;
  const double unit = sheet.scale;
  if (!frame.menko->match->is_over(finished)) {
    constexpr std::array<std::string_view, 4> goals{"", "Flip a card to win it",
                                                    "Knock a card out of the ring to win it",
                                                    "Flip a card or knock it out to win it"};
    const std::string text = std::string(goals[static_cast<std::size_t>(table.setup.rule)]) + "  ·  round " +
                             std::to_string(finished / 2 + 1) + " of " + format_exact(table.setup.turns);
    sheet.painter.text(text, {21 * unit, true}, room.at({0.5, 0}), {0.5, 0}, sheet.colors.text);
    return;
  }
  const std::array scores{frame.menko->match->captured(0, finished).size(),
                          frame.menko->match->captured(1, finished).size()};
  const menko::Player winner = scores[1] > scores[0] ? 1 : 0;
  const bool draw = scores[0] == scores[1];
  const Rect box = Rect::centred(room.at({0.5, 0}) + Vec2{0, 56 * unit}, Vec2{400, 112} * unit);
  sheet.panel(box);
  sheet.painter.text(
      draw ? "A draw"
           : player_name(table, winner) + (winner == 0 && against_computer(table) ? " win!" : " wins!"),
      {44 * unit, true}, box.at({0.5, 0.37}), Vec2{0.5},
      draw ? sheet.colors.text : player_color(sheet.colors, winner));
  sheet.painter.text(std::to_string(scores[winner]) + " to " + std::to_string(scores[1 - winner]),
                     {23 * unit}, box.at({0.5, 0.76}), Vec2{0.5}, sheet.colors.text);
}

/// d, v and the spin axis, drawn on the ground where the card lay.
void paint_impulse(Sheet& sheet, const Lens& lens, Vec2 impact, Vec2 centre, const menko::Impulse& impulse,
                   const menko::Card& now) {
  const auto on_ground = [&](Vec2 point) { return lens.project({point, 0}); };
  const auto stroke = [&](Vec2 from, Vec2 to, Color color, double dash, bool head) {
    sheet.painter.line(from, to, sheet.pen(faded(sheet.paper, 0.5), 6));
    head ? sheet.painter.arrow(from, to, sheet.pen(color, 3.5))
         : sheet.painter.line(from, to, sheet.pen(color, 2.5, dash));
    sheet.placer.discourage(from, to);
  };
  const Vec2 tip = on_ground(centre + impulse.v * 70.0);
  stroke(on_ground(impact), on_ground(centre), sheet.colors.text, 6, false);
  stroke(on_ground(centre), tip, sheet.colors.move, 0, true);
  sheet.painter.fill(circle_points(on_ground(impact), 6 * sheet.scale), sheet.colors.text);
  const Vec3 axis{impulse.v.y * 58, -impulse.v.x * 58, 0};
  stroke(lens.project(now.centre - axis), lens.project(now.centre + axis), sheet.colors.skew, 0, true);
  sheet.label("d", sheet.colors.text, on_ground((impact + centre) / 2.0),
              perpendicular(tip - on_ground(centre)), 6);
  sheet.label("v", sheet.colors.move, tip, tip - on_ground(centre), 4);
  sheet.label("spin axis", sheet.colors.skew, lens.project(now.centre + axis),
              lens.project(now.centre + axis) - lens.project(now.centre), 4);
}

void paint_lesson(Sheet& sheet, const Frame& frame, const Rect& left, const Rect& right) {
  const std::optional<std::size_t> piece = frame.menko->match->find_piece(frame.menko->table.explain);
  const std::optional<std::size_t> index = frame.menko->instant.round;
  // A captured card is still explained until the next throw.
  std::span<const menko::Card> cards = frame.menko->instant.cards;
  if (index && frame.menko->instant.finished > *index) cards = frame.menko->match->round(*index).result.cards;
  const auto card = std::ranges::find(cards, piece, &menko::Card::piece);
  if (card == cards.end()) return;
  const Lens lens = table_lens(frame);
  const Palette& colors = sheet.colors;
  sheet.placer.forbid(Rect::centred(lens.project(card->centre), Vec2{50 * sheet.scale}));

  struct Fact {
    std::string name, value;
    Color color;
  };
  std::vector<Fact> facts{
      {frame.menko->table.explain.substr(0, 40), card->face_up() ? "face up" : "face down", colors.text}};
  const auto place = static_cast<std::size_t>(card - cards.begin());
  if (index && place < frame.menko->match->round(*index).result.impulses.size()) {
    const menko::Impulse& impulse = frame.menko->match->round(*index).result.impulses[place];
    const menko::Throw& slam = frame.menko->match->setup().throws[*index];
    paint_impulse(sheet, lens, slam.piece.position, frame.menko->match->table_after(*index)[place].position(),
                  impulse, *card);
    facts.insert(facts.end(),
                 {{"E", format_display(slam.speed, 0) + " mm/s", colors.text},
                  {"d", format_display(impulse.distance, 1) + " mm", colors.text},
                  {"E / d", format_display(impulse.force, 1), colors.text},
                  {"v", "(" + format_display(impulse.v.x, 2) + ", " + format_display(impulse.v.y, 2) + ")",
                   colors.move},
                  {"spinX", format_display(impulse.spin.x, 0) + "°/s", colors.x_axis},
                  {"spinY", format_display(impulse.spin.y, 0) + "°/s", colors.y_axis}});
  } else {
    sheet.painter.outline(ground_circle(lens, card->position(), 48), sheet.pen(colors.text, 2, 7));
  }
  const double row = 33 * sheet.scale;
  const Rect box = Rect::sized(left.min, {left.size().x, row * (static_cast<double>(facts.size()) + 0.6)});
  sheet.panel(box);
  sheet.placer.forbid(box);
  Vec2 pen = box.min + Vec2{16 * sheet.scale, row * 0.8};
  for (const Fact& fact : facts) {
    sheet.painter.text(fact.name, {20 * sheet.scale, true}, pen, {0, 0.5}, fact.color);
    sheet.painter.text(fact.value, {20 * sheet.scale}, {box.max.x - 16 * sheet.scale, pen.y}, {1, 0.5},
                       fact.color);
    pen.y += row;
  }

  const Turns turns = slab_of(frame, *card).turns;
  paint_column(sheet,
               {turn_cells(0, turns.x, colors), turn_cells(1, turns.y, colors),
                turn_cells(2, turns.z, colors), space_cells("Rx · Ry · Rz", card->orientation, colors.text)},
               right);
}

}  // namespace

void paint_table_panels(Sheet& sheet, const Frame& frame, const Rect& room) {
  const Vec2 width{column_width * sheet.scale, 0};
  std::array columns{Rect{room.min, room.at({0, 1}) + width}, Rect{room.at({1, 0}) - width, room.max}};
  if (frame.menko->table.setup.rule != menko::Rule::Free) {
    for (const menko::Player player : {0, 1}) {
      paint_score(sheet, frame, player, Rect::sized(columns[player].min, {width.x, 114 * sheet.scale}));
      columns[player].min.y += 126 * sheet.scale;
    }
    paint_status(sheet, frame, room);
  }
  paint_lesson(sheet, frame, columns[0], columns[1]);
}

}  // namespace skewlab
