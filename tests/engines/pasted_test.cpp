// What people paste, and whether the code that comes of it is right on a real object.

#include "engines/convert.hpp"
#include "engines/notations.hpp"
#include "engines/paste.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

using namespace engines;

const Vec2 real_size{200, 100};

Input input_of(const char* engine, const std::string& text, std::optional<Vec2> size = {}) {
  return read_input(find_engine(engine), text, size);
}

/// Where the text puts a picture of 200 × 100.
Affine picture_of(std::string_view engine, const std::string& text) {
  return read_input(find_engine(engine), text, real_size).reading().placed.matrix;
}

Written converted(const char* from, const char* to, const std::string& text, std::optional<Vec2> size = {}) {
  return engines::convert(input_of(from, text, size), find_engine(to));
}

std::string refusal(const char* engine, const std::string& text) {
  return error_of([&] { (void)input_of(engine, text); });
}

}  // namespace

TEST_CASE("a CSS box turns about its centre") {
  CHECK(miss(picture_of("css", "transform: scaleX(-1);"), {-1, 0, 0, 1, 200, 0}) == 0);
  CHECK(miss(input_of("css", "transform: scaleX(-1);").reading().own_matrix, {-1, 0, 0, 1, 0, 0}) == 0);
  CHECK(converted("css", "css", "transform: scaleX(-1);").code == "transform: scale(-1, 1);");
  CHECK(converted("css", "skewlab", "rotate(30deg)").code == R"({ "angle": 30 })");
  CHECK(has(converted("css", "akashic", "rotate(30deg)").code, "anchorX = null"));
  CHECK(has(converted("css", "pixi", "rotate(30deg)").code, "anchor.set(0.5, 0.5)"));
  for (const char* to : {"pixi", "konva", "fabric", "godot", "svg", "matrix"}) {
    CHECK_MESSAGE(converted("css", to, "rotate(30deg)").fit == Fit::NeedsSize, to);
    CHECK_MESSAGE(converted("css", to, "rotate(30deg)", real_size).exact(), to);
  }
}

TEST_CASE("a corner pivot is written out where the target's default is the centre") {
  const std::string konva = R"({"x":100,"y":50,"rotation":30})";
  CHECK(
      has(converted("konva", "fabric", konva).code, "left: 100, top: 50, angle: 30, originX: 0, originY: 0"));
  CHECK(converted("konva", "skewlab", konva).code ==
        R"({ "x": 100, "y": 50, "angle": 30, "anchorX": 0, "anchorY": 0 })");
  CHECK(has(converted("konva", "godot", konva).code, "centered = false\nposition = Vector2(100, 50)"));
  CHECK(converted("css", "godot", "rotate(90deg)", real_size).code ==
        "position = Vector2(100, 50)\nrotation = deg_to_rad(90)");
  CHECK(converted("fabric", "css", "{left: 100, angle: 90}").code ==
        "transform: translate(calc(-50% + 100px), -50%) rotate(90deg);");
}

TEST_CASE("an origin in px and the centre of an SVG rotation are pivots") {
  CHECK(converted("css", "pixi", "transform: rotate(90deg); transform-origin: 100px 50px;").code ==
        "sprite.position.set(100, 50);\nsprite.rotation = 90 * Math.PI / 180;\nsprite.pivot.set(100, 50);");
  CHECK(has(converted("svg", "pixi", "rotate(30 50 50)").code, "sprite.pivot.set(50, 50);"));
}

TEST_CASE("exact code is right at sizes that were not tried, and its own reader takes it back") {
  Random random(13);
  for (int i = 0; i < 60; ++i) {
    const auto number = [&](double reach) {
      return std::to_string(std::round(random.between(-reach, reach)));
    };
    const std::string skew = i % 2 == 0 ? "0" : number(40);
    const std::array<std::pair<const char*, std::string>, 6> inputs{
        {{"css", "transform: translate(" + number(50) + "%, 9px) rotate(" + number(180) + "deg) skewX(" +
                     skew + "deg); transform-origin: left 30%"},
         {"css", "rotate(" + number(180) + "deg) scale(-2, 3)"},
         {"fabric", "{left: 5, angle: " + number(180) + ", skewX: " + skew + ", originX: 'right'}"},
         {"pixi", "s.x = " + number(99) + "; s.angle = " + number(180) + "; s.anchor.set(0.5, 1)"},
         {"konva", "{offsetX: " + number(99) + ", rotation: " + number(180) + ", skewY: " + skew + " / 50}"},
         {"godot", "position = Vector2(3, 4)\nrotation_degrees = " + number(180)}}};
    const auto& from = inputs.at(i / 2 % inputs.size()).first;
    const std::string& text = inputs.at(i / 2 % inputs.size()).second;
    for (const Engine* to : all_engines()) {
      INFO(text, " to ", std::string(to->id));
      const Written written = engines::convert(input_of(from, text), *to);
      const Vec2 size = random.point(100) + 150.0;
      const Affine wanted = input_of(from, text, size).reading().placed.matrix;
      CHECK(written.exact() ==
            (miss(read_input(*to, written.code, size).reading().placed.matrix, wanted) < 1e-6));
      if (to->id == "css") CHECK(written.exact());
    }
  }
}

