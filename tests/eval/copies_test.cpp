#include <doctest/doctest.h>

#include "editor/editor.hpp"
#include "editor/handles.hpp"
#include "eval/scope.hpp"
#include "eval/transition.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const Node& named_copy(const Frame& frame, const std::string& name) {
  const auto found =
      std::ranges::find(frame.nodes, name, [&](const Node& node) { return name_of(frame, node); });
  REQUIRE_MESSAGE(found != frame.nodes.end(), name);
  return *found;
}

Vec2 place_of_copy(const Frame& frame, const std::string& name) {
  return named_copy(frame, name).world.value().offset;
}

std::string fault_among(const std::string& entities) {
  return error_of([&] { frame_of(R"({"entities": [)" + entities + "]}").require_pictures(); });
}

}  // namespace

TEST_CASE("copies are numbered row by row, and each reads its own siblings") {
  const Frame frame = frame_of(R"({"entities": [{"id": "outside", "x": "{cell.x}"},
    {"id": "cell", "repeat": [3, 2], "x": "{10 * i + 1}", "y": "{100 * j}", "children": [
      {"id": "row", "kind": "number", "value": "{j}"},
      {"id": "dot", "repeat": 2, "x": "{1000 * i + cell.x}", "y": "{row}"}]}]})");
  CHECK(frame.faults.empty());
  CHECK(frame.nodes.size() == 1 + 6 * 4);
  CHECK(place_of_copy(frame, "outside") == Vec2{1, 0});
  CHECK(place_of_copy(frame, "cell[4]") == Vec2{11, 100});
  CHECK(place_of_copy(frame, "dot[5][1]") == Vec2{21 + 1021, 101});
}

TEST_CASE("in any tree of repeats, each copy stands where loops would put it") {
  Random random(29);
  for (int round = 0; round < 40; ++round) {
    const std::size_t outer = 1 + random.below(4);
    const std::size_t inner = 1 + random.below(4);
    const Frame frame = frame_of(
        R"({"entities": [{"id": "twin", "copyOf": "a", "y": 7}, {"id": "a", "repeat": )" +
        std::to_string(outer) + R"(, "x": "{100 * i}", "children": [{"id": "c", "copyOf": "b", "x": 0.5},
      {"id": "b", "y": "{a.x}", "x": "{i}", "repeat": )" +
        std::to_string(inner) + "}]}]}");
    const std::size_t i = random.below(outer);
    const std::size_t k = random.below(inner);
    const std::string first = "[" + std::to_string(i) + "]";
    const std::string second = "[" + std::to_string(k) + "]";
    const Vec2 place{100 * i + k, 100 * i};
    CHECK(place_of_copy(frame, std::string("b").append(first).append(second)) == place);
    CHECK(place_of_copy(frame, std::string("c").append(first).append("/b").append(second)) ==
          place + Vec2{0.5, 0});
    CHECK(place_of_copy(frame, std::string("twin/c").append(first).append("/b").append(second)) ==
          place + Vec2{0.5, 7});
  }
}

TEST_CASE("an item gives numbers, live values, words, colours and chains") {
  const Frame frame = frame_of(
      R"json({"duration": 2, "entities": [{"id": "e", "x": "{item.x}", "text": "{item.name} {item.n}",
    "transform": "{item.m}", "keys": {"color": [{"time": 0, "value": "{item.hue}"}, {"time": 2, "value": "#000"}]}, "repeat": [
      {"x": 3, "name": "A", "n": 1.5, "hue": "#c80000", "m": [[2, 0], [0, 1]]},
      {"x": "{10 * time + i}", "name": "\"B\"", "n": 2, "hue": "#0000c8", "m": "scale(3)"}]}]})json",
      {.time = 1});
  CHECK(frame.faults.empty());
  const Props& second = *named_copy(frame, "e[1]").props;
  CHECK(frame.nodes[0].props->text == "A 1.5");
  CHECK(second.text == "\"B\" 2");
  CHECK(text_of(entity_property("text").declared(second)) == "{item.name} {item.n}");
  CHECK(second.pose.position.x == 11);
  CHECK(second.color->fixed.r == 0);
  CHECK(second.color->fixed.b > 50);
  CHECK(frame.nodes[0].local->linear == Mat2{2, 0, 0, 1});
  CHECK(frame.nodes[1].local->linear == Mat2{3});
}

TEST_CASE("a copy follows its original's keys and points, and takes its holder's colour") {
  const Frame frame =
      frame_of(R"({"entities": [{"id": "mirror", "copyOf": "v", "scaleX": -1, "color": "#00f"},
    {"id": "v", "kind": "arrow", "to": "p", "color": "#f00"},
    {"id": "p", "kind": "point", "y": 5, "keys": {"x": [{"time": 0, "value": 0}, {"time": 2, "value": 80}]}}]})",
               {.time = 1});
  const Node& copy = named_copy(frame, "mirror/v");
  CHECK(*copy.world * copy.contours->back().points[0] == Vec2{-40, 5});
  CHECK(copy.props->color->fixed == rgb(0x0000ff));
  CHECK(frame.find("v")->props->color->fixed == rgb(0xff0000));
}

