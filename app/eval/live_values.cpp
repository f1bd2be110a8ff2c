#include "eval/live_values.hpp"

#include <algorithm>
#include <cmath>

#include "eval/named_values.hpp"
#include "eval/warps.hpp"
#include "expr/point_list.hpp"
#include "math/camera.hpp"

namespace skewlab {
namespace {

double own_number(const Node& node, const EntityProperty& property) {
  const std::vector<Link>& links = node.props->links;
  for (std::size_t i = 0; node.unanswered != 0 && i < links.size(); ++i) {
    if (links[i].property == &property && (node.unanswered >> i & 1) != 0) return std::nan("");
  }
  const Value value = property.get(*node.props);
  if (property.role == Role::Side && (value == Value{} || !has_own_side(*node.props, property)))
    return node.size[property.axis];
  if (property.feature == Feature::Depth && value == Value{})
    return node.kind->sizing == Sizing::Solid ? 1 : 0;
  return std::holds_alternative<double>(value) ? std::get<double>(value) : std::nan("");
}

/// In a space.
Vec3 position_of(const Node& node) {
  return node.space->reported ? mapped(*node.space->reported, {node.pivot(), 0}) : Vec3{std::nan("")};
}

double space_number(const Node& node, const LiveKey& key) {
  if (key.part == LiveKey::Part::Anchor) return position_of(node)[key.index];
  const Mat4 matrix = node.space->reported.value_or(Mat4{1} * std::nan(""));
  if (key.part == LiveKey::Part::Determinant) return glm::determinant(matrix);
  return matrix[key.index < 4 ? key.index / 2 : 3][key.index % 2];
}

double matrix_number(const Node& node, const LiveKey& key) {
  if (node.is_in_space()) return node.space != nullptr ? space_number(node, key) : std::nan("");
  if (key.part == LiveKey::Part::Anchor && key.index == 2) return 0;
  const std::optional<Affine>& matrix = node.reported_matrix();
  if (!matrix) {
    const std::optional<Mat4> whole =
        key.part == LiveKey::Part::Anchor ? node.reported_matrix3d() : std::nullopt;
    return whole ? Projection(*whole)(node.pivot()).value_or(Vec2{std::nan("")})[key.index] : std::nan("");
  }
  if (key.part == LiveKey::Part::Determinant) return determinant(*matrix);
  return key.part == LiveKey::Part::Cell ? matrix->cells().at(key.index)
                                         : (*matrix * node.pivot())[key.index];
}

ExprValue as_matrix(const Node& node, const std::optional<Mat4>& matrix) {
  if (node.is_in_space()) return matrix ? ExprValue::of(*matrix) : ExprValue::of(Mat4{1}).unanswered(nullptr);
  return matrix ? ExprValue::of(Projection(*matrix).matrix) : ExprValue::of(Mat3{1}).unanswered(nullptr);
}

/// Its view for 0, and its projection for 1.
ExprValue matrix_of_camera(const Node& node, int which) {
  if (node.space == nullptr || node.space->camera == nullptr)
    throw Error(in_quotes(node.entity->id) + " has no view or projection: only a camera in a space has.");
  const std::optional<Mat4>& matrix = which == 0 ? node.space->camera->view : node.space->camera->projection;
  return matrix ? ExprValue::of(*matrix)
                : ExprValue::of(Mat4{1}).unanswered(which == 0 ? no_look_at : no_projection);
}

/// What its id alone stands for.
ExprValue whole_value(const Node& node) {
  if (const EntityProperty* value = value_property(*node.kind)) return own_number(node, *value);
  if (!node.kind->is_marker) return as_matrix(node, node.reported_matrix3d());
  if (node.is_in_space())
    return ExprValue::of(node.space != nullptr ? position_of(node) : Vec3{std::nan("")});
  return ExprValue::of(Vec2{matrix_number(node, {LiveKey::Part::Anchor}),
                            matrix_number(node, {LiveKey::Part::Anchor, nullptr, 1})});
}

ExprValue value_in_copy(const Frame& frame, const Node& copy, const Reference& reference) {
  const Repeat& repeat = repeat_of(copy);
  const std::size_t number = copy.copy.number;
  const std::size_t row = number / repeat.columns;
  if (reference.key.empty()) return static_cast<double>(reference.id == "i" ? number % repeat.columns : row);
  const Repeat::Entry& entry = repeat.entry(number, reference.key);
  if (!entry.value)
    throw Error(in_quotes(reference.text()) + " is the text " + in_quotes(*entry.text) +
                R"(. For a value, write a number, a list or "{EXPR}" in the item.)");
  return live_value({frame, copy}, *entry.value);
}

/// p[2] would be a part of the first copy's value, where its author surely means the third copy.
void refuse_numbered_copy(const Scope& scope, const Expression& expression, const Reference& reference) {
  const std::string_view rest =
      std::string_view(expression.text()).substr(reference.at + reference.id.size());
  if (!rest.starts_with('[') || rest.find(',') < rest.find(']')) return;
  const std::optional<std::size_t> index = scope.index_of(reference.id);
  if (index && Scope(scope.frame, scope.frame.nodes[*index]).nearest_copy() != nullptr)
    throw Error("an expression cannot choose one copy of " + in_quotes(reference.id) +
                ": only inspect numbers them. For a part of its value, write (" + reference.id + ")[0].");
}

/// Where a point is on the stage, in the units that `to_world` leads from, under the warps of `reader`.
std::optional<Vec2> place_of_point(const Frame& frame, const Node& point, const Node* reader,
                                   const std::optional<Projection>& to_world) {
  const std::optional<Affine> place = point.world_near({});
  std::optional<Vec2> seen = place && to_world ? bend_of(frame, &point)(place->offset) : std::nullopt;
  if (seen) seen = bend_of(frame, reader).source(*seen, place->offset);
  return seen ? to_world->source(*seen) : std::nullopt;
}

void require_type(const Expression& expression, const ExprValue& value, const ExprValue& model) {
  if (!value.is(model.type, model.size))
    throw Error(in_quotes(expression.text()) + " is " + value.type_name() + ", where " + model.type_name() +
                " is needed.");
}

}  // namespace

bool has_own_side(const Props& props, const EntityProperty& side) {
  return props.kind->takes(side) && props.kind->sizing != Sizing::None &&
         side.declared(props) != side.fallback;
}

std::optional<double> live_number(const Scope& scope, const Reference& reference) {
  const std::optional<std::size_t> index = scope.index_of(reference.id);
  const std::optional<LiveKey> key = live_key(reference.key);
  if (!index || !key || key->part >= LiveKey::Part::Camera) return std::nullopt;
  const Node& node = scope.frame.nodes[*index];
  return key->property != nullptr ? own_number(node, *key->property) : matrix_number(node, *key);
}

const EntityProperty* source_row(const Scope& scope, const Reference* reference) {
  if (reference == nullptr || scope.copy_for(*reference) != nullptr) return nullptr;
  const std::optional<std::size_t> index = scope.index_of(reference->id);
  return index ? key_read(*scope.frame.nodes[*index].kind, reference->key).value_or(LiveKey{}).property
               : nullptr;
}

ExprValue live_value(const Scope& scope, const Reference& reference) {
  const Frame& frame = scope.frame;
  if (const Node* copy = scope.copy_for(reference)) return value_in_copy(frame, *copy, reference);
  if (const EntityProperty* row = source_row(scope, &reference);
      row != nullptr && row->role == Role::Side && !frame.find(reference.id)->props->pins->to.empty())
    throw Error(in_quotes(reference.id) +
                R"( ends at its "to", so it has no size to read. Name that point in "let".)");
  if (const std::optional<double> number = live_number(scope, reference)) return *number;
  const std::optional<std::size_t> index = scope.index_of(reference.id);
  const NamedValue* named = index ? nullptr : find_named(frame.settings.let, reference.id);
  if (named == nullptr) {
    if (const auto cause = why_unknown(reference, *frame.scene.document, index.has_value()))
      throw UnknownName(*cause);
    if (reference.asks_for_own_matrix())
      return as_matrix(frame.nodes[index.value()], frame.nodes[*index].local3d());
    if (const std::optional<LiveKey> key = live_key(reference.key))
      return matrix_of_camera(frame.nodes[*index], key->index);
  }
  const ExprValue whole =
      named != nullptr ? value_of(frame, *named) : whole_value(frame.nodes[index.value()]);
  return reference.key.empty()
             ? whole
             : at_place(in_quotes(reference.text()), [&] { return part_of(whole, reference.key); });
}

std::vector<ExprValue> live_inputs(const Scope& scope, const Expression& expression,
                                   const Variables& variables) {
  std::vector<ExprValue> inputs;
  inputs.reserve(expression.references().size());
  for (const Reference& reference : expression.references()) {
    if (!scope.frame.first_nodes.empty()) refuse_numbered_copy(scope, expression, reference);
    inputs.push_back(is_variable(reference, variables) ? ExprValue() : live_value(scope, reference));
  }
  return inputs;
}

ExprValue live_value(const Scope& scope, const Expression& expression) {
  return expression.evaluate({scope.frame.time, live_inputs(scope, expression)});
}

ExprValue live_scalar(const Scope& scope, const Expression& expression) {
  const ExprValue value = live_value(scope, expression);
  require_type(expression, value, 0.0);
  return value;
}

BoundFunction::BoundFunction(const Scope& scope, Expression expression, const Variables& variables)
    : expression_(std::move(expression)),
      time_(scope.frame.time),
      inputs_(live_inputs(scope, expression_, variables)) {
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    const Reference& name = expression_.references()[i];
    if (is_variable(name, variables)) places_.emplace_back(i, name.id == variables[0] ? 0 : 1);
  }
}

