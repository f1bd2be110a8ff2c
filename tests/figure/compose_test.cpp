#include "figure/compose.hpp"

#include "figure/explain.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

DisplayList picture(const std::string& props, const Viewing& viewing = {}) {
  return compose(
      frame_of(R"({"entities": [{"x": 500, "y": 250, "width": 200, "height": 200, "color": "#fff", )" +
               props + "}]}"),
      viewing);
}

std::string words(const DisplayList& list) {
  std::string all;
  for (const Item& item : list.items) {
    if (const auto* run = std::get_if<GlyphRun>(&item)) all.append(run->block->text).append("|");
  }
  return all;
}

const std::string every_overlay =
    R"("overlays": "grid,basis,ghost,anchor,angles,area,ellipse,eigen,matrix,factors,outline")";

}  // namespace

TEST_CASE("nothing is drawn that the scene does not ask for") {
  const DisplayList list = picture(R"("skewX": 45)");
  CHECK(list.items.size() == 1);
  CHECK(list.sprites.at(0).matrix == Affine::from_cells({1, 0, 1, 1, 400, 250}));
  CHECK(picture(R"("skewX": 90)").items.empty());
  CHECK(picture(R"("visible": false, )" + every_overlay).items.empty());
}

TEST_CASE("the overlays state the right numbers") {
  const std::string text = words(picture(R"("skewX": 45, "scaleY": -2, )" + every_overlay));
  // M = [1, 0, 1, -2]. Its singular values are sqrt(3 ± sqrt 5).
  for (const char* part : {"x (1.00, 0.00)|", "y (1.00, −2.00)|", "det −2.00: mirrored", "λ 1.00|",
                           "λ −2.00|", "σ₁ 2.29|", "σ₂ 0.87|", "skewX 45°|", "K · skew|"}) {
    CHECK_MESSAGE(has(text, part), part);
  }
  CHECK(explain_area(scaling({1.2, 1})) == "det 1.20: the area grows by 20%");
}

TEST_CASE("singular and undefined states get a sentence") {
  CHECK(has(words(picture(R"("skewX": 45, "skewY": 45, "overlays": "anchor")")), "collapses to a line"));
  CHECK(has(words(picture(R"("skewY": -90, "overlays": "anchor")")), "skewY is −90°"));
}

TEST_CASE("a grid fades out before it is dense enough to shimmer") {
  CHECK(picture(R"("overlays": "grid")").items.size() > 70);
  CHECK(picture(R"("overlays": "grid")", {.pixel = 12}).items.size() == 3);  // The sprite and the two axes.
}

TEST_CASE("whatever the pose, overlays stay finite, bounded and free of negative zeros") {
  Random random(7);
  const std::array<const char*, 9> values{"0", "-0.0001", "45", "89.99999", "90", "-135", "1e9", "1e-9", "1"};
  for (int i = 0; i < 200; ++i) {
    std::string props = every_overlay;
    for (const char* key : {"skewX", "skewY", "angle", "scaleX", "scaleY", "anchorX"}) {
      props.append(", \"").append(key).append("\": ").append(values[random.below(values.size())]);
    }
    INFO(props);
    const DisplayList list = picture(props);
    REQUIRE(list.items.size() < 3000);
    for (const char* bad : {"−0.00|", "−0.00,", "−0.00)", "nan|", "nan,", " nan", "inf"})
      REQUIRE_FALSE(has(words(list), bad));
    bool bounded = true;
    for (const Item& item : list.items) {
      const auto* stroke = std::get_if<Stroke>(&item);
      for (const Vec2 point : stroke != nullptr ? stroke->points : std::vector<Vec2>{})
        bounded = bounded && glm::length(point) < 2000;
    }
    REQUIRE(bounded);
  }
}

}  // namespace skewlab::test
