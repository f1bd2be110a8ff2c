#include "editor/canvas.hpp"
#include "figure/entities.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

/// An editor on a canvas where a stage unit is a pixel, with entity "e" selected.
struct OnCanvas {
  explicit OnCanvas(const std::string& entities) : editor(scene_of(R"({"entities": [)" + entities + "]}")) {
    editor.apply(action::Select{"e"});
    canvas.lay_out({Vec2{0}, {1280, 720}}, {Vec2{0}, {1280, 720}}, 1, 0);
  }
  Handle handle(HandleKind kind, Vec2 side = Vec2{0}) {
    for (const Handle& found : canvas.handles(editor)) {
      if (found.is({kind, side})) return found;
    }
    throw Error("no such handle");
  }
  void drag(Vec2 from, Vec2 by, DragKeys keys = {}) {
    canvas.press(editor, from);
    for (int i = 1; i <= 4; ++i) canvas.drag_to(editor, from + by * (i / 4.0), keys);
    canvas.release(editor);
  }
  void turn(Vec2 centre, double degrees) {
    const Vec2 from = handle(HandleKind::Rotate).at;
    canvas.press(editor, from);
    for (int i = 1; i <= 24; ++i)
      canvas.drag_to(editor, centre + rotation({degrees * i / 24}) * (from - centre), {});
    canvas.release(editor);
  }
  const Node& node() { return *editor.selected_node(); }
  Pose pose() { return node().props->pose; }

  Editor editor;
  Canvas canvas;
};

const std::string square = R"("id": "e", "width": 100, "height": 100, "color": "#fff")";

}  // namespace

TEST_CASE(
    "dragging the top edge of a 100 px square 100 px right gives skewX -45, and the bottom edge stays") {
  OnCanvas t("{" + square + "}");
  t.drag({50, 0}, {100, 0});
  CHECK(t.pose().skew.x == -45);
  CHECK(*t.node().world * Vec2{0, 100} == Vec2{0, 100});
  CHECK(*t.node().world * Vec2{100, 100} == Vec2{100, 100});
  t.editor.apply(action::Undo{});
  CHECK(t.pose() == Pose{});
  CHECK_FALSE(t.editor.history().can_undo());
}

TEST_CASE("under a mirrored parent, the rotation handle follows the pointer and the angle runs backwards") {
  OnCanvas t(R"({"x": 500, "scaleX": -1, "children": [{)" + square + "}]}");
  t.turn({450, 50}, 30);
  CHECK(t.pose().angle == -30);
}

TEST_CASE("twice round is 720 degrees") {
  OnCanvas t("{" + square + "}");
  t.turn({50, 50}, 720);
  CHECK(t.pose().angle == 720);
}

TEST_CASE("a stretched child of a turned parent stays under the pointer") {
  OnCanvas t(R"({"angle": 45, "children": [{"scaleY": 5, )" + square + "}]}");
  t.drag(*t.node().world * Vec2{25, 30}, {100, 0});
  CHECK(glm::distance(t.pose().position, {70.7107, -70.7107}) < 1e-3);
}

TEST_CASE("dragging the anchor moves no corner") {
  OnCanvas t(R"({"placement": "anchor", "angle": 90, "anchorX": 0, "anchorY": 0, )" + square + "}");
  const Affine before = *t.node().world;
  t.drag({0, 0}, {0, 50});
  CHECK(t.pose().anchor == Vec2{0.5, 0});
  CHECK(t.pose().position == Vec2{0, 50});
  CHECK(*t.node().world == before);
}

TEST_CASE("a typed mirror survives a drag, saving and reopening") {
  OnCanvas t(R"({"scaleX": -1, )" + square + "}");
  t.drag({25, 30}, {40, 10});
  const TempFolder folder;
  (void)save_scene(t.editor.scene(), folder.path / "a.json");
  CHECK(open_scene(path_text(folder.path / "a.json")).scene.document->entities[0]->props.pose ==
        Pose{.position = {40, 10}, .scale = {-1, 1}});
}

TEST_CASE("Shift snaps, the fine modifier slows, Esc cancels, and a grab off centre does not jump") {
  OnCanvas t("{" + square + "}");
  t.drag({25, 30}, {43, 18}, {.snap = true});
  CHECK(t.pose().position == Vec2{40, 20});
  t.drag({65, 50}, {50, 0}, {.fine = true});
  CHECK(t.pose().position == Vec2{45, 20});
  const Vec2 near_corner = t.handle(HandleKind::Scale, {1, 1}).at + Vec2{6, -5};
  t.canvas.press(t.editor, near_corner);
  t.canvas.drag_to(t.editor, near_corner + Vec2{5, 0}, {});
  CHECK(t.pose().scale == Vec2{1.1, 1});
  CHECK(t.canvas.cancel(t.editor));
  CHECK(t.pose().scale == Vec2{1, 1});
}

