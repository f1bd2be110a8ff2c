#include "player/overview.hpp"

#include <algorithm>
#include <cmath>

#include "draw/painter.hpp"
#include "player/chrome.hpp"

namespace skewlab {
namespace {

std::size_t overview_columns(std::size_t count) {
  return std::clamp<std::size_t>(static_cast<std::size_t>(std::ceil(std::sqrt(count))), 2, 5);
}

}  // namespace

std::size_t moved_in_overview(std::size_t marked, std::size_t count, KeyCode key) {
  Vec2 way = arrow_direction(key).value_or(Vec2{0});
  if (key == KeyCode::PageDown || key == KeyCode::PageUp) way = Vec2{key == KeyCode::PageUp ? -1 : 1, 0};
  const double wanted =
      static_cast<double>(marked) + way.x + way.y * static_cast<double>(overview_columns(count));
  return static_cast<std::size_t>(std::clamp(wanted, 0.0, static_cast<double>(count - 1)));
}

std::vector<std::pair<std::size_t, Rect>> overview_cells(std::size_t marked, std::size_t count, Pixels screen,
                                                         double ui_scale) {
  const std::size_t columns = overview_columns(count);
  const std::size_t first = marked / (columns * columns) * columns * columns;
  const std::size_t shown = std::min(count - first, columns * columns);
  const double margin = std::round(8 * ui_scale);
  const Vec2 cell = (Vec2(screen) - 2 * margin) / Vec2(columns, (shown + columns - 1) / columns);
  std::vector<std::pair<std::size_t, Rect>> cells;
  cells.reserve(shown);
  for (std::size_t i = 0; i < shown; ++i)
    cells.emplace_back(
        first + i,
        Rect::sized(Vec2(i % columns, i / columns) * cell + margin, cell).grown(-std::round(6 * ui_scale)));
  return cells;
}

std::vector<Pane> overview_panes(Presenter& presenter, std::size_t marked, Pixels screen, double ui_scale) {
  const auto px = [&](double points) { return std::round(points * ui_scale); };
  const Theme theme = presenter.live.editor.frame().settings.theme;
  const Chrome& chrome = chrome_of(theme);
  const Rect whole{Vec2{0}, screen};
  std::vector<Pane> panes{{whole, {}, chrome.line}};
  Painter marks(whole);
  for (const auto& [index, cell] : overview_cells(marked, presenter.count(), screen, ui_scale)) {
    panes.push_back(presenter.thumbnail(index, 1280 / cell.size().x).fitted(cell));
    const Rect place = panes.back().clip;
    marks.outline(place.corners(),
                  index == marked ? Pen{chrome.accent_hot, px(4)} : Pen{faded(palette(theme).muted, 0.4), 1});
    const Rect badge{place.max - Vec2{px(24), px(18)}, place.max};
    marks.fill(badge.corners(), index == marked ? chrome.accent : chrome.field_hot);
    marks.text(std::to_string(index + 1), {px(12), true}, badge.centre(), Vec2{0.5}, palette(theme).text);
  }
  panes.push_back({.clip = whole, .list = marks.finish()});
  return panes;
}

}  // namespace skewlab
