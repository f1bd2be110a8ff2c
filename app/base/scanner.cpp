#include "base/scanner.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab {

void Scanner::fail(std::size_t place, const std::string& cause) const {
  const std::string_view before = text_.substr(0, place);
  const std::size_t start = before.rfind('\n') + 1;
  const std::size_t column = decode_utf8(before.substr(start)).size();
  const std::size_t hidden = column > 60 ? column - 60 : 0;
  std::u32string line = decode_utf8(text_.substr(start, text_.find('\n', start) - start));
  std::ranges::replace_if(
      line, [](char32_t c) { return c < U' '; }, U' ');
  const std::string row =
      start == 0 ? "" : "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", ";
  throw Error(row + "column " + std::to_string(column + 1) + ": " + cause + "\n  " +
              encode_utf8(line.substr(std::min(hidden, line.size()), 100)) + "\n  " +
              std::string(column - hidden, ' ') + "^");
}

std::optional<std::size_t> place_pointed_at(std::string_view message, std::string_view text) {
  constexpr std::size_t margin = 2;
  const std::vector<std::string_view> lines = split(message, '\n');
  if (lines.size() < 3 || !message.ends_with('^') || lines.back().size() <= margin) return std::nullopt;
  const std::string_view excerpt = lines[lines.size() - 2].substr(margin);
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](unsigned char c) { return c < ' '; }, ' ');
  const std::size_t start = plain.find(excerpt);
  if (start == std::string::npos) return std::nullopt;
  return start + encode_utf8(decode_utf8(excerpt).substr(0, lines.back().size() - margin - 1)).size();
}

std::size_t Scanner::skip() {
  constexpr std::string_view no_break_space = "\u00a0";
  for (;;) {
    at = std::min(text_.find_first_not_of(" \t\r\n\f", at), text_.size());
    const std::string_view rest = text_.substr(at);
    if (rest.starts_with(no_break_space)) {
      at += no_break_space.size();
    } else if (comments_ != Comments::None && rest.starts_with("/*")) {
      const std::size_t close = text_.find("*/", at + 2);
      if (close == std::string_view::npos) fail(at, "this comment has no closing */.");
      at = close + 2;
    } else if (comments_ == Comments::Lines && (rest.starts_with("//") || rest.starts_with('#'))) {
      at = std::min(text_.find('\n', at), text_.size());
    } else {
      return at;
    }
  }
}

bool Scanner::take(std::string_view token) {
  const bool found = text_.substr(skip()).starts_with(token);
  if (found) at += token.size();
  return found;
}

bool Scanner::take_word(std::string_view lower_case) {
  const std::size_t start = skip();
  if (lowercase(word()) == lower_case) return true;
  at = start;
  return false;
}

std::string_view Scanner::word() {
  const std::size_t start = at;
  while (is_letter(peek()) || (at > start && is_digit(peek())) ||
         (peek() == '-' && (is_letter(peek(1)) || peek(1) == '-')))
    ++at;
  return since(start);
}

std::string_view Scanner::identifier() {
  const std::size_t start = at;
  while (is_letter(peek()) || peek() == '_' || peek() == '$' || (at > start && is_digit(peek()))) ++at;
  return since(start);
}

std::optional<double> Scanner::number() {
  const std::size_t start = skip();
  const bool negative = take("-") || take("−");
  if (!negative) take("+");
  if (!is_digit(peek()) && !(peek() == '.' && is_digit(peek(1)))) {
    at = start;
    return std::nullopt;
  }
  std::string_view rest = text_.substr(at);
  const std::optional<double> value = take_number(rest);
  if (!value) fail(start, "this number is out of range.");
  at = text_.size() - rest.size();
  return negative ? -*value : *value;
}

std::string Scanner::quoted() {
  const std::size_t start = skip();
  std::string inside;
  for (++at; peek() != text_[start]; ++at) {
    const bool escaped = peek() == '\\';
    if (escaped) ++at;
    if (at >= text_.size()) fail(start, "this text has no closing quote.");
    inside += escaped && peek() == 'n' ? '\n' : peek();
  }
  ++at;
  return inside;
}

Scanner::Level::Level(Scanner& in) : in_(in) {
  if (in.depth_ == limits::nesting)
    in.fail(in.at, "nested too deeply. The limit is " + std::to_string(limits::nesting) + " levels.");
  ++in.depth_;
}

}  // namespace skewlab
