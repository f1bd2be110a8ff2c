#pragma once

#include <optional>
#include <utility>

#include "assets/scene_file.hpp"

namespace skewlab {

/// The scene and the moment in the `narrow` layout. Empty if there is none, or if the moment's slide does not
/// show the scene's entities.
[[nodiscard]] std::optional<std::pair<Scene, Moment>> narrowed(const Scene& scene, const Moment& moment);

}  // namespace skewlab
