#include "player/game.hpp"

#include "base/number.hpp"
#include "figure/menko/table.hpp"

namespace skewlab {
namespace {

/// Points of pull: below the first it is a click, and the second is full power.
constexpr double slack = 10;
constexpr double full_pull = 170;

bool is_settled(const Frame& frame) {
  return frame.menko->instant.finished == frame.menko->table.setup.throws.size();
}

bool computer_is_next(const MenkoTable& table) {
  return table.opponent != menko::Opponent::Human && table.setup.rule != menko::Rule::Free &&
         table.setup.throws.size() % 2 == 1;
}

Lens screen_lens(const Frame& frame, const Canvas& canvas) {
  Lens lens = table_lens(frame);
  lens.to_stage = canvas.view() * lens.to_stage;
  return lens;
}

}  // namespace

Thought think_at_once(const std::function<menko::Throw()>& search) {
  return [chosen = search()] { return chosen; };
}

bool Game::is_over(const Editor& editor) {
  const Frame& frame = editor.frame();
  return frame.menko && frame.menko->match->is_over(frame.menko->table.setup.throws.size());
}

bool Game::can_throw(const Editor& editor) {
  const Frame& frame = editor.frame();
  return frame.menko && editor.can_change_table() && is_settled(frame) && !is_over(editor) &&
         !computer_is_next(frame.menko->table);
}

void Game::update(Editor& editor) {
  const Frame& frame = editor.frame();
  // After an undo the computer waits, or its throw could never be taken back.
  const bool its_turn = frame.menko && editor.can_change_table() && computer_is_next(frame.menko->table) &&
                        is_settled(frame) && !is_over(editor) && !editor.history().can_redo();
  if (thought_) {
    const std::optional<menko::Throw> chosen = thought_();
    if (!chosen) return;
    thought_ = nullptr;
    if (its_turn && thought_about_ == frame.menko->table.setup) play(editor, *chosen);
  } else if (its_turn) {
    thought_about_ = frame.menko->table.setup;
    const std::size_t count = thought_about_.throws.size();
    const menko::Piece card{.shape = count % 4 == 1 ? menko::Shape::Rect : menko::Shape::Round};
    thought_ = thinker_([setup = thought_about_, cards = frame.menko->instant.cards, card,
                         strength = frame.menko->table.opponent, seed = menko::hashed(seed_, count)] {
      return menko::choose_throw(setup, cards, card, strength, seed);
    });
  }
}

void Game::play(Editor& editor, menko::Throw aimed) const {
  const menko::Setup& setup = editor.frame().menko->table.setup;
  aimed.piece.position = glm::round(aimed.piece.position * 10.0) / 10.0;
  // The scene keeps the throw as it landed, so a replay needs no seed. Free play has no scatter.
  editor.apply(
      action::AddThrow{setup.rule == menko::Rule::Free
                           ? aimed
                           : menko::scattered(aimed, menko::hashed(seed_ + 1, setup.throws.size()))});
}

void Game::hover(Editor& editor, const Canvas& canvas, Vec2 pointer) {
  const Frame& frame = editor.frame();
  const Lens lens = screen_lens(frame, canvas);
  const double reach = frame.menko->table.setup.ring * 1.4;
  if (const std::optional<Vec2> point = lens.unproject(pointer, 0))
    aim_ = unit_or(*point, Vec2{0}) * std::min(glm::length(*point), reach);
  pointed_card_.clear();
  double highest = -1;
  for (const menko::Card& card : frame.menko->instant.cards) {
    const std::optional<Vec2> point = lens.unproject(pointer, card.centre.z);
    if (!point || !card.footprint().contains(*point) || card.top() < highest) continue;
    highest = card.top();
    pointed_card_ = frame.menko->match->piece(card.piece).id;
  }
}

void Game::press(Editor& editor, const Canvas& canvas, Vec2 pointer) {
  hover(editor, canvas, pointer);
  pull_ = {pointer, pointer};
  pulled_ = false;
}

void Game::drag_to(const Canvas& canvas, Vec2 pointer) {
  if (!pull_) return;
  pull_->second = pointer;
  const double length = glm::distance(pull_->first, pointer) / canvas.ui_scale();
  pulled_ = length > slack;
  if (pulled_)
    speed_ = 50 * std::round(std::lerp(menko::gentlest_speed, menko::hardest_speed,
                                       std::min(1.0, (length - slack) / (full_pull - slack))) /
                             50);
}

void Game::release(Editor& editor) {
  if (!cancel()) return;
  if (pulled_) return throw_now(editor);
  if (pointed_card_ != editor.frame().menko->table.explain)
    editor.apply(action::set_table("explain", pointed_card_));
}

bool Game::cancel() { return std::exchange(pull_, std::nullopt).has_value(); }

void Game::move_aim(Editor& editor, Vec2 by) {
  const MenkoTable& table = editor.frame().menko->table;
  aim_ = glm::clamp(aim_ + rotation({-table.orbit}) * by, -1.4 * table.setup.ring, 1.4 * table.setup.ring);
}

void Game::change_power(double by) {
  speed_ = std::clamp(speed_ + by, menko::gentlest_speed, menko::hardest_speed);
}

void Game::throw_now(Editor& editor) {
  if (can_throw(editor)) return play(editor, {{.shape = shape, .position = aim_}, speed_});
  // A throw made too early finishes the one that is playing. At the end, it lets a waiting computer go on.
  if (is_settled(editor.frame()) && editor.history().can_redo() && !is_over(editor))
    return editor.apply(action::Redo{});
  editor.apply(action::Seek{editor.duration()});
}

void Game::rematch(Editor& editor) {
  for (const menko::Throw& played : editor.frame().menko->table.setup.throws)
    seed_ = menko::hashed(seed_, static_cast<std::int64_t>(played.piece.position.x * 10));
  editor.apply(action::ClearThrows{});
}

DisplayList Game::paint_preview(const Editor& editor, const Canvas& canvas) const {
  Painter painter(canvas.area());
  if (!can_throw(editor)) return painter.finish();
  const Frame& frame = editor.frame();
  const menko::Setup& setup = frame.menko->table.setup;
  const Lens lens = screen_lens(frame, canvas);
  const double unit = canvas.ui_scale();
  const Color color =
      player_color(frame.inks.colors, setup.rule == menko::Rule::Free ? 0 : setup.throws.size() % 2);
  const menko::Throw slam{{.shape = shape, .position = aim_}, speed_};

  for (const menko::Card& card : frame.menko->instant.cards) {
    const menko::Impulse impulse = menko::impulse_on(card.position(), slam, setup.physics);
    const double force = std::min(impulse.force, setup.physics.max_force);
    if (force < 45) continue;
    const Vec2 from = lens.project(card.centre);
    const Vec2 to = lens.project(card.centre + Vec3{impulse.v * force * 0.5, 0});
    painter.arrow(from + Vec2{0, 1.5 * unit}, to + Vec2{0, 1.5 * unit}, {faded(black, 0.5), 3 * unit});
    painter.arrow(from, to, {faded(white, std::min(1.0, force / 110)), 3 * unit});
  }
  const Vec2 half = menko::half_size(shape);
  std::vector<Vec2> landing = shape == menko::Shape::Round
                                  ? circle_points(aim_, half.x)
                                  : rounded_points(Rect::centred(aim_, 2.0 * half), 1);
  for (Vec2& point : landing) point = lens.project({point, 0});
  painter.fill(landing, faded(color, 0.28));
  painter.outline(landing, {color, 2 * unit});
  if (setup.rule != menko::Rule::Free)
    painter.outline(ground_circle(lens, aim_, menko::scatter_radius(speed_)), {white, 1.5 * unit, 4 * unit});
  const Vec2 centre = lens.project({aim_, 0});
  painter.fill(circle_points(centre, 3 * unit), white);

  const std::vector<Vec2> dial = ground_circle(lens, aim_, 46);
  painter.outline(dial, {faded(white, 0.22), 5 * unit});
  std::vector<Vec2> power(
      static_cast<std::size_t>(speed_ / menko::hardest_speed * static_cast<double>(dial.size())) + 1);
  for (std::size_t i = 0; i < power.size(); ++i) power[i] = dial[(i + dial.size() * 3 / 4) % dial.size()];
  painter.polyline(power, {color, 5 * unit});
  if (pull_ && pulled_) painter.line(centre, pull_->second, {color, 2.5 * unit, 6 * unit});
  const Vec2 below = bounds(dial).at({0.5, 1}) + Vec2{0, 20 * unit};
  painter.fill(rounded_points(Rect::centred(below, Vec2{124, 24} * unit), 12 * unit), faded(black, 0.6));
  painter.text("E " + format_count(static_cast<std::size_t>(speed_)) + " mm/s", {14 * unit, true}, below,
               Vec2{0.5}, white);
  return painter.finish();
}

}  // namespace skewlab
