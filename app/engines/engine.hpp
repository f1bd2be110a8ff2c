#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engines/chain.hpp"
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

/// What the user should be told, a sentence each.
using Notes = std::vector<std::string>;

enum class Fit : std::uint8_t {
  Exact,
  /// Right but for a shift, which depends on a size that was not given.
  NeedsSize,
  /// The input moves the picture in another way too, which a note names.
  Partial,
  /// The engine has no such skew or collapse.
  Beyond,
};

/// A transform that was read. Where it puts a picture may depend on the picture's size.
struct Input {
  std::function<Reading(Vec2 size)> at;
  /// Zero where it is not known.
  Vec2 size{0};
  Notes notes;
  /// The text says what it turns about, even if that is the engine's default.
  bool names_pivot = false;

  /// Its steps, if it was written as steps or is 3D.
  std::optional<Chain> chain;
  /// What an engine with three dimensions itself computes. Targets that have them keep them.
  std::optional<Mat4> own_matrix3d;
  /// The numbers as they were typed, if a pose can hold them.
  std::optional<Pose> pose;
  /// CSS gets its steps as they are, and not folded into one pose.
  bool keeps_steps = false;
  /// `size` only stands in for one that the text does not give.
  bool guesses_size = false;
  /// No conversion of it fits better than this.
  Fit best_fit = Fit::Exact;

  /// Notes something that moves the picture and is not converted.
  void leave_out(std::string note);
  /// For a picture whose top left corner lies at `corner` + `share`·size of its own coordinates.
  void shift_corner(Vec2 corner, Vec2 share = Vec2{0});

  /// If so, it has no reading.
  [[nodiscard]] bool is_in_perspective() const { return chain && !flattened(chain->matrix(size)); }
  [[nodiscard]] Reading reading() const { return at(size); }
  /// One that is the same at any size.
  [[nodiscard]] static Input fixed(const Placed& placed);
  /// With `has_pivot` off, its origin is only where its coordinates start.
  [[nodiscard]] static Input of(const Chain& chain, bool has_pivot = true);
};

/// How a picture moves as it grows: the matrix is T(shift·size)·M·T(−pivot·size).
struct Shares {
  Vec2 pivot{0};
  Vec2 shift{0};
};

struct Written {
  /// The nearest that were found, if they are not exact.
  Values values;
  Fit fit = Fit::Exact;
  std::string code;

  [[nodiscard]] bool exact() const { return fit == Fit::Exact; }
};

/// A property that moves the object in a way that cannot be converted.
struct Mover {
  /// Keys between commas. One that ends in * stands for all that start so.
  std::string_view keys;
  /// The end of a sentence that starts with the key.
  std::string_view reason;
  /// Values at which it does nothing, as JSON between bars. So does null.
  std::string_view idle;
};

struct Engine;

/// The engine's properties, flat or nested, as JSON or as code. They may add `width` and `height`.
[[nodiscard]] Input read_properties(const Engine& engine, std::string_view text);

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
  /// The local point where the picture's top left corner lies. Null if that is (0, 0).
  Vec2 (*corner)(const Values&, Vec2 size) = nullptr;
  /// Fills in the properties that give the picture `own`, whose y points the engine's way, once the rotation
  /// is chosen. They may fail to; the caller checks.
  void (*solve)(const Placed& own, double degrees, Values& out) = nullptr;
  /// After `solve` for a picture of no size, sets the properties that are shares of the size. Null if it has
  /// none.
  void (*share)(const Shares&, Values& out) = nullptr;
  /// Types the pose's angle, scales and skews into the properties of those names, changing only their units.
  void (*type_in)(const Pose&, Values& out) = nullptr;
  /// Code to paste. It leaves out what is at the engine's default, so it suits an object that is new.
  std::string (*code)(const Values&) = nullptr;
  /// Writes steps as they are, or their 4 × 4 matrix. Null if it has no perspective.
  Written (*write_chain)(const Chain&, Vec2 size) = nullptr;
  /// Rewrites a result with the numbers and the order of a pose that has the same 2 × 2 part. Null if the
  /// engine's order is fixed.
  void (*retype)(const Pose&, const Placed&, Written&) = nullptr;
  Input (*read)(const Engine&, std::string_view text) = read_properties;
  std::vector<Mover> movers;
  /// Text that holds one of these is this engine's.
  std::vector<std::string_view> signs;
  bool y_up = false;
  /// Its properties have three dimensions, so any chain goes to `write_chain`, perspective or not.
  bool is_3d = false;
};

/// Between y down and y up, in either direction.
[[nodiscard]] inline Mat4 upside_down(const Mat4& m) {
  const Mat4 flip = in_space(scaling({1, -1}));
  return flip * m * flip + 0.0;
}

/// One row an engine, in the order of the menus. engines/each/ID.cpp defines ID_engine().
// clang-format off
#define SKEWLAB_ENGINES(ROW) \
  ROW(skewlab) ROW(matrix) ROW(svg) ROW(css) ROW(three) ROW(pixi) ROW(konva) ROW(fabric) ROW(easel) \
  ROW(spine) ROW(lottie) ROW(godot) ROW(akashic)

#define SKEWLAB_DECLARE(id) [[nodiscard]] const Engine& id##_engine();
SKEWLAB_ENGINES(SKEWLAB_DECLARE)
#undef SKEWLAB_DECLARE
// clang-format on

[[nodiscard]] std::span<const Engine* const> all_engines();
[[nodiscard]] std::vector<std::string_view> engine_ids();
[[nodiscard]] const Engine& find_engine(std::string_view id);
/// Those that a list such as "css, godot" names or, for an empty one, all that numbers can be typed into.
[[nodiscard]] std::vector<const Engine*> engines_in(std::string_view list);

}  // namespace skewlab::engines
