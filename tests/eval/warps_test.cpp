#include "eval/warps.hpp"

#include <doctest/doctest.h>

#include "editor/drag.hpp"
#include "editor/editor.hpp"
#include "eval/traces.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("a followed curve stays within its tolerance, and breaks at jumps and gaps") {
  Random random(7);
  for (int round = 0; round < 30; ++round) {
    const double radius = random.between(5, 900);
    CurveFollower circle(0.05, Rect{}.grown(1000));
    circle.follow([&](double t) { return with_z(radius * direction({360 * t})); }, 5);
    REQUIRE(circle.lines.size() == 1);
    const std::vector<Vec2> points = circle.flat_lines()[0].points;
    double nearest = radius;
    for (std::size_t i = 1; i < points.size(); ++i)
      nearest = std::min(nearest, distance_to_segment({}, points[i - 1], points[i]));
    CHECK(radius - nearest <= 0.0501);
  }
  CurveFollower broken(0.05, Rect{}.grown(1000));
  broken.follow(
      [](double t) {
        return t > 0.7 && t < 0.8 ? std::nullopt : std::optional(Vec3{100 * t, t < 0.4 ? 0 : 50, 0});
      },
      4);
  REQUIRE(broken.lines.size() == 3);
  CHECK(glm::distance(broken.lines[0].back(), {40, 0, 0}) < 0.01);
  CHECK(glm::distance(broken.lines[2].front(), {80, 50, 0}) < 0.01);
}

TEST_CASE("warps act in their own units, before their matrices, from the inside out") {
  const Frame frame =
      frame_of(R"({"entities": [{"kind": "plane", "x": 500, "y": 400, "unit": [100, 10], "warp": "[x * y, y]",
    "children": [{"x": 1, "warp": "[x, y + x * x]", "children": [{"id": "p", "kind": "point", "x": 2, "y": 1}]}]},
    {"id": "v", "kind": "arrow", "to": "p"}]})");
  // (2, 1) becomes (2, 5), moves to (3, 5), and becomes (15, 5).
  const Node& point = *frame.find("p");
  CHECK(glm::distance(bend_of(frame, &point)(point.world->offset).value(), {2000, 350}) < 1e-9);
  CHECK(glm::distance(frame.find("v")->contours->back().points[0], {2000, 350}) < 1e-9);
  CHECK(point.world->offset == Vec2{800, 390});
}

TEST_CASE("a point under a warp is picked where it is seen, and follows the pointer") {
  const Frame frame = frame_of(
      R"({"entities": [{"warp": "[x, x * x / 100 + y]", "children": [{"id": "p", "kind": "point", "x": 200, "y": 10}]}]})");
  CHECK_FALSE(pick(frame, {}, {200, 10}, 1));
  CHECK(pick(frame, {}, {201, 411}, 1) == 1);
  // It is to be seen at (300, 400).
  CHECK(Drag(frame, 1, {HandleKind::Move, {}, {201, 411}}, {}).follow({100, -10}, false).position ==
        Vec2{300, -500});
}

TEST_CASE("a trace in a space is kept through an orbit, unless it follows from the orbit") {
  const auto traces = [](const Scene& scene, double azimuth) {
    Editor editor(scene);
    editor.apply(action::SetProperty{"a", &entity_property("azimuth"), azimuth});
    return traces_of(editor.frame());
  };
  const auto scene_with = [](const std::string& z) {
    return scene_of(
        R"({"duration": 2, "entities": [{"id": "a", "kind": "space"}, {"id": "b", "kind": "space", "azimuth": "{a.azimuth}",
      "children": [{"kind": "point", "x": "{time}", "z": )" +
        z + R"(, "overlays": ["trace"]}]}]})");
  };
  const Scene apart = scene_with("3");
  CHECK(traces(apart, 10) == traces(apart, 20));
  CHECK(traces(apart, 10)->paths.at(2).at(0).back() == Vec3{2, 0, 3});
  CHECK(traces(scene_with(R"("{b.azimuth}")"), 10)->paths.at(2).at(0).back() == Vec3{2, 0, 10});
}

TEST_CASE("what is clipped away is not picked") {
  const Frame frame = frame_of(
      R"({"entities": [{"width": 50, "height": 50, "clip": true, "children": [{"width": 90, "height": 90, "color": "red"}]}]})");
  CHECK(pick(frame, {}, {45, 45}, 1) == 1);
  CHECK_FALSE(pick(frame, {}, {55, 45}, 1));
}

TEST_CASE("a warp that gives no point is a fault") {
  const auto fault_of = [](const std::string& warp) {
    return error_of([&] { frame_of(R"({"entities": [{"warp": ")" + warp + "\"}]}").require_pictures(); });
  };
  CHECK(has(fault_of("x * y"), "a warp needs a vector of 2"));
  CHECK(has(fault_of("[x, z]"), R"(unknown name "z")"));
}

TEST_CASE("a trace is the anchor's whole path at any time, and follows an edit") {
  const Scene scene = scene_of(
      R"({"duration": 4, "let": {"turn": "90 * time"}, "entities": [{"id": "other", "repeat": 3, "x": "{time}"},
    {"id": "r", "kind": "number", "value": 100},
    {"x": 300, "y": 200, "angle": "{turn}", "children": [{"id": "tip", "kind": "point", "x": "{r}", "overlays": ["trace"]}]}]})");
  for (const double radius : {100, 40}) {
    const Frame frame =
        evaluate(scene, {.time = radius / 50, .overrides = {{"r", &entity_property("value"), radius}}});
    const std::vector<Line3> found = traces_of(frame)->paths.at(frame.index_of("tip").value());
    REQUIRE(found.size() == 1);
    const std::vector<Vec2> points(found[0].begin(), found[0].end());
    CHECK(glm::distance(bounds(points).min, Vec2{300, 200} - radius) < 0.05);
    CHECK(glm::distance(bounds(points).max, Vec2{300, 200} + radius) < 0.05);
    CHECK(std::ranges::all_of(points, [&](Vec2 p) {
      return std::abs(glm::distance(p, {300, 200}) - radius) < 1e-9;
    }));
  }
}

TEST_CASE("stepOrder plays a chain from the left") {
  const auto halfway = [](const std::string& order) {
    return frame_of(
               R"json({"entities": [{"transform": "translate(10px) scale(3)", "progress": 0.5, "stepOrder": ")json" +
               order + "\"}]}")
        .nodes[0]
        .local.value();
  };
  CHECK(miss(halfway("acting"), {3, 0, 0, 3, 0, 0}) < 1e-12);
  CHECK(miss(halfway("written"), {1, 0, 0, 1, 10, 0}) < 1e-12);
}

TEST_CASE("with a unit for each axis, a picture keeps its pixels, and keys blend a number with a pair") {
  const Frame frame = frame_of(
      R"({"entities": [{"kind": "plane", "keys": {"unit": [{"time": 0, "value": 20}, {"time": 2, "value": [60, 4]}]},
    "children": [{"image": "builtin:jellyfish", "x": 1, "y": 1}]}]})",
      {.time = 1});
  CHECK(frame.nodes[1].world->offset == Vec2{40, -12});
  CHECK(frame.nodes[1].size == Vec2{6, 20});
  CHECK(has(error_of([] { (void)scene_of(R"({"entities": [{"unit": [1, "{k}"]}]})"); }),
            "two numbers as [x, y]"));
}

}  // namespace skewlab::test
