#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "assets/assets.hpp"

namespace skewlab {

/// Which instant of a scene to show.
struct Moment {
  /// Unset, the scene is shown without a slide.
  std::optional<std::size_t> slide;
  double time = 0;
  /// From --set: they come before everything else.
  std::vector<Override> overrides;
  /// How many of the slide's clicks have come. Between two, something is fading in. Unset, all have.
  std::optional<double> clicks;
  /// The menko throw that is being aimed.
  std::optional<menko::Throw> aim;
  /// How many clicks have made their changes, where that is not the whole part of `clicks`. The editor shows
  /// the start of a slide with all that will come in, and a glide needs the state on either side of it.
  std::optional<std::size_t> clicks_applied;

  /// The same, for this slide: at most the length of its `clicks`.
  [[nodiscard]] std::size_t applied_on(const Slide& shown) const {
    return std::min(shown.clicks.size(), clicks_applied.value_or(clicks ? static_cast<std::size_t>(*clicks)
                                                                        : shown.clicks.size()));
  }

  bool operator==(const Moment&) const = default;
};

/// A scene as its author wrote it. Every save makes its changes in this text, so what an undo brings back has
/// its comments again.
struct WrittenScene {
  std::string text;
  DocumentPtr document;
};

struct OpenedScene {
  Scene scene;
  /// As the user gave it.
  std::string name;
  /// The scene file to save to. A built-in or a picture has none.
  std::optional<Path> file;
  FileStamp stamp;
  bool has_comments = false;
  /// Null unless it was read from a scene file or a built-in.
  std::shared_ptr<const WrittenScene> original;
  /// It is a picture that was wrapped in a scene.
  bool is_bare_picture = false;
  /// Where it opens.
  Moment moment;
  /// What is wrong with slides that show other scenes. The window opens it all the same.
  std::vector<std::string> faults;

  /// Throws the first fault.
  [[nodiscard]] const OpenedScene& throw_if_invalid() const {
    if (!faults.empty()) throw Error(faults.front());
    return *this;
  }
};

inline constexpr std::array<std::string_view, 9> picture_extensions{".png", ".jpg",  ".jpeg", ".gif", ".bmp",
                                                                    ".tga", ".webp", ".avif", ".svg"};
[[nodiscard]] bool is_picture_name(const Path& file);

/// Opens a scene file, "builtin:NAME", a PNG that skewlab exported, or a picture, which becomes a scene of
/// one sprite at its own size. Its images are not read yet. `including` is for Assets.
[[nodiscard]] OpenedScene open_scene(const std::string& name, std::vector<Path> including = {});

/// A scene that is in no file. Its paths start from the working folder, and messages call it `name`.
[[nodiscard]] OpenedScene open_text(const std::string& name, std::string_view text);

/// Fills in the document of `opened`, which must have its assets.
void read_scene_text(OpenedScene& opened, std::string_view text);

/// Every file that the scene is made from, by its full path: pictures, its slides' scenes and theirs, and its
/// own, unless that is a PNG which carries it.
[[nodiscard]] std::set<Path> source_files(const OpenedScene& opened);

/// Writes the scene to `file`, atomically. Returns it as saved: its paths now start from that file's folder.
/// Files that came inside a PNG are written to a folder beside it. A scene that would not open again is
/// refused. If `source` has an original, that is what is written, with only the changes made in it.
[[nodiscard]] OpenedScene save_scene(const Scene& scene, const Path& file, const OpenedScene& source = {});

/// Whether saving `scene` would have to write it afresh, and so drop the comments of `source`.
[[nodiscard]] bool would_lose_comments(const Scene& scene, const OpenedScene& source);

/// The file name without folder and extension, or a built-in's NAME.
[[nodiscard]] std::string scene_stem(const std::string& name);

/// `wanted` made fit to be an id.
[[nodiscard]] std::string to_id(std::string_view wanted);

}  // namespace skewlab
