#include "platform/system.hpp"

#include "platform/shared_library.hpp"
#include "platform/windows/win32.hpp"

namespace skewlab {

std::optional<std::string> environment(const char* variable) {
  const std::wstring value = filled_text([&](wchar_t* text, DWORD room) {
    return GetEnvironmentVariableW(to_wide(variable).c_str(), text, room);
  });
  return value.empty() ? std::nullopt : std::optional(from_wide(value));
}

Path home_folder() { return to_path(environment("USERPROFILE").value_or(".")); }

Path program_folder() {
  return Path(filled_text([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); }))
      .parent_path();
}

Path usual_config_folder() {
  const std::optional<std::string> roaming = environment("APPDATA");
  return roaming ? to_path(*roaming) : home_folder();
}

void keep_screen_awake() { SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED); }

void let_others_in_front(void* window) {
  SetWindowPos(static_cast<HWND>(window), HWND_NOTOPMOST, 0, 0, 0, 0,
               SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
}

void prefer_large_pages() {}

Advice advice() {
  return {
      .get_opengl =
          "Install the graphics driver from the maker of the computer or of its graphics chip. In a virtual "
          "machine or on a build server, put the DLLs of Mesa's software driver (opengl32.dll and those that "
          "come with it) beside skewlab.exe.",
      .get_library = "Unzip the whole of skewlab's folder again.",
      .get_ffmpeg = "winget install Gyan.FFmpeg"};
}

void* SharedLibrary::load(const char* file) {
  // Never from the working folder or the PATH, where another program's may be.
  return LoadLibraryExW(to_wide(file).c_str(), nullptr,
                        LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
}

void* SharedLibrary::address_of(const char* name) const {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

}  // namespace skewlab
