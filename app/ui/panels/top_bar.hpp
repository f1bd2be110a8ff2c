#pragma once

#include <string>

#include "ui/dialogs/file_flows.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The menus, the scene's name and the main buttons.
void show_top_bar(const Rect& area, const Commands& commands, FileFlows& files);

/// The scene's file name, and whether it has unsaved edits.
[[nodiscard]] std::string scene_title(const OpenFile& file);

}  // namespace skewlab
