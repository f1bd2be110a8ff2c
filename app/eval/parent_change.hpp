#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/frame.hpp"

// The glide of an entity that has another parent on the next slide. Its numbers mean something else there, so
// it is its place on the stage that is blended.
namespace skewlab {

/// Whether the two nodes of one entity have their numbers in different coordinates.
[[nodiscard]] bool changes_parent(const Frame& before, const Node& from, const Frame& after, const Node& to);

/// Where an entity is, part of the way.
struct StagePlace {
  std::string id;
  /// From the pixels of its picture or text to the world, and how many of those it has.
  Affine matrix;
  Vec2 pixels{0};
};

/// Empty unless its pose alone places it at both ends.
[[nodiscard]] std::optional<StagePlace> place_between(const Node& from, const Node& to, double t);

/// The poses that put these entities of the frame in their places.
[[nodiscard]] std::vector<Override> poses_for(const Frame& frame, std::span<const StagePlace> places);

}  // namespace skewlab
