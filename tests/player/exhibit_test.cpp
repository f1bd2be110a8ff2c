#include "player/exhibit.hpp"

#include <random>

#include "model/overrides.hpp"
#include "player/pointer_tracker.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

/// A figure at one pixel to a stage unit, and its reader's mouse.
struct Reader {
  explicit Reader(const Scene& scene, const std::optional<Viewport>& narrow = {})
      : exhibit(scene, {}, {scene.document->settings.stage()}, narrow) {
    exhibit.lay_out(scene.document->settings.stage().size(), 1);
  }
  explicit Reader(const std::string& builtin) : Reader(open_scene("builtin:" + builtin).scene) {}

  void drag(Vec2 from, Vec2 to) {
    for (const input::Event& event :
         std::vector<input::Event>{input::PointerMove{from}, input::Button{0, true}, input::PointerMove{to},
                                   input::Button{0, false}})
      exhibit.take_pointer(pointer.take(event));
  }
  [[nodiscard]] double get(const std::string& target) const { return *exhibit.get(target).get<double>(); }
  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Stop& stop : exhibit.stops()) all.push_back(words_for(exhibit.live.editor.frame(), stop).name);
    return all;
  }
  void focus(const std::string& name) {
    const std::vector<std::string> all = names();
    exhibit.focus(exhibit.stops().at(std::ranges::find(all, name) - all.begin()));
  }
  void press(KeyCode key, bool shift = false) { CHECK(exhibit.take_key({key, true, {.shift = shift}})); }

  Exhibit exhibit;
  PointerTracker pointer;
};

}  // namespace

TEST_CASE("the scenery of a figure that explains something stays where it is") {
  // Halfway along the dashed line, within the unit square, on the circle, and in the middle of the picture.
  for (const auto& [name, place] : std::vector<std::pair<std::string, Vec2>>{{"product", {400, 280}},
                                                                             {"plane", {520, 420}},
                                                                             {"rotation", {370, 595}},
                                                                             {"corners", {390, 360}}}) {
    const std::string& builtin = name;
    CAPTURE(builtin);
    Reader reader(builtin);
    reader.drag(place, place + 60.0);
    CHECK_FALSE(reader.exhibit.is_changed());
  }
}

TEST_CASE("a basis arrow's tip changes the matrix, even where a path has a corner") {
  Reader reader(scene_of(R"({"entities": [{"kind": "plane", "x": 200, "y": 500, "children": [
    {"id": "m", "overlays": ["basis"], "children": [{"id": "square", "kind": "path", "d": "M0 0H1V1H0Z", "color": "red"}]}]}]})"));
  reader.drag({300, 500}, {400, 450});
  CHECK(reader.get("m.a") == doctest::Approx(2));
  CHECK(reader.get("m.b") == doctest::Approx(0.5));
  CHECK(text_of(entity_property("d").get(*reader.exhibit.live.editor.frame().find("square")->props)) ==
        "M0 0H1V1H0Z");
  CHECK(reader.get("m.e") == 0);
}

TEST_CASE("the entity that is explained is dragged, and not its child") {
  Reader reader(
      scene_of(R"({"entities": [{"id": "parent", "x": 100, "y": 100, "overlays": ["matrix"], "children": [
    {"id": "child", "color": "red", "width": 200, "height": 100}]}]})"));
  reader.drag({150, 130}, {150, 130});
  reader.drag({200, 200}, {300, 200});
  CHECK(reader.get("parent.skewX") == doctest::Approx(45));
  CHECK(reader.get("child.skewX") == 0);
}

TEST_CASE("tips that a number turns only turn that number") {
  Reader reader("rotation");
  // From 35 degrees on a radius of 220 to 60 degrees, farther out.
  reader.drag({550.2, 248.8}, {370 + 150, 375 - 259.8});
  CHECK(reader.get("theta.value") == 60);
  CHECK(reader.get("turned.det") == doctest::Approx(1));
}

TEST_CASE("whatever is dragged, the product's digits add up") {
  Reader reader("product");
  std::mt19937 random(27);
  for (int round = 0; round < 60; ++round) {
    const std::vector<Stop> stops = reader.exhibit.stops();
    reader.drag(stops[random() % stops.size()].handle.at,
                {60 + random() % 5800 / 10.0, 90 + random() % 5800 / 10.0});
    for (const char* shown : {"p.x", "p.y", "m.a", "m.b", "m.c", "m.d"})
      CHECK(std::abs(std::remainder(reader.get(shown), 0.1)) < 1e-6);
  }
  CHECK(reader.exhibit.is_changed());
  reader.exhibit.set("p.y", -1.0);
  CHECK(reader.exhibit.live.editor.frame().find("sum")->text->spelling.find(U"+(−1.0)") !=
        std::u32string::npos);
}

