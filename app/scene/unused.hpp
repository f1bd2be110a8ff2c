#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/note.hpp"
#include "scene/document.hpp"

namespace skewlab {

// What a scene says and no picture of it shows.

/// Knows what each entity of a document ever is: by itself, by its keys, and on slides.
class UseChecker {
 public:
  /// `changes` are made to it from outside: by --set, or by a slide of another scene.
  explicit UseChecker(const Document& document, std::span<const Override> changes = {});

  /// Why this value of the entity's property changes nothing, if so.
  [[nodiscard]] std::optional<std::string> why_unused(std::size_t index, const PropertyInfo& property,
                                                      const Value& value) const;
  /// The same for one of a slide's `set`, or of --set.
  [[nodiscard]] std::optional<std::string> why_unused(const Override& change) const;

 private:
  struct Use {
    KindSet kinds{};
    bool text = false;
    bool image = false;
  };

  static void count(Use& use, const PropertyInfo& property, const Value& value);
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
  [[nodiscard]] std::optional<std::string> why_not_live(const Use& use, const std::string& text) const;

  const Document& document_;
  std::vector<Use> uses_;
  /// Made when it is first needed.
  mutable std::unordered_map<std::string_view, std::size_t> indices_;
};

/// `entities` and `slides` are the JSON that the document's were read from, in the same order.
[[nodiscard]] NoteList note_unused(const Document& document, std::span<const Json* const> entities,
                                   std::span<const Json> slides, const std::string& file);

}  // namespace skewlab
