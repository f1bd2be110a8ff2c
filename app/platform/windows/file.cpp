#include "platform/file.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <chrono>

#include "platform/windows/win32.hpp"

namespace skewlab {
namespace {

/// With links followed and in the case that the disk has. Empty if there is no such file or folder.
std::wstring final_name(const std::wstring& name) {
  const OwnedHandle file =
      owned(CreateFileW(name.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                        OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  if (!file) return {};
  const std::wstring found = filled_text(
      [&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file.get(), text, room, 0); });
  // That is \\?\C:\ and so on. A file on a server keeps the name that it was reached by.
  constexpr std::size_t prefix = 4;
  return found.size() > prefix + 1 && found[prefix + 1] == L':' ? found.substr(prefix) : name;
}

}  // namespace

bool is_full(const Path& path) { return path.is_absolute() || path_text(path).starts_with("//"); }

std::string path_text(const Path& path) {
  // Path::generic_string() would drop a slash from the start of //server/share.
  std::string text = from_wide(path.native());
  std::ranges::replace(text, '\\', '/');
  return text;
}

Path full_path(const Path& path) {
  const std::wstring full = filled_text([&](wchar_t* text, DWORD room) {
    return GetFullPathNameW(path.empty() ? L"." : path.c_str(), room, text, nullptr);
  });
  constexpr std::size_t drive = 2;
  for (std::size_t end = full.size(); end > drive && end != std::wstring::npos;
       end = full.rfind(L'\\', end - 1)) {
    if (const std::wstring there = final_name(full.substr(0, end)); !there.empty())
      return there + full.substr(end);
  }
  return full.empty() ? path : Path(full);
}

std::optional<std::string> fault_in_name(const Path& path) {
  // After a colon, NTFS would write to a hidden stream of another file.
  const std::string text = path_text(path.relative_path());
  if (path_text(path).starts_with("//?/")) return std::nullopt;
  if (const std::size_t at = text.find_first_of("<>:\"|?*"); at != std::string::npos)
    return std::string("Windows allows no ") + text[at] + " in a name";
  if (path.has_root_name() && GetDriveTypeW((path.root_name() / "/").c_str()) == DRIVE_NO_ROOT_DIR)
    return "there is no drive " + path_text(path.root_name());
  return std::nullopt;
}

std::vector<Path> drives() {
  std::vector<Path> found;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1) != 0) found.emplace_back(std::string{letter, ':', '/'});
  }
  return found;
}

bool is_hidden(const Path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return path.filename().native().starts_with(L'.') ||
         (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

std::FILE* open_stream(const Path& path, const char* mode) {
  if (fault_in_name(path)) {
    errno = ENOENT;
    return nullptr;
  }
  // The system's fopen does not know "x".
  if (std::string_view(mode) != "wbx") return _wfopen(path.c_str(), (to_wide(mode) + L"N").c_str());
  const int file =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

bool flush_to_disk(std::FILE* stream) { return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0; }

bool try_lock(std::FILE* stream) { return _locking(_fileno(stream), _LK_NBLCK, 1) == 0; }

std::optional<std::string> replace_file(const Path& from, const Path& to) {
  // A virus scanner or an indexer holds a new file for a moment.
  for (int tries = 0; tries < 20; ++tries) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return std::nullopt;
    const DWORD code = GetLastError();
    if (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) return error_words(code);
    Sleep(25);
  }
  return "another program has it open, or it is protected";
}

FileStamp stamp_of(const Path& path) {
  // std::filesystem gives whole seconds here, which would miss a second save within one.
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == 0)
    return {std::filesystem::file_time_type::min()};
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
  const Ticks written{std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 |
                      facts.ftLastWriteTime.dwLowDateTime};
  return {std::chrono::file_clock::from_sys(std::chrono::sys_time<Ticks>(written - from_1601_to_1970)),
          std::uintmax_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow};
}

}  // namespace skewlab
