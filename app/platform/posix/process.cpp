#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace skewlab {

bool has_program(const std::string& name) {
  const std::string path = environment("PATH").value_or("");
  for (const std::string_view folder : split(path, ':')) {
    if (!folder.empty() && access((to_path(folder) / name).c_str(), X_OK) == 0) return true;
  }
  return false;
}

Process::Process(const std::vector<std::string>& arguments, Pipe pipe) : errors_(std::tmpfile()) {
  std::signal(SIGPIPE, SIG_IGN);  // A program that stops early must not take this one with it.
  std::array<int, 2> ends{};
  if (errors_ == nullptr || ::pipe(ends.data()) != 0)
    throw Error("cannot start " + arguments.front() + ": no room for a pipe or a temporary file.");
  const bool feeding = pipe == Pipe::ToInput;
  const int theirs = ends[feeding ? 0 : 1];
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  pipe_ = fdopen(ends[feeding ? 1 : 0], feeding ? "w" : "r");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs, feeding ? STDIN_FILENO : STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, feeding ? STDOUT_FILENO : STDIN_FILENO, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors_), STDERR_FILENO);
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = const_cast<char*>(arguments[i].c_str());
  pid_t started = 0;
  const int failure = posix_spawnp(&started, words[0], &actions, nullptr, words.data(), environ);
  id_ = started;
  posix_spawn_file_actions_destroy(&actions);
  close(theirs);
  if (failure == 0) return;
  std::fclose(pipe_);
  std::fclose(errors_);
  throw Error("cannot start " + arguments.front() + ": " + std::generic_category().message(failure) + ".");
}

Process::~Process() {
  if (pipe_ != nullptr) {
    kill(static_cast<pid_t>(id_), SIGKILL);
    (void)finish();
  }
  std::fclose(errors_);
}

std::optional<std::string> Process::finish() {
  std::fclose(pipe_);
  pipe_ = nullptr;
  int status = 1;
  while (waitpid(static_cast<pid_t>(id_), &status, 0) < 0 && errno == EINTR) {
  }
  if (status == 0) return std::nullopt;
  if (std::string words = complaints(); !words.empty()) return words;
  if (WIFSIGNALED(status)) return std::string("it was ended by a signal: ") + strsignal(WTERMSIG(status));
  return "it ended with status " + std::to_string(WEXITSTATUS(status)) + ", and gave no reason";
}

}  // namespace skewlab
