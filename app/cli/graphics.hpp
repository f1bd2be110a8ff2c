#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "export/job.hpp"

namespace skewlab {

/// What the commands draw pixels with: OpenGL on the desktop, and resvg in the npm package.
class Graphics {
 public:
  virtual ~Graphics() = default;

  /// Starts what takes a while, for a command that is sure to need pixels.
  virtual void prepare() {}
  /// A live figure's still may leave out what cannot be drawn, with a note in `notes`. Any other is refused.
  [[nodiscard]] virtual std::unique_ptr<Rasterizer> make_rasterizer(bool is_live, NoteList& notes) = 0;
  /// For --ui: see ExportJob::photographer.
  [[nodiscard]] virtual std::function<Image(const Moment&)> photographer(const OpenedScene& opened,
                                                                         const Framing& framing,
                                                                         const ExportJob& job) = 0;
  /// Of the GPU, once it has been used.
  [[nodiscard]] virtual std::optional<int> largest_picture_side() const { return std::nullopt; }
};

/// cli/graphics.cpp defines it, or packages/npm/program/graphics.cpp.
[[nodiscard]] std::unique_ptr<Graphics> make_graphics();

}  // namespace skewlab