ExprValue BoundFunction::operator()(Vec2 variables) {
  for (const auto& [place, which] : places_) inputs_[place].cells[0].x = variables[which];
  return expression_.evaluate({time_, inputs_});
}

std::optional<std::vector<double>> field_values(Frame& frame, const Node& node, const EntityProperty& row) {
  const auto code = std::get<ParsedText>(row.get(*node.props));
  std::optional<std::vector<double>> values(std::in_place);
  for (const LiveField& field : code.fields()) {
    const ExprValue value = live_scalar({frame, node}, field.expression.value());
    if (values && std::abs(value.number()) <= Range{}.max) {
      values->push_back(value.number());
    } else if (std::exchange(values, std::nullopt)) {
      explain_no_answer(frame, &node, *field.expression, value, in_quotes(row.key) + " is left out");
    }
  }
  return values;
}

std::optional<std::vector<Vec2>> live_points(Frame& frame, const Node& node, const EntityProperty& row,
                                             const Node* owner, const std::optional<Projection>& to_world) {
  const Scope scope(frame, node);
  const auto code = std::get<ParsedText>(row.get(*node.props));
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < code.fields().size(); ++i) {
    const Expression& expression = code.fields()[i].expression.value();
    const ExprValue value = live_value(scope, expression);
    // The id of a point in a space is where that is seen.
    if (!code.as<PointList>().is_named[i] || !scope.index_of(expression.text()) ||
        !value.is(ExprValue::Type::Vector, 3))
      require_type(expression, value, ExprValue::of(Vec2{0}));
    std::optional<Vec2> point =
        glm::length(value.cells[0]) <= Range{}.max ? std::optional(Vec2(value.cells[0])) : std::nullopt;
    if (!point) explain_no_answer(frame, &node, expression, value, "it is left out");
    const std::optional<std::size_t> index =
        code.as<PointList>().is_named[i] ? scope.index_of(expression.text()) : std::nullopt;
    if (point && index) point = place_of_point(frame, frame.nodes[*index], owner, to_world);
    if (point) points.push_back(*point);
  }
  return points.size() == code.fields().size() ? std::optional(std::move(points)) : std::nullopt;
}

