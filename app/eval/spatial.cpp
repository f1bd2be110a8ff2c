#include "eval/spatial.hpp"

#include <algorithm>
#include <cmath>

#include "engines/step_blend.hpp"
#include "eval/live_values.hpp"
#include "eval/terms.hpp"
#include "math/matrix_blend.hpp"
#include "model/chain.hpp"

namespace skewlab {
namespace {

Mat4 matrix_of_step(const Expression& expression, const ExprValue& value, bool is_in_space) {
  if (value.type != ExprValue::Type::Matrix)
    throw Error(in_quotes(expression.text()) + " is " + value.type_name() + ", where a step needs a matrix.");
  if (value.size == 2) return in_space(Affine{Mat2(value.cells)});
  if (value.size == 4) return value.cells;
  if (is_in_space && Vec2(value.cells[2]) != Vec2{0} &&
      expression.text().find("translate(") != std::string::npos &&
      expression.text().find(".linear") == std::string::npos)
    throw Error("translate(x, y) is 3 × 3, which in a space is a shear. Write translate(x, y, 0).");
  return is_in_space ? Mat4(Mat3(value.cells)) : map_in_space(Mat3(value.cells));
}

engines::Steps steps_in(Frame& frame, Node& node, const ParsedText& chain) {
  try {
    return chain_steps(frame, node, chain, [&](const Expression& expression, const ExprValue& value) {
      node.unanswered |= Node::unanswered_steps;
      explain_no_answer(frame, &node, expression, value, "it is left out");
    });
  } catch (const Error& error) {
    add_fault(frame, node, entity_property("transform"), error.what());
    return {};
  }
}

/// The step that takes its rectangle to its `corners`.
std::optional<engines::Step> pinning_step(Frame& frame, Node& node, std::optional<Mat4> outer) {
  const EntityProperty& row = entity_property("corners");
  try {
    if (node.size.x * node.size.y == 0)
      throw Error("it has no size to pin. Give it a picture, or a width and a height.");
    const Node& original = original_of(frame, node);
    if (&original != &node) outer = frame.outer3d(original);
    const auto points =
        live_points(frame, node, row, original.parent ? &frame.nodes[*original.parent] : nullptr,
                    outer ? std::optional(Projection(*outer)) : std::nullopt);
    const std::optional<Mat3> map =
        points ? square_to({(*points)[0], (*points)[1], (*points)[2], (*points)[3]}) : std::nullopt;
    const Affine to_square =
        node.unit().y < 0 ? translation({0, 1}) * scaling(Vec2{1, -1} / node.size) : scaling(1.0 / node.size);
    if (map) return engines::step_of(map_in_space(*map) * in_space(to_square));
    if (points)
      frame.no_answers.push_back(
          {&node - frame.nodes.data(),
           "The corners make no convex shape, so no projective map takes a rectangle there."});
    node.unanswered |= Node::unanswered_steps;
  } catch (const Error& error) {
    add_fault(frame, node, row, error.what());
  }
  return std::nullopt;
}

/// For `blend`: one step whose cells lie between those of the keys on either side.
std::optional<engines::Step> blended_step_cells(Frame& frame, Node& node) {
  const Track* track = node.entity->track(entity_property("transform"));
  if (track == nullptr || !is_mix(node.props->space->transform)) return std::nullopt;
  const auto after = std::ranges::upper_bound(track->keys, frame.time, {}, &Key::time);
  if (after == track->keys.begin() || after == track->keys.end()) return std::nullopt;
  const Key& before = *(after - 1);
  const auto matrix_at = [&](const Key& key) {
    return engines::product_of(steps_in(frame, node, std::get<ParsedText>(key.value)), node.size);
  };
  const double t = eased(after->ease, (frame.time - before.time) / (after->time - before.time));
  return engines::step_of(matrix_at(before) * (1 - t) + matrix_at(*after) * t);
}

/// From the units of its children to its own. A plane's unit holds for depth too.
Mat4 units_of(const Node& parent) {
  Mat4 units = in_space(parent.from_children());
  units[2].z = units[0].x;
  return units;
}

Mat4 from_children3d(const Node& parent) {
  if (const auto axes = parent.kind->space_axes) return units_of(parent) * axes(*parent.props).view;
  return eye_of(parent) * units_of(parent);
}

/// From the units of its children to wherever `matrix` leads from its own.
std::optional<Mat4> children_matrix(const Node& parent, const std::optional<Mat4>& matrix) {
  if (!matrix) return std::nullopt;
  return (parent.keeps_depth() ? *matrix : without_depth(*matrix)) * from_children3d(parent);
}

std::optional<Mat4> times(const std::optional<Mat4>& second, const std::optional<Mat4>& first) {
  if (!second || !first || !is_finite(*second * *first)) return std::nullopt;
  return *second * *first;
}

std::optional<Affine> flat_picture(const std::optional<Mat4>& matrix) {
  const std::optional<Affine> flat = matrix ? flattened(*matrix) : std::nullopt;
  return flat && is_finite(*flat) ? flat : std::nullopt;
}

void inherit_fronts(const Node& parent, Spatial& space) {
  if (parent.space == nullptr || !space.local) return;
  const bool flattens = !parent.keeps_depth();
  const Mat4 to_parent = from_children3d(parent) * *space.local;
  for (const Vec4 front : parent.space->fronts)
    space.fronts.push_back(Vec4{front.x, front.y, flattens ? 0 : front.z, front.w} * to_parent);
  const Vec4 own = Vec4{0, 0, 0, 1} * to_parent;
  if (flattens && !parent.world && own != Vec4{0, 0, 0, 1}) space.fronts.push_back(own);
}

/// For a `product` of world: its own matrix is applied first, then each ancestor's.
void play_ancestry(const Frame& frame, const Node& node, Spatial& space) {
  const std::vector<const Node*> line = ancestry_of(frame, node);
  space.world = frame.outer3d(*line.front());
  space.reported = Mat4{1};
  for (std::size_t i = 0; i < line.size(); ++i) {
    std::optional<Mat4> part = line[i]->local3d();
    if (part)
      part = blended(Mat4{1}, *part,
                     share_applied(i, line.size(), node.props->progress, node.props->space->step_order));
    for (std::optional<Mat4>* product : {&space.world, &space.reported})
      *product = times(i == 0 ? *product : children_matrix(*line[i - 1], *product), part);
  }
}

/// As in Chromium: whether the child is a plane of its own, which its parent's `backface` does not hide.
bool has_own_layer(const Node& parent, const Node& child) {
  const std::span<const engines::Step> steps = child.steps();
  if (child.is_in_space()) return true;
  if (parent.props->space->preserve3d)
    return !steps.empty() || child.props->pose != untransformed(child.props->pose);
  return std::ranges::any_of(
      steps, [](const engines::Step& step) { return step.is_3d() && step.name != "perspective"; });
}

/// The entities from the top of the tree down to this one.
std::vector<std::size_t> path_to(const Frame& frame, std::size_t index) {
  std::vector<std::size_t> path{index};
  while (const std::optional<std::size_t> parent = frame.nodes[path.back()].parent) path.push_back(*parent);
  std::ranges::reverse(path);
  return path;
}

}  // namespace

engines::Steps chain_steps(const Frame& frame, const Node& node, const ParsedText& chain,
                           const std::function<void(const Expression&, const ExprValue&)>& unanswered) {
  if (chain.empty()) return {};
  const Scope scope(frame, node);
  const engines::LinkedList& list = *chain.as<TransformChain>().list;
  std::vector<double> numbers(chain.fields().size());
  std::vector<Mat4> matrices;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Expression& expression = chain.fields()[i].expression.value();
    const bool is_step = list.is_step(i);
    const ExprValue value = is_step ? live_value(scope, expression) : live_scalar(scope, expression);
    const bool has_answer = value.has_answer() && std::abs(value.number()) <= Range{}.max;
    if (is_step) {
      matrices.resize(numbers.size(), Mat4{1});
      const Mat4 matrix = matrix_of_step(expression, value, node.is_in_space());
      if (has_answer) matrices[i] = matrix;
    }
    if (has_answer) numbers[i] = value.number();
    if (!has_answer && unanswered) unanswered(expression, value);
  }
  return list.resolved(node.size, numbers, matrices);
}

