#include "model/value.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/overloaded.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

struct Suffix {
  Unit unit;
  std::string_view text;
  double times;
  double over = 1;
};
constexpr std::array suffixes{Suffix{Unit::Degrees, "deg", 1},
                              Suffix{Unit::Degrees, "°", 1},
                              Suffix{Unit::Degrees, "rad", 180, std::numbers::pi},
                              Suffix{Unit::Degrees, "turn", 360},
                              Suffix{Unit::Length, "px", 1},
                              Suffix{Unit::Factor, "%", 1, 100},
                              Suffix{Unit::Fraction, "%", 1, 100},
                              Suffix{Unit::Seconds, "ms", 1, 1000},
                              Suffix{Unit::Seconds, "s", 1}};

[[noreturn]] void refuse(const PropertyInfo& property, const std::string& wanted, const Json& found,
                         const std::string& advice = "") {
  throw Error(in_quotes(property.key) + " must be " + wanted + ", not " + found.describe() + "." + advice);
}

std::optional<double> number_with_unit(std::string_view typed, Unit unit) {
  const std::string text = lowercase(trim(typed));
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit != unit || !text.ends_with(suffix.text)) continue;
    const std::optional<double> number = parse_number(text.substr(0, text.size() - suffix.text.size()));
    if (number) return *number * suffix.times / suffix.over;
  }
  return parse_number(text);
}

double read_number(const PropertyInfo& property, const Json& json) {
  std::optional<double> number;
  const auto* text = json.get<std::string>();
  if (text != nullptr) number = number_with_unit(*text, property.unit);
  if (const double* plain = json.get<double>()) number = *plain;
  if (!number) {
    const bool comma = text != nullptr && text->find(',') != std::string::npos;
    const bool braces = text != nullptr && text->find('{') != std::string::npos;
    const char* link_advice =
        property.links     ? R"( A link is all within the braces, as in "{2 * a.x}".)"
        : property.repeats ? R"( This key takes no links. For a path that follows others, use "d".)"
                           : " This key takes no links: only a key of an entity that holds one number does.";
    const bool is_bare_link = property.links && text != nullptr && !text->empty() &&
                              is_letter(text->front()) && text->find('.') != std::string::npos;
    refuse(property, "a number", json,
           braces || is_bare_link ? link_advice
           : comma                ? " Write it with a decimal point and no thousands separator."
                                  : "");
  }
  if (!(*number >= property.valid.min && *number <= property.valid.max)) {
    refuse(property,
           "from " + format_exact(property.valid.min) + " to " + format_exact(property.valid.max) +
               " (the limit)",
           json);
  }
  if (property.unit == Unit::Whole && *number != std::round(*number))
    refuse(property, "a whole number", json);
  return *number;
}

Value read_number_or_link(const PropertyInfo& property, const Json& json) {
  const std::string_view text = json.get<std::string>() != nullptr ? trim(*json.get<std::string>()) : "";
  if (property.may_be_pair && (json.get<Json::Array>() != nullptr || text.starts_with('['))) {
    const Json list = text.empty() ? json : parse_json(text, std::string(property.key)).root;
    const Json::Array& pair = *list.get<Json::Array>();
    if (pair.size() != 2 || write_json(list).find('{') != std::string::npos)
      throw Error(in_quotes(property.key) + " must be a number, a link, or two numbers as [x, y].");
    return NumberList{read_number(property, pair[0]), read_number(property, pair[1])};
  }
  if (property.start_from_none && same_name(text, "none")) return Unset{};
  if (!property.links || !text.starts_with('{') || !text.ends_with('}')) return read_number(property, json);
  return at_place(in_quotes(property.key), [&] { return Expression(text.substr(1, text.size() - 2)); });
}

[[noreturn]] void refuse_color(const PropertyInfo& property, const Json& json, const ColorNames& names) {
  std::vector<std::string_view> own(paint_names.begin(), paint_names.end());
  for (const auto& row : names) {
    if (std::ranges::count(own, row.first) == 0) own.emplace_back(row.first);
  }
  std::vector<std::string_view> all = css_color_names();
  all.insert(all.begin(), own.begin(), own.end());
  const auto* text = json.get<std::string>();
  refuse(property, R"css(a colour such as "#ff8800", "tomato" or "rgb(255 136 0)")css", json,
         (text == nullptr                        ? ""
          : text->find('{') != std::string::npos ? " A colour takes no expression."
                                                 : suggestion(*text, all)) +
             " The theme's colours are " + list_choices(own) + ".");
}