std::optional<Vec3> live_point3d(Frame& frame, const Node& node, const EntityProperty& row, Vec3 usual) {
  const auto code = std::get<ParsedText>(row.get(*node.props));
  if (code.empty()) return usual;
  const Scope scope(frame, node);
  const Expression& expression = code.fields().front().expression.value();
  try {
    const ExprValue value = live_value(scope, expression);
    if (!value.is(ExprValue::Type::Vector, 2)) require_type(expression, value, ExprValue::of(Vec3{0}));
    if (!(glm::length(value.cells[0]) <= Range{}.max)) {
      explain_no_answer(frame, &node, expression, value, "it is left out");
      return std::nullopt;
    }
    const std::optional<std::size_t> index =
        code.as<PointList>().is_named.front() ? scope.index_of(expression.text()) : std::nullopt;
    if (!index) return Vec3(value.cells[0]);
    if (!frame.nodes[*index].is_in_space())
      throw Error(in_quotes(expression.text()) + " is in no space. For its x and y, write it in braces.");
    // A point's id is its place in the space, whatever this entity's matrix.
    const std::optional<Mat4> own = original_of(frame, node).reported_matrix3d();
    const Vec3 point = mapped(glm::inverse(own.value_or(Mat4{0})), value.cells[0]);
    if (std::isfinite(glm::length(point))) return point;
  } catch (const Error& error) {
    add_fault(frame, node, row, error.what());
  }
  return std::nullopt;
}

void explain_no_answer(Frame& frame, const Node* node, const Expression& expression, const ExprValue& value,
                       const std::string& outcome) {
  const auto index = node != nullptr ? std::optional<std::size_t>(node - frame.nodes.data()) : std::nullopt;
  if (value.reason != nullptr) return frame.no_answers.push_back({index, value.reason});
  // An entity that it reads is explained by itself.
  for (const Reference& reference : expression.references()) {
    if (frame.index_of(reference.id) && !live_value({frame, node}, reference).has_answer()) return;
  }
  const std::string text = in_quotes(expression.text()) + " comes to no number, so " + outcome + ".";
  node != nullptr ? add_note(frame, *node, text) : frame.notes.add({"in the title or the caption, " + text});
}

void add_fault(Frame& frame, const Node& node, const EntityProperty& row, const std::string& cause,
               bool is_link) {
  if (frame.faults.size() >= Frame::most_faults) return;
  const bool is_of_at = row.factor == Factor::Move && !node.props->pins->at.empty();
  const EntityProperty& property = is_of_at ? entity_property("at") : row;
  const std::string name = mention_of(property, property.declared(*node.props));
  const std::string what = in_quotes(property.key) + ": " + cause;
  const Assets& assets = *frame.scene.assets;
  frame.faults.push_back(
      {assets.is_mentioned(name) ? assets.placed(name, what) : node.entity->subject() + ": " + what, is_link,
       node.entity->id, &property, cause});
}

void add_note(Frame& frame, const Node& node, const std::string& text) {
  frame.notes.add({node.entity->subject() + ": " + text});
}

}  // namespace skewlab
