#include "figure/compose.hpp"
#include "support/gl.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("a kept menko ground gives the pixels of one drawn afresh, whatever changes") {
  need_gl();
  struct Shot {
    std::string table;
    Color background;
    Rect clip;
  };
  const Pixels size{160, 90};
  const Rect whole{Vec2{0}, size};
  const std::string card = R"("cards": [{"x": 40}], "ground": "plain")";
  const std::array<Shot, 6> shots{{{R"("cards": [{}])", black, whole},
                                   {card, black, whole},
                                   {card, white, whole},
                                   {card, white, {{10, 5}, {120, 70}}},
                                   {card + R"(, "ring": 120)", white, {{10, 5}, {120, 70}}},
                                   {card + R"(, "ring": 120, "view": "top")", white, {{10, 5}, {120, 70}}}}};
  Renderer renderer;
  const Framebuffer target(size);
  Image previous;
  for (const Shot& shot : shots) {
    const Frame frame = frame_of(R"({"menko": {)" + shot.table + "}}");
    const DisplayList list = compose(frame, {});
    const Surface surface{size, fit_inside(frame.settings.stage(), whole), shot.clip};
    const auto pixels = [&](const auto& draw) {
      target.bind();
      Renderer::clear({size, {}, whole}, rgb(0xff00ff));
      draw();
      Image image(size);
      target.read(image, Pixels{0});
      return image;
    };
    const Image fresh = pixels([&] {
      Renderer::clear(surface, shot.background);
      renderer.draw(list, surface);
    });
    CHECK(fresh != previous);
    CHECK(largest_difference(pixels([&] { renderer.draw_on(shot.background, list, surface); }), fresh) == 0);
    previous = fresh;
  }
}

}  // namespace skewlab::test
