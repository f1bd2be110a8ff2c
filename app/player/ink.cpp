#include "player/ink.hpp"

#include <cmath>

namespace skewlab {
namespace {

constexpr double trail_seconds = 1.2;
constexpr Color laser_red = rgb(0xff2030);

}  // namespace

void Ink::write(Vec2 point, bool starts) {
  if (starts || lines_.empty()) lines_.emplace_back();
  if (lines_.back().empty() || lines_.back().back() != point) lines_.back().push_back(point);
}

void Ink::trail(Vec2 point, bool starts) {
  if (!starts && point == trail_end_) return;
  // The last spot may have faded while the pointer rested.
  if (!starts && trail_.empty()) trail_.push_back({trail_end_, true});
  trail_.push_back({point, starts});
  trail_end_ = point;
}

void Ink::age(double seconds) {
  for (Spot& spot : trail_) spot.age += seconds;
  while (!trail_.empty() && trail_.front().age >= trail_seconds) trail_.pop_front();
}

void Ink::paint(Painter& painter, const Affine& view, double ui_scale, Color pen) const {
  for (std::vector<Vec2> line : lines_) {
    for (Vec2& point : line) point = view * point;
    painter.polyline(line, {pen, 4 * ui_scale});
    for (const Vec2 end : {line.front(), line.back()}) painter.fill(circle_points(end, 2 * ui_scale), pen);
  }
  for (std::size_t i = 1; i < trail_.size(); ++i) {
    const double left = std::sqrt(1 - trail_[i - 1].age / trail_seconds);
    if (!trail_[i].starts)
      painter.line(view * trail_[i - 1].at, view * trail_[i].at,
                   {faded(laser_red, left), 5 * ui_scale * left});
  }
}

void Ink::paint_laser(Painter& painter, Vec2 at, double ui_scale) {
  const auto disc = [&](double radius, Color color) {
    painter.fill(circle_points(at, std::round(radius * ui_scale)), color);
  };
  for (const double radius : {17.0, 13.0, 10.0}) disc(radius, faded(laser_red, 0.2));
  disc(6.5, laser_red);
  disc(2.5, rgb(0xffe0d8));
}

}  // namespace skewlab
