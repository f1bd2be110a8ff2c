#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

namespace skewlab {
namespace {

/// Only an .exe, and only on the PATH: Windows by itself would try the working folder first, and would run a
/// .bat file through a shell.
std::optional<Path> find_program(const std::string& name) {
  const std::string path = replace_all(environment("PATH").value_or(""), "\"", "");
  for (const std::string_view folder : split(path, ';')) {
    Path file = to_path(folder) / to_path(name + ".exe");
    // std::filesystem cannot open the links by which the Microsoft Store installs a program.
    if (is_full(file) && GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES) return file;
  }
  return std::nullopt;
}

std::FILE* stream_of(OwnedHandle handle, const char* mode) {
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_BINARY), mode);
}

OwnedHandle open_handle(const Path& path, DWORD disposition, DWORD flags) {
  return owned(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           nullptr, disposition, flags, nullptr));
}

/// `streams` are its input, output and errors, and all that it inherits. Null if it does not start.
HANDLE start_process(const Path& program, std::wstring line, std::array<HANDLE, 3> streams) {
  for (HANDLE stream : streams) SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                            sizeof streams, nullptr, nullptr);
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &start.StartupInfo,
                     &started) != 0)
    CloseHandle(started.hThread);
  const DWORD code = GetLastError();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  SetLastError(code);
  return started.hProcess;
}

}  // namespace

bool has_program(const std::string& name) { return find_program(name).has_value(); }

Process::Process(const std::vector<std::string>& arguments, Pipe pipe) {
  const auto failure = [&](const std::string& cause) {
    return Error("cannot start " + arguments.front() + ": " + cause + ".");
  };
  const std::optional<Path> program = find_program(arguments.front());
  if (!program) throw failure("it is not on the PATH");
  std::string line;
  for (const std::string& word : arguments)
    line.append(line.empty() ? "" : " ").append(quoted_argument(word));

  HANDLE read_end = nullptr;
  HANDLE write_end = nullptr;
  if (CreatePipe(&read_end, &write_end, nullptr, 1 << 20) == 0) throw failure(error_words(GetLastError()));
  const bool feeding = pipe == Pipe::ToInput;
  OwnedHandle ours(feeding ? write_end : read_end);
  const OwnedHandle theirs(feeding ? read_end : write_end);
  const OwnedHandle nothing = open_handle("NUL", OPEN_EXISTING, 0);
  OwnedHandle errors = open_handle(std::filesystem::temp_directory_path() / ("skewlab-" + unique_token()),
                                   CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE);
  if (!errors) throw failure("no room for a temporary file");
  HANDLE process = start_process(
      *program, to_wide(line),
      {feeding ? theirs.get() : nothing.get(), feeding ? nothing.get() : theirs.get(), errors.get()});
  if (process == nullptr) throw failure(error_words(GetLastError()));
  id_ = reinterpret_cast<std::intptr_t>(process);
  pipe_ = stream_of(std::move(ours), feeding ? "wb" : "rb");
  errors_ = stream_of(std::move(errors), "rb");
}

Process::~Process() {
  if (pipe_ != nullptr) {
    TerminateProcess(reinterpret_cast<HANDLE>(id_), 1);
    (void)finish();
  }
  std::fclose(errors_);
}

std::optional<std::string> Process::finish() {
  std::fclose(pipe_);
  pipe_ = nullptr;
  const OwnedHandle process(reinterpret_cast<HANDLE>(id_));
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(process.get(), &status);
  if (status == 0) return std::nullopt;
  if (std::string words = complaints(); !words.empty()) return words;
  return "it ended with status " + std::to_string(status) + ", and gave no reason";
}

}  // namespace skewlab
