// nlohmann/json does the parsing. This file feeds it, keeps the line numbers, and words its errors.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

/// Each level of children is an array and an object; keys add a few more.
constexpr std::size_t deepest = 2 * limits::entity_levels + 8;

struct Survey {
  bool has_comments = false;
  std::size_t values = 0;
};

/// Overwrites comments and trailing commas with spaces, so that every line keeps its number.
/// It counts the values on the way, so that too many are refused before any is stored.
Survey blank_extras(std::string& text) {
  Survey survey;
  std::size_t open_comma = std::string::npos;
  char previous = ',';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
    if (c == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
      const bool block = text[i + 1] == '*';
      const std::size_t close = block ? text.find("*/", i + 2) : text.find_first_of("\r\n", i);
      survey.has_comments = true;
      if (block && close == std::string::npos) return survey;
      const std::size_t end = block ? close + 2 : std::min(close, text.size());
      std::replace_if(
          &text[i], &text[end], [](char hidden) { return hidden != '\n'; }, ' ');
      i = end - 1;
      continue;
    }
    const bool closes = c == '}' || c == ']';
    const bool starts_item = previous == ',' || previous == '[' || previous == '{';
    if (starts_item && !closes) ++survey.values;
    if (closes && open_comma != std::string::npos) text[open_comma] = ' ';
    open_comma = c == ',' && !starts_item ? i : std::string::npos;
    previous = c;
    if (c == '"') {
      for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1 : 0;
    }
    if (c == '\0') text[i] = '\1';  // The parser would take it for the end of the file.
  }
  return survey;
}

/// Walks the text for the parser, and notes the line of the last character that was not blank.
struct LineCounter {
  struct Lines {
    int current = 1;
    int last_token = 1;
  };
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *at; }
  LineCounter& operator++() {
    if (*at == '\n') {
      ++lines->current;
    } else if (*at != ' ' && *at != '\r' && *at != '\t') {
      lines->last_token = lines->current;
    }
    ++at;
    return *this;
  }
  bool operator==(const LineCounter& other) const { return at == other.at; }

  const char* at;
  Lines* lines;
};

std::string explain(const std::string& token, const std::string& report) {
  const auto says = [&](std::string_view words) { return report.find(words) != std::string::npos; };
  if (says("number overflow")) return "the number " + in_quotes(token) + " is too large.";
  if (says("unexpected end of input")) return "the JSON stops short. Is a closing } or ] missing?";
  if (says("expected end of input"))
    return "there is text after the end of the JSON. Is there one } too many?";
  if (says("ill-formed UTF-8")) return "this text is not UTF-8. Save the file as UTF-8.";
  if (says("after backslash"))
    return "a backslash in text must be doubled, in TeX too. In a path, / works everywhere.";
  if (says("missing closing quote") || says("character U+000A") || says("character U+000D")) {
    return "this text has no closing quote. For a line break, write \\n.";
  }
  if (token.ends_with('\'') || token.ends_with('\xE2'))
    return "JSON needs straight double quotes: \"like this\".";
  if (token.ends_with('`')) return "this is a Markdown fence. Remove the lines of ```.";
  if (says("parsing object key")) return "expected a key in double quotes.";
  if (says("parsing object separator")) return "expected a colon after the key.";
  if (says("unexpected '}'; expected ']'")) return "expected ] to close the list, before this }.";
  if (says("unexpected ']'; expected '}'")) return "expected } to close the object, before this ].";
  if (says("; expected '}'")) return "expected a comma or }. Is a comma missing before this?";
  if (says("; expected ']'")) return "expected a comma or ]. Is a comma missing before this?";
  if (token.ends_with('N') || token.ends_with('I'))
    return "expected a value. JSON has no NaN, Infinity or None, and text needs \"quotes\".";
  if (says("invalid number")) return "this is not a JSON number. Write it like 0.5 or -12.";
  if (says("invalid string")) return "this text holds a control character or a broken \\u escape.";
  return "expected a value: a number, \"text\", true, false, null, [a list] or {an object}.";
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  TreeBuilder(const std::string& name, const LineCounter::Lines& lines) : name_(name), lines_(lines) {}

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::Object{}); }
  bool start_array(std::size_t /*size*/) override { return open(Json::Array{}); }
  bool end_array() override { return close(); }
  bool end_object() override {
    refuse_repeats(*open_.back().get<Json::Object>());
    return close();
  }
  bool key(string_t& key) override {
    open_.back().get<Json::Object>()->push_back({std::move(key), {}});
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::json::exception& error) override {
    fail(lines_.last_token, explain(token, error.what()));
  }

  Json root;

 private:
  [[noreturn]] void fail(int line, const std::string& cause) const {
    throw Error(name_ + ":" + std::to_string(line) + ": " + cause);
  }

  void refuse_repeats(const Json::Object& object) {
    sorted_.clear();
    for (const Json::Member& member : object) sorted_.emplace_back(member.key, member.value.line);
    std::ranges::sort(sorted_);
    for (std::size_t i = 1; i < sorted_.size(); ++i) {
      if (sorted_[i].first != sorted_[i - 1].first) continue;
      fail(sorted_[i].second, "the key " + in_quotes(sorted_[i].first) + " is repeated (first on line " +
                                  std::to_string(sorted_[i - 1].second) + "). Keep one of them.");
    }
  }

  bool add(Json value) {
    if (value.line == 0) value.line = lines_.last_token;
    if (open_.empty()) {
      root = std::move(value);
    } else if (auto* array = open_.back().get<Json::Array>()) {
      array->push_back(std::move(value));
    } else {
      open_.back().get<Json::Object>()->back().value = std::move(value);
    }
    return true;
  }

  bool open(Json container) {
    if (open_.size() >= deepest) {
      fail(lines_.last_token, "nested too deeply. The limit is " + std::to_string(limits::entity_levels) +
                                  " levels of children.");
    }
    container.line = lines_.last_token;
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Json container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  const std::string& name_;
  const LineCounter::Lines& lines_;
  std::vector<Json> open_;
  std::vector<std::pair<std::string_view, int>> sorted_;
};

}  // namespace

ParsedJson parse_json(std::string_view bytes, const std::string& name) {
  std::string text = to_utf8(bytes);
  const Survey survey = blank_extras(text);
  if (survey.values > limits::json_values) {
    throw Error(name + ": the file is over the limit of " + format_count(limits::json_values) + " values.");
  }
  if (trim(text).empty()) throw Error(name + ":1: there is no JSON here: it is empty.");
  LineCounter::Lines lines;
  TreeBuilder builder(name, lines);
  nlohmann::json::sax_parse(LineCounter{text.data(), &lines}, LineCounter{text.data() + text.size(), &lines},
                            &builder);
  return {std::move(builder.root), survey.has_comments};
}

}  // namespace skewlab
