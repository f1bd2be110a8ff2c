#include "ui/talk.hpp"

#include "draw/painter.hpp"
#include "ui/canvas_panel.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/property_row.hpp"
#include "ui/table_controls.hpp"

namespace skewlab {
namespace {

constexpr double pointer_patience = 2.5;

void leave(Desk& desk) {
  desk.later([&desk] {
    const std::size_t index = desk.talk->presenter.index();
    desk.talk.reset();
    desk.canvas = {};
    if (index < desk.editor().document().slides.size()) desk.act(action::ShowSlide{index});
  });
}

/// Selects the sprite under the pointer, unless the pointer is still among the selection's handles.
void select_hovered(Desk& desk, Vec2 pointer) {
  Editor& editor = desk.editor();
  const Frame& frame = editor.frame();
  const Affine view = desk.canvas.view() * frame.camera;
  if (handle_at(desk.canvas.handles(editor), pointer, 2 * look().scale())) return;
  const std::optional<std::size_t> picked = pick(frame, view, pointer, look().scale());
  if (picked && frame.nodes[*picked].props->kind != EntityKind::Label)
    return editor.apply(action::Select{frame.nodes[*picked].entity->id});
  const auto outline = editor.selected() ? screen_outline(frame, *editor.selected(), view) : std::nullopt;
  if (editor.selected() && (!outline || !touches(*outline, pointer, px(60)))) editor.apply(action::Select{});
}

void paint_laser(Painter& painter, Vec2 at) {
  for (const double radius : {17.0, 13.0, 10.0})
    painter.fill(circle_points(at, px(radius)), faded(rgb(0xff2030), 0.2));
  painter.fill(circle_points(at, px(6.5)), rgb(0xff2030));
  painter.fill(circle_points(at, px(2.5)), rgb(0xffe0d8));
}

}  // namespace

Rect draw_slide(Renderer& renderer, Pixels framebuffer, const Rect& area, const Presenter::View& view) {
  const Affine fitted = fit_inside(view.settings.stage(), area);
  const Surface surface{framebuffer, fitted, bounds(fitted * view.settings.stage())};
  renderer.draw_on(view.settings.opaque_background(), view.list, surface);
  return surface.clip;
}

void start_talk(Desk& desk) {
  Editor& editor = desk.workspace.editor;
  editor.playing = false;
  desk.talk = std::make_unique<Talk>(editor.scene(), editor.moment(), editor.theme());
  desk.canvas = {};
  desk.emphasis = {};
}

std::optional<double> Talk::next_frame_in() const {
  if (presenter.in_transition() || (presenter.live.playing && !presenter.blackout && !overview_)) return 0;
  return pointer_seconds_ > 0 ? std::optional(pointer_seconds_) : std::nullopt;
}

void Talk::take_key(Desk& desk, const input::Key& key) {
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
  if (overview_) return take_overview_key(key.code);
  if (key.code == KeyCode::Escape) {
    if (typed.empty() && !desk.canvas.cancel(desk.editor()) && !desk.game.cancel()) leave(desk);
    return;
  }
  if (ImGui::IsMouseDown(0)) return;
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
    case 'P': return presenter.live.toggle_playing();
    case '.':
    case 'B': presenter.blackout = !presenter.blackout; break;
    case 'O': overview_ = presenter.index(); break;
    case 'L': laser_ = !laser_; break;
    case 'N': wants_speaker_window = !wants_speaker_window; break;
    default: take_table_key(desk, key);
  }
}

std::size_t Talk::overview_columns() const {
  return std::clamp<std::size_t>(static_cast<std::size_t>(std::ceil(std::sqrt(presenter.count()))), 2, 5);
}

void Talk::take_overview_key(KeyCode key) {
  std::optional<Vec2> way = arrow_direction(key);
  if (key == KeyCode::PageDown || key == KeyCode::PageUp) way = Vec2{key == KeyCode::PageUp ? -1 : 1, 0};
  if (way) {
    const double wanted =
        static_cast<double>(*overview_) + way->x + way->y * static_cast<double>(overview_columns());
    overview_ = static_cast<std::size_t>(std::clamp(wanted, 0.0, static_cast<double>(presenter.count() - 1)));
  }
  if (key == KeyCode::Enter || key == key_marked(' ')) presenter.go_to(*overview_);
  if (key == KeyCode::Enter || key == key_marked(' ') || key == KeyCode::Escape || key == key_marked('O'))
    overview_.reset();
}

std::vector<std::pair<std::size_t, Rect>> Talk::overview_cells(Pixels size) const {
  const std::size_t columns = overview_columns();
  const std::size_t first = *overview_ / (columns * columns) * columns * columns;
  const std::size_t count = std::min(presenter.count() - first, columns * columns);
  const Vec2 grid(columns, (count + columns - 1) / columns);
  const Vec2 cell = (Vec2(size) - 2.0 * px(8)) / grid;
  std::vector<std::pair<std::size_t, Rect>> cells;
  for (std::size_t i = 0; i < count; ++i)
    cells.emplace_back(first + i,
                       Rect::sized(Vec2(i % columns, i / columns) * cell + Vec2{px(8)}, cell).grown(-px(6)));
  return cells;
}

