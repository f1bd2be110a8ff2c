#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace skewlab {

// Between our UTF-8 and the system's UTF-16.
[[nodiscard]] std::wstring to_wide(std::string_view text);
[[nodiscard]] std::string from_wide(std::wstring_view text);

/// The system's words for an error code, with no full stop.
[[nodiscard]] std::string error_words(DWORD code);

/// Calls one of the many functions that fill a buffer with text and return its length. Empty if it fails.
template <typename Fill>
[[nodiscard]] std::wstring filled_text(Fill fill) {
  constexpr DWORD longest = 32768;
  std::wstring text(longest, L'\0');
  const DWORD length = fill(text.data(), longest);
  return text.substr(0, length < longest ? length : 0);
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Null for INVALID_HANDLE_VALUE.
[[nodiscard]] inline OwnedHandle owned(HANDLE handle) {
  return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// `word` in double quotes, as the C library reads it back from a command line.
[[nodiscard]] std::string quoted_argument(std::string_view word);

}  // namespace skewlab
