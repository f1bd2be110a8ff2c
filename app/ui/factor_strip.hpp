#pragma once

#include "figure/matrix_cells.hpp"
#include "ui/desk.hpp"

namespace skewlab {

/// The selection's matrix under the canvas: as its factors, as part of the world matrix, or inverted.
class FactorStrip {
 public:
  void show(Desk& desk, const Rect& area);

 private:
  enum class Page { Factors, World, Inverse };

  void footer(Desk& desk, Rect area);
  void factor_box(Desk& desk, const std::vector<Factor>& all, std::size_t place, std::span<const Rect> boxes);

  Page page_ = Page::Factors;
  std::optional<Factor> carried_;
  Order start_order_ = default_order;
  /// The entity and the order that the ghost was left for.
  std::string ghost_id_;
  Order ghost_for_ = default_order;
};

}  // namespace skewlab
