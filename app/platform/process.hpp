#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skewlab {

/// Whether a program of this name is on the PATH.
[[nodiscard]] bool has_program(const std::string& name);

/// Another program, run with no shell, with a pipe to its input or from its output.
class Process {
 public:
  enum class Pipe { ToInput, FromOutput };

  Process(const std::vector<std::string>& arguments, Pipe pipe);
  /// Stops it if finish() was not called.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Each returns false if not all the bytes went through.
  [[nodiscard]] bool write(std::string_view bytes);
  [[nodiscard]] bool read(std::span<char> bytes);

  /// Closes the pipe and waits. If the program failed, returns what it said, or else how it ended.
  [[nodiscard]] std::optional<std::string> finish();
  /// The start of what it wrote to stderr. Only after finish().
  [[nodiscard]] std::string complaints() const;

 private:
  std::FILE* pipe_ = nullptr;
  std::FILE* errors_ = nullptr;
  /// Its process id or, on Windows, its handle.
  std::intptr_t id_ = 0;
};

}  // namespace skewlab
