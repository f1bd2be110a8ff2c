#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <unordered_set>
#include <vector>

#include "draw/pane.hpp"

// What must be painted again, from one screenful to the next.
namespace skewlab {

/// Something that is painted: a hash of all that its pixels depend on, and a box that holds them.
struct DrawFingerprint {
  std::uint64_t hash = 0;
  /// Left, top, right and bottom, in pixels.
  glm::vec4 box{0};
};

/// Takes values that have no padding.
struct DrawHash {
  std::uint64_t value = 0;

  template <typename... Parts>
  DrawHash& add(const Parts&... parts) {
    (add_bytes(parts), ...);
    return *this;
  }

 private:
  template <typename Part>
  void add_bytes(const Part& part) {
    std::array<std::uint64_t, (sizeof(Part) + 7) / 8> words{};
    std::memcpy(words.data(), &part, sizeof(Part));
    for (const std::uint64_t word : words) {
      value = (value ^ word) * 0x9E3779B97F4A7C15 + 1;
      value ^= value >> 32;
    }
  }
};

using BlockSet = std::unordered_set<const SpriteBlock*>;
[[nodiscard]] BlockSet blocks_in(std::span<const Pane> panes);

/// In the order of painting. Pictures and blocks of sprites are known by their addresses, so the pane must
/// live until its fingerprints have been compared.
/// A block of sprites has one fingerprint if it is among `unchanged`, and otherwise one for each sprite.
void add_fingerprints(const Pane& pane, std::vector<DrawFingerprint>& fingerprints,
                      const BlockSet& unchanged = {});

/// A few boxes of whole pixels within `screen`, which do not overlap. Outside them, the two look the same.
[[nodiscard]] std::vector<Rect> damage_between(std::span<const DrawFingerprint> before,
                                               std::span<const DrawFingerprint> after, const Rect& screen);

}  // namespace skewlab
