#pragma once

#include <memory>

#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/exporter.hpp"
#include "ui/widgets/form.hpp"

namespace skewlab {

/// The options of `skewlab render`, with a preview, progress, and the command that does the same.
[[nodiscard]] std::unique_ptr<Dialog> make_export_dialog(Exporter& exporter, Form& rows, Agenda& agenda);

}  // namespace skewlab
