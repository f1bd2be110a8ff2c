#pragma once

#include "engines/transform_list.hpp"

namespace skewlab::engines {

/// The same function, with numbers that do nothing.
[[nodiscard]] Step idle_step(const Step& like);

/// From `from` at 0 to `to` at 1, as CSS does it: the shorter list is filled up with idle steps; steps of one
/// family blend number by number; and from the first pair that is not, the rest blend as matrices. `size` is
/// what percentages are of.
[[nodiscard]] Steps blended(Steps from, Steps to, double t, Vec2 size);

/// A transform list as a scene holds it: with {LINK}s, or as transform-mix(t, LIST, LIST).
struct LinkedList {
  Steps steps;
  /// For a mix, in place of the steps.
  Quantity amount;
  std::shared_ptr<const LinkedList> from;
  std::shared_ptr<const LinkedList> to;
  /// How many of the links come before those that `to` counts from.
  std::size_t links_before_to = 0;
  /// Of the list, without any "transform:" before it or ";" after it.
  Extent place;

  /// With these numbers for the links, or for those that are whole steps, the matrices in the same places.
  /// `size` is what percentages are of.
  [[nodiscard]] Steps resolved(Vec2 size, std::span<const double> links = {},
                               std::span<const Mat4> matrices = {}) const;
  /// Whether the link in this place is a whole step.
  [[nodiscard]] bool is_step(std::size_t link) const;
};

inline constexpr std::string_view mix_function = "transform-mix";

/// The text must hold such a list and nothing else.
[[nodiscard]] LinkedList read_chain(std::string_view text, const LinkReader& links = {});

}  // namespace skewlab::engines
