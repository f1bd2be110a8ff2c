#pragma once

#include <optional>

#include "ui/dialogs/file_chooser.hpp"

namespace skewlab {

/// What choose_file() wants the browser's own picker to open.
[[nodiscard]] std::optional<FileRequest>& wanted_file();

}  // namespace skewlab
