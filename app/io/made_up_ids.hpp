#pragma once

#include <string>
#include <unordered_map>

#include "model/document.hpp"

// The reader calls an entity that has no id "entity1", "entity2" and so on. An edit can change that
// numbering.
namespace skewlab {

/// How often each such id comes in the text.
[[nodiscard]] std::unordered_map<std::string, int> count_made_up_ids(const std::string& text);

/// Whether the text says `wanted`. The made-up ids may differ, if no two entities share one that did not
/// before.
[[nodiscard]] bool reads_as(const std::string& text, const Document& wanted);

}  // namespace skewlab
