#include "platform/file.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace fs = std::filesystem;
namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Path path_from(const Path& folder, std::string_view name) {
  const Path path = to_path(name);
  return is_full(path) ? path : folder / path;
}

std::string read_file(const Path& path, std::size_t limit) {
  const auto refusal = [&](const std::string& cause) { return Error(path_text(path) + ": " + cause); };
  const auto too_large = [&] {
    return refusal("the file is over the limit of " + std::to_string(limit >> 20) + " MiB.");
  };
  std::error_code error;
  if (fs::is_directory(path, error)) throw refusal("this is a folder. Name a file in it.");
  if (const auto size = fs::file_size(path, error); !error && size > limit) throw too_large();

  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(open_stream(path, "rb"), close);
  if (!stream) throw refusal(errno == ENOENT ? "no such file." : "cannot read it: " + last_error() + ".");
  std::string bytes;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > limit) throw too_large();
  }
  if (std::ferror(stream.get()) != 0) throw refusal("cannot read it: " + last_error() + ".");
  return bytes;
}

AtomicFile::AtomicFile(const Path& target) : named_(target) {
  if (const std::optional<std::string> fault = fault_in_name(target)) fail(*fault);
  // Write through a symbolic link, not over it.
  target_ = full_path(target);
  std::error_code error;
  const fs::file_status status = fs::status(target_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) fail("it is not an ordinary file");
  if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    fail("it is read-only");
  }
  if (target_.has_parent_path() && !fs::is_directory(target_.parent_path(), error)) {
    fs::create_directories(target_.parent_path(), error);
    if (error) fail(error.message());
  }
  temporary_ = target_.parent_path() / (".skewlab-" + unique_token() + ".tmp");
  stream_ = open_stream(temporary_, "wbx");
  if (stream_ == nullptr) fail(last_error());
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), error);
}

AtomicFile::~AtomicFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail(last_error());
}

void AtomicFile::overwrite(long offset, std::string_view bytes) {
  if (std::fseek(stream_, offset, SEEK_SET) != 0) fail(last_error());
  write(bytes);
}

void AtomicFile::commit() {
  if (!flush_to_disk(stream_)) fail(last_error());
  const int closed = std::fclose(stream_);
  stream_ = nullptr;
  if (closed != 0) fail(last_error());
  if (const std::optional<std::string> cause = replace_file(temporary_, target_)) fail(*cause);
}

void AtomicFile::fail(const std::string& cause) const {
  throw Error(path_text(named_) + ": cannot write it: " + cause + ". Nothing was changed.");
}

void write_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace skewlab
