#pragma once

#include <string>

#include "export/format.hpp"

namespace skewlab {

struct InlineSvg {
  /// One line, in which no text can be taken for a template's.
  std::string markup;
  /// Each of its ids starts with this.
  std::string id_start;
};

/// An <svg> element to stand within HTML. With both themes, it shows the dark one where the text round it is
/// bright, as <skewlab-figure> does. formats/svg.cpp defines it.
[[nodiscard]] InlineSvg inline_svg(const Page& page, const std::string& alt);

}  // namespace skewlab
