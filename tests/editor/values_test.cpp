#include "editor/draggables.hpp"
#include "editor/editor.hpp"
#include "editor/handles.hpp"
#include "editor/value_edits.hpp"
#include "player/figure_sliders.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Editor valued_editor() {
  return Editor(scene_of(R"json({"let": {"back": "inverse(m) * p", "far": 7}, "entities": [
      {"id": "x", "kind": "number", "value": 1, "max": 4, "snap": 0.25, "label": "Lean"},
      {"kind": "plane", "children": [{"id": "m", "skewX": 45, "overlays": ["basis"]},
        {"id": "p", "kind": "point", "x": 3, "y": 1}, {"id": "q", "kind": "point", "at": "{back}"},
        {"id": "r", "kind": "point", "x": "{x}", "y": "{far}"}, {"id": "f", "kind": "plot", "function": "x * x.value"}]}]})json"));
}

Vec2 position_of(const Editor& editor, std::string_view id) {
  return editor.frame().find(id)->props->pose.position;
}

std::string let_text(const Editor& editor) {
  return editor.document().settings.let.front().expression.text();
}

}  // namespace

TEST_CASE("a name alone follows a rename, and keeps its value when its entity is deleted") {
  Editor editor = valued_editor();
  editor.apply(action::Rename{"m", "shear"});
  CHECK(let_text(editor) == "inverse(shear) * p");
  CHECK(has(error_of([&] { editor.apply(action::Rename{"p", "my-p"}); }), "stands alone"));
  editor.apply(action::Rename{"x", "k"});
  CHECK(text_of(value_of(*editor.frame().find("f")->props, "function")) == "x * k.value");
  editor.apply(action::Delete{{"shear", "p"}});
  CHECK(let_text(editor) == "inverse([[1, 1, 0], [0, 1, 0], [0, 0, 1]]) * [3, 1]");
  CHECK(position_of(editor, "q") == Vec2{2, 1});
}

TEST_CASE("an edit of a value reaches its readers, and one that would break them is refused") {
  Editor editor = valued_editor();
  editor.apply(action::SetNamedValue{"far", NamedValue{"near", Expression("2")}});
  CHECK(position_of(editor, "r").y == 2);
  for (const action::SetNamedValue& bad :
       std::vector<action::SetNamedValue>{{"near"},
                                          {"near", NamedValue{"near", Expression("p")}},
                                          {"near", NamedValue{"near", Expression("r.y")}},
                                          {"near", NamedValue{"m", Expression("1")}},
                                          {"", NamedValue{"back", Expression("1")}}}) {
    CHECK_THROWS_AS(editor.apply(bad), Error);
  }
  editor.apply(action::Undo{});
  CHECK(position_of(editor, "r").y == 7);
}

TEST_CASE("pasted into another scene, an entity keeps the values that it read") {
  const Editor from = valued_editor();
  const std::array copied{from.frame().index_of("q").value()};
  Editor to(scene_of(R"({"entities": [{"kind": "plane"}]})"));
  to.apply(action::Paste{read_clipping(clipping_text(clip(from.frame(), from.moment(), copied))).value()});
  CHECK(to.frame().faults.empty());
  CHECK(position_of(to, "q") == Vec2{2, 1});
}

TEST_CASE("a reader drags what the values are made from, and a number keeps to its snap") {
  Editor editor = valued_editor();
  std::string ids;
  for (const Draggable& one : draggables_of(editor.frame())) ids += editor.frame().nodes[one.node].entity->id;
  CHECK(ids == "mp");
  editor.apply(action::SetProperty{"r", &entity_property("x"), 2.6, true});
  CHECK(position_of(editor, "r").x == 2.5);
  const Slider slider = figure_sliders(editor.frame()).all().front();
  slider.set(editor, 1.3);
  CHECK(position_of(editor, "r").x == 1.25);
  CHECK(slider.label == "Lean");
}

TEST_CASE("what is pinned by its corners has no handles, since they could not move it") {
  const Editor editor(scene_of(R"({"entities": [{"width": 90, "height": 90, "color": "red"},
      {"width": 90, "height": 90, "color": "red", "corners": [[0, 0], [99, 9], [99, 99], [0, 99]]}]})"));
  CHECK_FALSE(lay_out_handles(editor.frame(), 0, {}, 1).empty());
  CHECK(lay_out_handles(editor.frame(), 1, {}, 1).empty());
}

TEST_CASE("names, functions and keys are completed") {
  const Editor editor = valued_editor();
  const auto names = [&](std::string_view typed) { return completions_of(editor.frame(), typed).names; };
  CHECK(names("2 * f") == std::vector<std::string>{"far", "floor("});
  CHECK(names("m.l") == std::vector<std::string>{"linear", "local"});
  CHECK(names("back.") == std::vector<std::string>{"x", "y"});
  CHECK(names("1.").empty());
  CHECK(names("2 * ").empty());
}

}  // namespace skewlab::test
