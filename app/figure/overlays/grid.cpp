#include <optional>

#include "eval/warps.hpp"
#include "figure/lattice.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

Vec2 grid_spacing(const Subject& subject, const Measured& s) {
  return pair_of(subject.options().grid_spacing)
      .value_or(Vec2{subject.node.in_plane != nullptr ? s.length : s.length / 3});
}

Color grid_color(const Sheet& sheet, const Subject& subject, double strength) {
  const std::optional<Paint>& own = subject.options().grid_color;
  return faded(own ? own->in(subject.frame.scheme) : sheet.colors.grid, strength);
}

Lattice lattice_of(const Subject& subject, const Measured& s, const Mat2& basis) {
  const OverlayProps& options = subject.options();
  const Affine own{basis / s.length, s.origin};
  Lattice lattice{own * scaling(grid_spacing(subject, s)), plane_region(subject),
                  options.grid_spacing != Value{}};
  // A warp is mostly meant for the entity's own rectangle, and has little sense beyond it.
  if (!subject.node.props->tree->warp.empty() && subject.node.size != Vec2{0})
    lattice.within = {s.matrix, s.extent};
  if (!options.grid_range.empty()) lattice.within = {own, range_box(options.grid_range)};
  return lattice;
}

/// `range` is in the entity's own units, from its anchor.
void paint_in_perspective(Sheet& sheet, const Subject& subject, const Measured& s, std::optional<Rect> range,
                          const Pen& pen) {
  const Vec2 spacing = grid_spacing(subject, s);
  if (range) range = Rect{range->min / spacing, range->max / spacing};
  paint_converging(sheet, s.seen * Affine{scaling(spacing).linear, subject.node.pivot()}, range, pen);
}

std::optional<Rect> chosen_range(const Subject& subject) {
  const NumberList& range = subject.options().grid_range;
  return range.empty() ? std::nullopt : std::optional(range_box(range));
}

void paint_grid(Sheet& sheet, const Subject& subject, const Measured& s) {
  if (!has_room_for_grid(sheet)) return;
  // A plane has a fixed grid of its own.
  if (subject.node.in_plane == nullptr) {
    const Painter::Warp fixed(sheet.painter, bend_above(subject.frame, subject.node, subject.frame.camera));
    lattice_of(subject, s, s.axes).paint(sheet, sheet.pen(faded(sheet.colors.muted, 0.13 * sheet.weight), 1));
  }
  if (!subject.node.world) {
    const std::optional<Rect> range = chosen_range(subject);
    return paint_in_perspective(
        sheet, subject, s, range,
        sheet.pen(grid_color(sheet, subject, (range ? 0.6 : 0.42) * sheet.weight), 1.3));
  }
  const Lattice moved = lattice_of(subject, s, s.basis);
  moved.paint(sheet, sheet.pen(grid_color(sheet, subject, (moved.within ? 0.6 : 0.34) * sheet.weight), 1.3));
  for (const int axis : {0, 1})
    moved.paint_line(sheet, s.origin, s.basis[axis], sheet.pen(grid_color(sheet, subject, 0.5), 1.8));
}

void paint_grid_on(Sheet& sheet, const Subject& subject, const Measured& s, const Node& picture,
                   const Pen& pen) {
  if (subject.node.world && picture.world) {
    Lattice lattice = lattice_of(subject, s, s.basis);
    lattice.mask = {subject.frame.camera * *picture.world, picture.box()};
    return lattice.paint(sheet, pen);
  }
  const std::optional<Projection> seen = picture.projection();
  if (!seen) return;
  std::optional<Rect> range;
  for (const Vec2 corner : picture.box().corners()) {
    const std::optional<Vec2> shown = (subject.frame.camera * *seen)(corner);
    const std::optional<Vec2> own = &picture == &subject.node ? corner
                                    : shown                   ? s.seen.source(*shown)
                                                              : shown;
    if (!own) return;
    range = joined(range, Rect::sized(*own - subject.node.pivot(), Vec2{0}));
  }
  if (const std::optional<Rect> chosen = chosen_range(subject))
    range = Rect{glm::max(range->min, chosen->min), glm::min(range->max, chosen->max)};
  if (range->size().x > 0 && range->size().y > 0) paint_in_perspective(sheet, subject, s, range, pen);
}

/// The pictures of the entity and its descendants hide the grid, so it is drawn again on them.
void paint_grid_on_pictures(Sheet& sheet, const Subject& subject, const Measured& s) {
  constexpr int most = 16;
  const Node& node = subject.node;
  // The faces of a solid do not lie in the grid's plane.
  const std::size_t end = subject.bodies.empty() ? node.end : subject.index + 1;
  int count = 0;
  for (std::size_t i = subject.index; i < end && count < most; ++i) {
    const Node& part = subject.frame.nodes[i];
    if (part.picture == nullptr || !part.is_seen() || !has_room_for_grid(sheet)) continue;
    ++count;
    // A cut-out shows the grid all round it, so there a hint will do. Anything else may be of any colour.
    const bool is_full = (*part.picture)->raster.is_opaque() || chosen_range(subject);
    if (is_full)
      paint_grid_on(sheet, subject, s, part, sheet.pen(faded(sheet.paper, 0.7 * part.opacity), 2.6));
    paint_grid_on(
        sheet, subject, s, part,
        sheet.pen(grid_color(sheet, subject, (is_full ? 1 : 0.3) * part.opacity), is_full ? 1 : 1.3));
  }
}

}  // namespace

const OverlayPainter grid_overlay{
    .layer = Layer::Ground, .paint = paint_grid, .paint_over = paint_grid_on_pictures};

}  // namespace skewlab
