#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace skewlab {

enum class Endian { Big, Little };

/// The unsigned number in `count` bytes at `offset`; 0 if they are not all there.
[[nodiscard]] inline std::uint32_t read_unsigned(std::string_view bytes, std::size_t offset,
                                                 std::size_t count, Endian endian) {
  if (offset > bytes.size() || count > bytes.size() - offset) return 0;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count; ++i) {
    value =
        value << 8 | static_cast<unsigned char>(bytes[offset + (endian == Endian::Big ? i : count - 1 - i)]);
  }
  return value;
}

[[nodiscard]] inline std::string unsigned_bytes(std::size_t value, std::size_t count, Endian endian) {
  std::string bytes(count, '\0');
  for (std::size_t i = 0; i < count; ++i)
    bytes[endian == Endian::Big ? count - 1 - i : i] = static_cast<char>(value >> (8 * i));
  return bytes;
}

[[nodiscard]] inline bool has_at(std::string_view bytes, std::size_t offset, std::string_view mark) {
  return offset <= bytes.size() && bytes.substr(offset).starts_with(mark);
}

}  // namespace skewlab
