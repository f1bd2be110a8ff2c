#include "io/deflate.hpp"

#include <libdeflate.h>
#include <algorithm>
#include <memory>

#include "base/error.hpp"

namespace skewlab {

std::string deflated(std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(9), libdeflate_free_compressor);
  std::string packed(libdeflate_deflate_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(libdeflate_deflate_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(),
                                            packed.size()));
  return packed;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t limit) {
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  const auto inflate =
      packed.starts_with('\x78') ? libdeflate_zlib_decompress : libdeflate_deflate_decompress;
  for (std::size_t room = std::min<std::size_t>(1 << 16, limit);; room = std::min(4 * room, limit)) {
    std::string bytes(room, '\0');
    std::size_t size = 0;
    const libdeflate_result result =
        inflate(inflater.get(), packed.data(), packed.size(), bytes.data(), room, &size);
    if (result == LIBDEFLATE_SUCCESS) return bytes.substr(0, size);
    if (result != LIBDEFLATE_INSUFFICIENT_SPACE) return std::nullopt;
    if (room == limit) throw Error("it is over the limit of " + std::to_string(limit >> 20) + " MiB.");
  }
}

}  // namespace skewlab
