#include "files/open_file.hpp"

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
