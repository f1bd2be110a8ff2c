#include "eval/frame.hpp"

#include <algorithm>
#include <unordered_set>

namespace skewlab {
namespace {

std::optional<Mat4> lifted(const std::optional<Affine>& m) {
  return m ? std::optional(in_space(*m)) : std::nullopt;
}

/// The reader refuses these in a file. This finds those from --set, or that a style has since dropped.
std::optional<std::string> color_fault(const Frame& frame, const std::string& subject, std::string_view key,
                                       const std::optional<Paint>& paint) {
  if (paint && !item_key(paint->name).empty())
    return subject + ": " + in_quotes(paint->name) +
           R"( is a colour only within a "repeat" that is a list of objects.)";
  try {
    if (paint) check_color({.key = key}, *paint, *frame.scheme.defined);
    return std::nullopt;
  } catch (const Error& error) {
    return subject + ": " + error.what();
  }
}

}  // namespace

Rect Node::box() const {
  if (size == Vec2{0} && contours) return bounds(*contours);
  return {glm::min(size, 0.0), glm::max(size, 0.0)};
}

std::optional<Mat4> Node::local3d() const { return space != nullptr ? space->local : lifted(local); }
std::optional<Mat4> Node::world3d() const { return space != nullptr ? space->world : lifted(world); }
std::optional<Mat4> Node::reported_matrix3d() const {
  return space != nullptr ? space->reported : lifted(reported_matrix());
}

std::optional<Projection> Node::projection() const {
  if (world) return Projection(*world);
  if (space == nullptr || !space->world) return std::nullopt;
  Projection seen(*space->world);
  for (const Vec4 front : space->fronts) seen.fronts.emplace_back(front.x, front.y, front.w);
  return seen;
}

std::optional<Affine> Node::world_near(Vec2 point) const {
  if (world || space == nullptr || !space->world) return world;
  return projection()->tangent(point);
}

std::optional<Mat4> Frame::outer3d(const Node& node) const {
  return node.space != nullptr ? node.space->outer : lifted(parent_world(node));
}

Affine Node::content() const { return translation({0, unit().y < 0 ? size.y : 0}) * scaling(1.0 / unit()); }

Affine Node::from_children() const {
  return kind->axes != nullptr ? scaling(kind->axes(*props).unit / unit()) : Affine{};
}

std::optional<std::size_t> Frame::index_of(std::string_view id) const {
  if (indices.empty()) {
    const Entities& entities = scene.document->entities;
    indices.reserve(entities.size());
    for (std::size_t i = 0; i < entities.size(); ++i) indices[entities[i]->id] = i;
  }
  const auto found = indices.find(id);
  return found == indices.end() ? std::nullopt : std::optional(node_at(found->second));
}

std::size_t Frame::entity_of(const Node& node) const {
  if (first_nodes.empty()) return &node - nodes.data();
  return std::ranges::lower_bound(first_nodes, index_of(node.entity->id).value()) - first_nodes.begin();
}

const Node* Frame::find(std::string_view id) const {
  constexpr int most_searches = 24;
  const std::optional<std::size_t> index =
      indices.empty() && first_nodes.empty() && ++searches < most_searches ? scene.document->find(id)
                                                                           : index_of(id);
  return index ? &nodes[*index] : nullptr;
}

std::vector<std::string> Frame::problems() const {
  if (known_problems && known_problems->first == scene.assets->revision()) return known_problems->second;
  std::vector<std::string> found;
  if (scene.assets->failure()) found.push_back(*scene.assets->failure());
  std::unordered_set<const PicturePtr*> seen;
  const auto add = [&](const std::optional<std::string>& problem) {
    if (problem && std::ranges::find(found, *problem) == found.end()) found.push_back(*problem);
  };
  if (!settings.style_file.empty()) {
    if (const auto& cause = scene.assets->style(settings.style_file).problem)
      add(scene.assets->placed(settings.style_file, *cause));
  }
  for (const Fault& fault : faults) add(fault.message);
  add(color_fault(*this, "the scene", "background", settings.background));
  add(scene.assets->typeface("", settings.style).problem);
  for (const Node& node : nodes) {
    const Props& props = *node.props;
    if (found.size() < most_faults &&
        (!props.stroke.is_untouched() || !props.overlay_options.is_untouched() ||
         (props.color && props.color->needs_style))) {
      for (const auto& [key, paint] : {std::pair{"color", &props.color},
                                       {"stroke", &props.stroke->color},
                                       {"gridColor", &props.overlay_options->grid_color},
                                       {"zColor", &props.overlay_options->z_color},
                                       {"xColor", &props.overlay_options->x_color},
                                       {"yColor", &props.overlay_options->y_color}})
        add(color_fault(*this, node.entity->subject(), key, *paint));
    }
    if ((node.text || node.kind->always.has(Feature::Font)) && !props.font.empty())
      add(scene.assets->typeface(node.props->font, settings.style).problem);
    if (node.picture == nullptr || !seen.insert(node.picture).second) continue;
    if (auto problem = scene.assets->problem(node.props->image, node.props->crop))
      found.push_back(std::move(*problem));
  }
  for (const menko::Card& card : menko ? std::span(menko->instant.cards) : std::span<const menko::Card>()) {
    const std::string image = menko->match->piece(card.piece).image;
    if (image.empty() || !seen.insert(&scene.assets->picture(image)).second) continue;
    if (auto problem = scene.assets->problem(image)) found.push_back(std::move(*problem));
  }
  return known_problems.emplace(scene.assets->revision(), std::move(found)).second;
}

void Frame::require_pictures() const {
  const std::vector<std::string> found = problems();
  if (!found.empty()) throw Error(found.front());
}

}  // namespace skewlab
