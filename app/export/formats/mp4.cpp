#include "base/error.hpp"
#include "base/number.hpp"
#include "base/process.hpp"
#include "export/format.hpp"

namespace skewlab {
namespace {

/// With the protocol named, ffmpeg takes no part of a path for an option or an address.
std::string as_file(const Path& path) { return "file:" + path_text(path); }

std::vector<std::string> ffmpeg(std::initializer_list<std::string> arguments) {
  if (!has_program("ffmpeg"))
    throw Error(
        "MP4 needs ffmpeg, which is not on the PATH. Install it (Debian: ffmpeg), or export .gif or .webp.");
  std::vector<std::string> all{"ffmpeg", "-loglevel", "error"};
  all.insert(all.end(), arguments);
  return all;
}

class Mp4Writer final : public AnimationWriter {
 public:
  // H.264 in 4:2:0 plays everywhere, and needs even sides.
  Mp4Writer(AtomicFile& file, const Reel& reel)
      : process_(ffmpeg({"-f",
                         "rawvideo",
                         "-pixel_format",
                         "rgba",
                         "-video_size",
                         std::to_string(reel.size.x) + "x" + std::to_string(reel.size.y),
                         "-framerate",
                         format_exact(reel.fps),
                         "-i",
                         "pipe:0",
                         "-vf",
                         "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709",
                         "-pix_fmt",
                         "yuv420p",
                         "-colorspace",
                         "bt709",
                         "-color_primaries",
                         "bt709",
                         "-color_trc",
                         "iec61966-2-1",
                         "-crf",
                         "16",
                         "-movflags",
                         "+faststart",
                         "-f",
                         "mp4",
                         "-y",
                         as_file(file.temporary_path())}),
                 Process::Pipe::ToInput) {}

  void add(const Image& image) override {
    if (process_.write(
            {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Color)}))
      return;
    throw Error("ffmpeg stopped early: " + process_.finish().value_or("it gave no reason"));
  }

  void finish() override {
    if (const std::optional<std::string> words = process_.finish()) throw Error("ffmpeg failed: " + *words);
  }

 private:
  Process process_;
};

class Mp4Reader final : public AnimationReader {
 public:
  // Resampling to the rate wanted makes a file of another rate show up as different frames.
  Mp4Reader(const Path& file, const Reel& reel)
      : size_((reel.size + 1) / 2 * 2),
        process_(ffmpeg({"-f", "mp4", "-i", as_file(file), "-r", format_exact(reel.fps), "-f", "rawvideo",
                         "-pix_fmt", "rgba", "pipe:1"}),
                 Process::Pipe::FromOutput) {}

  std::optional<Shot> next() override {
    Shot shot{Image(size_), ++count_};
    if (!process_.read(
            {reinterpret_cast<char*>(shot.image.pixels.data()), shot.image.pixels.size() * sizeof(Color)}))
      return std::nullopt;
    return shot;
  }

 private:
  Pixels size_;
  Process process_;
  long count_ = 0;
};

}  // namespace

const Format mp4_format{.title = "MP4",
                        .extension = ".mp4",
                        .has_alpha = false,
                        .slack = 2,
                        .writer = make_writer<Mp4Writer>,
                        .reader = make_reader<Mp4Reader>};

}  // namespace skewlab
