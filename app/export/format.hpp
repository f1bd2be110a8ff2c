#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "draw/display_list.hpp"
#include "export/animation.hpp"
#include "export/framing.hpp"
#include "model/document.hpp"

namespace skewlab {

/// What a player needs to bring a picture to life: see pack_live().
struct LivePack {
  /// For a PNG to carry: the scene, its files, what it needs of the program's own, and its page's options.
  std::string chunks;
  bool is_talk = false;
  /// The address of a player that pages share. Empty, the page holds its own.
  std::string player_link;
};

/// One picture, for a format to take as pixels or as a display list.
struct Page {
  Settings settings;
  Viewport viewport;
  Color background;
  /// For a vector format, as clipped_to_page() leaves it.
  const DisplayList& list;
  /// For the file to keep as it is, in a comment: see font_mark().
  std::string mark;
  NoteList& notes;
  /// With straight alpha.
  std::function<Image()> pixels;

  /// Draws what a vector format cannot express: this area of the stage, in this many pixels.
  std::function<Image(const DisplayList&, const Rect&, Pixels)> rasterize;
  std::function<LivePack()> live;
  /// See description_of().
  std::string description;
  /// With --theme auto, this page is in the light theme, and that one in the dark.
  const Page* dark = nullptr;
};

/// One file of several pages.
class Book {
 public:
  virtual ~Book() = default;
  virtual void add(const Page& page) = 0;
  /// The file's bytes.
  [[nodiscard]] virtual std::string finish() = 0;
};

struct Mismatch {
  std::string reason;
  /// A picture of the difference, as a file, with its extension.
  std::string picture;
  std::string_view extension = ".png";
};

/// All that is particular to one kind of file. A still has write or encode, and compare; an animation has
/// writer and reader.
struct Format {
  std::string_view title;
  /// In lower case, with its dot.
  std::string_view extension;
  bool has_alpha = true;
  /// It is written from the display list, and needs a GPU only for what that cannot express.
  bool is_vector = false;
  bool carries_scene = false;
  /// It holds a still, and a player that runs the scene or the whole talk.
  bool is_live = false;
  /// It can hold both themes, and show the reader's.
  bool follows_theme = false;
  /// It takes --quality.
  bool may_be_lossy = false;
  /// Off, a scene that does not move gets a note.
  bool suits_stills = true;
  double greatest_fps = 1000;
  /// For --check without --exact: 2 for a format that loses detail. See difference().
  int slack = 1;

  std::string (*write)(const Page&) = nullptr;
  /// In place of `write`, for a format that needs only the page's pixels and mark. Any thread may call it.
  std::string (*encode)(const Image&, const std::string& mark) = nullptr;
  /// Given the bytes of two files.
  std::optional<Mismatch> (*compare)(const std::string& old, const std::string& fresh, int slack) = nullptr;

  std::unique_ptr<AnimationWriter> (*writer)(AtomicFile&, const Reel&) = nullptr;
  std::unique_ptr<AnimationReader> (*reader)(const Path&, const Reel&) = nullptr;
  /// What the user should know of an animation of this size and rate, if anything.
  std::optional<std::string> (*caution)(const Reel&) = nullptr;
  /// For a still that can have a page for each slide.
  std::unique_ptr<Book> (*book)() = nullptr;

  [[nodiscard]] bool holds_a_talk() const { return is_animated() || book != nullptr || is_live; }

  [[nodiscard]] bool is_animated() const { return writer != nullptr; }
};

/// One row a format, in the order of the Export dialog. export/formats/ID.cpp defines ID_format.
// clang-format off
#define SKEWLAB_FORMATS(ROW) ROW(png) ROW(svg) ROW(pdf) ROW(gif) ROW(webp) ROW(mp4) ROW(html)

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name.
#define SKEWLAB_DECLARE(id) extern const Format id##_format;
SKEWLAB_FORMATS(SKEWLAB_DECLARE)
#undef SKEWLAB_DECLARE
// clang-format on

/// Those that this program writes: every one on the desktop, and fewer in the playground and under Node.
[[nodiscard]] std::span<const Format* const> all_formats();

/// The format that the name's extension stands for, or null.
[[nodiscard]] const Format* format_of(const std::string& file);
/// ".png, .svg or .gif".
[[nodiscard]] std::string list_extensions();

}  // namespace skewlab
