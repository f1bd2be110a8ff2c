#include "player/talk.hpp"

#include "figure/compose.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const std::string deck =
    R"({"entities": [{"id": "e", "width": 10, "height": 10, "color": "#fff"}], "slides": [
  {"title": "one"}, {"title": "two", "transition": 0.4, "set": {"e.x": 100, "e.angle": 180}}, {"scene": "builtin:jellyfish", "play": true}]})";

Affine drawn(Presenter& presenter) { return presenter.view(1).list.sprites.at(0).matrix; }

}  // namespace

TEST_CASE("a transition blends properties, plays backwards too, and a click finishes it") {
  Presenter presenter(scene_of(deck), {}, {});
  presenter.next();
  presenter.advance(0.2);
  const Affine halfway = Affine::from_cells({0, 1, -1, 0, 60, 0});
  CHECK(miss(drawn(presenter), halfway) < 1e-6);
  CHECK(presenter.view(1).list.sprites[0].tint == white);
  presenter.next();
  CHECK(presenter.index() == 1);
  CHECK(drawn(presenter) == Affine::from_cells({-1, 0, 0, -1, 110, 10}));
  presenter.previous();
  presenter.advance(0.2);
  CHECK(miss(drawn(presenter), halfway) < 1e-6);
}

TEST_CASE("improvising changes only the live slide, and a slide can play another scene") {
  const Scene scene = scene_of(deck);
  Presenter presenter(scene, {}, {});
  presenter.live.editor.apply(action::SetPose{"e", {.position = {5, 5}}});
  CHECK(drawn(presenter).offset == Vec2{5, 5});
  presenter.reset();
  presenter.next();
  CHECK(drawn(presenter) == Affine{});
  CHECK(*scene.document == *scene_of(deck).document);
  presenter.go_to(2);
  presenter.next();
  presenter.advance(0.2);
  CHECK(presenter.live.editor.frame().find("skewed")->props->pose.skew.x == doctest::Approx(6));
}

TEST_CASE("only the labelled mode blends matrix cells, and halfway to 90 degrees it has half the area") {
  const Frame frame = frame_of(
      R"({"entities": [{"blend": "matrix", "keys": {"angle": [{"time": 0, "value": 0}, {"time": 2, "value": 90}]}}]})",
      {.time = 1});
  CHECK(determinant(*frame.nodes[0].world) == 0.5);
  CHECK(std::get<GlyphRun>(compose(frame).items.back()).block->text == "blending the matrix cells");
}

TEST_CASE("keys are added, moved, eased and deleted, and playback loops or bounces") {
  Editor editor(scene_of(R"({"entities": [{"id": "e"}]})"));
  const EntityProperty* angle = &entity_property("angle");
  const auto shown = [&] { return editor.frame().nodes[0].props->pose.angle; };
  editor.apply(action::ToggleKey{"e", angle, 0});
  editor.apply(action::Seek{1});
  editor.apply(action::SetProperty{"e", angle, 720.0});
  editor.apply(action::ChangeKey{"e", angle, 1, 2, Ease{}});
  editor.apply(action::Seek{1.75});
  CHECK(shown() == 630);
  Playback playback(editor);
  playback.toggle();
  playback.advance(0.5);
  CHECK(shown() == 90);
  editor.apply(action::SetSceneProperty{&find_property(scene_properties(), "loop"), Choice{1}});
  playback.advance(2);
  playback.advance(0.25);
  CHECK(shown() == 540);
  editor.apply(action::ChangeKey{"e", angle, 2, 2, ease_hold});
  editor.apply(action::Seek{1.9});
  CHECK(shown() == 0);
  for (const double time : {0, 2}) editor.apply(action::ToggleKey{"e", angle, time});
  CHECK(editor.document().entities[0]->tracks.empty());
  CHECK(shown() == 720);
}

TEST_CASE("slides are captured, reordered and deleted") {
  Editor editor(scene_of(R"({"entities": [{"id": "e"}]})"));
  editor.apply(action::AddSlide{});
  editor.apply(action::SetProperty{"e", &entity_property("x"), 4.0});
  editor.apply(action::AddSlide{});
  editor.apply(action::SetProperty{"e", &entity_property("y"), 5.0});
  editor.apply(action::MoveSlide{0});
  CHECK(editor.frame().nodes[0].world->offset == Vec2{4, 5});
  editor.apply(action::DeleteSlide{});
  CHECK(editor.frame().nodes[0].world->offset == Vec2{4, 0});
  editor.apply(action::DeleteSlide{});
  CHECK(editor.frame().nodes[0].world->offset == Vec2{0});
}

TEST_CASE("the built-in talk has notes on every slide") {
  const std::vector<Slide> slides = open_scene("builtin:talk").scene.document->slides;
  CHECK(slides.size() >= 15);
  for (const Slide& slide : slides) CHECK(slide.notes.size() > 100);
}

TEST_CASE("with no threads, the computer answers a throw") {
  LiveScene live(scene_of(R"({"menko": {"rule": "flip", "opponent": "easy", "cards": [{}]}})"), {});
  REQUIRE(live.take_menko_key({KeyCode::Enter, true}));
  CHECK(live.playback.is_playing());
  for (int i = 0; i < 200 && !(Game::can_throw(live.editor) && !live.is_moving()); ++i) live.advance(0.1);
  CHECK(live.editor.document().menko->setup.throws.size() == 2);
}

}  // namespace skewlab::test
