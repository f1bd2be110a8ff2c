#include "player/game.hpp"

#include "base/number.hpp"

#include "figure/menko/camera.hpp"
#include "player/game_marks.hpp"

namespace skewlab {
namespace {

/// Points of pull: below the first it is a click, and the second is full power.
constexpr double slack = 10;
constexpr double full_pull = 170;

/// How long the computer takes to show its aim.
constexpr double aiming_seconds = 1.1;

void play(Editor& editor, menko::Throw aimed) {
  const menko::Setup& setup = editor.frame().menko->table.setup;
  aimed.piece.position = glm::round(aimed.piece.position * 10.0) / 10.0;
  // The scene keeps the throw as it landed. Free play has no scatter.
  editor.apply(action::AddThrow{
      setup.rule == menko::Rule::Free ? aimed : menko::scattered(aimed, menko::luck_of(setup, 1))});
}

bool computer_is_next(const MenkoTable& table) {
  return table.opponent != menko::Opponent::Human && table.setup.rule != menko::Rule::Free &&
         table.setup.throws.size() % 2 == 1;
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
  return frame.menko && editor.can_change_table() && frame.menko->is_settled() && !is_over(editor) &&
         !computer_is_next(frame.menko->table);
}

void Game::show_aim(Editor& editor) {
  std::optional<menko::Throw> aim;
  if (can_throw(editor)) aim = {{.shape = shape, .position = aim_}, speed_};
  if (!aim || !first_aim_) first_aim_ = aim;
  // The last throw's numbers stay until the aim moves.
  if (aim && !editor.frame().menko->table.map &&
      (!editor.frame().menko->explained || (aim == first_aim_ && !editor.moment().aim)))
    aim.reset();
  if (editor.moment().aim != aim) editor.apply(action::ShowAim{aim});
}

void Game::update(Editor& editor, double seconds) {
  show_aim(editor);
  const Frame& frame = editor.frame();
  // After an undo the computer waits, or its throw could never be taken back.
  const bool its_turn = frame.menko && editor.can_change_table() && computer_is_next(frame.menko->table) &&
                        frame.menko->is_settled() && !is_over(editor) && !editor.history().can_redo();
  if (thought_) {
    computers_aim_ = thought_();
    aimed_seconds_ = 0;
    if (computers_aim_) thought_ = nullptr;
  } else if (computers_aim_) {
    aimed_seconds_ += seconds;
    if (!its_turn || thought_about_ != frame.menko->table.setup) return computers_aim_.reset();
    if (aimed_seconds_ >= aiming_seconds) play(editor, *std::exchange(computers_aim_, std::nullopt));
  } else if (its_turn) {
    thought_about_ = frame.menko->table.setup;
    const menko::Piece card{.shape = thought_about_.throws.size() % 4 == 1 ? menko::Shape::Rect
                                                                           : menko::Shape::Round};
    thought_ = thinker_([setup = thought_about_, cards = frame.menko->instant.cards, card,
                         strength = frame.menko->table.opponent] {
      return menko::choose_throw(setup, cards, card, strength, menko::luck_of(setup, 0));
    });
  }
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
  if (is_over(editor) && editor.frame().menko->is_settled() && pointed_card_.empty())
    return editor.apply(action::Rematch{});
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
  aimed_seconds_ = aiming_seconds;
  if (editor.frame().menko->is_settled() && editor.history().can_redo() && !is_over(editor))
    return editor.apply(action::Redo{});
  editor.apply(action::Seek{editor.duration()});
}

void Game::toggle_map(Editor& editor) const {
  const MenkoFrame table = *editor.frame().menko;
  const std::vector<menko::Card>& cards = table.instant.cards;
  const auto nearest = std::ranges::min_element(
      cards, {}, [&](const menko::Card& card) { return glm::distance(card.position(), aim_); });
  editor.begin_gesture();
  if (!table.map && nearest != cards.end() &&
      std::ranges::find(cards, table.explained, &menko::Card::piece) == cards.end())
    editor.apply(action::set_table("explain", table.match->piece(nearest->piece).id));
  editor.apply(action::set_table("map", !table.map));
  editor.end_gesture();
}

DisplayList Game::paint_preview(const Editor& editor, const Canvas& canvas) const {
  Painter painter(canvas.area());
  const Frame& frame = editor.frame();
  if (computers_aim_ && frame.menko->is_settled()) {
    // It comes from the far side, then winds up.
    const double share = aimed_seconds_ / aiming_seconds;
    menko::Throw shown = *computers_aim_;
    shown.piece.position = glm::mix(Vec2{0, -frame.menko->table.setup.ring}, shown.piece.position,
                                    glm::smoothstep(0.0, 0.45, share));
    shown.speed =
        50 *
        std::round(std::lerp(menko::gentlest_speed, shown.speed, glm::smoothstep(0.35, 0.75, share)) / 50);
    paint_aim(painter, frame, canvas, shown, {});
  } else if (can_throw(editor)) {
    paint_aim(painter, frame, canvas, {{.shape = shape, .position = aim_}, speed_},
              pull_ && pulled_ ? std::optional(pull_->second) : std::nullopt);
    if (frame.menko->table.setup.throws.empty() && frame.settings.caption.empty())
      paint_opening_hint(painter, frame, canvas);
    // The editor says this at the foot of its canvas.
    if (canvas.is_presenting && !frame.menko->table.setup.throws.empty() &&
        frame.menko->table.explain.empty() && !pull_)
      paint_matrices_hint(painter, frame, canvas);
  } else if (is_over(editor) && frame.menko->is_settled() && editor.can_change_table()) {
    paint_rematch_prompt(painter, frame, canvas);
  }
  return painter.finish();
}

}  // namespace skewlab
