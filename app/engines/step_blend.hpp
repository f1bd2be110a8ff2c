#pragma once

#include "engines/transform_list.hpp"

namespace skewlab::engines {

/// The same function, with numbers that do nothing.
[[nodiscard]] Step idle_step(const Step& like);

/// From `from` at 0 to `to` at 1, as CSS does it: the shorter list is filled up with idle steps; steps of one
/// family blend number by number; and from the first pair that is not, the rest blend as matrices. `size` is
/// what percentages are of.
[[nodiscard]] Steps blended(Steps from, Steps to, double t, Vec2 size);

/// A transform list as a scene holds it, and nothing else: with {LINK}s, or as transform-mix(t, LIST, LIST).
[[nodiscard]] Steps read_chain(std::string_view text, Vec2 size, const LinkReader& links);

/// The text that read_chain() reads as a blend of these two.
[[nodiscard]] std::string mix_text(std::string_view from, std::string_view to, double t);
[[nodiscard]] bool is_mix_text(std::string_view text);

}  // namespace skewlab::engines
