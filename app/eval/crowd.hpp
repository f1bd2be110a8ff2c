// A crowd is a run of plain sprites that are siblings: entities, or the copies of one. It is drawn from a
// SpriteBlock, and a member has a node only when something asks for it. See docs/architecture.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "eval/pose_tracks.hpp"
#include "media/sprite_block.hpp"

namespace skewlab {

struct CopyRecipe;
struct Frame;

struct Crowd {
  /// Fewer would waste most of a block's memory on the GPU.
  static constexpr std::size_t least = 256;

  /// Its nodes.
  std::size_t first = 0;
  std::size_t end = 0;
  std::optional<std::size_t> parent;
  /// For copies: the node of the first, which stands before their crowds, and is in none.
  std::optional<std::size_t> model;
  /// For entities: the index of the first in the scene.
  std::size_t first_entity = 0;

  /// One for each member, in the units that its x and y are in.
  SpriteBlockMaker sprites;

  // Members, counted from `first`.
  /// The first with each picture, with each colour that needs a style, and with more tracks than any before
  /// it.
  std::vector<std::uint16_t> distinct;
  /// Those whose own matrix is missing or has no inverse.
  std::vector<std::uint16_t> collapsed;
  /// For each link, the first in which it comes to no number, and the first in which it passes a limit.
  std::vector<std::uint16_t> remarkable;

  // What the sprites were made from, so that they are made again only when that changes.
  Vec2 unit{0};
  std::shared_ptr<const CopyRecipe> recipe;
  struct Keyed {
    std::vector<Pose> poses;
    /// In their own units.
    std::vector<Vec2> sizes;
    /// Of their skews. Empty if any of those has keys.
    std::vector<Vec2> tangents;
    std::vector<SpriteLook> looks;
    std::vector<PicturePtr> pictures;
    PoseTracks tracks;
    std::optional<double> time;
  };
  /// Null unless a member has keys.
  std::unique_ptr<Keyed> keyed;

  [[nodiscard]] std::size_t size() const { return end - first; }
  [[nodiscard]] bool has_copies() const { return model.has_value(); }
};

/// Where a crowd stands.
struct CrowdPlace {
  /// From its sprites' units to the world.
  Affine matrix;
  double opacity = 1;
};
/// Empty if it is hidden, or has no place.
[[nodiscard]] std::optional<CrowdPlace> place_of(const Frame& frame, const Crowd& crowd);

/// The box round its sprites under `view`, which leads from the world. Empty if none is seen.
[[nodiscard]] std::optional<Rect> box_of(const Frame& frame, const Crowd& crowd, const Affine& view);

/// Brings every crowd's sprites up to date, once all other nodes are.
void run_crowds(Frame& frame);

/// Works out the node of a member, by the same steps as any other's.
void make_member(Frame& frame, const Crowd& crowd, std::size_t index);

}  // namespace skewlab
