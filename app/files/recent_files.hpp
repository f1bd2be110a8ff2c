#pragma once

#include <vector>

#include "platform/file.hpp"

// The scenes that were opened or saved last. The list is in the user's config folder.
namespace skewlab {

/// The latest first, without those that are gone. A list that is missing or broken is empty.
[[nodiscard]] std::vector<Path> recent_files();
void note_recent_file(const Path& file);

}  // namespace skewlab
