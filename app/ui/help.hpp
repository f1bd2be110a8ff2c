#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// The card that lists every control.
[[nodiscard]] std::unique_ptr<Dialog> make_help();

}  // namespace skewlab
