// Where a scene names its own entities: in links, live text, code and ids.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "model/document.hpp"

namespace skewlab {

/// What the KEY of an ID.KEY reads.
struct LiveKey {
  enum class Part : std::uint8_t {
    Property,
    /// Of the matrix to its plane or the world: a to f, det, and worldX or worldY.
    Cell,
    Determinant,
    Anchor,
    /// A camera's view or projection.
    Camera,
    /// Its transform as CSS, which is no number: only words can show it.
    Css,
  };

  Part part = Part::Property;
  /// Null for the other parts.
  const EntityProperty* property = nullptr;
  /// Of the cell, or of the anchor's axis.
  int index = 0;
};
/// Empty unless `key` is a numeric property, or names one of the other parts.
[[nodiscard]] std::optional<LiveKey> live_key(std::string_view key);
/// What an entity of this kind is read for, by any key that an expression may give it, or by none.
[[nodiscard]] std::optional<LiveKey> key_read(const Kind& kind, std::string_view key);
/// Whether the expression is one {ID.transform}.
[[nodiscard]] bool is_live_css(const Expression& expression);

/// Why the reference names no value in the document, if so. `has_id` says whether an entity or a value of
/// `let` has that name.
[[nodiscard]] std::optional<std::string> why_unknown(const Reference& reference, const Document& document,
                                                     bool has_id);

struct Rewrite {
  /// For a property that holds an id, the reference `is_whole_value`, and it returns the new id.
  Expression::Replacer replace;
  /// If it is set, the words that take the place of an {ID.transform}. Empty leaves it.
  std::function<std::optional<std::string>(const Reference&, int decimals)> replace_css;
};

/// From old ids to new ones.
[[nodiscard]] Rewrite renaming(std::unordered_map<std::string, std::string> ids);

/// The value with its references replaced. A link that is left with none becomes its number. Throws if what
/// is put in cannot stand in an expression. `own_text` is how its entity reads its text.
[[nodiscard]] Value rewritten(const PropertyInfo& property, const Value& value, TextSyntax own_text,
                              const Rewrite& rewrite);
/// For one of a slide's `set`, or of --set. `entities` are those that it may be for.
void rewrite_overrides(std::vector<Override>& overrides, std::initializer_list<const Entities*> entities,
                       const Rewrite& rewrite);
/// The title and the caption, of a scene or of a slide.
void rewrite_headings(std::string& title, std::string& caption, const Rewrite& rewrite);
/// A slide's headings, its `set` and its clicks. `shared` are the entities of the whole talk.
void rewrite_changes(Slide& slide, const Entities& shared, const Rewrite& rewrite);
void rewrite_values(NamedValues& values, const Rewrite& rewrite);
/// In its properties and keys. Returns whether anything changed.
bool rewrite_entity(Entity& entity, const Rewrite& rewrite);
void rewrite_entities(Entities& entities, const Rewrite& rewrite);
/// Everywhere: in entities, headings, and the slides that show them.
void rewrite_document(Document& document, const Rewrite& rewrite);

}  // namespace skewlab
