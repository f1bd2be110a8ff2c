#include "expr/expression.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

using StepKind = Expression::Step::Kind;

/// [1, 2], or with vectors for its rows, a matrix.
ExprValue listed(std::span<const ExprValue> items) {
  using enum ExprValue::Type;
  const auto size = static_cast<int>(items.size());
  ExprValue result(items.front().type == Number ? Vector : Matrix, size, Mat4{0});
  for (int row = 0; row < size; ++row) {
    const ExprValue& item = items[row];
    if (result.type == Vector ? item.type != Number : !item.is(Vector, size))
      throw Error((result.type == Vector
                       ? "a vector holds numbers"
                       : "a matrix is square, so each of its rows is a vector of " + std::to_string(size)) +
                  ", not " + item.type_name() + ".");
    for (int column = 0; column < item.size; ++column) result.cells[column][row] = item.cells[0][column];
    if (result.reason == nullptr && !item.has_answer()) result.reason = item.reason;
  }
  return result;
}

/// V[i] or M[row, column]. An index that `is_typed` must be one that it has.
ExprValue indexed(const ExprValue& whole, std::span<const ExprValue> indices, bool is_typed) {
  using enum ExprValue::Type;
  if (whole.type != (indices.size() == 1 ? Vector : Matrix) || indices.size() > 2 ||
      std::ranges::any_of(indices, [](const ExprValue& index) { return index.type != Number; }))
    throw Error(whole.type_name() + " has no such part. Write V[0] or M[row, column], with numbers from 0.");
  for (const ExprValue& index : indices) {
    if (index.number() >= 0 && index.number() < whole.size && index.number() == std::floor(index.number()))
      continue;
    if (!is_typed)
      return index.unanswered(index.has_answer() ? "An index is past the last, or not whole." : index.reason);
    throw Error(whole.type_name() + " has indices from 0 to " + std::to_string(whole.size - 1) + ".");
  }
  ExprValue cell = whole.cells[indices.size() == 1 ? 0 : static_cast<int>(indices[1].number())]
                              [static_cast<int>(indices[0].number())];
  cell.reason = whole.reason;
  return cell;
}

}  // namespace

Expression::Expression(std::string_view text) : Expression(read_expression(text)) {}

Expression::Expression(double constant)
    : Expression(Program{format_exact(constant), {{StepKind::Number, 0, 0, constant}}}) {}

void Expression::append_to(Program& program) const {
  program.text += "(";
  for (Step step : program_->steps) {
    if (step.kind == StepKind::Reference) step.index += program.references.size();
    step.at += program.text.size();
    program.steps.push_back(step);
  }
  for (const Reference& reference : references())
    program.references.push_back({reference.id, reference.key, reference.at + program.text.size()});
  program.text += text() + ")";
}

Expression Expression::between(const Expression& from, const Expression& to, double t) {
  Program program;
  for (const auto& [part, share] : {std::pair{&from, 1 - t}, {&to, t}}) {
    program.text += program.text.empty() ? "" : " + ";
    part->append_to(program);
    program.text += " * " + format_exact(share);
    program.steps.insert(program.steps.end(),
                         {{StepKind::Number, 0, 0, share}, {StepKind::Call, 0, 2, 0, forms_of("*")}});
  }
  program.steps.push_back({StepKind::Call, 0, 2, 0, forms_of("+")});
  return Expression(std::move(program));
}

Expression Expression::coordinate(int axis, bool in_space) const {
  Program program = *program_;
  program.steps.push_back(
      {in_space ? StepKind::SpaceCoordinate : StepKind::Coordinate, 0, static_cast<std::size_t>(axis)});
  return Expression(std::move(program));
}

const Reference* Expression::plain_link() const {
  return program_->steps.size() == 1 && references().size() == 1 ? references().data() : nullptr;
}

bool Expression::is_one_number() const { return references().empty() && parse_number(text()).has_value(); }

bool Expression::reads_time() const {
  return std::ranges::count(program_->steps, StepKind::Time, &Step::kind) > 0;
}

bool Expression::could_be_words() const {
  if (std::ranges::any_of(references(), [](const Reference& name) { return name.key.empty(); })) return true;
  // The functions of numbers alone stand before `if` in the table.
  return references().empty() && !reads_time() && std::ranges::any_of(program_->steps, [](const Step& step) {
           return step.kind == StepKind::List ||
                  (step.kind == StepKind::Call && step.forms.data() >= forms_of("if").data());
         });
}

ExprValue Expression::evaluate(const Inputs& inputs) const {
  // Not thread_local: MinGW destroys one of those wrongly when its thread ends.
  std::vector<ExprValue> stack;
  stack.reserve(6);
  const auto replace = [&](std::size_t count, const ExprValue& result) {
    stack.resize(stack.size() + 1 - count);
    stack.back() = result;
  };
  const Step* step = program_->steps.data();
  try {
    for (const Step* end = step + program_->steps.size(); step != end; ++step) {
      switch (step->kind) {
        case StepKind::Number: stack.emplace_back(step->number); break;
        case StepKind::Time: stack.emplace_back(inputs.time); break;
        case StepKind::Reference: stack.push_back(inputs.references[step->index]); break;
        case StepKind::Call:
          replace(step->index, call(step->forms, std::span(stack).last(step->index)));
          break;
        case StepKind::List: replace(step->index, listed(std::span(stack).last(step->index))); break;
        case StepKind::Index: {
          const bool is_typed = std::all_of(step - step->index, step,
                                            [](const Step& one) { return one.kind == StepKind::Number; });
          replace(step->index + 1, indexed(stack[stack.size() - 1 - step->index],
                                           std::span(stack).last(step->index), is_typed));
          break;
        }
        case StepKind::SpaceCoordinate: {
          const ExprValue point = stack.back();
          if (point.type != ExprValue::Type::Vector || point.size > 3)
            throw Error("expected a vector of 3, not " + point.type_name() + ".");
          stack.back() = point.cells[0][static_cast<int>(step->index)];
          stack.back().reason = point.reason;
          break;
        }
        case StepKind::Coordinate:
          if (!stack.back().is(ExprValue::Type::Vector, 2))
            throw Error("expected a vector of 2, not " + stack.back().type_name() + ".");
          [[fallthrough]];
        case StepKind::Part: stack.back() = part_of(stack.back(), part_names()[step->index]);
      }
    }
  } catch (const Error& error) {
    Scanner(text()).fail(step->at, error.what());
  }
  return stack.back();
}

Expression Expression::link_to(std::string_view id, std::string_view key) {
  const Reference reference{std::string(id), std::string(key)};
  return Expression(Program{reference.text(), {{StepKind::Reference}}, {reference}});
}

std::string Expression::replaced(const Replacer& replace) const {
  std::string result = text();
  for (std::size_t i = references().size(); i-- > 0;) {
    const Reference& reference = references()[i];
    if (const auto other = replace(reference)) result.replace(reference.at, reference.text().size(), *other);
  }
  return result;
}

bool is_name(std::string_view name) {
  try {
    const Expression alone(name);
    return alone.plain_link() != nullptr && alone.plain_link()->id == name;
  } catch (const Error&) {
    return false;
  }
}

void check_name(std::string_view name) {
  if (name == "time" || name == "pi")
    throw Error(in_quotes(name) + " already has a meaning in expressions. Choose another name.");
  if (!is_name(name))
    throw Error(
        in_quotes(name) +
        " cannot be a name. Start with a Latin or Greek letter, and go on with letters, digits and _.");
}

}  // namespace skewlab
