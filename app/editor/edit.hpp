#pragma once

#include "editor/actions.hpp"
#include "editor/draft.hpp"

namespace skewlab {

/// The state that an action leads to; it changes nothing else. Throws an Error if the action is refused.
/// `shown` is `state` evaluated, which callers have at hand.
[[nodiscard]] Edited edited(const Snapshot& state, const Frame& shown, const action::Action& action);

}  // namespace skewlab
