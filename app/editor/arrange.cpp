#include "editor/arrange.hpp"

#include <algorithm>

#include "editor/drag.hpp"
#include "figure/compose.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

struct Bounded {
  std::size_t index = 0;
  Rect box;
};

std::vector<Bounded> boxes_of(const Frame& frame, std::span<const std::size_t> roots) {
  std::vector<Bounded> boxes;
  for (const std::size_t& root : roots) {
    if (const std::optional<Rect> box = box_round(frame, {&root, 1}, frame.camera))
      boxes.push_back({root, *box});
  }
  return boxes;
}

void add_shift(const Frame& frame, std::size_t index, Vec2 by, action::SetPoses& poses) {
  const Node& node = frame.nodes[index];
  if (frame.outer3d(node) && node.kind->has_place())
    poses.each.push_back(
        {node.entity->id, Drag(frame, index, {HandleKind::Move}, frame.camera).follow(by, false)});
}

bool shows_something(const Node& node) { return node.is_seen() && !node.is_group(); }

}  // namespace

std::optional<Rect> box_round(const Frame& frame, std::span<const std::size_t> roots, const Affine& view) {
  std::optional<Rect> box;
  for (const std::size_t root : roots) {
    const std::size_t end = frame.nodes[root].end;
    const auto add_crowd = [&](const Crowd& crowd) {
      if (crowd.end > end || frame.has_warps_or_clips) return false;
      if (const std::optional<Rect> part = box_of(frame, crowd, view)) box = joined(box, *part);
      return true;
    };
    for (std::size_t i = root; i < end; i = frame.past_crowds(i + 1, add_crowd)) {
      const std::vector<Vec2> outline =
          shows_something(frame.nodes[i]) ? screen_outline(frame, i, view) : std::vector<Vec2>{};
      for (const Vec2 corner : outline) box = joined(box, {corner, corner});
    }
  }
  return box;
}

std::vector<std::string> entities_within(const Frame& frame, const Rect& area, const Affine& view) {
  std::vector<std::string> ids;
  for (std::size_t i = 0; (i = frame.past_crowds(i, &Crowd::has_copies)) < frame.nodes.size();) {
    const std::optional<Rect> box = box_round(frame, {&i, 1}, view);
    const bool is_within = box && area.contains(box->min) && area.contains(box->max);
    if (is_within && !frame.nodes[i].copy.is_extra) ids.push_back(frame.nodes[i].entity->id);
    i = is_within || !box || frame.nodes[i].is_group() || overlap_area(box->grown(1), area) <= 0
            ? std::size_t{frame.nodes[i].end}
            : i + 1;
  }
  return ids;
}

Vec2 free_place(const Frame& frame, Vec2 size, Vec2 wanted) {
  constexpr std::size_t most = 2000;
  std::vector<Rect> taken;
  for (const std::optional<HeadingBox>& heading : heading_boxes(frame, {})) {
    if (heading) taken.push_back({heading->min, heading->max});
  }
  for (std::size_t i = 0; i < frame.nodes.size() && taken.size() < most; ++i) {
    const std::vector<Vec2> outline =
        shows_something(frame.nodes[i]) ? screen_outline(frame, i, frame.camera) : std::vector<Vec2>{};
    if (!outline.empty()) taken.push_back(bounds(outline));
  }
  const Rect margins = within_margins(frame.settings.stage());
  const Rect corners{margins.min, glm::max(margins.min, margins.max - size)};
  const auto cost = [&](Vec2 corner) {
    double covered = 0;
    for (const Rect& box : taken)
      covered += overlap_area(box, Rect::sized(corner, size).grown(margins.size().y / 30));
    return std::pair(std::round(covered), glm::distance(corner, wanted));
  };
  Vec2 best = glm::clamp(wanted, corners.min, corners.max);
  auto least = cost(best);
  constexpr int steps = 24;
  for (int row = 0; row <= steps; ++row) {
    for (int column = 0; column <= steps; ++column) {
      const Vec2 corner = corners.at(Vec2{column, row} / double{steps});
      if (const auto here = cost(corner); here < least) std::tie(best, least) = std::pair(corner, here);
    }
  }
  return glm::round(best);
}

