#include "scene/style.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/object_reader.hpp"

namespace skewlab {

namespace {

Color read_plain_color(const ObjectReader& reader, const Json& json, const std::string& name) {
  const auto* text = json.get<std::string>();
  if (const auto color = text != nullptr ? parse_color(*text) : std::nullopt) return *color;
  reader.fail(json, in_quotes(name) +
                        R"( must be a CSS colour such as "#ff8800", or { "light": …, "dark": … }, not )" +
                        json.describe() + ".");
}

ColorNames read_color_names(const ObjectReader& reader) {
  ColorNames names;
  for (const Json::Member& member : reader.members()) {
    const std::optional<Paint> named = parse_paint(member.key);
    if (!named || named->name.empty())
      reader.fail(member.value,
                  in_quotes(member.key) +
                      " cannot name a colour. Start with a letter, and use letters, digits, - and _.");
    if (names.contains(named->name)) reader.fail(member.value, ObjectReader::repeated(member.key));
    std::array<Color, 2>& both = names[named->name];
    if (member.value.get<Json::Object>() == nullptr) {
      both.fill(read_plain_color(reader, member.value, member.key));
      continue;
    }
    ObjectReader themes = reader.child(member.value, in_quotes(member.key));
    const std::array given{themes.take(theme_names[0]), themes.take(theme_names[1])};
    themes.refuse_rest();
    for (std::size_t i = 0; i < both.size(); ++i) {
      if (given.at(i) == nullptr) themes.fail(member.value, R"(give both "light" and "dark".)");
      both.at(i) = read_plain_color(reader, *given.at(i), member.key);
    }
  }
  return names;
}

}  // namespace

const PropertyTable<Style>& style_properties() {
  const auto row = [](auto reach, PropertyInfo info) { return make_property<Style>(reach, std::move(info)); };
  static const PropertyTable<Style> table{
      row(SKEWLAB_FIELD(font),
          {.key = "font",
           .group = "Style",
           .help = "For all text, overlays included: a font file or an installed family.",
           .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(code_font), {.key = "codeFont",
                                     .group = "Style",
                                     .help = "What the font \"code\" stands for.",
                                     .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(fallback_font),
          {.key = "fallbackFont",
           .group = "Style",
           .help = "For characters that the other fonts lack, before any that are installed.",
           .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(text_scale),
          {.key = "textScale",
           .group = "Style",
           .help = "Multiplies the size of titles, captions, labels, formulas and the overlays' text.",
           .unit = Unit::Factor,
           .valid = {0.1, 10}})};
  return table;
}

Style read_style(ObjectReader reader) {
  Style style;
  (void)reader.take("$schema");
  if (const Json* colors = reader.take("colors"))
    style.colors.reach() = read_color_names(reader.child(*colors, "colors"));
  reader.read_rest(style_properties(), style);
  return style;
}

Json::Object write_style(const Style& style) {
  Json::Object out;
  write_properties(style_properties(), style, out);
  Json::Object colors;
  for (const auto& [name, both] : *style.colors) {
    const auto [dark_one, light_one] = both;
    colors.push_back({name, dark_one == light_one ? Json(format_color(dark_one))
                                                  : Json::Object{{"light", format_color(light_one)},
                                                                 {"dark", format_color(dark_one)}}});
  }
  if (!colors.empty()) out.push_back({"colors", std::move(colors)});
  return out;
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
