#include "platform/windows/win32.hpp"

namespace skewlab {

std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string from_wide(std::wstring_view text) {
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                    static_cast<int>(narrow.size()), nullptr, nullptr));
  return narrow;
}

std::string error_words(DWORD code) {
  std::string words = from_wide(filled_text([&](wchar_t* text, DWORD room) {
    return FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0, text,
                          room / 2, nullptr);
  }));
  words.erase(words.find_last_not_of(".\r\n ") + 1);
  return words.empty() ? "error " + std::to_string(code) : words;
}

std::string quoted_argument(std::string_view word) {
  // Backslashes are escapes only in a run that ends at a quote.
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\').append("\"");
}

}  // namespace skewlab
