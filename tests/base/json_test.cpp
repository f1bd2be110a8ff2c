#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::string reread(std::string_view text) { return write_json(parse_json(text, "f").root); }

Json random_json(Random& random, int depth) {
  const std::size_t kind = random.below(depth > 3 ? 3 : 5);
  if (kind == 0) return random.between(-1e6, 1e6);
  if (kind == 1) return random.below(2) == 0 ? Json() : Json(true);
  if (kind == 2) return std::array{"", "a\"b\\", "// no comment", "x,]", "斜\n\x01"}[random.below(5)];
  Json::Array array;
  Json::Object object;
  for (std::size_t i = random.below(6); i > 0; --i) {
    array.push_back(random_json(random, depth + 1));
    object.push_back({std::to_string(i), array.back()});
  }
  return kind == 3 ? Json(array) : Json(object);
}

}  // namespace

TEST_CASE("a byte order mark, CRLF, UTF-16, comments and trailing commas change nothing") {
  const std::string clean = "{ \"a\": [1, 2] }\n";
  CHECK(reread("\xEF\xBB\xBF{\r\n\"a\":[1,2]}\r\n") == clean);
  CHECK(reread("// note\n{\"a\":[1,/* b */2,],}") == clean);
  std::string wide = "\xFF\xFE";
  for (const char c : clean) wide.append({c, '\0'});
  CHECK(reread(wide) == clean);
  CHECK(parse_json("{} // x", "f").has_comments);
  CHECK_FALSE(parse_json(R"({"url": "http://x"})", "f").has_comments);
}

TEST_CASE("JSON errors give the line and the cause") {
  const auto error = [](std::string_view text) { return error_of([&] { reread(text); }); };
  CHECK(error("{\"a\": 1,\n\"a\": 2}") ==
        "f:2: the key \"a\" is repeated (first on line 1). Keep one of them.");
  CHECK(error("{\"a\": 1\n\"b\": 2}").starts_with("f:2: expected a comma"));
  CHECK(error("{}\n\n}").starts_with("f:3: there is text after"));
  CHECK(has(error("[1e999]"), "too large"));
  CHECK(has(error("[,]"), "expected a value"));
  CHECK(has(error("```json\n{}\n```"), "Markdown"));
  for (const char* text : {"[NaN]", "[Infinity]", "[-Infinity]"}) CHECK(has(error(text), "no NaN, Infinity"));
  CHECK(has(error(std::string(100000, '[')), "128 levels"));
}

TEST_CASE("random JSON survives being written and read, and damage to it is at worst an Error") {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    std::string text = write_json(random_json(random, 0));
    REQUIRE(reread(text) == text);
    text[random.below(text.size())] = static_cast<char>(random.below(256));
    const std::string error = error_of([&] { reread(text); });
    REQUIRE((error == "no error" || error.starts_with("f:")));
  }
}

TEST_CASE("a write that is not committed leaves the old file and nothing else") {
  const TempFolder folder;
  const Path file = folder.write("a.txt", "old");
  AtomicFile(file).write("new");
  CHECK(read_file(file, 100) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path), {}) == 1);
  CHECK(has(error_of([&] { write_file(file / "b.txt", ""); }), "cannot write it"));
}

}  // namespace skewlab::test
