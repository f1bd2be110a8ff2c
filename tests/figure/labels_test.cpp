#include "figure/compose.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::vector<Rect> text_boxes(const Frame& frame) {
  std::vector<Rect> boxes;
  for (const Item& item : compose(frame).items) {
    if (const auto* run = std::get_if<GlyphRun>(&item))
      boxes.push_back(bounds(run->matrix * Rect{Vec2{0}, run->block->size}));
  }
  return boxes;
}

}  // namespace

TEST_CASE("as a slider moves, labels glide, and stay off their entity and each other") {
  std::vector<Vec2> last;
  for (int skew = 2; skew <= 110; ++skew) {
    INFO(skew);
    const Frame frame =
        frame_of(R"({"entities": [{"x": 490, "y": 240, "width": 300, "height": 300, "color": "teal",
        "overlays": ["basis", "area", "angles"], "skewX": )" +
                 std::to_string(skew / 2.0) + "}]}");
    const std::vector<Rect> boxes = text_boxes(frame);
    REQUIRE(boxes.size() == 4);
    const Affine to_entity = *inverse(*frame.nodes[0].world);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (!last.empty()) CHECK(glm::distance(boxes[i].centre(), last[i]) < 12);
      for (const Vec2 corner : boxes[i].corners())
        CHECK_FALSE(frame.nodes[0].box().contains(to_entity * corner));
      for (std::size_t j = 0; j < i; ++j) CHECK(overlap_area(boxes[i], boxes[j]) == 0);
    }
    last.clear();
    for (const Rect& box : boxes) last.push_back(box.centre());
  }
}

TEST_CASE("a label keeps off the words of another entity") {
  // The x arrow ends at (400, 300), so its label would reach into the words.
  const Frame frame = frame_of(R"({"entities": [
      {"x": 300, "y": 300, "overlays": ["basis"], "basisLength": 100, "yLabel": "none"},
      {"x": 470, "y": 260, "text": "Rows slide sideways\nThe area stays", "bullets": "one by one"}]})");
  const std::vector<Rect> boxes = text_boxes(frame);
  REQUIRE(boxes.size() == 2);
  CHECK(overlap_area(boxes[0], boxes[1]) < 1);
}

TEST_CASE("the empty part of a text's box does not drive a label from its arrow") {
  // The x arrow ends at (900, 350). The one line is over 200 px above that, in a box that reaches far below.
  const Frame frame = frame_of(R"({"entities": [
      {"x": 700, "y": 80, "width": 540, "height": 560, "text": "One line"},
      {"x": 800, "y": 350, "overlays": ["basis"], "basisLength": 100, "yLabel": "none"}]})");
  const std::vector<Rect> boxes = text_boxes(frame);
  REQUIRE(boxes.size() == 2);
  CHECK(boxes[1].grown(30).contains({900, 350}));
}

TEST_CASE("the plate of a crowded label does not hide the tip of its arrow") {
  // The y arrow runs from (300, 300) to (300, 400), and the words below leave its label too little room.
  const Frame frame = frame_of(R"({"entities": [
      {"x": 300, "y": 300, "overlays": ["basis"], "basisLength": 100, "xLabel": "none"},
      {"kind": "formula", "x": 150, "y": 422, "text": "a + b + c + d + e + f + g"}]})");
  std::vector<Rect> plates;
  for (const Item& item : compose(frame).items) {
    if (const auto* fill = std::get_if<Fill>(&item); fill != nullptr && bounds(fill->points).size().x > 100)
      plates.push_back(bounds(fill->points));
  }
  REQUIRE(plates.size() == 1);
  CHECK(plates[0].contains({300, 410}));
  CHECK_FALSE(plates[0].contains({300, 399}));
}

}  // namespace skewlab::test
