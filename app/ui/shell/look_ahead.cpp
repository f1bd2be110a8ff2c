#include "ui/shell/look_ahead.hpp"

#include <chrono>

#include "assets/builtin.hpp"
#include "draw/minification.hpp"
#include "gpu/renderer.hpp"

namespace skewlab {
namespace {

std::vector<std::function<void()>> loadings_for(const Scene& talk, std::size_t slide) {
  // More would only push each other out of memory.
  constexpr std::size_t most = 16;
  const Scene shown = shown_scene(talk, slide);
  std::vector<std::function<void()>> loadings;
  const auto add = [&](const std::string& name) {
    if (!name.empty() && !is_builtin(name) && loadings.size() < most)
      loadings.push_back(shown.assets->loading_of(name));
  };
  for (const Override& item : talk.document->slides[slide].all_changes()) {
    if (item.property->asset == Asset::Picture) add(std::get<std::string>(item.value));
  }
  for (const EntityPtr& entity : shown.document->entities) add(entity->props.image);
  return loadings;
}

}  // namespace

bool LookAhead::step(const Presenter& presenter, const Scene& talk, Pixels screen) {
  constexpr int steps = 4;
  if (std::exchange(starts_, presenter.starts()) != presenter.starts()) step_ = 0;
  if (step_ == steps) return false;
  if (presenter.in_transition() ||
      (work_.valid() && work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
    return true;
  const std::size_t slide = step_ < 2 ? presenter.index() + 1 : presenter.index() - 1;
  const bool reads = step_++ % 2 == 0;
  if (slide >= talk.document->slides.size()) return true;
  std::vector<std::function<void()>> loadings = loadings_for(talk, slide);
  if (loadings.empty()) return true;
  // Nobody asks how the work went: what fails here fails again, and is told, when its slide is shown.
  if (reads) {
    work_ = std::async(std::launch::async, [all = std::move(loadings)] {
      for (const std::function<void()>& load : all) load();
    });
  } else {
    work_ = std::async(std::launch::async, [pane = presenter.thumbnail(slide, 1).fitted({Vec2{0}, screen})] {
      shrink_pictures(pane.list, pane.view.linear[0].x);
    });
  }
  return true;
}

}  // namespace skewlab
