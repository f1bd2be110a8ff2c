#include "cli/progress.hpp"

#include <iostream>
#include <utility>

#include "base/text.hpp"
#include "platform/system.hpp"

namespace skewlab {
Progress::Progress() : on_terminal_(has_terminal()) {}

Progress::~Progress() { erase(); }

void Progress::erase() {
  if (!std::exchange(shown_, "").empty()) std::cerr << "\r\x1b[K";
}

void Progress::show(const std::string& label, double share) {
  if (StopRequests::any()) throw Interrupted{};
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
  if (StopRequests::any()) throw Interrupted{};
  erase();
  std::cerr << line << '\n';
}

}  // namespace skewlab
