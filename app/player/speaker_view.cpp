#include "player/speaker_view.hpp"

#include "draw/painter.hpp"

namespace skewlab {
namespace {

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return std::to_string(whole / 60).append(whole % 60 < 10 ? ":0" : ":").append(std::to_string(whole % 60));
}

}  // namespace

void SpeakerView::add_slide(std::vector<Pane>& panes, Talk& talk, const Rect& room) {
  const Pixels screen = glm::max(Pixels(talk.presenter.live.canvas.area().size()), 1);
  const Rect whole{Vec2{0}, screen};
  const Affine shrink = fit_inside(whole, room);
  for (Pane& pane : talk.lit_panes(screen))
    panes.push_back({bounds(shrink * pane.clip), shrink * pane.view, pane.background, std::move(pane.list)});
  mirrors_.push_back({bounds(shrink * whole), inverse(shrink).value_or(Affine{})});
}

void SpeakerView::add_sliders(std::vector<Pane>& panes, const Talk& talk, const Rect& room) {
  const Presenter& presenter = talk.presenter;
  const Rect panel = *presenter.sliders.panel();
  Affine view = fit_inside(panel, room);
  view.offset.y += room.min.y - (view * panel.min).y;
  panes.push_back({room, view, {}, presenter.sliders.paint(presenter.live.editor.frame())});
  mirrors_.push_back({bounds(view * panel), presenter.live.canvas.view() * inverse(view).value_or(Affine{})});
}

std::optional<input::Event> SpeakerView::for_audience(const input::Event& event) {
  const bool was_in_use = is_in_use();
  if (const auto* button = std::get_if<input::Button>(&event))
    buttons_down_ = std::max(0, buttons_down_ + (button->down ? 1 : -1));
  const auto* move = std::get_if<input::PointerMove>(&event);
  if (move == nullptr && !std::holds_alternative<input::PointerLeave>(event))
    return was_in_use ? std::optional(event) : std::nullopt;

  if (buttons_down_ == 0) {
    mirror_.reset();
    for (const Mirror& mirror : mirrors_) {
      if (move != nullptr && mirror.area.contains(move->position)) mirror_ = mirror;
    }
  }
  if (mirror_ && move != nullptr) return input::PointerMove{mirror_->to_audience * move->position};
  return was_in_use && !mirror_ ? std::optional<input::Event>(input::PointerLeave{}) : std::nullopt;
}

std::vector<Pane> SpeakerView::panes(Talk& talk, Pixels size, double seconds) {
  const Presenter& presenter = talk.presenter;
  const Rect screen{Vec2{0}, size};
  const Palette& colors = palette(Theme::Dark);
  const double unit = std::min(size.x / 1100.0, size.y / 680.0);
  const auto part = [&](Vec2 from, Vec2 to) { return Rect{screen.at(from), screen.at(to)}; };
  std::vector<Pane> panes{{screen, {}, colors.panel}};
  Painter painter(screen);

  mirrors_.clear();
  add_slide(panes, talk, part({0.025, 0.115}, {0.595, 0.635}));
  if (talk.shows_sliders()) add_sliders(panes, talk, part({0.335, 0.67}, {0.595, 0.965}));
  painter.outline(mirrors_.front().area.corners(),
                  {presenter.blackout ? colors.warning : colors.muted, presenter.blackout ? 4 * unit : 1});
  std::string position = std::to_string(presenter.index() + 1) + " of " + std::to_string(presenter.count());
  if (const int left = presenter.clicks_left(); left > 0)
    position += "  ·  " + std::to_string(left) + (left == 1 ? " more click" : " more clicks");
  painter.text(position + (presenter.blackout ? "  ·  the screen is black" : ""), {26 * unit, true},
               screen.at({0.025, 0.06}), {0, 0.5}, presenter.blackout ? colors.warning : colors.text);
  painter.text(clock_text(seconds), {44 * unit, true}, screen.at({0.975, 0.06}), {1, 0.5}, colors.scale);

  const Rect next = part({0.025, 0.71}, {0.305, 0.965});
  const bool has_click = std::cmp_less(presenter.clicks(), presenter.slide().clicks.size());
  const bool last = !has_click && presenter.index() + 1 == presenter.count();
  painter.text(last        ? "This is the last slide"
               : has_click ? "Next click"
                           : "Next",
               {18 * unit, true}, next.min - Vec2{0, 8 * unit}, {0, 1}, colors.muted);
  if (!last) {
    const double pixel = 1280 / next.size().x;
    panes.push_back((has_click ? presenter.thumbnail(presenter.index(), pixel, presenter.clicks() + 1)
                               : presenter.thumbnail(presenter.index() + 1, pixel))
                        .fitted(next));
    painter.outline(panes.back().clip.corners(), {faded(colors.muted, 0.5), 1});
  }

  // Long notes are set smaller until they fit.
  const Rect page = part({0.62, 0.13}, {0.975, 0.965});
  std::string notes = presenter.slide().notes;
  if (const std::vector<std::string> problems = presenter.live.editor.frame().problems(); !problems.empty())
    notes += (notes.empty() ? "Not shown: " : "\n\nNot shown: ") +
             problems.front().substr(0, problems.front().find('\n'));
  TextStyle style{.size = 27 * unit, .width = page.size().x};
  while (style.size > 9 * unit && layout_text(notes, style).size.y > page.size().y) style.size *= 0.92;
  painter.text(notes.empty() ? "No notes." : notes, style, page.min, Vec2{0},
               notes.empty() ? colors.muted : colors.text);
  panes.push_back({.clip = screen, .list = painter.finish()});
  return panes;
}

}  // namespace skewlab
