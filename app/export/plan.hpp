#pragma once

#include "export/capture.hpp"
#include "export/format.hpp"

// From what was asked for to the list of files that it comes to.
namespace skewlab {

struct ExportOptions {
  /// With {name}, {slide} and {frame}. Its extension picks the format.
  std::string pattern;
  Framing framing;
  std::optional<Theme> theme;
  std::optional<double> fps;
  bool all_slides = false;
  /// A time was named, so even an animated format shows that one instant.
  bool one_instant = false;
  bool with_scene = true;

  /// Throws a UsageError if the pattern names none, or the options do not go together.
  [[nodiscard]] const Format& format() const;
};

/// One file to write.
struct Output {
  Path file;
  Moment moment;
  std::size_t frames = 1;
  double fps = 25;
  /// When the animation turns round, if it is a ping-pong.
  std::optional<double> turning_time;

  [[nodiscard]] double time_of(std::size_t frame) const {
    const double time = static_cast<double>(frame) / fps;
    return turning_time && time > *turning_time ? 2 * *turning_time - time : time;
  }
};

/// Throws if the scene is over a limit.
[[nodiscard]] std::vector<Output> plan_outputs(const OpenedScene& opened, const ExportOptions& options,
                                               Evaluator& evaluator);

/// The `skewlab render` command that does the same, quoted for a POSIX shell.
[[nodiscard]] std::string command_line(const OpenedScene& opened, const ExportOptions& options);

}  // namespace skewlab
