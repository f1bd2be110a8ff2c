#include "media/installed_fonts.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include <fontconfig/fontconfig.h>

#include "base/text.hpp"

namespace skewlab {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

std::string text_in(const FcPattern* font, const char* key, int index = 0) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, key, index, &text) == FcResultMatch ? reinterpret_cast<const char*>(text)
                                                                      : "";
}

bool is_readable(const FcPattern* font) {
  const std::string format = text_in(font, FC_FONTFORMAT);
  return (format == "TrueType" || format == "CFF") &&
         text_in(font, FC_FILE).find(".woff") == std::string::npos;
}

/// Every installed font, the nearest to this family first.
const FcFontSet& ranked_for(const std::string& family, bool bold) {
  static std::map<std::pair<std::string, bool>, FontSet> ranked;
  if (const auto found = ranked.find({family, bold}); found != ranked.end()) return *found->second;
  FcInit();
  const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  // So that a figure does not depend on the locale.
  FcPatternAddString(wanted.get(), FC_LANG,
                     reinterpret_cast<const FcChar8*>(family == "emoji" ? "und-zsye" : "en"));
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  FontSet fonts(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
  if (!fonts) fonts.reset(FcFontSetCreate());
  return *ranked.emplace(std::pair(family, bold), std::move(fonts)).first->second;
}

std::span<FcPattern* const> fonts_in(const FcFontSet& set) {
  return {set.fonts, static_cast<std::size_t>(set.nfont)};
}

const Font& font_of(const FcPattern* font, bool bold) {
  int index = 0;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  // The high bits name an instance of a variable font, which Font sets itself.
  return Font::from_file(text_in(font, FC_FILE), index & 0xFFFF, bold);
}

}  // namespace

const Font* installed_family(const std::string& family, bool bold) {
  const bool is_generic = family == "serif" || family == "sans-serif" || family == "monospace";
  for (const FcPattern* font : fonts_in(ranked_for(family, bold))) {
    if (!is_readable(font)) continue;
    for (int i = 0; !text_in(font, FC_FAMILY, i).empty(); ++i) {
      if (is_generic || same_name(text_in(font, FC_FAMILY, i), family)) return &font_of(font, bold);
    }
  }
  return nullptr;
}

std::vector<std::string> installed_families() {
  std::set<std::string> names;
  for (const FcPattern* font : fonts_in(ranked_for("sans-serif", false)))
    names.insert(text_in(font, FC_FAMILY));
  return {names.begin(), names.end()};
}

std::optional<char32_t> first_with_no_font(const std::set<char32_t>& characters) {
  FcInit();
  const FcFontSet* all = FcConfigGetFonts(nullptr, FcSetSystem);
  for (const char32_t character : characters) {
    const auto has_it = [&](const FcPattern* font) {
      FcCharSet* covered = nullptr;
      return FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) == FcResultMatch &&
             FcCharSetHasChar(covered, character) != FcFalse;
    };
    if (all == nullptr || std::ranges::none_of(fonts_in(*all), has_it)) return character;
  }
  return std::nullopt;
}

const Font* installed_font_with(std::u32string_view characters, bool bold, bool in_color) {
  static std::map<std::tuple<std::u32string, bool, bool>, const Font*> answers;
  const auto [answer, added] = answers.try_emplace({std::u32string(characters), bold, in_color});
  if (!added) return answer->second;
  for (const FcPattern* font : fonts_in(ranked_for(in_color ? "emoji" : "sans-serif", bold))) {
    FcCharSet* covered = nullptr;
    FcBool has_color = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &has_color);
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch ||
        (has_color != FcFalse) != in_color)
      continue;
    if (!std::ranges::all_of(characters,
                             [&](char32_t c) { return FcCharSetHasChar(covered, c) != FcFalse; }) ||
        !is_readable(font))
      continue;
    // fontconfig may know a kind of colour font, or a file, that we cannot draw from.
    const Font& found = font_of(font, bold);
    if (found.has_colors == in_color && found.glyph_for(characters.front()) != 0)
      return answer->second = &found;
  }
  return nullptr;
}

}  // namespace skewlab
