#include "eval/evaluator.hpp"
#include "figure/compose.hpp"
#include "support/gl.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Image drawn_by(Renderer& renderer, const DisplayList& list) {
  const Pixels size{400, 300};
  const Framebuffer target(size);
  const Surface surface{size, {}, {Vec2{0}, size}};
  Renderer::clear(surface, black);
  renderer.counts = {};
  renderer.draw(list, surface);
  Image image(size);
  target.read(image, Pixels{0});
  REQUIRE(glGetError() == GL_NO_ERROR);
  return image;
}

}  // namespace

TEST_CASE("still copies under a moving parent upload nothing, and look as they do when uploaded") {
  need_gl();
  const Scene scene = scene_of(R"({"entities": [{"id": "top", "y": 10, "keys": {
      "angle": [{"time": 0, "value": 0}, {"time": 1, "value": 20}],
      "x": [{"time": 0, "value": 0}, {"time": 1, "value": 70.3}],
      "scaleX": [{"time": 1, "value": 1}, {"time": 2, "value": 3}],
      "opacity": [{"time": 2, "value": 1}, {"time": 3, "value": 0.5}]}, "children": [
    {"repeat": [60, 50], "image": "builtin:jellyfish", "width": "{5 + j / 5}", "x": "{i * 6}", "y": "{j * 6}", "skewX": "{i}"}]}]})");
  Evaluator evaluator;
  Renderer renderer;
  const auto uploads_at = [&](double time) {
    const DisplayList list = compose(evaluator.frame_at(scene, {.time = time}));
    Renderer fresh;
    CHECK(largest_difference(drawn_by(renderer, list), drawn_by(fresh, list)) <= 2);
    CHECK(renderer.counts.sprites == 3000);
    return renderer.counts.uploaded_bytes;
  };
  CHECK(uploads_at(0) == 3000 * 48);
  CHECK(uploads_at(0.1) >= 3000 * 48);
  // The first copy is an ordinary sprite.
  for (const double time : {0.2, 0.5, 1.0}) CHECK(uploads_at(time) == 48);
  // Its pictures need other levels, then its tints change, and then the atlas forgets them.
  CHECK(uploads_at(2) >= 3000 * 48);
  CHECK(uploads_at(2) == 48);
  CHECK(uploads_at(3) == 3000 * 48);
  CHECK(uploads_at(3) >= 3000 * 48);
  renderer.start_afresh();
  CHECK(uploads_at(3) == 3000 * 48);
  renderer.mode = SpriteMode::OneUniform;
  uploads_at(3);
  CHECK(renderer.counts.draw_calls == 3000);
}

}  // namespace skewlab::test
