#pragma once

#include "eval/frame.hpp"

// Where the selection's handles are. Everything here is in screen pixels, so they keep their size at any
// zoom.
namespace skewlab {

/// Points from the middle of the top edge to the rotation handle.
inline constexpr double rotate_handle_reach = 27;

/// Points from a handle within which the pointer takes it.
inline constexpr double handle_reach = 12;

enum class HandleKind : std::uint8_t {
  Move,
  Rotate,
  Scale,
  Skew,
  Anchor,
  Basis,
  Vertex,
  Turn,
  // In a space.
  Axis,
  Ring,
  Tip
};

struct Handle {
  HandleKind kind = HandleKind::Move;
  /// Scale and Skew: which corner or edge, as -1, 0 or 1 on each axis. Basis and Turn: the axis, (1, 0) or
  /// (0, 1). Vertex: its number, and 0. Axis, Ring and Tip: 0, 1 or 2 for x, y or z, and 0.
  Vec2 side{0};
  /// Where it is drawn. On a small or flat entity that is further out than the point it stands for.
  Vec2 at{0};
  /// For an Axis or a Ring: the line that is drawn. A ring can be taken anywhere on it.
  std::vector<Vec2> path;
  /// Of a Ring, in the units that it turns.
  double radius = 1;

  [[nodiscard]] bool is_in_space() const { return kind >= HandleKind::Axis; }
  /// Whether it is the tip of a basis arrow. In a live figure, that may be a Rotate handle with an axis.
  [[nodiscard]] bool is_arrowhead() const {
    return kind == HandleKind::Basis || kind == HandleKind::Tip ||
           (kind == HandleKind::Rotate && side != Vec2{0});
  }
  [[nodiscard]] bool is(const Handle& other) const { return kind == other.kind && side == other.side; }
};

/// From the units of its x and y to the world, if that and its pose are all that place it.
[[nodiscard]] std::optional<Affine> flat_parent(const Frame& frame, const Node& node);

/// The factor that a handle edits, if it is only one.
[[nodiscard]] std::optional<Factor> factor_of(HandleKind kind);

/// The handles of the entity at `index`; where two overlap, the earlier wins. `view` leads from the world to
/// the screen, and `ui_scale` is pixels to a point.
[[nodiscard]] std::vector<Handle> lay_out_handles(const Frame& frame, std::size_t index, const Affine& view,
                                                  double ui_scale);

[[nodiscard]] std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 pointer, double ui_scale);

/// The outline of what the entity and its descendants cover, on the screen. Empty if it has no matrix.
[[nodiscard]] std::vector<Vec2> screen_outline(const Frame& frame, std::size_t index, const Affine& view);

/// What the pointer takes hold of in a talk when it is on the entity at `index`: that, an ancestor with
/// `live`, or nothing.
[[nodiscard]] std::optional<std::size_t> live_target(const Frame& frame, std::size_t index);

/// A label, a formula, or a sprite that shows words and no picture.
[[nodiscard]] bool is_only_text(const Node& node);

/// A point under the pointer that no link holds. It is there to be dragged, so it comes before any handle.
[[nodiscard]] std::optional<std::size_t> pick_free_point(const Frame& frame, const Affine& view, Vec2 pointer,
                                                         double ui_scale);

/// The topmost entity drawn under the pointer.
[[nodiscard]] std::optional<std::size_t> pick(const Frame& frame, const Affine& view, Vec2 pointer,
                                              double ui_scale);

}  // namespace skewlab
