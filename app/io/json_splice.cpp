#include "io/json_splice.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace skewlab {
namespace {

bool breaks_line(std::string_view space) { return space.find('\n') != std::string_view::npos; }

/// Appends to a container's text, and sees to it that nothing lands in a comment that runs to the line's end.
class Splicer {
 public:
  explicit Splicer(std::string_view indent) : indent_(indent) {}

  void add(std::string_view text) { out.append(text); }
  void add_tail(std::string_view tail) {
    out.append(tail);
    is_in_comment_ = tail.find("//") != std::string_view::npos;
  }
  void add_space(std::string_view space) {
    if (std::exchange(is_in_comment_, false) && !breaks_line(space.substr(0, space.find('/'))))
      out.append("\n").append(indent_).append(" ");
    out.append(space);
  }
  /// Those that stood before an item that is gone.
  void add_orphans(const WrittenItem& item) {
    add_space(item.space);
    add_tail(trim(item.comments));
  }

  std::string out;

 private:
  std::string_view indent_;
  bool is_in_comment_ = false;
};

}  // namespace

bool is_large_value(std::string_view body) {
  return body.starts_with('{') || (body.size() > 40 && (body.ends_with(']') || body.ends_with('}'))) ||
         breaks_line(body);
}

std::string_view indent_after(std::string_view space, std::string_view indent) {
  return breaks_line(space) ? space.substr(space.rfind('\n') + 1) : indent;
}

std::string space_for_new(const WrittenValue& container, std::string_view indent, bool is_large) {
  const std::vector<WrittenItem>& items = container.items;
  const auto starts_line = [](const WrittenItem& item) { return breaks_line(item.space); };
  const auto last = std::find_if(items.rbegin(), items.rend(), starts_line);
  const std::string_view inner = last != items.rend() ? indent_after(last->space, indent) : "";
  const bool has_a_line_each =
      last != items.rend() && std::all_of(items.begin() + 1, items.end(), starts_line);
  if (last != items.rend() && (is_large || has_a_line_each)) return "\n" + std::string(inner);
  return is_large ? "\n" + std::string(indent) + (indent.starts_with('\t') ? "\t" : "  ") : " ";
}

std::string spliced(const WrittenValue& container, std::span<const SplicedItem> items,
                    std::string_view indent, const std::function<bool(const WrittenItem&)>& has_left) {
  const std::vector<WrittenItem>& old = container.items;
  const bool is_object = container.text.starts_with('{');
  std::vector<bool> is_kept(old.size());
  for (const SplicedItem& item : items) {
    if (item.old) is_kept[*item.old] = true;
  }
  Splicer text(indent);
  text.add(container.text.substr(0, 1));
  text.add_tail(container.head);

  // The items that are gone from just before `index`. One that started a line hands that on.
  const auto pass_gone = [&](std::size_t index) {
    std::size_t first = index;
    while (first > 0 && !is_kept[first - 1]) --first;
    std::optional<std::string_view> line_start;
    for (const WrittenItem& gone : std::span(old).subspan(first, index - first)) {
      if (!gone.comments.empty() && !has_left(gone)) text.add_orphans(gone);
      if (breaks_line(gone.space)) line_start = gone.space.substr(gone.space.rfind('\n'));
    }
    return line_start;
  };
  const std::array new_spaces{space_for_new(container, indent, false),
                              space_for_new(container, indent, true)};
  const bool ends_in_comma = !old.empty() && !old.back().comma.empty();
  for (const SplicedItem& item : items) {
    const WrittenItem* was = item.old ? &old[*item.old] : nullptr;
    const std::optional<std::string_view> line_start = item.old ? pass_gone(*item.old) : std::nullopt;
    const bool is_first = &item == &items.front();
    const bool is_large = is_large_value(item.body);
    if (is_first && !old.empty() &&
        (was != nullptr || is_object || !is_large || breaks_line(old.front().space))) {
      text.add_space(old.front().space);
    } else if (item.old > 0U) {
      text.add_space(breaks_line(was->space) ? was->space : line_start.value_or(was->space));
    } else if (!is_first || is_object || is_large) {
      text.add_space(new_spaces.at(is_large ? 1 : 0));
    } else {
      text.add_space("");
    }
    text.add(was != nullptr ? was->comments : item.comments);
    text.add(item.body);
    const std::string_view comma = was != nullptr && !was->comma.empty() ? was->comma : ",";
    if (&item != &items.back() || ends_in_comma) {
      text.add(comma);
    } else if (comma.find('/') != std::string_view::npos) {
      text.add(comma.substr(0, comma.size() - 1));
    }
    text.add_tail(was != nullptr ? was->tail : item.tail);
  }
  (void)pass_gone(old.size());
  const bool is_filled = old.empty() && trim(container.foot).empty() && !items.empty();
  text.add_space(!is_filled              ? std::string(container.foot)
                 : breaks_line(text.out) ? "\n" + std::string(indent)
                 : is_object             ? " "
                                         : "");
  text.add(container.text.substr(container.text.size() - 1));
  return std::move(text.out);
}

}  // namespace skewlab
