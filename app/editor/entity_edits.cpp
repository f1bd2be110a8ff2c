#include "editor/entity_edits.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/arrange.hpp"
#include "editor/freeze.hpp"
#include "editor/grid_of_copies.hpp"
#include "editor/paste_entities.hpp"
#include "editor/reparent.hpp"
#include "editor/tree_edits.hpp"
#include "editor/writes.hpp"
#include "eval/evaluator.hpp"
#include "eval/live_values.hpp"
#include "model/overrides.hpp"
#include "model/references.hpp"

namespace skewlab {
namespace {

const std::string& id_at(const Draft& draft, std::size_t index) {
  return draft.shown.nodes[index].entity->id;
}

/// Throws unless each is shown.
std::vector<std::size_t> roots_of(const Draft& draft, const std::vector<std::string>& ids) {
  for (const std::string& id : ids) (void)node_of(draft.shown, id);
  return roots_among(draft.shown, ids);
}

void remove_from(Draft& draft, Owner owner, const Ids& ids) {
  if (ids.empty()) return;
  draft.change(owner, [&](Document& part) {
    const Ids gone = delete_entities(part, ids);
    std::erase_if(draft.next.moment.overrides, [&](const Override& item) { return gone.contains(item.id); });
    rewrite_overrides(draft.next.moment.overrides, {&part.entities}, freezing(draft.shown, gone));
    freeze_links(part, gone, draft, owner);
    if (gone.contains(draft.next.selection)) draft.select({});
  });
}

void perform(Draft& draft, const action::Add& add) {
  const std::string id = draft.fresh_ids().like(to_id(add.id));
  add_tree(draft, {{id, 0, add.props}}, add.parent);
  draft.select({id});
}

void perform(Draft& draft, const action::Paste& paste) { paste_entities(draft, paste.clipping); }

void perform(Draft& draft, const action::Duplicate& duplicate) {
  const std::vector<std::size_t> roots = roots_of(draft, duplicate.ids);
  if (roots.empty()) return;
  const Node& first = draft.shown.nodes[roots[0]];
  const Node* original = draft.next.duplicated.second == first.entity->id
                             ? draft.shown.find(draft.next.duplicated.first)
                             : nullptr;
  std::optional<Vec2> step;
  if (original != nullptr && original->parent == first.parent &&
      first.props->pose.position != original->props->pose.position)
    step = first.props->pose.position - original->props->pose.position;
  // One of the scene's own is copied next to itself, with what the slides do to it.
  if (roots.size() != 1 || draft.owner_of(first.entity->id) != draft.owner_of_new() ||
      draft.shown.clicks_applied > 0) {
    paste_entities(draft, clip(draft.shown, draft.next.moment, roots), step);
  } else {
    FreshIds ids = draft.fresh_ids();
    draft.change(draft.owner_of_new(), [&](Document& part) {
      draft.select({duplicate_entity(part, draft.index_in(part, first.entity->id), ids,
                                     step.value_or(step_aside(draft.shown, first)))});
    });
  }
  draft.next.duplicated = {first.entity->id, draft.next.selection};
}

void perform(Draft& draft, const action::Delete& erase) {
  Ids removed;
  std::vector<std::string> hidden;
  bool leaves_on_click = false;
  for (const std::size_t root : roots_of(draft, erase.ids)) {
    const std::string& id = id_at(draft, root);
    if (!comes_in_now(draft.shown, draft.shown.nodes[root])) {
      put_override(*draft.click_set(), {id, &entity_property("visible"), false});
      leaves_on_click = true;
    } else if (draft.owner_of(id) == draft.owner_of_new()) {
      removed.insert(id);
    } else {
      hidden.push_back(id);
    }
  }
  remove_from(draft, draft.owner_of_new(), removed);
  if (draft.next.moment.slide && draft.shown_slide()->sliders.size() < draft.shown.sliders)
    draft.news = "Its slider is gone from this slide too.";
  if (leaves_on_click) {
    draft.select({});
    draft.news =
        "It now disappears on this click. To delete it from the slide, choose the slide itself first.";
  }
  if (hidden.empty()) return;
  for (const std::string& id : hidden) {
    draft.drop_override(id, entity_property("visible"));
    put_override(draft.shown_slide()->set, {id, &entity_property("visible"), false});
  }
  draft.select({});
  draft.news =
      (hidden.size() == 1 ? in_quotes(hidden[0]) + " is" : format_count(hidden.size()) + " entities are") +
      " hidden on this slide. " +
      (draft.shows_other_scene() ? "The scene that the slide shows is unchanged."
                                 : "To delete from every slide, do so under “The whole talk”.");
}

void perform(Draft& draft, const action::Rename& rename) {
  const Owner owner = draft.owner_of(rename.id);
  const bool is_taken = draft.shown.scene.document->has_id(rename.new_id) && rename.new_id != rename.id;
  if (is_taken) throw Error("Another entity is already called " + in_quotes(rename.new_id) + ".");
  draft.change(owner,
               [&](Document& part) { rename_entity(part, draft.index_in(part, rename.id), rename.new_id); });
  if (draft.next.selection == rename.id) draft.next.selection = rename.new_id;
  std::ranges::replace(draft.next.others, rename.id, rename.new_id);
  for (Override& item : draft.next.moment.overrides) {
    if (item.id == rename.id) item.id = rename.new_id;
    item.value =
        rewritten(*item.property, item.value, TextSyntax::Live, renaming({{rename.id, rename.new_id}}));
  }
}

void perform(Draft& draft, const action::Move& move) { reparent(draft, move); }

/// Whether its x and y can be changed with nothing else moving.
bool can_shift(const Draft& draft, std::span<const std::size_t> roots) {
  bool is_free = std::ranges::all_of(roots, [&](std::size_t root) {
    const Props& props = *draft.shown.nodes[root].props;
    return props.pose.order[0] == Factor::Move && !props.is_pinned() &&
           std::ranges::none_of(props.links,
                                [](const Link& link) { return link.property->factor == Factor::Move; });
  });
  Document all = *draft.next.scene.document;
  all.entities = draft.shown.scene.document->entities;
  rewrite_document(all, {[&](const Reference& reference) {
                     const EntityProperty* row = entity_property_keyed(reference.key);
                     if (row != nullptr && row->factor == Factor::Move)
                       is_free =
                           is_free &&
                           !std::ranges::binary_search(
                               roots, draft.shown.index_of(reference.id).value_or(draft.shown.nodes.size()));
                     return std::nullopt;
                   }});
  return is_free;
}

void perform(Draft& draft, const action::Group& group) {
  const std::vector<std::size_t> roots = roots_of(draft, group.ids);
  if (roots.empty()) return;
  const Node& top = draft.shown.nodes[roots.back()];
  Ids ids;
  for (const std::size_t root : roots) {
    const Node& node = draft.shown.nodes[root];
    if (draft.shown.is_own(node) != draft.shown.is_own(top))
      throw Error(
          "Some of these belong to this slide and some to the whole talk. Move them to one or the other "
          "first.");
    if (node.parent != top.parent) throw Error("Only entities with the same parent can be grouped.");
    ids.insert(node.entity->id);
  }
  Entity parent{draft.fresh_ids().like("group"), top.entity->depth};
  const std::optional<Affine> back = inverse(draft.shown.parent_world(top).value_or(scaling(Vec2{0})));
  if (const std::optional<Rect> box =
          back && can_shift(draft, roots) ? box_round(draft.shown, roots, *back) : std::nullopt) {
    parent.props.pose.position = glm::round(box->min * 100.0) / 100.0;
    parent.props.width = std::round(box->size().x * 100) / 100;
    parent.props.height = std::round(box->size().y * 100) / 100;
  }
  if (top.parent && draft.shown.nodes[*top.parent].props->has_space())
    parent.props.space.reach().preserve3d = true;
  draft.change(draft.owner_of(top.entity->id), [&](Document& part) {
    for (const std::size_t root : roots)
      shift_entity(part, draft.index_in(part, id_at(draft, root)), -parent.props.pose.position);
    // The group stands where the topmost of them did.
    const std::size_t end = part.subtree_end(draft.index_in(part, top.entity->id));
    Entities kept;
    std::vector<Entity> tree{parent};
    for (std::size_t i = 0; i < end;) {
      const std::size_t last = ids.contains(part.entities[i]->id) ? part.subtree_end(i) : i;
      if (last == i) kept.push_back(part.entities[i++]);
      for (; i < last; ++i) ++tree.emplace_back(*part.entities[i]).depth;
    }
    const std::size_t place = kept.size();
    kept.insert(kept.end(), part.entities.begin() + static_cast<std::ptrdiff_t>(end), part.entities.end());
    part.entities = std::move(kept);
    insert_entities(part, place, parent.depth, std::move(tree));
  });
  draft.select({parent.id});
}

void perform(Draft& draft, const action::Grid& grid) {
  const std::vector<std::size_t> roots = roots_of(draft, grid.ids);
  if (roots.empty()) return;
  const Owner owner = draft.owner_of(id_at(draft, roots[0]));
  perform(draft, action::Group{grid.ids});
  FreshIds ids = draft.fresh_ids();
  draft.change(owner, [&](Document& part) {
    draft.select({repeat_in_grid(part, draft.index_in(part, draft.next.selection), draft.shown, roots, ids)});
  });
}

void perform(Draft& draft, const action::Ungroup& ungroup) {
  const Node& group = node_of(draft.shown, ungroup.id);
  std::vector<std::string> children;
  for (const Node& node : draft.shown.nodes) {
    if (node.parent && &draft.shown.nodes[*node.parent] == &group && !node.copy.is_extra)
      children.push_back(node.entity->id);
  }
  if (children.empty()) throw Error(in_quotes(ungroup.id) + " has no children.");
  for (const std::string& id : children) {
    const Props& props = *node_of(draft.shown, id).props;
    if (!props.tree->repeat.empty() && !props.links.empty() && group.local != Affine{})
      throw Error("The copies of " + in_quotes(id) + " could not keep their places outside " +
                  in_quotes(ungroup.id) + ". To get back what is repeated, drag that out of it in the tree.");
  }
  const std::vector<Override> changes = draft.shown.slide
                                            ? draft.shown.talk->slides[*draft.shown.slide].all_changes()
                                            : std::vector<Override>{};
  if (group.is_group() &&
      (!group.entity->tracks.empty() || std::ranges::count(changes, ungroup.id, &Override::id) > 0))
    draft.news = "The group's own keys and clicks were deleted with it. Undo brings them back.";
  lift_children(draft, ungroup.id);
  // One that draws something of its own stays.
  if (group.is_group()) remove_from(draft, draft.owner_of(ungroup.id), {ungroup.id});
  draft.select(children);
}

std::vector<Entity> tree_at(const Document& document, std::size_t root) {
  std::vector<Entity> tree;
  for (std::size_t i = root, end = document.subtree_end(root); i < end; ++i)
    tree.push_back(*document.entities[i]);
  return tree;
}

/// Has the slide set whatever `copy` has other than `shared`.
void set_differences(Slide& slide, const Entity& copy, const Entity& shared) {
  for (const EntityProperty& property : entity_properties()) {
    const Value value = property.declared(copy.props);
    if (value != property.declared(shared.props) && copy.track(property) == nullptr &&
        find_override(slide.set, copy.id, property) == nullptr)
      put_override(slide.set, {copy.id, &property, value});
  }
}

void give_to_scene(Draft& draft, const std::string& id) {
  std::vector<Entity> tree;
  Ids left;
  draft.change(Owner::Slide, [&](Document& part) {
    const std::size_t index = draft.index_in(part, id);
    tree = tree_at(part, index);
    part.entities.erase(part.entities.begin() + static_cast<std::ptrdiff_t>(index),
                        part.entities.begin() + static_cast<std::ptrdiff_t>(index + tree.size()));
    for (const EntityPtr& entity : part.entities) left.insert(entity->id);
  });
  // A slide that has a copy of it keeps only what differs.
  for (Slide& slide : draft.document().slides) {
    if (!slide.scene.empty() || slide.blank ||
        std::ranges::none_of(tree, [&](const Entity& entity) { return slide.own.has_id(entity.id); }))
      continue;
    Document own{.entities = slide.own.entities};
    const std::vector<Entity> copy = own.find(id) ? tree_at(own, *own.find(id)) : std::vector<Entity>{};
    if (!std::ranges::equal(copy, tree, [](const Entity& a, const Entity& b) {
          return a.id == b.id && a.depth == b.depth && a.props.kind.choice() == b.props.kind.choice() &&
                 a.tracks == b.tracks;
        }))
      throw Error("Slide " + std::to_string(&slide - draft.document().slides.data() + 1) +
                  " has one with the same id and other children or keys. Rename or delete that " +
                  in_quotes(id) + " first.");
    for (std::size_t i = 0; i < copy.size(); ++i) set_differences(slide, copy[i], tree[i]);
    const auto first = slide.own.entities.begin() + static_cast<std::ptrdiff_t>(*own.find(id));
    slide.own.entities.erase(first, first + static_cast<std::ptrdiff_t>(copy.size()));
  }
  for (Entity& entity : tree) freeze_entity(entity, draft.shown, left);
  insert_entities(draft.document(), draft.document().entities.size(), 0, std::move(tree));
}

void give_to_slide(Draft& draft, std::size_t root) {
  Moment start = draft.next.moment;
  show_click(start, 0);
  const Frame frame = evaluate(draft.next.scene, start);
  const Clipping taken = clip(frame, start, std::array{frame.index_of(id_at(draft, root)).value()});
  Slide slide = *draft.shown_slide();
  const Snapshot before = draft.next;
  std::vector<Entity> tree = tree_at(localised(taken.document, draft), 0);
  std::erase_if(slide.set,
                [&](const Override& item) { return std::ranges::count(tree, item.id, &Entity::id) > 0; });
  remove_from(draft, Owner::Scene, {id_at(draft, root)});
  draft.next = before;
  *draft.shown_slide() = std::move(slide);
  draft.change(Owner::Slide, [&](Document& part) { insert_entities(part, 0, 0, std::move(tree)); });
}

void perform(Draft& draft, const action::Share& share) {
  if (draft.shows_other_scene() || draft.shown_slide()->blank)
    throw Error("This slide does not show the entities of the whole talk.");
  std::vector<std::string> tops;
  for (const std::string& id : share.ids) {
    const Node* node = &node_of(draft.shown, id);
    while (node->parent) node = &draft.shown.nodes[*node->parent];
    if (draft.owner_of(node->entity->id) != share.to) tops.push_back(node->entity->id);
  }
  std::vector<std::size_t> roots = roots_among(draft.shown, tops);
  if (share.to == Owner::Slide) std::ranges::reverse(roots);
  for (const std::size_t root : roots) {
    if (share.to == Owner::Slide) {
      give_to_slide(draft, root);
    } else {
      give_to_scene(draft, id_at(draft, root));
    }
  }
}

}  // namespace

Vec2 step_aside(const Frame& frame, const Node& node) {
  if (node.in_plane != nullptr) return 0.5 * glm::sign(node.unit());
  return Vec2{std::max(1.0, std::round(frame.settings.stage().size().y / 30))};
}

void add_tree(Draft& draft, std::vector<Entity> tree, const std::string& parent) {
  const Owner owner = parent.empty() ? draft.owner_of_new() : draft.owner_of(parent);
  const std::string id = tree.front().id;
  // A child of one of the talk's entities is the talk's too, so it is hidden on the other slides.
  const bool is_hidden_elsewhere = owner != draft.owner_of_new() && tree.front().props.visible;
  if (is_hidden_elsewhere) tree.front().props.visible = false;
  // What is added on a click comes in on it.
  if (draft.shown.clicks_applied > 0 && tree.front().props.kind->has_place())
    tree.front().props.appear = static_cast<double>(draft.shown.clicks_applied);
  draft.change(owner, [&](Document& part) {
    if (parent.empty()) return insert_entities(part, part.entities.size(), 0, std::move(tree));
    const std::size_t index = draft.index_in(part, parent);
    insert_entities(part, part.subtree_end(index), part.entities[index]->depth + 1, std::move(tree));
  });
  if (is_hidden_elsewhere) put_override(draft.shown_slide()->set, {id, &entity_property("visible"), true});
}

void edit(Draft& draft, const action::OnTree& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
  if (draft.document().entity_count() > limits::entities)
    throw Error("The scene would be over the limit of " + format_count(limits::entities) + " entities.");
}

}  // namespace skewlab
