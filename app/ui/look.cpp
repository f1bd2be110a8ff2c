#include "ui/look.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "media/font.hpp"
#include "ui/imgui_compat.hpp"

namespace skewlab {
namespace {

constexpr Chrome dark{.panel = rgb(0x1d2128),
                      .line = rgb(0x0e1014),
                      .field = rgb(0x2a2f3a),
                      .field_hot = rgb(0x353c4a),
                      .selected = rgb(0x2c3d5a),
                      .popup = rgb(0x232831),
                      .well = rgb(0x14171c),
                      .accent = rgb(0x3574d4),
                      .accent_hot = rgb(0x4a88e6),
                      .outside = rgb(0x101216)};
constexpr Chrome light{.panel = rgb(0xf3f5f8),
                       .line = rgb(0xd5dae2),
                       .field = rgb(0xe3e7ee),
                       .field_hot = rgb(0xd5dbe5),
                       .selected = rgb(0xcddff8),
                       .popup = rgb(0xffffff),
                       .well = rgb(0xeaedf2),
                       .accent = rgb(0x2b6bcc),
                       .accent_hot = rgb(0x3f7dda),
                       .outside = rgb(0xe6e9ee)};

struct TypeSpec {
  Face face;
  /// The em, in points.
  double size;
};
constexpr std::array<TypeSpec, 7> type_specs{{{Face::Latin, 14},
                                              {Face::LatinBold, 14},
                                              {Face::Latin, 12.5},
                                              {Face::Latin, 11},
                                              {Face::LatinBold, 11.5},
                                              {Face::LatinBold, 17},
                                              {Face::Code, 13}}};

/// ImGui sizes a font from ascender to descender, which is this many ems.
double height_in_ems(Face face) {
  return face == Face::Latin || face == Face::LatinBold ? 1.21 : face == Face::Code ? 1.235 : 1.448;
}

constexpr std::u32string_view usual_signs = U"°·×−—…⁻¹←→↑↓“”’";

}  // namespace

Look& look() { return *static_cast<Look*>(ImGui::GetIO().UserData); }

float px(double points) { return static_cast<float>(std::round(points * look().scale())); }

const Chrome& Look::chrome() const { return theme_ == Theme::Dark ? dark : light; }

void Look::need(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return;
  for (const char32_t c : decode_utf8(text)) {
    if (c < 128 || c > 0xFFFF || usual_signs.find(c) != std::u32string_view::npos) continue;
    fonts_stale_ |= extra_characters_.insert(c).second;
  }
}

void Look::update(Theme theme, double scale) {
  fonts_stale_ |= scale != scale_;
  if (!fonts_stale_ && theme == theme_) return;
  theme_ = theme;
  scale_ = scale;
  build_style();
  if (std::exchange(fonts_stale_, false)) build_fonts();
}

void Look::build_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ranges_ = {' ', '~'};
  for (const char32_t c : usual_signs) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(c));
  for (const char32_t c : extra_characters_) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(c));
  ranges_.push_back(0);
  const auto add = [&](Face face, double size, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = scale_ < 2 ? 2 : 1;
    const std::string_view bytes = font_bytes(face);
    return atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                      static_cast<float>(std::round(size * scale_ * height_in_ems(face))),
                                      &config, ranges_.data());
  };
  for (std::size_t i = 0; i < fonts_.size(); ++i) {
    const TypeSpec& spec = type_specs[i];
    fonts_[i] = add(spec.face, spec.size, false);
    if (spec.face == Face::Code) add(Face::Latin, spec.size, true);
    if (!extra_characters_.empty())
      add(spec.face == Face::LatinBold ? Face::JapaneseBold : Face::Japanese, spec.size, true);
  }
  compat::upload_fonts();
}

void Look::build_style() const {
  ImGuiStyle style;
  style.WindowPadding = {16, 14};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {8, 5};
  style.WindowRounding = style.PopupRounding = 9;
  style.FrameRounding = style.ChildRounding = style.GrabRounding = style.ScrollbarRounding = 6;
  style.ScrollbarSize = 9;
  style.WindowMinSize = {1, 1};
  style.ScaleAllSizes(static_cast<float>(scale_));
  style.WindowBorderSize = style.PopupBorderSize = 1;
  style.ChildBorderSize = 0;

  const Chrome& c = chrome();
  const auto set = [&](std::initializer_list<ImGuiCol> slots, Color color) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
  };
  set({ImGuiCol_Text, compat::text_cursor_color()}, colors().text);
  set({ImGuiCol_TextDisabled}, colors().muted);
  set({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, c.popup);
  set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_DragDropTarget}, transparent);
  set({ImGuiCol_Border, ImGuiCol_Separator}, faded(colors().muted, 0.25));
  set({ImGuiCol_FrameBg, ImGuiCol_Button}, c.field);
  set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive},
      c.field_hot);
  set({ImGuiCol_ScrollbarGrab}, faded(colors().muted, 0.35));
  set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, colors().muted);
  set({ImGuiCol_TextSelectedBg}, faded(c.accent, 0.5));
  set({ImGuiCol_ModalWindowDimBg}, faded(black, theme_ == Theme::Dark ? 0.55 : 0.3));
  ImGui::GetStyle() = style;
}

}  // namespace skewlab
