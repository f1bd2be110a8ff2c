#include "export/format.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace skewlab {

const Format* format_of(const std::string& file) {
  const auto found =
      std::ranges::find(all_formats, lowercase(path_text(to_path(file).extension())), &Format::extension);
  return found == all_formats.end() ? nullptr : *found;
}

std::string list_extensions() {
  std::array<std::string_view, all_formats.size()> extensions;
  std::ranges::transform(all_formats, extensions.begin(), &Format::extension);
  return list_choices(extensions);
}

}  // namespace skewlab
