#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "assets/scene_file.hpp"

// A scene in the playground's address. docs/browser.md gives the format.

namespace skewlab {

inline constexpr std::size_t longest_link = 32'000;

/// `address`, with the scene and its files after a #. It leaves out what a PNG does. Throws if it would be
/// longer than `longest_link`.
[[nodiscard]] std::string link_with(std::string_view address, const Scene& scene, const Moment& moment);

/// A PNG that carries the scene of `fragment`, which is what follows the #. Throws if that is damaged, is
/// over a limit, or names a file that it does not hold.
[[nodiscard]] std::string png_of_link(std::string_view fragment);

}  // namespace skewlab
