#include "export/phantoms.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/number.hpp"
#include "media/tex.hpp"

namespace skewlab {
namespace {

/// Of the brace that closes the one before `start`, or npos.
std::size_t end_of_group(std::string_view text, std::size_t start) {
  int depth = 1;
  for (std::size_t i = start; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    depth += text[i] == '{' ? 1 : text[i] == '}' ? -1 : 0;
    if (depth == 0) return i;
  }
  return std::string_view::npos;
}

std::string rule_like(const MathBox& box) {
  const auto ems = [](double length) { return format_rounded(length, 9) + "em"; };
  return "\\rule[" + ems(-box.descent) + "]{" + ems(box.width) + "}{" + ems(box.ascent + box.descent) + "}";
}

bool looks_same(const TextBlock& a, const TextBlock& b) {
  const auto is_near = [&](Vec2 p, Vec2 q) { return glm::distance(p, q) < 1e-7 * a.font_size; };
  return !a.error && !b.error && is_near(a.size, b.size) &&
         std::ranges::equal(a.glyphs, b.glyphs, is_near, &PlacedGlyph::pen, &PlacedGlyph::pen);
}

}  // namespace

std::string with_blank_phantoms(std::string text, const TextStyle& style) {
  constexpr std::string_view opening = "phantom{";
  // Each is tried by setting the whole text again.
  constexpr int most = 100;
  std::size_t start = text.find(opening);
  if (start == std::string::npos) return text;
  const TextBlock before = layout_text(text, style);
  for (int i = 0; i < most && start != std::string::npos; ++i, start = text.find(opening, start)) {
    start += opening.size();
    const std::size_t end = end_of_group(text, start);
    if (end == std::string::npos) break;
    const std::string inside = text.substr(start, end - start);
    if (inside.find("\\val") != std::string::npos || inside.find("\\factor") != std::string::npos) continue;
    for (const MathStyle size :
         {MathStyle::Display, MathStyle::Text, MathStyle::Script, MathStyle::ScriptScript}) {
      std::string blanked = text;
      try {
        blanked.replace(start, inside.size(), rule_like(set_tex(inside, size, *style.typeface)));
      } catch (const Error&) {
        break;
      }
      if (!looks_same(before, layout_text(blanked, style))) continue;
      text = std::move(blanked);
      break;
    }
  }
  return text;
}

}  // namespace skewlab
