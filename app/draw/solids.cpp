// Gathering what stands in a space. solid_painter.cpp paints it.
#include "draw/solids.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skewlab {
namespace {

/// From above the viewer's left shoulder.
Color shaded(Color color, double facing) {
  const double light = 0.5 + 0.5 * std::clamp((facing + 0.15) / 1.05, 0.0, 1.0);
  const glm::u8vec3 lit(Vec3{color.r, color.g, color.b} * light + 0.5);
  return {lit.r, lit.g, lit.b, color.a};
}

}  // namespace

Solids::Solids(const Mat4& to_stage, const Rect& area, std::optional<std::array<double, 2>> depths)
    : to_stage_(to_stage), from_stage_(glm::inverse(to_stage)), area_(area.grown(40)), depths_(depths) {
  place(Mat4{1});
}

void Solids::place(const Mat4& model) {
  model_ = model;
  whole_ = to_stage_ * model;
  handedness_ = glm::sign(glm::determinant(model));
  const Mat4 rows = glm::transpose(whole_);
  const Vec4 least{0, 0, 0, 1e-6};
  sides_ = {glm::transpose(model)[3] - least, rows[3] - least,
            rows[0] - area_.min.x * rows[3],  area_.max.x * rows[3] - rows[0],
            rows[1] - area_.min.y * rows[3],  area_.max.y * rows[3] - rows[1]};
  if (depths_)
    sides_.insert(sides_.end(), {rows[2] - depths_->front() * rows[3], depths_->back() * rows[3] - rows[2]});
}

std::optional<Vec3> Solids::seen(Vec3 point) const {
  const bool is_seen = std::ranges::all_of(sides_, [&](Vec4 side) {
    return glm::dot(side, Vec4{point, 1}) >= 0;
  });
  return is_seen ? std::optional(mapped(whole_, point)) : std::nullopt;
}

Projection Solids::projection() const {
  const std::optional<Affine> flat = depths_ ? std::nullopt : flattened(whole_);
  Projection seen = flat ? Projection(*flat) : Projection(whole_);
  for (const Vec4 side : std::span(sides_).last(depths_ ? 2 : 0))
    seen.fronts.emplace_back(side.x, side.y, side.w);
  return seen;
}

bool Solids::add_plate(Line3 corners, Surface surface) {
  corners = clip_polygon(std::move(corners), sides_);
  for (Vec3& corner : corners) corner = mapped(whole_, corner);
  const Vec3 normal = normal_of(corners);
  if (!(std::abs(normal.z) > 1e-3)) return false;
  if (normal.z < 0) std::ranges::reverse(corners);
  if (ghost) surface.cover = Cover::None;
  is_full_ = is_full_ || plates_.size() == limits::faces;
  if (is_full_) return true;
  plates_.push_back(
      {{corners.begin(), corners.end()}, Vec3{-Vec2(normal), glm::dot(normal, corners[0])} / normal.z});
  surfaces_.push_back(std::move(surface));
  return true;
}

void Solids::face(Line3 corners, Color color, int winding) {
  if (ghost) color = faded(*ghost, 0.07);
  // Where the model is projective, a plane still goes to a plane.
  Vec3 normal{0};
  const Vec3 point = mapped(model_, corners[0]);
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal += glm::cross(mapped(model_, corners[i - 1]) - point, mapped(model_, corners[i]) - point);
  const auto way = [&](int axis) {
    return glm::normalize(Vec3(from_stage_[axis]) - from_stage_[axis].w * point);
  };
  const double facing = glm::dot(normal, way(2));
  if (color.a == 0 || facing == 0 || (color.a == 255 && facing * handedness_ * winding < 0)) return;
  const double lit =
      glm::dot(glm::normalize(normal), 0.7 * way(2) - 0.6 * way(1) - 0.39 * way(0)) * glm::sign(facing);
  add_plate(std::move(corners), {shaded(color, std::isnan(lit) ? 1 : lit), color.a == 255 ? Cover::Opaque
                                                                           : color.a > 32 ? Cover::Veil
                                                                                          : Cover::None});
}

void Solids::flat(DisplayList list, std::span<const Vec2> outline, Cover cover, bool is_cut) {
  if (list.items.empty() || outline.empty()) return;
  const auto shared = std::make_shared<const DisplayList>(std::move(list));
  Line3 corners;
  for (const Vec2 corner : outline) corners.emplace_back(corner, 0);
  if (add_plate(corners, {{}, cover, shared, is_cut}) || is_cut) return;
  // Edge-on, its strokes still show.
  upright({bounds(outline).centre(), 0}, {}, 0, [shared](Painter& painter, Vec2 /*at*/, Cover over) {
    if (over != Cover::Opaque) painter.append(*shared);
  });
}

void Solids::line(std::span<const Vec3> points, const SolidPen& pen) {
  if (pen.color.a == 0 || pen.width <= 0) return;
  for (Line3& piece : clip_line(points, sides_)) {
    SolidPen own = ghost ? SolidPen{*ghost, 1.6, SolidPen::Hidden::Faint, {7, 5}, pen.heads} : pen;
    if (piece.back() != points.back()) own.heads = 0;
    if (piece.front() != points.front()) own.heads = std::min(own.heads, 1);
    for (Vec3& point : piece) point = mapped(whole_, point);
    lines_.push_back({std::move(piece), own});
  }
}

void Solids::upright(Vec3 point, const Rect& box, double proud,
                     std::function<void(Painter&, Vec2, Cover)> paint) {
  if (const std::optional<Vec3> at = seen(point))
    uprights_.push_back({*at, box, proud, std::move(paint), {}});
}

void Solids::words(Vec3 point, const Rect& box, std::vector<Vec2> shifts, bool is_needed,
                   std::function<void(Painter&, Vec2, Cover)> paint) {
  if (const std::optional<Vec3> at = seen(point))
    uprights_.push_back({*at, box, 1, std::move(paint), std::move(shifts), is_needed});
}

std::optional<double> Solids::nearness_at(Vec2 point, double reach) const {
  std::optional<double> nearest;
  const auto offer = [&](double nearness) { nearest = std::max(nearness, nearest.value_or(nearness)); };
  for (const Plate& plate : plates_) {
    if (touches(plate.outline, point, 0)) offer(glm::dot(plate.nearness, Vec3{point, 1}));
  }
  for (const SeenLine& line : lines_) {
    for (std::size_t i = 1; i < line.points.size(); ++i) {
      if (distance_to_segment(point, line.points[i - 1], line.points[i]) <= reach + line.pen.width / 2)
        offer(std::max(line.points[i - 1].z, line.points[i].z) + reach);
    }
  }
  for (const Upright& one : uprights_) {
    if (one.box.grown(reach).contains(point - Vec2(one.at))) offer(one.at.z + 1e9);
  }
  return nearest;
}

std::vector<Vec2> Solids::outline() const {
  std::vector<Vec2> points;
  for (const Plate& plate : plates_) points.insert(points.end(), plate.outline.begin(), plate.outline.end());
  for (const SeenLine& line : lines_) points.insert(points.end(), line.points.begin(), line.points.end());
  for (const Upright& one : uprights_) {
    for (const Vec2 corner : one.box.corners()) points.push_back(Vec2(one.at) + corner);
  }
  return convex_hull(std::move(points));
}

}  // namespace skewlab
