#include "base/error.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>
#include "base/number.hpp"
#include "export/format.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

/// With the protocol named, ffmpeg takes no part of a path for an option or an address.
std::string as_file(const Path& path) { return "file:" + path_text(path); }

/// `options` are pairs of a name and a value.
std::vector<std::string> ffmpeg(std::initializer_list<std::pair<std::string, std::string>> options,
                                const std::string& output) {
  if (!has_program("ffmpeg"))
    throw Error("MP4 needs ffmpeg, which is not on the PATH. Install it (" +
                std::string(advice().get_ffmpeg) + "), or export .gif or .webp.");
  std::vector<std::string> all{"ffmpeg", "-loglevel", "error"};
  for (const auto& [name, value] : options) all.insert(all.end(), {name, value});
  all.insert(all.end(), {"-y", output});
  return all;
}

[[noreturn]] void fail_for_ffmpeg(const AtomicFile& file, const std::string& words) {
  for (const std::errc code : {std::errc::file_too_large, std::errc::no_space_on_device}) {
    const std::string cause = std::make_error_code(code).message();
    if (words.find(cause) != std::string::npos) file.fail(cause);
  }
  if (words.find("libx264'") == std::string::npos && words.find("'crf'") == std::string::npos)
    file.fail("ffmpeg failed: " + words);
  throw Error(
      "this ffmpeg has no H.264 encoder (libx264), and browsers play no other MP4. Install one that has (" +
      std::string(advice().get_ffmpeg) + "), or export .webp.");
}

/// The limits of H.264's level 5.1, in blocks of 16 × 16 pixels, are from table A-1 of the standard.
std::optional<std::string> caution_on_level(const Reel& reel) {
  constexpr double longest_side = 543;
  constexpr double most_in_frame = 36'864;
  constexpr double most_in_second = 983'040;
  const Vec2 blocks = glm::ceil(Vec2(reel.size) / 16.0);
  const bool fits = blocks.x * blocks.y <= most_in_frame && std::max(blocks.x, blocks.y) <= longest_side;
  if (fits && blocks.x * blocks.y * reel.fps <= most_in_second) return std::nullopt;
  return std::to_string(reel.size.x) + " × " + std::to_string(reel.size.y) + " px at " +
         format_rounded(reel.fps, 2) +
         " frames a second is above H.264 level 5.1, where Windows' decoder ends, so the MP4 may not play "
         "there. Lower the " +
         (fits ? "rate or the size" : "size") + ": 3840 × 2160 at 30 is within it.";
}

class Mp4Writer final : public AnimationWriter {
 public:
  // H.264 in 4:2:0 plays everywhere, and needs even sides. From ffmpeg 7.1, colour tags come only from the
  // filters.
  Mp4Writer(AtomicFile& file, const Reel& reel)
      : file_(file),
        process_(ffmpeg({{"-f", "rawvideo"},
                         {"-pixel_format", "rgba"},
                         {"-video_size", std::to_string(reel.size.x) + "x" + std::to_string(reel.size.y)},
                         {"-framerate", format_exact(reel.fps)},
                         {"-i", "pipe:0"},
                         {"-vf",
                          "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,format=yuv420p,"
                          "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"},
                         {"-c:v", "libx264"},
                         {"-crf", "16"},
                         {"-metadata", "comment=" + reel.mark},
                         {"-movflags", "+faststart"},
                         {"-f", "mp4"}},
                        as_file(file.temporary_path())),
                 Process::Pipe::ToInput) {}

  void add(const Image& image) override {
    if (process_.write(
            {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Color)}))
      return;
    fail_for_ffmpeg(file_, process_.finish().value_or("it stopped early, and gave no reason"));
  }

  void finish() override {
    if (const std::optional<std::string> words = process_.finish()) fail_for_ffmpeg(file_, *words);
    // Before release 6, it exits with 0 even if it could not write the end of the file.
    const std::string words = process_.complaints();
    if (words.find("Error writing") != std::string::npos || words.find("Error closing") != std::string::npos)
      fail_for_ffmpeg(file_, words);
  }

 private:
  const AtomicFile& file_;
  Process process_;
};

class Mp4Reader final : public AnimationReader {
 public:
  // Resampling to the rate wanted makes a file of another rate show up as different frames.
  Mp4Reader(const Path& file, const Reel& reel)
      : size_((reel.size + 1) / 2 * 2),
        process_(ffmpeg({{"-f", "mp4"},
                         {"-i", as_file(file)},
                         {"-r", format_exact(reel.fps)},
                         {"-f", "rawvideo"},
                         {"-pix_fmt", "rgba"}},
                        "pipe:1"),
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
                        .suits_stills = false,
                        .slack = 2,
                        .writer = make_writer<Mp4Writer>,
                        .reader = make_reader<Mp4Reader>,
                        .caution = caution_on_level};

}  // namespace skewlab
