#include "io/bundle.hpp"

#include <libdeflate.h>
#include <memory>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "media/bytes.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

/// Ancillary, private, and unsafe to copy: a program that changes the pixels should drop it.
constexpr std::string_view chunk_type = "skLB";

/// A carried file is written out under its name on Save As, so the name must not lead anywhere else.
bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() < 250 && name[0] != '.' &&
         name.find_first_of("/\\:") == std::string_view::npos && is_utf8(name);
}

}  // namespace

std::string file_chunk(const std::string& name, std::string_view bytes) {
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(6), libdeflate_free_compressor);
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(
      libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return png_chunk(chunk_type, name + '\0' + unsigned_bytes(bytes.size(), 4, Endian::Big) + packed);
}

std::string png_carrying(const std::string& chunks) {
  std::string png = encode_png(Image(Pixels{1}));
  append_png_chunks(png, chunks);
  return png;
}

CarriedFiles unbundle(std::string_view png) {
  CarriedFiles files;
  std::size_t total = 0;
  const auto damaged = [] { return Error("the scene inside this PNG is damaged. Export it again."); };
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  for (const std::string_view chunk : find_png_chunks(png, chunk_type)) {
    const std::string_view name = chunk.substr(0, chunk.find('\0'));
    if (!is_plain_name(name) || chunk.size() < name.size() + 5) throw damaged();
    const std::size_t size = read_unsigned(chunk, name.size() + 1, 4, Endian::Big);
    const std::string_view packed = chunk.substr(name.size() + 5);
    constexpr std::size_t best_ratio = 1032;  // Deflate cannot pack tighter.
    if (size > packed.size() * best_ratio) throw damaged();
    if ((total += size) > limits::image_bytes || (name.ends_with(".json") && size > limits::scene_bytes)) {
      throw Error("the scene inside this PNG is over the limit of 64 MiB, or 600 MiB with its pictures.");
    }
    std::string& bytes = files[std::string(name)];
    bytes.resize(size);
    if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), bytes.data(), size,
                                   nullptr) != LIBDEFLATE_SUCCESS)
      throw damaged();
  }
  if (!files.empty() && (!files.contains(bundled_scene) || !files.contains(bundled_view))) throw damaged();
  return files;
}

}  // namespace skewlab
