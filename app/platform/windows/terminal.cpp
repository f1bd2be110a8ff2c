// skewlab.exe is a windowed program, so that a double click opens no console. This joins it to the terminal
// that started it, if one did.

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <sstream>

#include "base/text.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

// The C library's own reader of the command line, which no header of MinGW 10 declares.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expands, int* mode);

namespace skewlab {
namespace {

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Writes UTF-8 to a console as UTF-16, so that its code page does not matter.
class ConsoleBuffer final : public std::stringbuf {
 public:
  explicit ConsoleBuffer(DWORD stream) : console_(GetStdHandle(stream)) {}

 private:
  int sync() override {
    const std::wstring text = to_wide(view());
    str({});
    DWORD written = 0;
    const auto length = static_cast<DWORD>(text.size());
    return length == 0 || WriteConsoleW(console_, text.data(), length, &written, nullptr) != 0 ? 0 : -1;
  }

  HANDLE console_;
};

void join_terminal() {
  AttachConsole(ATTACH_PARENT_PROCESS);
  // Pipes and files get the same bytes as on other systems.
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  if (is_console(STD_INPUT_HANDLE)) std::freopen("CONIN$", "r", stdin);
  // These last as long as the streams do.
  if (is_console(STD_OUTPUT_HANDLE)) (std::cout << std::unitbuf).rdbuf(new ConsoleBuffer(STD_OUTPUT_HANDLE));
  if (is_console(STD_ERROR_HANDLE)) std::cerr.rdbuf(new ConsoleBuffer(STD_ERROR_HANDLE));
}

/// A double click starts a program in its own folder, which is no place for the user's work.
void enter_documents() {
  std::array<wchar_t, MAX_PATH> folder{};
  if (SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, 0, folder.data()) == S_OK)
    SetCurrentDirectoryW(folder.data());
}

}  // namespace

std::vector<std::string> start_program(int /*count*/, char** /*words*/) {
  join_terminal();
  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** variables = nullptr;
  int mode = 0;
  // Windows' shells leave *.json for the program to expand.
  __wgetmainargs(&count, &words, &variables, 1, &mode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(from_wide(words[i]));
  if (!arguments.empty() && arguments.back() == "/?") arguments.back() = "--help";
  if (arguments.empty() && full_path(".") == full_path(program_folder())) enter_documents();
  return arguments;
}

void report_failure(const std::string& message) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) {
    std::cerr << message << '\n';
  } else {
    MessageBoxW(nullptr, to_wide(message).c_str(), L"skewlab", MB_ICONERROR);
  }
}

bool has_terminal() {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(errors, &mode) != 0 &&
         SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=+";
  if (!word.empty() && word.find_first_not_of(safe) == std::string::npos) return word;
  // Within quotes, Command Prompt still reads " and %NAME%. So each stands between quoted parts, after a ^.
  const char* special = std::ranges::count(word, '%') > 1 ? "\"%" : "\"";
  std::string typed;
  for (std::string_view rest = word;;) {
    const std::size_t at = rest.find_first_of(special);
    if (at != 0) typed += quoted_argument(rest.substr(0, at));
    if (at == std::string_view::npos) return typed;
    typed += rest[at] == '%' ? "^%" : "\\^\"";
    rest.remove_prefix(at + 1);
    if (rest.empty()) return typed;
  }
}

}  // namespace skewlab
