// The public header's types are its own, so that app/ can change without breaking a program that uses it.

#include "skewlab/transforms.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/convert.hpp"
#include "math/decompose.hpp"

namespace skewlab::transforms {
namespace {

static_assert(static_cast<int>(Placement::Printed) == static_cast<int>(skewlab::Placement::Printed));
static_assert(static_cast<int>(Fit::Beyond) == static_cast<int>(engines::Fit::Beyond));

glm::dmat3 to_glm(const Affine& m) { return {{m.linear[0], 0}, {m.linear[1], 0}, {m.offset, 1}}; }

glm::dmat3 to_glm(const std::optional<Affine>& m) {
  if (!m) throw Error("a skew of 90° has no matrix, since its tangent has no value.");
  if (!is_finite(*m)) throw Error("this transform has a number that is not finite.");
  return to_glm(*m);
}

Affine from_glm(const glm::dmat3& m) {
  const Affine affine{Mat2(m), Vec2(m[2])};
  if (!is_finite(affine)) throw Error("this matrix has a number that is not finite.");
  // glm::inverse() of an affine matrix may leave the 1 a digit out.
  if (!(glm::length(glm::dvec3{m[0].z, m[1].z, m[2].z - 1}) <= 1e-12))
    throw Error("this matrix is not affine: its last row, m[0][2], m[1][2] and m[2][2], must be 0, 0 and 1.");
  return affine;
}

skewlab::Pose from_public(const Pose& pose) {
  const std::optional<Order> order = parse_order(pose.order);
  if (!order) throw Error("an order has each of T, R, S and K once, unlike " + in_quotes(pose.order) + ".");
  return {pose.position, pose.angle,  pose.scale,
          pose.skew,     pose.anchor, static_cast<skewlab::Placement>(pose.placement),
          *order};
}

Pose to_public(const std::optional<skewlab::Pose>& pose) {
  if (!pose)
    throw Error("no pose in this order has that matrix, which is singular. Use an order that starts with T.");
  return {pose->position,
          pose->angle,
          pose->scale,
          pose->skew,
          pose->anchor,
          static_cast<Placement>(pose->placement),
          format_order(pose->order)};
}

Conversion converted(const engines::Input& input, std::string_view to) {
  const engines::Written written = engines::convert(input, engines::find_engine(to));
  Conversion result{.fit = static_cast<Fit>(written.fit), .code = written.code, .notes = input.notes};
  if (!input.is_in_perspective()) result.matrix = to_glm(input.reading().own_matrix);
  for (const auto& [key, value] : written.values.listed()) {
    if (value.get<double>() != nullptr || value.get<bool>() != nullptr)
      result.properties[key] = written.values[key];
  }
  return result;
}

}  // namespace

glm::dmat3 skew_matrix(double x, double y) { return to_glm(skew(Degrees{x}, Degrees{y})); }

glm::dmat3 pose_matrix(const Pose& pose, glm::dvec2 size) {
  return to_glm(skewlab::pose_matrix(from_public(pose), size));
}

Pose decompose(const glm::dmat3& matrix, glm::dvec2 size, const Pose& layout) {
  return to_public(skewlab::decompose(from_glm(matrix), size, from_public(layout)));
}

Pose decompose_near(const glm::dmat3& matrix, glm::dvec2 size, const Pose& present) {
  return to_public(skewlab::decompose_near(from_glm(matrix), size, from_public(present)));
}

std::vector<std::string> engine_names() {
  const std::vector<std::string_view> ids = engines::engine_ids();
  return {ids.begin(), ids.end()};
}

Conversion convert(std::string_view input, std::string_view from, std::string_view to,
                   std::optional<glm::dvec2> size) {
  return converted(engines::read_input(engines::find_engine(from), input, size), to);
}

Conversion convert(const glm::dmat3& matrix, glm::dvec2 size, std::string_view to) {
  return converted(engines::Input::fixed({.matrix = from_glm(matrix), .size = size}), to);
}

}  // namespace skewlab::transforms
