#pragma once

#include "scene/scene_file.hpp"

// A scene carried inside a PNG, with every file that it names. docs/figures.md gives the format.
namespace skewlab {

/// Packs once, for any number of pictures of one scene. It leaves out speaker notes, every folder name, and
/// the pictures' metadata.
class Bundler {
 public:
  Bundler(const Scene& scene, std::optional<Theme> theme);

  /// Adds the scene, as it is at `moment`, to an encoded PNG.
  void add_to(std::string& png, const Moment& moment);

 private:
  [[nodiscard]] Document packed(const Scene& scene);
  [[nodiscard]] std::string pack_file(Assets& assets, const std::string& name, bool is_scene);

  Scene scene_;
  std::map<std::pair<const Assets*, std::string>, std::string> names_;
  std::string chunks_;
};

/// The files that a PNG carries, by name; none for an ordinary PNG. Throws if they are damaged.
[[nodiscard]] CarriedFiles unbundle(std::string_view png);

inline constexpr const char* bundled_scene = "scene.json";
inline constexpr const char* bundled_view = "view.json";

/// The moment that a bundle was exported at.
[[nodiscard]] Moment bundled_moment(const CarriedFiles& files, const Scene& scene);

}  // namespace skewlab
