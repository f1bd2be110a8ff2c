#include "math/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace skewlab {
namespace {

std::optional<Mat4> if_invertible(const Mat4& m) {
  return is_finite(m) && glm::determinant(m) != 0 ? std::optional(m + 0.0) : std::nullopt;
}

}  // namespace

std::optional<Mat4> look_at(Vec3 eye, Vec3 target, Vec3 up) {
  const double across = glm::length(glm::cross(target - eye, up));
  if (!(across > 1e-12 * glm::distance(eye, target) * glm::length(up))) return std::nullopt;
  return if_invertible(glm::lookAtRH(eye, target, up));
}

std::optional<Mat4> perspective_of(Degrees fov, double aspect, double near, double far) {
  if (!(fov.value > 0 && fov.value < 180 && std::abs(aspect) > 1e-9)) return std::nullopt;
  return if_invertible(glm::perspectiveRH_NO(to_radians(fov), aspect, near, far));
}

std::optional<Mat4> ortho_of(Vec3 least, Vec3 greatest) {
  return if_invertible(glm::orthoRH_NO(least.x, greatest.x, least.y, greatest.y, least.z, greatest.z));
}

}  // namespace skewlab
