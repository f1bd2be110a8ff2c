#include "math/svd.hpp"

#include "math/projective.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

double largest_cell(const Mat3& m) {
  return std::max({glm::length(m[0]), glm::length(m[1]), glm::length(m[2])});
}

Mat3 flat(const Mat2& m) { return {Vec3{m[0], 0}, Vec3{m[1], 0}, Vec3{0}}; }

}  // namespace

TEST_CASE("U S transpose(V) gives any matrix back: mirrors, singular ones and tiny ones too") {
  Random random(29);
  for (int round = 0; round < 4000; ++round) {
    const int size = 2 + round % 2;
    Mat3 m{0};
    for (int cell = 0; cell < size * size; ++cell)
      m[cell / size][cell % size] =
          round % 3 == 0 ? std::round(random.between(-1.5, 1.5)) : random.between(-3, 3);
    if (round % 5 == 0) m[size - 1] = m[0] * random.between(-2, 2);
    if (round % 7 == 0) m[1] = m[0];
    m *= std::pow(10.0, std::round(random.between(-8, 8)));
    INFO(round);
    const auto [u, s, v] = svd_of(m, size);
    const Mat3 stretches{s.x, 0, 0, 0, s.y, 0, 0, 0, s.z};
    REQUIRE(largest_cell(u * stretches * glm::transpose(v) - m) <= 1e-12 * largest_cell(m));
    REQUIRE(largest_cell(u * glm::transpose(u) - Mat3{1}) < 1e-12);
    REQUIRE(largest_cell(v * glm::transpose(v) - Mat3{1}) < 1e-12);
    REQUIRE(glm::determinant(v) > 0);
    REQUIRE((s.x >= s.y && s.y >= s.z && s.z >= 0));
  }
}

TEST_CASE("a shear of 1 stretches by the golden ratio") {
  const Vec3 s = svd_of(flat({1, 0, 1, 1}), 2).s;
  CHECK(s.x == doctest::Approx(1.618033988749895).epsilon(1e-14));
  CHECK(s.y == doctest::Approx(0.618033988749895).epsilon(1e-14));
}

TEST_CASE("U and V do not jump while a stretched plane turns right round, or leans either way") {
  for (const Vec2 stretch : {Vec2{2, 1}, Vec2{1, 2}, Vec2{-2, 1}}) {
    for (const bool turns : {true, false}) {
      std::optional<Svd> last;
      for (int step = -80; step <= 80; ++step) {
        const Mat2 change = turns ? rotation({3.0 * step}).linear : Mat2{1, 0, step / 80.0, 1};
        const Svd parts = svd_of(flat(change * scaling(stretch).linear), 2);
        if (last) REQUIRE(largest_cell(parts.u - last->u) + largest_cell(parts.v - last->v) < 0.1);
        last = parts;
      }
    }
  }
}

TEST_CASE("the map of four corners takes the square to them, and there is none for a dent or a twist") {
  Random random(30);
  const std::array<Vec2, 4> square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (int round = 0; round < 200; ++round) {
    std::array<Vec2, 4> corners = square;
    for (Vec2& corner : corners)
      corner = (corner + random.point(0.2)) * Vec2{round % 2 == 0 ? 300 : -300, 200};
    const Mat3 map = square_to(corners).value();
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec3 image = map * Vec3{square.at(i), 1};
      REQUIRE(image.z > 0);
      REQUIRE(glm::distance(Vec2(image) / image.z, corners.at(i)) < 1e-9);
    }
  }
  CHECK(!square_to({{{0, 0}, {1, 0}, {0.2, 0.2}, {0, 1}}}));
  CHECK(!square_to({{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}));
  CHECK(!square_to({{{0, 0}, {1, 0}, {2, 0}, {0, 1}}}));
}

}  // namespace skewlab::test
