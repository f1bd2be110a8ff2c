#include "media/svg_adapt.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "media/svg_variables.hpp"
#include "media/unicode.hpp"

namespace skewlab {
namespace {

void gather_characters(const SvgNode& node, bool is_in_text, std::set<char32_t>& characters) {
  if (node.tag == "title" || node.tag == "desc") return;
  for (const char32_t c : is_in_text ? decode_utf8(node.text) : U"") {
    if (c > ' ' && !is_invisible(c)) characters.insert(c);
  }
  for (const SvgNode& child : node.children)
    gather_characters(child, is_in_text || node.tag == "text", characters);
}

}  // namespace

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool has_newer_css(std::string_view svg) {
  return mentions(svg, {"var(", "transform-", "transform:", "transform :", "translate:", "rotate:", "scale:",
                        "@font-face", "@media", "calc(", "color-mix(", "light-dark(", "okl"});
}

std::vector<std::string> adapt_css(SvgTree& tree, const SvgSheets& sheets, bool has_variables,
                                   const MeasureElements& measure) {
  const bool is_filled = !has_variables || fill_variables(tree.root);
  std::set<std::string> features = resolve_transforms(tree, measure);
  if (!is_filled || mentions(sheets.unread, {"var("})) features.insert("var()");
  for (const std::string_view feature : {"transform-origin", "transform-box"}) {
    if (mentions(sheets.unread, {feature})) features.emplace(feature);
  }
  if (mentions(sheets.unread,
               {"@media screen", "@media all", "@media (min-", "@media (max-", ": light", ":light"}))
    features.insert("@media");
  for_each_element(tree.root, [&](const SvgNode& node) {
    for (const auto& declaration : node.declared) {
      for (const std::string_view function : {"calc(", "color-mix(", "light-dark(", "oklch(", "oklab("}) {
        if (!declaration.first.starts_with("--") && mentions(declaration.second, {function}))
          features.insert(std::string(function) + ")");
      }
    }
  });
  std::vector<std::string> notes;
  notes.reserve(features.size() + 1);
  for (const std::string& feature : features)
    notes.push_back("it uses " + feature +
                    " in a way that is not drawn as a browser draws it. Save it as plain SVG, or as PNG.");
  if (mentions(sheets.unread, {"@font-face"}))
    notes.emplace_back(
        "its own font (@font-face) is not used, so its text is in an installed one. Turn the text into "
        "paths.");
  return notes;
}

std::set<char32_t> characters_of(const SvgNode& root) {
  std::set<char32_t> characters;
  gather_characters(root, false, characters);
  return characters;
}

std::string with_own_ids(std::string_view svg, const std::string& id_start) {
  std::map<std::string_view, std::size_t> numbers;
  std::string out;
  for (std::size_t at = svg.find_first_of("#\""); at != std::string_view::npos;
       at = svg.find_first_of("#\"")) {
    const std::string_view before = svg.substr(0, at + 1);
    out += before;
    svg.remove_prefix(at + 1);
    if (!out.ends_with(" id=\"") && !out.ends_with("url(#") && !out.ends_with("href=\"#")) continue;
    const std::string_view id = svg.substr(0, svg.find_first_of("\")"));
    out += id_start + std::to_string(numbers.emplace(id, numbers.size()).first->second);
    svg.remove_prefix(id.size());
  }
  return out.append(svg);
}

}  // namespace skewlab
