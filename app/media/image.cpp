#include "media/image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace skewlab {
namespace {

/// Calls `add(source index, weight)` for each source cell under target cell `index`. The weights sum to 1.
template <typename Add>
void for_each_covered(int index, int source_count, int target_count, Add add) {
  const double ratio = static_cast<double>(source_count) / target_count;
  const double from = index * ratio;
  const double to = std::min<double>(from + ratio, source_count);
  for (int i = static_cast<int>(from); i < to; ++i) {
    add(i, static_cast<float>((std::min<double>(i + 1, to) - std::max<double>(i, from)) / ratio));
  }
}

void add_weighted(std::vector<glm::vec4>& sums, const Color* pixels, float weight) {
  // Compilers vectorise a block of a fixed size that nothing else can point into.
  constexpr std::size_t block = 4;
  std::size_t x = 0;
  for (; x + block <= sums.size(); x += block) {
    std::array<std::uint8_t, 4 * block> bytes{};
    std::array<float, 4 * block> part{};
    std::memcpy(bytes.data(), pixels + x, sizeof bytes);
    std::memcpy(part.data(), &sums[x], sizeof part);
    for (std::size_t i = 0; i < part.size(); ++i) part[i] += weight * static_cast<float>(bytes[i]);
    std::memcpy(static_cast<void*>(&sums[x]), part.data(), sizeof part);
  }
  for (; x < sums.size(); ++x)
    sums[x] += weight * glm::vec4(pixels[x].r, pixels[x].g, pixels[x].b, pixels[x].a);
}

}  // namespace

void premultiply(Image& image) {
  for (Color& pixel : image.pixels) {
    if (pixel.a != 255) pixel = premultiplied(pixel);
  }
}

void unpremultiply(Image& image) {
  for (Color& pixel : image.pixels) {
    if (pixel.a == 255) continue;
    const auto restored = [&](int channel) {
      return static_cast<std::uint8_t>(pixel.a == 0 ? 0
                                                    : std::min(255, (channel * 255 + pixel.a / 2) / pixel.a));
    };
    pixel = {restored(pixel.r), restored(pixel.g), restored(pixel.b), pixel.a};
  }
}

Image shrunk(const Image& image, Pixels size) {
  // The weights of the source's columns, and for each of the result's its first column and their count.
  std::vector<float> weights;
  std::vector<std::pair<int, int>> columns(size.x);
  for (int x = 0; x < size.x; ++x) {
    for_each_covered(x, image.size.x, size.x, [&](int source_x, float weight) {
      if (columns[x].second++ == 0) columns[x].first = source_x;
      weights.push_back(weight);
    });
  }
  Image result(size);
  std::vector<glm::vec4> row(image.size.x);
  for (int y = 0; y < size.y; ++y) {
    std::ranges::fill(row, glm::vec4{0});
    for_each_covered(y, image.size.y, size.y,
                     [&](int source_y, float weight) { add_weighted(row, &image.at(0, source_y), weight); });
    const float* weight = weights.data();
    Color* out = &result.at(0, y);
    for (const auto& [first, count] : columns) {
      glm::vec4 sum{0.5F};
      for (int x = first; x < first + count; ++x) sum += *weight++ * row[x];
      const glm::u8vec4 bytes{glm::ivec4(sum)};
      *out++ = {bytes.r, bytes.g, bytes.b, bytes.a};
    }
  }
  return result;
}

Image with_gutter(const Image& image, int width) {
  Image padded(image.size + 2 * width);
  for (int y = 0; y < padded.size.y; ++y) {
    const Color* row = &image.at(0, std::clamp(y - width, 0, image.size.y - 1));
    Color* out = std::copy_n(row, image.size.x, std::fill_n(&padded.at(0, y), width, row[0]));
    std::fill_n(out, width, row[image.size.x - 1]);
  }
  return padded;
}

void paint_over(Image& image, const Image& layer, Pixels corner, Color tint) {
  const auto channels = [](Color color) { return glm::ivec4{color.r, color.g, color.b, color.a}; };
  const glm::ivec4 strength = channels(premultiplied(tint));
  const Pixels end = glm::min(corner + layer.size, image.size);
  for (int y = std::max(corner.y, 0); y < end.y; ++y) {
    for (int x = std::max(corner.x, 0); x < end.x; ++x) {
      const glm::ivec4 top = (channels(layer.at(x - corner.x, y - corner.y)) * strength + 127) / 255;
      const glm::u8vec4 sum(top + (channels(image.at(x, y)) * (255 - top.a) + 127) / 255);
      image.at(x, y) = {sum.r, sum.g, sum.b, sum.a};
    }
  }
}

Image part_of(const Image& image, Pixels corner, Pixels size) {
  Image part(size);
  for (int y = 0; y < size.y; ++y) std::copy_n(&image.at(corner.x, corner.y + y), size.x, &part.at(0, y));
  return part;
}

}  // namespace skewlab