TEST_CASE("a holder's colour reaches a group's fills and strokes, and fills nothing new") {
  const Frame frame = frame_of(
      R"({"entities": [{"id": "h", "copyOf": "g", "color": "#00f"}, {"id": "g", "width": 9, "height": 9,
    "children": [{"id": "fill", "color": "red"}, {"id": "ring", "kind": "ellipse", "stroke": "red"}]}]})");
  CHECK_FALSE(named_copy(frame, "h/g").props->color);
  CHECK(named_copy(frame, "h/fill").props->color->fixed == rgb(0x0000ff));
  CHECK(named_copy(frame, "h/ring").props->stroke->color->fixed == rgb(0x0000ff));
  CHECK_FALSE(named_copy(frame, "h/ring").props->color);
}

TEST_CASE("keys and slides change a count") {
  const Scene scene = scene_of(
      R"({"entities": [{"id": "e", "keys": {"repeat": [{"time": 0, "value": null}, {"time": 1, "value": [2, 3]}]}}],
    "slides": [{"set": {"e.repeat": 4}}]})");
  Evaluator evaluator;
  CHECK(evaluator.frame_at(scene, {.time = 0.5}).nodes.size() == 1);
  CHECK(evaluator.frame_at(scene, {.time = 1}).nodes.size() == 6);
  CHECK(evaluator.frame_at(scene, {.time = 0}).nodes.size() == 1);
  CHECK(evaluator.frame_at(scene, {.slide = 0}).nodes.size() == 4);
}

TEST_CASE("between slides, each copy glides from its own place to its own place") {
  const Scene scene = scene_of(
      R"({"entities": [{"id": "e", "repeat": 3, "x": "{10 * i}"}], "slides": [{}, {"set": {"e.x": "{30 * i}"}}]})");
  Transition transition;
  CHECK(place_of_copy(transition.at({scene, {.slide = 0}, 1}, {scene, {.slide = 1}, 1}, 0.5, true).second,
                      "e[2]")
            .x == 40);
}

TEST_CASE("what cannot be repeated or copied is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"repeat": 0})", "at least 1"},
      {R"({"repeat": 2.5})", "whole number"},
      {R"({"repeat": "{n}"})", "takes no link"},
      {R"({"repeat": [1, 2, 3]})", "[columns, rows]"},
      {R"({"repeat": [1001, 1000]})", "limit of 1,000,000 copies"},
      {R"({"repeat": 1000, "children": [{"repeat": 1000, "children": [{"repeat": 1000}]}]})",
       "limit of 1,000,000 copies"},
      {R"({"repeat": [{"a": true}]})", R"(item 1, "a")"},
      {R"({"repeat": [{"a": 1}, {"b": 2}], "x": "{item.a}"})", R"(item 2 of "repeat" has no "a")"},
      {R"({"repeat": [{"a": "wide"}], "x": "{item.a}"})", R"(is the text "wide")"},
      {R"({"repeat": [{"a": "tomatoe"}], "color": "{item.a}"})", "tomato"},
      {R"({"repeat": 2, "color": "{item.a}"})", "list of objects"},
      {R"({"id": "p", "kind": "point", "repeat": 3}, {"x": "{p[1]}"})", "cannot choose one copy"},
      {R"({"x": "{i}"})", R"(only within a "repeat")"},
      {R"({"id": "tile"}, {"copyOf": "tyle"})",
       R"(line 1: "copyOf": no entity has the id "tyle". Did you mean "tile"?)"},
      {R"({"id": "a", "children": [{"copyOf": "b"}]}, {"id": "b", "copyOf": "a"})", "copy of itself"}};
  for (const auto& [entities, cause] : cases)
    CHECK_MESSAGE(has(fault_among(entities), cause), fault_among(entities));

  std::string doubling = R"({"id": "e0"})";
  for (int i = 1; i < 40; ++i) {
    const std::string half = R"({"copyOf": "e)" + std::to_string(i - 1) + "\"}";
    doubling.append(R"(, {"id": "e)")
        .append(std::to_string(i))
        .append(R"(", "children": [)")
        .append(half)
        .append(",")
        .append(half)
        .append("]}");
  }
  CHECK(has(fault_among(doubling), "limit of 1,000,000 copies"));
}

TEST_CASE("the editor takes a repeat for one entity, and a copy for its holder") {
  Editor editor(scene_of(R"({"entities": [{"id": "i", "x": 500, "width": 9, "height": 9, "color": "red"},
    {"id": "row", "repeat": [{"v": "{i.x}"}, {"v": 0}], "x": "{20 * i}", "y": "{item.v}", "children": [{"id": "twin", "copyOf": "i"}]},
    {"id": "last"}]})"));
  const std::size_t picked = pick(editor.frame(), {}, {524, 4}, 1).value();
  CHECK(name_of(editor.frame(), editor.frame().nodes[picked]) == "twin[1]");
  editor.select({"last"});
  CHECK(editor.selected_node()->entity->id == "last");
  editor.apply(action::Rename{"i", "dot"});
  CHECK(place_of_copy(editor.frame(), "twin[0]/dot") == Vec2{500, 500});
  CHECK(place_of_copy(editor.frame(), "twin[1]/dot") == Vec2{520, 0});
  CHECK_THROWS_AS(editor.apply(action::SetProperty{"dot", &entity_property("copyOf"), std::string("row")}),
                  Error);
  editor.apply(action::Delete{{"row"}});
  CHECK(editor.frame().nodes.size() == 2);
}

}  // namespace skewlab::test
