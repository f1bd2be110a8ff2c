#pragma once

// An entity's transform as another program's code, and back.

#include <string>

#include "editor/actions.hpp"
#include "engines/engine.hpp"
#include "engines/notations.hpp"

namespace skewlab {

struct Snippet {
  std::string code;
  /// What the code leaves out, if anything.
  std::string warning;
};

[[nodiscard]] Snippet snippet_of(const Node& node, const engines::Engine& engine);
[[nodiscard]] Snippet snippet_of(const Node& node, const engines::Notation& notation);

/// Makes it the entity's angle, scale and skew. It must not be in perspective.
[[nodiscard]] action::Reshape pasted_as_pose(const Node& node, const engines::Input& input);
/// Makes it the entity's `transform`. The entity stays in its place unless the chain has a position.
[[nodiscard]] action::Reshape pasted_as_steps(const Node& node, const engines::Chain& chain);

}  // namespace skewlab
