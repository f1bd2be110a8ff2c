#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The drawings that explain an entity's matrix. How each one looks is in figure/overlays/.

namespace skewlab {

struct OverlayTraits {
  std::string_view name;
  std::string_view help;
};

/// One row an overlay: its enumerator, its name (whose figure/overlays/NAME.cpp defines NAME_overlay), and
/// its help.
// clang-format off
#define SKEWLAB_OVERLAYS(ROW) \
  ROW(Grid, grid, "The transformed grid, over the fixed one. Lines fade out as they grow dense.") \
  ROW(Basis, basis, "Where the x and y axes go: the first two columns of the world matrix, as arrows from the anchor.") \
  ROW(Ghost, ghost, "The entity with no skew, rotation or scale.") \
  ROW(Anchor, anchor, "The point that the entity turns, scales and skews about.") \
  ROW(Angles, angles, "Arcs for the angle and both skews, each drawn where its factor acts.") \
  ROW(Area, area, "The world determinant in words: how areas change. A mirrored entity is hatched.") \
  ROW(Ellipse, ellipse, "What the unit circle becomes, with its axes σ₁ and σ₂.") \
  ROW(Eigen, eigen, "The eigenvectors: the lines that keep their direction, with their eigenvalues.") \
  ROW(Matrix, matrix, "The entity's own matrix, typeset on the stage.") \
  ROW(Factors, factors, "The matrix as the product of its factors, on the stage.") \
  ROW(Outline, outline, "The edges of the entity's rectangle.") \
  ROW(Steps, steps, "A ghost before each of the first 12 steps of the transform, and an arrow that follows that step.") \
  ROW(Vanishing, vanishing, "The horizon, and the vanishing points of the x and y axes. With preserve3d or perspective, that of z too.") \
  ROW(Matrix3d, matrix3d, "The 4 × 4 matrix, typeset on the stage.") \
  ROW(Side, side, "The eye, the screen and the rays: from above if the entity turns only about Y, and otherwise from the side.") \
  ROW(Trace, trace, "The path of its anchor through the whole animation.")

#define SKEWLAB_ENUMERATOR(Name, ...) Name,
enum class Overlay : std::uint8_t { SKEWLAB_OVERLAYS(SKEWLAB_ENUMERATOR) };
#undef SKEWLAB_ENUMERATOR

#define SKEWLAB_TRAITS(Name, id, ...) OverlayTraits{#id, __VA_ARGS__},
inline constexpr std::array overlay_traits{SKEWLAB_OVERLAYS(SKEWLAB_TRAITS)};
#undef SKEWLAB_TRAITS
// clang-format on

}  // namespace skewlab
