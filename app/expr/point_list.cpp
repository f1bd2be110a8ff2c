#include "expr/point_list.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

/// At the commas that are in no brackets.
std::vector<std::string_view> split_points(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += std::string_view("([{").find(text[at]) != std::string_view::npos   ? 1
             : std::string_view(")]}").find(text[at]) != std::string_view::npos ? -1
                                                                                : 0;
    if (text[at] != ',' || depth != 0) continue;
    pieces.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

bool is_point_id(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && text.front() != '-' &&
         std::ranges::all_of(text, [](char c) {
           return is_letter(c) || is_digit(c) || c == '_' || c == '-' || (c & 0x80) != 0;
         });
}

ParsedText finished(PointList list) {
  for (const int axis : {0, 1})
    list.coordinates.push_back(list.fields.front().expression.value().coordinate(axis, false));
  for (const int axis : {0, 1, 2})
    list.coordinates.push_back(list.fields.front().expression.value().coordinate(axis, true));
  return ParsedText::of(std::move(list));
}

}  // namespace

ParsedText parse_points(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> pieces = split_points(text);
  if (pieces.size() != count)
    throw Error(std::string(count == 1 ? "expected one point"
                                       : "expected " + std::to_string(count) + " points, each") +
                R"( as [1, 2], "{EXPR}" or the id of a point.)");
  PointList list{{std::string(text)}};
  for (const std::string_view whole : pieces) {
    std::string_view piece = trim(whole);
    list.is_named.push_back(is_point_id(piece));
    if (piece.starts_with('{') && piece.ends_with('}')) piece = piece.substr(1, piece.size() - 2);
    Expression expression = list.is_named.back() ? Expression::link_to(piece, "") : Expression(piece);
    const auto at = static_cast<std::size_t>(piece.data() - text.data());
    list.fields.push_back({at, piece.size(), at, std::move(expression)});
  }
  return finished(std::move(list));
}

ParsedText mix_points(const ParsedText& from, const ParsedText& to, double t) {
  if (from.empty() || to.empty()) return from;
  PointList list;
  for (std::size_t i = 0; i < from.fields().size(); ++i) {
    Expression point =
        Expression::between(from.fields()[i].expression.value(), to.fields()[i].expression.value(), t);
    list.text += i == 0 ? "" : ", ";
    const std::size_t at = list.text.size();
    list.text += point.text();
    list.fields.push_back({at, list.text.size() - at, at, std::move(point)});
    list.is_named.push_back(false);
  }
  return finished(std::move(list));
}

}  // namespace skewlab
