// What the Add menu adds.
#pragma once

#include <string>

#include "editor/actions.hpp"
#include "editor/editor.hpp"

namespace skewlab {

/// Adds `props`, whose lengths are pixels, in the middle of the stage. If the selection is a plane or lies in
/// one, it goes into that plane instead, at a hundred pixels to a unit.
[[nodiscard]] action::Add add_near_selection(const Editor& editor, std::string id, Props props);
/// A new entity of a kind that has no picture, as add_near_selection() places it.
[[nodiscard]] action::Add add_kind(const Editor& editor, EntityKind kind);

}  // namespace skewlab
