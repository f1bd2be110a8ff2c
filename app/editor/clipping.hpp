#pragma once

// Entities on their way to another slide or window.

#include <map>
#include <optional>
#include <string>

#include "eval/frame.hpp"

namespace skewlab {

struct Clipping {
  /// The entities as they were shown, within their ancestors, which only carry them. Files go by their full
  /// paths.
  Document document;
  /// Those that were copied, in the order of the tree.
  std::vector<std::string> ids;
  /// What each ID.KEY or name that they link to came to, as an expression.
  std::map<std::string, std::string> values;
};

/// `roots` must be in the order of the tree, with none within another.
[[nodiscard]] Clipping clip(const Frame& frame, const Moment& moment, std::span<const std::size_t> roots);

/// For the clipboard: JSON, with a scene in it.
[[nodiscard]] std::string clipping_text(const Clipping& clipping);
/// Empty unless the text looks like that, or like a scene, whose entities are then all taken. Throws if it
/// has a fault.
[[nodiscard]] std::optional<Clipping> read_clipping(std::string_view text);

}  // namespace skewlab