action::SetPoses aligned(const Frame& frame, std::span<const std::size_t> roots, int axis, double fraction) {
  const std::vector<Bounded> boxes = boxes_of(frame, roots);
  const Rect whole = boxes.size() > 1 ? box_round(frame, roots, frame.camera).value()
                                      : within_margins(frame.settings.stage());
  action::SetPoses poses;
  for (const auto& [index, box] : boxes)
    add_shift(frame, index, Mat2{1}[axis] * (whole.at(Vec2{fraction}) - box.at(Vec2{fraction})), poses);
  return poses;
}

action::SetPoses distributed(const Frame& frame, std::span<const std::size_t> roots, int axis) {
  std::vector<Bounded> boxes = boxes_of(frame, roots);
  if (boxes.size() < 3) return {};
  std::ranges::stable_sort(boxes, {}, [&](const Bounded& item) { return item.box.centre()[axis]; });
  double spare = boxes.back().box.max[axis] - boxes.front().box.min[axis];
  for (const Bounded& item : boxes) spare -= item.box.size()[axis];
  action::SetPoses poses;
  double edge = boxes.front().box.min[axis];
  for (const auto& [index, box] : boxes) {
    add_shift(frame, index, Mat2{1}[axis] * (edge - box.min[axis]), poses);
    edge += box.size()[axis] + spare / static_cast<double>(boxes.size() - 1);
  }
  return poses;
}

action::SetPoses shifted(const Frame& frame, std::span<const std::size_t> roots, Vec2 by) {
  action::SetPoses poses;
  for (const std::size_t root : roots) add_shift(frame, root, by, poses);
  return poses;
}

Guides::Guides(const Frame& frame, std::span<const std::size_t> dragged, const Affine& view)
    : start_(box_round(frame, dragged, view * frame.camera)),
      others_{bounds(view * within_margins(frame.settings.stage()))} {
  constexpr std::size_t most = 200;
  const std::optional<std::size_t> parent = frame.nodes[dragged.front()].parent;
  for (std::size_t i = 0; i < frame.nodes.size() && others_.size() < most;) {
    const std::size_t end = std::size_t{frame.nodes[i].end};
    const auto next = std::ranges::lower_bound(dragged, i);
    const bool holds_dragged = next != dragged.end() && *next < end;
    if (const std::optional<Rect> box =
            holds_dragged ? std::nullopt : box_round(frame, {&i, 1}, view * frame.camera))
      others_.push_back(*box);
    // A parent's own rectangle counts too.
    if (i == parent && shows_something(frame.nodes[i]) && frame.nodes[i].world)
      others_.push_back(bounds(view * frame.camera * *frame.nodes[i].world * frame.nodes[i].box()));
    i = holds_dragged && *next != i ? i + 1 : end;
  }
}

Vec2 Guides::snapped(Vec2 moved, double reach) {
  lines_.clear();
  if (!start_) return moved;
  constexpr std::array fractions{0.5, 0.0, 1.0};
  const auto for_each_pair = [&](int axis, auto visit) {
    for (const Rect& other : others_) {
      for (const double theirs : fractions) {
        for (const double ours : fractions) {
          if ((theirs == 0.5) == (ours == 0.5))
            visit(other, other.at(Vec2{theirs})[axis], start_->at(Vec2{ours})[axis] + moved[axis]);
        }
      }
    }
  };
  for (const int axis : {0, 1}) {
    double nearest = reach;
    for_each_pair(axis, [&](const Rect&, double theirs, double ours) {
      if (std::abs(theirs - ours) < std::abs(nearest)) nearest = theirs - ours;
    });
    if (nearest != reach) moved[axis] += nearest;
  }
  for (const int axis : {0, 1}) {
    for_each_pair(axis, [&](const Rect& other, double theirs, double ours) {
      std::array ends{glm::min(other.min, start_->min + moved), glm::max(other.max, start_->max + moved)};
      ends[0][axis] = ends[1][axis] = theirs;
      if (std::abs(theirs - ours) < 1e-3) lines_.push_back(ends);
    });
  }
  return moved;
}

}  // namespace skewlab
