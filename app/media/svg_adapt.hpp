#pragma once

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "media/svg_style.hpp"
#include "media/svg_transforms.hpp"

// What is done to an SVG picture before and after a library draws it: librsvg, or under Node, resvg.
namespace skewlab {

[[nodiscard]] bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

/// Whether adapt_css() may find anything to do.
[[nodiscard]] bool has_newer_css(std::string_view svg);
/// Puts what browsers know and those libraries do not in terms that they do. Returns notes on the rest.
[[nodiscard]] std::vector<std::string> adapt_css(SvgTree& tree, const SvgSheets& sheets, bool has_variables,
                                                 const MeasureElements& measure);

/// Those that its <text> elements show.
[[nodiscard]] std::set<char32_t> characters_of(const SvgNode& root);

/// With its ids numbered in the order that they come, after `id_start`.
[[nodiscard]] std::string with_own_ids(std::string_view svg, const std::string& id_start);

}  // namespace skewlab
