#include "cli/progress.hpp"

#include <csignal>
#include <iostream>
#include <utility>

#include "base/system.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interrupt(int /*signal*/) { interrupted = 1; }

}  // namespace

Progress::Progress() : on_terminal_(is_terminal(stderr)) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interrupt);
}

Progress::~Progress() {
  erase();
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
}

void Progress::erase() {
  if (!std::exchange(shown_, "").empty()) std::cerr << "\r\x1b[K";
}

void Progress::show(const std::string& label, double share) {
  if (interrupted != 0) throw Interrupted{};
  if (!on_terminal_) return;
  constexpr std::size_t width = 24;
  const auto done = static_cast<std::size_t>(share * width);
  std::string line = "\r[";
  line.append(done, '#')
      .append(width - done, '-')
      .append("] ")
      .append(std::to_string(static_cast<int>(share * 100)))
      .append("% ");
  line.append(encode_utf8(decode_utf8(label).substr(0, 22))).append("\x1b[K");
  if (std::exchange(shown_, line) != line) std::cerr << line;
}

void Progress::say(const std::string& line) {
  if (interrupted != 0) throw Interrupted{};
  erase();
  std::cerr << line << '\n';
}

}  // namespace skewlab
