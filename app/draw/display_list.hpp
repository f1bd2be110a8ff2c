#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "base/note.hpp"
#include "draw/space_pass.hpp"
#include "math/affine.hpp"
#include "math/contours.hpp"
#include "math/projective.hpp"
#include "media/picture.hpp"
#include "media/sprite_block.hpp"
#include "media/text_layout.hpp"

namespace skewlab {

/// The rectangle from (0, 0) to `size`, under `matrix`.
struct Sprite {
  static constexpr std::int32_t no_picture = -1;

  Affine matrix;
  Vec2 size{0};
  /// Multiplies the picture, or fills the rectangle.
  Color tint = white;
  /// An index into DisplayList::pictures.
  std::int32_t picture = no_picture;
  bool nearest = false;
  bool hard_edges = false;
  /// Of its corners, in the units of `size`.
  float radius = 0;
};

/// A range of DisplayList::sprites.
struct SpriteRun {
  std::size_t first = 0;
  std::size_t count = 0;
  /// Asks for a draw call each, to show what batching saves.
  bool one_by_one = false;
};

/// A block of sprites under their parent's matrix.
struct PlacedBlock {
  std::shared_ptr<const SpriteBlock> block;
  Affine matrix;
  double opacity = 1;
  /// As SpriteRun's.
  bool one_by_one = false;

  /// Its `picture` is one of the block's.
  [[nodiscard]] Sprite sprite(std::size_t i) const {
    const SpriteLook& look = block->look(i);
    const double alpha = opacity * look.opacity;
    return {matrix * block->matrices[i],
            look.size,
            alpha == 1 ? look.tint : faded(look.tint, alpha),
            look.picture,
            look.nearest,
            look.hard_edges};
  }
  /// Calls `visit` with each that is not left out.
  template <typename Visit>
  void for_each_sprite(Visit visit) const {
    for (std::size_t i = 0; i < block->matrices.size(); ++i) {
      if (block->shows(i)) visit(sprite(i));
    }
  }
};

/// A polygon that is convex, or at least all in view of its first point.
struct Fill {
  std::vector<Vec2> points;
  Color color;
};

/// A line through points that are already transformed, so that no matrix distorts its width.
struct Stroke {
  std::vector<Vec2> points;
  Color color;
  double width = 1;
  bool closed = false;
};

/// Its glyphs that have pictures of their own are not part of it: they are sprites.
struct GlyphRun {
  std::shared_ptr<const TextBlock> block;
  Affine matrix;
  Color color;
};

/// Any lines and curves, filled and then stroked as SVG does.
struct Shape {
  std::shared_ptr<const Contours> contours;
  /// It acts on the stroke too.
  Affine matrix;
  Color fill = transparent;
  bool even_odd = false;
  Color stroke = transparent;
  double width = 0;
  /// On and off. With nothing off, it is solid.
  Vec2 dash{0};
};

/// A corner of a triangle of a bent picture.
struct MeshVertex {
  Vec2 at{0};
  /// From 0 to 1 over the picture.
  Vec2 uv{0};
};

/// A sprite in perspective, or bent.
struct Facet {
  /// Its `matrix` and `picture` are not read.
  Sprite look;
  /// Null fills the rectangle.
  PicturePtr picture;
  /// From the unit square to the stage.
  Projection projection;
  /// Round what is seen of it.
  Rect box;
  /// Its width and height, if all of it were as large as its nearest part.
  Vec2 span{0};
  /// Set, these triangles take the place of the projection. They reach a little past a smooth edge.
  std::shared_ptr<const std::vector<MeshVertex>> mesh;
};

struct DisplayList;

/// Where one plane passes through another.
struct Crease {
  /// What is kept is where dot(side, (x, y, 1)) is positive. That is the distance from the line.
  Vec3 side{0};
  /// The part across the line is painted later.
  bool is_first = false;
};

/// A part of a plane that others pass through, or what `clip` cuts: a list of its own, cut along straight
/// lines.
struct Slice {
  static constexpr std::size_t most_creases = 16;

  std::shared_ptr<const DisplayList> list;
  std::vector<Crease> creases;
  /// Round what is seen of it.
  Rect box;
  double opacity = 1;
  /// For `clip`: the polygon that the creases make. Nothing meets it there, so it can stay vectors.
  std::vector<Vec2> outline;
};

using Item = std::variant<SpriteRun, PlacedBlock, Fill, Stroke, Shape, GlyphRun, SpacePass, Facet, Slice>;

/// A picture as a list of things to paint, in stage units. The window and every export draw the same one.
struct DisplayList {
  std::vector<Item> items;
  std::vector<Sprite> sprites;
  std::vector<PicturePtr> pictures;
  /// What could not be drawn as the scene asks.
  NoteList notes;

  /// Some of the items, cut to a polygon. Only clipped_to_page() makes these, from slices.
  struct Clip {
    std::size_t first = 0;
    std::size_t end = 0;
    std::vector<Vec2> outline;
  };
  /// In the order that they start. One may lie within another.
  std::vector<Clip> clips;
};

/// With those of its blocks.
[[nodiscard]] inline std::size_t sprite_count(const DisplayList& list) {
  std::size_t count = list.sprites.size();
  for (const Item& item : list.items) {
    if (const auto* placed = std::get_if<PlacedBlock>(&item)) count += placed->block->matrices.size();
  }
  return count;
}

}  // namespace skewlab
