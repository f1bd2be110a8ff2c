#pragma once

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

  bool operator==(const Moment&) const = default;
};

struct OpenedScene {
  Scene scene;
  /// As the user gave it.
  std::string name;
  /// The scene file to save to. A built-in or a picture has none.
  std::optional<Path> file;
  FileStamp stamp;
  bool has_comments = false;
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
/// refused.
[[nodiscard]] Scene save_scene(const Scene& scene, const Path& file);

/// The file name without folder and extension, or a built-in's NAME.
[[nodiscard]] std::string scene_stem(const std::string& name);

/// `wanted` made fit to be an id.
[[nodiscard]] std::string to_id(std::string_view wanted);

}  // namespace skewlab
