#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

/// skewlab's mathematics, for C++17 and later.
///
/// Angles are degrees. y points down, so a positive angle turns clockwise on a screen. A matrix acts on the
/// column (x, y, 1) and is indexed as glm does, m[column][row]. An object's own coordinates run from (0, 0)
/// at its top left corner to its size.
///
/// What has no answer throws a std::runtime_error, whose message says why.
namespace skewlab::transforms {

/// What a pose's position means. A moves the anchor to the origin.
enum class Placement {
  Corner,   ///< A⁻¹·T·R·S·K·A: it places the untransformed corner, and the anchor is only a pivot.
  Anchor,   ///< T·R·S·K·A: it is where the anchor lands.
  Printed,  ///< A·T·R·S·K·A: what SkewableE's published code computes.
};

/// The numbers that place an object, as an entity of a scene has them.
struct Pose {
  glm::dvec2 position{0};
  double angle = 0;
  glm::dvec2 scale{1};
  glm::dvec2 skew{0};
  /// In fractions of the size.
  glm::dvec2 anchor{0.5};
  Placement placement = Placement::Corner;
  /// Of the move T, the rotation R, the scale S and the skew K. The rightmost acts first.
  std::string order = "TRSK";
};

/// K, the skew on both axes at once, with the rows (1, tan x) and (tan y, 1). It has no value at 90°.
[[nodiscard]] glm::dmat3 skew_matrix(double x, double y);

/// The product of the pose's factors, for an object of this size.
[[nodiscard]] glm::dmat3 pose_matrix(const Pose& pose, glm::dvec2 size);

/// The pose with this matrix whose skew.y is 0 and whose scale.y is not negative. Its anchor, placement and
/// order are those of `layout`; an order with R between S and K may need a skew.y after all. The matrix must
/// be affine: its last row is (0, 0, 1).
[[nodiscard]] Pose decompose(const glm::dmat3& matrix, glm::dvec2 size, const Pose& layout = {});

/// Many poses have one matrix. This gives the one that changes `present` least, so that an object which is
/// being dragged keeps the numbers that it can.
[[nodiscard]] Pose decompose_near(const glm::dmat3& matrix, glm::dvec2 size, const Pose& present);

/// The names that convert() takes: "css", "pixi", "godot" and so on.
[[nodiscard]] std::vector<std::string> engine_names();

/// How well a conversion gives the same picture.
enum class Fit {
  Exact,
  NeedsSize,  ///< The shape is right, but its place depends on a size that was not given.
  Partial,    ///< The input also moves the object in a way that is not converted. A note names it.
  Beyond,     ///< The engine cannot express this skew or collapse, so the result is only near it.
};

struct Conversion {
  Fit fit = Fit::Exact;
  /// To paste into a program for the engine.
  std::string code;
  /// The engine's properties that are numbers, in its own units, by names such as "skew.x". A switch is 0
  /// or 1.
  std::map<std::string, double> properties;
  /// The matrix that the input gives in the engine that it is written for. Empty for a perspective.
  std::optional<glm::dmat3> matrix;
  /// What the user should be told, a sentence each.
  std::vector<std::string> notes;
};

/// As `skewlab convert`: `input` is the properties of the engine `from`, as JSON or as code, a CSS rule, or a
/// matrix. `size` is the object's, and stands in for any that the input has.
[[nodiscard]] Conversion convert(std::string_view input, std::string_view from, std::string_view to,
                                 std::optional<glm::dvec2> size = {});

/// The properties that give an object of this size the matrix, in the engine `to`.
[[nodiscard]] Conversion convert(const glm::dmat3& matrix, glm::dvec2 size, std::string_view to);

}  // namespace skewlab::transforms
