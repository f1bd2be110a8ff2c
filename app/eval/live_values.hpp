// What references and expressions come to in a frame.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "eval/frame.hpp"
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
[[nodiscard]] std::optional<double> live_number(const Frame& frame, const Reference& reference);
/// The property that a drag of a link to this changes. Null if there is none.
[[nodiscard]] const EntityProperty* source_row(const Frame& frame, const Reference* reference);

// These throw for a name that is unknown, and for a value of the wrong type.

[[nodiscard]] ExprValue live_value(const Frame& frame, const Reference& reference);
/// One for each of its references. That of `variable` is left 0.
[[nodiscard]] std::vector<ExprValue> live_inputs(const Frame& frame, const Expression& expression,
                                                 std::string_view variable = {});
[[nodiscard]] ExprValue live_value(const Frame& frame, const Expression& expression);
/// It must be a number.
[[nodiscard]] ExprValue live_scalar(const Frame& frame, const Expression& expression);

// Where there is no answer, these say why: on the stage, or else in a note.

/// One number for each field of the node's value for this row.
[[nodiscard]] std::optional<std::vector<double>> field_values(Frame& frame, const Node& node,
                                                              const EntityProperty& row);
/// One for each of a PointList. A point's id is its place in the units that `to_world` leads from.
[[nodiscard]] std::optional<std::vector<Vec2>> live_points(Frame& frame, const Node& node,
                                                           const EntityProperty& row,
                                                           const std::optional<Projection>& to_world);
/// `outcome` ends the note, as in "it is left out".
void explain_no_answer(Frame& frame, const Node* node, const Expression& expression, const ExprValue& value,
                       const std::string& outcome);

/// Adds a fault in what the node says for this property.
void add_fault(Frame& frame, const Node& node, const EntityProperty& row, const std::string& cause,
               bool is_link = true);
/// Adds a note about the node.
void add_note(Frame& frame, const Node& node, const std::string& text);

}  // namespace skewlab
