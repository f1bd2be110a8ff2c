#include <webp/demux.h>
#include <webp/encode.h>
#include <string>

#include <bit>
#include <cstring>
#include <unordered_map>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "export/few_colors.hpp"
#include "export/format.hpp"
#include "media/bytes.hpp"

namespace skewlab {
namespace {

std::string little(std::size_t value, std::size_t count) {
  return unsigned_bytes(value, count, Endian::Little);
}
std::string chunk(const std::string& name, const std::string& data) {
  return name + little(data.size(), 4) + data;
}

/// The corner and size of what differs, at least one pixel, starting on even coordinates as WebP needs.
std::pair<Pixels, Pixels> changed_part(const Image& before, const Image& after) {
  if (before.size != after.size) return {Pixels{0}, after.size};
  Pixels min = after.size;
  Pixels max{0};
  for (int y = 0; y < after.size.y; ++y) {
    for (int x = 0; x < after.size.x; ++x) {
      if (before.at(x, y) == after.at(x, y)) continue;
      min = glm::min(min, {x, y});
      max = glm::max(max, {x, y});
    }
  }
  min = glm::min(min, max) / 2 * 2;
  return {min, max - min + 1};
}

/// The part of a frame that differs from the last.
struct Patch {
  Image pixels;
  std::vector<bool> is_changed;
  /// All that changed is opaque, so it can be painted over the last frame, with the rest left clear.
  bool blends = false;

  /// `picture` is the pixels, or is like them.
  [[nodiscard]] Image changes(Image picture) const {
    for (std::size_t i = 0; blends && i < is_changed.size(); ++i) {
      if (!is_changed[i]) picture.pixels[i] = transparent;
    }
    return picture;
  }
};

Patch patch_of(const Image& before, const Image& after, Pixels corner, Pixels size) {
  const bool is_first = before.size != after.size;
  Patch patch{Image(size), {}, !is_first};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Color color = patch.pixels.at(x, y) = after.at(corner.x + x, corner.y + y);
      patch.is_changed.push_back(is_first || color != before.at(corner.x + x, corner.y + y));
      patch.blends = patch.blends && (color.a == 255 || !patch.is_changed.back());
    }
  }
  return patch;
}

/// Whether the pixels two steps away on every side are nearly of its colour, as they are not beside a line or
/// an edge.
bool is_in_gradient(const Image& image, std::size_t index) {
  const Pixels at(index % image.size.x, index / image.size.x);
  const Color color = image.pixels[index];
  int unlike = 0;
  for (const Pixels step : {Pixels{2, 0}, Pixels{-2, 0}, Pixels{0, 2}, Pixels{0, -2}}) {
    const Pixels near = glm::clamp(at + step, Pixels{0}, image.size - 1);
    const Color other = image.at(near.x, near.y);
    if (std::max({std::abs(other.r - color.r), std::abs(other.g - color.g), std::abs(other.b - color.b)}) > 6)
      return false;
    unlike += other != color ? 1 : 0;
  }
  return unlike >= 2;
}

/// Empty if it has too many.
std::optional<Image> with_few_colors(const Patch& patch, double quality) {
  constexpr std::size_t most_counted = 20'000;
  std::vector<ColorCount> counts;
  std::unordered_map<std::uint32_t, std::size_t> indices;
  const std::vector<Color>& pixels = patch.pixels.pixels;
  for (std::size_t i = 0; i < pixels.size() && counts.size() <= most_counted; ++i) {
    if ((patch.is_changed[i] || !patch.blends) &&
        indices.try_emplace(std::bit_cast<std::uint32_t>(pixels[i]), counts.size()).second)
      counts.push_back({pixels[i]});
  }
  if (counts.size() > most_counted) return std::nullopt;
  const auto for_each_run = [&](auto visit) {
    for (std::size_t first = 0, end = 0; first < pixels.size(); first = end) {
      while (end < pixels.size() && pixels[end] == pixels[first]) ++end;
      if (const auto found = indices.find(std::bit_cast<std::uint32_t>(pixels[first]));
          found != indices.end())
        visit(found->second, first, end - first);
    }
  };
  // Pixels that stay count too, so that what a line uncovers matches what is round it.
  for_each_run([&](std::size_t index, std::size_t first, std::size_t length) {
    constexpr std::size_t least_flat_run = 8;
    const std::size_t below = first + length / 2 + 3 * patch.pixels.size.x;
    counts[index].pixels += length;
    counts[index].is_shaded |= length < least_flat_run && is_in_gradient(patch.pixels, first);
    counts[index].is_flat |=
        length >= least_flat_run && below < pixels.size() && pixels[below] == pixels[first];
  });
  const std::optional<FewColors> few = choose_few_colors(counts, quality, 255);
  if (!few) return std::nullopt;
  Image image = patch.pixels;
  for_each_run([&](std::size_t index, std::size_t first, std::size_t length) {
    std::fill_n(&image.pixels[first], length, few->colors[few->nearest[index]]);
  });
  return image;
}

