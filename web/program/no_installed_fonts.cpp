// In place of fontconfig, in a browser and under Node.

#include "media/installed_fonts.hpp"

namespace skewlab {

const Font* installed_family(const std::string& /*family*/, bool /*bold*/) { return nullptr; }
std::vector<std::string> installed_families() { return {}; }
const Font* installed_font_with(std::u32string_view /*characters*/, bool /*bold*/, bool /*in_color*/) {
  return nullptr;
}

}  // namespace skewlab
