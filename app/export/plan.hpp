#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "eval/evaluator.hpp"
#include "export/format.hpp"
#include "export/framing.hpp"
#include "player/talk_reel.hpp"

// From what was asked for to the list of files that it comes to.
namespace skewlab {

/// What a PNG carries of its scene.
enum class Embed : std::uint8_t { Shown, All, None, Live };
inline constexpr std::array<std::string_view, 4> embed_names{"shown", "all", "none", "live"};

struct ExportOptions {
  /// With any of pattern_fields. Its extension picks the format.
  std::string pattern;
  Framing framing;
  std::optional<Theme> theme;
  std::optional<double> fps;
  bool all_slides = false;
  /// A time was named, so even an animated format shows that one instant.
  bool one_instant = false;
  /// Unset, it is all for a single picture, and what is shown for one of many.
  std::optional<Embed> embed;
  bool both_themes = false;
  /// One file holds both, and shows the reader's.
  bool auto_theme = false;
  /// See Reel.
  std::optional<double> quality;
  /// The address of a playground that a live figure links to.
  std::optional<std::string> playground;
  /// See TalkReel.
  std::optional<double> hold;
  /// The file of a player that pages share.
  std::optional<Path> player;
  /// In place of the one that the pattern's extension names.
  const Format* given_format = nullptr;

  /// Whether every slide goes into one file.
  [[nodiscard]] bool is_whole_talk() const;

  [[nodiscard]] Embed embedding() const;
  /// Whether it is a page, or a PNG that comes alive in one.
  [[nodiscard]] bool is_live() const { return format().is_live || embed == Embed::Live; }

  /// Throws a UsageError if the pattern names none, or the options do not go together.
  [[nodiscard]] const Format& format() const;
};

/// One file to write.
struct Output {
  Path file;
  Moment moment;
  Viewport viewport;
  /// Of a live figure's `narrow` layout.
  std::optional<Viewport> narrow;
  std::optional<Theme> theme;
  /// It is the only picture of its scene or slide, and not one frame of many.
  bool is_still = true;
  std::size_t frames = 1;
  double fps = 25;
  /// When the animation turns round, if it is a ping-pong.
  std::optional<double> turning_time;
  /// The last frame and its time, if it plays once: that shows the very end.
  std::optional<std::pair<std::size_t, double>> last;
  /// Of a slide's animation.
  double speed = 1;
  /// A whole talk is one of these: the slides as pages, or a reel.
  std::vector<Output> pages;
  std::shared_ptr<const TalkReel> talk;
  /// See LivePack.
  std::string player_link;

  [[nodiscard]] double time_of(std::size_t frame) const {
    if (last && frame == last->first) return last->second;
    const double time = static_cast<double>(frame) / fps * speed;
    return turning_time && time > *turning_time ? 2 * *turning_time - time : time;
  }
};

/// Throws if the scene is over a limit.
[[nodiscard]] std::vector<Output> plan_outputs(const OpenedScene& opened, const ExportOptions& options,
                                               Evaluator& evaluator, NoteList& notes);

/// Throws a UsageError if one of the files, which are full paths, is one that the scene is made from.
void refuse_replacing_sources(const OpenedScene& opened, const std::set<Path>& files);

/// The `skewlab render` command that does the same, quoted for this system's shell.
[[nodiscard]] std::string command_line(const OpenedScene& opened, const ExportOptions& options);

}  // namespace skewlab
