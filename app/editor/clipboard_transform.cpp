#include "editor/clipboard_transform.hpp"

#include "engines/code.hpp"
#include "engines/convert.hpp"
#include "engines/paste.hpp"
#include "engines/pose_steps.hpp"
#include "math/decompose.hpp"
#include "model/chain.hpp"

namespace skewlab {
namespace {

constexpr const char* no_matrix = "At a skew of 90° there is no matrix to copy.";

/// Its steps, after those that its pose comes to in CSS.
engines::Chain chain_of(const Node& node) {
  const Pose& pose = node.props->pose;
  const engines::Steps steps = engines::pose_steps(pose);
  const Vec2 position =
      engines::move_before(steps, pose_matrix(pose, node.size).value() * node.pivot() - node.pivot());
  engines::Chain chain{
      steps, {engines::Quantity{0, pose.anchor.x}, {0, pose.anchor.y}, {}}, glm::round(position * 1e6) / 1e6};
  if (node.size == Vec2{0}) chain.origin = {};
  chain.steps.insert(chain.steps.end(), node.steps().begin(), node.steps().end());
  return chain;
}

std::string css_for_space(const SpaceProps& space) {
  return engines::Parts("")
      .add(space.perspective.has_value(),
           "\nperspective: " + engines::code_number(space.perspective.value_or(0)) + "px;")
      .add(space.preserve3d, "\ntransform-style: preserve-3d;")
      .add(space.backface == Backface::Hidden, "\nbackface-visibility: hidden;")
      .or_else("");
}

/// For a target that has no third dimension.
std::string depth_warning(const Node& node, std::string_view title) {
  if (!node.local) return std::string(title) + " cannot express a perspective. Choose CSS, Matrix or GLSL.";
  return is_2d(node.local3d().value())
             ? ""
             : std::string(title) + " has no depth, so this is the flat picture, with no perspective.";
}

}  // namespace

Snippet snippet_of(const Node& node, const engines::Engine& engine) {
  if (!node.local3d()) return {"", no_matrix};
  if (node.is_in_space()) {
    if (engine.write_chain == nullptr)
      return {"", std::string(engine.title) + " has no third dimension. Choose three.js, Matrix or GLSL."};
    // A space's y is up already.
    const Mat4 matrix = engine.y_up ? engines::upside_down(*node.local3d()) : *node.local3d();
    const engines::Written written = engine.write_chain({{engines::step_of(matrix)}}, node.size);
    return {written.code, written.exact()
                              ? ""
                              : std::string(engine.title) +
                                    " cannot express this. The code is near it, and not the same picture."};
  }
  const std::string more = &engine == &engines::css_engine() ? css_for_space(*node.props->space) : "";
  const bool is_bare_matrix = &engine == &engines::matrix_engine() && is_2d(*node.local3d());
  if (!node.steps().empty() && engine.write_chain != nullptr && !is_bare_matrix)
    return {engine.write_chain(chain_of(node), node.size).code + more};
  if (!node.local) return {"", depth_warning(node, engine.title)};
  engines::Input input = engines::Input::fixed({*node.local, node.pivot(), node.size});
  input.pose = node.props->pose;
  const engines::Written written = engines::convert(input, engine);
  if (written.exact()) return {written.code + more, depth_warning(node, engine.title)};
  return {written.code,
          std::string(engine.title) + " cannot express this. The code is near it, and not the same picture."};
}

Snippet snippet_of(const Node& node, const engines::Notation& notation) {
  if (!node.local3d()) return {"", no_matrix};
  if (!is_2d(*node.local3d()) && !notation.pattern3d.empty()) return {notation.code(*node.local3d())};
  return {node.local ? notation.code(*node.local) : "", depth_warning(node, notation.title)};
}

action::Reshape pasted_as_pose(const Node& node, const engines::Input& input) {
  const Pose& present = node.props->pose;
  const Affine placed =
      pose_matrix({.position = present.position, .anchor = present.anchor, .placement = present.placement},
                  node.size)
          .value();
  const Affine wanted =
      engines::pasted_onto(input, node.steps().empty() ? node.local.value_or(placed) : placed, node.pivot());
  const std::optional<Pose> pose = decompose_near(
      wanted, node.size, {.anchor = present.anchor, .placement = present.placement, .order = present.order});
  if (!pose)
    throw Error("No angle, scale and skew give that matrix in the order " + format_order(present.order) +
                ".");
  Props props = *node.props;
  props.pose = *pose;
  if (!node.steps().empty()) props.space.reach().transform = {};
  return {node.entity->id, props};
}

action::Reshape pasted_as_steps(const Node& node, const engines::Chain& chain) {
  const engines::Chain anchored = chain.anchored(node.size);
  Props props = *node.props;
  props.pose = untransformed(props.pose);
  const Vec2 corner = chain.position.value_or(pose_matrix(props.pose, node.size).value().offset);
  props.pose.anchor = {anchored.origin[0].share, anchored.origin[1].share};
  props.pose.position += corner - pose_matrix(props.pose, node.size).value().offset;
  props.space.reach().transform = parse_chain(engines::css_text(anchored.steps));
  return {node.entity->id, props};
}

}  // namespace skewlab
