#include "expr/columns.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace skewlab {
namespace {

/// Runs the steps once, each over whole columns. What is the same in every row is worked out once.
class ColumnMachine {
 public:
  /// Returns false if the rows differ in more than plain numbers, as in rotate(i).
  bool run(const Expression& expression, const Expression::Inputs& inputs,
           std::span<const double* const> columns, std::span<double> results) {
    using enum Expression::Step::Kind;
    const std::span<const Expression::Step> steps = expression.steps();
    rows_ = results.size();
    values_.clear();
    columns_.clear();
    memory_.resize(std::max(memory_.size(), steps.size() * rows_));
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Expression::Step& step = steps[i];
      if (step.kind == Number || step.kind == Time) {
        push(step.kind == Time ? inputs.time : step.number, nullptr);
      } else if (step.kind == Reference) {
        push(inputs.references[step.index], columns[step.index]);
      } else if (step.kind == List && i + 2 == steps.size() && steps.back().kind == Coordinate) {
        // The x or the y of an "at".
        const std::size_t wanted = steps[++i].index;
        push(ExprValue(values_[wanted]), columns_[wanted]);
      } else if (step.kind != Call || !apply(step)) {
        return false;
      }
    }
    if (columns_.back() == nullptr) std::ranges::fill(results, values_.back().number());
    if (columns_.back() != nullptr) std::copy_n(columns_.back(), rows_, results.begin());
    return true;
  }

 private:
  void push(const ExprValue& value, const double* column) {
    values_.push_back(value);
    columns_.push_back(column);
  }

  bool apply(const Expression::Step& step) {
    const std::size_t first = values_.size() - step.index;
    const auto arguments = std::span(values_).subspan(first);
    const ExprValue value = call(step.forms, arguments);
    double* result = nullptr;
    if (std::ranges::any_of(std::span(columns_).subspan(first),
                            [](const double* one) { return one != nullptr; })) {
      const ColumnFunction function = column_function(step.forms, arguments);
      if (function == nullptr) return false;
      for (std::size_t i = first; i < values_.size(); ++i) {
        if (columns_[i] == nullptr)
          columns_[i] = std::fill_n(&memory_[i * rows_], rows_, values_[i].number()) - rows_;
      }
      result = &memory_[first * rows_];
      function(&columns_[first], {result, rows_});
    }
    values_.resize(first);
    columns_.resize(first);
    push(value, result);
    return true;
  }

  std::size_t rows_ = 0;
  /// The stack. Where it has a column, its value gives only the type.
  std::vector<ExprValue> values_;
  std::vector<const double*> columns_;
  /// A column for each place on the stack.
  std::vector<double> memory_;
};

}  // namespace

void evaluate_columns(const Expression& expression, const Expression::Inputs& inputs,
                      std::span<const double* const> columns, std::span<double> results) {
  // It bounds the machine's memory.
  constexpr std::size_t most_steps = 1000;
  thread_local ColumnMachine machine;
  if (expression.steps().size() <= most_steps && machine.run(expression, inputs, columns, results)) return;
  std::vector<ExprValue> references(inputs.references.begin(), inputs.references.end());
  for (std::size_t row = 0; row < results.size(); ++row) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (columns[i] != nullptr) references[i].cells[0].x = columns[i][row];
    }
    results[row] = expression.evaluate({inputs.time, references}).number();
  }
}

}  // namespace skewlab
