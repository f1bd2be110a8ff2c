#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skewlab {

/// A place in a text, from which a reader takes its tokens.
class Scanner {
 public:
  enum class Comments : std::uint8_t {
    None,
    /// Only /* … */.
    Blocks,
    /// Also // and # to the end of the line.
    Lines,
  };

  explicit Scanner(std::string_view text, Comments comments = Comments::Blocks)
      : text_(text), comments_(comments) {
    ++texts_scanned;
  }

  /// How many texts this thread has begun to parse. Tests use it to show that a frame parses none.
  static inline thread_local std::size_t texts_scanned = 0;

  /// Throws an Error that shows the line, and points at the column of `place`.
  [[noreturn]] void fail(std::size_t place, const std::string& cause) const;

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at + ahead < text_.size() ? text_[at + ahead] : '\0';
  }
  [[nodiscard]] std::string_view since(std::size_t start) const { return text_.substr(start, at - start); }
  /// Passes over spaces and comments, and returns where it stops.
  std::size_t skip();
  /// The next character that is neither a space nor in a comment.
  char next() {
    skip();
    return peek();
  }
  bool at_end() { return skip() == text_.size(); }
  bool take(std::string_view token);
  /// Takes this name, in any case, if it is the next one.
  bool take_word(std::string_view lower_case);
  /// A name as CSS spells them, with hyphens. Empty if none starts here.
  std::string_view word();
  /// A name as programs spell them, with _ and $.
  std::string_view identifier();
  /// A number with its sign. Empty, with nothing taken, if none is next.
  std::optional<double> number();
  /// The text between the quotes that are next.
  std::string quoted();

  /// Counts one level of brackets while it lives, and refuses too many.
  class Level {
   public:
    explicit Level(Scanner& in);
    ~Level() { --in_.depth_; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

   private:
    Scanner& in_;
  };

  std::size_t at = 0;

 private:
  std::string_view text_;
  Comments comments_;
  int depth_ = 0;
};

[[nodiscard]] inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
[[nodiscard]] inline bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }

/// The byte of `text` that a message of Scanner::fail() points at. What was scanned may be a part of the
/// text.
[[nodiscard]] std::optional<std::size_t> place_pointed_at(std::string_view message, std::string_view text);

}  // namespace skewlab
