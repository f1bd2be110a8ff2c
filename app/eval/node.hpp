#pragma once

#include <memory>

#include "engines/transform_list.hpp"
#include "math/contours.hpp"
#include "math/mesh.hpp"
#include "media/picture.hpp"
#include "model/document.hpp"

namespace skewlab {

/// How an entity stands in the nearest plane or space above it.
struct InPlane {
  /// That one's node.
  std::size_t plane = 0;
  bool is_space = false;
  /// Pixels to a unit, on each axis: y is negative where it points up.
  Vec2 unit{1};
  /// From the entity's own units to the plane's.
  std::optional<Affine> matrix;
};

/// Each is empty where the camera's numbers fix none.
struct CameraMatrices {
  /// From its space to its eye's coordinates.
  std::optional<Mat4> view;
  std::optional<Mat4> projection;
  /// The same from its own units.
  std::optional<Mat4> own_view;
};

/// An entity's matrices in full, where its pose and its parent's affine map do not say it all.
struct Spatial {
  /// Of its `transform`, with links and blends worked out.
  engines::Steps steps;
  /// Each is empty at a skew of 90 degrees.
  std::optional<Mat4> local;
  /// From the units that its x and y are in to the world.
  std::optional<Mat4> outer;
  std::optional<Mat4> world;
  /// To its plane, or else to the world.
  std::optional<Mat4> reported;
  /// One for each flat ancestor in perspective: times a point, it is positive in front of that one's eye.
  std::vector<Vec4> fronts;
  /// `backface` hides it, or what it is painted on.
  bool is_turned_away = false;

  // What it is in a space, in its own units.
  std::vector<Line3> lines;
  std::shared_ptr<const Mesh> mesh;
  std::unique_ptr<CameraMatrices> camera;
};

/// What can change an entity from one instant of its slide to another.
enum class Timing : std::uint8_t {
  /// Nothing: it was worked out when the slide was compiled.
  Still,
  /// Its ancestors alone. Only its world matrix and its opacity follow them.
  Inherited,
  /// Its own keys, a click, or --set.
  Keyed,
  /// The time, or numbers of entities that change.
  Linked,
};

/// How an entity's rectangle is painted.
struct RectangleLook {
  Color tint = white;
  /// Of its corners, in pixels.
  float radius = 0;
  bool is_filled = false;
  bool is_stroked = false;
  bool nearest = false;
  bool hard_edges = false;
};

/// What tells apart the nodes of an entity that `repeat` or `copyOf` draws more than once.
struct Copy {
  static constexpr std::uint32_t none = UINT32_MAX;

  /// Among those that its own `repeat` makes, row by row.
  std::uint32_t number = 0;
  /// The node that `copyOf` made it from.
  std::uint32_t original = none;
  /// Its parent's `copyOf` names its entity.
  bool is_held = false;
  /// False for the one node that its entity's id names.
  bool is_extra = false;
};

/// An entity at one instant.
struct Node {
  const Entity* entity = nullptr;
  /// With keys, the slide and --set applied.
  const Props* props = nullptr;
  std::optional<std::size_t> parent;
  /// One past its last descendant.
  std::uint32_t end = 0;
  Copy copy;
  /// That of `props`.
  KindId kind;
  Timing timing = Timing::Still;
  /// False when it or an ancestor is hidden.
  bool visible = true;
  /// It is shown with something drawn to explain it.
  bool is_explained = false;
  /// Owned by the Frame's assets.
  const PicturePtr* picture = nullptr;
  std::shared_ptr<const TextBlock> text;
  /// Its outline, for the kinds that have one, in its own units.
  std::shared_ptr<const Contours> contours;
  /// Null outside a plane.
  std::unique_ptr<InPlane> in_plane;
  /// Null where `local` and `world` say it all.
  std::unique_ptr<Spatial> space;
  /// Null unless one of its overlays' labels has live values: see overlay_options().
  std::unique_ptr<OverlayProps> filled_options;
  /// What `props` points to, if that is not the entity's.
  std::unique_ptr<Props> changed;
  RectangleLook look;
  /// In its own units. Only an arrow's may be negative.
  Vec2 size{0};
  /// Empty at a skew of 90 degrees, and in perspective.
  std::optional<Affine> local;
  /// Empty too when an ancestor has no matrix.
  std::optional<Affine> world;
  /// Multiplied down the tree.
  double opacity = 1;
  /// A bit for each of its links that has no answer, and the highest for its `transform` and its `corners`.
  std::uint64_t unanswered = 0;
  static constexpr std::uint64_t unanswered_steps = std::uint64_t{1} << 63;

  /// With the live values in their labels filled in.
  [[nodiscard]] const OverlayProps& overlay_options() const {
    return filled_options ? *filled_options : *props->overlay_options;
  }
  /// It draws nothing of its own, and is there for its children.
  [[nodiscard]] bool is_group() const {
    return kind->may_be_group && picture == nullptr && !text && !props->color && !props->stroke->color;
  }
  [[nodiscard]] bool is_in_space() const { return in_plane != nullptr && in_plane->is_space; }
  /// In a space, and no flat picture: see Kind::paint_solid.
  [[nodiscard]] bool is_solid() const {
    return is_in_space() && kind->paint_solid != nullptr && kind->axes == nullptr &&
           (kind->is_flat == nullptr || !kind->is_flat(*props));
  }
  /// Its children are not flattened onto it.
  [[nodiscard]] bool keeps_depth() const {
    return is_in_space() ? kind->axes == nullptr : props->space->preserve3d;
  }
  /// For an outline with no size, the box round it.
  [[nodiscard]] Rect box() const;
  /// Pixels to one of its own units, before any transform. y is negative where it points up.
  [[nodiscard]] Vec2 unit() const { return in_plane != nullptr ? in_plane->unit : Vec2{1}; }
  /// From the pixels of its picture or text to its own units. In a plane it stands them upright.
  [[nodiscard]] Affine content() const;
  /// From its children's units to its own: the identity, unless it is a plane.
  [[nodiscard]] Affine from_children() const;
  /// The matrix that overlays and live values speak of: to its plane, or else to the world.
  [[nodiscard]] const std::optional<Affine>& reported_matrix() const {
    return in_plane != nullptr ? in_plane->matrix : world;
  }
  /// The same three as 4 × 4 matrices, which they have in perspective too.
  [[nodiscard]] std::optional<Mat4> local3d() const;
  [[nodiscard]] std::optional<Mat4> world3d() const;
  [[nodiscard]] std::optional<Mat4> reported_matrix3d() const;
  [[nodiscard]] std::span<const engines::Step> steps() const {
    return space != nullptr ? std::span(std::as_const(space->steps)) : std::span<const engines::Step>();
  }
  /// From its own units to the world, whether that is affine or not.
  [[nodiscard]] std::optional<Projection> projection() const;
  /// `world`, or in perspective what comes nearest to that about `point`.
  [[nodiscard]] std::optional<Affine> world_near(Vec2 point) const;
  /// Whether it has a place, and is not hidden.
  [[nodiscard]] bool is_seen() const {
    return visible && opacity > 0 &&
           (space == nullptr ? world.has_value() : space->world && !space->is_turned_away);
  }
  /// The anchor, in its own units.
  [[nodiscard]] Vec2 pivot() const { return props->pose.anchor * size; }
};

/// Node::content(), for one of this size and unit.
[[nodiscard]] inline Affine content_matrix(Vec2 size, Vec2 unit) {
  return translation({0, unit.y < 0 ? size.y : 0}) * scaling(1.0 / unit);
}

}  // namespace skewlab
