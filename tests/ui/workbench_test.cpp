#include "ui/workbench.hpp"

#include "engines/engine.hpp"
#include "media/png.hpp"
#include "support/gl.hpp"
#include "support/support.hpp"
#include "ui/commands.hpp"

namespace skewlab::test {
namespace {

/// The editor with no window, at 1600 × 900.
struct Bench {
  explicit Bench(const std::string& scene)
      : target((need_gl(), Pixels{1600, 900})), bench(open_scene(scene)) {
    settle();
  }

  void frame() {
    target.bind();
    bench.frame(target.size(), 1, 0.016);
  }
  void settle() {
    for (int i = 0; i < 200 && bench.next_frame_in() == 0.0; ++i) frame();
  }
  void press(KeyCode key, Modifiers modifiers = {}) {
    bench.push(input::Key{key, true, modifiers});
    bench.push(input::Key{key, false, {}});
    settle();
  }
  void click(Vec2 at) {
    bench.push(input::PointerMove{at});
    bench.push(input::Button{0, true});
    bench.push(input::Button{0, false});
    settle();
  }
  void drop(const std::string& path) {
    bench.push(input::Drop{{path}});
    settle();
  }
  /// Everything below the top bar.
  Image picture() const {
    Image image(target.size());
    target.read(image, Pixels{0});
    std::fill_n(image.pixels.begin(), 44 * image.size.x, black);
    return image;
  }
  Desk& desk() { return bench.desk(); }

  Framebuffer target;
  Workbench bench;
};

}  // namespace

TEST_CASE("a drag in the inspector changes the picture and the matrix in the frame that takes it") {
  Bench b("builtin:playground");
  CHECK(b.desk().editor().selection() == "jellyfish");
  CHECK_FALSE(b.bench.next_frame_in());
  b.bench.push(input::PointerMove{{1430, 132}});
  b.bench.push(input::Button{0, true});
  b.settle();
  b.bench.push(input::PointerMove{{1410, 132}});
  b.frame();
  const Image at_once = b.picture();
  CHECK(b.desk().editor().selected_node()->props->pose.skew.x < 15);
  b.settle();
  CHECK(b.picture() == at_once);
}

TEST_CASE(
    "a dropped picture is added, a dropped scene is opened after asking, and a bad file changes nothing") {
  const TempFolder folder;
  Bench b("builtin:shear");
  b.drop(folder.write("my.photo.png", encode_png(Image({20, 10}, white))));
  CHECK(b.desk().editor().selection() == "my-photo");
  CHECK(b.desk().editor().selected_node()->size == Vec2{20, 10});

  b.drop(folder.write("bad %s %n.json", "{"));
  REQUIRE(b.desk().notices.size() == 1);
  CHECK(b.desk().notices[0].is_error);

  const std::string scene = folder.write("s.json", "{}");
  b.drop(scene);
  REQUIRE(b.desk().dialog);
  b.press(KeyCode::Escape);
  CHECK(b.desk().editor().document().entities.size() == 3);
  b.press(key_marked('Z'), {.command = true});
  b.drop(scene);
  CHECK(b.desk().workspace.name() == scene);
}

TEST_CASE("what is typed in a field is kept when another entity is clicked") {
  Bench b("builtin:playground");
  b.click({1430, 132});
  b.bench.push(input::Character{'7'});
  b.click({80, 101});
  CHECK(b.desk().editor().selection() == "stage");
  CHECK(b.desk().editor().frame().find("jellyfish")->props->pose.skew.x == 7);
}

TEST_CASE("a pasted transform is one undo step, and what is copied pastes back") {
  Bench b("builtin:playground");
  const Affine before = *b.desk().editor().selected_node()->local;
  b.press(key_marked('C'), {.command = true});
  const std::string copied = ImGui::GetClipboardText();
  ImGui::SetClipboardText("transform: skewY(20deg);");
  b.press(key_marked('V'), {.command = true});
  CHECK(b.desk().editor().selected_node()->props->pose ==
        Pose{.skew = {0, 20}, .placement = Placement::Anchor});
  ImGui::SetClipboardText(copied.c_str());
  b.press(key_marked('V'), {.command = true});
  CHECK(miss(*b.desk().editor().selected_node()->local, before) < 1e-7);
  b.press(key_marked('Z'), {.command = true});
  CHECK(b.desk().editor().selected_node()->props->pose.skew == Vec2{0, 20});
}

TEST_CASE("pasted JSON is read as the engine that is chosen for copying") {
  Bench b("builtin:playground");
  const auto all = engines::all_engines();
  b.desk().copy_format = &engines::find_engine("konva") - all.data();
  ImGui::SetClipboardText(R"({"x": 5, "skewX": 0.5})");
  b.press(key_marked('V'), {.command = true});
  CHECK(miss(*b.desk().editor().selected_node()->local, {1, 0, 0.5, 1, 5, 0}) < 1e-9);
}

TEST_CASE("Delete takes the key that was clicked, and the entity only after a click elsewhere") {
  const TempFolder folder;
  Bench b(folder.write(
      "s.json",
      R"({"entities": [{"id": "a", "keys": {"x": [{"time": 0, "value": 0}, {"time": 1, "value": 9}]}}]})"));
  b.click({441, 855});
  b.press(KeyCode::Delete);
  b.press(KeyCode::Delete);
  REQUIRE(b.desk().editor().document().entities.size() == 1);
  CHECK(b.desk().editor().document().entities[0]->tracks.at(0).keys.size() == 1);
  b.click({1100, 20});
  b.press(KeyCode::Delete);
  CHECK(b.desk().editor().document().entities.empty());
}

TEST_CASE("the Export dialog starts as it was left, and an extension in the name is not doubled") {
  const TempFolder folder;
  Bench b(folder.write("s.json", "{}"));
  const std::string file = folder.write("out.svg", "");
  std::filesystem::remove(file);
  b.desk().export_form = {.file = file, .kind = ExportForm::Kind::Svg};
  b.press(key_marked('E'), {.command = true});
  b.press(KeyCode::Enter);
  CHECK(has(read_file(file, 10000), "<svg"));
}

TEST_CASE("saving over a file with comments asks first") {
  const TempFolder folder;
  const std::string file = folder.write("s.json", "{} // keep me");
  Bench b(file);
  b.press(key_marked('S'), {.command = true});
  CHECK(b.desk().dialog);
  CHECK(has(read_file(file, 100), "keep me"));
}

TEST_CASE("the manual lists every shortcut, and no two commands share one") {
  const Bench b("builtin:shear");
  const std::string manual = read_file(source_file("docs/controls.md"), 1 << 20);
  for (const Command& command : commands()) {
    if (command.shortcut.key == KeyCode::None) continue;
    CHECK_MESSAGE(has(manual, "`" + command.shortcut.text() + "`"), command.label);
    CHECK(command_for({command.shortcut.key, true, command.shortcut.modifiers}) == &command);
  }
}

}  // namespace skewlab::test
