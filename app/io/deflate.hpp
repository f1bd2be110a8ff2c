#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace skewlab {

/// Raw deflate, with no header.
[[nodiscard]] std::string deflated(std::string_view bytes);

/// Reads raw deflate, or zlib's format. Empty if it is damaged. Throws if it comes to over `limit` bytes.
[[nodiscard]] std::optional<std::string> inflated(std::string_view packed, std::size_t limit);

}  // namespace skewlab
