// Lines and curves, from its points or its path data.
#include <numeric>
#include "base/number.hpp"
#include "eval/live_values.hpp"
#include "expr/path_data.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

enum class FillRule : std::uint8_t { Nonzero, EvenOdd };

struct PathFields {
  NumberList points;
  bool closed = false;
  /// A PathData.
  ParsedText d;
  FillRule fill_rule = FillRule::Nonzero;

  bool operator==(const PathFields&) const = default;
};

EntityRows path_rows() {
  static constexpr std::array<std::string_view, 2> fill_rules{"nonzero", "evenodd"};
  const auto why_points_are_unused = [](const Usage& usage,
                                        const Value& /*points*/) -> std::optional<std::string> {
    if (usage.ever("d", [](const Value& d) { return text_of(d).empty(); })) return std::nullopt;
    return R"("points" does nothing beside "d".)";
  };
  return {
      kind_row<&PathFields::points>({.key = "points",
                                     .group = "Path",
                                     .help = "A path's corners, each [x, y], or in a space [x, y, z].",
                                     .why_unused = why_points_are_unused,
                                     .parts = "x, y",
                                     .space_parts = "x, y, z",
                                     .repeats = true,
                                     .lines = 2}),
      kind_row<&PathFields::closed>({.key = "closed",
                                     .group = "Path",
                                     .help = "Joins the last point to the first.",
                                     .needs = "points"}),
      kind_row<&PathFields::d>({.key = "d",
                                .group = "Path",
                                .help = "SVG path data, in place of points. {EXPR} may stand for any number.",
                                .parse = [](std::string_view text) { return ParsedText::of(PathData(text)); },
                                .lines = 2}),
      kind_row<&PathFields::fill_rule>({.key = "fillRule",
                                        .group = "Path",
                                        .help = "How a path that crosses itself is filled, as in SVG. "
                                                "evenodd makes a hole of every second layer.",
                                        .choices = fill_rules})};
}

/// Those with no z have one of 0.
Line3 corners_of_path(const PathFields& path) {
  const bool is_solid = has_z(path.points);
  Line3 corners;
  for (std::size_t i = is_solid ? 1 : 0; i + 1 < path.points.size(); i += is_solid ? 3 : 2)
    corners.emplace_back(path.points[i], path.points[i + 1], is_solid ? path.points[i + 2] : 0);
  return corners;
}

bool is_flat_path(const Props& props) {
  const auto& path = props.own.get<PathFields>();
  return !path.d.empty() || !has_z(path.points);
}

std::shared_ptr<const Contours> path_contours(const PathFields& path, std::span<const double> links) {
  if (!path.d.empty()) return path.d.as<PathData>().contours(links);
  const Line3 corners = corners_of_path(path);
  const std::vector<Vec2> points(corners.begin(), corners.end());
  return std::make_shared<const Contours>(points.empty() ? Contours{}
                                                         : polygon_contours(points, path.closed));
}

/// Whether each of its parts lies along one line, and so encloses nothing.
bool is_straight(const Usage& usage) {
  const auto& path = usage.entity.props.own.get<PathFields>();
  const auto differs = [&](const char* key) {
    const Value own = entity_property(key).get(usage.entity.props);
    return usage.ever(key, [&](const Value& value) { return value != own; });
  };
  if (has_z(path.points) || differs("d") || differs("points") || (path.d.empty() && path.points.empty()))
    return false;
  // Links stand for numbers that have nothing in common, so that they line up only if they always do.
  std::vector<double> links(path.d.fields().size());
  for (std::size_t i = 0; i < links.size(); ++i) links[i] = std::sin(static_cast<double>(i * i + 1));
  std::shared_ptr<const Contours> contours;
  try {
    contours = path_contours(path, links);
  } catch (const Error&) {
    return false;
  }
  return std::ranges::all_of(
      flattened(*contours, 1e-3 * glm::length(bounds(*contours).size()) + 1e-9), [](const Polyline& line) {
        const Vec2 start = line.points.front();
        const Vec2 along =
            std::ranges::max(line.points, {}, [&](Vec2 point) { return glm::distance(point, start); }) -
            start;
        return std::ranges::all_of(line.points, [&](Vec2 point) {
          return std::abs(cross(point - start, along)) <= 1e-12 * glm::dot(along, along);
        });
      });
}

std::optional<std::string> why_path_is_blank(const Usage& usage) {
  if (!usage.is_given("stroke") && is_straight(usage))
    return R"(a line has nothing to fill, and shows nothing without "stroke".)";
  if (!usage.is_given("d") && !usage.is_given("points"))
    return R"(a path shows nothing without "d" or "points".)";
  return why_unpainted(usage, "a path");
}