bool read_switch(const PropertyInfo& property, const Json& json) {
  if (const bool* flag = json.get<bool>()) return *flag;
  const std::string word = json.get<std::string>() != nullptr ? *json.get<std::string>() : json.describe();
  for (const std::string_view yes : {"true", "yes", "on", "1"}) {
    if (same_name(word, yes)) return true;
  }
  for (const std::string_view no : {"false", "no", "off", "0"}) {
    if (same_name(word, no)) return false;
  }
  refuse(property, "true or false", json);
}

std::size_t read_choice(const PropertyInfo& property, const Json& json) {
  const auto* text = json.get<std::string>();
  for (std::size_t i = 0; text != nullptr && i < property.choices.size(); ++i) {
    if (same_name(replace_all(lowercase(*text), "centre", "center"), property.choices[i])) return i;
  }
  refuse(property, list_choices(property.choices), json,
         text != nullptr ? suggestion(*text, property.choices) : "");
}

Flags read_flags(const PropertyInfo& property, const Json& json) {
  Json::Array names;
  if (const auto* text = json.get<std::string>()) {
    for (const std::string_view name : split(*text, ',')) {
      if (!trim(name).empty() && trim(name) != "none") names.emplace_back(trim(name));
    }
  } else if (const auto* array = json.get<Json::Array>()) {
    names = *array;
  } else {
    refuse(property, "a list of names", json);
  }
  Flags flags;
  for (const Json& name : names) flags.bits |= 1U << read_choice(property, name);
  return flags;
}

std::size_t count_parts(std::string_view parts) { return std::ranges::count(parts, ',') + 1; }

/// How many numbers make one of its lists.
std::size_t group_size(const PropertyInfo& property) { return count_parts(property.parts); }

/// Whether it has as many numbers as `space_parts`, or its first list has.
bool has_space_parts(const PropertyInfo& property, const Json& json) {
  if (property.space_parts.empty()) return false;
  const std::size_t count = count_parts(property.space_parts);
  if (const auto* text = json.get<std::string>()) {
    const std::size_t start = std::min(text->find_first_not_of(" [\n"), text->size());
    const std::size_t end =
        property.repeats ? text->find_first_of(text->starts_with('[') ? "]" : " \n", start) : text->size();
    return count_parts(std::string_view(*text).substr(start, end - start)) == count;
  }
  const auto* list = json.get<Json::Array>();
  if (list != nullptr && property.repeats) list = list->empty() ? nullptr : list->front().get<Json::Array>();
  return list != nullptr && list->size() == count;
}

/// A list, a list of lists, or text with commas or spaces between the numbers.
NumberList read_numbers(const PropertyInfo& property, const Json& json) {
  if (has_space_parts(property, json)) {
    PropertyInfo other = property;
    other.parts = std::exchange(other.space_parts, "");
    NumberList numbers = read_numbers(other, json);
    if (property.repeats) numbers.insert(numbers.begin(), z_mark);
    return numbers;
  }
  const bool many = property.repeats;
  const std::string one = "[" + std::string(property.parts) + "]";
  const std::string wanted = many ? "a list of " + one : one;
  NumberList numbers;
  if (const auto* text = json.get<std::string>()) {
    std::string plain = *text == "none" ? "" : *text;
    std::ranges::replace_if(
        plain, [](char c) { return std::string_view(",[]\n\t").find(c) != std::string_view::npos; }, ' ');
    for (const std::string_view word : split(plain, ' ')) {
      if (!word.empty()) numbers.push_back(read_number(property, word));
    }
  } else if (const auto* list = json.get<Json::Array>()) {
    for (const Json& item : *list) {
      const auto* group = many ? item.get<Json::Array>() : nullptr;
      if (group != nullptr && group->size() != group_size(property))
        refuse(property, wanted, "a list of " + std::to_string(group->size()) + " in it");
      for (const Json& number : group != nullptr ? std::span<const Json>(*group) : std::span(&item, 1))
        numbers.push_back(read_number(property, number));
    }
  } else {
    refuse(property, wanted, json);
  }
  if (numbers.size() % group_size(property) != 0 || (!many && numbers.size() > group_size(property)))
    throw Error(in_quotes(property.key) + " must be " + wanted + ", not " + format_count(numbers.size()) +
                " numbers.");
  if (!property.range_example.empty() && !numbers.empty()) {
    const auto greatest = numbers.begin() + std::ssize(numbers) / 2;
    if (!std::equal(numbers.begin(), greatest, greatest, std::less_equal()) ||
        std::equal(numbers.begin(), greatest, greatest))
      throw Error(in_quotes(property.key) + " must be " + wanted + ", in that order, as in " +
                  std::string(property.range_example) + ".");
  }
  return numbers.empty() ? std::get<NumberList>(property.fallback) : numbers;
}

