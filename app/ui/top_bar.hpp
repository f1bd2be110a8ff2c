#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// The menus, the scene's name and the main buttons.
void show_top_bar(Desk& desk, const Rect& area);

/// The scene's file name, and whether it has unsaved edits.
[[nodiscard]] std::string scene_title(const Workspace& workspace);

}  // namespace skewlab
