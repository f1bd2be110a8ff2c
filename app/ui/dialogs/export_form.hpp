#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "export/plan.hpp"

namespace skewlab {

/// What the Export dialog asks for. It is kept from one export of a scene to the next.
struct ExportForm {
  std::string file;
  const Format* format = &png_format;
  /// A numbered PNG for each frame.
  bool frames = false;
  std::optional<double> width;
  std::optional<double> height;
  double scale = 1;
  Theme theme = Theme::Dark;
  bool transparent = false;
  bool crop = false;
  double margin = usual_margin;
  std::optional<double> fps;
  bool all_slides = false;
  bool one_file = true;
  double hold = usual_hold;
  Embed embed = Embed::Shown;

  [[nodiscard]] bool is_whole_talk() const { return all_slides && one_file && format->holds_a_talk(); }
  [[nodiscard]] bool is_talk_video() const { return is_whole_talk() && format->is_animated(); }
  [[nodiscard]] bool is_live_talk() const { return is_whole_talk() && format->is_live; }
  [[nodiscard]] bool can_crop() const { return !is_talk_video() && !is_live_talk(); }
  [[nodiscard]] bool has_alpha() const { return format->has_alpha && !is_live_talk(); }
  [[nodiscard]] bool moves() const { return frames || format->is_animated(); }

  bool operator==(const ExportForm&) const = default;
};

}  // namespace skewlab
