#include "platform/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace skewlab {
namespace fs = std::filesystem;

bool is_full(const Path& path) { return path.is_absolute(); }

std::string path_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path full_path(const Path& path) {
  std::error_code error;
  Path full = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, error), error);
  if (error) return path;
  // A link to a file that is not there yet is left as it is by the above.
  constexpr int most_links = 40;
  for (int links = 0; links < most_links && fs::is_symlink(full, error); ++links)
    full = fs::weakly_canonical(full.parent_path() / fs::read_symlink(full, error), error);
  return full.empty() ? path : full;
}

std::optional<std::string> fault_in_name(const Path& /*path*/) { return std::nullopt; }

std::vector<Path> drives() { return {}; }

bool is_hidden(const Path& path) { return path.filename().native().starts_with('.'); }

std::FILE* open_stream(const Path& path, const char* mode) {
  std::FILE* stream = std::fopen(path.c_str(), mode);
  if (stream != nullptr) fcntl(fileno(stream), F_SETFD, FD_CLOEXEC);
  return stream;
}

bool flush_to_disk(std::FILE* stream) { return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0; }

bool try_lock(std::FILE* stream) { return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0; }

std::optional<std::string> replace_file(const Path& from, const Path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error ? std::optional(error.message()) : std::nullopt;
}

FileStamp stamp_of(const Path& path) {
  std::error_code ignored;
  return {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

}  // namespace skewlab
