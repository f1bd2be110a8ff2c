#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/file.hpp"

// What differs between operating systems, apart from windows and GL contexts. Each folder here defines it for
// one system, and posix/ what Linux and macOS share.
namespace skewlab {

/// A browser gives no threads, other programs or second window, and the user sees none of its folders. The
/// npm package is built from the same libraries, so this is true there too.
#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// How a message names a file that was written.
[[nodiscard]] inline std::string where_written(const Path& file) {
  return path_text(in_browser ? file.filename() : file);
}

/// Where an export of this name is written. web/js/playground/store.js downloads and removes what it finds
/// there.
[[nodiscard]] inline Path exported_to(const Path& file) {
  return in_browser ? "/home/web_user/downloads" / file.filename() : file;
}

/// A message without the folders that a browser keeps files in, which mean nothing to its user.
[[nodiscard]] inline std::string without_hidden_folders(std::string message) {
  constexpr std::string_view home = "/home/web_user/";
  for (std::size_t at = 0; in_browser && (at = message.find(home, at)) != std::string::npos;) {
    const std::size_t end = message.find_first_of(" \n", at);
    message.erase(at, message.rfind('/', end) + 1 - at);
  }
  return message;
}

/// Readies the process and its standard streams. Returns its arguments, without its name, in UTF-8.
[[nodiscard]] std::vector<std::string> start_program(int count, char** words);

/// Says why the program is ending: on stderr or, if it was started without one, in a message box.
void report_failure(const std::string& message);

/// Whether stderr is a terminal that knows escape sequences.
[[nodiscard]] bool has_terminal();

/// An environment variable, in UTF-8. An empty one counts as not set.
[[nodiscard]] std::optional<std::string> environment(const char* variable);

/// `word` as one argument of a command that is typed into this system's shell: sh, or Command Prompt.
[[nodiscard]] std::string shell_word(const std::string& word);

/// Letters and digits that no other call, in this or another process, returns.
[[nodiscard]] std::string unique_token();

[[nodiscard]] Path home_folder();
/// The folder of this program's own file. Empty if the system does not say.
[[nodiscard]] Path program_folder();
/// Where the user's skewlab settings live. It may not exist yet.
[[nodiscard]] Path config_folder();
/// Where this system keeps the settings of the user's programs.
[[nodiscard]] Path usual_config_folder();

/// Holds off the screen saver and power saving for a while.
void keep_screen_awake();

#ifdef _WIN32
/// Lets other windows come in front of this one, whose HWND it is.
void let_others_in_front(void* window);
#endif

/// Has memory come in large pages, and be used again once it is freed, where the system lets a program ask. A
/// short run spends a third of its time on faults of small ones. Call it before any thread starts.
void prefer_large_pages();

/// One picture in two forms, since programs differ in which they paste.
struct ClipboardPicture {
  std::string_view png;
  /// Rows from the top, with alpha that is not premultiplied.
  std::string_view rgba;
  int width = 0;
  int height = 0;
};
void copy_to_clipboard(const ClipboardPicture& picture);

/// The parts of messages that say what to do on this system.
struct Advice {
  /// Whole sentences.
  std::string_view get_opengl;
  std::string_view get_library;
  /// It stands in brackets after "Install it".
  std::string_view get_ffmpeg;
};
[[nodiscard]] Advice advice();

}  // namespace skewlab
