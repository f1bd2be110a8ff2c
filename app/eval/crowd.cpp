#include "eval/crowd.hpp"

#include <algorithm>

#include "eval/builds.hpp"
#include "eval/crowd_sprites.hpp"
#include "eval/steps.hpp"
#include "platform/parallel.hpp"

namespace skewlab {

std::optional<CrowdPlace> place_of(const Frame& frame, const Crowd& crowd) {
  CrowdPlace place;
  if (crowd.parent) {
    const Node& parent = frame.nodes[*crowd.parent];
    if (!parent.is_seen()) return std::nullopt;
    place = {Frame::children_world(parent).value(), parent.opacity};
  }
  if (crowd.model) {
    const Node& model = frame.nodes[*crowd.model];
    if (!model.visible) return std::nullopt;
    place.opacity *= arrival(frame, model.props->appear);
  }
  return place;
}

std::optional<Rect> box_of(const Frame& frame, const Crowd& crowd, const Affine& view) {
  const std::optional<CrowdPlace> place = place_of(frame, crowd);
  return place ? crowd.sprites.block()->box_under(view * place->matrix) : std::nullopt;
}

void run_crowds(Frame& frame) {
  std::vector<Crowd*> outdated;
  std::shared_ptr<const CopyRecipe> recipe;
  for (Crowd& crowd : frame.crowds) {
    if (crowd.model) {
      if (crowd.first == *crowd.model + 1) recipe = recipe_of(frame, frame.nodes[*crowd.model], crowd.recipe);
      if (crowd.recipe != recipe) outdated.emplace_back(&crowd)->recipe = recipe;
      continue;
    }
    if (crowd.unit != children_unit(frame, crowd.parent)) read_entities(frame, crowd);
    if (crowd.keyed && crowd.keyed->time != frame.time) outdated.push_back(&crowd);
  }
  in_parallel(outdated.size(), [&](std::size_t i) {
    outdated[i]->model ? follow_recipe(*outdated[i]) : play_keys(*outdated[i], frame.time);
  });

  frame.nodes.forget_members();
  for (const Crowd& crowd : frame.crowds) {
    for (const std::size_t member : crowd.collapsed) frame.collapsed.push_back(crowd.first + member);
    // Its node says what is wrong, as any other would.
    for (const std::size_t member : crowd.remarkable) {
      const std::size_t index = crowd.first + member;
      for (std::size_t link = 0; link < frame.nodes[index].props->links.size(); ++link)
        follow_link(frame, index, link);
    }
  }
}

void make_member(Frame& frame, const Crowd& crowd, std::size_t index) {
  Node& node = frame.nodes[index];
  const Node* model = crowd.model ? &frame.nodes[*crowd.model] : nullptr;
  const Entity& entity = model != nullptr
                             ? *model->entity
                             : *frame.scene.document->entities[crowd.first_entity + index - crowd.first];
  node = {.entity = &entity,
          .props = model != nullptr ? model->props : &entity.props,
          .parent = crowd.parent,
          .end = static_cast<std::uint32_t>(index + 1)};
  node.kind = node.props->kind;
  if (!node.props->links.empty() || (model == nullptr && !entity.tracks.empty()))
    node.props = (node.changed = std::make_unique<Props>(*node.props)).get();
  if (model != nullptr) {
    node.copy = {.number = static_cast<std::uint32_t>(index - *crowd.model), .is_extra = true};
    node.timing = model->timing;
    for (const Link& link : node.props->links)
      static_cast<const EntityProperty&>(*link.property).set(*node.changed, link.property->fallback);
  } else if (!entity.tracks.empty()) {
    node.timing = Timing::Keyed;
    for (const Track& track : entity.tracks)
      track.property->assign(*node.changed, track.at(frame.time, frame.scheme));
  } else if (crowd.parent && frame.nodes[*crowd.parent].timing != Timing::Still) {
    node.timing = Timing::Inherited;
  }
  if (crowd.parent) join_plane(frame, node);

  // run_crowds() has said what there is to say, and a caller may be going through these.
  Findings said = frame.take_findings();
  for (std::size_t link = 0; link < node.props->links.size(); ++link) follow_link(frame, index, link);
  measure(frame, index);
  place(frame, node);
  prepare(frame, index);
  settle(frame, index, false);
  static_cast<Findings&>(frame) = std::move(said);
}

}  // namespace skewlab