TEST_CASE("an arrow key moves a handle one round step, and the opposite key takes that back") {
  Reader reader("shear");
  reader.focus("jellyfish: position");
  reader.press(KeyCode::Right);
  CHECK(reader.get("jellyfish.x") == 5);
  const std::vector<std::string> names = reader.names();
  CHECK(names.size() == 11);
  for (const std::string& name : names) {
    CAPTURE(name);
    reader.exhibit.reset();
    reader.focus("jellyfish: position");
    reader.focus(name);
    for (const KeyCode key : {KeyCode::Right, KeyCode::Up}) {
      const DocumentPtr before = reader.exhibit.live.editor.scene().document;
      reader.press(key);
      CHECK(*reader.exhibit.live.editor.scene().document != *before);
    }
  }
  reader.exhibit.reset();
  reader.focus("jellyfish: position");
  reader.focus("jellyfish: skewX, bottom edge");
  reader.press(KeyCode::Right);
  CHECK(reader.get("jellyfish.skewX") == 1);
  reader.press(KeyCode::Left);
  reader.press(KeyCode::Left, true);
  CHECK(reader.get("jellyfish.skewX") == -15);
}

TEST_CASE("keys keep a point on the stage") {
  Reader reader(scene_of(R"({"width": 100, "entities": [{"id": "p", "kind": "point", "x": 80, "y": 150}]})"));
  reader.focus("p: position");
  for (int i = 0; i < 10; ++i) reader.press(KeyCode::Right);
  CHECK(reader.get("p.x") == 100);
}

TEST_CASE("a point stays in its plane's range") {
  Reader reader("product");
  reader.drag({305, 330}, {1200, 600});
  CHECK(Vec2{reader.get("p.x"), reader.get("p.y")} == Vec2{4.5, -0.7});
  reader.focus("p: position");
  reader.press(KeyCode::Right);
  CHECK(reader.get("p.x") == 4.5);
}

TEST_CASE("words about one number leave only that number's handles, which change no other") {
  Reader reader(scene_of(R"({"caption": "{a.scaleX:1} wide, so {a.det:1} as large", "entities": [
    {"id": "a", "color": "red", "x": 100, "y": 100, "width": 200, "height": 200, "overlays": ["basis"]}]})"));
  CHECK(reader.names().size() == 4);
  reader.drag({300, 300}, {350, 390});
  CHECK(Vec2{reader.get("a.scaleX"), reader.get("a.scaleY")} == Vec2{1.5, 1});
}

TEST_CASE("a slider keeps to the digits that are shown") {
  Reader reader(scene_of(
      R"({"title": "{a.value:0} × 4 = {a.value * 4:0}", "entities": [{"id": "a", "kind": "number", "max": 10}]})"));
  reader.exhibit.sliders.all().front().set(reader.exhibit.live.editor, 3.4);
  CHECK(reader.get("a.value") == 3);
}

TEST_CASE("each free number has a slider that reaches its value") {
  std::string numbers = R"({"id": "low", "kind": "number", "value": -1},
    {"id": "keyed", "kind": "number", "keys": {"value": [{"time": 0, "value": 1}, {"time": 1, "value": 2}]}})";
  for (int i = 0; i < 7; ++i) numbers += R"(, {"kind": "number"})";
  Reader reader(scene_of(R"({"entities": [)" + numbers + "]}"));
  REQUIRE(reader.exhibit.sliders.all().size() == 9);
  const Slider& low = reader.exhibit.sliders.all().front();
  low.set(reader.exhibit.live.editor, 5);
  low.set(reader.exhibit.live.editor, low.range.min);
  CHECK(reader.get("low.value") == -1);
}

TEST_CASE("a change of layout keeps the reader's changes, but not the other layout's places") {
  const Scene scene = scene_of(R"({"narrow": {"width": 400, "set": {"a.x": 10}},
    "entities": [{"id": "a", "kind": "point", "x": 900, "y": 100}]})");
  Reader reader(scene, Viewport{{Vec2{0}, {400, 720}}});
  reader.drag({900, 100}, {950, 300});
  reader.exhibit.use_narrow(true);
  CHECK(Vec2{reader.get("a.x"), reader.get("a.y")} == Vec2{10, 300});
  reader.exhibit.use_narrow(false);
  CHECK(Vec2{reader.get("a.x"), reader.get("a.y")} == Vec2{900, 300});
}

TEST_CASE("a value that is refused changes nothing") {
  Reader reader("product");
  CHECK_THROWS_WITH(reader.exhibit.set("p.x", "{q.x}"), doctest::Contains("loop"));
  CHECK_THROWS_WITH(reader.exhibit.set("pp.x", 1.0), doctest::Contains("nothing has the id"));
  CHECK_FALSE(reader.exhibit.is_changed());
}

TEST_CASE("renaming or deleting an entity follows through to the narrow layout") {
  Editor editor(scene_of(
      R"({"narrow": {"set": {"a.x": 10, "b.x": "{a.y + 1}"}}, "entities": [{"id": "a", "y": 4}, {"id": "b"}]})"));
  editor.apply(action::OnTree{action::Rename{"a", "c"}});
  CHECK(write_json(write_overrides(editor.document().narrow.set)).find(R"("c.x": 10, "b.x": "{c.y + 1}")") !=
        std::string::npos);
  editor.apply(action::OnTree{action::Delete{{"c"}}});
  REQUIRE(editor.document().narrow.set.size() == 1);
  CHECK(editor.document().narrow.set[0].value == Value{5.0});
}

}  // namespace skewlab::test
