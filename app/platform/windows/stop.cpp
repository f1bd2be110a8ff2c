#include "platform/stop.hpp"

#include <atomic>

#include "platform/windows/win32.hpp"

namespace skewlab {
namespace {

std::atomic<bool> stop_requested = false;

/// Windows calls it on a thread of its own.
BOOL WINAPI note_stop_request(DWORD event) {
  stop_requested = true;
  // When the terminal closes, the process ends as soon as this returns, or after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

StopRequests::StopRequests() { SetConsoleCtrlHandler(note_stop_request, TRUE); }

StopRequests::~StopRequests() { SetConsoleCtrlHandler(note_stop_request, FALSE); }

bool StopRequests::any() { return stop_requested; }

}  // namespace skewlab
