#include "export/color_table.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace skewlab {
namespace {

constexpr std::size_t most_colors = 255;  // One more is left for "unchanged since the last frame".
constexpr std::size_t most_flat_colors = 96;
constexpr int cache_bits = 17;

std::uint32_t key_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

struct Weighted {
  glm::vec3 color;
  float weight = 0;
};

/// Some colours that will share one entry.
struct Cluster {
  explicit Cluster(std::span<Weighted> all) : members(all) {
    glm::dvec3 sum{0};
    double total = 0;
    for (const Weighted& item : members) {
      sum += item.color * item.weight;
      total += item.weight;
    }
    mean = sum / total;
    for (const Weighted& item : members) spread += (item.color - mean) * (item.color - mean) * item.weight;
  }
  [[nodiscard]] float error() const { return members.size() < 2 ? 0 : spread.x + spread.y + spread.z; }

  std::span<Weighted> members;
  glm::vec3 mean{0};
  glm::vec3 spread{0};
};

/// Again and again, cuts the cluster with the most error across its widest channel.
std::vector<Cluster> clusters_of(std::span<Weighted> colors, std::size_t count) {
  std::vector<Cluster> clusters{Cluster(colors)};
  while (clusters.size() < count) {
    Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
    const int channel = worst.spread.x > std::max(worst.spread.y, worst.spread.z) ? 0
                        : worst.spread.y > worst.spread.z                         ? 1
                                                                                  : 2;
    const std::span<Weighted> members = worst.members;
    const auto low = static_cast<std::size_t>(
        std::partition(members.begin(), members.end(),
                       [&](const Weighted& item) { return item.color[channel] < worst.mean[channel]; }) -
        members.begin());
    if (low == 0 || low == members.size()) break;
    worst = Cluster(members.first(low));
    clusters.emplace_back(members.subspan(low));
  }
  return clusters;
}

}  // namespace

void ColorTable::sample(const Image& image) {
  for (auto start = image.pixels.begin(); start != image.pixels.end();) {
    const auto end = std::find_if(start, image.pixels.end(), [&](Color color) { return color != *start; });
    if (start->a >= 128) {
      Seen& seen = seen_[key_of(*start)];
      const auto length = static_cast<std::uint32_t>(end - start);
      seen.pixels += length;
      seen.flat += length >= 8 ? length : 0;
    }
    start = end;
  }
}

void ColorTable::choose() {
  std::vector<std::pair<std::uint32_t, Seen>> all(seen_.begin(), seen_.end());
  std::ranges::sort(all, [](const auto& a, const auto& b) {
    return std::pair(b.second.flat, a.first) < std::pair(a.second.flat, b.first);
  });
  if (with_clear_) colors_.push_back(transparent);
  const bool all_fit = colors_.size() + all.size() <= most_colors;
  std::vector<Weighted> rest;
  for (const auto& [key, seen] : all) {
    const Color color = rgb(key);
    // A gradient has runs too, so a flat colour is one whose pixels are nearly all in them.
    if (all_fit || (seen.flat >= 64 && seen.flat > 0.9 * seen.pixels && colors_.size() < most_flat_colors)) {
      colors_.push_back(color);
    } else {
      rest.push_back({{color.r, color.g, color.b}, std::sqrt(static_cast<float>(seen.pixels))});
    }
  }
  for (const Cluster& cluster :
       rest.empty() ? std::vector<Cluster>{} : clusters_of(rest, most_colors - colors_.size())) {
    const glm::u8vec3 mean(cluster.mean + 0.5F);
    colors_.push_back({mean.r, mean.g, mean.b});
  }
  colors_.resize(std::max<std::size_t>(colors_.size(), 2), black);
  seen_ = {};
  cache_.assign(std::size_t{1} << cache_bits, nearest(black));
}

std::uint8_t ColorTable::nearest(Color color) const {
  int best = 1 << 30;
  for (std::size_t i = with_clear_ ? 1 : 0; i < colors_.size(); ++i) {
    const glm::ivec3 d{colors_[i].r - color.r, colors_[i].g - color.g, colors_[i].b - color.b};
    best = std::min(best, (2 * d.x * d.x + 3 * d.y * d.y + d.z * d.z) << 8 | static_cast<int>(i));
  }
  return static_cast<std::uint8_t>(best);
}

void ColorTable::map(const Image& image, std::vector<std::uint8_t>& indices) {
  indices.resize(image.pixels.size());
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const Color color = image.pixels[i];
    const std::uint32_t key = key_of(color);
    std::uint32_t& slot = cache_[key * 2654435761U >> (32 - cache_bits)];
    if (slot >> 8 != key) slot = key << 8 | nearest(color);
    indices[i] = with_clear_ && color.a < 128 ? 0 : static_cast<std::uint8_t>(slot);
  }
}

}  // namespace skewlab
