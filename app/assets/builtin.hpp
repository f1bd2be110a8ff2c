#pragma once

#include <span>
#include <string_view>

#include "media/picture.hpp"
#include "model/file_names.hpp"

// The scenes and art that are compiled in.
namespace skewlab {

inline constexpr std::string_view opening_scene = "builtin:playground";

struct Example {
  std::string_view name;
  std::string_view title;
  std::string_view topic;
};
/// Those of one topic stand together.
[[nodiscard]] std::span<const Example> examples();

/// The JSON of "builtin:NAME".
[[nodiscard]] std::string_view builtin_scene(std::string_view name);

[[nodiscard]] std::string_view builtin_style(std::string_view name);
[[nodiscard]] PicturePtr builtin_picture(std::string_view name);

}  // namespace skewlab
