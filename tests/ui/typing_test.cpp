#include "ui/widgets/typing.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"
#include "ui/bench.hpp"

namespace skewlab::test {
namespace {

void type_into(Typing& typing, std::string_view text) {
  for (const char32_t c : decode_utf8(text)) typing.take(input::Character{c});
}

void press_in(Typing& typing, KeyCode code, Modifiers modifiers = {}) {
  typing.take(input::Key{code, true, modifiers});
}

/// As a keyboard sends them: the key, and then its character.
void type_on(Bench& bench, std::string_view text) {
  for (const char c : text) {
    const KeyCode code = key_marked(static_cast<char>(std::toupper(c)));
    bench.app.push(input::Key{code, true});
    bench.app.push(input::Character{static_cast<char32_t>(c)});
    bench.app.push(input::Key{code, false});
  }
  bench.settle();
}

void click_at(Bench& bench, Vec2 on_stage) {
  bench.app.push(input::PointerMove{bench.screen().live.canvas.view() * on_stage});
  bench.app.push(input::Button{0, true});
  bench.app.push(input::Button{0, false});
  bench.settle();
}

const Rect& control_box(const std::string& name) {
  const auto found = std::ranges::find_if(control_log().places,
                                          [&](const auto& place) { return place.first.ends_with(name); });
  REQUIRE_MESSAGE(found != control_log().places.end(), name);
  return found->second;
}

}  // namespace

TEST_CASE("the keys move by what is seen as one character, and by words, and can be undone") {
  Typing typing("ne\u0301e 👩‍👩‍👧 two words", false);
  press_in(typing, KeyCode::Backspace, {.command = true});
  press_in(typing, KeyCode::Left, {.command = true, .shift = true});
  type_into(typing, "X");
  press_in(typing, KeyCode::Left);
  press_in(typing, KeyCode::Left);
  press_in(typing, KeyCode::Backspace);
  CHECK(typing.text() == "ne\u0301e  X");
  press_in(typing, KeyCode::Home);
  press_in(typing, KeyCode::Right);
  press_in(typing, KeyCode::Delete);
  CHECK(typing.text() == "ne  X");
  for (int i = 0; i < 3; ++i) press_in(typing, key_marked('Z'), {.command = true});
  CHECK(typing.text() == "ne\u0301e 👩‍👩‍👧 two ");
}

TEST_CASE("a click on the caret leaves it where it is, in any text") {
  Random random(5);
  const std::array<std::string_view, 9> parts{
      "office ", "a", "\n", "\t", "e\u0301", "斜め", "- ", "long-word/with ", "👍🏽"};
  for (int i = 0; i < 150; ++i) {
    std::string text;
    for (std::size_t count = random.below(12); count > 0; --count) text += parts[random.below(parts.size())];
    Typing typing(text, false);
    typing.set_style({.align = static_cast<Align>(random.below(3)),
                      .width = 90.0 * static_cast<double>(random.below(4)),
                      .is_list = i % 2 == 0});
    for (std::size_t steps = random.below(9); steps > 0; --steps) press_in(typing, KeyCode::Left);
    const Rect caret = typing.caret_box();
    typing.point_at(caret.centre(), false);
    CHECK_MESSAGE(typing.caret_box() == caret, text);
    type_into(typing, "#");
    CHECK(is_utf8(typing.text()));
    CHECK(replace_all(typing.text(), "#", "") == text);
  }
}

TEST_CASE("in a right-to-left text, the caret starts at the right") {
  Typing typing("שלום", false);
  CHECK(typing.caret_box().min.x == doctest::Approx(0));
  press_in(typing, KeyCode::Home);
  CHECK(typing.caret_box().min.x == doctest::Approx(typing.block().size.x));
}

TEST_CASE("letters on a selected text are typed, under its transform, as one undo step") {
  const TempFolder folder;
  Bench bench(folder.write(
      "a.json",
      R"({"entities": [{"id": "t", "x": 400, "y": 300, "text": "Why", "fontSize": 80, "skewX": -45}]})"));
  click_at(bench, {430, 350});
  type_on(bench, "rt p");
  const Props& props = *bench.editor().frame().nodes[0].props;
  CHECK(props.text == "Whyrt p");
  CHECK(props.pose.skew.x == -45);
  CHECK_FALSE(bench.editor().theme());
  CHECK(std::ranges::distance(std::filesystem::directory_iterator(folder.path)) == 1);
  const Rect caret = control_box("typing/caret");
  CHECK(caret.min.x - caret.max.x == doctest::Approx(caret.max.y - caret.min.y));
  bench.press(KeyCode::Escape);
  bench.press(key_marked('Z'), {.command = true});
  CHECK(bench.editor().frame().nodes[0].props->text == "Why");
}

TEST_CASE("a new text is typed at once, and goes if it is left empty") {
  const TempFolder folder;
  Bench bench(folder.write("a.json", "{}"));
  bench.click("top/Add");
  bench.click("Text");
  type_on(bench, "great");
  CHECK(bench.editor().frame().nodes[0].props->text == "great");
  bench.press(key_marked('A'), {.command = true});
  bench.press(KeyCode::Backspace);
  click_at(bench, {100, 600});
  CHECK(bench.editor().frame().nodes.empty());
}

TEST_CASE("a text that is emptied on a click goes on that click, and the last click cannot move later") {
  const TempFolder folder;
  Bench bench(
      folder.write("a.json", R"({"slides": [{"entities": [{"id": "t", "text": "Hi"}], "clicks": [{}]}]})"));
  bench.press(KeyCode::PageDown);
  bench.editor().select({"t"});
  for (const KeyCode key : {KeyCode::Enter, KeyCode::Backspace, KeyCode::Escape}) bench.press(key);
  const std::vector<Override>& set = bench.editor().document().slides[0].clicks[0].set;
  REQUIRE(set.size() == 1);
  CHECK(set[0].target() == "t.visible");
  CHECK_FALSE(bench.screen().commands.named("Move the click later").is_enabled());
}

TEST_CASE("letters on an empty slide are its title") {
  const TempFolder folder;
  Bench bench(folder.write("a.json", R"({"slides": [{}]})"));
  type_on(bench, "tile grid");
  CHECK(bench.editor().document().slides[0].title == "tile grid");
  CHECK_FALSE(bench.screen().gpu_panel().is_open);
  CHECK_FALSE(control_log().places.contains("canvas/typing/text"));
}

TEST_CASE("a formula's source marks the column of its error") {
  const std::string text = "é \\(x\\) and \\(1 + \\tna y\\)";
  CHECK(place_pointed_at(layout_text(text, {}).error.value(), text) == text.find("\\tna"));

  const TempFolder folder;
  Bench bench(folder.write(
      "a.json", R"({"entities": [{"id": "f", "kind": "formula", "x": 400, "y": 300, "text": "x + "}]})"));
  bench.editor().select({"f"});
  type_on(bench, "\\tna");
  // The code font's characters have one width: the mark is on the fifth, and the caret after the eighth.
  const Rect mark = control_box("typing/mistake");
  CHECK(control_box("typing/caret").min.x - mark.min.x == doctest::Approx(4 * mark.size().x));
}

TEST_CASE("a field takes a sum") {
  Bench bench("builtin:shear");
  bench.click("x/field");
  type_on(bench, "690+100");
  bench.press(KeyCode::Enter);
  CHECK(bench.editor().selected_node()->props->pose.position.x == 790);
}

TEST_CASE("a talk opens on its first slide, marks a bad formula, and names it before Present and Export") {
  const TempFolder folder;
  Bench bench(folder.write(
      "a.json",
      R"({"slides": [{"title": "Fine"}, {"entities": [{"id": "f", "kind": "formula", "x": 99, "y": 99, "text": "x"}],
                                                     "clicks": [{"set": {"f.text": "\\tna x"}}]}]})"));
  CHECK(bench.editor().slide() == 0U);
  (void)Bench::place("lists/1/error");
  bench.press(key_marked('E'), {.command = true});
  bench.click("problems/0");
  CHECK((bench.editor().slide() == 1U && bench.editor().click() == 1 && bench.editor().selection() == "f"));
  bench.press(KeyCode::F5);
  CHECK(bench.app.mode() == Mode::Edit);
  bench.click("Present anyway");
  CHECK(bench.app.mode() == Mode::Talk);
  // A remote's stray Esc, and then F5, must not put the list on the projector.
  bench.press(KeyCode::Escape);
  bench.press(KeyCode::F5);
  CHECK(bench.app.mode() == Mode::Talk);
}

}  // namespace skewlab::test
