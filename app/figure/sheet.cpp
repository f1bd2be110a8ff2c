#include "figure/sheet.hpp"

#include <algorithm>

namespace skewlab {
namespace {

Color paper_of(const Settings& settings) {
  const Color color = settings.background_color();
  return color.a == 255 ? color : palette(settings.ink()).background;
}

}  // namespace

Sheet::Sheet(const Settings& settings, const Rect& area, const Rect& visible, double pixel_size)
    : stage(area),
      colors(palette(settings.ink())),
      paper(paper_of(settings)),
      scale(std::max(0.6, std::min(area.size().x / 1280, area.size().y / 720))),
      weight(settings.line_weight),
      pixel(pixel_size),
      painter(visible),
      placer(stage.grown(-std::min({12 * scale, area.size().x / 4, area.size().y / 4}))) {}

void Sheet::label(std::string text, Color color, Vec2 point, Vec2 away, double gap) {
  TextStyle style{.size = 22 * scale, .bold = true, .align = Align::Center, .cuts_words = true};
  const Vec2 padding = Vec2{7, 1} * scale;
  const double widest = stage.size().x - 48 * scale;
  if (painter.lay_out(text, style).size.x > widest) style.width = widest;
  const Vec2 size = painter.lay_out(text, style).size + 2.0 * padding;
  card(size, point, away, gap, [this, text = std::move(text), style, color](const Rect& box) {
    backing(box);
    painter.text(text, style, box.centre(), Vec2{0.5}, color);
  });
}

void Sheet::card(Vec2 size, Vec2 point, Vec2 away, double gap, std::function<void(const Rect&)> paint) {
  queued_.emplace_back([this, size, point, away, gap, paint = std::move(paint)] {
    paint(placer.place(size, point, away, gap * scale));
  });
}

void Sheet::paint_queued() {
  for (const auto& paint : queued_) paint();
  queued_.clear();
}

void Sheet::backing(const Rect& box, double opacity) {
  painter.fill(rounded_points(box, 7 * scale), faded(paper, 0.84 * opacity));
}

void Sheet::panel(const Rect& box) {
  const std::vector<Vec2> edge = rounded_points(box, 12 * scale);
  painter.fill(edge, faded(colors.panel, 0.95));
  painter.outline(edge, pen(faded(colors.muted, 0.25), 1));
}

}  // namespace skewlab
