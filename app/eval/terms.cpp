#include "eval/terms.hpp"

#include <algorithm>

#include "engines/step_blend.hpp"
#include "eval/spatial.hpp"
#include "model/chain.hpp"

namespace skewlab {
namespace {

void share_progress(std::vector<FactorTerm>& terms, double progress, StepOrder order) {
  const auto count = static_cast<std::size_t>(std::ranges::count(terms, true, &FactorTerm::is_played));
  std::size_t place = 0;
  for (FactorTerm& term : terms) {
    if (term.is_played) term.applied = share_applied(place++, count, progress, order);
  }
}

std::optional<Mat4> if_finite(const Mat4& m) { return is_finite(m) ? std::optional(m) : std::nullopt; }

/// A factor's part along z, so far of the way from the identity.
Mat4 depth_factor(Factor factor, const PoseDepth& depth, double share) {
  return PoseDepth{.z = factor == Factor::Move ? share * depth.z : 0,
                   .scale = factor == Factor::Scale ? std::lerp(1, depth.scale, share) : 1}
      .matrix();
}

}  // namespace

double share_applied(std::size_t place, std::size_t count, double progress, StepOrder order) {
  return factor_progress(order == StepOrder::Written ? count - 1 - place : place, count, progress);
}

std::vector<FactorTerm> own_terms(const Pose& pose, Vec2 size, std::span<const engines::Step> steps,
                                  double progress, StepOrder order, const PoseDepth& depth) {
  std::vector<FactorTerm> terms;
  const std::vector<Factor> all = factors(pose);
  for (const Factor& factor : all) {
    for (std::size_t i = 0; &factor == &all.back() && i < steps.size(); ++i) {
      const std::string text = engines::css_text(steps[i], 1);
      constexpr std::size_t longest = 26;
      const bool is_short = text.size() <= longest && !steps[i].name.starts_with("matrix");
      terms.push_back({.name = is_short ? text : std::string(steps[i].name),
                       .matrix = if_finite(steps[i].matrix(size)),
                       .step = i});
    }
    const std::optional<Affine> matrix = factor_matrix(factor, pose, size);
    const Mat4 along_z = depth_factor(factor, depth, 1);
    if ((!steps.empty() || depth.is_in_space) && matrix == Affine{} && along_z == Mat4{1}) continue;
    terms.push_back({.name = std::string(symbol(factor)) + " · " + std::string(verb(factor)),
                     .matrix = matrix ? std::optional(along_z * in_space(*matrix)) : std::nullopt,
                     .factor = factor,
                     .is_played = steps.empty() || factor == Factor::Rotate || factor == Factor::Scale ||
                                  factor == Factor::Skew});
  }
  share_progress(terms, progress, order);
  return terms;
}

std::vector<FactorTerm> own_terms(const Node& node) {
  const Props& props = *node.props;
  std::vector<FactorTerm> terms = own_terms(props.pose, node.size, node.steps(),
                                            props.space->product == Product::Own ? props.progress : 1,
                                            props.space->step_order, depth_of(node));
  // A matrix from a link goes by its expression, where that is short.
  for (FactorTerm& term : terms) {
    const std::optional<std::size_t> link = term.step ? node.steps()[*term.step].link : std::nullopt;
    const std::span<const LiveField> fields = props.space->transform.fields();
    if (link && !is_mix(props.space->transform) && fields[*link].expression->text().size() <= 22)
      term.name = fields[*link].expression->text();
  }
  return terms;
}

std::optional<Mat4> own_matrix(const Pose& pose, Vec2 size, std::span<const engines::Step> steps,
                               double progress, StepOrder order, const PoseDepth& depth) {
  if ((steps.empty() && order == StepOrder::Acting && !depth.is_in_space) || progress >= 1) {
    const std::optional<Affine> posed = partial_matrix(pose, size, progress);
    if (!posed) return std::nullopt;
    return if_finite(depth.matrix() * in_space(*posed) *
                     about({pose.anchor * size, 0}, engines::product_of(steps, size)));
  }
  Mat4 product{1};
  for (const FactorTerm& term : own_terms(pose, size, steps, progress, order, depth)) {
    if (!term.matrix) return std::nullopt;
    product *= term.factor
                   ? depth_factor(*term.factor, depth, term.applied) *
                         in_space(*partial_factor(*term.factor, pose, size, term.applied))
                   : engines::product_of(engines::blended({}, {steps[*term.step]}, term.applied, size), size);
  }
  return if_finite(product);
}

std::string live_css(const Node& node, int decimals) {
  const Pose& pose = node.props->pose;
  engines::Steps steps;
  const auto add = [&](std::string_view name, std::vector<engines::Quantity> arguments) {
    steps.push_back({name, std::move(arguments)});
  };
  for (const Factor factor : pose.order) {
    if (factor == Factor::Move && factor != pose.order[0] && pose.position != Vec2{0})
      add("translate", {{pose.position.x}, {pose.position.y}});
    if (factor == Factor::Rotate && pose.angle != 0) add("rotate", {{pose.angle}});
    if (factor == Factor::Scale && pose.scale != Vec2{1}) add("scale", {{pose.scale.x}, {pose.scale.y}});
    if (factor == Factor::Skew && pose.skew != Vec2{0}) add("skew", {{pose.skew.x}, {pose.skew.y}});
  }
  steps.insert(steps.end(), node.steps().begin(), node.steps().end());
  return engines::css_text(steps, decimals);
}

std::vector<const Node*> ancestry_of(const Frame& frame, const Node& node) {
  std::vector<const Node*> line{&node};
  while (line.back()->parent && (node.in_plane == nullptr || *line.back()->parent != node.in_plane->plane))
    line.push_back(&frame.nodes[*line.back()->parent]);
  std::ranges::reverse(line);
  return line;
}

std::vector<FactorTerm> world_terms(const Frame& frame, const Node& node) {
  std::vector<FactorTerm> terms;
  const std::vector<const Node*> line = ancestry_of(frame, node);
  for (const Node* member : line) {
    terms.push_back({member->entity->id, member->local3d()});
    if (member == &node) break;
    const std::optional<Mat4> so_far = member->reported_matrix3d();
    const SpaceProps& space = *member->props->space;
    if (!member->keeps_depth() && so_far && !is_2d(*so_far))
      terms.push_back({.name = "flatten",
                       .matrix = Mat4{1} - glm::outerProduct(Vec4{0, 0, 1, 0}, Vec4{0, 0, 1, 0}),
                       .is_played = false});
    if (space.perspective)
      terms.push_back({.name = "perspective", .matrix = eye_of(*member), .is_played = false});
  }
  share_progress(terms, node.props->space->product == Product::World ? node.props->progress : 1,
                 node.props->space->step_order);
  return terms;
}

std::optional<Mat4> product_of(std::span<const FactorTerm> terms) {
  Mat4 product{1};
  for (const FactorTerm& term : terms) {
    if (!term.matrix) return std::nullopt;
    product *= *term.matrix;
  }
  return product;
}

std::vector<FactorTerm> folded(std::vector<FactorTerm> terms, std::size_t most) {
  if (terms.size() <= most) return terms;
  const auto first = terms.begin() + static_cast<std::ptrdiff_t>((most - 1) / 2);
  const auto end = terms.end() - static_cast<std::ptrdiff_t>(most / 2);
  *first = {.name = std::to_string(end - first) + " more",
            .matrix = product_of(std::span(first, end)),
            .applied = (end - 1)->applied};
  terms.erase(first + 1, end);
  return terms;
}

}  // namespace skewlab
