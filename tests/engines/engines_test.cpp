#include "engines/convert.hpp"

#include <algorithm>
#include <string>

#include "engines/notations.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

using namespace engines;

Written convert(const char* from, const char* to, const std::string& input) {
  return engines::convert(read_input(find_engine(from), input), find_engine(to));
}

Affine matrix_from(const char* from, const std::string& input) {
  return read_input(find_engine(from), input).reading().own_matrix;
}

/// By each property's role, since Spine calls it shear and Lottie sk.
bool uses_skew(const Written& written) {
  const Values& values = written.values;
  return std::ranges::any_of(values.members(), [&](const Json::Member& member) {
    const engines::Role role = values.role(member.key);
    if (role == engines::Role::Notation) return has(written.code, "skew");
    return (role == engines::Role::Skew || role == engines::Role::SecondSkew) && values[member.key] != 0;
  });
}

}  // namespace

TEST_CASE("a key that an engine lacks is a fault, not a read past the end") {
  for (const Engine* engine : all_engines())
    CHECK_THROWS_AS((void)engine->defaults.at("nonsense"), std::out_of_range);
}

TEST_CASE("every engine gives the matrices recorded from it, and writes the same keys") {
  for (const Engine* engine : all_engines()) {
    // Ours has its own recordings, and a notation has no properties to record.
    if (engine == &skewlab_engine() || engine->type_in == nullptr) continue;
    const std::string id(engine->id);
    const Json file = read_json("tests/data/engines/" + id + ".json");
    for (const char* list : {"cases", "extra"}) {
      for (const Json& row :
           file.find(list) != nullptr ? *file.find(list)->get<Json::Array>() : Json::Array{}) {
        INFO(id, " line ", row.line);
        const Reading reading = read_input(find_engine(id), write_json(*row.find("props"))).reading();
        CHECK(miss(reading.own_matrix, matrix_of(*row.find("matrix"))) <= number(file, "tolerance"));
        const Json written = write_values(find_engine(id), reading.placed).values.members();
        for (const Json::Member& member : *row.find("props")->get<Json::Object>())
          REQUIRE(written.find(member.key) != nullptr);
      }
    }
  }
}

TEST_CASE("skewX 30 and skewY 20 mean different things") {
  const auto typed = [](const char* id) {
    Values values = find_engine(id).defaults;
    find_engine(id).type_in({.skew = {30, 20}}, values);
    return Affine{find_engine(id).compose(values).linear};
  };
  CHECK(miss(typed("css"), {1, .364, .577, 1, 0, 0}) < 1e-3);
  CHECK(miss(typed("fabric"), {1.210, .364, .577, 1, 0, 0}) < 1e-3);
  CHECK(miss(typed("pixi"), {.940, .342, .5, .866, 0, 0}) < 1e-3);
}

TEST_CASE("any matrix, mirrored or singular, comes back from every engine with its pivot, or is reported") {
  Random random(15);
  for (int i = 0; i < 120; ++i) {
    Placed placed{
        {{random.point(3), random.point(3)}, random.point(300)}, random.point(50) + 50.0, {100, 60}};
    const bool singular = i % 4 == 0;
    const bool square = i % 4 == 1;
    if (singular)
      placed.matrix.linear[i % 8 / 4] =
          placed.matrix.linear[1 - i % 8 / 4] * (i % 3 == 0 ? 0 : random.between(-2, 2));
    if (square) placed.matrix.linear[1] = perpendicular(placed.matrix.linear[0]) * random.between(-2, 2);
    for (const Engine* each : all_engines()) {
      const Engine& engine = *each;
      INFO(std::string(engine.id), " case ", i);
      const Written written = write_values(engine, placed);
      const Placed back = read_values(engine, written.values, placed.size).placed;
      CHECK(written.exact() == (miss(back.matrix, placed.matrix) < 1e-6 &&
                                miss({back.matrix.linear}, {placed.matrix.linear}) < 1e-6));
      if (singular) continue;
      const bool can_skew = engine.id != "akashic" && engine.id != "three";
      CHECK(written.exact() == (square || can_skew));
      if (back.pivot && engine.id != "godot" && (engine.id != "svg" || has(written.code, "rotate")))
        CHECK(glm::distance(*back.pivot, *placed.pivot) < 1e-6);
      CHECK(uses_skew(written) == (!square && can_skew && engine.id != "matrix"));
      CHECK(miss(read_input(engine, written.code, placed.size).reading().placed.matrix, back.matrix) < 1e-5);
    }
  }
}

