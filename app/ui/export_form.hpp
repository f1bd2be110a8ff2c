#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/theme.hpp"

namespace skewlab {

/// What the Export dialog asks for. It is kept from one export of a scene to the next.
struct ExportForm {
  /// The first five are in the order of Format.
  enum class Kind : std::uint8_t { Png, Svg, Gif, WebP, Mp4, Frames };

  std::string file;
  Kind kind = Kind::Png;
  std::optional<double> width;
  std::optional<double> height;
  double scale = 1;
  Theme theme = Theme::Dark;
  bool transparent = false;
  std::optional<double> fps;
  bool all_slides = false;
  bool with_scene = true;

  bool operator==(const ExportForm&) const = default;
};

}  // namespace skewlab
