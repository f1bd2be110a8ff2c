#include "platform/system.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "platform/shared_library.hpp"

namespace skewlab {

std::vector<std::string> start_program(int count, char** words) {
  // A write that passes `ulimit -f` is to fail as any other does, here and in programs that this one starts.
  // By default it ends the process, and leaves its temporary files.
  std::signal(SIGXFSZ, SIG_IGN);
  // The Linux archive brings fontconfig, and settings for it where the system has none.
  if (access("/etc/fonts/fonts.conf", R_OK) != 0) {
    const Path own = program_folder() / "../share/skewlab/fonts.conf";
    if (access(own.c_str(), R_OK) == 0) setenv("FONTCONFIG_FILE", own.c_str(), 0);
  }
  return {words + 1, words + count};
}

void report_failure(const std::string& message) { std::fputs((message + "\n").c_str(), stderr); }

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<std::string> environment(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || *value == 0) return std::nullopt;
  return value;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,/:=+";
  if (!word.empty() && word.find_first_not_of(safe) == std::string::npos) return word;
  return std::string("'").append(replace_all(word, "'", R"('\'')")).append("'");
}

Path home_folder() { return environment("HOME").value_or("."); }

void* SharedLibrary::load(const char* file) { return dlopen(file, RTLD_LAZY); }

void* SharedLibrary::address_of(const char* name) const { return dlsym(handle_, name); }

}  // namespace skewlab
