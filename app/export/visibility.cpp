#include "export/visibility.hpp"

#include <algorithm>
#include <variant>

#include "draw/extent.hpp"
#include "eval/warps.hpp"
#include "figure/entities.hpp"

namespace skewlab {
namespace {

bool has_ink_in(const DisplayList& list, const Rect& area) {
  const std::optional<Rect> ink = extent_of(list, area, true);
  return ink && overlap_area(ink->grown(1), area) > 0;
}

DisplayList painted_alone(const Frame& frame, const Node& node, const Rect& area) {
  Sheet sheet(frame, {.visible = area, .is_transparent = true});
  {
    const Painter::Warp bent(sheet.painter, bend_of(frame, &node, frame.camera));
    const ProjectionScope scope(sheet.painter, frame, node, frame.camera * node.projection().value(),
                                node.opacity);
    if (scope.shown && node.kind->paint != nullptr) node.kind->paint(sheet.painter, *scope.shown);
    if (scope.shown && node.kind->paint_sheet != nullptr) node.kind->paint_sheet(sheet, *scope.shown);
  }
  sheet.paint_queued();
  return sheet.painter.finish();
}

/// The box round what its ancestors' `clip` leaves of `area`.
Rect uncut_part(const Frame& frame, const Node& node, Rect area) {
  for (auto up = frame.has_warps_or_clips ? node.parent : std::nullopt; up; up = frame.nodes[*up].parent) {
    if (!clips(frame, frame.nodes[*up])) continue;
    const std::vector<Vec2> outline = clip_outline(frame.nodes[*up], frame.camera, area);
    area = outline.empty() ? Rect{} : bounds(outline);
  }
  return area;
}

}  // namespace

Visibility visibility_of(const Frame& frame, const Node& node, const Rect& whole) {
  if (node.kind->paint_stage != nullptr) return {node.visible};
  // A camera may see it, wherever it is on the stage.
  if (node.is_in_space() || node.kind->space_axes != nullptr) return {true, true};
  if (!node.is_seen()) return {};
  const Rect area = uncut_part(frame, node, whole);
  if (area.size().x <= 0 || area.size().y <= 0) return {};
  const bool is_flat = node.world && !bend_of(frame, &node);
  // This spares a crowd of pictures the rest.
  if (node.look.is_filled && !node.text && node.look.tint.a > 0 && is_flat && !is_singular(*node.world) &&
      area.contains(frame.camera * *node.world * node.box().centre()))
    return {true};
  DisplayList list = painted_alone(frame, node, area);
  const bool any = has_ink_in(list, area);
  // In perspective or bent, letters are shapes like any others.
  if (!is_flat) return {any, any};
  std::erase_if(list.items, [](const Item& item) { return !std::holds_alternative<GlyphRun>(item); });
  const bool has_emoji = node.text && std::ranges::any_of(node.text->glyphs, [](const PlacedGlyph& glyph) {
                           return glyph.id.font->picture(glyph.id.index) != nullptr;
                         });
  return {any, has_ink_in(list, area) || (any && (has_emoji || (node.text && !node.text->rules.empty())))};
}

}  // namespace skewlab
