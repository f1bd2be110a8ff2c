#include "player/talk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/painter.hpp"

#include "player/overview.hpp"

namespace skewlab {
namespace {

constexpr double pointer_patience = 2.5;
constexpr double double_click_seconds = 0.45;

/// Whether a click there, on the background or on what is not live, is meant for the talk.
bool is_inert_at(const LiveScene& live, Vec2 pointer) {
  if (live.plays_menko()) return false;
  const std::optional<Handle> handle = live.canvas.hot_handle();
  if (!handle || handle->kind != HandleKind::Move) return !handle;
  const Frame& frame = live.editor.frame();
  const auto picked = pick(frame, live.canvas.view() * frame.camera, pointer, live.canvas.ui_scale());
  return picked && !live_target(frame, *picked);
}

Vec2 on_stage(const LiveScene& live, Vec2 pointer) {
  return inverse(live.canvas.view()).value_or(Affine{}) * pointer;
}

}  // namespace

double Talk::ui_scale(Pixels screen) {
  return std::max(1.0, std::floor(4 * std::min(screen.x / 850.0, screen.y / 480.0)) / 4);
}

std::optional<double> Talk::next_frame_in() const {
  const bool seen_playing = presenter.live.playback.is_playing() && !presenter.blackout && !overview_;
  if (presenter.in_transition() || presenter.is_building() || ink_.is_fading() || seen_playing ||
      presenter.live.game.is_thinking())
    return 0;
  return pointer_seconds_ > 0 ? std::optional(pointer_seconds_) : std::nullopt;
}

void Talk::next() {
  if (!overview_) return presenter.next();
  overview_ = moved_in_overview(*overview_, presenter.count(), KeyCode::Right);
}

void Talk::previous() {
  if (!overview_) return presenter.previous();
  overview_ = moved_in_overview(*overview_, presenter.count(), KeyCode::Left);
}

void Talk::go_to(std::size_t index) {
  overview_.reset();
  if (index != presenter.index()) presenter.go_to(index);
}

void Talk::take_key(const input::Key& key) {
  const int code = static_cast<int>(key.code);
  if (key.code == KeyCode::None || key.modifiers.command) return;
  if (code >= '0' && code <= '9') {
    if (typed_.size() < 4) typed_ += static_cast<char>(code);
    return;
  }
  const std::string typed = std::exchange(typed_, "");
  if (key.code == KeyCode::Enter && !typed.empty()) {
    overview_.reset();
    return presenter.go_to(std::stoul(typed) - 1);
  }
  if (overview_) {
    overview_ = moved_in_overview(*overview_, presenter.count(), key.code);
    const bool chosen = key.code == KeyCode::Enter || code == ' ';
    if (chosen && *overview_ != presenter.index()) presenter.go_to(*overview_);
    if (chosen || key.code == KeyCode::Escape || code == 'O') overview_.reset();
    return;
  }
  if (key.code == KeyCode::Escape) {
    ended_ = typed.empty() && !presenter.live.cancel();
    return;
  }
  if (pointer_.left_down) return;
  switch (code) {
    case static_cast<int>(KeyCode::PageDown):
    case static_cast<int>(KeyCode::Right):
    case static_cast<int>(KeyCode::Down):
    case ' ': return presenter.next();
    case static_cast<int>(KeyCode::PageUp):
    case static_cast<int>(KeyCode::Left):
    case static_cast<int>(KeyCode::Up):
    case static_cast<int>(KeyCode::Backspace): return presenter.previous();
    case static_cast<int>(KeyCode::Home): return presenter.go_to(0);
    case static_cast<int>(KeyCode::End): return presenter.go_to(presenter.count() - 1);
    case 'R': return presenter.reset();
    case 'P': return presenter.live.playback.toggle();
    case '.':
    case 'B': presenter.blackout = !presenter.blackout; break;
    case 'O': overview_ = presenter.index(); break;
    case 'L': return take_up(Tool::Laser);
    case 'D': return take_up(Tool::Pen);
    case 'E': return ink_.clear();
    case 'N': wants_speaker_window = !wants_speaker_window; break;
    default:
      if (presenter.live.take_menko_key(key)) pointer_seconds_ = pointer_patience;
  }
}

void Talk::lay_out(Pixels screen) {
  LiveScene& live = presenter.live;
  live.canvas.fit();
  live.canvas.lay_out({Vec2{0}, screen}, live.editor.frame().settings.stage(),
                      std::max(ui_scale(screen), least_ui_scale), 0);
  if (std::exchange(inked_start_, presenter.starts()) != presenter.starts()) ink_.clear();
}

bool Talk::shows_sliders() const {
  return presenter.sliders.panel() && !overview_ && !presenter.blackout && !presenter.in_transition();
}

bool Talk::is_on_sliders(Vec2 pointer) const {
  return shows_sliders() && presenter.sliders.panel()->contains(on_stage(presenter.live, pointer));
}

Talk::Press Talk::press_at(Vec2 pointer) const {
  if (overview_) return Press::Nothing;
  if (presenter.blackout || presenter.is_gliding()) return Press::Advances;
  if (is_on_sliders(pointer)) return Press::Slider;
  if (tool_ != Tool::Hand) return Press::Ink;
  const bool is_replay = presenter.live.plays_menko() && presenter.live.editor.frame().menko->replayed;
  return is_replay ? Press::Advances : Press::Slide;
}

Grip Talk::grip_at(Vec2 pointer) const {
  const Press press = press_at(pointer);
  if (press == Press::Slide) return presenter.live.grip_at(pointer);
  return press == Press::Slider || press == Press::Ink ? Grip::Thing : Grip::Nothing;
}

void Talk::take_pointer(const input::Pointer& pointer, Pixels screen, double seconds) {
  pointer_ = pointer;

  const bool active = pointer.moved != Vec2{0} || pointer.left_down || pointer.right_down;
  pointer_seconds_ = active ? pointer_patience : pointer_seconds_ - seconds;
  lay_out(screen);
  ink_.age(seconds);
  LiveScene& live = presenter.live;
  if (pointer.pressed) {
    press_ = press_at(pointer.pressed_at);
    has_dragged_ = false;
    const Vec2 point = on_stage(live, pointer.pressed_at);
    if (press_ == Press::Slider) presenter.sliders.press(live.editor, point);
    if (press_ == Press::Ink) tool_ == Tool::Pen ? ink_.write(point, true) : ink_.trail(point, true);
  }
  if ((pointer.held || pointer.clicked) && pointer.at) {
    has_dragged_ = has_dragged_ || glm::distance(*pointer.at, pointer.pressed_at) >= 4 * ui_scale(screen);
    const Vec2 point = on_stage(live, *pointer.at);
    if (press_ == Press::Slider) presenter.sliders.drag_to(live.editor, point, pointer.modifiers.shift);
    if (press_ == Press::Ink) tool_ == Tool::Pen ? ink_.write(point, false) : ink_.trail(point, false);
  }
  if (!pointer.held) presenter.sliders.release(live.editor);

  if (overview_) return take_overview_pointer(pointer, screen);
  const bool is_frozen = tool_ != Tool::Hand || presenter.blackout || presenter.is_gliding();
  // On a table, a pull throws and a click explains a card. A click on the ground is meant for the talk.
  if (pointer.clicked && press_ == Press::Slide && !has_dragged_ && live.plays_menko() &&
      !live.game.points_at_card() && !Game::is_over(live.editor)) {
    live.game.cancel();
    press_ = Press::Advances;
  }
  const bool is_taken =
      pointer.held && (press_ == Press::Slider || (press_ == Press::Advances && live.plays_menko()));
  if (!is_frozen && !is_taken) take_live_pointer(pointer);
  if (pointer.pressed && press_ == Press::Slide && is_inert_at(live, pointer.pressed_at))
    press_ = Press::Advances;
  const bool advances = press_ == Press::Advances || (press_ == Press::Ink && tool_ == Tool::Laser);
  since_click_ += seconds;
  if (!pointer.clicked || has_dragged_) return;
  if (advances) return presenter.next();
  const bool is_double = std::exchange(since_click_, 0) < double_click_seconds &&
                         glm::distance(clicked_at_, pointer.pressed_at) < 6 * ui_scale(screen);
  clicked_at_ = pointer.pressed_at;
  if (is_double && press_ == Press::Slide) live.canvas.enter_group(live.editor, pointer.pressed_at);
}

void Talk::take_overview_pointer(const input::Pointer& pointer, Pixels screen) {
  for (const auto& [index, cell] : overview_cells(*overview_, presenter.count(), screen, ui_scale(screen))) {
    if (!pointer.over || !cell.contains(*pointer.at)) continue;
    if (pointer.moved != Vec2{0}) overview_ = index;
    if (!pointer.clicked || !cell.contains(pointer.pressed_at)) continue;
    if (index != presenter.index()) presenter.go_to(index);
    overview_.reset();
  }
}

void Talk::take_live_pointer(const input::Pointer& pointer) {
  LiveScene& live = presenter.live;
  input::Pointer on_slide = pointer;
  on_slide.over = pointer.over && !is_on_sliders(*pointer.at);
  if (!pointer.left_down && !pointer.left_released && !live.editor.frame().menko) {
    if (pointer_seconds_ > 0 && on_slide.over) {
      live.select_hovered(*pointer.at);
    } else {
      live.editor.apply(action::Select{});
    }
  }
  live.take_pointer(on_slide);
  if (pointer.held && live.canvas.active_drag() != nullptr) live.playback.pause();
}

Cursor Talk::cursor() const {
  if (presenter.blackout || pointer_seconds_ <= 0) return Cursor::Hidden;
  if (overview_) return Cursor::Arrow;
  if (pointer_.at && is_on_sliders(*pointer_.at)) return Cursor::Hand;
  if (tool_ != Tool::Hand) return Cursor::Hidden;
  return presenter.is_gliding() ? Cursor::Arrow : presenter.live.cursor();
}

std::vector<Pane> Talk::panes(Pixels screen) {
  if (presenter.blackout) return {{{Vec2{0}, screen}, {}, black}};
  return lit_panes(screen);
}

std::vector<Pane> Talk::lit_panes(Pixels screen) {
  const Rect whole{Vec2{0}, screen};
  const double scale = ui_scale(screen);
  if (overview_) return overview_panes(presenter, *overview_, screen, scale);

  lay_out(screen);
  const LiveScene& live = presenter.live;
  SlideView view = presenter.view(1 / live.canvas.view().linear[0].x);
  const Palette& colors = palette(view.settings.ink());
  Pane slide = std::move(view).fitted(whole);
  std::vector<Pane> panes;
  // The bars beside a stage of another shape take its colour, so that they do not show.
  if (glm::round(slide.clip.size()) != whole.size()) panes.push_back({whole, {}, slide.background});
  panes.push_back(std::move(slide));
  const bool game_speaks = live.game.is_thinking() || Game::is_over(live.editor);
  if (tool_ == Tool::Hand && !presenter.is_gliding() && (pointer_seconds_ > 0 || game_speaks))
    panes.push_back({.clip = whole, .list = live.marks()});
  if (shows_sliders())
    panes.push_back({whole, live.canvas.view(), {}, presenter.sliders.paint(live.editor.frame())});

  Painter over(whole);
  ink_.paint(over, live.canvas.view(), scale, colors.warning);
  if (pointer_.at && !is_on_sliders(*pointer_.at)) {
    if (tool_ == Tool::Laser) Ink::paint_laser(over, *pointer_.at, scale);
    if (tool_ == Tool::Pen) over.fill(circle_points(*pointer_.at, 4 * scale), colors.warning);
  }
  if (!typed_.empty())
    over.text("go to " + typed_, {std::round(20 * scale), true}, whole.max - std::round(16 * scale), Vec2{1},
              colors.text);
  panes.push_back({.clip = whole, .list = over.finish()});
  return panes;
}

}  // namespace skewlab
