#include "media/shaping.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <hb.h>

#include "media/unicode.hpp"

namespace skewlab {
namespace {

bool is_ascii_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

/// Spaces, digits and marks take the script of the letters before them, or at the start, after them.
std::vector<hb_script_t> scripts_of(std::u32string_view paragraph) {
  std::vector<hb_script_t> scripts(paragraph.size(), HB_SCRIPT_LATIN);
  bool any_letter = false;
  for (std::size_t i = 0; i < paragraph.size(); ++i) {
    const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), paragraph[i]);
    if (own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED || own == HB_SCRIPT_UNKNOWN) {
      if (i > 0) scripts[i] = scripts[i - 1];
      continue;
    }
    if (!std::exchange(any_letter, true)) std::fill_n(scripts.begin(), i, own);
    scripts[i] = own;
  }
  return scripts;
}

/// Characters of one font, script and direction.
struct Run {
  std::size_t start = 0;
  std::size_t end = 0;
  const Font* font = nullptr;
  hb_script_t script = HB_SCRIPT_LATIN;
  std::uint8_t level = 0;
};

void shape_run(std::u32string_view paragraph, const Run& run, Shaped& out) {
  static const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> owner(hb_buffer_create(),
                                                                                hb_buffer_destroy);
  // Inter would turn -> into an arrow and 3x3 into 3×3, which is not what was typed.
  static constexpr hb_feature_t as_typed{HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START,
                                         HB_FEATURE_GLOBAL_END};
  const Font& font = *run.font;
  const bool backwards = run.level % 2 == 1;
  hb_buffer_t* buffer = owner.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_add_codepoints(buffer, reinterpret_cast<const hb_codepoint_t*>(paragraph.data()),
                           static_cast<int>(paragraph.size()), run.start,
                           static_cast<int>(run.end - run.start));
  hb_buffer_set_script(buffer, run.script);
  hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_shape(font.shaper, buffer, &as_typed, font.is_embedded ? 1 : 0);
  if (backwards) hb_buffer_reverse_clusters(buffer);

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
  if (count == 0) out.clusters.push_back({run.start, run.end, out.glyphs.size(), 0, 0, run.level});
  for (unsigned i = 0; i < count; ++i) {
    const std::size_t start = glyphs[i].cluster;
    if (i == 0 || start != glyphs[i - 1].cluster) {
      if (i > 0) out.clusters.back().end = start;
      out.clusters.push_back({i == 0 ? run.start : start, run.end, out.glyphs.size(), 0, 0, run.level});
    }
    Cluster& cluster = out.clusters.back();
    Vec2 offset = Vec2{places[i].x_offset, -places[i].y_offset} * font.unit;
    double advance = places[i].x_advance * font.unit;
    // Nothing is kerned against a digit.
    const bool is_digit = is_ascii_digit(paragraph[start]);
    const bool is_alone = cluster.glyph_count == 0 && (i + 1 == count || glyphs[i + 1].cluster == start + 1);
    if (is_alone && !font.has_colors &&
        (is_digit || (start + 1 < run.end && is_ascii_digit(paragraph[start + 1])))) {
      const double natural = font.advance(glyphs[i].codepoint);
      advance = is_digit && font.glyph_for(U'0') != 0 ? font.advance(font.glyph_for(U'0')) : natural;
      offset.x = (advance - natural) / 2;
    }
    out.glyphs.push_back({{&font, glyphs[i].codepoint}, offset + Vec2{cluster.width, 0}});
    ++cluster.glyph_count;
    cluster.width += advance;
  }
}

}  // namespace

std::vector<const Font*> fonts_for(std::u32string_view paragraph, const Typeface& typeface, bool bold) {
  std::vector<const Font*> fonts;
  fonts.reserve(paragraph.size());
  while (fonts.size() < paragraph.size()) {
    const std::u32string_view rest = paragraph.substr(fonts.size());
    const std::u32string_view grapheme = rest.substr(0, grapheme_length(rest));
    const bool is_unseen =
        !fonts.empty() && fonts.back() != nullptr && std::ranges::all_of(grapheme, is_invisible);
    const Font* whole = is_unseen ? fonts.back() : typeface.font_for(grapheme, bold);
    for (const char32_t c : grapheme)
      fonts.push_back(whole != nullptr ? whole : typeface.font_for({&c, 1}, bold));
  }
  return fonts;
}

Shaped shape(std::u32string_view paragraph, const Typeface& typeface, bool bold) {
  Shaped shaped;
  std::vector<const Font*> fonts = fonts_for(paragraph, typeface, bold);
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    if (fonts[i] != nullptr) continue;
    fonts[i] = &Font::embedded(Face::Latin);
    shaped.missing += paragraph[i];
  }
  const std::vector<hb_script_t> scripts = scripts_of(paragraph);
  const std::vector<std::uint8_t> levels = directions_of(paragraph).levels;
  for (std::size_t start = 0; start < paragraph.size();) {
    Run run{start, start + 1, fonts[start], scripts[start], levels[start]};
    while (run.end < paragraph.size() && fonts[run.end] == run.font && scripts[run.end] == run.script &&
           levels[run.end] == run.level)
      ++run.end;
    shape_run(paragraph, run, shaped);
    start = run.end;
  }
  return shaped;
}

}  // namespace skewlab
