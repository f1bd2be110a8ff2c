#pragma once

#include <span>
#include <string_view>

#include "media/picture.hpp"

// The scenes and art that are compiled in.
namespace skewlab {

inline constexpr std::string_view builtin_prefix = "builtin:";
inline constexpr std::string_view opening_scene = "builtin:playground";

[[nodiscard]] inline bool is_builtin(std::string_view name) { return name.starts_with(builtin_prefix); }

struct Example {
  std::string_view name;
  std::string_view title;
};
[[nodiscard]] std::span<const Example> examples();

/// The JSON of "builtin:NAME".
[[nodiscard]] std::string_view builtin_scene(std::string_view name);

[[nodiscard]] std::string_view builtin_style(std::string_view name);
[[nodiscard]] PicturePtr builtin_picture(std::string_view name);

}  // namespace skewlab
