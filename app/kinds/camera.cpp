// An OpenGL camera in a space. It draws its frustum.
#include "math/camera.hpp"

#include <memory>

#include "eval/live_values.hpp"
#include "expr/point_list.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

struct CameraFields {
  /// Each is a PointList.
  ParsedText eye, target, up;
  double fov = 45;
  double aspect = 1.5;
  double near = 1;
  double far = 5;

  bool operator==(const CameraFields&) const = default;
};

PropertyInfo camera_row(std::string_view key, std::string_view help, Range valid = {}) {
  return {.key = key, .group = "Camera", .help = help, .valid = valid, .stage = Stage::Matrix};
}

PropertyInfo camera_point_row(std::string_view key, std::string_view help) {
  PropertyInfo row = camera_row(key, help);
  row.parse = [](std::string_view text) { return parse_points(text, 1); };
  row.points = 1;
  row.mix = mix_points;
  return row;
}

EntityRows camera_rows() {
  PropertyInfo fov = camera_row("fov",
                                "The vertical field of view, in degrees. At 0 the camera is orthographic, "
                                "and sees as much as its height, which is 2 by default.",
                                {0, 179});
  fov.unit = Unit::Degrees;
  fov.slider = Range{0, 120};
  return {
      kind_row<&CameraFields::eye>(camera_point_row(
          "eye", "Where the camera is: a vector, or the id of a point. The default is [0, 0, 3].")),
      kind_row<&CameraFields::target>(
          camera_point_row("target", "The point that the camera looks at. The default is the origin.")),
      kind_row<&CameraFields::up>(camera_point_row("cameraUp",
                                                   "Which way is up in the camera's picture. The default is "
                                                   "the space's up, so give another to look straight down.")),
      kind_row<&CameraFields::fov>(fov),
      kind_row<&CameraFields::aspect>(
          camera_row("aspect", "The width of the camera's picture divided by its height.", {1e-6, 1e6})),
      kind_row<&CameraFields::near>(camera_row("near", "The distance of the near clipping plane.")),
      kind_row<&CameraFields::far>(camera_row("far", "The distance of the far clipping plane."))};
}

void place_camera(Frame& frame, Node& node) {
  const auto& own = node.props->own.get<CameraFields>();
  CameraMatrices& matrices = *(node.space->camera = std::make_unique<CameraMatrices>());
  const int up_axis = axes_round(frame, node).up;
  const auto eye =
      live_point3d(frame, node, entity_property("eye"), up_axis == 1 ? Vec3{0, 0, 3} : Vec3{0, -3, 0});
  const auto target = live_point3d(frame, node, entity_property("target"), Vec3{0});
  const auto up = live_point3d(frame, node, entity_property("cameraUp"), Mat3{1}[up_axis]);
  const Vec2 half = Vec2{own.aspect, 1} * node.props->height.value_or(2) / 2.0;
  matrices.projection = own.fov > 0 ? perspective_of({own.fov}, own.aspect, own.near, own.far)
                                    : ortho_of({-half, own.near}, {half, own.far});
  if (own.fov > 0 && std::min(own.near, own.far) <= 0) matrices.projection.reset();
  if (!matrices.projection) frame.no_answers.push_back({&node - frame.nodes.data(), no_projection});
  if (own.near > own.far)
    add_note(frame, node, R"(its "near" is beyond its "far", so its view shows far things in front.)");
  if (!eye || !target || !up) return;
  matrices.own_view = look_at(*eye, *target, *up);
  if (!matrices.own_view) return frame.no_answers.push_back({&node - frame.nodes.data(), no_look_at});
  const std::optional<Mat4>& placed = node.space->reported;
  if (placed && glm::determinant(*placed) != 0) matrices.view = *matrices.own_view * glm::inverse(*placed);
}

void paint_frustum(Solids& solids, const ShownNode& shown, Sheet* /*sheet*/) {
  const CameraMatrices& matrices = *shown.node.space->camera;
  if (!matrices.own_view || !matrices.projection) return;
  const Mat4 back = glm::inverse(*matrices.projection * *matrices.own_view);
  const Color color = shown.color_or(shown.frame.scheme.colors.rotate);
  const SolidPen pen{color, 2 * shown.frame.settings.line_weight};
  const auto corner = [&](int index) { return mapped(back, Box3{Vec3{-1}, Vec3{1}}.corner(index)); };
  for (const Line3& edge : Box3{Vec3{-1}, Vec3{1}}.edges())
    solids.line(std::array{mapped(back, edge[0]), mapped(back, edge[1])}, pen);
  solids.face({corner(0), corner(1), corner(3), corner(2)}, faded(color, 0.1));
  // A gable on the near plane shows which way is up.
  solids.line(
      std::array{mapped(back, {-0.3, 1, -1}), mapped(back, {0, 1.25, -1}), mapped(back, {0.3, 1, -1})}, pen);
  const Vec3 eye = mapped(glm::inverse(*matrices.own_view), Vec3{0});
  // A projection takes the eye to infinity, and its rays fade on the way.
  const double strength = 0.55 * std::clamp((solids.model() * Vec4{eye, 1}).w, 0.0, 1.0);
  for (int i = 0; i < 4 && (*matrices.projection)[3].w == 0; ++i)
    solids.line(std::array{eye, corner(i)}, {faded(color, strength), pen.width * 0.6});
}

void describe_camera(const Frame& /*frame*/, const Node& node, Json::Object& facts) {
  if (node.space == nullptr || node.space->camera == nullptr) return;
  for (const auto& [name, matrix] :
       {std::pair{"view", node.space->camera->view}, {"projection", node.space->camera->projection}}) {
    const std::array<double, 16> cells = cells_of(matrix.value_or(Mat4{1}) + 0.0);
    facts.push_back({name, matrix ? Json(Json::Array(cells.begin(), cells.end())) : Json()});
  }
}

}  // namespace

extern constinit const Kind camera_kind{
    .name = "camera",
    .help = "an eye in a space, with its frustum. A view shows what it sees.",
    .features = features::position | Features{Feature::Height, Feature::Color},
    .rows = camera_rows,
    .sizing = Sizing::None,
    .place = place_camera,
    .describe = describe_camera,
    .paint_solid = paint_frustum,
    .needs_space = true,
    .shows_rectangle = false,
    .live_in_talk = false,
    .start = [](Starter& starter) { starter.place = Starter::Place::InSpace; }};

}  // namespace skewlab
