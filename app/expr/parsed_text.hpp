#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "expr/live_fields.hpp"

namespace skewlab {

/// Text in a small language, such as path data, together with what it was parsed to. It is parsed once, when
/// it is read, and copies share both.
class ParsedText {
 public:
  /// Each language derives its own.
  struct Form {
    std::string text;
    /// The expressions in it, in order. None is mistyped.
    std::vector<LiveField> fields;
  };

  ParsedText() = default;
  template <typename Language>
  [[nodiscard]] static ParsedText of(Language form) {
    ParsedText parsed;
    parsed.form_ = std::make_shared<const Language>(std::move(form));
    return parsed;
  }

  [[nodiscard]] bool empty() const { return form_ == nullptr; }
  [[nodiscard]] const std::string& text() const { return form().text; }
  [[nodiscard]] std::span<const LiveField> fields() const { return form().fields; }
  /// It must not be empty, and must have been made from a `Language`.
  template <typename Language>
  [[nodiscard]] const Language& as() const {
    return static_cast<const Language&>(*form_);
  }

  bool operator==(const ParsedText& other) const { return form_ == other.form_ || text() == other.text(); }

 private:
  [[nodiscard]] const Form& form() const {
    static const Form nothing;
    return form_ ? *form_ : nothing;
  }

  std::shared_ptr<const Form> form_;
};

/// A text whose one field is all of it. It may stand in braces, as a link does.
[[nodiscard]] ParsedText parse_function(std::string_view text);

}  // namespace skewlab
