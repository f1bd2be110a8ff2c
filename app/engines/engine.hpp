#pragma once

#include <span>
#include <string>

#include "engines/values.hpp"
#include "math/pose.hpp"

// How each engine turns its properties into a matrix, and back. docs/engines.md has the formulas.
namespace skewlab::engines {

/// A picture's place in terms that no engine owns: y down, and local (0, 0) at its top left corner.
struct Placed {
  Affine matrix;
  /// In local pixels.
  std::optional<Vec2> pivot;
  /// Zero where it is not known.
  Vec2 size{0};
};

struct Engine {
  std::string_view id;
  std::string_view title;
  /// Its 2 × 2 part, in the notation of docs/engines.md.
  std::string_view formula;
  Values defaults;
  /// The matrix that the engine itself computes.
  Affine (*compose)(const Values&) = nullptr;
  /// The local point that it turns about. Null if it has none.
  Vec2 (*pivot)(const Values&) = nullptr;
  /// Fills in the properties that give `own`, its own kind of matrix, once the rotation is chosen. They may
  /// fail to; the caller checks.
  void (*solve)(const Placed& own, double degrees, Values& out) = nullptr;
  /// Types the pose's angle, scales and skews into the properties of those names, changing only their units.
  void (*type_in)(const Pose&, Values& out) = nullptr;
  std::string (*code)(const Values&, const Values& defaults) = nullptr;
  bool y_up = false;
  /// Its local (0, 0) is the picture's centre.
  bool centred = false;
};

/// skewlab, matrix, svg, then the nine others.
[[nodiscard]] std::span<const Engine> all_engines();
[[nodiscard]] const Engine& find_engine(std::string_view id);

}  // namespace skewlab::engines
