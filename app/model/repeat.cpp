#include "model/repeat.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

[[noreturn]] void refuse_repeat(const std::string& found) {
  throw Error(R"(expected a count, [columns, rows], or a list of objects such as [{ "name": "A" }], not )" +
              found + ".");
}

std::size_t count_in(const Json& json) {
  const double* count = json.get<double>();
  if (count == nullptr) refuse_repeat(json.describe());
  if (*count < 1 || *count != std::floor(*count))
    throw Error("a count is a whole number of at least 1, not " + json.describe() + ".");
  return static_cast<std::size_t>(std::min<double>(*count, limits::copies + 1));
}

/// Of a vector, or of a matrix by rows.
std::string numbers_text(const Json& json) {
  if (json.get<double>() != nullptr) return json.describe();
  if (json.get<Json::Array>() == nullptr)
    throw Error(R"(expected a number, text, a list of numbers, or "{EXPR}", not )" + json.describe() + ".");
  std::string text;
  for (const Json& item : *json.get<Json::Array>()) text += (text.empty() ? "" : ", ") + numbers_text(item);
  return "[" + text + "]";
}

/// And adds it to the text of `repeat`.
Repeat::Entry read_entry(const Json::Member& member, Repeat& repeat) {
  Repeat::Entry entry{member.key};
  if (member.key.empty() || !is_letter(member.key[0]) || Scanner(member.key).identifier() != member.key)
    throw Error("a key starts with a letter, and has only letters, digits and _.");
  repeat.text += "\"" + member.key + "\": ";
  const auto* words = member.value.get<std::string>();
  if (words == nullptr) {
    entry.value.emplace(numbers_text(member.value));
    (void)entry.value->evaluate({});
    if (member.value.get<double>() != nullptr) entry.text = entry.value->text();
    repeat.text += entry.value->text();
  } else if (words->starts_with('{') && words->find('}') == words->size() - 1) {
    std::string code = words->substr(1, words->size() - 2);
    std::ranges::replace_if(
        code, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    entry.value.emplace(code);
    if (std::ranges::count(entry.value->references(), "item", &Reference::id) > 0)
      throw Error("one key of an item cannot read another.");
    repeat.fields.push_back({repeat.text.size() + 1, words->size(), repeat.text.size() + 2, entry.value});
    repeat.text += "\"{" + code + "}\"";
  } else {
    entry.text = *words;
    repeat.text += trim(write_json(*words));
  }
  return entry;
}

void read_items(const Json::Array& list, Repeat& repeat) {
  if (list.size() > limits::repeat_items)
    throw Error("the list is over the limit of " + format_count(limits::repeat_items) + " items.");
  for (const Json& object : list) {
    if (object.get<Json::Object>() == nullptr)
      refuse_repeat("a list of " + std::to_string(list.size()) + " that are not all objects");
    repeat.text += repeat.items.empty() ? "[{" : ", {";
    Repeat::Item& item = repeat.items.emplace_back();
    for (const Json::Member& member : *object.get<Json::Object>()) {
      if (!item.empty()) repeat.text += ", ";
      item.push_back(at_place("item " + std::to_string(repeat.items.size()) + ", " + in_quotes(member.key),
                              [&] { return read_entry(member, repeat); }));
    }
    repeat.text += "}";
  }
  repeat.text += "]";
  repeat.columns = list.size();
}

}  // namespace

const Repeat::Entry& Repeat::entry(std::size_t item, std::string_view key) const {
  const auto found = std::ranges::find(items[item], key, &Entry::key);
  if (found != items[item].end()) return *found;
  std::vector<std::string_view> known;
  for (const Entry& other : items[item]) known.emplace_back(other.key);
  throw Error("item " + std::to_string(item + 1) + R"( of "repeat" has no )" + in_quotes(key) + "." +
              suggestion(key, known));
}

ParsedText parse_repeat(std::string_view text) {
  if (trim(text).starts_with('{') && text.find(':') == std::string_view::npos)
    throw Error(R"x(it takes no link. To show some of the copies, link "opacity" to "{if(i < n, 1, 0)}".)x");
  const Json json = parse_json(text, "its value").root;
  const auto* list = json.get<Json::Array>();
  Repeat repeat;
  if (list == nullptr) {
    repeat.columns = count_in(json);
  } else if (list->empty()) {
    refuse_repeat("an empty list");
  } else if (list->size() == 2 && list->front().get<Json::Object>() == nullptr) {
    repeat.columns = count_in(list->front());
    repeat.rows = count_in(list->back());
  } else {
    read_items(*list, repeat);
  }
  if (static_cast<double>(repeat.columns) * static_cast<double>(repeat.rows) > limits::copies)
    throw Error("it is over the limit of " + format_count(limits::copies) + " copies.");
  if (repeat.items.empty()) repeat.text = numbers_text(json);
  return ParsedText::of(std::move(repeat));
}

}  // namespace skewlab