TEST_CASE("conversions are readable") {
  CHECK(convert("matrix", "css", "[-1, 0, 0, 1, 0, 0]").code ==
        "transform: scale(-1, 1);\ntransform-origin: 0px 0px;");
  CHECK(convert("css", "svg", "skewY(20deg)").code == "transform=\"skewY(20)\"");
  CHECK(convert("css", "konva", "skewX(45deg)").code == "node.setAttrs({ skewX: 1 });");
  CHECK(convert("svg", "godot", "rotate(30)").code == "centered = false\nrotation = deg_to_rad(30)");
  CHECK(convert("css", "spine", "translate(5px, 7px) rotate(30deg)").code ==
        "bone.pose.x = 5;\nbone.pose.y = -7;\nbone.pose.rotation = -30;");
  CHECK(convert("fabric", "matrix", R"({"left": 100, "top": 100, "width": 40, "height": 20})").code ==
        "[1, 0, 0, 1, 80, 90]");
  CHECK(convert("pixi", "skewlab", R"({"position": {"x": 9}, "scale": 2, "pivot": [1, 0]})").code ==
        R"({ "x": 7, "scaleX": 2, "scaleY": 2, "anchorX": 0, "anchorY": 0 })");
  CHECK(notations[2].code(Affine::from_cells({1, 2, 3, 4, 5, 6})) == "ctx.setTransform(1, 2, 3, 4, 5, 6);");
  CHECK(has(error_of([] { (void)convert("konva", "css", R"({"rotaton": 1})"); }),
            R"(Did you mean "rotation"?)"));
}

TEST_CASE("transform strings give Chromium's matrices") {
  const Json file = read_json("tests/data/engines/transform-strings.json");
  for (const char* syntax : {"css", "svg"}) {
    for (const Json& row : *file.find(syntax)->get<Json::Array>()) {
      const std::string& text = *row.find("text")->get<std::string>();
      if (row.find("matrix")->get<Json::Array>() == nullptr || text.empty()) continue;
      INFO(text);
      // CSS closes what is left open at the end. In something pasted, that is a sign of a part left behind.
      if (text == "rotate(15deg") {
        CHECK(
            error_of([&] { (void)matrix_from(syntax, text); }).starts_with("column 13: expected ) to close"));
      } else {
        CHECK(miss(matrix_from(syntax, text), matrix_of(*row.find("matrix"))) <= 1e-6);
      }
    }
  }
}

TEST_CASE("what people paste is accepted, and the rest is refused at its column") {
  for (const char* text :
       {"transform: rotate(90°);", "transform=\"rotate(90)\"", "0, 1, -1, 0, 0, 0", "[0 1 −1 0 0 0]"}) {
    CHECK(matrix_from("matrix", text) == Affine::from_cells({0, 1, -1, 0, 0, 0}));
  }
  const auto error = [](const char* text) { return error_of([&] { (void)matrix_from("css", text); }); };
  CHECK(error("scale(2) rotate(30)") ==
        "column 17: an angle needs deg, rad, grad or turn.\n  scale(2) rotate(30)\n                  ^");
  CHECK(has(error("scale(2) perspective(400px) rotateX(10deg)"), "this puts the box in perspective"));
  CHECK(has(error("translate(calc(2em + 3px))"), "depends on the page"));
  for (const char* text : {"rotate()", "scale(2px)", "scale(0.5,)", "matrix(1, 0, 0, 1, 0)",
                           "skewX(2deg, 3deg)", "none rotate(1deg)", "scale(NaN)", "skewX(90deg)"}) {
    CHECK_MESSAGE(error(text).starts_with("column"), text);
  }
}

TEST_CASE("a PixiJS sprite's anchor shifts its picture and not its matrix, and angle is in degrees") {
  const auto read = [](std::string_view input) {
    return engines::read_input(engines::find_engine("pixi"), input).reading();
  };
  const engines::Reading reading =
      read(R"({"x": 7, "angle": 90, "anchor": 0.5, "width": 100, "height": 40})");
  CHECK(miss(reading.own_matrix, {0, 1, -1, 0, 7, 0}) < 1e-12);
  CHECK(miss(reading.placed.matrix, {0, 1, -1, 0, 27, -50}) < 1e-12);
  CHECK(reading.placed.pivot == Vec2{50, 20});
  CHECK(convert("pixi", "konva", R"({"anchor": {"x": 1}})").fit == Fit::NeedsSize);
  CHECK(has(error_of([&] { (void)read(R"({"angle": 1, "rotation": 1})"); }), "one of them"));
}

}  // namespace skewlab::test
