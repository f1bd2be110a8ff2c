#pragma once

#include <memory>
#include <span>

#include "ui/dialogs/dialog.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The card that lists every control.
[[nodiscard]] std::unique_ptr<Dialog> make_help(std::span<const Command> commands);

}  // namespace skewlab
