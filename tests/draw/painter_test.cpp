#include "draw/painter.hpp"

#include "draw/label_placer.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("a dashed line a billion pixels long costs only what is visible") {
  Painter painter({Vec2{0}, Vec2{100}});
  painter.line({-1e9, 50}, {1e9, 50}, {white, 1, 4});
  const std::size_t dashes = painter.finish().items.size();
  CHECK(dashes >= 100 / 7);
  CHECK(dashes <= 120 / 7 + 1);
}

TEST_CASE("labels that want one place keep off each other and stay on the stage") {
  const Rect stage{Vec2{0}, {1280, 720}};
  Random random(6);
  for (int round = 0; round < 30; ++round) {
    LabelPlacer placer(stage);
    const Vec2 point = stage.centre() + random.point(700);
    std::vector<Rect> placed;
    for (int i = 0; i < 6; ++i) {
      const Rect box = placer.place({random.between(60, 200), 30}, point, {1, 0}, 8);
      CHECK(overlap_area(box, stage) == doctest::Approx(box.size().x * 30));
      for (const Rect& other : placed) CHECK(overlap_area(box, other) == 0);
      placed.push_back(box);
    }
  }
}

}  // namespace skewlab::test
