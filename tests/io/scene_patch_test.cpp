#include "io/scene_patch.hpp"

#include "assets/builtin.hpp"
#include "assets/scene_file.hpp"
#include "base/text.hpp"
#include "editor/editor.hpp"
#include "io/scene_json.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

const std::string by_hand = R"(// My talk.
{
  "title": "Tiles",   /* short */
  "entities": [
    // The floor.
    { "y": 20, "x": 10, "id": "a", "colour": "red", "width": 5e1, "height": 50, "angle": "0.25turn" }, // first
    {
      "id": "b",
      "x": 300, // leave room
      "width": 40, "height": 40, "color": "#00f",
    },
    { "kind": "point", "at": [1, 2] },
  ],
  "slides": [
    // Opening.
    { "title": "One" },
    // Closing.
    { "title": "Two", "set": { "a.x": 50 } }
  ]
}
)";

action::SetProperty set_to(const std::string& id, const char* key, Value value) {
  return {id, &entity_property(key), std::move(value)};
}

/// The text after these edits.
std::string saved_after(const std::string& text, const std::vector<action::Action>& actions) {
  const Scene scene = scene_of(text);
  Editor editor(scene);
  for (const action::Action& action : actions) editor.apply(action);
  return patched_scene(text, *scene.document, editor.document()).value_or("written afresh");
}

std::string with_change(const char* from, const char* to) {
  REQUIRE(has(by_hand, from));
  return replace_all(by_hand, from, to);
}

action::Action any_edit(const Editor& editor, Random& random) {
  const NodeList& nodes = editor.frame().nodes;
  const auto any_id = [&] {
    return nodes.empty() ? std::string() : nodes[random.below(nodes.size())].entity->id;
  };
  const std::size_t slides = editor.document().slides.size();
  switch (random.below(13)) {
    case 0: return action::OnTree{action::Add{"new", {.text = "a \"b\" // c"}}};
    case 1: return action::OnTree{action::Delete{{any_id()}}};
    case 2: return action::OnTree{action::Duplicate{{any_id()}}};
    case 3: return action::OnTree{action::Group{{any_id()}}};
    case 4:
      return action::OnTree{
          action::Move{any_id(), static_cast<action::Move::Where>(random.below(3)), any_id()}};
    case 5: return action::OnTree{action::Rename{any_id(), "n" + std::to_string(random.below(99))}};
    case 6: return action::OnSlides{action::AddSlide{static_cast<action::AddSlide::From>(random.below(4))}};
    case 7: return action::OnSlides{action::ShowSlide{random.below(slides + 1)}};
    case 8: return action::OnSlides{action::MoveSlide{random.below(slides + 1)}};
    case 9: return action::OnClicks{action::AddClick{}};
    case 10:
      return action::ToggleKey{any_id(), &entity_property("angle"), static_cast<double>(random.below(3))};
    default:
      return set_to(any_id(), std::array{"x", "y", "skewX", "opacity"}[random.below(4)],
                    static_cast<double>(random.below(2)));
  }
}

}  // namespace

TEST_CASE("saving changes only the numbers that were changed") {
  CHECK(saved_after(by_hand, {}) == by_hand);
  CHECK(saved_after(by_hand, {set_to("a", "x", 12.5)}) == with_change("\"x\": 10", "\"x\": 12.5"));
  CHECK(saved_after(by_hand, {set_to("b", "x", 0.0)}) == with_change("\"x\": 300", "\"x\": 0"));
  CHECK(saved_after(by_hand, {set_to("a", "color", *parse_paint("skew"))}) ==
        with_change("\"red\"", "\"skew\""));
  CHECK(saved_after(by_hand, {set_to("entity1", "y", 7.0)}) == with_change("[1, 2]", "[1, 7]"));
  CHECK(saved_after(by_hand, {action::OnSlides{action::ShowSlide{1}}, set_to("a", "x", 60.0)}) ==
        with_change("\"a.x\": 50", "\"a.x\": 60"));
}