void Talk::take_pointer(Desk& desk, const Rect& area) {
  const Vec2 pointer = vec(ImGui::GetIO().MousePos);
  if (overview_) {
    for (const auto& [index, cell] : overview_cells(area.size())) {
      const widget::Touch state = widget::touch(std::to_string(index), cell);
      if (state.hovered && vec(ImGui::GetIO().MouseDelta) != Vec2{0}) overview_ = index;
      if (!state.clicked) continue;
      presenter.go_to(index);
      return overview_.reset();
    }
    return;
  }
  if (laser_ || presenter.blackout || presenter.in_transition()) {
    if (widget::touch("click", area).clicked) presenter.next();
    return;
  }
  Editor& editor = desk.editor();
  const bool at_table = desk.at_table();
  if (!ImGui::IsMouseDown(0) && !ImGui::IsMouseReleased(0) && !editor.frame().table) {
    pointer_seconds_ > 0 && ImGui::IsWindowHovered() ? select_hovered(desk, pointer)
                                                     : editor.apply(action::Select{});
  }
  const bool on_nothing = !at_table && !editor.selected();
  const widget::Touch state = take_canvas_pointer(desk, area);
  desk.canvas.fit();
  if (state.held && desk.canvas.active_drag() != nullptr) editor.playing = false;
  if (state.clicked && on_nothing && !editor.selected() &&
      glm::distance(pointer, vec(ImGui::GetIO().MouseClickedPos[0])) < px(4))
    presenter.next();
}

void Talk::show_sliders(Desk& desk, const Rect& stage) {
  const std::vector<Override> sliders = presenter.slide().sliders;
  if (sliders.empty() || overview_ || presenter.blackout || presenter.in_transition()) return;
  const Vec2 size{px(270), px(22) + px(32) * static_cast<double>(sliders.size())};
  const Rect area = Rect::sized(glm::round(stage.at({1, 0}) + Vec2{-size.x - px(18), px(18)}), size);
  ImGui::SetCursorScreenPos(im(area.min));
  paint::box(area, faded(look().chrome().panel, 0.94), 10);
  compat::begin_padded_child("sliders", im(size + Vec2{0, px(8)}));
  for (const Override& slider : sliders) {
    const widget::IdScope scope(slider.id);
    const Node* node = desk.editor().frame().find(slider.id);
    const EntityProperty& property = entity_property(slider.property->key);
    if (auto value = property_row(desk, property, property.get(*node->props), {.typing = false}))
      desk.act(action::SetProperty{slider.id, &property, std::move(*value)});
  }
  ImGui::EndChild();
}

void Talk::show(Desk& desk, Pixels size, double seconds) {
  const Rect area{Vec2{0}, size};
  const widget::Panel panel("talk", area);
  const bool active =
      vec(ImGui::GetIO().MouseDelta) != Vec2{0} || ImGui::IsMouseDown(0) || ImGui::IsMouseDown(1);
  pointer_seconds_ = active ? pointer_patience : pointer_seconds_ - seconds;
  desk.canvas.lay_out(area, desk.editor().frame().settings.stage(), look().scale(), 0);
  desk.attempt([&] { take_pointer(desk, area); });
  show_sliders(desk, bounds(desk.canvas.view() * desk.editor().frame().settings.stage()));
  if (laser_ || presenter.blackout || pointer_seconds_ <= 0) desk.cursor = Cursor::Hidden;
}

void Talk::draw_overview(Desk& desk, Pixels size) {
  const Surface screen{size, {}, {Vec2{0}, size}};
  Renderer::clear(screen, look().chrome().line);
  Painter marks(screen.clip);
  for (const auto& [index, cell] : overview_cells(size)) {
    const Rect place =
        draw_slide(desk.renderer, size, cell, presenter.thumbnail(index, 1280 / cell.size().x));
    marks.outline(place.corners(), index == overview_ ? Pen{look().chrome().accent_hot, px(4)}
                                                      : Pen{faded(look().colors().muted, 0.4), 1});
    const Rect badge{place.max - Vec2{px(24), px(18)}, place.max};
    marks.fill(badge.corners(), index == overview_ ? look().chrome().accent : look().chrome().field_hot);
    marks.text(std::to_string(index + 1), {px(12), true}, badge.centre(), Vec2{0.5}, look().colors().text);
  }
  desk.renderer.draw(marks.finish(), screen);
}

void Talk::draw(Desk& desk, Pixels size) {
  const Surface screen{size, {}, {Vec2{0}, size}};
  if (presenter.blackout) return Renderer::clear(screen, black);
  if (overview_) return draw_overview(desk, size);
  desk.canvas.lay_out(screen.clip, desk.editor().frame().settings.stage(), look().scale(), 0);
  const Presenter::View view = presenter.view(1 / desk.canvas.view().linear[0].x);
  // The bars beside a stage of another shape take its colour, so that they do not show.
  if (glm::round(bounds(desk.canvas.view() * view.settings.stage()).size()) != screen.clip.size())
    Renderer::clear(screen, view.settings.opaque_background());
  draw_slide(desk.renderer, size, screen.clip, view);

  if (!laser_ && !presenter.in_transition() && pointer_seconds_ > 0)
    desk.renderer.draw(canvas_marks(desk), screen);
  Painter over(screen.clip);
  if (laser_ && ImGui::IsMousePosValid()) paint_laser(over, vec(ImGui::GetIO().MousePos));
  if (!typed_.empty())
    over.text("go to " + typed_, {px(20), true}, screen.clip.max - Vec2{px(16)}, Vec2{1},
              palette(view.settings.ink()).text);
  desk.renderer.draw(over.finish(), screen);
}

}  // namespace skewlab
