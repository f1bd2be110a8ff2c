#include "media/plain_words.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "base/scanner.hpp"
#include "base/text.hpp"
#include "media/tex_symbols.hpp"

namespace skewlab {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::string bracketed_if_long(const std::string& part) {
  const std::string_view bare = trim(part);
  return bare.find_first_of(" +-/") == std::string_view::npos ? std::string(bare)
                                                              : "(" + std::string(bare) + ")";
}

class PlainTex {
 public:
  explicit PlainTex(std::string_view tex) : rest_(tex) {}

  /// Up to the end, or to the brace that closes the present group.
  std::string group() {
    std::string words;
    while (!rest_.empty() && !rest_.starts_with('}')) words += piece();
    if (!rest_.empty()) rest_.remove_prefix(1);
    return words;
  }
  [[nodiscard]] bool is_done() const { return rest_.empty(); }

 private:
  std::string argument() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return rest_.empty() ? "" : piece();
  }

  void skip_option() {
    if (rest_.starts_with('[')) rest_.remove_prefix(std::min(rest_.find(']'), rest_.size() - 1) + 1);
  }

  std::string piece() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    if (c == '&') return is_in_matrix() ? ", " : " ";
    if (c == '~' || c == '\n') return " ";
    constexpr int deepest = 100;
    if (std::string_view("{\\^_").find(c) == std::string_view::npos || depth_ == deepest) return {c};
    ++depth_;
    std::string words = c == '{' ? group() : c == '\\' ? command() : bracketed_if_long(argument());
    --depth_;
    if (c == '^' && words == "∘") return "°";
    return c == '^' || c == '_' ? c + words : words;
  }

  [[nodiscard]] bool is_in_matrix() const { return !are_matrices_.empty() && are_matrices_.back(); }

  std::string environment(bool begins) {
    const std::string name = argument();
    const bool is_matrix = name.find("matrix") != std::string::npos || name == "array";
    if (begins) are_matrices_.push_back(is_matrix);
    if (begins && name == "array") (void)argument();
    if (!begins && !are_matrices_.empty()) are_matrices_.pop_back();
    return !is_matrix ? " " : begins ? " [" : "] ";
  }

  std::string command() {
    const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_letter) - rest_.begin());
    const std::string_view name = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(name.size());
    if (name == "\\") {
      skip_option();
      return is_in_matrix() ? "; " : " ";
    }
    if (letters == 0) return is_among(name, {",", ";", ":", "!", ">"}) ? " " : std::string(name);
    if (name == "begin" || name == "end") return environment(name == "begin");
    if (name == "val") {
      const std::string both = argument();
      return both.substr(0, both.find('|'));
    }
    if (name.ends_with("frac")) {
      const std::string above = bracketed_if_long(argument());
      return " " + above + "/" + bracketed_if_long(argument()) + " ";
    }
    if (name == "sqrt") return "√" + bracketed_if_long(argument());
    if (is_among(name, {"hat", "bar", "tilde", "dot"})) return argument() + " " + std::string(name) + " ";
    if (name.ends_with("phantom") || is_among(name, {"textcolor", "color", "colorbox", "hspace", "label"})) {
      (void)argument();
      return "";
    }
    if (name == "imath" || name == "jmath") return {name.front()};
    if (const TexSymbol* symbol = tex_symbol(name)) return encode_utf8({&symbol->character, 1});
    if (name.starts_with("math") || name.starts_with("text") || name.ends_with("style") ||
        lowercase(name).starts_with("big") ||
        is_among(name, {"left", "right", "middle", "operatorname", "boldsymbol", "bm", "boxed", "hline"}))
      return "";
    return name.ends_with("quad") || name.ends_with("space") ? " " : " " + std::string(name) + " ";
  }

  std::string_view rest_;
  /// For each environment that is open.
  std::vector<bool> are_matrices_;
  int depth_ = 0;
};

std::string plain_formula(std::string_view tex) {
  std::string tidy;
  for (PlainTex reader(tex); !reader.is_done();) {
    for (const char c : reader.group()) {
      if (c == ' ' && (tidy.empty() || std::string_view(" [(").find(tidy.back()) != std::string_view::npos))
        continue;
      if (std::string_view(",;])").find(c) != std::string_view::npos && tidy.ends_with(' ')) tidy.pop_back();
      tidy += c;
    }
  }
  return std::string(trim(tidy));
}

}  // namespace

std::string plain_words(std::string_view text, bool is_formula) {
  if (is_formula) return plain_formula(text);
  std::string words;
  bool is_tex = true;
  for (const std::string_view piece : words_and_formulas(text)) {
    is_tex = !is_tex;
    words += is_tex ? plain_formula(piece) : replace_all(piece, "\n", " ");
  }
  return words;
}

}  // namespace skewlab
