// The steps from a node's props to the rest of it. Each takes the numbers that it reads as they stand: a
// CompiledSlide sees to their order.
#pragma once

#include "eval/frame.hpp"

namespace skewlab {

/// Works out one of its links into its changed props.
void follow_link(Frame& frame, std::size_t index, std::size_t link);
/// Its picture, its size, and its text where the size comes from that.
void measure(Frame& frame, std::size_t index);
/// The same, for one that has no text, and need not be among the frame's nodes.
void measure_without_text(Frame& frame, Node& node);
/// The matrix of its pose. It must be measured.
void set_local_matrix(const Frame& frame, Node& node);
/// That, and its other matrices, in a plane or in 3D too. Its parent must be placed.
void place(Frame& frame, Node& node);
/// What it will paint: its outline, and the texts that may show the numbers of any entity.
void prepare(Frame& frame, std::size_t index);

/// Combines the opacity and visibility of a node that is placed with its parent's. With `is_plain`, it is
/// known to add nothing to those.
void settle(Frame& frame, std::size_t index, bool is_plain);

/// Gives a node that has a parent its InPlane, if it is in a plane or a space.
void join_plane(const Frame& frame, Node& node);
/// Node::unit() of the children of a node that is measured, or of the top level.
[[nodiscard]] Vec2 children_unit(const Frame& frame, std::optional<std::size_t> parent);
/// A side that is not given keeps the proportions of the natural size, or without one is 0.
[[nodiscard]] Vec2 rectangle_size(const std::optional<Vec2>& natural, std::optional<double> width,
                                  std::optional<double> height);
/// Combines the node's own matrix with its parent's.
void inherit_matrix(const Frame& frame, Node& node);

}  // namespace skewlab
