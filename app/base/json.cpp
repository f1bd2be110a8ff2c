#include "base/json.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

void write_string(std::string& out, std::string_view text) {
  const bool ascii = std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
  if (!ascii && !is_utf8(text)) {
    throw Error(in_quotes(text) + " is not UTF-8, which JSON needs. If it names a file, rename the file.");
  }
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      out.append({'\\', c});
    } else if (c == '\n') {
      out += "\\n";
    } else if (static_cast<unsigned char>(c) < 0x20) {
      out.append("\\u00").append({static_cast<char>('0' + (c >> 4)), "0123456789abcdef"[c & 15]});
    } else {
      out += c;
    }
  }
  out += '"';
}

void write_scalar(std::string& out, const Json& value) {
  const double* number = value.get<double>();
  if (const auto* text = value.get<std::string>()) {
    write_string(out, *text);
  } else if (const bool* flag = value.get<bool>()) {
    out += *flag ? "true" : "false";
  } else {
    out += number != nullptr && std::isfinite(*number) ? format_exact(*number) : "null";
  }
}

/// Writes an array's or object's items between `open` and `close`, each through `write_item`.
/// Returns false as soon as `write_item` does.
template <typename WriteItem>
bool write_items(std::string& out, const Json& value, std::string_view open, std::string_view between,
                 std::string_view close, WriteItem write_item) {
  const auto* array = value.get<Json::Array>();
  const auto* object = value.get<Json::Object>();
  const std::size_t count = array != nullptr ? array->size() : object->size();
  out += array != nullptr ? '[' : '{';
  for (std::size_t i = 0; i < count; ++i) {
    out += i == 0 ? open : between;
    if (object != nullptr) {
      write_string(out, (*object)[i].key);
      out += ": ";
    }
    if (!write_item(array != nullptr ? (*array)[i] : (*object)[i].value)) return false;
  }
  if (count > 0) out += close;
  out += array != nullptr ? ']' : '}';
  return true;
}

bool is_container(const Json& value) {
  return value.get<Json::Array>() != nullptr || value.get<Json::Object>() != nullptr;
}

/// Returns false once `out` has grown past `end`.
bool write_on_one_line(std::string& out, const Json& value, std::size_t end) {
  if (!is_container(value)) {
    write_scalar(out, value);
    return out.size() <= end;
  }
  const std::string_view padding = value.get<Json::Object>() != nullptr ? " " : "";
  return write_items(out, value, padding, ", ", padding,
                     [&](const Json& item) { return write_on_one_line(out, item, end); });
}

void write_value(std::string& out, const Json& value, std::size_t indent, std::size_t line_width) {
  const std::size_t start = out.size();
  const auto* array = value.get<Json::Array>();
  const bool numbers = array != nullptr && !array->empty() && array->front().get<double>() != nullptr;
  const std::size_t end = numbers ? std::string::npos : out.rfind('\n') + line_width;
  if (write_on_one_line(out, value, end) || !is_container(value)) return;
  out.resize(start);
  const std::string outer = "\n" + std::string(indent, ' ');
  write_items(out, value, outer + "  ", "," + outer + "  ", outer, [&](const Json& item) {
    write_value(out, item, indent + 2, line_width);
    return true;
  });
}

}  // namespace

const Json* Json::find(std::string_view key) const {
  const auto* object = get<Object>();
  if (object == nullptr) return nullptr;
  const auto found = std::ranges::find(*object, key, &Member::key);
  return found == object->end() ? nullptr : &found->value;
}

std::string Json::describe() const {
  if (const auto* text = get<std::string>()) return in_quotes(*text);
  if (is_container(*this)) return get<Array>() != nullptr ? "a list" : "an object";
  std::string text;
  write_scalar(text, *this);
  return text;
}

std::string write_json(const Json& root, std::size_t line_width) {
  std::string out;
  write_value(out, root, 0, line_width);
  return out + '\n';
}

}  // namespace skewlab
