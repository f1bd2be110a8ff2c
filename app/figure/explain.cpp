#include "figure/explain.hpp"

#include <cmath>

#include "base/number.hpp"

namespace skewlab {

std::optional<std::string> explain_trouble(const Node& node) {
  if (node.unanswered != 0) return std::nullopt;  // compose() says why, once for all.
  const Pose& pose = node.props->pose;
  if (const std::optional<Mat4> whole = node.local3d(); whole && node.is_in_space())
    return is_flattened(*whole) ? std::optional("The determinant is 0: space is flattened.") : std::nullopt;
  if (const std::optional<Mat4> whole = node.local3d();
      node.space != nullptr && pose_matrix(pose, node.size)) {
    if (!whole) return "A step skews by 90°, or is too large: there is no matrix to draw with.";
    // To be seen edge-on, or in perspective, is no trouble.
    if (!node.local || (!is_2d(*whole) && glm::determinant(*whole) != 0)) return std::nullopt;
  }
  if (!node.local) {
    const int axis = tangent({pose.skew.x}) ? 1 : 0;
    const std::string angle = format_display(pose.skew[axis], 0) + "°";
    return std::string(axis == 0 ? "skewX" : "skewY") + " is " + angle + ", and tan " + angle +
           " has no value: there is no matrix to draw with.";
  }
  if (!is_singular(*node.local)) return std::nullopt;
  if (pose.scale == Vec2{0}) return "Both scales are 0: the plane collapses to a point.";
  const std::string outcome = ": the plane collapses to a line.";
  if (pose.scale.x == 0 || pose.scale.y == 0)
    return (pose.scale.x == 0 ? "scaleX is 0" : "scaleY is 0") + outcome;
  const std::optional<Affine> lean = skew({pose.skew.x}, {pose.skew.y});
  if (node.props->progress >= 1 && lean && is_singular(*lean)) {
    return "tan " + format_brief(pose.skew.x, angle_decimals(pose.skew.x, 1)) + "° · tan " +
           format_brief(pose.skew.y, angle_decimals(pose.skew.y, 1)) + "° = 1" + outcome;
  }
  return "The determinant is 0" + outcome;
}

bool is_flattened(const Mat4& m) {
  return std::abs(glm::determinant(m)) <= 1e-12 * glm::length(m[0]) * glm::length(m[1]) * glm::length(m[2]);
}

std::string explain_area(const Affine& matrix) {
  return explain_size(is_singular(matrix) ? 0 : determinant(matrix), "area");
}

std::string explain_size(double det, const std::string& size) {
  if (det == 0) return "det 0.00: no " + size + " is left";
  const double ratio = std::abs(det);
  const std::string start =
      "det " + format_display(det, 2) + ": " + (det < 0 ? "mirrored, and the " : "the ") + size;
  const double percent = std::abs(ratio - 1) * 100;
  if (percent < 1e-7) return start + " stays the same";
  if (ratio >= 1.995) return start + " is " + format_brief(ratio, 2) + " times as large";
  const std::string amount = percent < 0.5   ? "under 1"
                             : ratio < 0.005 ? "over 99"
                                             : format_display(percent, 0);
  return start + (ratio > 1 ? " grows by " : " shrinks by ") + amount + "%";
}

}  // namespace skewlab
