#include "ui/panels/notice_cards.hpp"

#include <cfloat>

#include "editor/canvas_marks.hpp"
#include "platform/system.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

/// Draws a card at the top or bottom of `room` and takes its height from it. Returns the button clicked; a
/// card without buttons counts as one when it is `dismissible`.
std::optional<std::size_t> card(Rect& room, bool at_top, std::string_view whole_text, Color accent,
                                std::span<const std::string_view> buttons = {}, bool dismissible = false) {
  const std::string_view text = whole_text.substr(0, 900);
  const widget::IdScope scope(text);
  double buttons_width = 0;
  for (const std::string_view label : buttons) buttons_width += widget::button_width(label) + px(8);

  const auto wrap = static_cast<float>(
      std::max<double>(px(80), std::min<double>(room.size().x, px(760)) - buttons_width - px(46)));
  const Vec2 text_size = paint::text_size(text, Type::Body, wrap);
  const Vec2 size{text_size.x + buttons_width + px(46),
                  std::max<double>(text_size.y + px(20), px(buttons.empty() ? 0 : 44))};
  const Rect strip =
      at_top ? widget::cut_top(room, size.y + px(6)) : widget::cut_bottom(room, size.y + px(6));
  Rect box = Rect::centred(strip.centre(), size);

  paint::box(box, look().chrome().popup, 9);
  paint::frame(box, faded(accent, 0.55), 9);
  paint::disc(box.at({0, 0.5}) + Vec2{px(17), 0}, 4, accent);
  paint::wrapped_text(
      text,
      Rect::sized(glm::round(Vec2{box.min.x + px(31), box.centre().y - text_size.y / 2 - px(4)}),
                  {wrap, text_size.y + px(12)}),
      look().colors().text);
  std::optional<std::size_t> clicked;
  if (dismissible && widget::touch("card", box).clicked) clicked = 0;
  box = box.grown(-px(7));
  for (std::size_t i = buttons.size(); i-- > 0;) {
    if (widget::button(buttons[i],
                       Rect::centred(widget::cut_right(box, widget::button_width(buttons[i])).centre(),
                                     {widget::button_width(buttons[i]), px(30)})))
      clicked = i;
    widget::cut_right(box, px(8));
  }
  return clicked;
}

}  // namespace

void show_notices(const Rect& area, Notices& notices, OpenFile& file, std::vector<std::string> standing) {
  Rect room{area.min + Vec2{px(16), px(8)}, area.max - Vec2{px(16), px(32)}};
  const Palette& colors = look().colors();

  if (file.has_conflict()) {
    constexpr std::array<std::string_view, 2> choices{"Keep mine", "Load the file"};
    const auto choice = card(room, true, "The file has changed on disk, and there are unsaved edits here.",
                             colors.rotate, choices);
    if (choice == 0U) file.keep_mine();
    if (choice == 1U) file.take_theirs();
  }

  if (file.disk_error()) standing.push_back(*file.disk_error() + " The last good version is shown.");
  // A caret points at its column only in a terminal's font.
  for (const std::string& problem : file.editor().frame().problems())
    standing.push_back(problem.substr(0, problem.ends_with('^') ? problem.find('\n') : problem.size()));
  for (std::string& trouble : unexplained_troubles(file.editor().frame()))
    standing.push_back(std::move(trouble));
  standing.resize(std::min<std::size_t>(standing.size(), 3));
  for (const std::string& text : standing) card(room, true, without_hidden_folders(text), colors.warning);

  for (std::size_t i = notices.shown.size(); i-- > 0;) {
    Notice& notice = notices.shown[i];
    if (card(room, false, notice.text, notice.tone == Notice::Tone::News ? colors.scale : colors.warning, {},
             true))
      notice.seconds_left = 0;
  }
}

}  // namespace skewlab
