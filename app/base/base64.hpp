#pragma once

#include <string>
#include <string_view>

namespace skewlab {

[[nodiscard]] std::string to_base64(std::string_view bytes);
/// Passes over characters that are not base64.
[[nodiscard]] std::string from_base64(std::string_view text);

}  // namespace skewlab
