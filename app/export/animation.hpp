#pragma once

#include <memory>
#include <optional>
#include <string>

#include "media/image.hpp"
#include "platform/file.hpp"

// Writing and reading animations a frame at a time, so that memory does not grow with their length.
namespace skewlab {

struct Reel {
  Pixels size{0};
  double fps = 25;
  bool has_alpha = false;
  bool loops = true;
  /// For the file to keep as it is, in a comment: see font_mark().
  std::string mark;
  std::size_t frames = 1;
  /// From 0 to 100. Unset, no detail is lost.
  std::optional<double> quality;

  /// How many `ticks` (to a second) frame `index` lasts. The remainder is carried, so the total is exact.
  [[nodiscard]] long delay(std::size_t index, double ticks) const {
    return std::lround(static_cast<double>(index + 1) * ticks / fps) -
           std::lround(static_cast<double>(index) * ticks / fps);
  }
};

class AnimationWriter {
 public:
  virtual ~AnimationWriter() = default;
  /// Whether it must be shown every frame through sample() before the first add().
  [[nodiscard]] virtual bool needs_samples() const { return false; }
  virtual void sample(const Image& /*image*/) {}
  virtual void add(const Image& image) = 0;
  /// Leaves the file ready to be committed.
  virtual void finish() = 0;
};

struct Shot {
  Image image;
  /// When it ends, in milliseconds from the start; for a video, in frames.
  long end = 0;
};

class AnimationReader {
 public:
  virtual ~AnimationReader() = default;
  /// Empty after the last frame. Throws if the file is damaged.
  [[nodiscard]] virtual std::optional<Shot> next() = 0;
};

template <typename Writer>
std::unique_ptr<AnimationWriter> make_writer(AtomicFile& file, const Reel& reel) {
  return std::make_unique<Writer>(file, reel);
}

template <typename Reader>
std::unique_ptr<AnimationReader> make_reader(const Path& file, const Reel& reel) {
  return std::make_unique<Reader>(file, reel);
}

}  // namespace skewlab
