// What reads an entity that is deleted keeps the numbers that it shows.
#pragma once

#include <string>
#include <unordered_set>

#include "editor/draft.hpp"
#include "model/references.hpp"

namespace skewlab {

using Ids = std::unordered_set<std::string>;

/// A number as it can stand in an expression.
[[nodiscard]] std::string frozen_number(double value);
/// What the reference comes to, as an expression has it. Empty if it names nothing.
[[nodiscard]] std::optional<std::string> frozen_value(const Frame& frame, const Reference& reference);
/// Puts the frame's numbers in place of references to those that are gone. Both must outlive it.
[[nodiscard]] Rewrite freezing(const Frame& frame, const Ids& gone);
/// Returns whether anything changed.
bool freeze_entity(Entity& entity, const Frame& frame, const Ids& gone);

/// For the part of the draft that `gone` have just left. Each slide keeps its own numbers, in its `set` where
/// they differ from the scene's.
void freeze_links(Document& part, const Ids& gone, const Draft& draft, Owner owner);

}  // namespace skewlab
