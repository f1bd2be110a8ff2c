#include "model/style.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace skewlab {

const PropertyTable<Style>& style_properties() {
  const auto row = [](auto reach, PropertyInfo info) { return make_property<Style>(reach, std::move(info)); };
  static const PropertyTable<Style> table{
      row(SKEWLAB_FIELD(font), {.key = "font",
                                .group = "Style",
                                .help = "The font of all text, including the title, the caption and "
                                        "overlays: a font file or an installed family.",
                                .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(code_font), {.key = "codeFont",
                                     .group = "Style",
                                     .help = "The font to use where a scene asks for \"code\".",
                                     .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(fallback_font),
          {.key = "fallbackFont",
           .group = "Style",
           .help = "A font for characters that the other fonts lack. It is tried before installed fonts, so "
                   "the picture does not depend on the machine.",
           .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(text_scale),
          {.key = "textScale",
           .group = "Style",
           .help = "Multiplies the size of titles, captions, labels, formulas and the overlays' text.",
           .unit = Unit::Factor,
           .valid = {0.1, 10}})};
  return table;
}

bool is_font_file(std::string_view name) {
  const std::string lower = lowercase(name);
  return lower.find_first_of("/\\") != std::string::npos ||
         std::ranges::any_of(std::array{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"},
                             [&](const char* extension) { return lower.ends_with(extension); });
}

std::vector<std::string> font_names(std::string_view list) {
  std::vector<std::string> names(1);
  // Variable fonts have names such as Inter[opsz,wght].ttf.
  char closing = 0;
  for (const char c : list) {
    const bool is_quote =
        (c == '"' || c == '\'') && (c == closing || (closing == 0 && trim(names.back()).empty()));
    if (c == ',' && closing == 0) {
      names.emplace_back();
    } else if (!is_quote) {
      names.back() += c;
    }
    if (c == closing) {
      closing = 0;
    } else if (closing == 0 && (is_quote || c == '[')) {
      closing = is_quote ? c : ']';
    }
  }
  for (std::string& name : names) name = same_name(trim(name), "code") ? "code" : std::string(trim(name));
  std::erase(names, "");
  return names;
}

std::string with_font_files(std::string_view list,
                            const std::function<std::string(const std::string&)>& rename) {
  std::string result;
  for (std::string name : font_names(list)) {
    if (is_font_file(name)) name = rename(name);
    result += (result.empty() ? "" : ", ") + (font_names(name).size() > 1 ? '"' + name + '"' : name);
  }
  return result;
}

}  // namespace skewlab
