#include "platform/system.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "base/error.hpp"
#include "platform/process.hpp"

namespace skewlab {

Path program_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

Path usual_config_folder() { return home_folder() / ".config"; }

void keep_screen_awake() {
  // Xlib is there only if the window has loaded it. On Wayland, a full screen window does this itself.
  static void* const xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
  if (xlib == nullptr) return;
  static void* const display = reinterpret_cast<void* (*)(const char*)>(dlsym(xlib, "XOpenDisplay"))(nullptr);
  if (display == nullptr) return;
  for (const char* call : {"XResetScreenSaver", "XFlush"})
    reinterpret_cast<int (*)(void*)>(dlsym(xlib, call))(display);
}

void prefer_large_pages() {
#ifdef __GLIBC__
  constexpr int stretch = 96 << 20;
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 2 * stretch);
  mallopt(M_TOP_PAD, stretch);
  // The heap's end is on a page's border, and this moves it on by the pad.
  char* const start = static_cast<char*>(sbrk(0));
  void* volatile block = std::malloc(1 << 20);
  std::free(block);
  madvise(start, static_cast<char*>(sbrk(0)) - start, MADV_HUGEPAGE);
#endif
}

void copy_to_clipboard(const ClipboardPicture& picture) {
  const bool wayland = environment("WAYLAND_DISPLAY") && has_program("wl-copy");
  if (!wayland && !has_program("xclip"))
    throw Error("Copying a picture needs xclip or wl-copy (Debian: xclip, wl-clipboard).");
  using Words = std::vector<std::string>;
  Process process(wayland ? Words{"wl-copy", "--type", "image/png"}
                          : Words{"xclip", "-selection", "clipboard", "-target", "image/png"},
                  Process::Pipe::ToInput);
  const bool written = process.write(picture.png);
  if (const auto words = process.finish(); words || !written)
    throw Error("The picture could not be copied: " + words.value_or("the clipboard program stopped early."));
}

Advice advice() {
  return {.get_opengl =
              "Update the graphics driver, or install Mesa's software one (Debian: libegl1, libgl1 and "
              "libgl1-mesa-dri).",
          .get_library = "Install it.",
          .get_ffmpeg = "Debian: ffmpeg"};
}

}  // namespace skewlab
