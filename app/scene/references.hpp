// Where a scene names its own entities: in links, live text, path data and `of`.
#pragma once

#include <string>
#include <unordered_map>
#include "scene/document.hpp"
#include "scene/expression.hpp"

namespace skewlab {

struct Rewrite {
  /// For `of`, it is given a reference with no key, and returns the new id.
  Expression::Replacer replace;
  /// Off, a field among words is left as it is: there a broken one does no harm.
  bool in_words = true;
};

/// From old ids to new ones.
[[nodiscard]] Rewrite renaming(std::unordered_map<std::string, std::string> ids);

/// The value with its references replaced. A link that is left with none becomes its number. Throws if what
/// is put in cannot stand in an expression.
[[nodiscard]] Value rewritten(const PropertyInfo& property, const Value& value, EntityKind kind,
                              const Rewrite& rewrite);
/// In its properties and keys. Returns whether anything changed.
bool rewrite_entity(Entity& entity, const Rewrite& rewrite);
void rewrite_entities(Entities& entities, const Rewrite& rewrite);
/// Everywhere: in entities, headings, and the slides that show them.
void rewrite_document(Document& document, const Rewrite& rewrite);

}  // namespace skewlab
