#include "ui/widgets/look.hpp"

#include <stb_truetype.h>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "media/font.hpp"
#include "media/typeface.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {
namespace {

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

constexpr std::u32string_view usual_signs = U"°·×−—…⁻¹←→↑↓“”’";

}  // namespace

Look& look() { return *static_cast<Look*>(ImGui::GetIO().UserData); }

float px(double points) { return static_cast<float>(std::round(points * look().scale())); }

const Chrome& Look::chrome() const { return chrome_of(theme_); }

void Look::need(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return;
  for (const char32_t c : decode_utf8(text)) {
    if (c < 128 || c > 0xFFFF || is_stand_in(c) || usual_signs.find(c) != std::u32string_view::npos) continue;
    fonts_stale_ |= extra_characters_.insert(c).second;
  }
}

void Look::update(Theme theme, double scale) {
  shaped.next_frame();
  fonts_stale_ |= scale != scale_;
  if (!fonts_stale_ && theme == theme_) return;
  theme_ = theme;
  scale_ = scale;
  build_style();
  if (std::exchange(fonts_stale_, false)) build_fonts();
}

TextStyle Look::style_of(Type type) const {
  const TypeSpec& spec = type_specs.at(static_cast<std::size_t>(type));
  static const Typeface& code = Typeface{.own = {{{&Font::embedded(Face::Code)}, {}}}}.kept();
  return {.size = spec.size * scale_,
          .bold = spec.face == Face::LatinBold,
          .typeface = spec.face == Face::Code ? &code : nullptr,
          .cuts_words = true,
          .has_formulas = false};
}

void Look::build_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ranges_ = {' ', '~'};
  for (const char32_t c : usual_signs) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(c));
  for (const char32_t c : extra_characters_) ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(c));
  ranges_.push_back(0);
  const auto add_font = [&](const Font& font, double size, bool merge) -> ImFont* {
    // ImGui sizes a font from ascender to descender, and stops the program over one that it cannot read.
    const auto* data = reinterpret_cast<const unsigned char*>(font.bytes.data());
    stbtt_fontinfo info{};
    if (font.has_colors ||
        stbtt_InitFont(&info, data, stbtt_GetFontOffsetForIndex(data, static_cast<int>(font.index))) == 0)
      return nullptr;
    const double height_in_ems =
        stbtt_ScaleForMappingEmToPixels(&info, 1) / stbtt_ScaleForPixelHeight(&info, 1);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontNo = static_cast<decltype(config.FontNo)>(font.index);
    config.MergeMode = merge;
    config.OversampleH = scale_ < 2 ? 2 : 1;
    return atlas.AddFontFromMemoryTTF(
        const_cast<char*>(font.bytes.data()), static_cast<int>(font.bytes.size()),
        static_cast<float>(std::round(size * scale_ * height_in_ems)), &config, ranges_.data());
  };
  const auto add = [&](Face face, double size, bool merge) {
    return add_font(Font::embedded(face), size, merge);
  };
  // Text boxes show any script a character at a time.
  std::set<const Font*> others;
  for (const char32_t c : extra_characters_) others.insert(Typeface::plain().font_for({&c, 1}, false));
  for (const Font* usual :
       {static_cast<const Font*>(nullptr), &Font::embedded(Face::Latin), &Font::embedded(Face::Japanese)})
    others.erase(usual);
  for (std::size_t i = 0; i < fonts_.size(); ++i) {
    const TypeSpec& spec = type_specs[i];
    fonts_[i] = add(spec.face, spec.size, false);
    if (spec.face == Face::Code) add(Face::Latin, spec.size, true);
    if (!extra_characters_.empty())
      add(spec.face == Face::LatinBold ? Face::JapaneseBold : Face::Japanese, spec.size, true);
    for (const Font* font : static_cast<Type>(i) == Type::Body ? others : std::set<const Font*>())
      add_font(*font, spec.size, true);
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
