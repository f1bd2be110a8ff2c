#pragma once

#include <string>
#include <string_view>

#include "engines/values.hpp"

// What engines write their code with.

namespace skewlab::engines {

/// About nine significant digits.
[[nodiscard]] std::string code_number(double value);
[[nodiscard]] std::string code_pair(Vec2 v, const std::string& unit = "", const std::string& between = ", ");
/// Radians that are a round number of degrees are written as that, between `before` and `after`.
[[nodiscard]] std::string code_angle(double radians, const std::string& before, const std::string& after);

/// `{ key: value, … }` for what differs from the defaults or is in `always`.
[[nodiscard]] std::string object_literal(const Values& v, const std::string& quote,
                                         std::initializer_list<std::string_view> always = {});
/// `object.key = value;` for what differs from the defaults.
[[nodiscard]] std::string assignments(const Values& v, const std::string& object);

/// Joins the parts that are wanted.
class Parts {
 public:
  explicit Parts(std::string between) : between_(std::move(between)) {}
  Parts& add(bool wanted, const std::string& part) {
    if (wanted) text_.append(text_.empty() ? "" : between_).append(part);
    return *this;
  }
  [[nodiscard]] std::string or_else(const std::string& empty) const { return text_.empty() ? empty : text_; }

 private:
  std::string between_;
  std::string text_;
};

}  // namespace skewlab::engines
