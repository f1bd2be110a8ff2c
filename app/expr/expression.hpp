#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "expr/functions.hpp"

namespace skewlab {

/// ID.KEY in an expression, or with no key, a name that stands alone.
struct Reference {
  std::string id;
  std::string key;
  /// Where the id starts in the expression's text.
  std::size_t at = 0;
  /// It is in no expression: it is the whole value of a key such as `of`.
  bool is_whole_value = false;

  [[nodiscard]] std::string text() const { return key.empty() ? id : id + "." + key; }
  /// Whether it is ID.local.
  [[nodiscard]] bool asks_for_own_matrix() const { return key == "local"; }
};

/// Arithmetic on numbers, vectors and matrices, the time and the values of entities: docs/values.md. Copies
/// share their steps.
class Expression {
 public:
  /// Without braces. Anything that is no expression is an Error that points at the column.
  explicit Expression(std::string_view text);
  explicit Expression(double constant);
  /// One ID.KEY or ID, whatever characters the id has.
  [[nodiscard]] static Expression link_to(std::string_view id, std::string_view key);
  /// `from` at 0 and `to` at 1.
  [[nodiscard]] static Expression between(const Expression& from, const Expression& to, double t);
  /// The x or the y of one that must give a vector of 2. With `in_space`, it may have a z, which is otherwise
  /// 0.
  [[nodiscard]] Expression coordinate(int axis, bool in_space) const;

  [[nodiscard]] const std::string& text() const { return program_->text; }
  [[nodiscard]] const std::vector<Reference>& references() const { return program_->references; }
  [[nodiscard]] bool reads_time() const;
  /// If it is one reference and no more.
  [[nodiscard]] const Reference* plain_link() const;
  [[nodiscard]] bool is_one_number() const;
  /// Whether ordinary words might hold it in braces, as they might {k}, {[1, 2]} or {rotate(30)}.
  [[nodiscard]] bool could_be_words() const;

  /// It looks nothing up, so a caller can gather these once and evaluate many times.
  struct Inputs {
    double time = 0;
    /// One for each of references().
    std::span<const ExprValue> references;
  };
  /// Types that do not go together are an Error that points at the column. That depends on the types of the
  /// inputs alone, and never on their numbers.
  [[nodiscard]] ExprValue evaluate(const Inputs& inputs) const;

  /// What is to stand for one reference. Empty leaves it.
  using Replacer = std::function<std::optional<std::string>(const Reference&)>;
  [[nodiscard]] std::string replaced(const Replacer& replace) const;

  bool operator==(const Expression& other) const { return text() == other.text(); }

  /// In postfix order.
  struct Step {
    enum class Kind : std::uint8_t {
      Number,
      Time,
      Reference,
      Call,
      List,
      Index,
      Part,
      Coordinate,
      SpaceCoordinate
    };

    Kind kind = Kind::Number;
    /// Its place in the text.
    std::size_t at = 0;
    /// Of the reference, the part or the axis; or how many arguments, items or indices there are.
    std::size_t index = 0;
    double number = 0;
    std::span<const Function> forms;
  };
  struct Program {
    std::string text;
    std::vector<Step> steps;
    std::vector<Reference> references;
  };
  [[nodiscard]] std::span<const Step> steps() const { return program_->steps; }

 private:
  explicit Expression(Program program) : program_(std::make_shared<const Program>(std::move(program))) {}
  /// In brackets.
  void append_to(Program& program) const;

  std::shared_ptr<const Program> program_;
};

/// expr/expression_reader.cpp defines it.
[[nodiscard]] Expression::Program read_expression(std::string_view text);

/// Whether this can stand alone in an expression, as the name of a variable or a value.
[[nodiscard]] bool is_name(std::string_view name);
/// Throws if not.
void check_name(std::string_view name);

}  // namespace skewlab
