// Filling, stroking and hitting the outline of an entity, for the kinds that have one.
#pragma once

#include <memory>

#include "draw/painter.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {

/// With the entity's `color`. The contours are in its own units.
void fill_shape(Painter& painter, const ShownNode& shown, std::shared_ptr<const Contours> contours,
                bool even_odd = false);
/// With its `strokeWidth`, `dash` and `strokeScales`.
void stroke_shape(Painter& painter, const ShownNode& shown, const Contours& contours, Color color,
                  Heads heads);
/// Its `stroke` at its opacity; transparent if it has none.
[[nodiscard]] Color stroke_color(const ShownNode& shown);
/// Whether the pointer is within its fill or near its stroke.
[[nodiscard]] bool touches_shape(const Node& node, const Contours& contours, const HitTest& test,
                                 bool even_odd = false);
/// Whether it is near these lines, as they would be stroked.
[[nodiscard]] bool touches_stroke(const Node& node, const Contours& contours, const HitTest& test);

/// For Kind::paint and Kind::contains, if the node's contours are only stroked.
void paint_curve(Painter& painter, const ShownNode& shown);
[[nodiscard]] bool on_curve(const Frame& frame, const Node& node, const HitTest& test);

/// For Kind::why_blank, if it has neither a fill nor a stroke.
[[nodiscard]] std::optional<std::string> why_unpainted(const Usage& usage, const std::string& subject);

}  // namespace skewlab
