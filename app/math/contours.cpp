#include "math/contours.hpp"

#include <algorithm>

namespace skewlab {

Contours thickened(Contours outline, double by) {
  std::vector<std::vector<Vec2*>> contours;
  for (Segment& segment : outline) {
    if (segment.verb == Segment::Verb::Move || contours.empty()) contours.emplace_back();
    for (Vec2& point : segment.used()) contours.back().push_back(&point);
  }
  double area = 0;
  for (const std::vector<Vec2*>& contour : contours) {
    for (std::size_t i = 0; i < contour.size(); ++i)
      area += cross(*contour[i], *contour[(i + 1) % contour.size()]);
  }
  for (const std::vector<Vec2*>& contour : contours) {
    const std::size_t count = contour.size();
    const auto away = [&](std::size_t from, std::size_t step) {
      std::size_t other = (from + step) % count;
      while (other != from && *contour[other] == *contour[from]) other = (other + step) % count;
      return unit_or(*contour[other] - *contour[from], Vec2{0});
    };
    std::vector<Vec2> shifts(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 in = -away(i, count - 1);
      const Vec2 out = away(i, 1);
      shifts[i] = perpendicular(in + out) / (1 + std::max(glm::dot(in, out), -0.5)) * (area > 0 ? -by : by);
    }
    for (std::size_t i = 0; i < count; ++i) *contour[i] += shifts[i];
  }
  return outline;
}

}  // namespace skewlab
