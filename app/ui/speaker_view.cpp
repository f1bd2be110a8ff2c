#include "ui/speaker_view.hpp"

#include "draw/painter.hpp"
#include "ui/talk.hpp"

namespace skewlab {
namespace {

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return std::to_string(whole / 60).append(whole % 60 < 10 ? ":0" : ":").append(std::to_string(whole % 60));
}

}  // namespace

void draw_speaker_view(Renderer& renderer, Pixels size, Presenter& presenter, double seconds) {
  const Surface screen{size, {}, {Vec2{0}, size}};
  const Palette& colors = palette(Theme::Dark);
  const double unit = std::min(size.x / 1100.0, size.y / 680.0);
  const auto part = [&](Vec2 from, Vec2 to) { return Rect{screen.clip.at(from), screen.clip.at(to)}; };
  Renderer::clear(screen, colors.panel);
  Painter painter(screen.clip);

  const Rect now = part({0.025, 0.12}, {0.49, 0.56});
  const Rect shown = draw_slide(renderer, size, now, presenter.view(1280 / now.size().x));
  painter.outline(shown.corners(),
                  {presenter.blackout ? colors.warning : colors.muted, presenter.blackout ? 4 * unit : 1});
  const std::string position =
      std::to_string(presenter.index() + 1) + " of " + std::to_string(presenter.count());
  painter.text(position + (presenter.blackout ? "  ·  the screen is black" : ""), {26 * unit, true},
               screen.clip.at({0.025, 0.06}), {0, 0.5}, presenter.blackout ? colors.warning : colors.text);
  painter.text(clock_text(seconds), {44 * unit, true}, screen.clip.at({0.975, 0.06}), {1, 0.5}, colors.scale);

  const Rect next = part({0.025, 0.65}, {0.36, 0.965});
  const bool last = presenter.index() + 1 == presenter.count();
  painter.text(last ? "This is the last slide" : "Next", {18 * unit, true}, next.min - Vec2{0, 8 * unit},
               {0, 1}, colors.muted);
  if (!last)
    painter.outline(
        draw_slide(renderer, size, next, presenter.thumbnail(presenter.index() + 1, 1280 / next.size().x))
            .corners(),
        {faded(colors.muted, 0.5), 1});

  // Long notes are set smaller until they fit.
  const Rect page = part({0.52, 0.13}, {0.975, 0.965});
  const std::string& notes = presenter.slide().notes;
  TextStyle style{.size = 27 * unit, .width = page.size().x};
  while (style.size > 9 * unit && layout_text(notes, style).size.y > page.size().y) style.size *= 0.92;
  painter.text(notes.empty() ? "No notes." : notes, style, page.min, Vec2{0},
               notes.empty() ? colors.muted : colors.text);
  renderer.draw(painter.finish(), screen);
}

}  // namespace skewlab
