#pragma once

#include <deque>
#include <optional>
#include <string>

#include "assets/scene_file.hpp"

namespace skewlab {

/// What undo brings back.
struct Snapshot {
  Scene scene;
  /// The selected entity's id, or nothing.
  std::string selection;
  Moment moment;
  /// The ids that are selected with it.
  std::vector<std::string> others;
  /// The ids of the last entity that was duplicated, and of its copy.
  std::pair<std::string, std::string> duplicated;
};

/// The undo and redo stacks. Snapshots share their entities, so a step costs a pointer an entity; the oldest
/// steps are dropped once all together hold more than 20 million of those.
class History {
 public:
  /// Notes the state before an edit, and forgets what could be redone.
  void record(Snapshot before);

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }

  /// Each returns the state to show in place of `present`, which is `present` itself at the end of the stack.
  [[nodiscard]] Snapshot undo(Snapshot present) { return step(past_, future_, std::move(present)); }
  [[nodiscard]] Snapshot redo(Snapshot present) { return step(future_, past_, std::move(present)); }

 private:
  static Snapshot step(std::deque<Snapshot>& from, std::deque<Snapshot>& to, Snapshot present);

  std::deque<Snapshot> past_;
  std::deque<Snapshot> future_;
};

}  // namespace skewlab
