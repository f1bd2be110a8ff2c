#pragma once

#include <set>
#include <span>
#include <vector>

#include "eval/frame.hpp"

namespace skewlab {

/// Decides which nodes of a slide are members of crowds, and gives the frame those crowds. It is asked in the
/// order of the nodes.
class CrowdFinder {
 public:
  /// `named` are the indices of entities that must have nodes, since something reads or sets them. The
  /// frame's crowds keep their sprites where they can, if `before` is the entities that they were made of.
  CrowdFinder(Frame& frame, std::set<std::size_t> named, std::span<const Override> overrides,
              const Entities* before);

  /// Takes back the crowds that it has made, to be asked from the first node again.
  void start_over();

  /// Whether descendants of an entity that is like this may be in crowds: they cannot in 3D.
  [[nodiscard]] static bool allows_crowds(const Props& props) {
    return props.space.is_untouched() && !props.is_pinned() && props.kind->space_axes == nullptr;
  }

  /// Adds to those that are named.
  void keep_out(std::size_t entity) { named_.insert(entity); }

  /// Makes a crowd that starts with this entity at this node, if it can. Returns how many members that has,
  /// or 0.
  std::size_t gather_entities(std::size_t entity, std::size_t node, std::optional<std::size_t> parent);

  /// For an entity with no children, which is now as `props` says.
  [[nodiscard]] bool can_gather_copies(const Entity& entity, Props props) const;
  /// Makes crowds of the copies that follow the first.
  void gather_copies(std::size_t model, std::size_t count, std::optional<std::size_t> parent);

 private:
  /// The crowd that started at this node, or null.
  [[nodiscard]] Crowd* old_crowd(std::size_t node);
  void add(Crowd crowd);

  Frame& frame_;
  const Entities& entities_;
  std::set<std::size_t> named_;
  std::span<const Override> overrides_;
  const Entities* before_;
  std::vector<Crowd> old_;
  /// No crowd starts before this entity.
  std::size_t next_entity_ = 0;
};

}  // namespace skewlab
