#include "math/svd.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skewlab {
namespace {

/// Jacobi's method: turns pairs of columns of both, until those of `image` are perpendicular.
void make_perpendicular(Mat3& image, Mat3& v, int size) {
  constexpr int most_sweeps = 30;
  bool has_turned = true;
  for (int sweep = 0; sweep < most_sweeps && std::exchange(has_turned, false); ++sweep) {
    for (int i = 0; i < size; ++i) {
      for (int j = i + 1; j < size; ++j) {
        const double first = glm::dot(image[i], image[i]);
        const double second = glm::dot(image[j], image[j]);
        const double shared = glm::dot(image[i], image[j]);
        if (std::abs(shared) <= 1e-15 * std::sqrt(first * second)) continue;
        const double ratio = (second - first) / (2 * shared);
        const double tan = std::copysign(1, ratio) / (std::abs(ratio) + std::sqrt(1 + ratio * ratio));
        const double cos = 1 / std::sqrt(1 + tan * tan);
        for (Mat3* both : {&image, &v}) {
          const Vec3 column = (*both)[i];
          (*both)[i] = cos * (column - tan * (*both)[j]);
          (*both)[j] = cos * (tan * column + (*both)[j]);
        }
        has_turned = true;
      }
    }
  }
}

/// Longest first. Lengths that differ only by rounding keep their order.
void sort_columns(const Mat3& m, Mat3& v, int size) {
  for (int i = 0; i < size; ++i) {
    for (int j = i + 1; j < size; ++j) {
      if (glm::length(m * v[j]) > (1 + 1e-13) * glm::length(m * v[i])) std::swap(v[i], v[j]);
    }
  }
}

/// The unit vector along the part of `wanted` that is perpendicular to `axis`; with none, any such vector.
Vec3 perpendicular_to(Vec3 axis, Vec3 wanted, double least) {
  Vec3 rest = wanted - axis * glm::dot(axis, wanted);
  if (glm::length(rest) <= least)
    rest = glm::cross(std::abs(axis.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{0, 1, 0}, axis);
  return glm::normalize(rest);
}

}  // namespace

Svd svd_of(const Mat3& m, int size) {
  Svd parts;
  Mat3 image = m;
  make_perpendicular(image, parts.v, size);
  sort_columns(m, parts.v, size);
  for (int i = 0; i < size - 1; ++i) {
    if (glm::dot(parts.v[i], Vec3{1}) < 0) parts.v[i] = -parts.v[i];
  }
  if (glm::determinant(parts.v) < 0) parts.v[size - 1] = -parts.v[size - 1];

  image = m * parts.v;
  parts.s.x = glm::length(image[0]);
  if (parts.s.x == 0) return parts;
  const double rounding = 1e-14 * parts.s.x;
  parts.u[0] = image[0] / parts.s.x;
  parts.u[1] = perpendicular_to(parts.u[0], image[1], rounding);
  if (size == 3) parts.u[2] = glm::cross(parts.u[0], parts.u[1]);
  for (int i = 1; i < size; ++i) {
    const double stretch = glm::dot(parts.u[i], image[i]);
    if (stretch < -rounding) parts.u[i] = -parts.u[i];
    parts.s[i] = std::abs(stretch) <= rounding ? 0 : std::min(std::abs(stretch), parts.s[i - 1]);
  }
  return parts;
}

}  // namespace skewlab
