#include "assets/builtin.hpp"

#include <algorithm>
#include <map>
#include "eval/evaluator.hpp"
#include "io/scene_json.hpp"
#include "model/overrides.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::string text_of(const Scene& scene) { return write_json(write_scene(*scene.document)); }
std::string refusal(const std::string& json) {
  return error_of([&] { (void)scene_of(json); });
}

Value another_value(const PropertyInfo& property) {
  const std::map<std::string_view, std::string_view> samples{
      {"d", "M1 2L3 4"},
      {"transform", "rotateY(0.1turn)  translate(5%)"},
      {"of", "e"},
      {"only", "css, pixi"},
      {"function", "1 / 2"},
      {"variable", "θ"},
      {"domain", "1, 2"},
      {"at", "{[1, 1 + 1]}"},
      {"from", "[1, 2]"},
      {"to", "e"},
      {"corners", "a, b, [1, 2], {c}"},
      {"repeat", R"([{"n": "\"é\"", "v": [1, 2], "e": "{2 * i}"}])"},
      {"warp", "[y, x]"},
      {"faces", "[[0, 1, 2]]"},
      {"eye", "[1, 2, 3]"},
      {"target", "e"},
      {"cameraUp", "{[0, 0, 1]}"}};
  if (samples.contains(property.key)) return parse_value(property, samples.at(property.key));
  if (property.key == "live") return true;
  if (property.parts.starts_with("least")) return NumberList{1, 2, 3, 4};
  switch (property.kind) {
    case ValueKind::Number: return property.unit == Unit::Whole ? 7.0 : 0.1 + 0.2;
    case ValueKind::Switch: return !std::get<bool>(property.fallback);
    case ValueKind::Text: return std::string("a \"b\" 斜");
    case ValueKind::Paint: return Paint{{1, 2, 3, 4}};
    case ValueKind::Numbers: return NumberList(std::ranges::count(property.parts, ',') + 1, 2.5);
    case ValueKind::Choice: return Choice{1};
    case ValueKind::Flags: return Flags{5};
    case ValueKind::FactorOrder: return *parse_order("KSRT");
  }
  return {};
}

}  // namespace

TEST_CASE("every entity property is saved, loaded, keyed, set by a slide, and documented") {
  const std::string manual =
      read_file(source_file("docs/scene-format.md"), 1 << 20) +
      read_file(source_file("docs/shapes.md"), 1 << 20) + read_file(source_file("docs/values.md"), 1 << 20) +
      read_file(source_file("docs/copies.md"), 1 << 20) + read_file(source_file("docs/space.md"), 1 << 20) +
      read_file(source_file("docs/perspective.md"), 1 << 20);
  for (const EntityProperty& property : entity_properties()) {
    INFO(std::string(property.key));
    const Value value = another_value(property);
    const std::string key(property.key);
    const std::string json = write_json(write_value(property, value));
    const auto with = [&](std::string_view pattern) {
      return replace_all(replace_all(pattern, "KEY", key), "VALUE", json);
    };
    for (const char* pattern :
         {R"({"entities": [{"id": "e", "KEY": VALUE}], "slides": [{}]})",
          R"({"entities": [{"id": "e", "keys": {"KEY": [{"time": 0, "value": VALUE}]}}], "slides": [{}]})",
          R"({"entities": [{"id": "e"}], "slides": [{"set": {"e.KEY": VALUE}}]})"}) {
      const Frame frame = frame_of(text_of(scene_of(with(pattern))), {.slide = 0});
      CHECK((property.get(*frame.nodes[0].props) == value));
    }
    CHECK_FALSE(property.help.empty());
    CHECK(has(manual, with("`KEY`")));
  }
}

TEST_CASE("saving writes only what differs from the defaults, in a stable order") {
  CHECK(text_of(scene_of(
            R"({"entities": [{"y": 2, "scaleX": 1, "anchorX": null, "x": 1, "id": "a"}], "fps": 25})")) ==
        "{ \"version\": 1, \"entities\": [{ \"id\": \"a\", \"x\": 1, \"y\": 2 }] }\n");
}

