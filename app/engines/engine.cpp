#include "engines/engine.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/snippets.hpp"
#include "engines/transform_string.hpp"
#include "math/decompose.hpp"

namespace skewlab::engines {
namespace {

/// K(u, v): edges slide, and grow longer.
Affine shear(double u, double v) { return {{1, v, u, 1}}; }
/// W(p, q): the x axis turns by p and the y axis by q, and edges keep their length.
Affine swing(Degrees p, Degrees q) { return {{direction(p), perpendicular(direction(q))}}; }

double slope(double degrees) {
  if (const std::optional<double> value = tangent({degrees})) return *value;
  throw Error("a skew of 90° has no matrix.");
}
double ratio(double rise, double run) { return run == 0 ? 0 : rise / run; }
double lean(double rise, double run) { return heading({1, ratio(rise, run)}).value; }
double radians(double degrees) { return to_radians({degrees}); }
Vec2 size_of(const Values& v) { return {v["width"], v["height"]}; }
Vec2 fraction(Vec2 point, Vec2 size) { return {ratio(point.x, size.x), ratio(point.y, size.y)}; }
Vec2 pivot_or_zero(const Placed& own) { return own.pivot.value_or(Vec2{0}); }

/// What is left of the matrix after the rotation, with rounding noise taken for zero.
Mat2 unturned(const Placed& own, double degrees) {
  Mat2 n = rotation({-degrees}).linear * own.matrix.linear;
  for (const int column : {0, 1}) {
    for (const int row : {0, 1})
      n[column][row] = std::abs(n[column][row]) < 1e-13 * glm::length(n[column]) ? 0 : n[column][row];
  }
  return n;
}

struct Swung {
  Vec2 scale;
  /// Degrees.
  double p, q;
};
/// n = W(p, q)·S.
Swung as_swing(const Mat2& n) {
  const Vec2 scale{std::copysign(glm::length(n[0]), n[0].x + 0.0),
                   std::copysign(glm::length(n[1]), n[1].y + 0.0)};
  return {scale, scale.x == 0 ? 0 : heading(n[0] / scale.x).value,
          scale.y == 0 ? 0 : heading(-perpendicular(n[1]) / scale.y).value};
}

/// n = S·K(tan x, 0)·K(0, tan y), as a pose's scale and skew.
Pose as_two_shears(const Mat2& n) {
  const double scale_x = n[0].x - n[1].x * ratio(n[0].y, n[1].y);
  return {.scale = {scale_x, n[1].y}, .skew = {lean(n[1].x, scale_x), lean(n[0].y, n[1].y)}};
}

/// For the engines whose pivot lands on x, y.
void land(const Placed& own, const char* pivot, Values& out) {
  out.set_pair(pivot, pivot_or_zero(own));
  out.set_pair("", own.matrix * pivot_or_zero(own));
}

void type_plainly(const Pose& pose, const char* angle, const char* skew, Values& out) {
  out.set(angle, pose.angle);
  out.set_pair("scale", pose.scale);
  if (skew != nullptr) out.set_pair(skew, pose.skew);
}

Engine skewlab() {
  const auto anchor = [](const Values& v) { return v.pair("anchor") * size_of(v); };
  return {"skewlab",
          "skewlab",
          "R·S·K(tan x, tan y)",
          {{"x", 0},
           {"y", 0},
           {"angle", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"skewX", 0},
           {"skewY", 0},
           {"anchorX", 0.5},
           {"anchorY", 0.5},
           {"width", 0},
           {"height", 0},
           {"placement", "corner"},
           {"order", "TRSK"}},
          [](const Values& v) {
            constexpr std::array<std::string_view, 3> placements{"corner", "anchor", "printed"};
            const auto* placement = std::ranges::find(placements, *v.at("placement").get<std::string>());
            const std::optional<Order> order = parse_order(*v.at("order").get<std::string>());
            if (placement == placements.end())
              throw Error("\"placement\" must be " + list_choices(placements) + ".");
            if (!order) throw Error("\"order\" must be the letters T, R, S and K, each once.");
            const auto matrix =
                pose_matrix({v.pair(""), v["angle"], v.pair("scale"), v.pair("skew"), v.pair("anchor"),
                             static_cast<Placement>(placement - placements.begin()), *order},
                            size_of(v));
            if (!matrix) throw Error("a skew of 90° has no matrix.");
            return *matrix;
          },
          anchor,
          [](const Placed& own, double degrees, Values& out) {
            if (degrees != 0) return;  // The scene file has its own rule for choosing.
            Pose layout;
            for (const int axis : {0, 1})
              layout.anchor[axis] =
                  own.pivot && own.size[axis] > 0 ? (*own.pivot)[axis] / own.size[axis] : 0.5;
            const Pose pose = decompose(own.matrix, own.size, layout).value_or(layout);
            type_plainly(pose, "angle", "skew", out);
            out.set_pair("", pose.position);
            out.set_pair("anchor", pose.anchor);
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "angle", "skew", out); },
          skewlab_code};
}

Engine matrix() {
  return {"matrix",
          "Matrix",
          "",
          {{"matrix", Json::Array{1, 0, 0, 1, 0, 0}}},
          [](const Values& v) {
            const auto& list = *v.at("matrix").get<Json::Array>();
            if (list.size() != 6 ||
                !std::ranges::all_of(list, [](const Json& cell) { return cell.get<double>() != nullptr; }))
              throw Error("a matrix is six numbers: [a, b, c, d, e, f].");
            std::array<double, 6> cells{};
            std::ranges::transform(list, cells.begin(), [](const Json& cell) { return *cell.get<double>(); });
            return Affine::from_cells(cells);
          },
          nullptr,
          [](const Placed& own, double /*degrees*/, Values& out) {
            const std::array<double, 6> cells = own.matrix.cells();
            out.set("matrix", Json::Array(cells.begin(), cells.end()));
          },
          nullptr,
          [](const Values& v, const Values& /*defaults*/) {
            return std::string(trim(write_json(v.at("matrix"))));
          }};
}

Engine svg() {
  return {"svg",
          "SVG",
          "",
          {{"transform", ""}},
          [](const Values& v) { return parse_transform(*v.at("transform").get<std::string>(), Syntax::Svg); },
          nullptr,
          [](const Placed& own, double degrees, Values& out) {
            Pose pose = as_two_shears(unturned(own, degrees));
            pose.angle = degrees;
            pose.position = own.matrix * pivot_or_zero(own);
            out.set("transform", svg_list(pose, pivot_or_zero(own)));
          },
          nullptr,
          [](const Values& v, const Values& /*defaults*/) {
            return "transform=\"" + *v.at("transform").get<std::string>() + "\"";
          }};
}

Vec2 css_origin(const Values& v) {
  return {v.at("originX").is_null() ? v["width"] / 2 : v["originX"],
          v.at("originY").is_null() ? v["height"] / 2 : v["originY"]};
}

Engine css() {
  return {"css",
          "CSS",
          "R·S·K(tan x, tan y)",
          {{"translateX", 0},
           {"translateY", 0},
           {"rotate", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"skewX", 0},
           {"skewY", 0},
           {"originX", {}},
           {"originY", {}},
           {"width", 0},
           {"height", 0}},
          [](const Values& v) {
            return translation(css_origin(v) + v.pair("translate")) * rotation({v["rotate"]}) *
                   scaling(v.pair("scale")) * shear(slope(v["skewX"]), slope(v["skewY"])) *
                   translation(-css_origin(v));
          },
          css_origin,
          [](const Placed& own, double degrees, Values& out) {
            const Mat2 n = unturned(own, degrees);
            type_plainly({.angle = degrees,
                          .scale = {n[0].x, n[1].y},
                          .skew = {lean(n[1].x, n[0].x), lean(n[0].y, n[1].y)}},
                         "rotate", "skew", out);
            out.set_pair("origin", pivot_or_zero(own));
            out.set_pair("translate", own.matrix * pivot_or_zero(own) - pivot_or_zero(own));
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "rotate", "skew", out); },
          css_code};
}

