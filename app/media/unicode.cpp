#include "media/unicode.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>

#include "base/text.hpp"

namespace skewlab {
namespace {

constexpr char32_t joiner = 0x200D;

bool is_mark(char32_t c) {
  if (c < 0x300) return false;
  const hb_unicode_general_category_t category =
      hb_unicode_general_category(hb_unicode_funcs_get_default(), c);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

bool is_flag_half(char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }

bool is_skin_tone(char32_t c) { return c >= 0x1F3FB && c <= 0x1F3FF; }

}  // namespace

std::u32string composed(std::string_view text) {
  std::u32string result;
  for (const char32_t c : decode_utf8(text)) {
    hb_codepoint_t both = 0;
    if (c == U'\t') {
      result.append(4, U' ');
    } else if (c >= 0x300 && !result.empty() &&
               hb_unicode_compose(hb_unicode_funcs_get_default(), result.back(), c, &both) != 0) {
      result.back() = both;
    } else if (c >= U' ' && (c < 0x7F || c > 0x9F)) {
      result += c;
    }
  }
  return result;
}

bool is_invisible(char32_t c) {
  constexpr std::array<std::pair<char32_t, char32_t>, 9> ranges{{{0xAD, 0xAD},
                                                                 {0x34F, 0x34F},
                                                                 {0x61C, 0x61C},
                                                                 {0x180B, 0x180E},
                                                                 {0x200B, 0x200F},
                                                                 {0x2028, 0x202E},
                                                                 {0x2060, 0x206F},
                                                                 {0xFE00, 0xFE0F},
                                                                 {0xE0000, 0xE0FFF}}};
  return c >= 0xAD && (c == 0xFEFF || std::ranges::any_of(ranges, [c](const auto& range) {
                         return c >= range.first && c <= range.second;
                       }));
}

std::size_t grapheme_length(std::u32string_view text) {
  std::size_t length = text.size() > 1 && is_flag_half(text[0]) && is_flag_half(text[1]) ? 2 : 1;
  for (; length < text.size(); ++length) {
    const char32_t c = text[length];
    const bool is_joined_emoji = text[length - 1] == joiner && c >= 0x2190 && (c < 0x2C00 || c >= 0x1F000);
    if (!is_mark(c) && !is_skin_tone(c) && c != joiner && c != joiner - 1 &&
        (c < 0xE0000 || !is_invisible(c)) && !is_joined_emoji)
      break;
  }
  return length;
}

std::vector<LineBreak> line_breaks(std::u32string_view paragraph) {
  [[maybe_unused]] static const bool started = (init_linebreak(), true);
  constexpr char32_t first_cjk = 0x2E80;
  std::vector<utf32_t> characters(paragraph.begin(), paragraph.end());
  // Debian 12's libunibreak aborts on these. A flag breaks as an ideograph does.
  for (utf32_t& character : characters) {
    if (character == 0xFFFF) character = 0xFFFD;
    if (is_flag_half(character)) character = U'一';
  }
  std::vector<char> verdicts(paragraph.size());
  set_linebreaks_utf32(characters.data(), characters.size(), "", verdicts.data());
  std::vector<LineBreak> breaks(paragraph.size(), LineBreak::Never);
  bool is_in_flag = false;
  for (std::size_t i = 0; i + 1 < paragraph.size(); ++i) {
    const char32_t before = paragraph[i];
    const char32_t after = paragraph[i + 1];
    is_in_flag = !is_in_flag && is_flag_half(before) && is_flag_half(after);
    if (is_in_flag) continue;
    if (verdicts[i] == LINEBREAK_ALLOWBREAK) {
      const bool is_between_words =
          before == U' ' || is_invisible(before) || std::max(before, after) >= first_cjk;
      breaks[i] = is_between_words ? LineBreak::Allowed : LineBreak::InWord;
    }
    // Unicode keeps "a !" and "( b" together, but scenes of release 1.0.0 break at every space.
    if (before == U' ' && after != U' ' && after < first_cjk) breaks[i] = LineBreak::Allowed;
    if (verdicts[i] == LINEBREAK_MUSTBREAK) breaks[i] = LineBreak::Must;
  }
  return breaks;
}

Directions directions_of(std::u32string_view paragraph) {
  constexpr char32_t first_hebrew = 0x590;
  Directions result{std::vector<std::uint8_t>(paragraph.size())};
  if (std::ranges::all_of(paragraph, [](char32_t c) { return c < first_hebrew; })) return result;
  const std::vector<FriBidiChar> characters(paragraph.begin(), paragraph.end());
  const auto count = static_cast<FriBidiStrIndex>(characters.size());
  std::vector<FriBidiCharType> types(count);
  std::vector<FriBidiBracketType> brackets(count);
  std::vector<FriBidiLevel> levels(count);
  fribidi_get_bidi_types(characters.data(), count, types.data());
  fribidi_get_bracket_types(characters.data(), count, types.data(), brackets.data());
  FriBidiParType base = FRIBIDI_PAR_WLTR;
  result.is_mixed =
      fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &base, levels.data()) > 1;
  if (result.is_mixed) result.levels.assign(levels.begin(), levels.end());
  return result;
}

}  // namespace skewlab
