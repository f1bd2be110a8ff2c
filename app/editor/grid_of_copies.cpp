#include "editor/grid_of_copies.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "editor/arrange.hpp"
#include "editor/tree_edits.hpp"

namespace skewlab {
namespace {

constexpr double grid_side = 4;

/// "{120 * i - 60 * j}".
std::string step_link(double per_column, double per_row) {
  std::string text;
  for (const auto& [step, name] : {std::pair{per_column, " * i"}, {per_row, " * j"}}) {
    const std::string digits = format_rounded(std::abs(step), 4);
    if (digits != "0")
      text.append(step < 0       ? (text.empty() ? "-" : " - ")
                  : text.empty() ? ""
                                 : " + ")
          .append(digits)
          .append(name);
  }
  return text.empty() ? "0" : "{" + text + "}";
}

/// `covered` is what the grid covers, and `room` where it may, in its parent's coordinates.
void fit_grid(Pose& pose, const Rect& covered, const Rect& room) {
  const Vec2 ratio = room.size() / covered.size();
  const double scale = std::min({1.0, std::floor(100 * ratio.x) / 100, std::floor(100 * ratio.y) / 100});
  if (scale <= 0) return;
  const Vec2 corner = pose.position + (covered.min - pose.position) * scale;
  pose.scale = Vec2{scale};
  const Vec2 size = covered.size() * scale;
  const Vec2 wanted =
      scale < 1 ? room.centre() - size / 2.0 : glm::max(glm::min(corner, room.max - size), room.min);
  pose.position += glm::round(wanted - corner);
}

}  // namespace

std::string repeat_in_grid(Document& document, std::size_t index, const Frame& before,
                           std::span<const std::size_t> roots, FreshIds& ids) {
  const Node& first = before.nodes[roots.front()];
  const std::optional<Affine> back = inverse(before.parent_world(first).value_or(scaling(Vec2{0})));
  const std::optional<Rect> box =
      back && !first.is_in_space() ? box_round(before, roots, *back) : std::nullopt;
  if (!box) throw Error("A grid needs something flat that can be seen. For anything else, set \"repeat\".");
  // A lone tile is repeated along its own edges, so that a sheared one leaves no gaps.
  const bool is_tile =
      roots.size() == 1 && first.local && first.size.x * first.size.y > 0 && !is_singular(*first.local);
  // Copies of one plain colour would look like one, unless they stand a little apart.
  const bool is_plain = is_tile && first.look.is_filled && first.picture == nullptr && !first.look.is_stroked;
  const Mat2 steps =
      (is_tile ? first.local->linear * scaling(first.size).linear : scaling(box->size()).linear) *
      (is_plain ? 1.05 : 1.0);

  for (std::size_t i = index + 1, end = document.subtree_end(index); i < end; ++i) ++document.edit(i).depth;
  if (is_tile && !is_plain && first.kind->make_seamless != nullptr)
    first.kind->make_seamless(first, document.edit(index + 1).props);
  Entity cell{ids.like("cell")};
  for (const auto& [key, text] : {std::pair{"x", step_link(steps[0].x, steps[1].x)},
                                  {"y", step_link(steps[0].y, steps[1].y)},
                                  {"repeat", "[4, 4]"}})
    entity_property(key).assign(cell.props, parse_value(entity_property(key), text));
  insert_entities(document, index + 1, document.entities[index]->depth + 1, {cell});

  Entity& grid = document.edit(index);
  grid.id = ids.like("grid");
  // With no size of its own, its handles stay round the copies however many there are.
  grid.props.width = grid.props.height = std::nullopt;
  const Rect reach = bounds(Affine{steps} * Rect{Vec2{0}, Vec2{grid_side - 1}});
  Rect room = within_margins(before.settings.stage());
  if (!before.title.empty()) room.min.y = room.at({0, 0.12}).y;
  if (first.in_plane == nullptr)
    fit_grid(grid.props.pose, {box->min + reach.min, box->max + reach.max},
             bounds(*back * inverse(before.camera).value() * room));
  return grid.id;
}

}  // namespace skewlab
