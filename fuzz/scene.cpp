// A scene that is accepted must save, reopen the same, and draw.

#include "figure/compose.hpp"

#include <string>
#include "assets/builtin.hpp"
#include "eval/evaluator.hpp"
#include "io/scene_json.hpp"
#include "io/scene_patch.hpp"
#include "model/file_names.hpp"
#include "target.hpp"

namespace skewlab::fuzz {
namespace {

Document read(std::string_view text, Assets& assets) {
  const auto find_scene = [&](const std::string& name) -> const Document* {
    if (!is_builtin(name)) throw Error("only built-in scenes are opened here.");
    return assets.scene(name).document.get();
  };
  return read_scene(parse_json(text, "fuzz").root, "fuzz", find_scene).document;
}

}  // namespace

void run(std::string_view input) {
  static const auto assets = std::make_shared<Assets>();
  const Document document = read(input, *assets);
  must_succeed([&] {
    require(read(write_json(write_scene(document)), *assets) == document, "a saved scene reopens the same");
    Document edited = document;
    edited.settings.title += "!";
    if (!edited.entities.empty()) edited.edit(0).props.opacity = 0.5;
    if (!edited.slides.empty()) edited.slides.pop_back();
    if (const auto patched = patched_scene(input, document, edited))
      require(read(*patched, *assets).settings == edited.settings, "an edit is made in the text");
    // No file is read: every picture is one that is built in.
    Document drawn = with_names(document, [](const std::string& name, Asset asset) {
      if (asset == Asset::Fonts || asset == Asset::Style) return std::string();
      return is_builtin(name) ? name : std::string("builtin:jellyfish");
    });
    const Scene scene{std::make_shared<const Document>(std::move(drawn)), assets};
    Moment moment{.time = 0.4};
    if (!document.slides.empty()) moment.slide = input.size() % document.slides.size();
    Evaluator evaluator;
    const Frame& frame = evaluator.frame_at(scene, moment);
    for (const Node& node : frame.nodes)
      require(!node.world || is_finite(*node.world), "matrices are finite");
    (void)compose(frame);
  });
}

}  // namespace skewlab::fuzz
