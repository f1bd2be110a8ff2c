#include "figure/menko/score.hpp"

#include <cmath>

#include "base/number.hpp"
#include "figure/menko/camera.hpp"
#include "figure/menko/table.hpp"

namespace skewlab {
namespace {

constexpr double score_height = 142;
/// Stage units to a millimetre of the cards in a pile, on a stage of 1280 × 720.
constexpr double pile_scale = 0.8;

bool is_match(const MenkoFrame& table) {
  return table.table.setup.rule != menko::Rule::Free && !table.replayed;
}

bool against_computer(const MenkoTable& table) { return table.opponent != menko::Opponent::Human; }

std::string player_name(const MenkoTable& table, menko::Player player) {
  if (against_computer(table)) return player == 0 ? "You" : "Computer";
  return player == 0 ? "Player 1" : "Player 2";
}

/// How far the round's captures are on the way to their piles: 0 to 1.
double journey(const MenkoFrame& table) {
  const menko::Round* round = table.round();
  if (!is_match(table) || round == nullptr || round->captures.empty() ||
      table.instant.finished > *table.instant.round)
    return 0;
  const double start = round->motion_seconds() + 0.2;
  return std::clamp((table.instant.seconds - start) / (round->seconds() - start), 0.0, 1.0);
}

/// In a pile that is making room for the cards on their way.
Vec2 place_in_pile(const Sheet& sheet, const Rect& column, menko::Player player, std::size_t index) {
  const MenkoFrame& table = *sheet.frame.menko;
  const double share = journey(table);
  const auto spacing = [&](std::size_t throws) {
    return std::min(
        50.0, 160 / std::max(1.0, static_cast<double>(table.match->captured(player, throws).size()) - 1));
  };
  const std::size_t finished = table.instant.finished;
  const double step =
      share > 0 ? std::lerp(spacing(finished), spacing(finished + 1), share) : spacing(finished);
  return column.min + Vec2{38 + step * static_cast<double>(index), 82} * sheet.scale;
}

void paint_score(Sheet& sheet, menko::Player player, const Rect& column) {
  const MenkoFrame& table = *sheet.frame.menko;
  const std::size_t finished = table.instant.finished;
  const std::vector<menko::Card> cards = table.match->captured(player, finished);
  const Color color = player_color(sheet.colors, player);
  const double unit = sheet.scale;
  const Rect box = Rect::sized(column.min, {column.size().x, score_height * unit});
  sheet.panel(box);
  sheet.placer.forbid(box);
  const bool is_over = table.match->is_over(finished);
  if (!is_over && finished % 2 == player)
    sheet.painter.outline(rounded_points(box, 12 * unit), sheet.pen(color, 3));
  sheet.painter.text(player_name(table.table, player), {26 * unit, true}, box.min + Vec2{16, 28} * unit,
                     {0, 0.5}, color);
  sheet.painter.text(std::to_string(cards.size()), {42 * unit, true}, box.at({1, 0}) + Vec2{-16, 28} * unit,
                     {1, 0.5}, sheet.colors.text);
  const double left =
      is_over ? 0 : table.table.setup.turns - std::floor(static_cast<double>(finished + 1 - player) / 2);
  sheet.painter.text(left == 0   ? "no throws left"
                     : left == 1 ? "last throw"
                                 : format_exact(left) + " throws left",
                     {17 * unit}, box.min + Vec2{16, 124} * unit, {0, 0.5}, sheet.colors.muted);
  if (cards.empty()) return;

  const Vec2 first = place_in_pile(sheet, column, player, 0);
  const double step = (place_in_pile(sheet, column, player, 1) - first).x / (pile_scale * unit);
  SpacePass pile{{.to_stage = {Mat2{pile_scale * unit}, first}}};
  for (const menko::Card& card : cards) {
    Slab slab = slab_of(sheet.frame, card);
    slab.centre = {step * static_cast<double>(pile.slabs.size()), 0, -2};
    slab.turns = {};
    slab.floor = 0;
    pile.slabs.push_back(std::move(slab));
  }
  sheet.painter.space(std::move(pile));
}

void paint_winner(Sheet& sheet, const Rect& between, double share) {
  const MenkoFrame& table = *sheet.frame.menko;
  const std::size_t throws = *table.instant.round + 1;
  const std::array scores{table.match->captured(0, throws).size(), table.match->captured(1, throws).size()};
  const menko::Player winner = scores[1] > scores[0] ? 1 : 0;
  const bool draw = scores[0] == scores[1];
  const Color color = draw ? sheet.colors.text : player_color(sheet.colors, winner);
  const double unit = sheet.scale;
  const Vec2 size{std::max(between.size().x - 40 * unit, 300 * unit), score_height * unit};
  const Rect box = Rect::sized(
      {between.centre().x - size.x / 2, std::lerp(sheet.stage.min.y - size.y * 1.1, between.min.y, share)},
      size);
  sheet.panel(box);
  // Rays from the middle, as on the cards.
  const Rect inner = box.grown(-5 * unit);
  const auto on_edge = [&](double degrees) {
    const Vec2 way = direction({degrees});
    return inner.centre() + inner.size() / 2.0 * way / std::max(std::abs(way.x), std::abs(way.y));
  };
  for (int ray = 0; ray < 16; ++ray)
    sheet.painter.fill(std::array{inner.centre(), on_edge(22.5 * ray), on_edge(22.5 * ray + 11.25)},
                       faded(color, 0.13));
  sheet.painter.outline(rounded_points(box, 12 * unit), sheet.pen(color, 3));
  const std::string verdict = draw ? "A draw"
                                   : player_name(table.table, winner) +
                                         (winner == 0 && against_computer(table.table) ? " win!" : " wins!");
  sheet.painter.text(verdict, {std::min(66 * unit, size.x / 9), true}, box.at({0.5, 0.37}), Vec2{0.5}, color);
  sheet.painter.text(std::to_string(scores[winner]) + " to " + std::to_string(scores[1 - winner]),
                     {30 * unit, true}, box.at({0.5, 0.78}), Vec2{0.5}, sheet.colors.text);
}

void announce(Sheet& sheet, const Lens& lens, const menko::Capture& capture, double since, double fading) {
  constexpr std::array<std::string_view, 3> reasons{"Flip!", "Out!", "Foul!"};
  const std::string_view words = reasons[static_cast<std::size_t>(capture.reason)];
  const Color color = faded(player_color(sheet.colors, capture.by), fading);
  sheet.painter.outline(ground_circle(lens, capture.card.position(), capture.card.footprint().reach + 7),
                        sheet.pen(color, 4));
  const Rect around = card_box(lens, capture.card);
  const double grown = 1 - std::pow(1 - std::min(1.0, since / 0.12), 2);
  sheet.card(Vec2{124, 52} * sheet.scale, around.at({0.5, 0}), {0, -1}, 10,
             [&sheet, words, color, fading, grown](const Rect& box) {
               sheet.painter.fill(
                   rounded_points(Rect::centred(box.centre(), box.size() * grown), 14 * sheet.scale * grown),
                   color);
               if (grown > 0.8)
                 sheet.painter.text(words, {36 * sheet.scale, true}, box.centre(), Vec2{0.5},
                                    faded(sheet.colors.background, fading));
             });
}

}  // namespace

void paint_scores(Sheet& sheet, std::array<Rect, 2>& columns) {
  if (!is_match(*sheet.frame.menko)) return;
  if (const double share = ending_share(*sheet.frame.menko); share > 0)
    paint_winner(sheet, {columns[0].at({1, 0}), columns[1].at({0, 1})}, share);
  for (const menko::Player player : {0, 1}) {
    paint_score(sheet, player, columns[player]);
    columns[player].min.y += (score_height + 12) * sheet.scale;
  }
}

bool is_on_its_way(const MenkoFrame& table, const menko::Card& card) {
  return journey(table) > 0 && table.round()->capture_of(card.piece) != nullptr;
}

void paint_captures(Sheet& sheet, const Lens& lens, const std::array<Rect, 2>& columns) {
  const MenkoFrame& table = *sheet.frame.menko;
  if (!is_match(table) || !table.instant.round || table.instant.finished > *table.instant.round) return;
  const menko::Round& round = *table.round();
  const double since = table.instant.seconds - std::max(round.motion_seconds() - 0.5, menko::flight_seconds);
  if (since <= 0) return;
  const double share = journey(table);
  for (const menko::Card& card : round.result.cards) sheet.placer.forbid(card_box(lens, card));

  const double flown = glm::smoothstep(0.0, 1.0, share);
  std::array piled{table.match->captured(0, table.instant.finished).size(),
                   table.match->captured(1, table.instant.finished).size()};
  for (const menko::Capture& capture : round.captures) {
    if (share < 0.2) announce(sheet, lens, capture, since, 1 - share / 0.2);
    const Vec2 pile = place_in_pile(sheet, columns[capture.by], capture.by, piled[capture.by]++);
    if (share == 0) continue;
    // It turns its face up on the way, and comes to be seen from above, as the pile is.
    Slab slab = slab_of(sheet.frame, capture.card);
    const Vec2 from = lens.project(slab.centre);
    const double near = std::sqrt(std::abs(determinant(lens.to_stage))) /
                        (1 + lens.nearness * (lens.attitude * slab.centre).z);
    const double pitch = table.table.view == TableView::Top ? 90 : table.table.pitch;
    const Lens own{Lens::looking({table.table.orbit * (1 - flown)}, {std::lerp(pitch, 90, flown)}),
                   0,
                   {Mat2{std::lerp(near, pile_scale * sheet.scale, flown) * (1 + 0.3 * sine({180 * flown}))},
                    glm::mix(from, pile, flown)}};
    const double left = std::max(0.0, 1 - 1.4 * flown);
    slab.turns = {slab.turns.x * left, slab.turns.y * left, slab.turns.z * left};
    slab.centre = Vec3{0};
    slab.floor.reset();
    sheet.painter.space({own, {}, {std::move(slab)}});
  }
}

}  // namespace skewlab
