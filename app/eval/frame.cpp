#include "eval/frame.hpp"

#include <algorithm>
#include <unordered_set>

namespace skewlab {
namespace {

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

std::optional<Mat4> Frame::outer3d(const Node& node) const {
  if (node.space != nullptr) return node.space->outer;
  const std::optional<Affine> flat = parent_world(node);
  return flat ? std::optional(in_space(*flat)) : std::nullopt;
}

std::optional<std::size_t> Frame::entity_index(std::string_view id) const {
  // A table of a quarter of a million ids takes as long to make as ten searches.
  constexpr int most_searches = 10;
  constexpr std::size_t most_hints = 256;
  const Entities& entities = scene.document->entities;
  if (indices.empty()) {
    const auto hint = hints.find(id);
    if (hint != hints.end() && hint->second < entities.size() && entities[hint->second]->id == id)
      return hint->second;
    if (++searches < most_searches) {
      const std::optional<std::size_t> found = scene.document->find(id);
      if (hints.size() > most_hints) hints.clear();
      if (found) hints[std::string(id)] = *found;
      return found;
    }
    indices.reserve(entities.size());
    for (std::size_t i = 0; i < entities.size(); ++i) indices[entities[i]->id] = i;
  }
  const auto found = indices.find(id);
  return found == indices.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Frame::index_of(std::string_view id) const {
  const std::optional<std::size_t> entity = entity_index(id);
  return entity ? std::optional(node_at(*entity)) : std::nullopt;
}

std::size_t Frame::entity_of(const Node& node) const {
  return first_nodes.empty() ? &node - nodes.data() : entity_index(node.entity->id).value();
}

const Node* Frame::find(std::string_view id) const {
  const std::optional<std::size_t> index = index_of(id);
  return index ? &nodes[*index] : nullptr;
}

const Crowd* Frame::crowd_of(std::size_t index) const {
  if (nodes.is_ordinary(index)) return nullptr;
  const auto found = std::ranges::upper_bound(crowds, index, {}, &Crowd::end);
  return found != crowds.end() && found->first <= index ? &*found : nullptr;
}

std::size_t Frame::past_crowds(std::size_t index, const std::function<bool(const Crowd&)>& may_skip) const {
  if (index >= nodes.size() || nodes.is_ordinary(index)) return index;
  for (auto crowd = std::ranges::lower_bound(crowds, index, {}, &Crowd::first);
       crowd != crowds.end() && crowd->first == index && (!may_skip || may_skip(*crowd)); ++crowd)
    index = crowd->end;
  return index;
}

std::vector<std::reference_wrapper<const Node>> Frame::distinct_nodes() const {
  std::vector<std::reference_wrapper<const Node>> found;
  const auto add_members = [&](const Crowd& crowd) {
    for (const std::size_t member : crowd.distinct) found.emplace_back(nodes[crowd.first + member]);
    return true;
  };
  for (std::size_t i = past_crowds(0, add_members); i < nodes.size(); i = past_crowds(i + 1, add_members))
    found.emplace_back(nodes[i]);
  return found;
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
  for (const Node& node : distinct_nodes()) {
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
