#pragma once

#include "editor/editor.hpp"

namespace skewlab {

/// The state that an action leads to. Throws an Error if it is refused.
[[nodiscard]] Snapshot edited(Editor& editor, const action::Action& action);

}  // namespace skewlab