bool akashic_is_centred(const Values& v) { return v.at("anchorX").is_null() || v.at("anchorY").is_null(); }
Vec2 akashic_pivot(const Values& v) {
  return size_of(v) * (akashic_is_centred(v) ? Vec2{0.5} : v.pair("anchor"));
}

Engine akashic() {
  return {"akashic",
          "Akashic",
          "R·S: no skew",
          {{"x", 0},
           {"y", 0},
           {"width", 0},
           {"height", 0},
           {"angle", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"anchorX", 0},
           {"anchorY", 0}},
          [](const Values& v) {
            return translation(v.pair("") + (akashic_is_centred(v) ? akashic_pivot(v) : Vec2{0})) *
                   rotation({v["angle"]}) * scaling(v.pair("scale")) * translation(-akashic_pivot(v));
          },
          akashic_pivot,
          [](const Placed& own, double degrees, Values& out) {
            const Mat2 n = unturned(own, degrees);
            type_plainly({.angle = degrees, .scale = {n[0].x, n[1].y}}, "angle", nullptr, out);
            out.set_pair("anchor", fraction(pivot_or_zero(own), own.size));
            out.set_pair("", own.matrix * akashic_pivot(out));
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "angle", nullptr, out); },
          akashic_code};
}

Engine pixi() {
  return {"pixi",
          "PixiJS",
          "R·W(y, −x)·S",
          {{"x", 0},
           {"y", 0},
           {"rotation", 0},
           {"scale.x", 1},
           {"scale.y", 1},
           {"skew.x", 0},
           {"skew.y", 0},
           {"pivot.x", 0},
           {"pivot.y", 0},
           {"origin.x", 0},
           {"origin.y", 0}},
          [](const Values& v) {
            return translation(v.pair("") + v.pair("origin")) *
                   swing(from_radians(v["rotation"] + v["skew.y"]),
                         from_radians(v["rotation"] - v["skew.x"])) *
                   scaling(v.pair("scale")) * translation(-v.pair("pivot") - v.pair("origin"));
          },
          [](const Values& v) { return v.pair("pivot") + v.pair("origin"); },
          [](const Placed& own, double degrees, Values& out) {
            const Swung s = as_swing(unturned(own, degrees));
            type_plainly({.angle = radians(degrees), .scale = s.scale, .skew = {radians(-s.q), radians(s.p)}},
                         "rotation", "skew", out);
            land(own, "pivot", out);
          },
          [](const Pose& pose, Values& out) {
            type_plainly({.angle = radians(pose.angle), .scale = pose.scale, .skew = glm::radians(pose.skew)},
                         "rotation", "skew", out);
          },
          pixi_code};
}

