#include "ui/panels/tree_rows.hpp"

#include <algorithm>

namespace skewlab {
namespace {

/// An entity, or a whole crowd that starts with it.
struct EntityRun {
  std::size_t count = 1;
  /// The slide hides this many, which are the scene's.
  std::size_t hidden = 0;
};

EntityRun run_at(const Frame& frame, std::size_t entity) {
  const Crowd* crowd = frame.crowd_of(frame.node_at(entity));
  const std::size_t count = crowd != nullptr ? crowd->end - frame.node_at(entity) : 1;
  const std::optional<std::size_t> decider = crowd != nullptr ? crowd->parent : frame.node_at(entity);
  const bool is_hidden = frame.slide && entity < frame.first_own && decider && !frame.nodes[*decider].visible;
  return {count, is_hidden ? count : 0};
}

}  // namespace

TreeRows::TreeRows(const Frame& frame, const std::set<std::string>& folded, bool shows_hidden,
                   std::size_t selected) {
  const Document& document = *frame.scene.document;
  const auto add = [&](std::size_t entity, std::size_t count) {
    if (runs_.empty() || runs_.back().entity + runs_.back().count != entity) runs_.push_back({size_, entity});
    runs_.back().count += count;
    size_ += count;
  };
  for (std::size_t i = 0; i < document.entities.size();) {
    const EntityRun run = run_at(frame, i);
    if (run.hidden == 0 || shows_hidden) {
      add(i, run.count);
    } else if (selected >= i && selected < i + run.count) {
      add(selected, 1);
    }
    i = run.count == 1 && folded.contains(document.entities[i]->id) ? document.subtree_end(i) : i + run.count;
  }
}

std::size_t TreeRows::entity_at(std::size_t row) const {
  const Run& run = *(std::ranges::upper_bound(runs_, row, {}, &Run::row) - 1);
  return run.entity + row - run.row;
}

std::optional<std::size_t> TreeRows::row_of(std::size_t entity) const {
  for (const Run& run : runs_) {
    if (entity >= run.entity && entity < run.entity + run.count) return run.row + entity - run.entity;
  }
  return std::nullopt;
}

std::size_t count_hidden(const Frame& frame) {
  std::size_t hidden = 0;
  for (std::size_t i = 0; frame.slide && i < frame.first_own;) {
    const EntityRun run = run_at(frame, i);
    hidden += run.hidden;
    i += run.count;
  }
  return hidden;
}

}  // namespace skewlab
