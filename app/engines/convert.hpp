#pragma once

#include "engines/engine.hpp"

// Every conversion goes from one engine's properties to a Placed, and from that to another's.
namespace skewlab::engines {

/// `input` is a JSON object of the engine's properties, flat or nested, which may add `width` and `height`;
/// for `matrix` a JSON array; for `css` and `svg` also a transform string.
[[nodiscard]] Reading read_input(const Engine& engine, std::string_view input);
[[nodiscard]] Reading read_values(const Engine& engine, const Values& values, Vec2 size);

struct Written {
  Values values;
  /// False when the engine cannot express it; the values are then the nearest that were found.
  bool exact = true;
  std::string code;
};

/// The most readable properties that give the picture: the fewest away from their defaults, then the smallest
/// angles.
[[nodiscard]] Written write_values(const Engine& engine, const Placed& placed);

}  // namespace skewlab::engines
