#pragma once

#include <string_view>

#include "engines/engine.hpp"

namespace skewlab::engines {

/// A matrix as people write one: six numbers a to f, its rows on lines or in lists, nine or sixteen numbers,
/// or the call that makes it in Godot, glm, GLSL or a canvas.
[[nodiscard]] Mat4 read_matrix_text(std::string_view text, Notes& notes);
/// Whether read_matrix_text is the reader for it, rather than that of a transform list.
[[nodiscard]] bool is_matrix_text(std::string_view text);

}  // namespace skewlab::engines
