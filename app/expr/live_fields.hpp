// Finding the expressions that stand within a text.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "expr/expression.hpp"

namespace skewlab {

/// How a text is read.
enum class TextSyntax : std::uint8_t {
  /// Only \val{EXPR} between \( and \) is live.
  Plain,
  /// So is {EXPR} among the words.
  Live,
  Formula,
  /// Every {EXPR} is a number, as in path data.
  Numbers,
};

struct LiveField {
  /// From \val or the opening brace to the closing one.
  std::size_t at = 0;
  std::size_t length = 0;
  /// Where the expression's own text starts.
  std::size_t start = 0;
  /// Empty if it is mistyped; see `error`.
  std::optional<Expression> expression;
  std::string error;
  std::optional<int> decimals;
  /// It is among words, and would be an expression if it had them.
  bool needs_decimals = false;
  bool is_in_tex = false;
  /// It is a \factor: a \val that puts brackets round a negative number.
  bool is_factor = false;
};

/// In order. Among words, braces that do not even look like an expression are passed over.
[[nodiscard]] std::vector<LiveField> live_fields(std::string_view text, TextSyntax syntax);

/// `text` with each of its fields replaced by what `fill` gives for it, or left as it is.
[[nodiscard]] std::string with_fields(
    std::string_view text, std::span<const LiveField> fields,
    const std::function<std::optional<std::string>(const LiveField&)>& fill);

}  // namespace skewlab
