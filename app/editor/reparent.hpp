#pragma once

#include "editor/actions.hpp"
#include "editor/draft.hpp"

namespace skewlab {

/// Moves an entity in the tree, and changes its numbers so that it keeps its picture: into a plane or out of
/// one, its lengths and its descendants' change their unit too. Links stay as they are.
void reparent(Draft& draft, const action::Move& move);

/// The same for all its children, which go just after it.
void lift_children(Draft& draft, const std::string& id);

}  // namespace skewlab
