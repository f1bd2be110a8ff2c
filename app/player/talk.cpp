#include "player/talk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/painter.hpp"
#include "editor/controls.hpp"
#include "player/overview.hpp"
#include "player/zones.hpp"

namespace skewlab {
namespace {

constexpr double pointer_patience = 2.5;

/// Selects the entity under the pointer, unless the pointer is still among the selection's handles.
void select_hovered(LiveScene& live, Vec2 pointer) {
  Editor& editor = live.editor;
  const Frame& frame = editor.frame();
  const Affine view = live.canvas.view() * frame.camera;
  const double scale = live.canvas.ui_scale();
  if (handle_at(live.canvas.handles(editor), pointer, 2 * scale) &&
      !pick_free_point(frame, view, pointer, scale))
    return;
  const std::optional<std::size_t> picked = pick(frame, view, pointer, scale);
  if (picked && traits_of(frame.nodes[*picked].props->kind).live_in_talk)
    return editor.apply(action::Select{frame.nodes[*picked].entity->id});
  if (editor.selected() && !touches(screen_outline(frame, *editor.selected(), view), pointer, 60 * scale))
    editor.apply(action::Select{});
}

void paint_laser(Painter& painter, Vec2 at, double ui_scale) {
  const auto disc = [&](double radius, Color color) {
    painter.fill(circle_points(at, std::round(radius * ui_scale)), color);
  };
  for (const double radius : {17.0, 13.0, 10.0}) disc(radius, faded(rgb(0xff2030), 0.2));
  disc(6.5, rgb(0xff2030));
  disc(2.5, rgb(0xffe0d8));
}

}  // namespace

double Talk::ui_scale(Pixels screen) {
  return std::max(1.0, std::floor(4 * std::min(screen.x / 850.0, screen.y / 480.0)) / 4);
}

std::optional<double> Talk::next_frame_in() const {
  const bool seen_playing = presenter.live.playback.is_playing() && !presenter.blackout && !overview_;
  if (presenter.in_transition() || seen_playing || presenter.live.game.is_thinking()) return 0;
  return pointer_seconds_ > 0 ? std::optional(pointer_seconds_) : std::nullopt;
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
    if (chosen) presenter.go_to(*overview_);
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
    case 'L': laser_ = !laser_; break;
    case 'N': wants_speaker_window = !wants_speaker_window; break;
    default: presenter.live.take_menko_key(key);
  }
}

void Talk::lay_out(Pixels screen) {
  LiveScene& live = presenter.live;
  live.canvas.fit();
  live.canvas.lay_out({Vec2{0}, screen}, live.editor.frame().settings.stage(), ui_scale(screen), 0);
}

void Talk::take_pointer(const input::Pointer& pointer, Pixels screen, double seconds) {
  pointer_ = pointer;

  const bool active = pointer.moved != Vec2{0} || pointer.left_down || pointer.right_down;
  pointer_seconds_ = active ? pointer_patience : pointer_seconds_ - seconds;
  lay_out(screen);
  const bool frozen = laser_ || presenter.blackout || presenter.in_transition();
  if (pointer.pressed) pressed_live_ = !frozen && !overview_;
  if (overview_) {
    for (const auto& [index, cell] :
         overview_cells(*overview_, presenter.count(), screen, ui_scale(screen))) {
      if (!pointer.over || !cell.contains(*pointer.at)) continue;
      if (pointer.moved != Vec2{0}) overview_ = index;
      if (!pointer.clicked || !cell.contains(pointer.pressed_at)) continue;
      presenter.go_to(index);
      overview_.reset();
    }
  } else if (!frozen) {
    take_live_pointer(pointer);
  } else if (pointer.clicked && !pressed_live_) {
    presenter.next();
  }
}

void Talk::take_live_pointer(const input::Pointer& pointer) {
  LiveScene& live = presenter.live;
  if (!pointer.left_down && !pointer.left_released && !live.editor.frame().menko) {
    if (pointer_seconds_ > 0 && pointer.over) {
      select_hovered(live, *pointer.at);
    } else {
      live.editor.apply(action::Select{});
    }
  }
  const bool on_nothing = !live.plays_menko() && !live.editor.selected();
  live.take_pointer(pointer);
  if (pointer.held && live.canvas.active_drag() != nullptr) live.playback.pause();
  if (pointer.clicked && pressed_live_ && on_nothing && !live.editor.selected() &&
      glm::distance(*pointer.at, pointer.pressed_at) < 4 * live.canvas.ui_scale())
    presenter.next();
}

Cursor Talk::cursor() const {
  if (laser_ || presenter.blackout || pointer_seconds_ <= 0) return Cursor::Hidden;
  return overview_ || presenter.in_transition() ? Cursor::Arrow : presenter.live.cursor();
}

std::vector<Slider> Talk::sliders() const {
  std::vector<Slider> shown;
  if (overview_ || presenter.blackout || presenter.in_transition()) return shown;
  for (const Override& slider : presenter.slide().sliders) {
    const EntityProperty* property = property_named(entity_properties(), slider.property->key);
    const Node* node = presenter.live.editor.frame().find(slider.id);
    if (node != nullptr && property != nullptr)
      shown.push_back({slider.id, property, property->get(*node->props), control_for(*property, *node)});
  }
  return shown;
}

Rect Talk::slider_area() const {
  const LiveScene& live = presenter.live;
  const Rect stage = live.editor.frame().settings.stage();
  return slider_panel(bounds(fit_inside(stage, live.canvas.area()) * stage), presenter.slide().sliders.size(),
                      live.canvas.ui_scale());
}

void Talk::move_slider(const Slider& slider, Value value) {
  presenter.live.editor.apply(action::SetProperty{slider.id, slider.property, std::move(value), true});
}

std::vector<Pane> Talk::panes(Pixels screen) {
  const Rect whole{Vec2{0}, screen};
  const double scale = ui_scale(screen);
  if (presenter.blackout) return {{whole, {}, black}};
  if (overview_) return overview_panes(presenter, *overview_, screen, scale);

  lay_out(screen);
  Presenter::View view = presenter.view(1 / presenter.live.canvas.view().linear[0].x);
  const Color ink = palette(view.settings.ink()).text;
  Pane slide = std::move(view).fitted(whole);
  std::vector<Pane> panes;
  // The bars beside a stage of another shape take its colour, so that they do not show.
  if (glm::round(slide.clip.size()) != whole.size()) panes.push_back({whole, {}, slide.background});
  panes.push_back(std::move(slide));
  if (!laser_ && !presenter.in_transition() && pointer_seconds_ > 0)
    panes.push_back({.clip = whole, .list = presenter.live.marks()});

  Painter over(whole);
  if (laser_ && pointer_.at) paint_laser(over, *pointer_.at, scale);
  if (!typed_.empty())
    over.text("go to " + typed_, {std::round(20 * scale), true}, whole.max - std::round(16 * scale), Vec2{1},
              ink);
  panes.push_back({.clip = whole, .list = over.finish()});
  return panes;
}

}  // namespace skewlab
