#include "editor/drag.hpp"
#include "editor/draggables.hpp"
#include "editor/editor.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Editor space_editor(const std::string& view, const std::string& children) {
  return Editor(scene_of(R"({"entities": [{"id": "s", "kind": "space", "x": 500, "y": 400, )" + view +
                         R"(, "children": [)" + children + "]}]}"));
}

Handle handle_in_space(const Editor& editor, std::size_t index, HandleKind kind, int axis) {
  for (const Handle& handle : lay_out_handles(editor.frame(), index, {}, 1)) {
    if (handle.kind == kind && handle.side.x == axis) return handle;
  }
  throw Error("no such handle");
}

void drag_in_space(Editor& editor, std::size_t index, const Handle& handle, Vec2 moved) {
  editor.apply(Drag(editor.frame(), index, handle, {}).follow_in_space(moved, false, 1));
}

double number_at(const Editor& editor, std::size_t index, std::string_view key) {
  return std::get<double>(value_of(*editor.frame().nodes[index].props, key));
}

}  // namespace

TEST_CASE("a drag of a space's background orbits, and stops overhead") {
  Editor editor = space_editor(R"("azimuth": 10)", "");
  drag_in_space(editor, 0, {HandleKind::Move}, {-100, 500});
  CHECK(number_at(editor, 0, "azimuth") == 50);
  CHECK(number_at(editor, 0, "elevation") == 90);
  CHECK(number_at(editor, 0, "x") == 500);
}

TEST_CASE("an axis handle moves a point along that axis alone") {
  // From +x, z points left.
  Editor editor = space_editor(R"("azimuth": 90, "elevation": 0)", R"({"kind": "point", "at": [1, 2, 3]})");
  drag_in_space(editor, 1, handle_in_space(editor, 1, HandleKind::Axis, 2), {-150, 70});
  CHECK(Vec3{number_at(editor, 1, "x"), number_at(editor, 1, "y"), number_at(editor, 1, "z")} ==
        Vec3{1, 2, 4.5});
  CHECK_THROWS(handle_in_space(editor, 1, HandleKind::Axis, 0));
}

TEST_CASE("rings write their turns in the order X, Y, Z, by the right-hand rule") {
  Editor editor = space_editor(R"("azimuth": 0, "elevation": 0)",
                               R"json({"kind": "mesh", "transform": "rotateX(0deg)"})json");
  const Handle ring = handle_in_space(editor, 1, HandleKind::Ring, 2);
  // A quarter of the way round it, anticlockwise on the screen.
  const Vec2 arm = ring.at - Vec2{500, 400};
  drag_in_space(editor, 1, ring, Vec2{arm.y, -arm.x} - arm);
  CHECK(text_of(value_of(*editor.frame().nodes[1].props, "transform")) == "rotateX(0deg) rotateZ(90deg)");
}

TEST_CASE("a basis tip follows the pointer, from any side and in perspective") {
  Random random(32);
  for (int i = 0; i < 40; ++i) {
    Editor editor = space_editor(
        R"("distance": 15, "azimuth": )" + std::to_string(random.between(-180, 180)),
        R"({"kind": "mesh", "overlays": ["basis"], "transform": "{[[1, 0.5, 0], [0, 1, 0], [0.2, 0, 1]]}"})");
    const Handle tip = handle_in_space(editor, 1, HandleKind::Tip, i % 3);
    const Handle other = handle_in_space(editor, 1, HandleKind::Tip, (i + 1) % 3);
    const Vec2 moved = random.point(120);
    drag_in_space(editor, 1, tip, moved);
    CHECK(glm::distance(handle_in_space(editor, 1, HandleKind::Tip, i % 3).at, tip.at + moved) < 1);
    CHECK(handle_in_space(editor, 1, HandleKind::Tip, (i + 1) % 3).at == other.at);
  }
}

TEST_CASE("a click picks the nearer solid") {
  const std::string cubes = R"({"kind": "mesh", "z": 1}, {"kind": "mesh", "x": -1, "width": 2, "z": -2})";
  CHECK(pick(space_editor(R"("azimuth": 0, "elevation": 0)", cubes).frame(), {}, {550, 350}, 1) == 1);
  CHECK(pick(space_editor(R"("azimuth": 180, "elevation": 0)", cubes).frame(), {}, {450, 350}, 1) == 2);
}

}  // namespace skewlab::test
