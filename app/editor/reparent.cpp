#include "editor/reparent.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "editor/tree_edits.hpp"
#include "editor/writes.hpp"
#include "eval/evaluator.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

struct Converted {
  Props props;
  Vec2 size;
  /// From its old units to its new.
  Affine matrix;
};

/// `ratio` is new units to an old one; y is negative if one points up and the other down.
Converted in_other_units(const Node& node, Vec2 ratio) {
  const Kind& kind = *node.kind;
  const bool is_vector = kind.sizing == Sizing::Vector;
  Converted result{*node.props, node.size * (is_vector ? ratio : glm::abs(ratio))};
  Props& props = result.props;
  result.matrix = translation({0, ratio.y < 0 && !is_vector ? result.size.y : 0}) * scaling(ratio);
  if (ratio == Vec2{1} || (kind.convert_units != nullptr && !kind.convert_units(props, result.matrix)))
    return {*node.props, node.size};
  for (const EntityProperty& length : entity_properties()) {
    const Value value = length.get(props);
    if (!length.in_own_units || value == length.fallback) continue;
    const Vec2 both = pair_of(value).value() * (is_vector ? ratio : glm::abs(ratio));
    const bool is_pair = length.may_be_pair && std::abs(both.x) != std::abs(both.y);
    length.set(props, is_pair ? Value(NumberList{both.x, std::abs(both.y)}) : both[length.axis]);
  }
  return result;
}

/// `outer` leads from the units that its x and y were in to those that they will be in.
Affine keep_picture(Draft& draft, const Node& node, const Affine& outer, Vec2 ratio) {
  Converted wanted = in_other_units(node, ratio);
  if (const std::optional<Affine> local = pose_matrix(node.props->pose, node.size)) {
    const auto pose = decompose_near(outer * *local * *inverse(wanted.matrix), wanted.size, node.props->pose);
    if (!pose) throw Error("No values let " + in_quotes(node.entity->id) + " keep its picture there.");
    wanted.props.pose = *pose;
  }
  for (const EntityProperty& property : entity_properties()) {
    const Value value = property.get(wanted.props);
    if (value != property.get(*node.props) && node.props->link(property) == nullptr)
      write_property(draft, node.entity->id, property, value, std::nullopt);
  }
  return wanted.matrix;
}

/// The scene's tree is not a slide's, so for that it is the scene's own picture that is kept.
Frame picture_to_keep(const Draft& draft, Owner owner) {
  return evaluate(draft.next.scene, {.slide = owner == Owner::Slide ? draft.next.moment.slide : std::nullopt,
                                     .time = draft.next.moment.time,
                                     .clicks_applied = 0});
}

/// For the node at `first`, which has moved under `parent`, or to the top level.
void keep_place(Draft& draft, const Frame& before, std::size_t first, const Node* parent) {
  const Node& node = before.nodes[first];
  const std::optional<Affine> from = before.parent_world(node);
  const std::optional<Affine> to = parent != nullptr ? Frame::children_world(*parent) : Affine{};
  // Into, out of or within a space, it keeps its numbers. So it does with a perspective.
  if (node.is_in_space() ||
      (parent != nullptr && (parent->is_in_space() || parent->kind->space_axes != nullptr)))
    return;
  if (!to && parent->world3d()) return;
  if (from == to || !from || !pose_matrix(node.props->pose, node.size)) return;
  const std::optional<Affine> back = to ? inverse(*to) : std::nullopt;
  if (!back)
    throw Error("The new parent is collapsed or has no matrix, so " + in_quotes(node.entity->id) +
                " could not keep its picture there.");

  const Vec2 ratio =
      node.unit() / (parent != nullptr ? parent->from_children().linear * parent->unit() : Vec2{1});
  // Where it only moves, its keys and its places on slides move with it.
  if (const Affine outer = *back * *from;
      outer.linear == Mat2{1} && ratio == Vec2{1} && node.props->pose.order[0] == Factor::Move) {
    return draft.change(draft.owner_of(node.entity->id), [&](Document& part) {
      shift_entity(part, draft.index_in(part, node.entity->id), outer.offset);
    });
  }
  std::vector<Affine> conversions{keep_picture(draft, node, *back * *from, ratio)};
  const std::size_t end = ratio == Vec2{1} ? first : node.end;
  for (std::size_t i = first + 1; i < end; ++i) {
    const Node& inner = before.nodes[i];
    const bool has_own_plane = inner.in_plane != nullptr && inner.in_plane->plane >= first;
    conversions.push_back(has_own_plane || inner.copy.is_extra
                              ? Affine{}
                              : keep_picture(draft, inner, conversions[*inner.parent - first], ratio));
  }
}

}  // namespace

void reparent(Draft& draft, const action::Move& move) {
  const Owner owner = draft.owner_of(move.id);
  if (owner != draft.owner_of(move.target))
    throw Error(
        "A slide's entities lie over those of the whole talk. Use Edit ▸ Move to the whole talk, or to this "
        "slide.");
  const Frame before = picture_to_keep(draft, owner);
  const Node* parent = nullptr;
  draft.change(owner, [&](Document& part) {
    const std::size_t index =
        move_entity(part, draft.index_in(part, move.id), move.where, draft.index_in(part, move.target));
    if (const std::optional<std::size_t> place = part.parent_of(index))
      parent = &node_of(before, part.entities[*place]->id);
  });
  keep_place(draft, before, &node_of(before, move.id) - before.nodes.data(), parent);
}

void lift_children(Draft& draft, const std::string& id) {
  const Owner owner = draft.owner_of(id);
  const Frame before = picture_to_keep(draft, owner);
  draft.change(owner, [&](Document& part) {
    const std::size_t index = draft.index_in(part, id);
    for (std::size_t i = index + 1, end = part.subtree_end(index); i < end; ++i) --part.edit(i).depth;
  });
  const Node& group = node_of(before, id);
  for (std::size_t i = 0; i < before.nodes.size(); ++i) {
    const std::optional<std::size_t> parent = before.nodes[i].parent;
    if (parent && &before.nodes[*parent] == &group && !before.nodes[i].copy.is_extra)
      keep_place(draft, before, i, group.parent ? &before.nodes[*group.parent] : nullptr);
  }
}

}  // namespace skewlab
