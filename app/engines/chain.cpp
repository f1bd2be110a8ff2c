#include "engines/chain.hpp"

#include <algorithm>

namespace skewlab::engines {

Mat4 Chain::matrix(Vec2 size) const {
  return moved_by({position.value_or(Vec2{0}), 0}) * about(pivot(size), product_of(steps, size));
}

Chain Chain::anchored(Vec2 size) const {
  Chain result = *this;
  Vec3 rest{0};
  for (int axis = 0; axis < 3; ++axis) {
    Quantity& part = result.origin.at(axis);
    if (axis < 2 && size[axis] > 0) part = {0, part.share + part.fixed / size[axis]};
    rest[axis] = std::exchange(part.fixed, 0);
  }
  const auto move = [](Vec3 by) {
    return by.z == 0 ? Step{"translate", {{by.x}, {by.y}}} : Step{"translate3d", {{by.x}, {by.y}, {by.z}}};
  };
  if (rest == Vec3{0}) return result;
  result.steps.insert(result.steps.begin(), move(rest));
  result.steps.push_back(move(-rest));
  return result;
}

bool Chain::is_plain() const {
  constexpr std::array<std::string_view, 4> order{"translate", "rotate", "scale", "skew"};
  auto next = order.begin();
  for (const Step& step : steps) {
    const Mat4 m = step.matrix(Vec2{1});
    if (!step.name.starts_with("scale") && !is_2d(m)) return false;
    if (steps.size() == 1) break;
    next = std::find_if(next, order.end(),
                        [&](std::string_view family) { return step.name.starts_with(family); });
    if (next == order.end()) return false;
    ++next;
  }
  return true;
}

}  // namespace skewlab::engines