/// [1, "{a.x}"] as an expression has it. With `is_list_of_points`, its items are not in brackets.
std::string points_text(const PropertyInfo& property, const Json& json, bool is_list_of_points) {
  if (const double* number = json.get<double>()) return format_exact(*number);
  if (const auto* text = json.get<std::string>()) {
    const std::string_view link = trim(*text);
    return link.starts_with('{') && link.ends_with('}')
               ? "(" + std::string(link.substr(1, link.size() - 2)) + ")"
               : *text;
  }
  if (json.get<Json::Array>() == nullptr) refuse(property, R"([1, 2], "{EXPR}" or the id of a point)", json);
  std::string items;
  for (const Json& item : *json.get<Json::Array>())
    items.append(items.empty() ? "" : ", ").append(points_text(property, item, false));
  return is_list_of_points ? items : "[" + items + "]";
}

Value read_text(const PropertyInfo& property, const Json& json) {
  if (property.is_json && json.get<std::string>() == nullptr) return read_text(property, write_json(json));
  if (property.points > 0 && json.get<std::string>() == nullptr)
    return read_text(property, points_text(property, json, property.points > 1));
  if (json.get<std::string>() == nullptr && json.get<double>() == nullptr)
    refuse(property, "text in double quotes", json);
  std::string text = json.get<std::string>() != nullptr ? *json.get<std::string>() : json.describe();
  if (property.check != nullptr) at_place(in_quotes(property.key), [&] { property.check(text); });
  if (property.parse == nullptr) return text;
  return text.empty() ? ParsedText()
                      : at_place(in_quotes(property.key), [&] { return property.parse(text); });
}

Json write_numbers(const PropertyInfo& property, const NumberList& numbers) {
  if (!property.repeats) return Json::Array(numbers.begin(), numbers.end());
  const auto size = static_cast<std::ptrdiff_t>(has_z(numbers) ? 3 : group_size(property));
  Json::Array groups;
  for (auto start = numbers.begin() + (has_z(numbers) ? 1 : 0); start != numbers.end(); start += size)
    groups.emplace_back(Json::Array(start, start + size));
  return groups;
}

}  // namespace

std::optional<Vec2> pair_of(const Value& value) {
  if (const auto* pair = std::get_if<NumberList>(&value)) return Vec2{pair->at(0), pair->at(1)};
  const double* number = std::get_if<double>(&value);
  return number != nullptr ? std::optional(Vec2{*number}) : std::nullopt;
}

std::string_view item_key(std::string_view text) {
  constexpr std::string_view start = "{item.";
  if (!text.starts_with(start) || !text.ends_with('}')) return {};
  const std::string_view key = text.substr(start.size(), text.size() - start.size() - 1);
  return Scanner(key).identifier().size() == key.size() ? key : "";
}

Value read_value(const PropertyInfo& property, const Json& json) {
  if (json.is_null()) return property.fallback;
  const auto* text = json.get<std::string>();
  switch (property.kind) {
    case ValueKind::Number: return read_number_or_link(property, json);
    case ValueKind::Switch: return read_switch(property, json);
    case ValueKind::Choice: return Choice{read_choice(property, json)};
    case ValueKind::Flags: return read_flags(property, json);
    case ValueKind::Numbers: return read_numbers(property, json);
    case ValueKind::Text: return read_text(property, json);
    case ValueKind::Paint:
      if (text != nullptr && !item_key(*text).empty()) return Paint{.name = *text, .needs_style = true};
      if (const auto paint = text != nullptr ? parse_paint(*text) : std::nullopt) return *paint;
      refuse_color(property, json, {});
    case ValueKind::FactorOrder: {
      std::string letters(text != nullptr ? trim(*text) : "");
      for (char& letter : letters) letter = static_cast<char>(letter & ~0x20);
      if (const auto order = parse_order(letters)) return *order;
      refuse(property, "the letters T, R, S and K, each once", json);
    }
  }
  return property.fallback;
}

Value parse_value(const PropertyInfo& property, std::string_view text) {
  if (text == "null") return property.fallback;
  if (property.kind == ValueKind::Flags && text.starts_with('[')) {
    return read_value(property, parse_json(text, std::string(property.key)).root);
  }
  if (!is_utf8(text)) throw Error("the value of " + in_quotes(property.key) + " is not UTF-8.");
  return read_value(property, text);
}

Json write_value(const PropertyInfo& property, const Value& value) {
  return std::visit(
      Overloaded{[](Unset) { return Json(); }, [](const Paint& paint) { return Json(format_paint(paint)); },
                 [](const Expression& link) { return Json("{" + link.text() + "}"); },
                 [&](const ParsedText& code) {
                   return property.is_json && !code.empty() ? parse_json(code.text(), "").root
                                                            : Json(code.text());
                 },
                 [](const Order& order) { return Json(format_order(order)); },
                 [&](const NumberList& numbers) { return write_numbers(property, numbers); },
                 [&](Choice choice) { return Json(property.choices[choice.index]); },
                 [&](Flags flags) {
                   Json::Array names;
                   for (std::size_t i = 0; i < property.choices.size(); ++i) {
                     if (flags.has(i)) names.emplace_back(property.choices[i]);
                   }
                   return Json(std::move(names));
                 },
                 [](const auto& plain) { return Json(plain); }},
      value);
}

