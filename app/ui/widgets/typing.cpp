#include "ui/widgets/typing.hpp"

#include <imgui.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "media/unicode.hpp"
#include "ui/widgets/shaped_text.hpp"

namespace skewlab {
namespace {

bool is_word_byte(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; }

std::size_t start_of_paragraph(const std::string& text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

}  // namespace

Typing::Typing(std::string_view text, bool selects_all)
    : now_{std::string(text), text.size(), selects_all ? 0 : text.size()} {}

void Typing::set_style(TextStyle style) {
  style.has_cells = true;
  if (std::exchange(style_, style) != style) block_.reset();
}

const TextBlock& Typing::block() {
  if (!block_ || block_->text != now_.text) block_ = layout_text(now_.text, style_);
  return *block_;
}

const TextCell& Typing::cell_at(std::size_t offset) {
  const std::vector<TextCell>& cells = block().cells;
  const auto found = std::ranges::lower_bound(cells, offset, {}, &TextCell::begin);
  return found != cells.end() ? *found : cells.back();
}

Rect Typing::box_before(std::size_t offset) {
  const TextCell& cell = cell_at(offset);
  const double side = cell.is_right_to_left ? 1 : 0;
  return {cell.box.at({side, 0}), cell.box.at({side, 1})};
}

std::vector<Rect> Typing::selection_boxes() {
  std::vector<Rect> boxes;
  for (const TextCell& cell : block().cells) {
    if (cell.begin < selection_start() || cell.begin >= selection_end()) continue;
    const bool goes_on = !boxes.empty() && boxes.back().min.y == cell.box.min.y &&
                         overlap_area(boxes.back().grown(0.01), cell.box) > 0;
    goes_on ? void(boxes.back() = joined(boxes.back(), cell.box)) : boxes.push_back(cell.box);
  }
  return boxes;
}

std::size_t Typing::offset_on_line(std::size_t line, double x) {
  std::size_t best = now_.text.size();
  double nearest = HUGE_VAL;
  for (const TextCell& cell : block().cells) {
    const double distance = std::abs((cell.is_right_to_left ? cell.box.max.x : cell.box.min.x) - x);
    if (cell.line == line && distance < nearest) std::tie(best, nearest) = std::pair(cell.begin, distance);
  }
  return best;
}

void Typing::point_at(Vec2 point, bool extends) {
  const std::vector<TextCell>& cells = block().cells;
  const auto away = [&](const TextCell& cell) { return std::abs(cell.box.centre().y - point.y); };
  now_.caret = offset_on_line(std::ranges::min_element(cells, {}, away)->line, point.x);
  if (!extends) now_.anchor = now_.caret;
  column_.reset();
  is_in_word_ = false;
}

void Typing::select_word() {
  const std::string& text = now_.text;
  for (now_.anchor = now_.caret; now_.anchor > 0 && is_word_byte(text[now_.anchor - 1]);) --now_.anchor;
  while (now_.caret < text.size() && is_word_byte(text[now_.caret])) ++now_.caret;
}

void Typing::select_all() {
  now_.anchor = 0;
  now_.caret = now_.text.size();
}

std::size_t Typing::stepped(std::size_t offset, bool is_forward, bool by_word) const {
  const std::string& text = now_.text;
  const auto has_more = [&] { return is_forward ? offset < text.size() : offset > 0; };
  if (!has_more()) return offset;
  if (by_word) {
    for (const bool is_word : {false, true}) {
      while (has_more() && is_word_byte(text[is_forward ? offset : offset - 1]) == is_word)
        is_forward ? ++offset : --offset;
    }
    return offset;
  }
  // Only a walk from the start of a paragraph finds where its characters begin.
  std::size_t at = is_forward ? offset : start_of_paragraph(text, offset - 1);
  const std::u32string characters =
      decode_utf8(std::string_view(text).substr(at, is_forward ? 256 : offset - at));
  for (std::u32string_view rest = characters;; rest.remove_prefix(grapheme_length(rest))) {
    const std::size_t next = at + encode_utf8(rest.substr(0, grapheme_length(rest))).size();
    if (is_forward || next >= offset) return is_forward ? std::min(next, text.size()) : at;
    at = next;
  }
}

std::optional<std::size_t> Typing::destination(const input::Key& key) {
  const bool is_far = key.modifiers.command || key.modifiers.alt;
  if (key.code == KeyCode::Up || key.code == KeyCode::Down) {
    if (!column_) column_ = caret_box().min.x;
    const std::size_t line = cell_at(now_.caret).line;
    return key.code == KeyCode::Up && line == 0
               ? 0
               : offset_on_line(key.code == KeyCode::Up ? line - 1 : line + 1, *column_);
  }
  column_.reset();
  if (key.code == KeyCode::Left || key.code == KeyCode::Right) {
    const bool is_forward = (key.code == KeyCode::Right) != cell_at(now_.caret).is_right_to_left;
    if (now_.caret != now_.anchor && !key.modifiers.shift)
      return is_forward ? selection_end() : selection_start();
    return stepped(now_.caret, is_forward, is_far);
  }
  if (key.code != KeyCode::Home && key.code != KeyCode::End) return std::nullopt;
  if (is_far) return key.code == KeyCode::Home ? 0 : now_.text.size();
  const auto line = std::ranges::equal_range(block().cells, cell_at(now_.caret).line, {}, &TextCell::line);
  return (key.code == KeyCode::Home ? line.front() : line.back()).begin;
}

void Typing::replace_selection(std::string_view text, bool starts_step) {
  constexpr std::size_t most_steps = 200;
  if (past_.size() == most_steps) past_.erase(past_.begin());
  if (starts_step) past_.push_back(now_);
  future_.clear();
  const std::size_t start = selection_start();
  now_.text.replace(start, selection_end() - start, text);
  now_.caret = now_.anchor = start + text.size();
  column_.reset();
}

void Typing::indent_item(bool is_deeper) {
  const std::size_t start = start_of_paragraph(now_.text, now_.caret);
  const std::size_t spaces = std::min(now_.text.find_first_not_of(' ', start), now_.text.size()) - start;
  const std::size_t removed = is_deeper ? 0 : std::min<std::size_t>(spaces, 2);
  const std::size_t caret = std::max(now_.caret, start + removed) - removed + (is_deeper ? 2 : 0);
  now_.anchor = start;
  now_.caret = start + removed;
  replace_selection(is_deeper ? "  " : "");
  now_.caret = now_.anchor = caret;
}

void Typing::take_shortcut(const input::Key& key) {
  const auto is = [&](char mark) { return key.code == key_marked(mark); };
  if (is('A')) select_all();
  if ((is('C') || is('X')) && now_.caret != now_.anchor) {
    ImGui::SetClipboardText(
        for_text_box(now_.text.substr(selection_start(), selection_end() - selection_start())).c_str());
    if (is('X')) replace_selection("");
  }
  if (const char* held = is('V') ? ImGui::GetClipboardText() : nullptr; held != nullptr && *held != 0)
    replace_selection(
        replace_all(replace_all(from_text_box(held), "\r\n", "\n"), "\n", has_lines ? "\n" : " "));
  const bool redoes = is('Y') || key.modifiers.shift;
  std::vector<State>& from = redoes ? future_ : past_;
  if ((!is('Z') && !is('Y')) || from.empty()) return;
  (redoes ? past_ : future_).push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
}

void Typing::take_key(const input::Key& key) {
  if (const std::optional<std::size_t> place = destination(key)) {
    now_.caret = *place;
    if (!key.modifiers.shift) now_.anchor = now_.caret;
  } else if (key.code == KeyCode::Backspace || key.code == KeyCode::Delete) {
    if (now_.caret == now_.anchor)
      now_.anchor =
          stepped(now_.caret, key.code == KeyCode::Delete, key.modifiers.command || key.modifiers.alt);
    replace_selection("");
  } else if (key.code == KeyCode::Enter && has_lines) {
    replace_selection("\n");
  } else if (key.code == KeyCode::Tab && style_.is_list) {
    indent_item(!key.modifiers.shift);
  } else if (key.modifiers.command && !key.modifiers.alt) {
    // With Alt it may be AltGr, which types.
    take_shortcut(key);
  } else {
    return;
  }
  is_in_word_ = false;
}

void Typing::take(const input::Event& event) {
  if (const auto* key = std::get_if<input::Key>(&event);
      key != nullptr && key->down && key->code != KeyCode::None)
    take_key(*key);
  const auto* character = std::get_if<input::Character>(&event);
  if (character == nullptr || (character->code < U' ' && !(character->code == U'\n' && has_lines))) return;
  replace_selection(encode_utf8({&character->code, 1}), !std::exchange(is_in_word_, character->code != U' '));
}

}  // namespace skewlab
