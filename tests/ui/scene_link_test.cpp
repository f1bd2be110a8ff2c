#include "export/scene_link.hpp"

#include <random>

#include "base/base64.hpp"
#include "io/deflate.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::string fragment_of(const std::string& scene) { return "scene=" + to_base64(deflated(scene)); }

}  // namespace

TEST_CASE("a link holds its scene, and nothing else when that needs no file") {
  const Scene scene = open_scene("builtin:product").scene;
  const std::string link = link_with("https://example.org/play/#old", scene, {});
  REQUIRE(link.starts_with("https://example.org/play/#scene="));
  CHECK(link.find_first_of("&+/=", link.find('=') + 1) == std::string::npos);
  CHECK(*scene_of(unbundle(png_of_link(link.substr(link.find('#') + 1))).at(bundled_scene)).document ==
        *scene.document);
}

TEST_CASE("a link may name no file or address, wherever a scene can name one") {
  for (const char* scene :
       {R"({"entities": [{"image": "/etc/hostname"}]})",
        R"({"entities": [{"image": "https://example.org/a.png"}]})", R"({"style": "../mine.json"})",
        R"({"style": {"font": "mine.ttf"}})", R"({"slides": [{"scene": "mine.json"}]})",
        R"({"entities": [{"id": "a"}], "narrow": {"set": {"a.image": "mine.png"}}})",
        R"({"slides": [{"scene": "builtin:shear", "set": {"jellyfish.image": "mine.png"}}]})",
        R"({"entities": [{"keys": {"image": [{"time": 0, "value": "mine.png"}]}}]})",
        R"({"menko": {"cards": [{"image": "mine.png"}]}})"}) {
    CAPTURE(scene);
    CHECK_THROWS_WITH((void)png_of_link(fragment_of(scene)),
                      doctest::Contains("may use only files that it holds"));
  }
}

TEST_CASE("a link that is cut short or over a limit is refused") {
  const std::string whole = link_with("", open_scene("builtin:product").scene, {}).substr(1);
  std::mt19937 random(3);
  for (int round = 0; round < 50; ++round)
    CHECK_THROWS_WITH((void)png_of_link(whole.substr(0, random() % (whole.size() - 2))),
                      doctest::Contains("cut short"));
  CHECK_THROWS_WITH((void)inflated(deflated(std::string(3 << 20, ' ')), 2 << 20),
                    "it is over the limit of 2 MiB.");
}

}  // namespace skewlab::test
