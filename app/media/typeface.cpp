#include "media/typeface.hpp"

#include <algorithm>
#include <optional>

#include <deque>

#include "media/installed_fonts.hpp"
#include "media/unicode.hpp"

namespace skewlab {

const Font* Typeface::font_for(std::u32string_view grapheme, bool bold) const {
  std::u32string seen(grapheme);
  std::erase_if(seen, is_invisible);
  const auto has_all = [&](const Font* font) {
    return std::ranges::all_of(seen, [&](char32_t c) { return font->glyph_for(c) != 0; });
  };
  const auto first_of = [&](const std::vector<const Font*>& fonts,
                            std::optional<bool> in_color = {}) -> const Font* {
    const auto found = std::ranges::find_if(fonts, [&](const Font* font) {
      return in_color.value_or(font->has_colors) == font->has_colors && has_all(font);
    });
    return found == fonts.end() ? nullptr : *found;
  };
  const auto elsewhere = [&](bool in_color) {
    const Font* font = first_of(fallback.at(bold ? 1 : 0), in_color);
    return font != nullptr ? font : installed_font_with(seen, bold, in_color);
  };

  constexpr char32_t as_emoji = 0xFE0F;
  constexpr char32_t as_text = 0xFE0E;
  if (!seen.empty() && grapheme.find(as_emoji) != std::u32string_view::npos) {
    if (const Font* font = first_of(own.at(bold ? 1 : 0), true)) return font;
    if (const Font* font = elsewhere(true)) return font;
  }
  if (const Font* font = first_of(own.at(bold ? 1 : 0))) return font;
  for (const Face face :
       {bold ? Face::LatinBold : Face::Latin, bold ? Face::JapaneseBold : Face::Japanese, Face::Math}) {
    if (has_all(&Font::embedded(face))) return &Font::embedded(face);
  }
  if (const Font* font = first_of(fallback.at(bold ? 1 : 0))) return font;
  const bool may_be_emoji = seen.front() >= 0x2300 && (seen.front() < 0x2C00 || seen.front() >= 0x1F000) &&
                            grapheme.find(as_text) == std::u32string_view::npos;
  const Font* font = elsewhere(may_be_emoji);
  return font != nullptr ? font : elsewhere(!may_be_emoji);
}

const Typeface& Typeface::kept() const {
  static auto* const all = new std::deque<Typeface>;
  const auto found = std::ranges::find(*all, *this);
  return found != all->end() ? *found : all->emplace_back(*this);
}

const Typeface& Typeface::plain() {
  static const Typeface& typeface = Typeface{}.kept();
  return typeface;
}

}  // namespace skewlab
