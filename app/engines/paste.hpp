#pragma once

#include <string_view>

#include "engines/engine.hpp"

namespace skewlab::engines {

struct Pasted {
  const Engine* engine;
  Input input;
};

/// Reads a transform whose engine nobody named: as the engine whose signs it bears, else as `likely`, else as
/// CSS, SVG, a matrix or our own. `likely` may be null.
[[nodiscard]] Pasted read_pasted(std::string_view text, const Engine* likely, Vec2 size);

/// The matrix that it gives to a picture which now has the matrix `present` and turns about `anchor`. Input
/// with no position leaves the picture where it is: the pivot that it names stays put, or else the anchor.
[[nodiscard]] Affine pasted_onto(const Input& input, const Affine& present, Vec2 anchor);

}  // namespace skewlab::engines
