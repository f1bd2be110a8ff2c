#include "export/player_file.hpp"

#include <string_view>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {

std::string player_script() {
  constexpr std::size_t limit = std::size_t{32} << 20;
  if (const std::optional<std::string> named = environment("SKEWLAB_PLAYER"))
    return at_place("SKEWLAB_PLAYER", [&] { return read_file(to_path(*named), limit); });
  // In a checkout, once installed, and in the Windows zip.
  for (const char* folder : {"../build-web/dist", "../share/skewlab", "player"}) {
    const Path file = program_folder() / folder / "skewlab-player.js";
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) return read_file(file, limit);
  }
  throw Error(
      ".html needs the browser's player, which has not been built. Run scripts/web in skewlab's source "
      "folder; if this skewlab is an installed one, install it again afterwards.");
}

std::string link_to(const Path& file, const Path& page) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string link;
  for (const char c : path_text(full_path(file).lexically_proximate(full_path(page).parent_path()))) {
    const auto byte = static_cast<unsigned char>(c);
    link += plain.find(c) != std::string_view::npos ? std::string{c}
                                                    : std::string{'%', hex[byte >> 4], hex[byte & 15]};
  }
  return link;
}

}  // namespace skewlab
