#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "eval/frame.hpp"
#include "model/repeat.hpp"

namespace skewlab {

/// Where an expression stands, which within a `repeat` decides what its names mean.
struct Scope {
  /// Without a node, as for a title or for `let`, it is in no repeat.
  Scope(const Frame& shown, const Node* reader = nullptr);  // NOLINT(google-explicit-constructor)
  Scope(const Frame& shown, const Node& reader) : Scope(shown, &reader) {}

  /// An entity of the same repeat is that of the same copy. Any other is its first.
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
  /// The copy whose i, j or item.KEY this is. Null if it is none of those, or there is no such repeat.
  [[nodiscard]] const Node* copy_for(const Reference& reference) const;
  /// The nearest copy that it is or lies in. With `of_list`, the nearest that has an item.
  [[nodiscard]] const Node* nearest_copy(bool of_list = false) const;

  const Frame& frame;
  /// Never one that `copyOf` made: that reads what its original reads.
  const Node* node = nullptr;
};

/// The node that `copyOf` made this one from, through any number of them, or else itself.
[[nodiscard]] const Node& original_of(const Frame& frame, const Node& node);
/// Of a node that has one.
[[nodiscard]] inline const Repeat& repeat_of(const Node& copy) {
  return copy.props->tree->repeat.as<Repeat>();
}
/// Its id. A copy has its number for each repeat, as in tile[3], and what `copyOf` drew is holder/id.
[[nodiscard]] std::string name_of(const Frame& frame, const Node& node);

}  // namespace skewlab