Mat4 eye_of(const Node& node) {
  const std::optional<double>& distance = node.props->space->perspective;
  return distance ? about({node.size / 2.0, 0}, seen_from(*distance)) : Mat4{1};
}

bool is_spatial(const Frame& frame, const Node& node) {
  if (node.props->has_space() || node.is_in_space()) return true;
  const Node* parent = node.parent ? &frame.nodes[*node.parent] : nullptr;
  if (parent == nullptr || parent->space == nullptr) return false;
  const SpaceProps& outer = *parent->props->space;
  return outer.perspective || outer.preserve3d || !parent->world || !parent->reported_matrix() ||
         parent->space->is_turned_away;
}

void place_in_space(Frame& frame, Node& node) {
  const Props& props = *node.props;
  auto made = std::make_unique<Spatial>(Spatial{steps_in(frame, node, props.space->transform)});
  Spatial& space = *made;
  const Node* parent = node.parent ? &frame.nodes[*node.parent] : nullptr;
  space.outer = parent != nullptr ? children_matrix(*parent, parent->world3d()) : Mat4{1};
  if (const auto step = props.is_pinned() ? pinning_step(frame, node, space.outer) : std::nullopt)
    space.steps.insert(space.steps.begin(), *step);
  const bool plays_ancestry = props.space->product == Product::World && props.progress < 1;
  space.local = own_matrix(props.pose, node.size, space.steps, plays_ancestry ? 1 : props.progress,
                           props.space->step_order, depth_of(node));
  if (props.blend == Blend::Matrix && node.local) {
    if (const auto cells = blended_step_cells(frame, node)) space.steps = {*cells};
    space.local = times(depth_of(node).matrix() * in_space(*node.local),
                        about({node.pivot(), 0}, engines::product_of(space.steps, node.size)));
  }
  if (node.unanswered != 0) space.local.reset();

  space.reported = space.world = times(space.outer, space.local);
  if (node.in_plane != nullptr)
    space.reported = node.in_plane->plane == *node.parent
                         ? space.local
                         : times(children_matrix(*parent, parent->reported_matrix3d()), space.local);
  if (parent != nullptr) inherit_fronts(*parent, space);
  node.space = std::move(made);
  if (plays_ancestry) play_ancestry(frame, node, space);

  const bool lies_on_parent = parent != nullptr && !has_own_layer(*parent, node);
  space.is_turned_away =
      (props.space->backface == Backface::Hidden && space.world && faces_away(*space.world)) ||
      (lies_on_parent && parent->space != nullptr && parent->space->is_turned_away);
  const bool is_in_view = std::ranges::all_of(space.fronts, [](Vec4 front) { return front.w > 0; });
  node.local = flat_picture(space.local);
  node.world = is_in_view ? flat_picture(space.world) : std::nullopt;
  if (node.in_plane != nullptr) node.in_plane->matrix = flat_picture(space.reported);
  if (!node.is_in_space() && node.local && !is_singular(*node.local) && glm::determinant(*space.local) == 0)
    add_note(frame, node, R"(its "transform" flattens z, and browsers then draw nothing at all.)");
}

