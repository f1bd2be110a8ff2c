// The art and the fonts, from the file that web/pack_resources.py makes.

#include <string>
#include <vector>

#include "platform/resources.hpp"

/// Of web/js/resource_pack.js. Returns the file's size, and copies it unless `bytes` is null.
extern "C" std::size_t skewlab_resource_pack(char* bytes);

namespace skewlab {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size() + 1);
  return line;
}

}  // namespace

std::span<const Resource> embedded::art() {
  static std::string pack(skewlab_resource_pack(nullptr), '\0');
  static const std::vector<Resource> resources = [] {
    std::vector<Resource> all;
    for (std::string_view rest(pack.data(), skewlab_resource_pack(pack.data())); !rest.empty();) {
      const std::string_view name = take_line(rest);
      const std::size_t size = std::stoul(std::string(take_line(rest)));
      all.push_back({name, rest.substr(0, size)});
      rest.remove_prefix(size);
    }
    return all;
  }();
  return resources;
}

std::span<const Resource> embedded::fonts() { return {}; }

}  // namespace skewlab
