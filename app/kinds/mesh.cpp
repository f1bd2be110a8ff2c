// A solid of flat faces, in a space.
#include <cmath>
#include <memory>
#include <string>

#include "base/number.hpp"
#include "eval/live_values.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

enum class MeshShape : std::uint8_t { Cube, Sphere, Ring, Aeroplane };

struct MeshFields {
  MeshShape shape = MeshShape::Cube;
  NumberList vertices;
  /// A FaceList.
  ParsedText faces;

  bool operator==(const MeshFields&) const = default;
};

struct FaceList : ParsedText::Form {
  std::vector<Mesh::Face> faces;
  std::uint32_t greatest = 0;
};

ParsedText parse_faces(std::string_view text) {
  constexpr const char* wanted =
      "expected a list of faces, each of three or more indices of vertices from 0, as in [[0, 1, 2]]";
  const Json json = parse_json(text, "its value").root;
  if (json.get<Json::Array>() == nullptr) throw Error(std::string(wanted) + ".");
  if (json.get<Json::Array>()->size() > limits::faces)
    throw Error("it is over the limit of " + format_count(limits::faces) + " faces.");
  FaceList list;
  for (const Json& item : *json.get<Json::Array>()) {
    const auto* indices = item.get<Json::Array>();
    const auto is_index = [](const Json& one) {
      const double* number = one.get<double>();
      return number != nullptr && *number >= 0 && *number < 1e9 && *number == std::floor(*number);
    };
    const std::string place = "face " + std::to_string(list.faces.size() + 1);
    if (indices == nullptr || indices->size() < 3 || !std::ranges::all_of(*indices, is_index))
      throw Error(std::string(wanted) + ", and " + place + " is not.");
    if (indices->size() > limits::face_corners)
      throw Error(place + " is over the limit of " + format_count(limits::face_corners) + " corners.");
    list.text += list.faces.empty() ? "[" : ", [";
    Mesh::Face& face = list.faces.emplace_back();
    for (const Json& index : *indices) {
      list.text += (face.empty() ? "" : ", ") + index.describe();
      list.greatest =
          std::max(list.greatest, face.emplace_back(static_cast<std::uint32_t>(*index.get<double>())));
    }
    list.text += "]";
  }
  list.text = "[" + list.text + "]";
  return ParsedText::of(std::move(list));
}

std::optional<std::string> why_shape_is_unused(const Usage& usage, const Value& /*value*/) {
  return usage.is_given("vertices") ? std::optional(R"("shape" does nothing beside "vertices".)")
                                    : std::nullopt;
}

EntityRows mesh_rows() {
  static constexpr std::array<std::string_view, 4> shapes{"cube", "sphere", "ring", "aeroplane"};
  return {kind_row<&MeshFields::shape>(
              {.key = "shape",
               .group = "Mesh",
               .help = "A ready-made solid. A cube runs from its origin to its width, height and depth, each "
                       "1 by default. The others are centred on the origin, and width alone sets their size. "
                       "The ring lies round z, and the aeroplane points along z.",
               .choices = shapes,
               .why_unused = why_shape_is_unused}),
          kind_row<&MeshFields::vertices>({.key = "vertices",
                                           .group = "Mesh",
                                           .help = "The mesh's corners, each [x, y, z], in place of a shape.",
                                           .parts = "x, y, z",
                                           .repeats = true,
                                           .lines = 2}),
          kind_row<&MeshFields::faces>({.key = "faces",
                                        .group = "Mesh",
                                        .help = "The faces, each a list of vertices counted from 0: [[0, 1, "
                                                "2], [0, 2, 3]]. A face may be concave.",
                                        .needs = "vertices",
                                        .parse = parse_faces,
                                        .is_json = true,
                                        .lines = 2})};
}

std::optional<std::string> why_mesh_is_blank(const Usage& usage) {
  if (!usage.is_given("vertices")) return std::nullopt;
  if (!usage.is_given("faces")) return R"(a mesh shows nothing of its "vertices" without "faces".)";
  if (usage.is_given("width") || usage.is_given("height") || usage.is_given("depth"))
    return R"("vertices" give a mesh its size, so "width", "height" and "depth" do nothing. Use the scales.)";
  return std::nullopt;
}

