#pragma once

#include "figure/matrix_cells.hpp"
#include "ui/panels/editing.hpp"

namespace skewlab {

/// The selection's matrix under the canvas: as its factors, as part of the world matrix, or inverted.
class FactorStrip {
 public:
  explicit FactorStrip(const Editing& editing) : ui_(editing) {}

  void show(const Rect& area);
  /// The order that a factor was just dragged out of, for the canvas to show a ghost of.
  [[nodiscard]] const std::optional<Order>& previous_order() const { return previous_order_; }

 private:
  enum class Page { Factors, World, Inverse };

  void footer(Rect area);
  [[nodiscard]] std::vector<FactorTerm> product_terms() const;
  void factor_box(std::span<const FactorTerm> terms, std::size_t place, std::span<const Rect> boxes);
  void step_box(std::span<const FactorTerm> terms, std::size_t place, std::span<const Rect> boxes);

  Editing ui_;
  std::optional<Order> previous_order_;
  Page page_ = Page::Factors;
  std::optional<Factor> carried_;
  std::optional<std::size_t> carried_step_;
  Order start_order_ = default_order;
  /// The entity and the order that the ghost was left for.
  std::string ghost_id_;
  Order ghost_for_ = default_order;
};

}  // namespace skewlab
