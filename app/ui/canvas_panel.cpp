#include "ui/canvas_panel.hpp"

#include "base/number.hpp"
#include "draw/painter.hpp"
#include "figure/compose.hpp"
#include "ui/notices.hpp"
#include "ui/table_controls.hpp"

namespace skewlab {
namespace {

Cursor cursor_for(const Handle& handle, std::span<const Handle> all) {
  if (handle.kind == HandleKind::Move || handle.kind == HandleKind::Rotate) return Cursor::Hand;
  if (handle.kind != HandleKind::Skew) return Cursor::Cross;
  // An edge slides along itself, which is the way that its two neighbours lie from each other.
  Vec2 along{0};
  for (const Handle& other : all) {
    if (other.kind == HandleKind::Skew) along += other.at * cross(handle.side, other.side);
  }
  return std::abs(along.x) >= std::abs(along.y) ? Cursor::ResizeX : Cursor::ResizeY;
}

std::string pointer_read_out(Desk& desk) {
  if (desk.at_table()) return table_hint(desk);
  const Node* node = desk.editor().selected_node();
  if (node != nullptr && node->props->progress < 1)
    return "The handles come back once every factor is applied.";
  const std::optional<Vec2>& pointer = desk.canvas.pointer();
  if (!pointer) return "Drag a handle or a number. F1 lists every control.";
  const auto pair = [](Vec2 v) { return "(" + format_display(v.x, 1) + ", " + format_display(v.y, 1) + ")"; };
  const Vec2 world = inverse(desk.canvas.view() * desk.editor().frame().camera).value_or(Affine{}) * *pointer;
  if (node == nullptr) return "world " + pair(world);
  const std::optional<Affine> back = node->world ? inverse(*node->world) : std::nullopt;
  return "world " + pair(world) + "     local " +
         (back ? pair(*back * world) : "undefined: there is no inverse");
}

/// Dims what lies outside the stage, which exports leave out.
void paint_surround(Painter& painter, const Rect& area, const Rect& stage) {
  const Color veil = faded(look().chrome().outside, 0.72);
  const Rect inner{glm::clamp(glm::round(stage.min), area.min, area.max),
                   glm::clamp(glm::round(stage.max), area.min, area.max)};
  for (const Rect& side :
       {Rect{area.min, {area.max.x, inner.min.y}}, Rect{{area.min.x, inner.max.y}, area.max},
        Rect{{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
        Rect{{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}}) {
    painter.fill(side.corners(), veil);
  }
  painter.outline(Rect{glm::round(stage.min), glm::round(stage.max)}.grown(0.5).corners(),
                  {faded(look().colors().muted, 0.2), 1});
}

/// A chequerboard, for a background that is not opaque.
void paint_chequers(Painter& painter, const Rect& area) {
  const double side = px(12);
  const Pixels count(area.size() / side + 1.0);
  for (int y = 0; y < count.y; ++y) {
    for (int x = y % 2; x < count.x; x += 2) {
      painter.sprite(
          {translation(area.min + Vec2{x, y} * side), Vec2{side}, faded(look().colors().muted, 0.08)});
    }
  }
}

}  // namespace

widget::Touch take_canvas_pointer(Desk& desk, const Rect& area) {
  Canvas& canvas = desk.canvas;
  Editor& editor = desk.editor();
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 pointer = vec(io.MousePos);
  const widget::Touch state = widget::touch("stage", area);
  if (desk.at_table()) {
    take_table_pointer(desk, state);
    return state;
  }
  if (ImGui::IsItemActivated()) {
    canvas.press(editor, pointer);
  } else if (state.held) {
    canvas.drag_to(editor, pointer, {desk.modifiers.shift, desk.modifiers.alt || desk.modifiers.command});
  } else {
    canvas.release(editor);
    canvas.hover(editor, state.hovered ? std::optional(pointer) : std::nullopt);
  }
  for (const int button : {1, 2}) {
    const bool panning = ImGui::IsMouseDown(button) && !state.held && ImGui::IsWindowHovered() &&
                         area.contains(vec(io.MouseClickedPos[button]));
    if (panning) canvas.pan(vec(io.MouseDelta));
  }
  if (state.hovered && io.MouseWheel != 0) canvas.zoom_by(std::pow(1.15, io.MouseWheel), pointer);
  if (const std::optional<Handle> hot = canvas.hot_handle()) {
    desk.cursor = cursor_for(*hot, canvas.handles(editor));
    const std::optional<Factor> factor = factor_of(hot->kind);
    if (factor && (hot->kind != HandleKind::Move || state.held)) desk.light(*factor, false);
  }
  return state;
}

DisplayList canvas_marks(Desk& desk) {
  return desk.at_table() ? desk.game.paint_preview(desk.editor(), desk.canvas)
                         : paint_marks(desk.editor(), desk.canvas, desk.emphasis);
}

void show_canvas(Desk& desk, const Rect& area) {
  const widget::Panel panel("canvas", area);
  desk.canvas.lay_out(area, desk.editor().frame().settings.stage(), look().scale(), desk.canvas_margin);
  Rect foot = Rect::sized({area.min.x + px(16), area.max.y - px(27)}, {area.size().x - px(24), px(22)});
  const Rect zoom = widget::cut_right(foot, px(56));
  const widget::Touch state = widget::touch("zoom", zoom);
  widget::tooltip("Fit the stage (F)");
  if (state.clicked) desk.canvas.fit();
  paint::box(zoom, state.hovered ? look().chrome().field : look().chrome().panel);
  show_notices(desk, area);
  desk.attempt([&] { take_canvas_pointer(desk, area); });
  paint::number(format_display(desk.canvas.zoom() * 100, 0) + "%", zoom.centre(), Vec2{0.5},
                look().colors().muted, Type::Small);
  const std::string read_out = pointer_read_out(desk);
  paint::box({foot.min - Vec2{px(8), 0},
              foot.at({0, 1}) + Vec2{paint::number_width(read_out, Type::Small) + px(8), 0}},
             look().chrome().panel);
  paint::number(read_out, foot.at({0, 0.5}), {0, 0.5}, look().colors().muted, Type::Small);
}

Surface canvas_surface(const Desk& desk, Pixels framebuffer) {
  return {framebuffer, desk.canvas.view(), desk.canvas.area()};
}

void draw_canvas(Desk& desk, Pixels framebuffer) {
  const Frame& frame = desk.editor().frame();
  const Surface surface = canvas_surface(desk, framebuffer);
  const Surface screen{framebuffer, Affine{}, surface.clip};
  const Color background = frame.settings.background_color();
  const DisplayList picture = compose(frame, {surface.visible(), 1 / surface.scale()});
  if (background.a < 255) {
    Painter under(screen.clip);
    paint_chequers(under, screen.clip);
    under.fill(screen.clip.corners(), background);
    desk.renderer.draw_on(look().colors().background, under.finish(), screen);
  }
  desk.renderer.counts = {};
  background.a == 255 ? desk.renderer.draw_on(background, picture, surface)
                      : desk.renderer.draw(picture, surface);
  desk.picture_counts = desk.renderer.counts;
  Painter over(screen.clip);
  paint_surround(over, screen.clip, bounds(surface.view * frame.settings.stage()));
  desk.renderer.draw(over.finish(), screen);
  desk.renderer.draw(canvas_marks(desk), screen);
}

}  // namespace skewlab
