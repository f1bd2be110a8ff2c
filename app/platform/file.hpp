#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skewlab {

using Path = std::filesystem::path;

/// Paths cross into text as UTF-8 with forward slashes, on every system.
[[nodiscard]] Path to_path(std::string_view text);
[[nodiscard]] std::string path_text(const Path& path);

/// Whether it means the same from any folder. On Windows, Path::is_absolute() does not know //server/share.
[[nodiscard]] bool is_full(const Path& path);
/// What `name` means in `folder`.
[[nodiscard]] Path path_from(const Path& folder, std::string_view name);

/// Absolute, with links followed, even to a file that is not there.
[[nodiscard]] Path full_path(const Path& path);

/// Why no file can be made with this name, if the system's own error would not say.
[[nodiscard]] std::optional<std::string> fault_in_name(const Path& path);

/// The top folder of each drive, on a system that has drives.
[[nodiscard]] std::vector<Path> drives();
/// Whether a file chooser leaves it out.
[[nodiscard]] bool is_hidden(const Path& path);

/// As fopen. A program that this one starts does not inherit it.
[[nodiscard]] std::FILE* open_stream(const Path& path, const char* mode);
/// Flushes the stream and waits until its bytes are on the disk.
[[nodiscard]] bool flush_to_disk(std::FILE* stream);
/// Claims an open file until it is closed or this process dies. Returns false if another has claimed it.
[[nodiscard]] bool try_lock(std::FILE* stream);
/// Renames a file, in place of any that has the new name. Returns the cause if it cannot.
[[nodiscard]] std::optional<std::string> replace_file(const Path& from, const Path& to);

/// The whole file. One over `limit` bytes is refused before it is read.
[[nodiscard]] std::string read_file(const Path& path, std::size_t limit);

/// Enough of a file's state to notice that it was saved again. A missing file has a stamp too.
struct FileStamp {
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};
[[nodiscard]] FileStamp stamp_of(const Path& path);

/// Writes beside the target and takes its place on commit(), so that the target is always either the old
/// file or the whole new one. Missing folders are made. Without commit() nothing is left behind.
class AtomicFile {
 public:
  explicit AtomicFile(const Path& target);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  /// Changes bytes that were written before. Only commit() may follow.
  void overwrite(long offset, std::string_view bytes);
  /// For another program to write instead.
  [[nodiscard]] const Path& temporary_path() const { return temporary_; }
  void commit();
  /// Throws an Error that names the target.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  Path named_;
  Path target_;
  Path temporary_;
  std::FILE* stream_ = nullptr;
};

/// Writes `bytes` through an AtomicFile.
void write_file(const Path& path, std::string_view bytes);

}  // namespace skewlab