std::optional<Mat4> space_to_world(const Node& space) { return children_matrix(space, space.world3d()); }

Optics optics_of(const Frame& frame, const Node& node) {
  Mat4 below{1};
  for (const Node* member = &node;; member = &frame.nodes[*member->parent]) {
    const std::span<const engines::Step> steps = member->steps();
    const auto eye = std::ranges::find(steps, "perspective", &engines::Step::name);
    if (eye != steps.end() && !eye->arguments.empty())
      return {
          engines::product_of({eye + 1, steps.end()}, member->size) * moved_by({-member->pivot(), 0}) * below,
          std::max(1.0, eye->arguments[0].fixed)};
    below = member->local3d().value() * below;
    if (!member->parent) return {below};
    const Node& parent = frame.nodes[*member->parent];
    below = units_of(parent) * below;
    if (const std::optional<double>& distance = parent.props->space->perspective)
      return {moved_by({-parent.size / 2.0, 0}) * below, std::max(1.0, *distance)};
    if (!parent.props->space->preserve3d) return {below};
  }
}

bool is_in_3d(const Frame& frame, const Node& node) {
  const SpaceProps outer = node.parent ? *frame.nodes[*node.parent].props->space : SpaceProps{};
  return outer.perspective || outer.preserve3d || node.props->space->preserve3d ||
         std::ranges::any_of(node.steps(), &engines::Step::is_3d);
}

std::optional<Vec3> nearness_of(const Mat4& world) {
  const Mat3 seen = Projection(world).matrix;
  const Vec3 nearness = Vec3{world[0].z, world[1].z, world[3].z} * glm::inverse(seen);
  // Steeper than this, its picture is a line.
  constexpr double steepest = 1e7;
  return glm::length(Vec2(nearness)) < steepest && std::isfinite(nearness.z) ? std::optional(nearness)
                                                                             : std::nullopt;
}

bool is_in_front(const Frame& frame, std::size_t a, std::size_t b, Vec2 point) {
  const std::array paths{path_to(frame, a), path_to(frame, b)};
  const auto shared =
      static_cast<std::size_t>(std::ranges::mismatch(paths[0], paths[1]).in1 - paths[0].begin());
  const auto keeps_depth = [&](std::size_t index) { return frame.nodes[index].props->space->preserve3d; };
  if (shared == 0 || !keeps_depth(paths[0][shared - 1])) return a > b;
  // Each is painted on the first entity below the shared one that is flat, or on itself.
  const auto nearness = [&](const std::vector<std::size_t>& path) {
    const auto flat =
        std::find_if_not(path.begin() + static_cast<std::ptrdiff_t>(shared) - 1, path.end() - 1, keeps_depth);
    const Mat4 world = frame.nodes[*flat].world3d().value_or(Mat4{1});
    return glm::dot(nearness_of(world).value_or(Vec3{0, 0, world[3].z / world[3].w}), Vec3{point, 1});
  };
  const double ahead = nearness(paths[0]) - nearness(paths[1]);
  return std::abs(ahead) < 1e-6 ? a > b : ahead > 0;
}

}  // namespace skewlab
