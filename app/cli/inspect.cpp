#include <iostream>

#include "cli/commands.hpp"
#include "scene/overrides.hpp"

namespace skewlab {
namespace {

Json cells_or_null(const std::optional<Affine>& matrix) {
  if (!matrix) return {};
  const std::array<double, 6> cells = matrix->cells();
  return Json::Array(cells.begin(), cells.end());
}

}  // namespace

int run_inspect(const std::string& scene, const SceneFlags& flags) {
  const OpenedScene opened = open_with(scene, flags);
  const Frame frame = Evaluator().evaluate(opened.scene, opened.moment);
  frame.require_pictures();
  for (const std::string& warning : warnings_about(opened.scene))
    std::cerr << scene << ": note: " << warning << '\n';
  Json::Object entities;
  for (const Node& node : frame.nodes) {
    entities.push_back({node.entity->id,
                        Json::Object{{"local", cells_or_null(node.local)},
                                     {"world", cells_or_null(node.world)},
                                     {"determinant", node.world ? Json(determinant(*node.world)) : Json()}}});
  }
  Json::Array slides;
  for (std::size_t i = 0; i < opened.scene.document->slides.size(); ++i)
    slides.emplace_back(slide_label(*opened.scene.document, i));
  Json::Object report;
  report.push_back({"entities", std::move(entities)});
  report.push_back({"slides", std::move(slides)});
  std::cout << write_json(std::move(report));
  return 0;
}

}  // namespace skewlab
