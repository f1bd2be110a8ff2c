#include "platform/system.hpp"

#include <mach-o/dyld.h>

#include "base/error.hpp"

namespace skewlab {

Path program_folder() {
  std::string file(4096, '\0');
  auto size = static_cast<std::uint32_t>(file.size());
  return _NSGetExecutablePath(file.data(), &size) == 0 ? full_path(file.c_str()).parent_path() : Path();
}

Path usual_config_folder() { return home_folder() / "Library/Application Support"; }

void keep_screen_awake() {
  // That takes IOKit. docs/install.md tells speakers to start skewlab under `caffeinate -d`.
}

void prefer_large_pages() {}

void copy_to_clipboard(const ClipboardPicture& /*picture*/) {
  throw Error("skewlab cannot copy a picture on macOS. Export it, and copy the file.");
}

Advice advice() {
  return {.get_opengl = "It needs a desktop session: macOS gives no OpenGL over ssh.",
          .get_library = "Install it with Homebrew.",
          .get_ffmpeg = "brew install ffmpeg"};
}

}  // namespace skewlab
