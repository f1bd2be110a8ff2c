#include "platform/stop.hpp"

#include <csignal>
#include <initializer_list>

namespace skewlab {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

void note_stop_request(int /*signal*/) { stop_requested = 1; }

void handle_stop_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup, a closed terminal is to be ignored.
    if (std::signal(signal, handler) == SIG_IGN && signal != SIGINT) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

StopRequests::StopRequests() { handle_stop_signals(note_stop_request); }

StopRequests::~StopRequests() { handle_stop_signals(SIG_DFL); }

bool StopRequests::any() { return stop_requested != 0; }

}  // namespace skewlab
