#pragma once

#include <string>

#include "assets/assets.hpp"

namespace skewlab {

/// Where the files that came inside a PNG go when its scene is saved: in a new folder beside the scene's
/// file. A browser downloads no folders, so there they lie beside it.
class UnpackedFiles {
 public:
  UnpackedFiles(Assets& assets, const Path& scene_file);

  /// What the saved scene calls a carried file.
  [[nodiscard]] std::string name_of(const std::string& carried) const;
  void write() const;

 private:
  /// Whether it is a picture that was scaled down for a page, and so cannot tell its size by itself.
  [[nodiscard]] bool is_scaled(const std::string& carried) const;
  [[nodiscard]] std::string rewritten_scene(const std::string& carried) const;

  Assets& assets_;
  Path folder_;
  std::string prefix_;
};

}  // namespace skewlab
