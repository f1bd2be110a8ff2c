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
  /// Whether a space's azimuth or elevation is read, other than by one that merely turns with it.
  [[nodiscard]] bool reads_orbit() const { return reads_orbit_; }
  /// Those of `let`.
  [[nodiscard]] NamedValues values() const;

 private:
  void wait_for(const Node& node);
  void follow(const Reference& reference);
  void finish();

  const Frame& frame_;
  std::vector<bool> entities_;
  bool reads_orbit_ = false;
  std::set<std::string> values_;
  std::vector<std::size_t> waiting_;
};

}  // namespace skewlab
