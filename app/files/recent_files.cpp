#include "files/recent_files.hpp"

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

Path recent_list() { return config_folder() / "recent.json"; }

}  // namespace

std::vector<Path> recent_files() {
  std::vector<Path> files;
  try {
    const Json root = parse_json(read_file(recent_list(), std::size_t{1} << 20), "").root;
    for (const Json& item : root.get<Json::Array>() != nullptr ? *root.get<Json::Array>() : Json::Array{}) {
      std::error_code ignored;
      const auto* name = item.get<std::string>();
      if (name != nullptr && std::filesystem::exists(to_path(*name), ignored))
        files.push_back(to_path(*name));
    }
  } catch (const Error&) {
    return {};
  }
  return files;
}

void note_recent_file(const Path& file) {
  constexpr std::size_t most = 8;
  const Path full = full_path(file);
  if (!is_utf8(path_text(full))) return;
  Json::Array names{path_text(full)};
  for (const Path& other : recent_files()) {
    if (other != full && names.size() < most) names.emplace_back(path_text(other));
  }
  write_file(recent_list(), write_json(names));
}

}  // namespace skewlab
