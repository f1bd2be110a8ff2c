#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engines/engine.hpp"
#include "figure/compose.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

DisplayList drawn_at(const std::string& entity, double time = 0) {
  return compose(frame_of(R"({"duration": 4, "entities": [{)" + entity + "}]}", {.time = time}));
}

template <typename Kind>
std::vector<Kind> items_of(const DisplayList& list) {
  std::vector<Kind> found;
  for (const Item& item : list.items) {
    if (const auto* one = std::get_if<Kind>(&item)) found.push_back(*one);
  }
  return found;
}

std::size_t times_said(const DisplayList& list, std::string_view text) {
  return std::ranges::count(items_of<GlyphRun>(list), text,
                            [](const GlyphRun& run) { return run.block->text; });
}

}  // namespace

TEST_CASE("a swarm has its count of sprites, spread evenly inside its rectangle, and its motion joins up") {
  const std::string swarm =
      R"("kind": "swarm", "count": 400, "x": 100, "y": 50, "width": 800, "height": 200)";
  const auto swarm_at = [&](double time) { return items_of<PlacedBlock>(drawn_at(swarm, time)).at(0); };
  const PlacedBlock start = swarm_at(0);
  REQUIRE(start.block->matrices.size() == 400);
  const PlacedBlock later = swarm_at(1);
  const PlacedBlock end = swarm_at(4);
  std::array<int, 4> quarters{};
  for (std::size_t i = 0; i < 400; ++i) {
    const Sprite sprite = start.sprite(i);
    // Each has 800 · 200 / 400 = 20² of room, and takes 95% of its side.
    CHECK(glm::distance(sprite.size, Vec2{19}) < 1e-9);
    CHECK(determinant(sprite.matrix) == 1);
    const Vec2 centre = sprite.matrix * Vec2{9.5};
    REQUIRE(Rect{{100, 50}, {900, 250}}.grown(-9.5).contains(centre));
    ++quarters.at((centre.x < 500 ? 0 : 1) + (centre.y < 150 ? 0 : 2));
    CHECK(miss(end.sprite(i).matrix, sprite.matrix) < 1e-9);
    // It goes twice round a circle of radius 0.45 · 19, so a quarter of the time takes it across.
    CHECK(glm::distance(later.sprite(i).matrix * Vec2{9.5}, centre) == doctest::Approx(17.1));
  }
  for (const int count : quarters) CHECK(std::abs(count - 100) <= 10);
  CHECK(items_of<PlacedBlock>(drawn_at(swarm + R"(, "batched": false)")).at(0).one_by_one);
}

TEST_CASE("each engine's tile shows what that engine makes of skewX 45") {
  // With y down. Spine's shearX turns its x axis, and its y points up.
  const double h = std::sqrt(0.5);
  const std::map<std::string_view, Mat2> expected{{"skewlab", {1, 0, 1, 1}}, {"css", {1, 0, 1, 1}},
                                                  {"pixi", {1, 0, h, h}},    {"konva", {1, 0, 1, 1}},
                                                  {"fabric", {1, 0, 1, 1}},  {"easel", {1, 0, -h, h}},
                                                  {"spine", {h, -h, 0, 1}},  {"lottie", {1, 0, -1, 1}},
                                                  {"godot", {1, 0, -h, h}},  {"akashic", {1, 0, 0, 1}}};
  const DisplayList typed = drawn_at(R"("kind": "engines", "skewX": 45)");
  const DisplayList converted = drawn_at(R"("kind": "engines", "skewX": 45, "compare": "same picture")");
  REQUIRE(typed.sprites.size() == expected.size());
  const double scale = typed.sprites[0].matrix.linear[0].x;
  std::size_t tile = 0;
  for (const engines::Engine* engine : engines::all_engines()) {
    if (engine->type_in == nullptr) continue;
    INFO(std::string(engine->id));
    CHECK(times_said(typed, engine->title) == 1);
    CHECK(miss({typed.sprites[tile].matrix.linear / scale}, Affine{expected.at(engine->id)}) < 1e-9);
    CHECK((miss({converted.sprites[tile].matrix.linear / scale}, {1, 0, 1, 1, 0, 0}) < 1e-9) ==
          (engine->id != "akashic"));
    ++tile;
  }
  CHECK(times_said(typed, "same") == 3);
  CHECK(times_said(typed, "differs") == 6);
  CHECK(times_said(converted, "cannot") == 1);
}

TEST_CASE("a card is 45 to 70, and from above Rx(60) · Ry(30) is [cos 30, sin 60 · sin 30, 0, cos 60]") {
  CHECK(frame_of(R"({"entities": [{"kind": "card"}]})").nodes[0].size == Vec2{180, 280});
  CHECK(frame_of(R"({"entities": [{"kind": "card", "height": 140}]})").nodes[0].size == Vec2{90, 140});
  const std::string card = R"("kind": "card", "x": 200, "y": 200, "width": 90, "turnX": 60, )";
  const DisplayList list = drawn_at(card + R"("turnY": 30, "overlays": "matrix")");
  const Slab slab = items_of<SpacePass>(list).at(0).slabs.at(0);
  CHECK(Vec2(slab.half_size) == Vec2{45, 70});
  CHECK(glm::distance(slab.turns.matrix() * Vec3{1, 0, 0}, {0.8660254, 0.4330127, -0.25}) < 1e-6);
  for (const char* text : {"0.87", "0.43", "0.50", "det 0.43: face up"})
    CHECK_MESSAGE(times_said(list, text) == 1, text);
  CHECK(times_said(drawn_at(card + R"("turnY": 180, "overlays": "matrix")"), "det −0.50: face down") == 1);
}

TEST_CASE("labels keep out of the zones that they are given") {
  const Frame frame =
      frame_of(R"({"entities": [{"x": 540, "y": 260, "width": 200, "height": 200, "overlays": "area"}]})");
  const auto label = [&](const Zones& zones) {
    const GlyphRun run = items_of<GlyphRun>(compose(frame, {.zones = zones})).at(0);
    return Rect::sized(run.matrix.offset, run.block->size);
  };
  const Rect usual = label({});
  CHECK(overlap_area(label({.panels = {usual}}), usual) == 0);
}

TEST_CASE("no two rows share a key, and each kind is registered under a name of its own") {
  std::set<std::string> names;
  for (const EntityProperty& row : entity_properties())
    CHECK_MESSAGE(names.insert(lowercase(row.key)).second, row.key);
  names.clear();
  for (const Kind* kind : all_kinds) CHECK_MESSAGE(names.emplace(kind->name).second, kind->name);
}

TEST_CASE("an entity keeps the keys of kinds that it is not, and copies do not share changes") {
  Props props =
      *frame_of(R"({"entities": [{"kind": "point", "radius": 3, "unit": 20, "value": 5}]})").nodes[0].props;
  const Props before = props;
  entity_property("unit").set(props, 40.0);
  CHECK(value_of(before, "unit") == Value(20.0));
  CHECK(value_of(props, "radius") == Value(3.0));
  CHECK(value_of(props, "value") == Value(5.0));
  CHECK(props != before);
  entity_property("unit").set(props, 20.0);
  entity_property("count").set(props, 1000.0);  // Its default.
  CHECK(props == before);
}

}  // namespace skewlab::test
