#include "base/number.hpp"
#include "base/text.hpp"
#include "player/problems.hpp"
#include "player/talk.hpp"
#include "player/talk_reel.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const std::string two_clicks = R"({"slides": [{"caption": "start",
  "entities": [{"id": "t", "x": 100, "width": 50, "height": 50, "color": "#f00"}],
  "clicks": [{"set": {"t.x": 300}, "transition": 1}, {"set": {"t.y": 200}, "transition": 2, "caption": "down"}]}]})";

/// The only sprite of the picture, which must not have faded.
Affine solid_sprite(const DisplayList& list) {
  REQUIRE(list.sprites.size() == 1);
  CHECK(list.sprites[0].tint.a == 255);
  return list.sprites[0].matrix * scaling(list.sprites[0].size);
}

std::string words_in(const DisplayList& list) {
  std::string words;
  for (const Item& item : list.items) {
    if (const auto* run = std::get_if<GlyphRun>(&item)) words += run->block->text + "|";
  }
  return words;
}

std::string pose_json(const Pose& pose) {
  return R"("x": )" + format_exact(pose.position.x) + R"(, "y": )" + format_exact(pose.position.y) +
         R"(, "angle": )" + format_exact(pose.angle) + R"(, "skewX": )" + format_exact(pose.skew.x) +
         R"(, "scaleX": )" + format_exact(pose.scale.x);
}

}  // namespace

TEST_CASE("a click glides for its own time, forwards and backwards") {
  Presenter presenter(scene_of(two_clicks), {}, {});
  const auto after = [&](int quarters) {
    for (int i = 0; i < quarters; ++i) presenter.advance(0.25);
    return solid_sprite(presenter.view(1).list).offset;
  };
  CHECK(after(0) == Vec2{100, 0});
  presenter.next();
  CHECK(after(2).x == doctest::Approx(200));
  CHECK(after(2) == Vec2{300, 0});
  presenter.next();
  CHECK(after(4).y == doctest::Approx(100));
  presenter.previous();
  CHECK(after(0).y == doctest::Approx(100));
  CHECK(after(4) == Vec2{300, 0});
  CHECK(words_in(presenter.view(1).list) == "start|");
  CHECK(words_in(presenter.thumbnail(0, 1).list) == "down|");
}

TEST_CASE("in a video, the rests between a slide's glides are equal") {
  // Three seconds, half as much again for each click, and the two glides: 9. So each rest is 2.
  const TalkReel reel(Deck(scene_of(two_clicks), {}, {}), 3);
  CHECK(reel.length() == 9);
  for (const auto& [seconds, clicks] : {std::pair{2.0, 0.0}, {2.5, 0.5}, {5, 1}, {6, 1.5}, {7, 2}})
    CHECK(reel.at(seconds).clicks == clicks);
}

TEST_CASE("an entity that changes its parent goes straight from its one picture to the other") {
  Random random(7);
  for (int i = 0; i < 40; ++i) {
    std::string json =
        R"({"slides": [{"entities": [{"id": "t", "color": "#f00", FIRST, "width": 200, "height": 100}]},
      {"entities": [{"id": "p", KIND SECOND, "children": [{"id": "t", "color": "#f00", "x": 2, "width": 3, "height": 2}]}]}]})";
    for (const char* pose : {"FIRST", "SECOND"}) json = replace_all(json, pose, pose_json(random.pose()));
    const char* plane = R"("kind": "plane", "unit": 30, "range": [0, 0, 0.1, 0.1],)";
    const Deck deck(scene_of(replace_all(json, "KIND", i % 2 == 0 ? plane : "")), {}, {});
    Transition transition;
    const auto square_at = [&](double share) {
      DisplayList list = view_between(deck.still(0), deck.still(1), share, 1, transition).list;
      std::erase_if(list.sprites, [](const Sprite& sprite) { return sprite.tint.g != 0; });
      return solid_sprite(list);
    };
    const auto resting = [&](std::size_t slide) {
      const Frame frame = evaluate(deck.still(slide).scene, deck.still(slide).moment);
      const Node& node = *frame.find("t");
      return *node.world * node.content() * scaling(glm::abs(node.size * node.unit()));
    };
    CHECK(miss(square_at(1e-9), resting(0)) < 1e-6);
    CHECK(miss(square_at(1 - 1e-9), resting(1)) < 1e-6);
    CHECK(miss(square_at(0.5 - 1e-9), square_at(0.5 + 1e-9)) < 1e-6);
    // Exactly halfway, one that is being mirrored is flat.
    CHECK(glm::distance(square_at(0.5 + 1e-9) * Vec2{0.5},
                        (resting(0) * Vec2{0.5} + resting(1) * Vec2{0.5}) / 2.0) < 1e-4);
  }
}

