#include "player/speaker_view.hpp"

#include "draw/painter.hpp"

namespace skewlab {
namespace {

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return std::to_string(whole / 60).append(whole % 60 < 10 ? ":0" : ":").append(std::to_string(whole % 60));
}

}  // namespace

std::vector<Pane> speaker_panes(Presenter& presenter, Pixels size, double seconds) {
  const Rect screen{Vec2{0}, size};
  const Palette& colors = palette(Theme::Dark);
  const double unit = std::min(size.x / 1100.0, size.y / 680.0);
  const auto part = [&](Vec2 from, Vec2 to) { return Rect{screen.at(from), screen.at(to)}; };
  std::vector<Pane> panes{{screen, {}, colors.panel}};
  Painter painter(screen);

  const Rect now = part({0.025, 0.12}, {0.49, 0.56});
  panes.push_back(presenter.view(1280 / now.size().x).fitted(now));
  painter.outline(panes.back().clip.corners(),
                  {presenter.blackout ? colors.warning : colors.muted, presenter.blackout ? 4 * unit : 1});
  const std::string position =
      std::to_string(presenter.index() + 1) + " of " + std::to_string(presenter.count());
  painter.text(position + (presenter.blackout ? "  ·  the screen is black" : ""), {26 * unit, true},
               screen.at({0.025, 0.06}), {0, 0.5}, presenter.blackout ? colors.warning : colors.text);
  painter.text(clock_text(seconds), {44 * unit, true}, screen.at({0.975, 0.06}), {1, 0.5}, colors.scale);

  const Rect next = part({0.025, 0.65}, {0.36, 0.965});
  const bool last = presenter.index() + 1 == presenter.count();
  painter.text(last ? "This is the last slide" : "Next", {18 * unit, true}, next.min - Vec2{0, 8 * unit},
               {0, 1}, colors.muted);
  if (!last) {
    panes.push_back(presenter.thumbnail(presenter.index() + 1, 1280 / next.size().x).fitted(next));
    painter.outline(panes.back().clip.corners(), {faded(colors.muted, 0.5), 1});
  }

  // Long notes are set smaller until they fit.
  const Rect page = part({0.52, 0.13}, {0.975, 0.965});
  const std::string& notes = presenter.slide().notes;
  TextStyle style{.size = 27 * unit, .width = page.size().x};
  while (style.size > 9 * unit && layout_text(notes, style).size.y > page.size().y) style.size *= 0.92;
  painter.text(notes.empty() ? "No notes." : notes, style, page.min, Vec2{0},
               notes.empty() ? colors.muted : colors.text);
  panes.push_back({.clip = screen, .list = painter.finish()});
  return panes;
}

}  // namespace skewlab
