#include "ui/shell/repainter.hpp"

namespace skewlab {

void Repainter::draw(Renderer& renderer, std::vector<Pane> panes, const Gui* panels, Pixels size) {
  const Rect screen{Vec2{0}, size};
  const auto paint = [&](const Rect& area) {
    renderer.draw(panes, size, area == screen ? std::nullopt : std::optional(area));
    // The driver's threads can start on this meanwhile.
    glFlush();
    if (panels != nullptr) panels->draw(area);
  };
  if (!shading_is_slow()) return paint(screen);

  std::vector<DrawFingerprint> fingerprints = std::move(spare_);
  fingerprints.clear();
  // Which blocks of the last frame have changed is known only now.
  const BlockSet blocks = blocks_in(panes);
  const BlockSet last_blocks = blocks_in(panes_);
  if (!last_blocks.empty() && !fingerprints_.empty()) {
    for (const Pane& pane : panes_) add_fingerprints(pane, fingerprints, blocks);
    fingerprints.insert(fingerprints.end(), fingerprints_.end() - panel_fingerprints_, fingerprints_.end());
    fingerprints_.swap(fingerprints);
    fingerprints.clear();
  }
  for (const Pane& pane : panes) add_fingerprints(pane, fingerprints, last_blocks);
  panel_fingerprints_ = -std::ssize(fingerprints);
  if (panels != nullptr) panels->add_fingerprints(fingerprints);
  panel_fingerprints_ += std::ssize(fingerprints);
  const std::vector<Rect> damage = !fingerprints_.empty() && pixels_.fits(size)
                                       ? damage_between(fingerprints_, fingerprints, screen)
                                       : std::vector{screen};
  if (damage != std::vector{screen}) pixels_.restore({size, {}, screen});
  for (const Rect& area : damage) paint(area);
  for (const Rect& area : damage) pixels_.save({size, {}, area});
  spare_ = std::exchange(fingerprints_, std::move(fingerprints));
  panes_ = std::move(panes);
}

}  // namespace skewlab