Engine konva() {
  return {"konva",
          "Konva",
          "R·K(x, y)·S",
          {{"x", 0},
           {"y", 0},
           {"rotation", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"skewX", 0},
           {"skewY", 0},
           {"offsetX", 0},
           {"offsetY", 0}},
          [](const Values& v) {
            return translation(v.pair("")) * rotation({v["rotation"]}) * shear(v["skewX"], v["skewY"]) *
                   scaling(v.pair("scale")) * translation(-v.pair("offset"));
          },
          [](const Values& v) { return v.pair("offset"); },
          [](const Placed& own, double degrees, Values& out) {
            const Mat2 n = unturned(own, degrees);
            type_plainly({.angle = degrees,
                          .scale = {n[0].x, n[1].y},
                          .skew = {ratio(n[1].x, n[1].y), ratio(n[0].y, n[0].x)}},
                         "rotation", "skew", out);
            land(own, "offset", out);
          },
          [](const Pose& pose, Values& out) {
            type_plainly(
                {.angle = pose.angle, .scale = pose.scale, .skew = {slope(pose.skew.x), slope(pose.skew.y)}},
                "rotation", "skew", out);
          },
          konva_code};
}

/// L: the scales, flips and skews.
Affine fabric_shape(const Values& v) {
  Vec2 scale = v.pair("scale");
  for (const int axis : {0, 1})
    scale[axis] = (scale[axis] == 0 ? 0.0001 : scale[axis]) * (1 - 2 * v.pair("flip")[axis]);
  return scaling(scale) * shear(slope(v["skewX"]), 0) * shear(0, slope(v["skewY"]));
}
/// B: the upright box around the object and its stroke, after L.
Vec2 fabric_box(const Values& v) {
  return bounds(fabric_shape(v) * Rect{Vec2{0}, size_of(v) + v["strokeWidth"]}).size();
}
Vec2 fabric_centre(const Values& v) { return (0.5 - v.pair("origin")) * fabric_box(v); }