void prepare_path(Frame& frame, Node& node) {
  const auto& path = node.props->own.get<PathFields>();
  static const auto nothing = std::make_shared<const Contours>();
  node.contours = nothing;
  if (!node.is_in_space() && !is_flat_path(*node.props))
    add_note(frame, node, R"(the z of its "points" does nothing outside a space.)");
  try {
    if (const auto links = field_values(frame, node, entity_property("d")))
      node.contours = path_contours(path, *links);
  } catch (const Error& error) {
    add_fault(frame, node, entity_property("d"), error.what());
  }
}

bool is_even_odd(const Node& node) {
  return node.props->own.get<PathFields>().fill_rule == FillRule::EvenOdd;
}

void paint_path(Painter& painter, const ShownNode& shown) {
  fill_shape(painter, shown, shown.node.contours, is_even_odd(shown.node));
  stroke_shape(painter, shown, *shown.node.contours, stroke_color(shown), shown.node.props->stroke->heads);
}

void paint_solid_path(Solids& solids, const ShownNode& shown, Sheet* /*sheet*/) {
  const Props& props = *shown.node.props;
  const auto& path = props.own.get<PathFields>();
  Line3 corners = corners_of_path(path);
  if (props.color && corners.size() >= 3 && corners.size() <= limits::face_corners) {
    Mesh::Face all(corners.size());
    std::iota(all.begin(), all.end(), 0);
    for (const Mesh mesh(corners, {all}); const Mesh::Face& face : mesh.faces)
      solids.face(mesh.corners_of(face), shown.ink());
  }
  if (path.closed) corners.push_back(corners.front());
  if (props.stroke->color) solids.line(corners, solid_pen(shown));
}

bool on_path(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  return touches_shape(node, *node.contours, test, is_even_odd(node));
}

std::vector<Vec2> path_vertices(const Node& node) {
  constexpr std::size_t most = 200;
  // The points of path data with links in it are those links' to move.
  if (node.contours->size() > most || !is_flat_path(*node.props) ||
      !node.props->own.get<PathFields>().d.fields().empty())
    return {};
  std::vector<Vec2> points;
  for (const Segment& segment : *node.contours)
    points.insert(points.end(), segment.used().begin(), segment.used().end());
  return points;
}

std::string path_text_of(const Contours& contours) {
  std::string text;
  for (const Segment& segment : contours) {
    text.append(text.empty() ? "" : " ").push_back("MLQCZ"[static_cast<std::size_t>(segment.verb)]);
    for (const Vec2 point : segment.used())
      text += " " + format_rounded(point.x, 6) + " " + format_rounded(point.y, 6);
  }
  return text;
}

Props move_path_vertex(const VertexGrab& grab, Vec2 to, bool /*snap*/) {
  Props props = grab.props;
  auto& path = props.own.edit<PathFields>();
  if (path.d.empty()) {
    path.points.at(2 * grab.index) = to.x;
    path.points.at(2 * grab.index + 1) = to.y;
    return props;
  }
  // Points that coincide, as where a curve closes, move together.
  Contours contours = *grab.contours;
  for (Segment& segment : contours) std::ranges::replace(segment.used(), grab.start, to);
  path.d = ParsedText::of(PathData(path_text_of(contours)));
  return props;
}

bool convert_path(Props& props, const Affine& matrix) {
  auto& path = props.own.edit<PathFields>();
  if (has_z(path.points)) return false;
  for (std::size_t i = 0; i < path.points.size(); i += 2) {
    const Vec2 point = matrix * Vec2{path.points[i], path.points[i + 1]};
    std::tie(path.points[i], path.points[i + 1]) = std::pair(point.x, point.y);
  }
  return path.d.empty();
}

/// A triangle that points up.
void start_path(Starter& starter) {
  const Node* plane = starter.plane;
  const Vec2 unit = plane != nullptr ? glm::sign(plane->kind->axes(*plane->props).unit) : Vec2{100};
  starter.props.own.edit<PathFields>() = {{0, 0, 2 * unit.x, 0, unit.x, -1.5 * unit.y}, true};
  starter.props.stroke.reach().color = parse_paint("move");
}

}  // namespace

extern constinit const Kind path_kind{
    .name = "path",
    .help = "lines and curves, from points or SVG path data.",
    .features = features::usual | features::size | features::stroke | Features{Feature::Color},
    .rows = path_rows,
    .why_blank = why_path_is_blank,
    .prepare = prepare_path,
    .paint = paint_path,
    .paint_solid = paint_solid_path,
    .is_flat = is_flat_path,
    .contains = on_path,
    .has_handles = true,
    .vertices = path_vertices,
    .move_vertex = move_path_vertex,
    .convert_units = convert_path,
    .start = start_path};

}  // namespace skewlab
