// The part of Assets that loads styles and fonts.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/assets.hpp"
#include "assets/builtin.hpp"
#include "base/limits.hpp"
#include "io/style_json.hpp"
#include "media/installed_fonts.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

const Font& installed_or_refused(const std::string& family, bool bold) {
  if (const Font* font = installed_family(family, bold)) return *font;
  if (in_browser)
    throw Error(
        "the font " + in_quotes(family) +
        " cannot be used: only the desktop program reads installed fonts. Name a font file (.ttf, .otf).");
  const std::vector<std::string> families = installed_families();
  const std::vector<std::string_view> known(families.begin(), families.end());
  const std::string advice = suggestion(family, known);
  throw Error("the font " + in_quotes(family) + " is not installed." +
              (advice.empty() ? " Install it, or name a font file (.ttf, .otf)." : advice));
}

/// Of files that are weights of one family, the nearest to the weight wanted comes first.
void put_nearest_weights_first(std::vector<const Font*>& fonts, double wanted) {
  for (auto start = fonts.begin(); start != fonts.end();) {
    const auto end =
        std::find_if(start, fonts.end(), [&](const Font* font) { return font->family != (*start)->family; });
    std::stable_sort(start, end, [&](const Font* a, const Font* b) {
      return std::abs(a->weight - wanted) < std::abs(b->weight - wanted);
    });
    start = end;
  }
}

}  // namespace

std::string Assets::read_watched(const std::string& name, std::size_t limit) {
  if (is_carried(name)) return carried_->at(name);
  if (is_builtin(name)) return std::string(builtin_style(name));
  watched_[name] = stamp_of(locate(name));
  return read_file(locate(name), limit);
}

const Assets::Loaded<Style>& Assets::style(const std::string& name) {
  const auto [place, added] = styles_.try_emplace(name);
  if (!added) return place->second;
  try {
    const std::string file = path_text(locate(name));
    Style loaded =
        read_style(ObjectReader(parse_json(read_watched(name, limits::scene_bytes), file).root, file, ""));
    const Path folder = to_path(replace_all(name, "\\", "/")).parent_path();
    for (std::string* list : {&loaded.font, &loaded.code_font, &loaded.fallback_font}) {
      *list =
          with_font_files(*list, [&](const std::string& font) { return path_text(path_from(folder, font)); });
      if (!list->empty()) mentions_.emplace(*list, file);
    }
    place->second.thing = std::move(loaded);
  } catch (const Error& error) {
    place->second.problem = error.what();
  }
  return place->second;
}

void Assets::add_fonts(const std::string& list, const Style& style, Typeface::Fonts& fonts,
                       std::optional<std::string>& problem) {
  for (const std::string& name : font_names(list)) {
    if (name == "code" && !style.code_font.empty()) {
      add_fonts(style.code_font, {}, fonts, problem);
      continue;
    }
    try {
      const std::string bytes = is_font_file(name) ? read_watched(name, limits::font_bytes) : "";
      for (const bool bold : {false, true}) {
        std::vector<const Font*>& found = fonts.at(bold ? 1 : 0);
        if (name == "code") {
          found.push_back(&Font::embedded(bold ? Face::CodeBold : Face::Code));
        } else if (is_font_file(name)) {
          found.push_back(at_place(path_text(locate(name)), [&] { return &Font::from_bytes(bytes, bold); }));
        } else {
          found.push_back(&installed_or_refused(name, bold));
        }
      }
    } catch (const Error& error) {
      if (!problem) problem = placed(list, error.what());
    }
  }
  put_nearest_weights_first(fonts[0], 400);
  put_nearest_weights_first(fonts[1], 700);
}

const Assets::Loaded<const Typeface*>& Assets::typeface(const std::string& font, const Style& style) {
  const auto [place, added] =
      typefaces_.try_emplace({font, style.font, style.code_font, style.fallback_font});
  if (!added) return place->second;
  Typeface made;
  add_fonts(font, style, made.own, place->second.problem);
  add_fonts(style.font, style, made.own, place->second.problem);
  add_fonts(style.fallback_font, style, made.fallback, place->second.problem);
  const std::vector<std::string> names = font_names(font.empty() ? style.font : font);
  made.is_code = !names.empty() && names.front() == "code";
  place->second.thing = &made.kept();
  return place->second;
}

}  // namespace skewlab
