#include "figure/shapes.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace skewlab {
namespace {

/// Cuts back the last contour, and returns the arrowhead that takes the place of its end.
std::optional<Contours> take_head(Contours& contours, double length, bool overlaps) {
  if (contours.size() < 2 || contours.back().verb == Segment::Verb::Close ||
      contours.back().verb == Segment::Verb::Move)
    return std::nullopt;
  const Vec2 tip = contours.back().used().back();
  const Vec2 base = shorten(contours, length);
  // An opaque line runs a little way into its head, so that no seam shows.
  if (overlaps)
    contours.push_back(
        {Segment::Verb::Line, {base + unit_or(tip - base, Vec2{0}) * std::min(0.5, length / 4)}});
  return polygon_contours(head_points(base, tip), true);
}

/// The same at the start of the first contour.
std::optional<Contours> take_first_head(Contours& contours, double length, bool overlaps) {
  const auto end =
      std::ranges::find(contours.begin() + 1, contours.end(), Segment::Verb::Move, &Segment::verb);
  if (std::ranges::count(contours.begin(), end, Segment::Verb::Close, &Segment::verb) > 0)
    return std::nullopt;
  Contours first(contours.begin(), end);
  reverse_last_contour(first);
  std::optional<Contours> head = take_head(first, length, overlaps);
  reverse_last_contour(first);
  first.insert(first.end(), end, contours.end());
  contours = std::move(first);
  return head;
}

}  // namespace

void fill_shape(Painter& painter, const ShownNode& shown, std::shared_ptr<const Contours> contours,
                bool even_odd) {
  painter.shape({std::move(contours), shown.matrix, shown.color_or(transparent), even_odd});
}

Color stroke_color(const ShownNode& shown) {
  const std::optional<Paint>& stroke = shown.node.props->stroke->color;
  return stroke ? faded(stroke->in(shown.frame.scheme), shown.opacity) : transparent;
}

void stroke_shape(Painter& painter, const ShownNode& shown, const Contours& contours, Color color,
                  Heads heads) {
  const StrokeProps& stroke = *shown.node.props->stroke;
  const double width = stroke.width;
  if (color.a == 0 || width <= 0 || contours.empty()) return;
  // The stroke is made in pixels: those of the stage, or the entity's own before its transform.
  const Affine matrix = stroke.scales ? shown.matrix * scaling(1.0 / shown.node.unit()) : Affine{};
  Contours line = (stroke.scales ? scaling(shown.node.unit()) : shown.matrix) * contours;
  std::optional<Painter::Warp> lifted;
  if (!stroke.scales) {
    line = painter.warped(std::move(line));
    lifted.emplace(painter);
  }
  if (line.empty()) return;

  const double length =
      std::min(head_length(width), (heads == Heads::Both ? 0.35 : 0.7) * glm::length(bounds(line).size()));
  std::array<std::optional<Contours>, 2> tips;
  if (heads != Heads::None && length >= 0.5) tips[0] = take_head(line, length, color.a == 255);
  if (heads == Heads::Both && length >= 0.5) tips[1] = take_first_head(line, length, color.a == 255);
  painter.shape({.contours = std::make_shared<const Contours>(std::move(line)),
                 .matrix = matrix,
                 .stroke = color,
                 .width = width,
                 .dash = stroke.dash.empty() ? Vec2{0} : Vec2{stroke.dash[0], stroke.dash[1]}});
  for (std::optional<Contours>& tip : tips) {
    if (tip) painter.shape({std::make_shared<const Contours>(std::move(*tip)), matrix, color});
  }
}

void paint_curve(Painter& painter, const ShownNode& shown) {
  const StrokeProps& stroke = *shown.node.props->stroke;
  stroke_shape(painter, shown, *shown.node.contours, stroke.color ? stroke_color(shown) : shown.ink(),
               stroke.heads);
}

bool on_curve(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  return touches_stroke(node, *node.contours, test);
}

bool touches_stroke(const Node& node, const Contours& contours, const HitTest& test) {
  const Contours shown = test.matrix * contours;
  const double reach = 5 * test.ui_scale + node.props->stroke->width * test.view.linear[0].x / 2;
  if (!bounds(shown).grown(reach).contains(test.at)) return false;
  return std::ranges::any_of(flattened(shown, 1), [&](const Polyline& line) {
    for (std::size_t i = line.closed ? 0 : 1; i < line.points.size(); ++i) {
      if (distance_to_segment(test.at, i > 0 ? line.points[i - 1] : line.points.back(), line.points[i]) <=
          reach)
        return true;
    }
    return false;
  });
}

bool touches_shape(const Node& node, const Contours& contours, const HitTest& test, bool even_odd) {
  if (node.props->stroke->color && touches_stroke(node, contours, test)) return true;
  if (!node.props->color) return false;
  const Contours shown = test.matrix * contours;
  const int winding = bounds(shown).contains(test.at) ? winding_number(flattened(shown, 1), test.at) : 0;
  return even_odd ? winding % 2 != 0 : winding != 0;
}

std::optional<std::string> why_unpainted(const Usage& usage, const std::string& subject) {
  if (usage.is_given("color") || usage.is_given("stroke") || usage.is_given("overlays")) return std::nullopt;
  return subject + R"( shows nothing without "color" or "stroke".)";
}

}  // namespace skewlab
