#include "export/format.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace skewlab {

const Format* format_of(const std::string& file) {
  const std::span<const Format* const> formats = all_formats();
  const auto found =
      std::ranges::find(formats, lowercase(path_text(to_path(file).extension())), &Format::extension);
  return found == formats.end() ? nullptr : *found;
}

std::string list_extensions() {
  std::vector<std::string_view> extensions(all_formats().size());
  std::ranges::transform(all_formats(), extensions.begin(), &Format::extension);
  return list_choices(extensions);
}

}  // namespace skewlab
