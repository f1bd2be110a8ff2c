#include "draw/depth_order.hpp"

#include <doctest/doctest.h>

#include "support/support.hpp"

using namespace skewlab;
using namespace skewlab::test;

TEST_CASE("at any point, each plate is painted once, and the nearer later") {
  Random random(16);
  for (int round = 0; round < 60; ++round) {
    std::vector<Plate> plates(2 + random.below(7));
    for (Plate& plate : plates) {
      const std::array<Vec2, 4> corners =
          Affine{rotation({random.between(0, 90)}).linear, random.point(60)} * Rect{}.grown(70);
      plate = {{corners.begin(), corners.end()}, {random.point(1), random.between(-40, 40)}};
    }
    const DepthOrder order = depth_order(plates);
    REQUIRE(order.is_exact);
    for (int probe = 0; probe < 40; ++probe) {
      const Vec3 point{random.point(120), 1};
      std::vector<double> painted;
      for (const PlatePart& part : order.parts) {
        if (touches(plates[part.plate].outline, point, 0) &&
            std::ranges::all_of(part.creases,
                                [&](const Crease& crease) { return glm::dot(crease.side, point) > 0; }))
          painted.push_back(glm::dot(plates[part.plate].nearness, point));
      }
      CHECK(std::ssize(painted) == std::ranges::count_if(plates, [&](const Plate& plate) {
              return touches(plate.outline, point, 0);
            }));
      CHECK(std::ranges::is_sorted(painted));
    }
  }
}

TEST_CASE("plates in one plane keep their order, and too many are sorted by their middles") {
  const std::array<Vec2, 4> square = Rect{}.grown(10).corners();
  std::vector<Plate> plates(3, {{square.begin(), square.end()}, {0.5, 0, 0}});
  plates[0].nearness.z = 1;
  const auto order_of = [&] {
    std::vector<std::size_t> indices;
    for (const PlatePart& part : depth_order(plates).parts) indices.push_back(part.plate);
    return indices;
  };
  CHECK(order_of() == std::vector<std::size_t>{1, 2, 0});
  plates.resize(2001, plates[1]);
  CHECK(!depth_order(plates).is_exact);
  CHECK(order_of().back() == 0);
}

TEST_CASE("large planes that all cross are cut into a bounded number of parts") {
  const std::array<Vec2, 4> square = Rect{}.grown(300).corners();
  Random random(5);
  for (const std::size_t count : {200U, 1999U, 2001U}) {
    std::vector<Plate> plates;
    plates.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
      plates.push_back({{square.begin(), square.end()}, {random.point(1), random.between(-9, 9)}});
    const DepthOrder order = depth_order(plates);
    CHECK(!order.is_exact);
    CHECK(order.parts.size() >= count);
    CHECK(order.parts.size() <= std::max<std::size_t>(count, 2000));
    // Each part that is cut costs a layer as large as its plane.
    CHECK(std::ranges::count_if(order.parts, [](const PlatePart& part) { return !part.creases.empty(); }) <=
          2000);
  }
}
