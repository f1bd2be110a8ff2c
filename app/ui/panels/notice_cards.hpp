#pragma once

#include <string>
#include <vector>

#include "files/open_file.hpp"
#include "ui/widgets/notices.hpp"

namespace skewlab {

/// Cards over the canvas: at its top what is wrong for as long as it is, starting with `standing`, and at its
/// foot what has just happened.
void show_notices(const Rect& area, Notices& notices, OpenFile& file, std::vector<std::string> standing);

}  // namespace skewlab
