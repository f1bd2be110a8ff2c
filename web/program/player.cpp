// The program that a page's figures share, with the one renderer that draws them all.

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "gpu/renderer.hpp"
#include "io/bundle.hpp"
#include "platform/resources.hpp"
#include "shown.hpp"

namespace skewlab {
namespace {

/// Each figure brings the art and the subsets of fonts that it needs. These are the present one's.
std::span<const Resource> present_resources;

void use_resources(std::span<const Resource> resources) {
  present_resources = resources;
  Font::find_embedded_again();
}

std::vector<Resource> resources_in(const Path& file) {
  // Fonts last as long as the program. Figures that bring the same bytes share them.
  static std::set<std::string> kept;
  std::vector<Resource> resources;
  for (auto& [name, bytes] : unbundle(read_file(file, limits::image_bytes))) {
    if (name.starts_with(carried_resource) && name != bundled_page)
      resources.push_back({*kept.insert(replace_all(name.substr(1), carried_resource, "/")).first,
                           *kept.insert(std::move(bytes)).first});
  }
  return resources;
}

class Player {
 public:
  Json answer(const Request& request) {
    const auto number = request.member<double>("figure");
    if (request.is("lose")) renderer_.reset();
    if (request.is("close")) figures_.erase(number);
    if (request.is("lose") || request.is("close")) return {};
    if (request.is("open")) return open(figures_[number], request);
    const Figure& figure = figures_.at(number);
    use_resources(figure.resources);
    if (!request.is("frame")) return figure.shown->answer(request);
    if (!renderer_) renderer_.emplace();
    renderer_->draw(figure.shown->frame(request), request.size());
    if (const std::vector<std::string> errors = renderer_->shaders.errors(); !errors.empty())
      throw Error(errors.front());
    return figure.shown->state();
  }

 private:
  struct Figure {
    std::vector<Resource> resources;
    std::unique_ptr<Shown> shown;
  };

  static Json open(Figure& figure, const Request& request) {
    const auto file = request.member<std::string>("file");
    figure.resources = resources_in(file);
    use_resources(figure.resources);
    const OpenedScene opened = open_scene(file).throw_if_invalid();
    figure.shown = (request.member<bool>("talk") ? show_talk : show_figure)(opened, request);
    return {};
  }

  std::map<double, Figure> figures_;
  /// Empty while there is no context.
  std::optional<Renderer> renderer_;
};

}  // namespace

std::span<const Resource> embedded::art() { return present_resources; }
std::span<const Resource> embedded::fonts() { return {}; }

Json answer(const Request& request) {
  static Player player;
  return player.answer(request);
}

}  // namespace skewlab