TEST_CASE("a matrix is read in the forms that people write") {
  const Affine wanted = Affine::from_cells({1, 0, 0.5, 1, 10, 20});
  for (const char* text :
       {"1 0.5 10\n0 1 20", "[[1,0.5,10],[0,1,20]]", R"({"a":1,"b":0,"c":0.5,"d":1,"e":10,"f":20})",
        "{a: 1, b: 0, c: .5, d: 1, tx: 10, ty: 20}", "Transform2D(1, 0, 0.5, 1, 10, 20)",
        "Transform2D(Vector2(1, 0), Vector2(0.5, 1), Vector2(10, 20))",
        "[X: (1, 0), Y: (0.5, 1), O: (10, 20)]", "1 0.5 10 0 1 20 0 0 1", "1, 0, 0, 0.5, 1, 0, 10, 20, 1",
        "[1 0.5 10; 0 1 20; 0 0 1]", "1\t0.5\t10\r\n0\t1\t20\r\n", "matrix(1, 0, 0.5, 1, 10, 20)"}) {
    CHECK_MESSAGE(picture_of("matrix", text) == wanted, std::string(text));
  }
  for (const Notation& notation : notations)
    CHECK_MESSAGE(picture_of("matrix", notation.code(wanted)) == wanted, std::string(notation.title));
  CHECK(miss(input_of("godot", "Transform2D(1, 0, 0.5, 1, 10, 20)").reading().own_matrix, wanted) < 1e-12);
  CHECK(has(refusal("matrix", "1 2 3 4 5 6 7 8"), "nine numbers or sixteen"));
  CHECK(has(refusal("matrix", "Transform2D(0.5, Vector2(1, 1), 0, Vector2(3, 4))"), "expected six numbers"));
  CHECK(input_of("matrix", "[1, 0.5, 10,\n 0, 1, 20]").notes.size() == 1);
}

TEST_CASE("CSS is read as a browser reads it") {
  const std::vector<std::pair<std::string, std::array<double, 6>>> rows{
      {"translate(-50%, -50%)", {1, 0, 0, 1, -100, -50}},
      {"transform: rotate(90deg); transform-origin: top left", {0, 1, -1, 0, 0, 0}},
      {"rotate: 90deg; transform-origin: bottom", {0, 1, -1, 0, 200, 0}},
      {"scale: 2; rotate: z 90deg; translate: 5px; transform-origin: 0 0", {0, 2, -2, 0, 5, 0}},
      {"-webkit-transform: scale(2)", {2, 0, 0, 2, -100, -50}},
      {"transform: scale(2) !important; transform: none", {2, 0, 0, 2, -100, -50}},
      {"a:hover > b[c='{'] {\n  color: red; /* no */\n  --x_1: 3;\n  transform: translateX(calc((1in - 6px) "
       "/ 2 + 10%));\n}",
       {1, 0, 0, 1, 65, 0}},
      {"{ transform: translateY(3px); }", {1, 0, 0, 1, 0, 3}},
      {"el.style.transform = 'translateY(3px)';", {1, 0, 0, 1, 0, 3}},
      {"{transform: 'scale(2)', transformOrigin: '0 0'}", {2, 0, 0, 2, 0, 0}},
      {"<div class=\"a\" style=\"transform: translateY(3px)\">", {1, 0, 0, 1, 0, 3}},
      {"scale3d(1.05, 1.05, 1.05)", {1.05, 0, 0, 1.05, -5, -2.5}},
      {"rotateX(0deg)", {1, 0, 0, 1, 0, 0}},
      {"rotateY(180deg)", {-1, 0, 0, 1, 200, 0}},
      {"perspective(400px) translateZ(200px)", {2, 0, 0, 2, -100, -50}}};
  for (const auto& row : rows)
    CHECK_MESSAGE(miss(picture_of("css", row.first), row.second) < 1e-12, row.first);
  CHECK(converted("css", "matrix", ".a { width: 200px; height: 100px; transform: translate(-50%, -50%) }")
            .code == "[1, 0, 0, 1, -100, -50]");
  CHECK(converted("css", "konva", "translate(0%)").exact());
  CHECK(converted("css", "konva", "transform: rotate(9deg); transform-origin: top left").exact());
  CHECK(input_of("css", "width: 200px; height: 100px; padding: 4px; rotate: 9deg").size == Vec2{0});
  CHECK(has(refusal("css", "tranform: scale(2)"), R"(Did you mean "transform"?)"));
  CHECK(has(refusal("css", "a { scale: 2 } b { scale: 3 }"), "second rule"));
  CHECK(has(refusal("css", "color: red\ntransform: scale(2)"), "semicolon"));
  CHECK(has(refusal("css", "translateX(calc" + std::string(99, '(') + "1px"), "nested too deeply"));
}