TEST_CASE("a tile glides into a grid whose other copies hold still") {
  const Deck deck(
      scene_of(
          R"({"slides": [{"entities": [{"id": "t", "x": 900, "y": 400, "width": 200, "height": 200, "color": "#f00"}]},
    {"entities": [{"repeat": 2, "x": "{100 * i}", "children": [{"id": "t", "width": 100, "height": 100, "color": "#f00"}]}]}]})"),
      {}, {});
  Transition transition;
  const DisplayList list = view_between(deck.still(0), deck.still(1), 0.6, 1, transition).list;
  REQUIRE(list.sprites.size() == 2);
  CHECK((list.sprites[0].tint.a == 255 && list.sprites[0].size.x > 100));
  CHECK((list.sprites[1].matrix == translation({100, 0}) && list.sprites[1].size == Vec2{100}));
}

TEST_CASE("an audience sees the words round a formula that has an error, and no TeX or message") {
  const Scene scene = open_text("test.json", R"j({"slides": [{"title": "Area \\(\\frc\\)!", "entities": [
    {"kind": "formula", "text": "\\tna x"}, {"text": "so \\(\\bad\\) and \\(y\\)\\(\\open"}]}, {"scene": "gone.json"}]})j")
                          .scene;
  Presenter presenter(scene, {}, {});
  CHECK(words_in(presenter.view(1).list) == "so  and |y|Area !|");
  CHECK(words_in(presenter.thumbnail(1, 1).list).empty());
  CHECK(problems_on_slide(scene, 0).size() == 3);
  CHECK(has(scene.assets->notes().begin()->text, "no closing"));
}

TEST_CASE("in a talk, a group is dragged whole, until a double click goes inside") {
  Talk talk(
      scene_of(
          R"({"entities": [{"id": "g", "children": [{"id": "a", "x": 100, "y": 100, "width": 300, "height": 300, "color": "#fff"},
                                                               {"id": "b", "x": 600, "y": 100, "width": 300, "height": 300, "color": "#fff"}]}]})"),
      {}, {});
  const auto drag = [&](Vec2 from, Vec2 to) {
    for (const input::Pointer& pointer : std::vector<input::Pointer>{
             {.at = from, .moved = {1, 0}, .over = true},
             {.at = from, .over = true, .pressed = true, .held = true, .pressed_at = from, .left_down = true},
             {.at = to, .over = true, .held = true, .pressed_at = from, .left_down = true},
             {.at = to, .over = true, .clicked = true, .pressed_at = from, .left_released = true}})
      talk.take_pointer(pointer, {1280, 720}, 0.01);
  };
  const auto y_of = [&](const char* id) {
    return talk.presenter.live.editor.frame().find(id)->world->offset.y;
  };
  drag({180, 180}, {180, 230});
  CHECK((y_of("a") == 150 && y_of("b") == 150));
  drag({180, 230}, {180, 230});
  drag({180, 230}, {180, 230});
  drag({180, 230}, {180, 260});
  CHECK((y_of("a") == 180 && y_of("b") == 150));
}

}  // namespace skewlab::test
