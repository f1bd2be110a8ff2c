#pragma once

#include <unordered_set>

#include "editor/actions.hpp"

// Changes to the shape of the entity tree. Each keeps the slides' references right,
// and throws an Error where it would break a rule of the scene file.
namespace skewlab {

/// Returns the new entity's id.
std::string add_entity(Document& document, std::string_view wanted_id, const Props& props);

/// Copies the entity and its descendants to just after it. Links within it lead to the copies. Returns the
/// copy's id.
std::string duplicate_entity(Document& document, std::size_t index);

/// Returns the ids that are gone.
std::unordered_set<std::string> delete_entity(Document& document, std::size_t index);

/// Links and live text follow the new name.
void rename_entity(Document& document, std::size_t index, const std::string& new_id);

/// Returns the entity's new index.
std::size_t move_entity(Document& document, std::size_t index, action::Move::Where where, std::size_t target);

/// Takes these ids out of the slides.
void forget_ids(Document& document, const std::unordered_set<std::string>& gone);

}  // namespace skewlab
