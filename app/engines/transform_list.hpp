#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engines/quantity.hpp"
#include "math/projective.hpp"

namespace skewlab::engines {

// The lists of functions that CSS and SVG write transforms in.

/// A stretch of the text that was read.
struct Extent {
  std::size_t at = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(at, end - at); }
};

/// One function, such as rotate(30deg).
struct Step {
  /// As the standard spells it.
  std::string_view name;
  std::vector<Quantity> arguments;
  /// Of the whole, and of each argument.
  Extent place;
  std::vector<Extent> argument_places;
  /// Set if the whole of it is a {LINK} to a matrix: its place among the links.
  std::optional<std::size_t> link;

  /// `size` is the box that percentages are of.
  [[nodiscard]] Mat4 matrix(Vec2 size) const;
  [[nodiscard]] Measure measure(std::size_t argument) const;
  /// Whether its name is that of a 3D function, whatever its numbers.
  [[nodiscard]] bool is_3d() const;
};

using Steps = std::vector<Step>;

/// Reads "none", or functions for as long as they come.
[[nodiscard]] Steps read_steps(Scanner& in, Syntax syntax, const LinkReader& links = {});

[[nodiscard]] Mat4 product_of(std::span<const Step> steps, Vec2 size);

/// matrix(), or if it must be, matrix3d().
[[nodiscard]] Step step_of(const Mat4& m);

/// As CSS, with about nine significant digits or else exactly `decimals` at most.
[[nodiscard]] std::string css_text(const Quantity& value, Measure measure, std::optional<int> decimals = {});
[[nodiscard]] std::string css_text(const Step& step, std::optional<int> decimals = {});
/// "none" if there are none.
[[nodiscard]] std::string css_text(std::span<const Step> steps, std::optional<int> decimals = {});

}  // namespace skewlab::engines
