#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "editor/drag.hpp"

// What the reader of a live figure may drag. docs/browser.md gives the rules.

namespace skewlab {

struct Draggable {
  std::size_t node = 0;
  EnumSet<HandleKind> kinds;
  /// Of the Skew handles, those of skewX and those of skewY.
  std::array<bool, 2> skews{true, true};
  /// The same for the axes of Turn handles and of scaling.
  std::array<bool, 3> turns{true, true, true};
  std::array<bool, 2> scales{true, true};

  /// Keeps a drag from changing any other number.
  void limit(Drag& drag) const {
    drag.keeps_position = !kinds.has(HandleKind::Move);
    drag.scales = scales;
  }
};

/// In the order of the tree.
[[nodiscard]] std::vector<Draggable> draggables_of(const Frame& frame);

/// That of the node at `index`, or else of its nearest ancestor that has one. Null if there is none.
[[nodiscard]] const Draggable* draggable_over(const Frame& frame, std::span<const Draggable> all,
                                              std::size_t index);

/// Those of lay_out_handles() that it offers.
[[nodiscard]] std::vector<Handle> handles_of(const Frame& frame, const Draggable& draggable,
                                             const Affine& view, double ui_scale);

}  // namespace skewlab
