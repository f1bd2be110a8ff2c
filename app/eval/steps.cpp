#include "eval/steps.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "eval/builds.hpp"
#include "eval/live_text.hpp"
#include "eval/spatial.hpp"
#include "eval/warps.hpp"

namespace skewlab {
namespace {

/// The cells of the matrices at the keys on either side of `time`, blended.
std::optional<Affine> blended_cells(const Node& node, double time) {
  const Key* before = nullptr;
  const Key* after = nullptr;
  for (const Track& track : node.entity->tracks) {
    for (const Key& key : track.keys) {
      if (track.property->factor && key.time <= time && (before == nullptr || key.time > before->time))
        before = &key;
      if (track.property->factor && key.time > time && (after == nullptr || key.time < after->time))
        after = &key;
    }
  }
  if (before == nullptr || after == nullptr) return node.local;
  const auto matrix_at = [&](const Key& key) {
    Props props = *node.props;
    for (const Track& track : node.entity->tracks) {
      const Value value = track.at(key.time, Theme::Dark);
      if (!std::holds_alternative<Expression>(value)) track.property->set(props, value);
    }
    return pose_matrix(props.pose, node.size);
  };
  const std::optional<Affine> from = matrix_at(*before);
  const std::optional<Affine> to = matrix_at(*after);
  if (!from || !to) return std::nullopt;
  const double t = eased(after->ease, (time - before->time) / (after->time - before->time));
  return Affine{from->linear * (1 - t) + to->linear * t, glm::mix(from->offset, to->offset, t)};
}

Vec2 size_of(const Node& node) {
  const Props& props = *node.props;
  const Kind& kind = *node.kind;
  if (kind.sizing == Sizing::None) return Vec2{0};
  const Vec2 of_text = node.text ? node.text->size / glm::abs(node.unit()) : Vec2{0};
  if (kind.sizing == Sizing::Text) return of_text;
  if (kind.sizing == Sizing::Solid) return {props.width.value_or(1), props.height.value_or(1)};
  Vec2 size{props.width.value_or(of_text.x), props.height.value_or(of_text.y)};
  if (kind.natural_size || node.picture != nullptr)
    size = rectangle_size(
        (kind.natural_size ? *kind.natural_size : (*node.picture)->size) / glm::abs(node.unit()), props.width,
        props.height);
  return kind.sizing == Sizing::Vector ? size : glm::max(size, 0.0);
}

void note_outside_space(Frame& frame, const Node& node) {
  const Props& props = *node.props;
  // A hidden one may be there to be copied into a space.
  for (const Node* up = &node; up != nullptr; up = up->parent ? &frame.nodes[*up->parent] : nullptr) {
    if (!up->props->visible) return;
  }
  if (node.is_in_space()) {
    if (!props.tree->warp.empty() || (props.tree->clip && node.kind->axes == nullptr))
      add_note(frame, node, R"("warp" and "clip" do nothing in a space.)");
  } else if (node.kind->needs_space) {
    add_note(frame, node,
             node.kind->with_article() +
                 R"( shows nothing outside a space. Put it among the "children" of a "kind": "space".)");
  } else if (props.space->z != 0 || props.space->scale_z != 1 || props.space->depth) {
    add_note(frame, node,
             R"("z", "scaleZ" and "depth" do nothing outside a space. For CSS's 3D, use "transform".)");
  }
}

}  // namespace

void follow_link(Frame& frame, std::size_t index, std::size_t link) {
  Node& node = frame.nodes[index];
  const auto& [row, expression] = node.props->links[link];
  const auto& property = static_cast<const EntityProperty&>(*row);
  try {
    const ExprValue result = live_scalar({frame, node}, expression);
    const double value = result.number();
    if (!std::isfinite(value)) {
      // Without a number for its look, it can still be drawn.
      const bool is_needed = property.stage != Stage::Drawing || property.role == Role::MainValue;
      if (is_needed && link < 63) node.unanswered |= std::uint64_t{1} << link;
      return explain_no_answer(frame, &node, expression, result,
                               is_needed ? "it is left out" : in_quotes(property.key) + " takes its default");
    }
    const bool is_unsigned = property.role == Role::Side && node.kind->sizing != Sizing::Vector;
    const double allowed = std::clamp(value, is_unsigned ? 0 : property.valid.min, property.valid.max);
    property.set(*node.changed, allowed);
    if (std::abs(value - allowed) > 1e-9)
      add_note(frame, node,
               in_quotes(property.key) + " comes to " + (value > allowed ? "more" : "less") +
                   " than its limit, " + format_exact(allowed) + ", so it takes that.");
  } catch (const Error& error) {
    add_fault(frame, node, property, error.what());
  }
}

Vec2 rectangle_size(const std::optional<Vec2>& natural, std::optional<double> width,
                    std::optional<double> height) {
  Vec2 usual = natural.value_or(Vec2{0});
  if (natural && width) usual = usual * *width / usual.x;
  if (natural && height && !width) usual = usual * *height / usual.y;
  return {width.value_or(usual.x), height.value_or(usual.y)};
}

void join_plane(const Frame& frame, Node& node) {
  const Node& parent = frame.nodes[*node.parent];
  if (parent.kind->axes != nullptr) {
    node.in_plane = std::make_unique<InPlane>(InPlane{*node.parent, parent.kind->space_axes != nullptr});
  } else if (parent.in_plane != nullptr) {
    node.in_plane = std::make_unique<InPlane>(InPlane{parent.in_plane->plane, parent.in_plane->is_space});
  }
}

Vec2 children_unit(const Frame& frame, std::optional<std::size_t> parent) {
  if (!parent) return Vec2{1};
  const Node& node = frame.nodes[*parent];
  return node.kind->axes != nullptr ? node.kind->axes(*node.props).unit : node.unit();
}

void measure_without_text(Frame& frame, Node& node) {
  const Props& props = *node.props;
  if (node.in_plane != nullptr) node.in_plane->unit = children_unit(frame, node.in_plane->plane);
  node.picture = !props.image.empty() && node.kind->has(Feature::Picture)
                     ? &frame.scene.assets->picture(props.image, props.crop)
                     : nullptr;
  node.size = size_of(node);
}

void measure(Frame& frame, std::size_t index) {
  Node& node = frame.nodes[index];
  const Kind& kind = *node.kind;
  measure_without_text(frame, node);
  if (kind.sizing != Sizing::Text &&
      (node.props->text.empty() || !kind.has(Feature::Text) || kind.text_syntax == TextSyntax::Live))
    return;
  node.size = Vec2{0};
  lay_out_text(frame, index);
  node.size = size_of(node);
}

void set_local_matrix(const Frame& frame, Node& node) {
  const Props& props = *node.props;
  node.local = partial_matrix(props.pose, node.size, props.progress);
  if (props.blend == Blend::Matrix) node.local = blended_cells(node, frame.time);
}

void place(Frame& frame, Node& node) {
  set_local_matrix(frame, node);
  if (!node.props->tree->warp.empty()) check_warp(frame, node);
  if (node.unanswered != 0) node.local.reset();
  is_spatial(frame, node) ? place_in_space(frame, node) : inherit_matrix(frame, node);
  if (node.is_in_space() && node.kind->place != nullptr) node.kind->place(frame, node);
  if (node.space != nullptr || node.kind->needs_space) note_outside_space(frame, node);
}

void prepare(Frame& frame, std::size_t index) {
  Node& node = frame.nodes[index];
  if (node.kind->text_syntax == TextSyntax::Live) lay_out_text(frame, index);
  fill_overlay_labels(frame, node);
  const auto own = node.is_in_space() && node.kind->prepare_solid != nullptr ? node.kind->prepare_solid
                                                                             : node.kind->prepare;
  if (own != nullptr) own(frame, node);
}

void settle(Frame& frame, std::size_t index, bool is_plain) {
  Node& node = frame.nodes[index];
  const Node* parent = node.parent ? &frame.nodes[*node.parent] : nullptr;
  node.opacity = parent != nullptr ? parent->opacity : 1;
  node.visible = parent == nullptr || parent->visible;
  if (!node.local || is_singular(*node.local) || node.is_in_space()) frame.collapsed.push_back(index);
  if (is_plain) return;
  const Props& props = *node.props;
  const double arrived = arrival(frame, props.appear);
  node.opacity *= props.opacity * arrived;
  node.visible = node.visible && props.visible && arrived > 0;
  node.is_explained =
      (props.overlays != Flags{} || props.blend == Blend::Matrix) && node.visible && node.opacity > 0;
  if (node.is_explained) frame.explained.push_back(index);
}

void inherit_matrix(const Frame& frame, Node& node) {
  if (!node.parent) {
    node.world = node.local;
    return;
  }
  const auto product = [&](const std::optional<Affine>& outer) -> std::optional<Affine> {
    if (!outer || !node.local) return std::nullopt;
    const Affine both = *outer * *node.local;
    return is_finite(both) ? std::optional(both) : std::nullopt;
  };
  const Node& parent = frame.nodes[*node.parent];
  node.world = product(node.in_plane != nullptr ? Frame::children_world(parent) : parent.world);
  if (node.in_plane != nullptr)
    node.in_plane->matrix =
        node.in_plane->plane == *node.parent ? node.local : product(parent.in_plane->matrix);
}

}  // namespace skewlab
