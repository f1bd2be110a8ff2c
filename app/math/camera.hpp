// The matrices of an OpenGL camera, as glm has them: it looks down its -z, and depth runs from -1 to 1.
#pragma once

#include <optional>

#include "math/projective.hpp"

namespace skewlab {

/// Empty if the eye is at the target, or looks along `up`.
[[nodiscard]] std::optional<Mat4> look_at(Vec3 eye, Vec3 target, Vec3 up);
/// Each is empty if what it sees has no volume. `fov` is vertical.
[[nodiscard]] std::optional<Mat4> perspective_of(Degrees fov, double aspect, double near, double far);
/// `least` is left, bottom and near.
[[nodiscard]] std::optional<Mat4> ortho_of(Vec3 least, Vec3 greatest);

inline constexpr const char* no_look_at =
    "The eye is at its target, or looks straight along up (a camera's cameraUp): that fixes no view.";
inline constexpr const char* no_projection = "What the camera sees has no volume, so it has no projection.";

}  // namespace skewlab
