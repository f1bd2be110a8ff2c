#include "editor/arrange.hpp"
#include "editor/canvas.hpp"
#include "editor/starters.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const std::string nested_groups = R"({"entities": [{"id": "outer", "children": [
  {"id": "inner", "children": [{"id": "a", "x": 100, "y": 100, "width": 200, "height": 200, "color": "#fff"}]},
  {"id": "b", "x": 500, "y": 100, "width": 200, "height": 200, "color": "#fff"}]}]})";

Vec2 place_of(const Editor& editor, const std::string& id) { return editor.frame().find(id)->world->offset; }

}  // namespace

TEST_CASE("a press takes the outermost group, and each double click goes one level in") {
  Editor editor(scene_of(nested_groups));
  editor.select({});
  Canvas canvas;
  canvas.lay_out({{0, 0}, {1280, 720}}, editor.frame().settings.stage(), 1, 0);
  const auto drag = [&](Vec2 from, Vec2 by) {
    canvas.press(editor, from);
    canvas.drag_to(editor, from + by, {});
    canvas.release(editor);
  };
  drag({150, 150}, {0, 33});
  CHECK(editor.selection() == "outer");
  CHECK(place_of(editor, "b") == Vec2{500, 133});
  CHECK(canvas.enter_group(editor, {150, 200}));
  CHECK(editor.selection() == "inner");
  drag({550, 200}, {0, 0});
  CHECK(editor.selection() == "b");
  drag({150, 200}, {0, 0});
  CHECK(canvas.enter_group(editor, {150, 200}));
  CHECK(editor.selection() == "a");
  CHECK_FALSE(canvas.enter_group(editor, {150, 200}));
  CHECK(entities_within(editor.frame(), {{0, 0}, {400, 720}}, {}).empty());
}

TEST_CASE("a grid of a sheared tile has no gaps, and fits the stage") {
  Editor editor(scene_of(
      R"({"entities": [{"id": "t", "x": 200, "y": 100, "width": 100, "height": 50, "skewX": 45, "image": "builtin:koi"}]})"));
  editor.apply(action::Grid{{"t"}});
  CHECK(editor.selection() == "grid");
  std::vector<Affine> tiles;
  for (const Node& node : editor.frame().nodes) {
    if (node.entity->id == "t") tiles.push_back(*node.world);
  }
  REQUIRE(tiles.size() == 16);
  CHECK(tiles[0].offset == Vec2{175, 100});
  CHECK(tiles[1].offset == tiles[0] * Vec2{100, 0});
  CHECK(tiles[4].offset == tiles[0] * Vec2{0, 50});
  CHECK(has(error_of([&] { editor.apply(action::Ungroup{"grid"}); }), "could not keep their places"));
  editor.apply(action::Undo{});
  CHECK(editor.frame().nodes.size() == 1);

  editor.apply(action::SetProperty{"t", &entity_property("width"), 900.0});
  editor.apply(action::Grid{{"t"}});
  const Rect box = box_round(editor.frame(), editor.selected_roots(), {}).value();
  CHECK((box.min.x >= 55 && box.max.x <= 1225 && box.size().x > 1100));
}

TEST_CASE("a duplicate of a duplicate repeats its offset") {
  for (const std::vector<std::string>& ids : {std::vector<std::string>{"a"}, {"a", "b"}}) {
    Editor editor(scene_of(
        R"({"entities": [{"id": "a", "x": 100, "y": 100, "text": "a"}, {"id": "b", "x": 100, "y": 300, "text": "b"}]})"));
    editor.apply(action::Duplicate{ids});
    editor.apply(shifted(editor.frame(), editor.selected_roots(), {126, -24}));
    for (const double x : {400, 550}) {
      editor.apply(action::Duplicate{editor.selected_ids()});
      CHECK(place_of(editor, editor.selection()) == Vec2{x, 100});
    }
  }
}

TEST_CASE("live CSS lands on nothing, and breaks its lines between functions") {
  Editor editor(
      scene_of(R"({"entities": [{"id": "t", "x": 700, "y": 250, "width": 400, "height": 300, "color": "#fff",
                                           "angle": 12.25, "scaleX": 1.25, "scaleY": 0.75, "skewX": 5, "skewY": 7}]})"));
  editor.apply(add_live_css(editor));
  const Frame& frame = editor.frame();
  CHECK(overlap_area(*box_round(frame, std::array<std::size_t, 1>{0}, {}),
                     *box_round(frame, std::array<std::size_t, 1>{1}, {})) == 0);
  const TextBlock& block = *frame.nodes[1].text;
  int depth = 0;
  int breaks = 0;
  for (std::size_t i = 1; i < block.glyphs.size(); ++i) {
    const bool starts_line = block.glyphs[i].pen.y != block.glyphs[i - 1].pen.y;
    CHECK_FALSE((starts_line && depth > 0));
    breaks += static_cast<int>(starts_line);
    depth += static_cast<int>(block.spelling[i] == U'(') - static_cast<int>(block.spelling[i] == U')');
  }
  CHECK(breaks >= 2);
}

}  // namespace skewlab::test