std::shared_ptr<const Mesh> mesh_of_shape(const Props& props, MeshShape shape) {
  // A round thing keeps its shape when only its width is given.
  const double width = props.width.value_or(1);
  const double usual = shape == MeshShape::Cube ? 1 : width;
  const Vec3 size{width, props.height.value_or(usual),
                  props.space->depth.value_or(shape == MeshShape::Ring ? width / 30 : usual)};
  // A mesh that moves is prepared in every frame, and copies are alike.
  thread_local std::array<std::pair<Vec3, std::shared_ptr<const Mesh>>, 4> latest;
  const auto index = static_cast<std::size_t>(shape);
  auto& [known_size, mesh] = latest.at(index);
  if (!mesh || known_size != size)
    mesh = std::make_shared<const Mesh>(
        std::array{cube_mesh, sphere_mesh, ring_mesh, aeroplane_mesh}.at(index)(size));
  known_size = size;
  return mesh;
}

void prepare_mesh(Frame& frame, Node& node) {
  const auto& own = node.props->own.get<MeshFields>();
  if (own.vertices.empty()) return void(node.space->mesh = mesh_of_shape(*node.props, own.shape));
  if (own.faces.empty()) return;
  std::vector<Vec3> vertices;
  for (std::size_t i = 0; i < own.vertices.size(); i += 3)
    vertices.emplace_back(own.vertices[i], own.vertices[i + 1], own.vertices[i + 2]);
  const auto& list = own.faces.as<FaceList>();
  if (list.greatest >= vertices.size())
    return add_fault(frame, node, entity_property("faces"),
                     "a face names the vertex " + std::to_string(list.greatest) +
                         ", and they are counted from 0 to " + std::to_string(vertices.size() - 1) + ".",
                     false);
  node.space->mesh = std::make_shared<const Mesh>(std::move(vertices), list.faces);
}

void paint_mesh(Solids& solids, const ShownNode& shown, Sheet* /*sheet*/) {
  // More hidden edges than a simple solid has would be a thicket.
  constexpr std::size_t most_dashed = 40;
  const Node& node = shown.node;
  if (!node.space->mesh) return;
  const Mesh& mesh = *node.space->mesh;
  const bool is_simple = mesh.edges.size() <= most_dashed;
  const bool is_stroked = node.props->stroke->color.has_value();
  const Color color = shown.color_or(is_stroked ? transparent : shown.frame.scheme.colors.grid);
  for (const Mesh::Face& face : solids.ghost&& is_simple ? std::span<const Mesh::Face>() : mesh.faces)
    solids.face(mesh.corners_of(face), color, mesh.winding);
  if (solids.ghost ? !is_simple : !is_stroked) return;
  SolidPen pen = solid_pen(shown);
  pen.hidden = is_simple ? SolidPen::Hidden::Dashed : SolidPen::Hidden::Beneath;
  for (const auto& [from, to] : mesh.edges)
    solids.line(std::array{mesh.vertices[from], mesh.vertices[to]}, pen);
}

void start_mesh(Starter& starter) {
  starter.place = Starter::Place::InSpace;
  starter.props.color = parse_paint("#3d7bd966");
  starter.props.stroke.reach() = {.color = parse_paint("text"), .width = 2};
}

}  // namespace

extern constinit const Kind mesh_kind{
    .name = "mesh",
    .help = "a cube, or another solid of flat faces, in a space.",
    .features = features::position | features::overlay_options |
                Features{Feature::Linear, Feature::Overlays, Feature::Width, Feature::Height, Feature::Depth,
                         Feature::Color, Feature::Stroke, Feature::StrokeWidth, Feature::Dash},
    .rows = mesh_rows,
    .why_blank = why_mesh_is_blank,
    .sizing = Sizing::Solid,
    .adjust = [](Props& props) { props.pose.anchor = Vec2{0}; },
    .prepare_solid = prepare_mesh,
    .paint_solid = paint_mesh,
    .needs_space = true,
    .shows_rectangle = false,
    .live_in_talk = false,
    .start = start_mesh};

}  // namespace skewlab
