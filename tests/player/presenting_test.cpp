#include "player/speaker_view.hpp"
#include "player/talk.hpp"
#include "player/talk_reel.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

/// A talk on a screen as large as its stage.
struct Room {
  explicit Room(const std::string& json) : talk(scene_of(json), {}, {}) {}

  void point(const input::Pointer& pointer) { talk.take_pointer(pointer, screen, 0.01); }
  void drag(Vec2 from, Vec2 to) {
    point({.at = from, .moved = {1, 0}, .over = true});
    point({.at = from, .over = true, .pressed = true, .held = true, .pressed_at = from, .left_down = true});
    point({.at = to, .over = true, .held = true, .pressed_at = from, .left_down = true});
    point({.at = to, .over = true, .clicked = true, .pressed_at = from, .left_released = true});
  }
  void click(Vec2 at) { drag(at, at); }
  void press(char letter) { talk.take_key({key_marked(letter), true}); }
  [[nodiscard]] const Node& node(const std::string& id) const {
    return *talk.presenter.live.editor.frame().find(id);
  }
  /// Whether anything is drawn over the slide, with the pointer away.
  bool has_ink() {
    point({});
    return !talk.panes(screen).back().list.items.empty();
  }

  Pixels screen{1280, 720};
  Talk talk;
};

const std::string square_talk =
    R"({"entities": [{"id": "e", "x": 100, "y": 100, "width": 400, "height": 400, "color": "#fff"}],
        "slides": [{"sliders": ["e.skewX", {"target": "e.y", "label": "drop", "min": 0, "max": 200}], "transition": 0},
                   {"transition": 0}]})";

}  // namespace

TEST_CASE("a talk runs on keys and a pointer alone") {
  Room room(square_talk);
  room.drag({200, 200}, {230, 210});
  CHECK(room.node("e").world == translation({130, 110}));
  CHECK(room.talk.presenter.index() == 0);

  room.click({1200, 700});
  CHECK(room.talk.presenter.index() == 1);
  CHECK(room.talk.presenter.sliders.all().empty());
  room.press('B');
  CHECK(room.talk.panes(room.screen).at(0).background == black);
  CHECK_FALSE(room.talk.has_ended());
  room.talk.take_key({KeyCode::Escape, true});
  CHECK(room.talk.has_ended());
}

TEST_CASE("a slider has the slide's label and range, and stops at its ends") {
  Room room(square_talk);
  const Slider drop = room.talk.presenter.sliders.all()[1];
  CHECK(drop.label == "drop");
  room.drag(drop.track().centre(), drop.track().at({0.25, 0.5}));
  CHECK(room.node("e").props->pose.position.y == 50);
  room.drag(drop.track().centre(), {5000, 700});
  CHECK(room.node("e").props->pose.position.y == 200);
  CHECK(room.talk.presenter.index() == 0);
}

TEST_CASE("sliders of one property have different labels") {
  const Room room(
      R"({"entities": [{"id": "a"}, {"id": "b"}], "slides": [{"sliders": ["a.angle", "b.angle"]}]})");
  const auto sliders = room.talk.presenter.sliders.all();
  CHECK(has(sliders[0].label, "angle"));
  CHECK(sliders[0].label != sliders[1].label);
}

TEST_CASE("a click on text advances, unless the text is live") {
  for (const bool is_live : {false, true}) {
    Room room(std::string(R"({"entities": [{"text": "Words", "fontSize": 200, "x": 100, "y": 100)") +
              (is_live ? R"(, "live": true)" : "") + R"(}], "slides": [{}, {}]})");
    room.click({250, 180});
    CHECK(room.talk.presenter.index() == (is_live ? 0 : 1));
  }
}

TEST_CASE("the laser's trail fades and the pen's line stays until the slide changes; neither advances") {
  Room room(square_talk);
  CHECK_FALSE(room.has_ink());
  room.press('L');
  room.drag({200, 200}, {400, 300});
  CHECK(room.has_ink());
  room.talk.take_pointer({}, room.screen, 5);
  CHECK_FALSE(room.has_ink());

  room.press('D');
  room.drag({200, 200}, {400, 300});
  room.talk.take_pointer({}, room.screen, 5);
  CHECK(room.has_ink());
  CHECK(room.talk.presenter.index() == 0);
  CHECK(room.node("e").world == translation({100, 100}));
  room.talk.presenter.next();
  CHECK_FALSE(room.has_ink());
}

TEST_CASE("clicks bring bullets and entities in, and going back finds a slide whole") {
  Room room(R"({"slides": [{"transition": 0, "entities": [
    {"id": "list", "text": "one\ntwo", "bullets": "one by one"},
    {"id": "late", "width": 9, "height": 9, "color": "#fff", "appear": 3}]}, {"transition": 0}]})");
  Presenter& presenter = room.talk.presenter;
  for (const int left : {3, 2, 1}) {
    CHECK(presenter.clicks_left() == left);
    CHECK_FALSE(room.node("late").is_seen());
    presenter.next();
    presenter.advance(1);
  }
  CHECK(room.node("late").is_seen());
  CHECK(presenter.index() == 0);
  presenter.next();
  presenter.advance(1);
  REQUIRE(presenter.index() == 1);
  presenter.previous();
  presenter.advance(1);
  CHECK(room.node("late").is_seen());
  presenter.previous();
  presenter.advance(1);
  CHECK_FALSE(room.node("late").is_seen());
}

TEST_CASE("an id that two slides share glides between them") {
  Presenter presenter(scene_of(R"({"slides": [
    {"entities": [{"id": "e", "width": 10, "height": 10, "color": "#fff"}]},
    {"transition": 1, "entities": [{"id": "e", "x": 100, "width": 10, "height": 10, "color": "#fff"}]}]})"),
                      {}, {});
  presenter.next();
  for (int i = 0; i < 2; ++i) presenter.advance(0.25);
  const DisplayList list = presenter.view(1).list;
  REQUIRE(list.sprites.size() == 1);
  CHECK(miss(list.sprites[0].matrix, translation({50, 0})) < 1e-6);
}

TEST_CASE("a talk that runs by itself gives each slide its time") {
  // With a hold of 2: 0 to 2; a transition to 2.5; 2 × (1 + 2 / 2) to 6.5; one to 7.5; 3 s at half speed
  // to 13.5; a stated 1 s.
  const TalkReel reel(Deck(scene_of(R"({"slides": [{},
    {"transition": 0.5, "entities": [{"text": "a\nb", "bullets": "one by one"}]},
    {"transition": 1, "play": true, "speed": 0.5,
     "entities": [{"keys": {"x": [{"time": 0, "value": 0}, {"time": 3, "value": 9}]}}]},
    {"transition": 0, "hold": 1}]})"),
                           {}, {}),
                      2);
  CHECK(reel.length() == 14.5);
  CHECK(reel.at(1.9) == TalkReel::Instant{});
  CHECK(reel.at(2.25) == TalkReel::Instant{.slide = 1, .arrived = 0.5});
  CHECK(reel.at(3.5).clicks == 0);
  CHECK(reel.at(4.5).clicks == 1);
  CHECK(reel.at(6).clicks == 2);
  CHECK(reel.at(9.5) == TalkReel::Instant{.slide = 2, .time = 1});
  CHECK(reel.at(13.5).slide == 3);
}

}  // namespace skewlab::test
