#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/gl.hpp"
#include "support/support.hpp"
#include "ui/shell/app.hpp"

namespace skewlab::test {

/// The editor with no window, at 1600 × 900.
struct Bench {
  explicit Bench(const std::string& scene) : target((need_gl(), Pixels{1600, 900})), app(open_scene(scene)) {
    control_log().on = true;
    settle();
  }

  void frame() {
    target.bind();
    app.frame(target.size(), 1, 0.016);
  }
  void settle() {
    for (int i = 0; i < 200 && app.next_frame_in() == 0.0; ++i) frame();
  }
  void press(KeyCode key, Modifiers modifiers = {}) {
    app.push(input::Key{key, true, modifiers});
    app.push(input::Key{key, false, {}});
    settle();
  }
  /// The middle of the one control whose name ends in `name`.
  static Vec2 place(const std::string& name) {
    std::vector<Vec2> found;
    for (const auto& [path, box] : control_log().places) {
      if (("/" + path).ends_with("/" + name)) found.push_back(glm::round(box.centre()));
    }
    REQUIRE_MESSAGE(found.size() == 1, name);
    return found.front();
  }
  void click(const std::string& name) {
    app.push(input::PointerMove{place(name)});
    app.push(input::Button{0, true});
    app.push(input::Button{0, false});
    settle();
  }
  void drop(const std::string& path) {
    app.push(input::Drop{{path}});
    settle();
  }
  /// Everything below the top bar.
  [[nodiscard]] Image picture() const {
    Image image(target.size());
    target.read(image, Pixels{0});
    std::fill_n(image.pixels.begin(), 44 * image.size.x, black);
    return image;
  }
  EditScreen& screen() { return app.editing(); }
  Editor& editor() { return app.editing().live.editor; }

  Framebuffer target;
  App app;
};

}  // namespace skewlab::test
