#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/fonts_used.hpp"
#include "scene/scene_file.hpp"

// A scene carried inside a PNG, with every file that it names. docs/figures.md gives the format.
namespace skewlab {

/// Packs once, for any number of pictures of one scene. It leaves out speaker notes, every folder name, the
/// pictures' metadata, and the glyphs that no text uses.
class Bundler {
 public:
  /// Gives the file to carry in place of a picture's own. It may have fewer pixels.
  using Repack = std::function<std::string(const Picture&)>;

  /// `changes` are those of --set. With `cuts_crops`, a cropped picture is carried as that part alone.
  Bundler(const Scene& scene, std::optional<Theme> theme, std::span<const Override> changes, bool cuts_crops,
          Repack repack = {});

  /// The scene as it is at `moment`, to append to an encoded PNG.
  [[nodiscard]] std::string chunks_for(const Moment& moment);

 private:
  [[nodiscard]] Document packed(const Scene& scene);
  [[nodiscard]] std::string pack(const Scene& owner, const std::string& name, Asset asset);
  [[nodiscard]] std::string pack_fonts(const Scene& owner, const std::string& list);
  [[nodiscard]] std::string pack_file(Assets& assets, const std::string& name, bool is_scene,
                                      const NumberList& crop = {});
  void pack_subsets(std::span<const Override> changes);

  Scene scene_;
  bool cuts_crops_;
  Repack repack_;
  FontsUsed fonts_;
  /// One for each of its uses.
  std::vector<std::string> font_files_;
  std::map<std::pair<const Assets*, std::string>, std::string> names_;
  std::string chunks_;
};

/// One carried file, for append_png_chunks().
[[nodiscard]] std::string file_chunk(const std::string& name, std::string_view bytes);

/// The files that a PNG carries, by name; none for an ordinary PNG. Throws if they are damaged.
[[nodiscard]] CarriedFiles unbundle(std::string_view png);

inline constexpr const char* bundled_scene = "scene.json";
inline constexpr const char* bundled_view = "view.json";
/// A page for the browser also carries resources. This stands before their names, and for each slash in them.
inline constexpr const char* carried_resource = "|";

/// The moment that a bundle was exported at.
[[nodiscard]] Moment bundled_moment(const CarriedFiles& files, const Scene& scene);

}  // namespace skewlab