/// Its chunks, without the file's header. With no quality, it is lossless.
std::string encode_frame(const Image& image, std::optional<double> quality, bool takes_longer) {
  WebPConfig config;
  WebPPicture picture;
  WebPMemoryWriter memory;
  WebPMemoryWriterInit(&memory);
  bool ok = WebPConfigInit(&config) != 0 &&
            (quality || WebPConfigLosslessPreset(&config, takes_longer ? 6 : 2) != 0) &&
            WebPPictureInit(&picture) != 0;
  if (quality) {
    config.quality = static_cast<float>(*quality);
    config.use_sharp_yuv = 1;  // It keeps the colour of thin lines.
  }
  picture.use_argb = 1;
  picture.width = image.size.x;
  picture.height = image.size.y;
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &memory;
  ok = ok && WebPPictureImportRGBA(&picture, &image.pixels.front().r, 4 * image.size.x) != 0 &&
       WebPEncode(&config, &picture) != 0;
  constexpr std::size_t riff_header = 12;
  std::string encoded = ok ? std::string(memory.mem + riff_header, memory.mem + memory.size) : "";
  WebPPictureFree(&picture);
  WebPMemoryWriterClear(&memory);
  if (!ok) throw Error("there is not enough memory to encode the WebP. Try a smaller size.");
  constexpr std::size_t own_header = 18;
  if (encoded.starts_with("VP8X")) encoded.erase(0, own_header);
  return encoded;
}

/// libwebp encodes each frame. The container is written here, because libwebp's own animation
/// encoder keeps every frame in memory until the end.
class WebpWriter final : public AnimationWriter {
 public:
  WebpWriter(AtomicFile& file, const Reel& reel) : file_(file), reel_(reel) {
    if (reel.size.x > WEBP_MAX_DIMENSION || reel.size.y > WEBP_MAX_DIMENSION)
      throw Error("WebP has a limit of 16,383 px a side.");
    const int animated = is_still() ? 0 : 0x02;
    constexpr int alpha = 0x10;
    put("RIFF....WEBP" +
        chunk("VP8X", little(animated | alpha, 4) + little(reel.size.x - 1, 3) + little(reel.size.y - 1, 3)));
    if (!is_still()) put(chunk("ANIM", little(0, 4) + little(reel.loops ? 0 : 1, 2)));
  }

  void add(const Image& image) override {
    const auto [corner, size] = changed_part(last_, image);
    const Patch patch = patch_of(last_, image, corner, size);
    std::string encoded;
    if (!reel_.quality) {
      encoded = encode_frame(patch.changes(patch.pixels), std::nullopt, false);
    } else if (const std::optional<Image> few = with_few_colors(patch, *reel_.quality)) {
      encoded = encode_frame(patch.changes(*few), std::nullopt, true);
    }
    bool blends = patch.blends;
    // Lossy coding suits photographs, and blurs thin lines. Where there is a choice, it must save much.
    const bool is_small = !encoded.empty() && encoded.size() * 32 < patch.pixels.pixels.size();
    if (reel_.quality && !is_small) {
      std::string lossy = encode_frame(patch.pixels, reel_.quality, false);
      if (encoded.empty() || lossy.size() * 3 < encoded.size() * 2)
        std::tie(encoded, blends) = std::pair(std::move(lossy), false);
    }
    if (is_still()) return put(encoded);
    constexpr int replace_pixels = 0x02;
    put(chunk("ANMF", little(corner.x / 2, 3) + little(corner.y / 2, 3) + little(size.x - 1, 3) +
                          little(size.y - 1, 3) + little(reel_.delay(count_++, 1000), 3) +
                          little(blends ? 0 : replace_pixels, 1) + encoded));
    last_ = image;
  }

  void finish() override {
    put(chunk("SKLB", reel_.mark + std::string(reel_.mark.size() % 2, ' ')));
    file_.overwrite(4, little(bytes_ - 8, 4));
  }

 private:
  /// WebPDecode() and ffmpeg read no animation, even of one frame.
  [[nodiscard]] bool is_still() const { return reel_.frames == 1; }

  void put(const std::string& bytes) {
    if ((bytes_ += bytes.size()) > 0xFFFFFFF0U)
      throw Error("WebP has a limit of 4 GiB. Try a smaller size, or MP4.");
    file_.write(bytes);
  }

  AtomicFile& file_;
  Reel reel_;
  Image last_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

class WebpReader final : public AnimationReader {
 public:
  WebpReader(const Path& file, const Reel& /*reel*/) : bytes_(read_file(file, limits::image_bytes)) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size()};
    decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
    if (!decoder_ || WebPAnimDecoderGetInfo(decoder_.get(), &info_) == 0)
      throw Error("it is not a whole WebP");
  }

  std::optional<Shot> next() override {
    std::uint8_t* pixels = nullptr;
    int end = 0;
    if (WebPAnimDecoderGetNext(decoder_.get(), &pixels, &end) == 0) return std::nullopt;
    Shot shot{Image(Pixels(info_.canvas_width, info_.canvas_height)), end};
    std::memcpy(static_cast<void*>(shot.image.pixels.data()), pixels,
                shot.image.pixels.size() * sizeof(Color));
    return shot;
  }

 private:
  std::string bytes_;
  WebPAnimInfo info_{};
  std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder_{nullptr, WebPAnimDecoderDelete};
};

}  // namespace

// Browsers slow very short frames, as they do a GIF's.
const Format webp_format{.title = "WebP",
                         .extension = ".webp",
                         .may_be_lossy = true,
                         .greatest_fps = 50,
                         .writer = make_writer<WebpWriter>,
                         .reader = make_reader<WebpReader>};

}  // namespace skewlab
