#include "files/open_file.hpp"

#include <string>

#include "media/png.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

struct Opened {
  explicit Opened(const std::string& name) : Opened(open_scene(name)) {}
  explicit Opened(const OpenedScene& opened) : editor(opened.scene), file(editor, opened) {}

  Editor editor;
  OpenFile file;
};

}  // namespace

TEST_CASE("the open scene follows its file, keeps the last good picture, and never drops an edit") {
  const TempFolder folder;
  const auto write_x = [&](const std::string& x) {
    return folder.write("s.json", "{\"entities\": [\n{\"id\": \"e\", \"x\": " + x + "}]}");
  };
  Opened w(write_x("1"));
  const auto x = [&] { return w.editor.frame().nodes[0].world->offset.x; };
  CHECK_FALSE(w.file.follow_disk());
  write_x("2");
  CHECK(w.file.follow_disk());
  CHECK(x() == 2);
  CHECK_FALSE(w.file.is_modified());

  write_x("oops");
  w.file.follow_disk();
  CHECK(has(w.file.disk_error().value_or(""), "s.json:2:"));
  CHECK(x() == 2);

  w.editor.apply(action::SetProperty{"e", &entity_property("x"), 7.0});
  write_x("3");
  w.file.follow_disk();
  CHECK(w.file.has_conflict());
  CHECK_FALSE(w.file.disk_error());
  CHECK(x() == 7);
  w.file.take_theirs();
  CHECK(x() == 3);
  w.editor.apply(action::Undo{});
  CHECK(x() == 7);
  CHECK(w.file.is_modified());
}

TEST_CASE("what is saved opens again") {
  const TempFolder folder;
  const std::string name = folder.write("s.json", R"({"entities": [{"id": "old"}]})");
  Opened w(name);
  w.editor.open(w.editor.scene(), {.overrides = {{"old", &entity_property("x"), 5.0}}});
  folder.write("s.json", R"({"entities": [{"id": "renamed"}]})");
  w.file.follow_disk();
  w.editor.apply(action::AddSlide{});
  CHECK(has(error_of([&] { w.editor.apply(action::ChangeSlide{{.scene = "s.json"}}); }), "in a loop"));
  w.file.save(to_path(name));
  CHECK(open_scene(name).throw_if_invalid().scene.document->slides.at(0).set.empty());

  const std::string other = folder.write("other.json", "{}");
  w.editor.apply(action::ChangeSlide{{.scene = "other.json"}});
  CHECK(has(error_of([&] { w.file.save(to_path(other)); }), "would not open again"));
  CHECK(read_file(to_path(other), 99) == "{}");
}

TEST_CASE("a slide whose scene is missing keeps its changes, and shows the scene once that is there") {
  const TempFolder folder;
  const std::string name =
      folder.write("s.json", R"({"slides": [{"scene": "late.json", "set": {"e.x": 4}}]})");
  Opened w(name);
  w.editor.apply(action::ShowSlide{0});
  CHECK(has(w.editor.frame().problems().at(0), "late.json: no such file"));
  w.file.save(to_path(name));
  CHECK(has(read_file(to_path(name), 999), R"("e.x": 4)"));
  folder.write("late.json", R"({"entities": [{"id": "e"}]})");
  w.file.follow_disk();
  CHECK(w.editor.frame().nodes[0].world->offset.x == 4);
}

TEST_CASE("a picture is reloaded when it is saved, and a broken one leaves the last good one") {
  const TempFolder folder;
  folder.write("p.png", encode_png(Image({4, 4})));
  Opened w(folder.write("s.json", R"({"entities": [{"image": "p.png"}]})"));
  folder.write("p.png", encode_png(Image({9, 4})));
  CHECK(w.file.follow_disk());
  CHECK(w.editor.frame().nodes[0].size == Vec2{9, 4});
  folder.write("p.png", "");
  CHECK(w.file.follow_disk());
  CHECK(w.editor.frame().nodes[0].size == Vec2{9, 4});
  CHECK(w.editor.frame().problems().size() == 1);
}

}  // namespace skewlab::test
