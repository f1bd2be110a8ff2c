#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skewlab {

/// What follows the name of a fence, as in: live alt="A shear" slide=2
struct FenceOptions {
  bool live = false;
  std::optional<std::string> src;
  std::optional<std::string> alt;
  std::optional<std::string> theme;
  /// The others, as the command `render` takes them.
  std::vector<std::string> render_words;
};

/// An unknown or repeated option, or a quote that is not closed, is an Error.
[[nodiscard]] FenceOptions read_fence_options(std::string_view text);

/// A message of `render`, with its options as a fence has them: "slide=2" for "--slide 2".
[[nodiscard]] std::string in_fence_terms(std::string message);

}  // namespace skewlab
