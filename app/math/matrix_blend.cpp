#include "math/matrix_blend.hpp"

#include <cmath>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/quaternion.hpp>

namespace skewlab {
namespace {

/// perspective · move · turn · skew · scale.
struct MatrixParts {
  /// The last row of the first factor.
  Vec4 perspective;
  Vec3 move;
  glm::dquat turn;
  /// Of x by y, x by z, and y by z.
  Vec3 skew;
  Vec3 scale;
};

std::optional<MatrixParts> parts_of(const Mat4& whole) {
  if (whole[3].w == 0) return std::nullopt;
  const Mat4 m = whole / whole[3].w;
  const Mat3 linear(m);
  const double det = glm::determinant(linear);
  if (!std::isnormal(det)) return std::nullopt;

  // A mirror goes into one scale of a 2D matrix, and into all three of any other.
  Vec3 signs{det < 0 ? -1.0 : 1.0};
  if (det < 0 && is_2d(m)) signs = m[0].x < m[1].y ? Vec3{-1, 1, 1} : Vec3{1, -1, 1};
  Mat3 axes = linear;
  for (int i = 0; i < 3; ++i) {
    for (int done = 0; done < i; ++done) axes[i] -= axes[done] * glm::dot(axes[done], axes[i]);
    axes[i] = glm::normalize(axes[i]) * signs[i];
  }
  const Mat3 upper = glm::transpose(axes) * linear;
  const Vec3 scale{upper[0].x, upper[1].y, upper[2].z};
  const Mat4 affine = glm::row(m, 3, Vec4{0, 0, 0, 1});
  return MatrixParts{glm::row(m, 3) * glm::inverse(affine),
                     Vec3(m[3]),
                     glm::quat_cast(axes),
                     {upper[1].x / scale.y, upper[2].x / scale.z, upper[2].y / scale.z},
                     scale};
}

}  // namespace

Mat4 blended(const Mat4& from, const Mat4& to, double t) {
  if (t == 0 || from == to) return from;
  if (t == 1) return to;
  const std::optional<MatrixParts> a = parts_of(from);
  const std::optional<MatrixParts> b = parts_of(to);
  if (!a || !b) return t < 0.5 ? from : to;
  const Vec3 skew = glm::mix(a->skew, b->skew, t);
  const Vec3 scale = glm::mix(a->scale, b->scale, t);
  const Mat3 upper{Vec3{1, 0, 0} * scale.x, Vec3{skew.x, 1, 0} * scale.y, Vec3{skew.y, skew.z, 1} * scale.z};
  const Mat4 result = glm::row(Mat4{1}, 3, glm::mix(a->perspective, b->perspective, t)) *
                      moved_by(glm::mix(a->move, b->move, t)) *
                      Mat4(glm::mat3_cast(glm::normalize(glm::slerp(a->turn, b->turn, t))) * upper);
  // Rounding must not make a 2D matrix a 3D one.
  return is_2d(from) && is_2d(to) ? in_space({Mat2(result), Vec2(result[3])}) : result;
}

}  // namespace skewlab
