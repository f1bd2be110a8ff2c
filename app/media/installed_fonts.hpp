#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "media/font.hpp"

namespace skewlab {

// The fonts of this machine, through fontconfig, which is not started until one of these is called.

/// Null if no font has that family. serif, sans-serif and monospace are the user's choice of each.
[[nodiscard]] const Font* installed_family(const std::string& family, bool bold);
[[nodiscard]] std::vector<std::string> installed_families();
/// The first of these characters that no font has. Unlike the others here, any thread may call it.
[[nodiscard]] std::optional<char32_t> first_with_no_font(const std::set<char32_t>& characters);
/// The best one that has all these characters, or null.
[[nodiscard]] const Font* installed_font_with(std::u32string_view characters, bool bold, bool in_color);

}  // namespace skewlab
