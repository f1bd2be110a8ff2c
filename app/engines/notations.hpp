#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "math/affine.hpp"

namespace skewlab::engines {

/// A way to write a bare matrix that is not an engine.
struct Notation {
  std::string_view title;
  /// @a to @f stand for the cells.
  std::string_view pattern;
  /// Unset, a cell has about nine significant digits.
  std::optional<int> decimals;

  [[nodiscard]] std::string code(const Affine& matrix) const;
};

inline constexpr std::array notations{
    Notation{"glm", "glm::mat3 m(@a, @b, 0,\n            @c, @d, 0,\n            @e, @f, 1);"},
    Notation{"GLSL", "mat3 m = mat3(@a, @b, 0,\n              @c, @d, 0,\n              @e, @f, 1);"},
    Notation{"Canvas 2D", "ctx.setTransform(@a, @b, @c, @d, @e, @f);"},
    Notation{"LaTeX",
             "\\begin{bmatrix}\n  @a & @c & @e \\\\\n  @b & @d & @f \\\\\n  0 & 0 & 1\n\\end{bmatrix}", 3}};

}  // namespace skewlab::engines
