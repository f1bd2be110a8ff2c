// The entry that lib/program.js calls, and the commands that differ from the desktop's.

#include <array>
#include <cstdio>
#include <ctime>
#include <iostream>

#include "cli/commands.hpp"
#include "host.hpp"

namespace skewlab {

std::span<const Format* const> all_formats() {
  static constexpr std::array formats{&png_format, &svg_format, &pdf_format, &html_format};
  return formats;
}

int run_play(const PlayArguments& /*arguments*/) {
  throw UsageError(
      "a window needs the desktop program, skewlab. This is the npm package: run `skewlab playground` for "
      "the "
      "editor in a browser, or `skewlab render SCENE -o OUT.svg`.");
}

int run_playground(int port) {
  skewlab_serve(port);
  return 0;
}

}  // namespace skewlab

#ifdef __EMSCRIPTEN__
/// For --watch. Emscripten's own keeps a core busy.
extern "C" int nanosleep(const timespec* wanted, timespec* /*left*/) {
  skewlab_sleep(static_cast<double>(wanted->tv_sec) * 1e3 + static_cast<double>(wanted->tv_nsec) / 1e6);
  return 0;
}
#endif

/// Runs the command whose words are in this JSON list, and returns its exit status. It may be called again.
extern "C" int skewlab_run(const char* words) {
  using namespace skewlab;
  std::clearerr(stdin);
  std::cin.clear();
  std::cout.clear();
  return exit_status_of([&] {
    const Json list = parse_json(words, "the arguments").root;
    std::vector<std::string> arguments;
    for (const Json& word : *list.get<Json::Array>()) arguments.push_back(*word.get<std::string>());
    return run_command_line(std::move(arguments));
  });
}
