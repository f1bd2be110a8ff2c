#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "math/projective.hpp"

namespace skewlab::engines {

/// A way to write a bare matrix that is not an engine.
struct Notation {
  std::string_view title;
  /// @a to @f stand for the cells.
  std::string_view pattern;
  /// The same for a 4 × 4 matrix, column by column from @a to @p. Empty if it has none.
  std::string_view pattern3d;
  /// Unset, a cell has about nine significant digits.
  std::optional<int> decimals;

  [[nodiscard]] std::string code(const Affine& matrix) const;
  [[nodiscard]] std::string code(const Mat4& matrix) const;
};

inline constexpr std::array notations{
    Notation{"glm", "glm::mat3 m(@a, @b, 0,\n            @c, @d, 0,\n            @e, @f, 1);",
             "glm::mat4 m(@a, @b, @c, @d,\n            @e, @f, @g, @h,\n            @i, @j, @k, @l,\n        "
             "    @m, @n, @o, @p);"},
    Notation{"GLSL", "mat3 m = mat3(@a, @b, 0,\n              @c, @d, 0,\n              @e, @f, 1);",
             "mat4 m = mat4(@a, @b, @c, @d,\n              @e, @f, @g, @h,\n              @i, @j, @k, @l,\n  "
             "            @m, @n, @o, @p);"},
    Notation{"Canvas 2D", "ctx.setTransform(@a, @b, @c, @d, @e, @f);"},
    Notation{"LaTeX",
             "\\begin{bmatrix}\n  @a & @c & @e \\\\\n  @b & @d & @f \\\\\n  0 & 0 & 1\n\\end{bmatrix}",
             "\\begin{bmatrix}\n  @a & @e & @i & @m \\\\\n  @b & @f & @j & @n \\\\\n  @c & @g & @k & @o "
             "\\\\\n  @d & @h & @l & @p\n\\end{bmatrix}",
             3}};

}  // namespace skewlab::engines
