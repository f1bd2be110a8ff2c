#include "io/scene_json.hpp"
#include "media/png.hpp"
#include "ui/bench.hpp"

namespace skewlab::test {

TEST_CASE("a drag in the inspector changes the picture and the matrix in the frame that takes it") {
  Bench b("builtin:playground");
  CHECK(b.editor().selection() == "jellyfish");
  CHECK_FALSE(b.app.next_frame_in());
  const Vec2 field = b.place("skewX/field");
  b.app.push(input::PointerMove{field});
  b.app.push(input::Button{0, true});
  b.settle();
  b.app.push(input::PointerMove{field - Vec2{20, 0}});
  b.frame();
  const Image at_once = b.picture();
  CHECK(b.editor().selected_node()->props->pose.skew.x < 15);
  b.settle();
  CHECK(b.picture() == at_once);
}

TEST_CASE(
    "a dropped picture is added, a dropped scene is opened after asking, and a bad file changes nothing") {
  const TempFolder folder;
  Bench b("builtin:shear");
  b.drop(folder.write("my.photo.png", encode_png(Image({20, 10}, white))));
  CHECK(b.editor().selection() == "my-photo");
  CHECK(b.editor().selected_node()->size == Vec2{20, 10});

  b.drop(folder.write("bad %s %n.json", "{"));
  REQUIRE(b.app.notices().shown.size() == 1);
  CHECK(b.app.notices().shown[0].tone == Notice::Tone::Error);

  const std::string scene = folder.write("s.json", "{}");
  b.drop(scene);
  REQUIRE(b.screen().dialogs.is_open());
  b.press(KeyCode::Escape);
  CHECK(b.editor().document().entities.size() == 3);
  b.press(key_marked('Z'), {.command = true});
  b.drop(scene);
  CHECK(b.screen().file.name() == scene);
}

TEST_CASE("a group that holds a crowd is duplicated, picked, dragged and undone") {
  std::string children;
  for (int i = 0; i < 300; ++i)
    children += (i > 0 ? "," : "") +
                (R"({"width": 4, "height": 300, "color": "red", "x": )" + std::to_string(4 * i) + "}");
  const TempFolder folder;
  Bench b(folder.write("s.json", R"({"entities": [{"id": "g", "children": [)" + children + "]}]}"));
  // The tree scrolls to what is selected.
  const auto stage = [&] { return part_of(b.picture(), {300, 60}, {900, 600}); };
  const Image before = stage();
  b.editor().apply(action::Duplicate{{"g"}});
  b.frame();
  CHECK(b.editor().frame().crowds.size() == 2);
  const std::string picked =
      b.editor().frame().nodes[pick(b.editor().frame(), {}, {602, 150}, 1).value()].entity->id;
  b.editor().apply(action::DragNumbers{picked, {{&entity_property("y"), 320.0}}});
  b.frame();
  CHECK(pick(b.editor().frame(), {}, b.editor().frame().find(picked)->world.value() * Vec2{2, 250}, 1) ==
        b.editor().frame().index_of(picked));
  // What was repainted in parts is as if it had been painted whole.
  Bench whole(folder.write("dragged.json", write_json(write_scene(b.editor().document()))));
  whole.editor().select({});
  b.editor().select({});
  b.frame();
  whole.frame();
  CHECK(stage() != before);
  CHECK(largest_difference(stage(), part_of(whole.picture(), {300, 60}, {900, 600})) <= 1);
  for (int i = 0; i < 2; ++i) b.editor().apply(action::Undo{});
  b.frame();
  b.settle();
  CHECK(largest_difference(stage(), before) <= 1);
}

TEST_CASE("a duplicate that would pass the limit of copies is refused") {
  Editor editor(scene_of(
      R"({"entities": [{"id": "c", "repeat": [800, 800], "width": 1, "height": 1, "color": "red"}]})"));
  CHECK(has(error_of([&] { editor.apply(action::Duplicate{{"c"}}); }), "over the limit of 1,000,000 copies"));
  CHECK(editor.document().entities.size() == 1);
}

TEST_CASE("what is typed in a field is kept when another entity is clicked") {
  Bench b("builtin:playground");
  b.click("skewX/field");
  b.app.push(input::Character{'7'});
  b.click("tree/stage/row");
  CHECK(b.editor().selection() == "stage");
  CHECK(b.editor().frame().find("jellyfish")->props->pose.skew.x == 7);
}

TEST_CASE("a pasted transform is one undo step, and what is copied pastes back") {
  Bench b("builtin:playground");
  const Affine before = *b.editor().selected_node()->local;
  b.press(key_marked('C'), {.command = true, .alt = true});
  const std::string copied = ImGui::GetClipboardText();
  ImGui::SetClipboardText("transform: skewY(20deg);");
  b.press(key_marked('V'), {.command = true});
  CHECK(b.editor().selected_node()->props->pose == Pose{.skew = {0, 20}, .placement = Placement::Anchor});
  ImGui::SetClipboardText(copied.c_str());
  b.press(key_marked('V'), {.command = true});
  CHECK(miss(*b.editor().selected_node()->local, before) < 1e-7);
  b.press(key_marked('Z'), {.command = true});
  CHECK(b.editor().selected_node()->props->pose.skew == Vec2{0, 20});
}

TEST_CASE("pasted JSON is read as the engine that is chosen for copying") {
  Bench b("builtin:playground");
  b.click("copy as/dropdown");
  b.click("copy as/Konva");
  ImGui::SetClipboardText(R"({"x": 5, "skewX": 0.5})");
  b.press(key_marked('V'), {.command = true});
  CHECK(miss(*b.editor().selected_node()->local, {1, 0, 0.5, 1, 5, 0}) < 1e-9);
}

TEST_CASE("Delete takes the key that was clicked, and the entity only after a click elsewhere") {
  const TempFolder folder;
  Bench b(folder.write(
      "s.json",
      R"({"entities": [{"id": "a", "keys": {"x": [{"time": 0, "value": 0}, {"time": 1, "value": 9}]}}]})"));
  b.click("timeline/x/0/key");
  b.press(KeyCode::Delete);
  b.press(KeyCode::Delete);
  REQUIRE(b.editor().document().entities.size() == 1);
  CHECK(b.editor().document().entities[0]->tracks.at(0).keys.size() == 1);
  b.click("scaleX/label");
  b.press(KeyCode::Delete);
  CHECK(b.editor().document().entities.empty());
}

TEST_CASE("the Export dialog starts as it was left, and an extension in the name is not doubled") {
  const TempFolder folder;
  Bench b(folder.write("s.json", "{}"));
  const std::string file = folder.write("out.svg", "");
  std::filesystem::remove(file);
  b.screen().exporter.last_form = {.file = file, .format = &svg_format};
  b.press(key_marked('E'), {.command = true});
  b.press(KeyCode::Enter);
  CHECK(has(read_file(file, 10000), "<svg"));
}

TEST_CASE("saving keeps a file's comments, and asks nothing") {
  const TempFolder folder;
  const std::string file = folder.write("s.json", "{} // keep me");
  Bench b(file);
  b.editor().apply(action::Add{"a", {}});
  b.press(key_marked('S'), {.command = true});
  CHECK_FALSE(b.screen().dialogs.is_open());
  CHECK(read_file(file, 100) == R"({ "entities": [{ "id": "a" }] } // keep me)");
  b.press(key_marked('Z'), {.command = true});
  b.press(key_marked('S'), {.command = true});
  CHECK(read_file(file, 100) == "{} // keep me");
}

TEST_CASE("the manual lists every shortcut, and no two commands share one") {
  Bench b("builtin:shear");
  const std::string manual = read_file(source_file("docs/controls.md"), 1 << 20);
  for (const Command& command : b.screen().commands.all()) {
    if (command.shortcut.key == KeyCode::None) continue;
    CHECK_MESSAGE(has(manual, "`" + command.shortcut.text() + "`"), command.label);
    CHECK(b.screen().commands.for_key({command.shortcut.key, true, command.shortcut.modifiers}) == &command);
  }
}

TEST_CASE("the mode follows the scene, the selection and F5") {
  Bench b("builtin:menko");
  CHECK(b.app.mode() == Mode::Menko);
  b.click("top/Add");
  b.click("Rectangle");
  CHECK(b.app.mode() == Mode::Edit);
  b.press(KeyCode::F5);
  CHECK(b.app.mode() == Mode::Talk);
  CHECK(b.editor().selection() == "rectangle");
  b.press(KeyCode::Escape);
  CHECK(b.app.mode() == Mode::Edit);
}

TEST_CASE("the inspector shows a row only for the kinds that it applies to") {
  const TempFolder folder;
  Bench b(folder.write(
      "s.json",
      R"({"entities": [{"id": "s"}, {"id": "c", "kind": "card"}, {"id": "e", "kind": "engines"}]})"));
  const auto shows = [](const std::string& row) {
    return control_log().places.contains("inspector/" + row + "/label");
  };
  CHECK((shows("s/skewX") && shows("s/x") && !shows("s/turnX") && !shows("s/compare")));
  b.click("tree/c/row");
  CHECK((shows("c/turnX") && !shows("c/count")));
  b.click("tree/e/row");
  CHECK((shows("e/compare") && shows("e/skewX") && !shows("e/x")));
}

TEST_CASE("the Export dialog replaces a file only at the second asking") {
  const TempFolder folder;
  Bench b(folder.write("s.json", "{}"));
  const std::string file = folder.write("out.svg", "old");
  b.screen().exporter.last_form = {.file = file, .format = &svg_format};
  b.press(key_marked('E'), {.command = true});
  b.click("export/Export");
  CHECK(read_file(file, 10000) == "old");
  b.click("export/Replace");
  CHECK(has(read_file(file, 10000), "<svg"));
}

}  // namespace skewlab::test
