#include "editor/editor.hpp"
#include "eval/builds.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const std::string one_tile =
    R"({"slides": [{"entities": [{"id": "t", "x": 100, "width": 50, "height": 50, "color": "#fff"}]}]})";

struct ClickDesk {
  explicit ClickDesk(const std::string& json) : editor(scene_of(json)) { editor.apply(action::ShowSlide{0}); }

  void set(const char* key, Value value, const std::string& id = "t") {
    editor.apply(action::SetProperty{id, &entity_property(key), std::move(value)});
  }
  const Node& at_click(std::size_t click, const std::string& id = "t") {
    editor.apply(action::ShowClick{click});
    return *editor.frame().find(id);
  }
  [[nodiscard]] const Slide& slide() const { return editor.document().slides[0]; }

  Editor editor;
};

}  // namespace

TEST_CASE("an edit on a click is that click's, and clicks add up") {
  ClickDesk desk(one_tile);
  desk.editor.apply(action::AddClick{});
  desk.set("scaleX", 2.0);
  desk.editor.apply(action::AddClick{});
  desk.set("skewX", 45.0);
  CHECK(desk.slide().clicks.at(1).set.size() == 1);
  CHECK(desk.at_click(0).world->linear == Mat2{1});
  CHECK(desk.at_click(1).world->linear == Mat2{2, 0, 0, 1});
  CHECK(desk.at_click(2).world->linear == Mat2{2, 0, 2, 1});

  desk.editor.apply(action::MoveClick{1});
  CHECK(desk.at_click(1).world->linear == Mat2{1, 0, 1, 1});
  desk.editor.apply(action::DeleteClick{});
  CHECK(desk.at_click(1).world->linear == Mat2{2, 0, 0, 1});
  CHECK_THROWS_WITH(desk.editor.apply(action::ShowClick{2}), "There is no such click.");
}

TEST_CASE("what is added on a click comes in on it, and follows it; what is deleted there goes on it") {
  ClickDesk desk(one_tile);
  desk.editor.apply(action::AddClick{});
  desk.editor.apply(action::Delete{{"t"}});
  desk.editor.apply(action::AddClick{});
  desk.editor.apply(action::Add{"word", {.text = "Hi"}});
  desk.set("x", 40.0, "word");
  CHECK(desk.slide().clicks.at(1).set.empty());
  CHECK_FALSE(desk.at_click(1, "word").visible);
  CHECK_FALSE(desk.at_click(1).visible);
  CHECK(desk.at_click(0).visible);
  CHECK(desk.at_click(0, "word").visible);  // The start shows all that there is to edit.

  CHECK(desk.at_click(2, "word").props->appear == 2);
  desk.editor.apply(action::MoveClick{1});
  CHECK(desk.at_click(1, "word").props->appear == 1);
  CHECK(desk.at_click(1).visible);
}

TEST_CASE("a new click comes after the items of a list") {
  ClickDesk desk(R"({"slides": [{"entities": [{"id": "t", "text": "a\nb", "bullets": "one by one"}]}]})");
  desk.editor.apply(action::AddClick{});
  CHECK(desk.editor.click() == 3);
  CHECK(click_count(desk.editor.frame()) == 3);
}

TEST_CASE("clicks follow an entity that is renamed, grouped, duplicated or deleted") {
  ClickDesk desk(
      R"({"slides": [{"entities": [{"id": "t", "x": 100, "width": 50, "height": 50, "color": "#fff"}],
                                 "clicks": [{"set": {"t.x": 400}, "caption": "at {t.x}"}]}]})");
  desk.editor.apply(action::Rename{"t", "u"});
  CHECK(desk.slide().clicks[0].caption == "at {u.x}");
  desk.editor.apply(action::Duplicate{{"u"}});
  const std::string copy = desk.editor.selection();
  desk.editor.apply(action::Group{{"u"}});
  CHECK(desk.at_click(1, "u").world->offset.x == 400);
  CHECK(desk.at_click(1, copy).world->offset.x == 424);
  desk.editor.apply(action::ShowClick{0});
  desk.editor.apply(action::Delete{{"u", copy}});
  CHECK(desk.slide().clicks[0].set.empty());
}

}  // namespace skewlab::test
