#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "editor/canvas.hpp"
#include "editor/draggables.hpp"

// The points and handles of a live figure, as places that Tab stops at.

namespace skewlab {

/// Past this many, entities answer only the pointer.
inline constexpr std::size_t most_stopping_entities = 200;

struct Stop {
  const Draggable* owner = nullptr;
  /// Move stands for the entity itself.
  Handle handle;
  /// It is marked even while the figure is left alone.
  bool is_marked = false;
};

/// Those of one entity. One that can be moved has its arrowheads, and its other handles only while `is_open`.
[[nodiscard]] std::vector<Stop> stops_of(const Frame& frame, const Draggable& owner, const Canvas& canvas,
                                         bool is_open);

struct StopWords {
  /// "logo: skewX, top edge".
  std::string name;
  /// "45.0°".
  std::string value;
  /// The first number of that.
  double number = 0;
};
[[nodiscard]] StopWords words_for(const Frame& frame, const Stop& stop);

/// Changes its numbers by one step, so that it goes in a `direction` of the screen. Where it cannot go that
/// way, up counts as right, and right as up.
void nudge(Editor& editor, const Canvas& canvas, const Stop& stop, Vec2 direction, bool is_large);

}  // namespace skewlab
