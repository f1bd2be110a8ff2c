#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/note.hpp"
#include "model/document.hpp"

namespace skewlab {

// Warnings about keys that have no effect.

/// Knows what each entity of a document ever is: by itself, by its keys, and on slides.
class UseChecker {
 public:
  /// `changes` are made to it from outside: by --set, or by a slide of another scene.
  /// `beneath` is for the scene that it is painted over, if it is a slide's own.
  explicit UseChecker(const Document& document, std::span<const Override> changes = {},
                      const UseChecker* beneath = nullptr);

  /// Why this value of the entity's property changes nothing, if so.
  [[nodiscard]] std::optional<std::string> why_unused(std::size_t index, const PropertyInfo& property,
                                                      const Value& value) const;
  /// The same for one of a slide's `set`, or of --set.
  [[nodiscard]] std::optional<std::string> why_unused(const Override& change) const;

  /// Why a field in a text is shown as it is typed, if one is.
  [[nodiscard]] std::optional<std::string> why_not_live(const std::string& text) const;

 private:
  class EntityUsage;

  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
  [[nodiscard]] std::optional<std::string> why_text_is_not_live(const EntityUsage& usage,
                                                                const std::string& text) const;

  [[nodiscard]] bool is_in_space(std::size_t index) const;
  [[nodiscard]] bool has_repeat() const;
  [[nodiscard]] bool knows(std::string_view id) const {
    return index_of(id) || find_named(document_.settings.let, id) != nullptr ||
           ((id == "i" || id == "j" || id == "item") && has_repeat()) ||
           (beneath_ != nullptr && beneath_->knows(id));
  }

  const Document& document_;
  const UseChecker* beneath_;
  /// From slides and from outside, by the entity's index.
  std::unordered_map<std::size_t, std::vector<const Override*>> changes_;
  mutable std::optional<bool> has_repeat_;
  mutable std::vector<bool> in_space_;
  /// Made when it is first needed.
  mutable std::unordered_map<std::string_view, std::size_t> indices_;
};

/// `root`, `entities`, `slides` and `slide_entities` are the JSON that the document was read from, in the
/// same order.
[[nodiscard]] NoteList note_unused(const Document& document, const Json& root,
                                   std::span<const Json* const> entities, std::span<const Json> slides,
                                   std::span<const std::vector<const Json*>> slide_entities,
                                   const std::string& file);

}  // namespace skewlab
