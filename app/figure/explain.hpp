#pragma once

#include "eval/frame.hpp"

// Matrices in plain sentences.
namespace skewlab {

/// Why the entity is not drawn, or is drawn flat, when the cause is its own and not an ancestor's.
[[nodiscard]] std::optional<std::string> explain_trouble(const Node& node);

/// "det 1.20: the area grows by 20%".
[[nodiscard]] std::string explain_area(const Affine& matrix);

/// The same for an "area" or a "volume".
[[nodiscard]] std::string explain_size(double det, const std::string& size);
/// Whether it leaves no volume, but for rounding.
[[nodiscard]] bool is_flattened(const Mat4& m);

}  // namespace skewlab