std::string value_text(const PropertyInfo& property, const Value& value) {
  if (property.is_json) return text_of(value);
  if (const auto* numbers = std::get_if<NumberList>(&value); numbers != nullptr && !property.may_be_pair) {
    std::string text;
    const std::span<const double> all = std::span(*numbers).subspan(has_z(*numbers) ? 1 : 0);
    const std::size_t group = has_z(*numbers) ? 3 : group_size(property);
    for (std::size_t i = 0; i < all.size(); ++i)
      text += (i == 0 ? "" : !property.repeats ? ", " : i % group != 0 ? "," : " ") + format_exact(all[i]);
    return text;
  }
  const Json json = write_value(property, value);
  return json.get<std::string>() != nullptr ? *json.get<std::string>() : std::string(trim(write_json(json)));
}

void check_color(const PropertyInfo& property, const Value& value, const ColorNames& names) {
  const Paint* paint = std::get_if<Paint>(&value);
  if (paint != nullptr && !paint->is_known(names) && item_key(paint->name).empty())
    refuse_color(property, paint->name, names);
}

Value blend(const Value& from, const Value& to, double t, const ColorScheme& scheme) {
  if (t >= 1) return to;
  const auto is_list = [](const Value& value) { return std::holds_alternative<NumberList>(value); };
  if (t > 0 && from != to &&
      (std::holds_alternative<Expression>(from) || std::holds_alternative<Expression>(to))) {
    const auto linked = [](const Value& end) {
      return std::holds_alternative<double>(end) ? Expression(std::get<double>(end))
                                                 : std::get<Expression>(end);
    };
    if (from == Value{} || to == Value{} || is_list(from) || is_list(to)) return from;
    return Expression::between(linked(from), linked(to), t);
  }
  if (t > 0 && is_list(from) != is_list(to) && pair_of(from) && pair_of(to)) {
    const Vec2 between = glm::mix(*pair_of(from), *pair_of(to), t);
    return NumberList{between.x, between.y};
  }
  if (t <= 0 || from.index() != to.index() || from == to) return from;
  if (const double* number = std::get_if<double>(&from)) return std::lerp(*number, std::get<double>(to), t);
  if (const Paint* paint = std::get_if<Paint>(&from))
    return Paint{mix(paint->in(scheme), std::get<Paint>(to).in(scheme), t)};
  if (const auto* numbers = std::get_if<NumberList>(&from);
      numbers != nullptr && numbers->size() == std::get<NumberList>(to).size() &&
      has_z(*numbers) == has_z(std::get<NumberList>(to))) {
    NumberList between(numbers->size());
    std::ranges::transform(*numbers, std::get<NumberList>(to), between.begin(),
                           [t](double a, double b) { return std::lerp(a, b, t); });
    return between;
  }
  return from;
}

std::string advice_on_key(std::string_view typed, std::span<const std::string_view> known) {
  // What other tools call some of ours.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 22> synonyms{
      {{"rotation", "angle"},     {"rotate", "angle"},
       {"rotateX", "transform"},  {"rotateY", "transform"},
       {"rotateZ", "transform"},  {"fill", "color"},
       {"tint", "color"},         {"alpha", "opacity"},
       {"type", "kind"},          {"src", "image"},
       {"texture", "image"},      {"name", "id"},
       {"label", "text"},         {"tex", "text"},
       {"size", "width"},         {"position", "x"},
       {"pivot", "anchorX"},      {"origin", "anchorX"},
       {"shear", "skewX"},        {"lineWidth", "strokeWidth"},
       {"strokeColor", "stroke"}, {"expression", "function"}}};
  for (const auto& [theirs, ours] : synonyms) {
    if (same_name(typed, theirs) && std::ranges::count(known, ours) > 0)
      return " Did you mean " + in_quotes(ours) + "?";
  }
  if (std::ranges::count(known, "overlays") > 0 &&
      std::ranges::count(overlay_traits, typed, &OverlayTraits::name) > 0)
    return R"( It is an overlay: write "overlays": [)" + in_quotes(typed) + "].";
  constexpr std::size_t most_listed = 20;
  std::string advice = suggestion(typed, known);
  if (!advice.empty()) return advice;
  return known.size() <= most_listed ? " Use " + list_choices(known) + "."
                                     : " `skewlab schema` lists the keys, as does docs/scene-format.md.";
}

}  // namespace skewlab
