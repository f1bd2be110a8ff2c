#pragma once

#include <string>
#include <unordered_set>

#include "editor/actions.hpp"

// Changes to the shape of one entity tree. Each keeps the slides' references right,
// and throws an Error where it would break a rule of the scene file.

namespace skewlab {

/// Puts whole trees at the index `at`, with their roots at `depth`.
void insert_entities(Document& document, std::size_t at, int depth, std::vector<Entity> entities);

/// Copies the entity and its descendants to just after it, `by` away. Links within it lead to the copies.
/// Returns the copy's id.
std::string duplicate_entity(Document& document, std::size_t index, FreshIds& ids, Vec2 by);

/// Adds `by` to its x and y, and to their keys. A link stays as it is.
void shift_entity(Entity& entity, Vec2 by);
/// The same, and on the slides.
void shift_entity(Document& document, std::size_t index, Vec2 by);

/// With their descendants. Returns the ids that are gone.
std::unordered_set<std::string> delete_entities(Document& document,
                                                const std::unordered_set<std::string>& ids);

/// Links and live text follow the new name.
void rename_entity(Document& document, std::size_t index, const std::string& new_id);

/// Returns the entity's new index.
std::size_t move_entity(Document& document, std::size_t index, action::Move::Where where, std::size_t target);

/// Takes these ids out of the slides.
void forget_ids(Document& document, const std::unordered_set<std::string>& gone);

}  // namespace skewlab
