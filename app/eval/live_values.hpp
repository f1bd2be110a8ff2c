// What references and expressions come to in a frame.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "eval/frame.hpp"
#include "eval/scope.hpp"
#include "model/references.hpp"

namespace skewlab {

/// Whether this width or height is given, and so does not follow the entity's content.
[[nodiscard]] bool has_own_side(const Props& props, const EntityProperty& side);

/// An expression names what is not there.
class UnknownName : public Error {
 public:
  using Error::Error;
};

/// NaN where the entity has no matrix. Empty if there is no such entity, or that key is no number.
[[nodiscard]] std::optional<double> live_number(const Scope& scope, const Reference& reference);
/// The property that a drag of a link to this changes. Null if there is none.
[[nodiscard]] const EntityProperty* source_row(const Scope& scope, const Reference* reference);

// These throw for a name that is unknown, and for a value of the wrong type.

[[nodiscard]] ExprValue live_value(const Scope& scope, const Reference& reference);
/// One for each of its references. Those of `variables` are left 0.
[[nodiscard]] std::vector<ExprValue> live_inputs(const Scope& scope, const Expression& expression,
                                                 const Variables& variables = {});
[[nodiscard]] ExprValue live_value(const Scope& scope, const Expression& expression);
/// It must be a number.
[[nodiscard]] ExprValue live_scalar(const Scope& scope, const Expression& expression);

/// An expression in one or two variables, with the values of all else as they stand.
class BoundFunction {
 public:
  BoundFunction(const Scope& scope, Expression expression, const Variables& variables);

  [[nodiscard]] ExprValue operator()(Vec2 variables);

 private:
  Expression expression_;
  double time_;
  std::vector<ExprValue> inputs_;
  /// A place among them, and the variable that stands there.
  std::vector<std::pair<std::size_t, int>> places_;
};

// Where there is no answer, these say why: on the stage, or else in a note.

/// One number for each field of the node's value for this row.
[[nodiscard]] std::optional<std::vector<double>> field_values(Frame& frame, const Node& node,
                                                              const EntityProperty& row);
/// One for each of a PointList. A point's id is its place in the units that `to_world` leads from, which are
/// those of `owner`, or of the stage.
[[nodiscard]] std::optional<std::vector<Vec2>> live_points(Frame& frame, const Node& node,
                                                           const EntityProperty& row, const Node* owner,
                                                           const std::optional<Projection>& to_world);
/// The same for one point of an entity in a space, in its own units. It adds any fault itself.
[[nodiscard]] std::optional<Vec3> live_point3d(Frame& frame, const Node& node, const EntityProperty& row,
                                               Vec3 usual);
/// `outcome` ends the note, as in "it is left out".
void explain_no_answer(Frame& frame, const Node* node, const Expression& expression, const ExprValue& value,
                       const std::string& outcome);

/// Adds a fault in what the node says for this property.
void add_fault(Frame& frame, const Node& node, const EntityProperty& row, const std::string& cause,
               bool is_link = true);
/// Adds a note about the node.
void add_note(Frame& frame, const Node& node, const std::string& text);

}  // namespace skewlab
