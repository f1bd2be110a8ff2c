#include "ui/panels/gpu_panel.hpp"

#include <charconv>

#include "base/number.hpp"
#include "figure/kind_hooks.hpp"
#include "gpu/context.hpp"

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

}  // namespace

void GpuPanel::uniform_rows(Pixels framebuffer) {
  const Frame& frame = ui_.editor().frame();
  const Node* node = ui_.editor().selected_node();
  Painter painter(frame.settings.stage());
  if (node != nullptr && node->world && node->kind->paint != nullptr && node->kind->in_ghosts)
    node->kind->paint(painter, {frame, *node, frame.camera * *node->world, node->opacity});
  const DisplayList list = painter.finish();
  if (node != nullptr && !node->world && node->world3d()) {
    widget::paragraph(
        "In perspective it has no record. A picture takes a draw call of its own, with a 3 × 3 matrix as a "
        "uniform of facet.frag.",
        look().colors().muted, Type::Small);
    return;
  }
  if (list.sprites.empty()) {
    widget::paragraph("Select an image or a rectangle to see its record.", look().colors().muted,
                      Type::Small);
    return;
  }
  const SpriteRecord record = renderer_.record_of(list, list.sprites.front(), canvas_.surface(framebuffer));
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

void GpuPanel::show(const Rect& area, Pixels framebuffer) {
  const widget::Panel panel("gpu", area);
  Rect title = widget::take_row(24);
  if (widget::icon_button(paint::Icon::Close, widget::cut_right(title, px(24)), "Close (G)",
                          look().colors().muted))
    is_open = false;
  paint::fitted_text("On the GPU", title, look().colors().text, Type::Heading);
  paint::fitted_text(describe_gl(), widget::take_row(16), look().colors().muted, Type::Tiny);

  widget::section("Last frame");
  row("sprites and glyphs", format_count(renderer_.pane_counts.sprites));
  row("draw calls", format_count(renderer_.pane_counts.draw_calls));
  row("bytes of records uploaded", format_count(renderer_.pane_counts.uploaded_bytes));
  row("frame time", format_display(frame_seconds * 1000, 1) + " ms");
  Rect modes = widget::take_row(26);
  SpriteMode& mode = renderer_.mode;
  if (widget::chip("Batched", widget::cut_left(modes, px(84)), mode == SpriteMode::Batched))
    mode = SpriteMode::Batched;
  widget::cut_left(modes, px(5));
  if (widget::chip("One uniform a sprite", modes, mode == SpriteMode::OneUniform))
    mode = SpriteMode::OneUniform;

  widget::section("Uniform data, 48 bytes");
  uniform_rows(framebuffer);

  widget::section("sprite.vert");
  std::string source;
  ui_.notices.attempt([&] { source = renderer_.shaders.source("sprite.vert"); });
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
