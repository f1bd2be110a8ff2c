#include <array>

#include "export/format.hpp"

namespace skewlab {

std::span<const Format* const> all_formats() {
#define SKEWLAB_ADDRESS(id) &id##_format,
  static constexpr std::array formats{SKEWLAB_FORMATS(SKEWLAB_ADDRESS)};
#undef SKEWLAB_ADDRESS
  return formats;
}

}  // namespace skewlab