TEST_CASE("a new key stays on its entity's line, and a new entity gets a line of its own") {
  CHECK(saved_after(by_hand, {action::OnSlides{action::ShowSlide{0}}, set_to("b", "skewX", 5.0)}) ==
        with_change(R"({ "title": "One" })", R"({ "title": "One", "set": { "b.skewX": 5 } })"));
  CHECK(saved_after(by_hand, {action::OnTree{action::Add{"c", {.text = "Hi"}}}}) ==
        with_change("[1, 2] },\n", "[1, 2] },\n    { \"id\": \"c\", \"text\": \"Hi\" },\n"));
}

TEST_CASE(
    "comments go with a slide that moves and an entity that is grouped, and outlast one that is deleted") {
  const std::string moved =
      saved_after(by_hand, {action::OnSlides{action::ShowSlide{1}}, action::OnSlides{action::MoveSlide{0}}});
  CHECK(has(moved,
            "[\n    // Closing.\n    { \"title\": \"Two\", \"set\": { \"a.x\": 50 } },\n    // Opening.\n    "
            "{ \"title\": \"One\" }\n  ]"));
  const std::string grouped = saved_after(by_hand, {action::OnTree{action::Group{{"a", "b"}}}});
  for (const char* kept : {"// The floor.", "// first", "// leave room", "\"0.25turn\""}) {
    CHECK(grouped.find(kept) > grouped.find("\"children\""));
    CHECK(has(grouped, kept));
  }
  const std::string deleted = saved_after(by_hand, {action::OnTree{action::Delete{{"a"}}}});
  CHECK(has(deleted, "[\n    // The floor.\n    {\n      \"id\": \"b\""));
  CHECK_FALSE(has(deleted, "// first"));
}

TEST_CASE("an entity with no id gets one only when something names it") {
  const std::string named =
      saved_after(by_hand, {action::OnSlides{action::ShowSlide{0}}, set_to("entity1", "x", 9.0)});
  CHECK(has(named, R"({ "id": "entity1", "kind": "point", "at": [1, 2] })"));
  CHECK(saved_after(R"({"entities": [{"x": 1}, {"x": 2}, {"x": 3}]})",
                    {action::OnTree{action::Delete{{"entity1"}}}}) ==
        R"({"entities": [{"x": 2}, {"x": 3}]})");
}

TEST_CASE("a byte order mark and CRLF stay") {
  const auto as_notepad = [](const std::string& text) {
    return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n");
  };
  const std::vector<action::Action> add{action::OnTree{action::Add{"c", {.text = "Hi"}}}};
  CHECK(saved_after(as_notepad(by_hand), add) == as_notepad(saved_after(by_hand, add)));
}

TEST_CASE("any edits of a hand-written scene are made in its text, save after save") {
  Random random(31);
  std::vector<std::string> texts(6, by_hand);
  for (const char* name : {"builtin:arm", "builtin:order", "builtin:corners", "builtin:pipeline",
                           "builtin:slam", "builtin:chart"})
    texts.push_back("// Mine.\n" + std::string(builtin_scene(name)));
  for (std::string text : texts) {
    Editor editor(open_text("test.json", text).scene);
    for (int save = 0; save < 8; ++save) {
      const DocumentPtr before = editor.scene().document;
      for (int edit = 0; edit < 3; ++edit) (void)error_of([&] { editor.apply(any_edit(editor, random)); });
      const std::optional<std::string> patched = patched_scene(text, *before, editor.document());
      REQUIRE_MESSAGE(patched, text, "\n", write_json(write_scene(editor.document())));
      text = *patched;
      const DocumentPtr read = open_text("test.json", text).scene.document;
      CHECK(read->entity_count() == editor.document().entity_count());
      CHECK(text.starts_with("// M"));
    }
  }
}

}  // namespace skewlab::test
