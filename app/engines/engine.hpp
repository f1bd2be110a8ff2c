#pragma once

#include <span>
#include <string>
#include <vector>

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

struct Reading {
  /// What the engine itself computes.
  Affine own_matrix;
  Placed placed;
};

struct Engine;

/// A JSON object of the engine's properties, flat or nested, which may add `width` and `height`.
[[nodiscard]] Reading read_properties(const Engine& engine, std::string_view text);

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
  /// Code to paste. It leaves out what is at the engine's default, so it suits an object that is new.
  std::string (*code)(const Values&) = nullptr;
  Reading (*read)(const Engine&, std::string_view text) = read_properties;
  bool y_up = false;
  /// Its local (0, 0) is the picture's centre.
  bool centred = false;
};

/// One row an engine, in the order of the menus. engines/each/ID.cpp defines ID_engine().
// clang-format off
#define SKEWLAB_ENGINES(ROW) \
  ROW(skewlab) ROW(matrix) ROW(svg) ROW(css) ROW(pixi) ROW(konva) ROW(fabric) ROW(easel) ROW(spine) \
  ROW(lottie) ROW(godot) ROW(akashic)

#define SKEWLAB_DECLARE(id) [[nodiscard]] const Engine& id##_engine();
SKEWLAB_ENGINES(SKEWLAB_DECLARE)
#undef SKEWLAB_DECLARE
// clang-format on

[[nodiscard]] std::span<const Engine* const> all_engines();
[[nodiscard]] std::vector<std::string_view> engine_ids();
[[nodiscard]] const Engine& find_engine(std::string_view id);

}  // namespace skewlab::engines
