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
  ROW(Grid, grid, "The transformed grid, over the fixed one.") \
  ROW(Basis, basis, "Where the x and y axes go: the first two columns of the matrix.") \
  ROW(Ghost, ghost, "The entity with no skew, rotation or scale.") \
  ROW(Anchor, anchor, "The point that the entity turns, scales and skews about.") \
  ROW(Angles, angles, "Arcs for the angle and both skews.") \
  ROW(Area, area, "The determinant: how areas change, and whether they are mirrored.") \
  ROW(Ellipse, ellipse, "What the unit circle becomes, and its axes.") \
  ROW(Eigen, eigen, "The lines that keep their direction, and how much they stretch.") \
  ROW(Matrix, matrix, "The matrix, typeset on the stage.") \
  ROW(Factors, factors, "The matrix as the product of its factors, on the stage.") \
  ROW(Outline, outline, "The edges of the entity's rectangle.") \
  ROW(Steps, steps, "Where each step of its transform takes it.") \
  ROW(Vanishing, vanishing, "Where its parallel edges meet in perspective.") \
  ROW(Matrix3d, matrix3d, "The 4 × 4 matrix, typeset on the stage.") \
  ROW(Side, side, "The eye, the screen and the rays, from the side or from above.") \
  ROW(Trace, trace, "The path of its anchor through the whole animation.")

#define SKEWLAB_ENUMERATOR(Name, ...) Name,
enum class Overlay : std::uint8_t { SKEWLAB_OVERLAYS(SKEWLAB_ENUMERATOR) };
#undef SKEWLAB_ENUMERATOR

#define SKEWLAB_TRAITS(Name, id, ...) OverlayTraits{#id, __VA_ARGS__},
inline constexpr std::array overlay_traits{SKEWLAB_OVERLAYS(SKEWLAB_TRAITS)};
#undef SKEWLAB_TRAITS
// clang-format on

}  // namespace skewlab
