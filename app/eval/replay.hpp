// From a frame back to a scene, which can be played again or cut down.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "eval/frame.hpp"

namespace skewlab {

/// The entity at this index of the frame's scene, with what a slide or --set changes written in, and no trace
/// of the frame's time.
[[nodiscard]] EntityPtr timeless_entity(const Frame& frame, std::size_t index);

/// Some nodes, with all that they depend on: their ancestors, and the entities and values that they name.
class Sources {
 public:
  explicit Sources(const Frame& frame) : frame_(frame), entities_(frame.scene.document->entities.size()) {}

  void add(const Node& node);
  /// What the title and the caption name.
  void add_headings();

  [[nodiscard]] bool has_entity(std::size_t index) const { return entities_[index]; }
  /// Whether something names it, and does not just lie in it.
  [[nodiscard]] bool is_named(std::size_t index) const { return named_.contains(index); }
  /// Those of `let`.
  [[nodiscard]] NamedValues values() const;

 private:
  void wait_for(const Node& node);
  void follow(const Reference& reference);
  void finish();

  const Frame& frame_;
  std::vector<bool> entities_;
  std::set<std::size_t> named_;
  std::set<std::string> values_;
  std::vector<std::size_t> waiting_;
};

}  // namespace skewlab
