#include "engines/step_blend.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "math/matrix_blend.hpp"

namespace skewlab::engines {
namespace {

/// The most general function of its family. A skew blends only with its namesake.
std::string_view family_of(const Step& step) {
  for (const std::string_view general : {"translate3d", "scale3d", "rotate3d"}) {
    if (step.name.starts_with(general.substr(0, general.size() - 2))) return general;
  }
  return step.name;
}

/// A translation or a scale with all three of its numbers, or a skew with both.
std::vector<Quantity> all_arguments(const Step& step) {
  const bool scales = family_of(step) == "scale3d";
  std::vector<Quantity> all(step.name == "skew" ? 2 : 3, {scales ? 1.0 : 0.0});
  const std::size_t first = std::string_view("XYZ").find(step.name.back());
  std::ranges::copy(step.arguments, all.begin() + static_cast<std::ptrdiff_t>(first < 3 ? first : 0));
  if (step.name == "scale" && step.arguments.size() == 1) all[1] = all[0];
  return all;
}

std::vector<Quantity> between(std::vector<Quantity> from, const std::vector<Quantity>& to, double t) {
  for (std::size_t i = 0; i < from.size(); ++i)
    from[i] = {std::lerp(from[i].fixed, to[i].fixed, t), std::lerp(from[i].share, to[i].share, t)};
  return from;
}

/// A unit vector, or zero.
Vec3 axis_of(const Step& turn) {
  if (turn.name == "rotateX") return {1, 0, 0};
  if (turn.name == "rotateY") return {0, 1, 0};
  if (turn.name != "rotate3d") return {0, 0, 1};
  const Vec3 axis{turn.arguments[0].fixed, turn.arguments[1].fixed, turn.arguments[2].fixed};
  return glm::length(axis) > 0 ? glm::normalize(axis) : axis;
}

Step blended_turn(const Step& from, const Step& to, double t) {
  const auto angle_of = [](const Step& turn) {
    return axis_of(turn) == Vec3{0} ? 0 : turn.arguments.back().fixed;
  };
  if (angle_of(from) == 0 || angle_of(to) == 0 || glm::distance(axis_of(from), axis_of(to)) < 1e-9) {
    Step result = angle_of(to) == 0 ? from : to;
    result.arguments.back() = {std::lerp(angle_of(from), angle_of(to), t)};
    return result;
  }
  const glm::dquat turn = glm::quat_cast(Mat3(skewlab::blended(from.matrix({}), to.matrix({}), t)));
  const Vec3 axis = glm::axis(turn);
  return {"rotate3d", {{axis.x}, {axis.y}, {axis.z}, {from_radians(glm::angle(turn)).value}}};
}

Step blended_step(const Step& from, const Step& to, double t, Vec2 size) {
  const std::string_view family = family_of(from);
  if (family == "rotate3d") return blended_turn(from, to, t);
  if (family.starts_with("matrix")) return step_of(skewlab::blended(from.matrix(size), to.matrix(size), t));
  if (family == "perspective") {
    // It is one over the distance that changes evenly.
    const double nearness = -std::lerp(from.matrix(size)[2].w, to.matrix(size)[2].w, t);
    return nearness > 0 ? Step{family, {{1 / nearness}}} : Step{family};
  }
  if (from.name == to.name && from.arguments.size() == to.arguments.size())
    return {from.name, between(from.arguments, to.arguments, t)};
  Step result{family, between(all_arguments(from), all_arguments(to), t)};
  if (family != "skew" && !from.is_3d() && !to.is_3d()) {
    result.name.remove_suffix(2);
    result.arguments.pop_back();
  }
  return result;
}

LinkedList read_list_or_mix(Scanner& in, const LinkReader& links) {
  if (!in.take_word(mix_function)) return {read_steps(in, Syntax::Css, links)};
  const Scanner::Level level(in);
  const auto expect = [&](std::string_view sign) {
    if (!in.take(sign))
      in.fail(in.at, "expected " + std::string(sign) + " as in transform-mix(0.5, none, rotate(90deg)).");
  };
  expect("(");
  LinkedList mix{.amount = read_quantity(in, Measure::Scale, Syntax::Css, links)};
  expect(",");
  mix.from = std::make_shared<const LinkedList>(read_list_or_mix(in, links));
  expect(",");
  mix.to = std::make_shared<const LinkedList>(read_list_or_mix(in, links));
  expect(")");
  return mix;
}

}  // namespace

Step idle_step(const Step& like) {
  Step step{like.name, like.arguments};
  if (step.name == "perspective") return {step.name};
  if (step.name.starts_with("matrix")) {
    const std::size_t stride = step.name == "matrix" ? 3 : 5;
    for (std::size_t i = 0; i < step.arguments.size(); ++i) step.arguments[i] = {i % stride == 0 ? 1.0 : 0.0};
  } else if (step.name.starts_with("rotate")) {
    step.arguments.back() = {};
  } else {
    std::ranges::fill(step.arguments, Quantity{step.name.starts_with("scale") ? 1.0 : 0.0});
  }
  return step;
}

Steps blended(Steps from, Steps to, double t, Vec2 size) {
  while (from.size() < to.size()) from.push_back(idle_step(to[from.size()]));
  while (to.size() < from.size()) to.push_back(idle_step(from[to.size()]));
  Steps result;
  std::size_t i = 0;
  const auto is_collapsed = [&](const Step& step) {
    return step.name.starts_with("matrix") && glm::determinant(step.matrix(size)) == 0;
  };
  for (; i < from.size() && family_of(from[i]) == family_of(to[i]); ++i) {
    if (is_collapsed(from[i]) || is_collapsed(to[i])) return t < 0.5 ? from : to;
    result.push_back(blended_step(from[i], to[i], t, size));
  }
  if (i == from.size()) return result;
  const Mat4 start = product_of(std::span(from).subspan(i), size);
  const Mat4 end = product_of(std::span(to).subspan(i), size);
  if (glm::determinant(start) == 0 || glm::determinant(end) == 0) return t < 0.5 ? from : to;
  result.push_back(step_of(skewlab::blended(start, end, t)));
  return result;
}

Steps LinkedList::resolved(Vec2 size, std::span<const double> links, std::span<const Mat4> matrices) const {
  if (from) {
    Steps start = from->resolved(size, links, matrices);
    const std::span<const Mat4> later = matrices.empty() ? matrices : matrices.subspan(links_before_to);
    return blended(std::move(start), to->resolved(size, links.subspan(links_before_to), later),
                   amount.resolved(links).fixed, size);
  }
  Steps result = steps;
  for (Step& step : result) {
    for (Quantity& argument : step.arguments) argument = argument.resolved(links);
    if (!step.link) continue;
    const Step found = step_of(matrices[*step.link]);
    step.name = found.name;
    step.arguments = found.arguments;
  }
  return result;
}

bool LinkedList::is_step(std::size_t link) const {
  if (from) return from->is_step(link) || (link >= links_before_to && to->is_step(link - links_before_to));
  return std::ranges::any_of(steps, [&](const Step& step) { return step.link == link; });
}

LinkedList read_chain(std::string_view text, const LinkReader& links) {
  Scanner in(text);
  // A whole declaration has the same meaning.
  if (in.take_word("transform") && !in.take(":")) in.at = 0;
  const std::size_t start = in.skip();
  LinkedList list = read_list_or_mix(in, links);
  list.place = {start, in.at};
  in.take(";");
  if (in.next() == ',') in.fail(in.at, "steps have spaces between them, not commas.");
  if (!in.at_end()) in.fail(in.at, "expected a function such as rotate(…).");
  return list;
}

}  // namespace skewlab::engines
