#pragma once

#include "export/capture.hpp"
#include "ui/desk.hpp"

namespace skewlab {

/// The options of `skewlab render`, with a preview, progress, and the command that does the same.
[[nodiscard]] std::unique_ptr<Dialog> make_export_dialog(Desk& desk);

/// Writes the stage as a PNG under a new name, beside the scene file or else in the working folder.
void save_snapshot(Desk& desk);

/// Puts the stage on the clipboard as a PNG, through wl-copy or xclip.
void copy_picture(Desk& desk, const Framing& framing = {});

}  // namespace skewlab