TEST_CASE("what has one meaning is accepted") {
  CHECK(
      text_of(scene_of(
          R"({"Entities": [{"skewx": "30", "angle": "45deg", "opacity": "50%", "colour": "#F00", "overlays": "Grid"}]})")) ==
      text_of(scene_of(
          R"({"entities": [{"skewX": 30, "angle": 45, "opacity": 0.5, "color": "#ff0000", "overlays": ["grid"]}]})")));
}

TEST_CASE("a broken scene is refused with the line, the cause and a suggestion") {
  CHECK(refusal("{\"entities\": [{\"id\": \"logo\",\n\"skweX\": 1}]}") ==
        R"(test.json:2: entity "logo": unknown property "skweX". Did you mean "skewX"?)");
  CHECK(has(refusal("{\"entities\": [{\"id\": \"a\"},\n{\"id\": \"a\"}]}"),
            "test.json:2: entity: the id \"a\" is repeated (first on line 1)"));
  CHECK(has(refusal(R"({"entites": []})"), R"(Did you mean "entities"?)"));
  CHECK(has(refusal(R"({"version": 2, "novelty": 1})"), "format version 2"));
  CHECK(has(refusal(R"({"entities": [{"id": "a.b"}]})"), "has a dot"));
  CHECK(has(refusal(R"({"entities": [{"width": -1}]})"), "must be from 0"));
  CHECK(has(refusal(R"({"entities": [{"skewX": 1, "skewx": 2}]})"), "given twice"));
  CHECK(has(refusal(R"({"entities": [{"order": "TRSS"}]})"), "each once"));
  CHECK(has(refusal(R"({"entities": [{"id": "logo"}], "slides": [{"set": {"lgo.x": 1}}]})"),
            R"(Did you mean "logo"?)"));
}

TEST_CASE("generated ids keep clear of typed ones") {
  CHECK(scene_of(R"({"entities": [{}, {"id": "entity1"}]})").document->entities[0]->id == "entity2");
}

TEST_CASE("children may go 128 levels deep, and no deeper") {
  const auto nested = [](int levels) {
    std::string json = "{\"entities\": [";
    for (int i = 0; i < levels; ++i) json += R"({"keys": {"x": [{"time": 0, "value": 1}]}, "children": [)";
    for (int i = 0; i <= levels; ++i) json += "]}";
    return json;
  };
  CHECK(frame_of(nested(128)).nodes.back().world->offset.x == 128);
  CHECK(has(refusal(nested(129)), "128 levels"));
}

TEST_CASE("the sample of format version 1 opens whole, and Save As keeps its picture") {
  const OpenedScene opened = open_scene(path_text(source_file("tests/data/v1/full.json")));
  const Frame frame = evaluate(opened.scene, {.time = 2});
  CHECK(frame.problems().empty());
  // T(10, 20)·S(-1, 2)·R(90)·T(0, -30), under [1, 0, 1, 1, 100, 100].
  CHECK(miss(*frame.find("box")->world, {2, 2, 1, 0, 100, 120}) < 1e-12);
  CHECK(*evaluate(opened.scene, {.slide = 1}).find("skewed")->world ==
        Affine::from_cells({1, 0, -1, 1, 100, 100}));

  const TempFolder folder;
  const Scene saved = save_scene(opened.scene, folder.path / "sub" / "copy.json").scene;
  const Scene again = open_scene(path_text(folder.path / "sub" / "copy.json")).scene;
  CHECK(*again.document == *saved.document);
  CHECK(evaluate(again, {}).problems().empty());
}

TEST_CASE("a scene from a PNG is saved with the pictures that it carried") {
  const TempFolder folder;
  (void)save_scene(open_scene(path_text(source_file("tests/data/v1/exported.png"))).scene,
                   folder.path / "a.json");
  const Frame frame = evaluate(open_scene(path_text(folder.path / "a.json")).scene, {});
  CHECK(frame.problems().empty());
  CHECK((*frame.find("logo")->picture)->size == Vec2{48, 32});
}

TEST_CASE("slides that include each other are refused") {
  const TempFolder folder;
  folder.write("b.json", R"({"slides": [{"scene": "a.json"}]})");
  const std::string a = folder.write("a.json", R"({"slides": [{"scene": "b.json"}]})");
  CHECK(has(error_of([&] { (void)open_scene(a).throw_if_invalid(); }), "in a loop"));
}

TEST_CASE("every example opens, and has its pictures") {
  for (const Example& example : examples()) {
    CHECK_MESSAGE(evaluate(open_scene(std::string(example.name)).scene, {}).problems().empty(), example.name);
  }
}

}  // namespace skewlab::test
