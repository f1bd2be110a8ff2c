#include "ui/gpu_panel.hpp"

#include <charconv>

#include "base/number.hpp"
#include "figure/entities.hpp"
#include "gpu/context.hpp"
#include "ui/canvas_panel.hpp"

namespace skewlab {
namespace {

template <typename... Arguments>
std::string to_text(Arguments... arguments) {
  std::array<char, 32> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), arguments...).ptr};
}

void row(std::string_view name, const std::string& value) {
  const Rect area = widget::take_row(16);
  paint::text(name, area.at({0, 0.5}), {0, 0.5}, look().colors().muted, Type::Small);
  paint::text(value, area.at({1, 0.5}), {1, 0.5}, look().colors().text, Type::Code);
}

void uniform_rows(Desk& desk, Pixels framebuffer) {
  const Frame& frame = desk.editor().frame();
  const Node* node = desk.editor().selected_node();
  Painter painter(frame.settings.stage());
  if (node != nullptr && node->world)
    paint_entity(painter, *node, frame.camera * *node->world, node->opacity, frame.settings.ink());
  const DisplayList list = painter.finish();
  if (list.sprites.empty()) {
    widget::paragraph("Select an image or a rectangle to see its record.", look().colors().muted,
                      Type::Small);
    return;
  }
  const SpriteRecord record =
      desk.renderer.record_of(list, list.sprites.front(), canvas_surface(desk, framebuffer));
  const auto floats = [](float a, float b) { return to_text(a + 0.0F) + ", " + to_text(b + 0.0F); };
  const auto halves = [](std::uint32_t bits) { return to_text(bits & 0xffffU) + ", " + to_text(bits >> 16); };
  row("linear.xy   a, b", floats(record.linear.x, record.linear.y));
  row("linear.zw   c, d", floats(record.linear.z, record.linear.w));
  row("place.xy   e, f", floats(record.offset.x, record.offset.y));
  row("place.zw   size", floats(record.size.x, record.size.y));
  row("look.x   texel corner", halves(record.texel_corner));
  row("look.y   texel size", halves(record.texel_count));
  row("look.z   tint", "0x" + to_text(record.tint, 16));
  row("look.w   flags", to_text(record.flags));
}

}  // namespace

void show_gpu_panel(Desk& desk, const Rect& area, Pixels framebuffer) {
  const widget::Panel panel("gpu", area);
  Rect title = widget::take_row(24);
  if (widget::icon_button(paint::Icon::Close, widget::cut_right(title, px(24)), "Close (G)",
                          look().colors().muted))
    desk.show_gpu = false;
  paint::fitted_text("On the GPU", title, look().colors().text, Type::Heading);
  paint::fitted_text(describe_gl(), widget::take_row(16), look().colors().muted, Type::Tiny);

  widget::section("Last frame");
  row("sprites and glyphs", format_count(desk.picture_counts.sprites));
  row("draw calls", format_count(desk.picture_counts.draw_calls));
  row("frame time", format_display(desk.frame_seconds * 1000, 1) + " ms");
  Rect modes = widget::take_row(26);
  SpriteMode& mode = desk.renderer.mode;
  if (widget::chip("Batched", widget::cut_left(modes, px(84)), mode == SpriteMode::Batched))
    mode = SpriteMode::Batched;
  widget::cut_left(modes, px(5));
  if (widget::chip("One uniform a sprite", modes, mode == SpriteMode::OneUniform))
    mode = SpriteMode::OneUniform;

  widget::section("Uniform data, 48 bytes");
  uniform_rows(desk, framebuffer);

  widget::section("sprite.vert");
  std::string source;
  desk.attempt([&] { source = desk.renderer.shaders.source("sprite.vert"); });
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(look().chrome().well));
  ImGui::BeginChild("source", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PushFont(look().font(Type::Code));
  ImGui::Indent(px(8));
  ImGui::TextUnformatted(source.c_str());
  ImGui::PopFont();
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

}  // namespace skewlab
