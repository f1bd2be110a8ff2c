#pragma once

#include <unordered_map>

#include "media/image.hpp"

namespace skewlab {

/// Chooses at most 255 colours for a whole animation, and maps pixels to them. Nothing is dithered, so a flat
/// colour stays flat and the same in every frame; those that cover much of the picture are kept exactly.
class ColorTable {
 public:
  /// Index 0 stands for pixels under half opaque, if `with_clear`.
  explicit ColorTable(bool with_clear) : with_clear_(with_clear) {}

  void sample(const Image& image);
  /// Call once, after the last sample.
  void choose();

  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  void map(const Image& image, std::vector<std::uint8_t>& indices);

 private:
  struct Seen {
    std::uint32_t pixels = 0;
    /// Pixels in long runs of this colour.
    std::uint32_t flat = 0;
  };
  [[nodiscard]] std::uint8_t nearest(Color color) const;

  bool with_clear_;
  std::unordered_map<std::uint32_t, Seen> seen_;
  std::vector<Color> colors_;
  /// Each slot is a colour in its high 24 bits and that colour's index in its low 8.
  std::vector<std::uint32_t> cache_;
};

}  // namespace skewlab
