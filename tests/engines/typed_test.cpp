// The numbers that were typed are the ones that are written, where the target can take them.

#include <string>

#include "engines/convert.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

using namespace engines;

std::string code_for(const char* to, const std::string& text, const char* from = "skewlab") {
  return convert(read_input(find_engine(from), text, Vec2{200, 100}), find_engine(to)).code;
}

}  // namespace

TEST_CASE("a target with an order of its own choosing gets the typed numbers in the typed order") {
  const std::string face = R"({"order": "TRKS", "skewX": -30, "scaleY": 0.866, "anchorX": 0, "anchorY": 0})";
  CHECK(code_for("css", face) == "transform: skewX(-30deg) scale(1, 0.866);\ntransform-origin: 0px 0px;");
  CHECK(code_for("svg", face) == "transform=\"skewX(-30) scale(1 0.866)\"");
  CHECK(has(code_for("skewlab", face), R"("scaleY": 0.866, "skewX": -30)"));
  CHECK(has(code_for("skewlab", "skewX(-30deg) scaleY(0.866)", "css"), R"("order": "TRKS")"));
  CHECK(has(code_for("css", R"({"angle": 390, "skewX": 120, "skewY": 10, "scaleX": -1, "scaleY": -1})"),
            "transform: rotate(390deg) scale(-1) skew(120deg, 10deg);"));
  CHECK(has(code_for("css", R"({"order": "RTSK", "x": 50, "angle": 30})"),
            "transform: rotate(30deg) translate(50px, 0px);"));
  CHECK(code_for(
            "css",
            R"x({"order": "TRKS", "skewX": -30, "scaleY": 0.866, "transform": "rotate(5deg) scale(2)"})x") ==
        "transform: skewX(-30deg) scale(1, 0.866) rotate(5deg) scale(2);");
}

TEST_CASE("a target with one order keeps as many of the typed numbers as it can") {
  CHECK(has(code_for("konva", R"({"angle": 390, "skewX": 45, "skewY": -45})"),
            "rotation: 390, skewX: 1, skewY: -1"));
  CHECK(has(code_for("svg", R"({"angle": 4, "skewX": 30, "skewY": 10})"), "rotate(4)"));
  CHECK(has(code_for("spine", R"({"angle": 270})"), "rotation = -270;"));
  CHECK(has(code_for("pixi", R"({"scaleX": -1, "scaleY": -1})"), "scale.set(-1, -1)"));
  CHECK(has(code_for("fabric", R"({"angle": 200, "scaleX": -2, "skewY": 20})"),
            "angle: 200, scaleX: 2, flipX: true, skewY: 20"));
}

TEST_CASE("the code for any pose puts the picture where the pose does") {
  Random random(25);
  for (int i = 0; i < 80; ++i) {
    Pose pose = random.pose();
    if (i % 2 == 0) pose.skew.y = 0;
    const Vec2 size{200, 100};
    const Affine wanted = pose_matrix(pose, size).value();
    Input known = Input::fixed({wanted, pose.anchor * size, size});
    Input sizeless{[pose](Vec2 box) {
      const Affine matrix = pose_matrix(pose, box).value();
      return Reading{matrix, {matrix, pose.anchor * box, box}};
    }};
    known.pose = sizeless.pose = pose;
    for (const Engine* to : all_engines()) {
      for (const Input* input : {&known, &sizeless}) {
        const Written written = convert(*input, *to);
        INFO(i, ": ", written.code);
        if (input == &known) CHECK(written.exact() == (to->id != "akashic" && to->id != "three"));
        if (!written.exact()) continue;
        CHECK(miss(read_input(*to, written.code, size).reading().placed.matrix, wanted) < 1e-6);
        CHECK(miss(read_values(*to, written.values, size).placed.matrix, wanted) < 1e-6);
        if (to->id == "skewlab") CHECK(written.values.pair("skew") == pose.skew);
      }
    }
  }
}

TEST_CASE("typed numbers that do not give the picture are not written") {
  Input input = Input::fixed({rotation({45}), Vec2{0}, {200, 100}});
  input.pose = Pose{.angle = 90};
  CHECK(has(convert(input, css_engine()).code, "rotate(45deg)"));
}

}  // namespace skewlab::test
