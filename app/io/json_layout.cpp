#include "io/json_layout.hpp"

#include <algorithm>

namespace skewlab {
namespace {

class LayoutReader {
 public:
  explicit LayoutReader(std::string_view text) : text_(text) {}

  WrittenValue root() {
    skip_blanks();
    return value();
  }

 private:
  [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  [[nodiscard]] std::string_view since(std::size_t start) const { return text_.substr(start, at_ - start); }
  void go_to(std::size_t place) { at_ = std::min(place, text_.size()); }

  std::string_view skip(std::string_view characters) {
    const std::size_t start = at_;
    go_to(text_.find_first_not_of(characters, at_));
    return since(start);
  }

  bool skip_comment() {
    if (next() != '/') return false;
    const bool is_block = text_.substr(at_).starts_with("/*");
    go_to(is_block ? std::min(text_.find("*/", at_ + 2), text_.size()) + 2
                   : text_.find_first_of("\r\n", at_));
    return true;
  }

  /// White space and comments.
  std::string_view skip_blanks() {
    const std::size_t start = at_;
    do {
      skip(white_space);
    } while (skip_comment());
    return since(start);
  }

  /// Comments that run to the end of this line, if there are any.
  std::string_view take_tail() {
    const std::size_t start = at_;
    std::size_t end = at_;
    for (skip(" \t"); skip_comment(); skip(" \t")) end = at_;
    at_ = next() == '\n' || next() == '\r' ? end : start;
    return since(start);
  }

  void skip_string() {
    for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\' ? 1 : 0;
    go_to(at_ + 1);
  }

  std::string_view indent_here() {
    if (const std::size_t end = since(searched_).rfind('\n'); end != std::string_view::npos) {
      const std::string_view line = text_.substr(searched_ + end + 1);
      indent_ = line.substr(0, line.find_first_not_of(" \t"));
    }
    searched_ = at_;
    return indent_;
  }

  WrittenValue value() {
    const std::size_t start = at_;
    WrittenValue result;
    if (next() == '"') {
      skip_string();
    } else if (next() != '{' && next() != '[') {
      go_to(text_.find_first_of(" \t\r\n,]}/", at_));
    } else {
      const bool is_object = text_[at_++] == '{';
      result.head = take_tail();
      for (;;) {
        const std::size_t before = at_;
        WrittenItem item{.space = skip(white_space), .comments = skip_blanks()};
        result.foot = since(before);
        if (next() == '}' || next() == ']' || at_ == text_.size()) break;
        finish_item(item, is_object);
        result.items.push_back(std::move(item));
      }
      go_to(at_ + 1);
    }
    result.text = since(start);
    return result;
  }

  void finish_item(WrittenItem& item, bool has_key) {
    item.indent = indent_here();
    if (const std::size_t start = at_; has_key) {
      skip_string();
      skip_blanks();
      go_to(at_ + 1);
      skip_blanks();
      item.key = since(start);
    }
    item.value = value();
    const std::size_t end = at_;
    skip_blanks();
    at_ = next() == ',' ? at_ + 1 : end;
    item.comma = since(end);
    item.tail = take_tail();
  }

  static constexpr std::string_view white_space = " \t\r\n";

  std::string_view text_;
  std::size_t at_ = 0;
  /// How far the text has been searched for the start of a line, and the indent of the last that was found.
  std::size_t searched_ = 0;
  std::string_view indent_;
};

}  // namespace

WrittenValue written_json(std::string_view text) { return LayoutReader(text).root(); }

}  // namespace skewlab
