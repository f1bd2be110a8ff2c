#include "expr/columns.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace skewlab {
namespace {

/// Runs the steps once, each over a column of numbers with one for each copy. A step is worked out only once
/// for the copies in which it must be the same.
class ColumnMachine {
 public:
  /// Returns false if the copies differ in more than plain numbers, as in rotate(i).
  bool run(const Expression& expression, const Expression::Inputs& inputs, std::span<const Varies> references,
           GridRange grid, std::span<double> results) {
    using enum Expression::Step::Kind;
    const std::span<const Expression::Step> steps = expression.steps();
    grid_ = grid;
    count_ = results.size();
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Expression::Step& step = steps[i];
      if (step.kind == Number || step.kind == Time) {
        push(step.kind == Time ? inputs.time : step.number, Varies::Never);
      } else if (step.kind == Reference) {
        push(inputs.references[step.index], references[step.index]);
        write_copy_numbers(values_.size() - 1);
      } else if (step.kind == List && i + 2 == steps.size() && steps.back().kind == Coordinate) {
        // The x or the y of an "at".
        std::copy_n(numbers_at(steps.back().index), count_, results.begin());
        return true;
      } else if (step.kind != Call || !apply(step)) {
        return false;
      }
    }
    std::copy_n(numbers_at(0), count_, results.begin());
    return true;
  }

 private:
  void push(const ExprValue& value, Varies varies) {
    values_.push_back(value);
    varies_.push_back(varies);
    memory_.resize(std::max(memory_.size(), values_.size() * count_));
  }

  /// Calls `visit(first, count)` for the copies of each row of the grid.
  template <typename Visit>
  void for_each_row(Visit visit) const {
    for (std::size_t first = 0, count = 0; first < count_; first += count)
      visit(first, count = std::min(count_ - first, grid_.columns - (grid_.first + first) % grid_.columns));
  }

  void write_copy_numbers(std::size_t place) {
    double* numbers = &memory_[place * count_];
    for_each_row([&](std::size_t first, std::size_t count) {
      const std::size_t row = (grid_.first + first) / grid_.columns;
      const auto column = static_cast<int>((grid_.first + first) % grid_.columns);
      if (varies_[place] == Varies::WithRow) std::fill_n(numbers + first, count, static_cast<double>(row));
      if (varies_[place] == Varies::WithColumn) std::iota(numbers + first, numbers + first + count, column);
    });
  }

  double* numbers_at(std::size_t place) {
    double* numbers = &memory_[place * count_];
    if (varies_[place] == Varies::Never) std::fill_n(numbers, count_, values_[place].number());
    return numbers;
  }

  bool apply(const Expression::Step& step) {
    const std::size_t first = values_.size() - step.index;
    const auto arguments = std::span(values_).subspan(first);
    const ExprValue value = call(step.forms, arguments);
    auto varies = Varies::Never;
    for (const Varies one : std::span(varies_).subspan(first))
      varies = varies == one || varies == Varies::Never ? one
               : one == Varies::Never                   ? varies
                                                        : Varies::WithBoth;
    if (varies != Varies::Never) {
      const ColumnFunction function = column_function(step.forms, arguments);
      if (function == nullptr) return false;
      std::array<double*, 3> columns{};
      for (std::size_t i = 0; i < columns.size(); ++i)
        columns.at(i) = i < step.index ? numbers_at(first + i) : columns[0];
      fill_first(columns, function, varies);
    }
    values_.resize(first);
    varies_.resize(first);
    push(value, varies);
    return true;
  }

  /// The results take the place of the first argument.
  void fill_first(const std::array<double*, 3>& columns, ColumnFunction function, Varies varies) const {
    double* results = columns[0];
    if (varies == Varies::WithRow && grid_.columns > 1) {
      return for_each_row([&](std::size_t first, std::size_t count) {
        function(std::array{results + first, columns[1] + first, columns[2] + first}.data(),
                 {results + first, 1});
        std::fill_n(results + first + 1, count - 1, results[first]);
      });
    }
    const std::size_t period = varies == Varies::WithColumn ? std::min(grid_.columns, count_) : count_;
    function(columns.data(), {results, period});
    for (std::size_t i = period; i < count_; ++i) results[i] = results[i - period];
  }

  GridRange grid_;
  std::size_t count_ = 0;
  /// The stack. Where a value varies, it gives only the type, and the numbers are in its column of the
  /// memory.
  std::vector<ExprValue> values_;
  std::vector<Varies> varies_;
  std::vector<double> memory_;
};

}  // namespace

void evaluate_copies(const Expression& expression, const Expression::Inputs& inputs,
                     std::span<const Varies> references, GridRange grid, std::span<double> results) {
  if (ColumnMachine().run(expression, inputs, references, grid, results)) return;
  std::vector<ExprValue> values(inputs.references.begin(), inputs.references.end());
  for (std::size_t copy = grid.first; double& result : results) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::size_t number = references[i] == Varies::WithRow ? copy / grid.columns : copy % grid.columns;
      if (references[i] != Varies::Never) values[i] = static_cast<double>(number);
    }
    result = expression.evaluate({inputs.time, values}).number();
    ++copy;
  }
}

}  // namespace skewlab