TEST_CASE("a Lottie layer is read, with its opacity, a split position or keyframes") {
  const Input layer =
      input_of("lottie", R"({"ty": 4, "nm": "a", "sr": 1, "ip": 0, "ks": {"o": {"a": 0, "k": 100, "ix": 11},
    "r": {"a": 1, "k": [{"t": 0, "s": [90]}, {"t": 9, "s": [0]}]}, "a": {"k": [0, 0, 0]}, "s": {"k": [200, 100, 100]},
    "p": {"s": true, "x": {"a": 0, "k": 7}, "y": {"a": 0, "k": 8}}}})");
  CHECK(miss(layer.reading().own_matrix, {0, 2, -1, 0, 7, 8}) == 0);
  CHECK(layer.notes == Notes{R"("r" is animated. This is its first keyframe.)",
                             R"(not read, as no part of the transform: "ty", "nm", "sr", "ip", "o".)"});
  CHECK(has(refusal("lottie", R"({"ks": {"ry": {"k": 20}}})"), "3D"));
}

TEST_CASE("what an engine saves and what people type in its language are read, and the other keys named") {
  const Affine turned = Affine::from_cells({0, 1, -1, 0, 10, 0});
  const Input konva = input_of(
      "konva",
      R"({"attrs":{"x":10,"rotation":90,"width":200,"height":100,"fill":"red"},"className":"Rect"})");
  CHECK(konva.size == real_size);
  CHECK(konva.notes == Notes{R"(not read, as no part of the transform: "className", "fill".)"});
  CHECK(konva.reading().own_matrix == turned);
  for (
      const auto& row : std::vector<std::pair<const char*, std::string>>{
          {"fabric",
           R"({"version":"7","objects":[{"type":"Rect","originX":"left","originY":"top","left":10,"top":0,"angle":90,"strokeWidth":0,"rx":0,"shadow":null}]})"},
          {"konva", "{x: 10, rotation: 90}"},
          {"konva",
           "const r = new Konva.Rect({x: 5 * 2, rotation: 90, fill: 0xff0000, image: "
           "load('a').b,});\nlayer.add(r);"},
          {"konva", "node.position({x: 10, y: 0}).rotation(90); // turned"},
          {"pixi", "this.sprite.position.x = 10\nthis.sprite.rotation = Math.PI / 2"},
          {"godot", "centered = false\nposition = Vector2(10, 0) # right\nrotation_degrees = 90"},
          {"svg", R"svg(<rect rx="3" fill='red' transform="translate(10) rotate(90)"/>)svg"}}) {
    CHECK_MESSAGE(miss(picture_of(row.first, row.second), turned) < 1e-12, row.second);
  }
  CHECK(miss(picture_of("godot", "position = Vector2(10, 0)\nrotation_degrees = 90"),
             {0, 1, -1, 0, 60, -100}) < 1e-12);
  CHECK(has(refusal("konva", "{x: 1, rotaton: 3}"), R"(Did you mean "rotation"?)"));
  CHECK(has(refusal("konva", "{x: 1, angle: 3}"), R"(no property "angle")"));
  CHECK(has(refusal("konva", "{x: stage.width() / 2}"), "must be a number"));
  CHECK(has(refusal("konva", "node.rotate(5)"), "cannot follow"));
  CHECK(has(refusal("pixi", "a.x = 1; b.x = 2"), "Paste one object's"));
  CHECK(has(input_of("pixi", "{rotation: 30}").notes.at(0), "radians"));
  CHECK(input_of("pixi", "{rotation: 3}").notes.empty());
}

TEST_CASE("a paste tells each engine's code by its look, and without a position leaves the entity in place") {
  const Placed placed{Affine::from_cells({0, 2, -3, 0, 40, 50}), Vec2{20, 10}, real_size};
  for (const Engine* engine : all_engines()) {
    const Pasted pasted = read_pasted(write_values(*engine, placed).code, &css_engine(), real_size);
    CHECK_MESSAGE(miss(pasted_onto(pasted.input, {}, Vec2{0}), placed.matrix) < 1e-6,
                  std::string(engine->id));
  }
  CHECK(read_pasted("it.position.set(1, 2);", nullptr, real_size).engine == &pixi_engine());
  CHECK(read_pasted("it.position.set(1, 2, 3);", nullptr, real_size).engine == &three_engine());
  const auto onto = [](const char* text) {
    return pasted_onto(read_pasted(text, nullptr, real_size).input, translation({300, 200}), {100, 50});
  };
  CHECK(miss(onto("transform: scaleX(-1);"), {-1, 0, 0, 1, 500, 200}) == 0);
  CHECK(miss(onto("transform: scaleX(-1); transform-origin: left"), {-1, 0, 0, 1, 300, 200}) == 0);
}

}  // namespace skewlab::test
