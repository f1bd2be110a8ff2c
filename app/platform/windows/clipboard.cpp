#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

namespace skewlab {
namespace {

/// A header, then rows from the bottom, of blue, green, red and alpha.
std::string as_bitmap(const ClipboardPicture& picture) {
  BITMAPV5HEADER header{};
  header.bV5Size = sizeof header;
  header.bV5Width = picture.width;
  header.bV5Height = picture.height;
  header.bV5Planes = 1;
  header.bV5BitCount = 32;
  header.bV5Compression = BI_RGB;
  header.bV5AlphaMask = 0xFF000000;
  header.bV5CSType = 0x73524742;  // LCS_sRGB
  header.bV5Intent = LCS_GM_IMAGES;
  std::string bitmap(reinterpret_cast<const char*>(&header), sizeof header);
  const std::size_t row = std::size_t{4} * picture.width;
  for (int y = picture.height - 1; y >= 0; --y) bitmap += picture.rgba.substr(y * row, row);
  for (std::size_t at = sizeof header; at < bitmap.size(); at += 4) std::swap(bitmap[at], bitmap[at + 2]);
  return bitmap;
}

bool offer(UINT format, std::string_view bytes) {
  HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
  if (memory == nullptr) return false;
  std::memcpy(GlobalLock(memory), bytes.data(), bytes.size());
  GlobalUnlock(memory);
  if (SetClipboardData(format, memory) != nullptr) return true;
  GlobalFree(memory);
  return false;
}

}  // namespace

void copy_to_clipboard(const ClipboardPicture& picture) {
  const std::string bitmap = as_bitmap(picture);
  if (OpenClipboard(GetActiveWindow()) == 0)
    throw Error("The picture could not be copied: another program is using the clipboard. Try again.");
  // Office and browsers take the PNG, which keeps its transparency; older programs take the bitmap.
  const bool copied = EmptyClipboard() != 0 && offer(RegisterClipboardFormatW(L"PNG"), picture.png) &&
                      offer(CF_DIBV5, bitmap);
  const DWORD code = GetLastError();
  CloseClipboard();
  if (!copied) throw Error("The picture could not be copied: " + error_words(code) + ".");
}

}  // namespace skewlab