Engine fabric() {
  return {"fabric",
          "Fabric.js",
          "R·S·K(tan x, 0)·K(0, tan y)",
          {{"left", 0},
           {"top", 0},
           {"width", 0},
           {"height", 0},
           {"angle", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"flipX", false},
           {"flipY", false},
           {"skewX", 0},
           {"skewY", 0},
           {"originX", 0.5},
           {"originY", 0.5},
           {"strokeWidth", 1}},
          [](const Values& v) {
            return translation({v["left"], v["top"]}) * rotation({v["angle"]}) *
                   translation(fabric_centre(v)) * fabric_shape(v);
          },
          [](const Values& v) { return least_squares(fabric_shape(v).linear, -fabric_centre(v)); },
          [](const Placed& own, double degrees, Values& out) {
            const Pose pose = as_two_shears(unturned(own, degrees));
            type_plainly({.angle = degrees, .scale = glm::abs(pose.scale), .skew = pose.skew}, "angle",
                         "skew", out);
            out.set("flipX", pose.scale.x < 0);
            out.set("flipY", pose.scale.y < 0);
            out.set("strokeWidth", 0);
            out.set_pair("origin", 0.5 + fraction(fabric_shape(out) * pivot_or_zero(own), fabric_box(out)));
            const Vec2 place = own.matrix.offset - rotation({degrees}) * fabric_centre(out);
            out.set("left", place.x);
            out.set("top", place.y);
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "angle", "skew", out); },
          fabric_code,
          false,
          true};
}

Engine easel() {
  return {"easel",
          "EaselJS",
          "W(y, x)·R·S",
          {{"x", 0},
           {"y", 0},
           {"rotation", 0},
           {"scaleX", 1},
           {"scaleY", 1},
           {"skewX", 0},
           {"skewY", 0},
           {"regX", 0},
           {"regY", 0}},
          [](const Values& v) {
            return translation(v.pair("")) * swing({v["skewY"]}, {v["skewX"]}) * rotation({v["rotation"]}) *
                   scaling(v.pair("scale")) * translation(-v.pair("reg"));
          },
          [](const Values& v) { return v.pair("reg"); },
          [](const Placed& own, double degrees, Values& out) {
            // Its skews act after its rotation, so once there is any skew they had better do all the turning.
            const Swung s = as_swing(unturned(own, degrees));
            const bool square = s.p == 0 && s.q == 0;
            type_plainly({.angle = square ? degrees : 0,
                          .scale = s.scale,
                          .skew = square ? Vec2{0} : Vec2{s.q, s.p} + degrees},
                         "rotation", "skew", out);
            land(own, "reg", out);
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "rotation", "skew", out); },
          easel_code};
}

