// skewlab.com, which a terminal finds before skewlab.exe. A shell does not wait for a windowed program, so
// this console one runs skewlab.exe with the same arguments, waits, and gives its exit status.

#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
  static std::array<wchar_t, 32768> program{};
  constexpr DWORD extension = 3;
  const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
  std::wmemcpy(program.data() + length - extension, L"exe", extension);

  // Ctrl-C is for skewlab.exe, which shares the console. If this process is killed, the job ends that one
  // too.
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, GetCurrentProcess());

  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                     &started) == 0) {
    std::fputs("skewlab: cannot start skewlab.exe, which must be in the same folder as skewlab.com.\n",
               stderr);
    return 1;
  }
  WaitForSingleObject(started.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(started.hProcess, &status);
  return static_cast<int>(status);
}
