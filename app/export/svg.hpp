#pragma once

#include <functional>

#include "draw/display_list.hpp"
#include "scene/document.hpp"

namespace skewlab {

struct SvgPage {
  Settings settings;
  /// The picture's size; the stage is fitted into it.
  Pixels size{0};
  Color background;
  /// Draws things in perspective, which SVG cannot express, over the whole stage.
  std::function<Image(const DisplayList&)> rasterize;
};

/// A self-contained SVG. Text is outlines, with its words kept for screen readers and for searching.
[[nodiscard]] std::string write_svg(const DisplayList& list, const SvgPage& page);

[[nodiscard]] std::string to_base64(std::string_view bytes);
/// Passes over characters that are not base64.
[[nodiscard]] std::string from_base64(std::string_view text);

}  // namespace skewlab
