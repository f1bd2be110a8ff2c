#pragma once

#include <optional>
#include <vector>

#include "math/space.hpp"
#include "media/picture.hpp"

namespace skewlab {

/// A thin box or disc, with its face towards -z before it is turned.
struct Slab {
  Vec3 centre{0};
  Turns turns;
  Vec3 half_size{0};
  bool round = false;
  /// Each is cropped to cover its side.
  PicturePtr face;
  PicturePtr back;
  double opacity = 1;
  /// The z of the plane that takes its shadow, if it casts one.
  std::optional<double> floor;
};

/// The plane z = 0, with a ring on it. It fades out at `reach`.
struct Ground {
  PicturePtr grain;
  Color earth;
  Color chalk;
  double ring = 0;
  double reach = 0;
  /// A lane in the evening sun, laid out round the ring, and not bare earth.
  bool is_street = false;

  bool operator==(const Ground&) const = default;
};

/// Things in three dimensions. Slabs never cut through each other, so they are painted in order, farthest
/// first, with no depth buffer: that gives smooth edges and leaves nothing to flicker.
struct SpacePass {
  Lens lens;
  std::optional<Ground> ground;
  std::vector<Slab> slabs;
  /// While the camera shakes or follows a card: the `to_stage` that the lens has at rest.
  std::optional<Affine> resting;
};

}  // namespace skewlab