TEST_CASE("at scale 0 every handle can be told apart, and a corner brings the entity back") {
  OnCanvas t(R"({"scaleX": 0, "scaleY": 0, "overlays": "basis", )" + square + "}");
  const std::vector<Handle> handles = t.canvas.handles(t.editor);
  CHECK(handles.size() == 11);
  for (const Handle& handle : handles) CHECK(handle_at(handles, handle.at, 1)->is(handle));
  t.drag(t.handle(HandleKind::Scale, {1, 1}).at, {50, 25});
  CHECK(t.pose().scale == Vec2{1, 0.5});
}

TEST_CASE("under a singular parent every handle holds still") {
  OnCanvas t(R"({"skewX": 45, "skewY": 45, "children": [{"overlays": "basis", )" + square + "}]}");
  for (const Handle& handle : t.canvas.handles(t.editor)) t.drag(handle.at, {30, -12});
  CHECK(t.pose() == Pose{});
}

TEST_CASE("zooming keeps the point under the pointer, and clicking selects") {
  OnCanvas t("{" + square + R"(}, {"id": "top", "x": 60, "width": 100, "height": 100, "color": "#000"})");
  t.canvas.zoom_by(3, {80, 30});
  CHECK(t.canvas.view() * Vec2{80, 30} == Vec2{80, 30});
  t.drag({80, 30}, Vec2{0});
  CHECK(t.editor.selection() == "top");
  t.drag({1200, 700}, Vec2{0});
  CHECK(t.editor.selection().empty());
}

TEST_CASE("in random hierarchies each handle goes to the reachable point nearest the pointer") {
  Random random(10);
  for (int round = 0; round < 120; ++round) {
    OnCanvas t(R"({"id": "a", "children": [{"id": "b", "children": [{"overlays": "basis", )" + square +
               "}]}]}");
    for (const char* id : {"a", "b", "e"}) t.editor.apply(action::SetPose{id, random.pose()});
    const Affine view{Mat2{random.between(0.5, 2)}, random.point(100)};
    const Affine parent = view * *t.editor.frame().parent_world(t.node());
    const Pose start = t.pose();
    const auto on_screen = [&](const Pose& pose, Vec2 local) {
      return parent * *pose_matrix(pose, Vec2{100}) * local;
    };
    std::vector<Handle> handles = lay_out_handles(t.editor.frame(), 2, view, 1);
    handles.push_back({HandleKind::Move});

    for (const Handle& handle : handles) {
      INFO("round ", round, ", handle ", static_cast<int>(handle.kind), ", order ",
           format_order(start.order));
      const Vec2 moved = random.point(40);
      const Pose pose = Drag(t.editor.frame(), 2, handle, view).follow(moved, false);
      Vec2 local = Vec2{50} + 50.0 * handle.side;
      if (handle.kind == HandleKind::Basis) local = start.anchor * 100.0 + handle.side * 75.0;
      if (handle.kind == HandleKind::Anchor) local = start.anchor * 100.0;
      if (handle.kind == HandleKind::Rotate) local = *inverse(parent * *t.node().local) * handle.at;
      const Vec2 pointer = on_screen(start, local) + moved;
      const Vec2 reached = on_screen(pose, handle.kind == HandleKind::Anchor ? pose.anchor * 100.0 : local);

      if (handle.kind == HandleKind::Rotate) {
        double nearest = 1e9;
        for (Pose other = start; other.angle < start.angle + 360; other.angle += 1)
          nearest = std::min(nearest, glm::distance(on_screen(other, local), pointer));
        CHECK(glm::distance(reached, pointer) <= nearest + 1e-3);
      } else if (handle.kind == HandleKind::Skew) {
        // It slides on a line, so what is left of the way to the pointer is square to that line.
        CHECK(std::abs(glm::dot(pointer - reached, reached - on_screen(start, local))) < 0.1);
        CHECK(pose.skew != start.skew);
        CHECK(glm::distance(on_screen(pose, 100.0 - local), on_screen(start, 100.0 - local)) < 1e-6);
      } else {
        CHECK(glm::distance(reached, pointer) < 0.05);
      }
      if (handle.kind == HandleKind::Anchor)
        CHECK(miss(*pose_matrix(pose, Vec2{100}), *t.node().local) < 1e-9);
    }
  }
}

}  // namespace skewlab::test
