#include "export/color_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace skewlab {
namespace {

constexpr std::size_t most_colors = 255;  // One more is left for "unchanged since the last frame".
constexpr std::size_t most_flat_colors = 96;
constexpr int cache_bits = 17;

std::uint32_t key_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

glm::ivec3 channels_of(Color color) { return {color.r, color.g, color.b}; }

/// The colours that come in runs and, unlike the bands of a gradient, end in an edge or cover much of the
/// picture.
std::vector<std::uint32_t> flat_colors(const Image& image) {
  struct Tally {
    std::size_t pixels = 0;
    long edges_over_steps = 0;
  };
  std::unordered_map<std::uint32_t, Tally> tallies;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0, end = 0; x < image.size.x; x = end) {
      const Color color = image.at(x, y);
      while (end < image.size.x && image.at(end, y) == color) ++end;
      if (end - x < 4) continue;
      Tally& tally = tallies[key_of(color)];
      tally.pixels += end - x;
      for (const Pixels next :
           {Pixels{x - 1, y}, Pixels{end, y}, Pixels{(x + end) / 2, y - 1}, Pixels{(x + end) / 2, y + 1}}) {
        if (glm::clamp(next, Pixels{0}, image.size - 1) != next || image.at(next.x, next.y) == color)
          continue;
        const glm::ivec3 step = glm::abs(channels_of(image.at(next.x, next.y)) - channels_of(color));
        const bool is_edge = std::max({step.x, step.y, step.z}) > 6 || image.at(next.x, next.y).a != color.a;
        tally.edges_over_steps += is_edge ? 1 : -2;
      }
    }
  }
  std::vector<std::uint32_t> flat;
  for (const auto& [key, tally] : tallies) {
    if ((tally.pixels >= 32 && tally.edges_over_steps > 0) || tally.pixels * 20 > image.pixels.size())
      flat.push_back(key);
  }
  return flat;
}

/// Bayer's 8 × 8 pattern: 0 to 63.
int threshold_at(int x, int y) {
  int value = 0;
  for (int bit = 0; bit < 3; ++bit) value = value << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
  return value;
}

struct Weighted {
  glm::vec3 color;
  float weight = 0;
};

/// Some colours that will share one entry.
struct ColorGroup {
  explicit ColorGroup(std::span<Weighted> all) : members(all) {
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
std::vector<ColorGroup> clusters_of(std::span<Weighted> colors, std::size_t count) {
  std::vector<ColorGroup> clusters{ColorGroup(colors)};
  while (clusters.size() < count) {
    ColorGroup& worst = *std::ranges::max_element(clusters, {}, &ColorGroup::error);
    const int channel = worst.spread.x > std::max(worst.spread.y, worst.spread.z) ? 0
                        : worst.spread.y > worst.spread.z                         ? 1
                                                                                  : 2;
    const std::span<Weighted> members = worst.members;
    const auto low = static_cast<std::size_t>(
        std::partition(members.begin(), members.end(),
                       [&](const Weighted& item) { return item.color[channel] < worst.mean[channel]; }) -
        members.begin());
    if (low == 0 || low == members.size()) break;
    worst = ColorGroup(members.first(low));
    clusters.emplace_back(members.subspan(low));
  }
  return clusters;
}

}  // namespace

void ColorTable::sample(const Image& image) {
  if (image == last_) return;
  Seen* seen = nullptr;
  Color before = transparent;
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    const Color color = image.pixels[i];
    if (color.a < 128 || (!last_.pixels.empty() && color == last_.pixels[i])) continue;
    if (std::exchange(before, color) != color) seen = &seen_[key_of(color)];
    ++seen->pixels;
  }
  for (const std::uint32_t key : flat_colors(image)) flat_.insert(key);
  last_ = image;
}

