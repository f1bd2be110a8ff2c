// Where a change to an entity's property is written.
#pragma once

#include <optional>
#include <string>

#include "editor/draft.hpp"

namespace skewlab {

/// Writes where the value will be seen: the slide's `set` if that gives it, else a key at the playhead if
/// it has keys, else the slide that is shown, unless the entity is its own, else the entity.
void write_property(Draft& draft, const std::string& id, const EntityProperty& property, const Value& wanted,
                    std::optional<std::size_t> slide);
/// The same for a drag. Where the property is a plain link, its source changes; any other link holds.
void drag_property(Draft& draft, const Node& node, const EntityProperty& property, const Value& wanted);

/// Whether the entity was not there before the click that is shown. At the start of a slide, none was.
[[nodiscard]] bool comes_in_now(const Frame& frame, const Node& node);

}  // namespace skewlab
