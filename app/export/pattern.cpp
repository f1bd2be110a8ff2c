#include "export/pattern.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace skewlab {

std::string filled_pattern(std::string_view pattern, const std::array<std::string, 5>& values) {
  std::string name;
  while (!pattern.empty()) {
    const auto field = std::ranges::find_if(pattern_fields,
                                            [&](std::string_view each) { return pattern.starts_with(each); });
    const bool is_field = field != pattern_fields.end();
    name += is_field ? values.at(field - pattern_fields.begin()) : std::string(1, pattern[0]);
    pattern.remove_prefix(is_field ? field->size() : 1);
  }
  return name;
}

std::string file_word(std::string_view name) {
  std::string word(name);
  const auto is_unsafe = [](char c) {
    return static_cast<unsigned char>(c) < ' ' ||
           std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(word, is_unsafe, '-');
  // It must not hide the file, or lead out of its folder.
  if (word.starts_with('.')) word[0] = '-';
  return word;
}

}  // namespace skewlab