void ColorTable::choose() {
  for (auto& [key, seen] : seen_) seen.is_flat = flat_.contains(key);
  std::vector<std::pair<std::uint32_t, Seen>> all(seen_.begin(), seen_.end());
  std::ranges::sort(all, [](const auto& a, const auto& b) {
    return std::pair(b.second.pixels, a.first) < std::pair(a.second.pixels, b.first);
  });
  if (with_clear_) colors_.push_back(transparent);
  const bool all_fit = colors_.size() + all.size() <= most_colors;
  std::vector<Weighted> rest;
  for (const auto& [key, seen] : all) {
    const Color color = rgb(key);
    if (all_fit || (seen.is_flat && colors_.size() < most_flat_colors)) {
      colors_.push_back(color);
    } else {
      rest.push_back({{color.r, color.g, color.b}, std::sqrt(static_cast<float>(seen.pixels))});
    }
  }
  for (const ColorGroup& cluster :
       rest.empty() ? std::vector<ColorGroup>{} : clusters_of(rest, most_colors - colors_.size())) {
    const glm::u8vec3 mean(cluster.mean + 0.5F);
    colors_.push_back({mean.r, mean.g, mean.b});
  }
  colors_.resize(std::max<std::size_t>(colors_.size(), 2), black);
  find_neighbours();
  seen_ = {};
  last_ = {};
  cache_.resize(std::size_t{1} << cache_bits);
}

void ColorTable::find_neighbours() {
  constexpr std::size_t most = 32;
  for (const Color color : colors_) {
    std::vector<Neighbour>& near = neighbours_.emplace_back();
    for (std::size_t i = with_clear_ ? 1 : 0; i < colors_.size(); ++i)
      near.push_back({static_cast<std::uint8_t>(i), channels_of(colors_[i]) - channels_of(color)});
    std::ranges::stable_sort(near, {}, [](const Neighbour& one) { return glm::dot(one.step, one.step); });
    near.resize(std::min(near.size(), most));
  }
}

std::uint8_t ColorTable::nearest(glm::ivec3 color) const {
  int best = std::numeric_limits<int>::max();
  for (std::size_t i = with_clear_ ? 1 : 0; i < colors_.size(); ++i) {
    const glm::ivec3 d = channels_of(colors_[i]) - color;
    best = std::min(best, (2 * d.x * d.x + 3 * d.y * d.y + d.z * d.z) << 8 | static_cast<int>(i));
  }
  return static_cast<std::uint8_t>(best);
}

ColorTable::Mix ColorTable::mix_for(Color color) const {
  const glm::ivec3 wanted = channels_of(color);
  Mix best{key_of(color), nearest(wanted)};
  const glm::vec3 error = wanted - channels_of(colors_[best.near]);
  float least = glm::dot(error, error);
  if (least == 0 || flat_.contains(best.key)) return best;
  for (const auto& [i, step] : neighbours_[best.near]) {
    const float along = glm::dot(error, step);
    if (along <= 0) continue;
    const float length = glm::dot(step, step);
    const float share = std::min(along / length, 0.5F);
    // What is left of the error, and a little for the grain that the mix adds.
    const float cost = glm::dot(error - share * step, error - share * step) +
                       0.1F * share * (1 - share) * length + 0.002F * length;
    if (cost >= least) continue;
    least = cost;
    best.far = i;
    best.share = static_cast<std::uint8_t>(std::lround(share * 64));
  }
  return best;
}

void ColorTable::map(const Image& image, std::vector<std::uint8_t>& indices) {
  indices.resize(image.pixels.size());
  const bool has_last = last_.size == image.size;
  std::uint8_t* index = indices.data();
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x, ++index) {
      const Color color = image.at(x, y);
      if (has_last && color == last_.at(x, y)) continue;
      Mix& mix = cache_[key_of(color) * 2654435761U >> (32 - cache_bits)];
      if (mix.key != key_of(color)) mix = mix_for(color);
      *index = mix.share > 0 && threshold_at(x, y) < mix.share ? mix.far : mix.near;
      if (with_clear_ && color.a < 128) *index = 0;
    }
  }
  last_ = image;
}

}  // namespace skewlab
