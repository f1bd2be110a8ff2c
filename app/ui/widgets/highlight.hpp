#pragma once

#include <optional>
#include <utility>

#include "math/pose.hpp"

namespace skewlab {

/// The factor whose controls and handles are lit, because the pointer is on one of them.
class Highlight {
 public:
  /// For the next frame.
  void light(Factor factor, bool with_effect) {
    next_ = factor == Factor::AnchorBack ? Factor::Anchor : factor;
    next_with_effect_ = with_effect;
  }
  void end_frame() {
    lit_ = std::exchange(next_, std::nullopt);
    with_effect_ = next_with_effect_;
  }

  [[nodiscard]] std::optional<Factor> lit() const { return lit_; }
  /// The lit factor, if the canvas should show what it does.
  [[nodiscard]] std::optional<Factor> effect() const { return with_effect_ ? lit_ : std::nullopt; }

 private:
  std::optional<Factor> lit_;
  std::optional<Factor> next_;
  bool with_effect_ = false;
  bool next_with_effect_ = false;
};

}  // namespace skewlab
