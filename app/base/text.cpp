#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace skewlab {
namespace {

constexpr char32_t replacement = 0xFFFD;

char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Insertions, deletions, changes and swaps of neighbours, each counting one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u32string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    const auto unit = static_cast<char32_t>(high << 8 | low);
    if ((unit & 0xFC00) == 0xDC00 && !text.empty() && (text.back() & ~0x3FFU) == 0xD800) {
      text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else if (unit != 0xFEFF || i > 0) {
      text += unit;
    }
  }
  return encode_utf8(text);
}

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::u32string shown = decode_utf8(text.substr(0, 4 * (longest + 1)));
  if (shown.size() > longest) {
    shown.resize(longest);
    shown.back() = U'…';
  }
  std::ranges::replace_if(
      shown, [](char32_t c) { return c < U' '; }, U' ');
  return '"' + encode_utf8(shown) + '"';
}

std::string list_choices(std::span<const std::string_view> choices) {
  std::string text;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (i > 0) text += i + 1 == choices.size() ? " or " : ", ";
    text += choices[i];
  }
  return text;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known) {
  const std::string lower = lowercase(typed.substr(0, 64));
  std::size_t best_distance = std::max<std::size_t>(1, lower.size() / 3) + 1;
  std::string_view best;
  for (const std::string_view name : known) {
    const std::size_t distance = edit_distance(lower, lowercase(name.substr(0, 64)));
    if (distance < best_distance) {
      best_distance = distance;
      best = name;
    }
  }
  return best.empty() ? "" : " Did you mean " + in_quotes(best) + "?";
}

bool same_name(std::string_view a, std::string_view b) {
  const auto skip = [](std::string_view& text) {
    while (!text.empty() && (text[0] == ' ' || text[0] == '-' || text[0] == '_')) text.remove_prefix(1);
  };
  for (skip(a), skip(b); !a.empty() && !b.empty(); skip(a), skip(b)) {
    if (to_lower(a[0]) != to_lower(b[0])) return false;
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return a.empty() && b.empty();
}

std::u32string decode_utf8(std::string_view text) {
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  std::u32string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto lead = static_cast<unsigned char>(text[i]);
    const std::size_t extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
    char32_t code = extra == 0 ? lead : lead & (0x3FU >> extra);
    bool valid = (lead < 0x80 || extra > 0) && lead < 0xF8 && i + extra < text.size();
    for (std::size_t k = 1; valid && k <= extra; ++k) {
      valid = (text[i + k] & 0xC0) == 0x80;
      code = code << 6 | (text[i + k] & 0x3FU);
    }
    valid = valid && code >= smallest[extra] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800;
    result += valid ? code : replacement;
    if (valid) i += extra;
  }
  return result;
}

std::string encode_utf8(std::u32string_view text) {
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  std::string result;
  for (const char32_t code : text) {
    const int extra = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
    result += static_cast<char>(lead[extra] | code >> (6 * extra));
    for (int k = extra - 1; k >= 0; --k) result += static_cast<char>(0x80 | (code >> (6 * k) & 0x3F));
  }
  return result;
}

bool is_utf8(std::string_view text) { return encode_utf8(decode_utf8(text)) == text; }

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.size() >= 2) {
    // Without a byte order mark, a zero byte beside the first character gives UTF-16 away.
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
  }
  return std::string(bytes);
}

}  // namespace skewlab
