#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "math/affine.hpp"
#include "media/image.hpp"

struct _cairo;  // NOLINT(bugprone-reserved-identifier): it is cairo's name.

namespace skewlab {

/// An SVG picture, or a part of one. librsvg draws it; it is told of no folder, so it reads no other file or
/// address, and it runs no script.
class Drawing {
 public:
  /// A file that is damaged or over the limit is an Error.
  explicit Drawing(std::string_view bytes);

  /// Its own units run from (0, 0) to this.
  [[nodiscard]] Vec2 size() const { return view_.size(); }
  [[nodiscard]] Drawing cropped(const Rect& part) const {
    Drawing result = *this;
    result.view_ = Rect::sized(view_.min + part.min, part.size());
    return result;
  }

  /// Premultiplied. `matrix` leads from its units to the image's pixels, and `radius` rounds its corners.
  [[nodiscard]] Image rasterize(const Affine& matrix, Pixels pixels, Vec2 radius = Vec2{0}) const;
  /// SVG elements that draw it in its own units: only shapes and pictures, with ids that start with
  /// `id_start`. What must become pixels, such as a filter, gets `density` of them to a unit.
  [[nodiscard]] std::string markup(const std::string& id_start, double density) const;
  /// In its own units, under whatever matrix the context has.
  void paint(_cairo* context, double density) const;

 private:
  /// Only under a matrix that keeps the axes: under any other, librsvg stretches gradients to the wrong box.
  /// Returns why it could not, if so.
  std::optional<std::string> paint_upright(_cairo* context) const;
  std::shared_ptr<void> handle_;
  Vec2 whole_{0};
  Rect view_;
};

}  // namespace skewlab
