#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "media/image.hpp"

namespace skewlab {

/// Chooses at most 255 colours for a whole animation, and maps pixels to them. Flat colours are never
/// dithered, and those that cover the most are kept exactly. Gradients and photographs are dithered by a
/// fixed pattern, so that what stands still does not shimmer.
class ColorTable {
 public:
  /// Index 0 stands for pixels under half opaque, if `with_clear`.
  explicit ColorTable(bool with_clear) : with_clear_(with_clear) {}

  void sample(const Image& image);
  /// Call once, after the last sample.
  void choose();
  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  /// `indices` must still hold those of the last image.
  void map(const Image& image, std::vector<std::uint8_t>& indices);

 private:
  struct Seen {
    /// Each pixel counts when it takes this colour, and not for as long as it keeps it.
    std::uint64_t pixels = 0;
    bool is_flat = false;
  };
  /// A colour as a mix of two entries.
  struct Mix {
    std::uint32_t key = ~0U;
    std::uint8_t near = 0;
    std::uint8_t far = 0;
    /// How many pixels in 64 take `far`.
    std::uint8_t share = 0;
  };

  struct Neighbour {
    std::uint8_t index = 0;
    glm::vec3 step{0};
  };

  void find_neighbours();
  [[nodiscard]] std::uint8_t nearest(glm::ivec3 color) const;
  [[nodiscard]] Mix mix_for(Color color) const;

  bool with_clear_;
  Image last_;
  std::unordered_map<std::uint32_t, Seen> seen_;
  std::unordered_set<std::uint32_t> flat_;
  std::vector<Color> colors_;
  /// For each colour, the nearest others. Only those are mixed with it.
  std::vector<std::vector<Neighbour>> neighbours_;
  std::vector<Mix> cache_;
};

}  // namespace skewlab