Engine spine() {
  return {"spine",
          "Spine",
          "R·W(x, y)·S, y up",
          {{"x", 0}, {"y", 0}, {"rotation", 0}, {"scaleX", 1}, {"scaleY", 1}, {"shearX", 0}, {"shearY", 0}},
          [](const Values& v) {
            return translation(v.pair("")) *
                   swing({v["rotation"] + v["shearX"]}, {v["rotation"] + v["shearY"]}) *
                   scaling(v.pair("scale"));
          },
          nullptr,
          [](const Placed& own, double degrees, Values& out) {
            const Swung s = as_swing(unturned(own, degrees));
            type_plainly({.angle = degrees, .scale = s.scale, .skew = {s.p, s.q}}, "rotation", "shear", out);
            out.set_pair("", own.matrix.offset);
          },
          [](const Pose& pose, Values& out) { type_plainly(pose, "rotation", "shear", out); },
          spine_code,
          true};
}

void lottie_type_in(const Pose& pose, Values& out) {
  out.set("r", pose.angle);
  out.set_pair("s", 100.0 * pose.scale);
  out.set("sk", pose.skew.x);
}

Engine lottie() {
  return {"lottie",
          "Lottie",
          "R·K(−tan x, 0)·S",
          {{"p.x", 0},
           {"p.y", 0},
           {"a.x", 0},
           {"a.y", 0},
           {"s.x", 100},
           {"s.y", 100},
           {"r", 0},
           {"sk", 0},
           {"sa", 0}},
          [](const Values& v) {
            return translation(v.pair("p")) * rotation({v["r"] - v["sa"]}) * shear(-slope(v["sk"]), 0) *
                   rotation({v["sa"]}) * scaling(v.pair("s") / 100.0) * translation(-v.pair("a"));
          },
          [](const Values& v) { return v.pair("a"); },
          [](const Placed& own, double degrees, Values& out) {
            const Mat2 n = unturned(own, degrees);
            const bool along_y = std::abs(n[0].y) > std::abs(n[1].x);
            lottie_type_in({.angle = degrees,
                            .scale = {n[0].x, n[1].y},
                            .skew = {along_y ? lean(n[0].y, n[0].x) : -lean(n[1].x, n[1].y), 0}},
                           out);
            out.set("sa", along_y ? 90 : 0);
            out.set_pair("a", pivot_or_zero(own));
            out.set_pair("p", own.matrix * pivot_or_zero(own));
          },
          lottie_type_in,
          lottie_code};
}

void godot_type_in(const Pose& pose, Values& out) {
  type_plainly({.angle = radians(pose.angle), .scale = pose.scale}, "rotation", nullptr, out);
  out.set("skew", radians(pose.skew.x));
}

Engine godot() {
  return {
      "godot",
      "Godot",
      "R·W(0, x)·S",
      {{"position.x", 0}, {"position.y", 0}, {"rotation", 0}, {"scale.x", 1}, {"scale.y", 1}, {"skew", 0}},
      [](const Values& v) {
        return translation(v.pair("position")) *
               swing(from_radians(v["rotation"]), from_radians(v["rotation"] + v["skew"])) *
               scaling(v.pair("scale"));
      },
      nullptr,
      [](const Placed& own, double degrees, Values& out) {
        const Swung s = as_swing(unturned(own, degrees));
        godot_type_in({.angle = degrees, .scale = s.scale, .skew = {s.q, 0}}, out);
        out.set_pair("position", own.matrix.offset);
      },
      godot_type_in,
      godot_code};
}

}  // namespace

std::span<const Engine> all_engines() {
  static const std::array engines{skewlab(), matrix(), svg(),   css(),    pixi(),  konva(),
                                  fabric(),  easel(),  spine(), lottie(), godot(), akashic()};
  return engines;
}

const Engine& find_engine(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Engine& engine : all_engines()) {
    if (same_name(id, engine.id) || same_name(id, engine.title)) return engine;
    ids.push_back(engine.id);
  }
  throw Error("there is no engine " + in_quotes(id) + ". Use " + list_choices(ids) + ".");
}

}  // namespace skewlab::engines
