#include "expr/live_fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

constexpr std::string_view val_command = "\\val";
constexpr std::string_view factor_command = "\\factor";

/// Whether it has a dot between a name and a letter, or starts as a call.
bool looks_live(std::string_view inside) {
  const std::size_t dot = inside.find('.');
  if (dot != 0 && dot != std::string_view::npos && dot + 1 < inside.size() && is_letter(inside[dot + 1]))
    return true;
  return std::ranges::any_of(std::array{"sin(", "cos(", "tan(", "sqrt(", "time ", "time*"},
                             [&](const char* start) { return inside.starts_with(start); });
}

LiveField field_of(std::string_view inside, std::size_t at, std::size_t length, bool is_among_words = false) {
  LiveField field{at, length, at + length - 1 - inside.size()};
  if (inside.size() > 2 && inside[inside.size() - 2] == ':' && is_digit(inside.back())) {
    field.decimals = inside.back() - '0';
    inside.remove_suffix(2);
  }
  try {
    field.expression.emplace(inside);
  } catch (const Error& error) {
    field.error = error.what();
  }
  if (is_among_words && field.expression && !field.decimals && field.expression->could_be_words()) {
    field.expression.reset();
    field.needs_decimals = true;
  }
  // Alone in its braces, an id may have any characters.
  const std::size_t dot = inside.find('.');
  if (!field.expression && dot != 0 && dot != std::string_view::npos && dot + 1 < inside.size() &&
      std::ranges::all_of(inside.substr(dot + 1), is_letter))
    field.expression = Expression::link_to(inside.substr(0, dot), inside.substr(dot + 1));
  return field;
}

void add_braces(std::string_view words, std::size_t offset, bool all, std::vector<LiveField>& fields) {
  std::size_t open = std::string_view::npos;
  for (std::size_t at = words.find_first_of("{}"); at != std::string_view::npos;
       at = words.find_first_of("{}", at + 1)) {
    const std::size_t start = std::exchange(open, words[at] == '{' ? at : std::string_view::npos);
    if (words[at] == '{' || start == std::string_view::npos) continue;
    const std::string_view inside = words.substr(start + 1, at - start - 1);
    LiveField field = field_of(inside, offset + start, inside.size() + 2, !all);
    const bool is_live =
        field.expression ? field.decimals || !field.expression->is_one_number() : looks_live(inside);
    if (all || is_live) fields.push_back(std::move(field));
  }
}

void add_vals(std::string_view tex, std::size_t offset, std::vector<LiveField>& fields) {
  const bool defines_factor =
      std::ranges::any_of(std::array{"command{\\factor}", "command\\factor", "def\\factor"},
                          [&](const char* words) { return tex.find(words) != std::string_view::npos; });
  for (std::size_t at = tex.find('\\'); at != std::string_view::npos; at = tex.find('\\', at + 2)) {
    const bool is_factor = !defines_factor && tex.substr(at).starts_with(factor_command);
    if (!is_factor && !tex.substr(at).starts_with(val_command)) continue;
    const std::size_t open =
        tex.find_first_not_of(' ', at + (is_factor ? factor_command : val_command).size());
    if (open == std::string_view::npos || tex[open] != '{') continue;
    const std::size_t close = tex.find('}', open);
    if (close == std::string_view::npos) return;
    fields.push_back(field_of(tex.substr(open + 1, close - open - 1), offset + at, close + 1 - at));
    fields.back().is_in_tex = true;
    fields.back().is_factor = is_factor;
    at = close - 1;
  }
}

}  // namespace

std::vector<LiveField> live_fields(std::string_view text, TextSyntax syntax) {
  std::vector<LiveField> fields;
  if (text.find('{') == std::string_view::npos) return fields;
  if (syntax == TextSyntax::Formula) add_vals(text, 0, fields);
  if (syntax == TextSyntax::Numbers) add_braces(text, 0, true, fields);
  if (syntax == TextSyntax::Formula || syntax == TextSyntax::Numbers) return fields;
  bool is_tex = true;
  for (const std::string_view piece : words_and_formulas(text)) {
    is_tex = !is_tex;
    if (piece.empty()) continue;
    const auto offset = static_cast<std::size_t>(piece.data() - text.data());
    if (is_tex) add_vals(piece, offset, fields);
    if (!is_tex && syntax == TextSyntax::Live) add_braces(piece, offset, false, fields);
  }
  return fields;
}

std::string with_fields(std::string_view text, std::span<const LiveField> fields,
                        const std::function<std::optional<std::string>(const LiveField&)>& fill) {
  std::string result;
  std::size_t done = 0;
  for (const LiveField& field : fields) {
    const std::optional<std::string> filled = fill(field);
    if (!filled) continue;
    result.append(text.substr(done, field.at - done)).append(*filled);
    done = field.at + field.length;
  }
  return result.append(text.substr(done));
}

}  // namespace skewlab
