#include "scene/live_text.hpp"

#include <cctype>
#include <cmath>
#include <optional>
#include <string>

#include "base/number.hpp"

namespace skewlab {
namespace {

std::optional<double> live_number(const Node& node, std::string_view key) {
  const double undefined = std::nan("");
  if (key == "det") return node.world ? determinant(*node.world) : undefined;
  if (key.size() == 1 && key[0] >= 'a' && key[0] <= 'f')
    return node.world ? node.world->cells()[key[0] - 'a'] : undefined;
  if (key == "width" || key == "height") return key == "width" ? node.size.x : node.size.y;
  const auto row = std::ranges::find(entity_properties(), key, &PropertyInfo::key);
  if (row == entity_properties().end() || row->kind != ValueKind::Number) return std::nullopt;
  return std::get<double>(row->get(*node.props));
}

int take_decimals(std::string_view& field) {
  if (field.size() <= 2 || field[field.size() - 2] != ':' || field.back() < '0' || field.back() > '9')
    return 2;
  const int decimals = field.back() - '0';
  field.remove_suffix(2);
  return decimals;
}

std::optional<std::string> live_value(std::string_view field, const Frame& frame) {
  const int decimals = take_decimals(field);
  const std::size_t dot = field.find('.');
  const Node* node = dot == std::string_view::npos ? nullptr : frame.find(field.substr(0, dot));
  const std::optional<double> number =
      node != nullptr ? live_number(*node, field.substr(dot + 1)) : std::nullopt;
  return number ? std::optional(format_display(*number, decimals)) : std::nullopt;
}

}  // namespace

std::string fill_live_values(std::string_view text, const Frame& frame, bool ascii_minus) {
  std::string result;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const std::optional<std::string> value = open == std::string_view::npos
                                                 ? std::nullopt
                                                 : live_value(text.substr(open + 1, close - open - 1), frame);
    result.append(text.substr(0, value ? open : close + 1))
        .append(ascii_minus ? replace_all(value.value_or(""), "−", "-") : value.value_or(""));
    text.remove_prefix(close + 1);
  }
  return result.append(text);
}

std::vector<LiveField> live_fields(std::string_view text) {
  static const Props plain;
  std::vector<LiveField> fields;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const std::string_view whole =
        open == std::string_view::npos ? "{}" : text.substr(open, close + 1 - open);
    text.remove_prefix(close + 1);
    std::string_view field = whole.substr(1, whole.size() - 2);
    take_decimals(field);
    const std::size_t dot = field.find('.');
    if (dot == 0 || dot >= field.size() - 1 || field.empty() ||
        std::isalpha(static_cast<unsigned char>(field[dot + 1])) == 0)
      continue;
    fields.push_back(
        {whole, field.substr(0, dot), live_number({.props = &plain}, field.substr(dot + 1)).has_value()});
  }
  return fields;
}

}  // namespace skewlab
