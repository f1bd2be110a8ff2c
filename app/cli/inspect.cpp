#include <algorithm>
#include <iostream>

#include "cli/commands.hpp"
#include "eval/evaluator.hpp"
#include "eval/named_values.hpp"
#include "eval/scope.hpp"
#include "figure/compose.hpp"
#include "figure/stage.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

Json cells_or_null(const std::optional<Affine>& matrix) {
  if (!matrix) return {};
  const std::array<double, 6> cells = matrix->cells();
  return Json::Array(cells.begin(), cells.end());
}

Json corners_of(const Node& node) {
  std::array<Vec2, 4> own = node.box().corners();
  if (node.unit().y < 0) std::ranges::reverse(own);  // Its top is where y is greatest.
  const std::optional<Projection> projection = node.projection();
  Json::Array corners;
  for (const Vec2 corner : own) {
    const std::optional<Vec2> seen = projection ? (*projection)(corner) : std::nullopt;
    corners.push_back(seen ? Json(Json::Array{seen->x, seen->y}) : Json());
  }
  return corners;
}

Json cells3d_or_null(const std::optional<Mat4>& matrix) {
  if (!matrix) return {};
  const std::array<double, 16> cells = cells_of(*matrix);
  return Json::Array(cells.begin(), cells.end());
}

/// In a space it is that of its volume.
Json determinant_of(const Node& node) {
  if (node.is_in_space())
    return node.space->reported ? Json(glm::determinant(*node.space->reported)) : Json();
  return node.world ? Json(determinant(*node.world)) : Json();
}

Json describe_node(const Frame& frame, const Node& node) {
  Json::Object facts{{"local", cells_or_null(node.local)},
                     {"world", cells_or_null(node.world)},
                     {"determinant", determinant_of(node)},
                     {"corners", corners_of(node)},
                     {"matrix3d", cells3d_or_null(node.local3d())}};
  if (node.is_in_space()) facts.push_back({"inSpace", cells3d_or_null(node.reported_matrix3d())});
  if (node.in_plane != nullptr && !node.is_in_space())
    facts.push_back({"inPlane", cells_or_null(node.in_plane->matrix)});
  if (node.kind->describe != nullptr) node.kind->describe(frame, node, facts);
  return facts;
}

}  // namespace

int run_inspect(const std::string& scene, const SceneFlags& flags, bool strict) {
  const OpenedScene opened = open_with(scene, flags);
  const Frame frame = evaluate(opened.scene, opened.moment);
  frame.require_pictures();
  NoteList notes = notes_about(opened);
  notes.add(compose(frame, {.stage = stage_of(frame), .notes_cut_text = true}).notes);
  for (const Note& note : notes) std::cerr << note.line(opened.name) << '\n';
  Json::Object entities;
  for (const Node& node : frame.nodes) entities.push_back({name_of(frame, node), describe_node(frame, node)});
  Json::Array slides;
  for (std::size_t i = 0; i < opened.scene.document->slides.size(); ++i)
    slides.emplace_back(slide_label(*opened.scene.document, i));
  Json::Object report;
  report.push_back({"entities", std::move(entities)});
  if (!frame.settings.let.empty()) report.push_back({"let", describe_named_values(frame)});
  report.push_back({"slides", std::move(slides)});
  std::cout << write_json(std::move(report));
  return strict && !notes.empty() ? 1 : 0;
}

}  // namespace skewlab
