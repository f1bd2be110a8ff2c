#include "figure/entity_pass.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "draw/depth_order.hpp"
#include "draw/extent.hpp"
#include "eval/spatial.hpp"
#include "eval/warps.hpp"
#include "figure/entities.hpp"
#include "figure/overlays/overlay.hpp"
#include "figure/space/space_pass.hpp"
#include "figure/text_notes.hpp"

namespace skewlab {
namespace {

/// The first picture or rectangle that covers most of the stage, and so would hide a grid beneath it.
std::size_t first_backdrop(const Sheet& sheet) {
  const Frame& frame = sheet.frame;
  const double most = 0.7 * overlap_area(sheet.stage, sheet.stage);
  const auto is_small = [&](const Crowd& crowd) {
    const std::optional<CrowdPlace> place = place_of(frame, crowd);
    if (!place) return true;
    const Rect around =
        bounds(frame.camera * place->matrix * Rect{Vec2{0}, Vec2{crowd.sprites.block()->reach}});
    return overlap_area(around, around) <= most;
  };
  std::size_t index = 0;
  for (; (index = frame.past_crowds(index, is_small)) < frame.nodes.size(); ++index) {
    const Node& node = frame.nodes[index];
    const bool is_solid = node.picture != nullptr || (node.props->color && !node.text);
    if (is_solid && !node.is_in_space() && node.visible && node.world &&
        overlap_area(bounds(frame.camera * *node.world * node.box()), sheet.stage) > most)
      break;
  }
  return index;
}

/// It has a name, or numbers on its axes.
bool brings_labels(const Node& node) {
  return node.kind->axes != nullptr || (node.text && node.kind->has(Feature::Name));
}

class EntityPass {
 public:
  EntityPass(Sheet& sheet, const Viewing& viewing)
      : sheet_(sheet),
        frame_(sheet.frame),
        zones_(viewing.zones),
        backdrop_(frame_.explained.empty() ? 0 : first_backdrop(sheet)),
        // A camera is there to leave things out.
        notes_cut_(viewing.notes_cut_text && !viewing.is_cropped && frame_.camera == Affine{}),
        has_labels_(!frame_.explained.empty() || frame_.has_markers ||
                    std::ranges::any_of(frame_.distinct_nodes(), brings_labels)) {}

  void run() {
    for (const std::size_t index : frame_.explained) {
      if (!has_own_ground(index)) paint_overlays(sheet_, frame_, index, OverlayPass::Under, zones_);
    }
    paint_range(0, frame_.nodes.size());
    if (sheet_.painter.has_spent_bends() || has_spent_bends_)
      sheet_.notes.add({"the warps are over the limit of " + format_count(limits::warp_samples) +
                        " samples, so some of what they bend is left out."});
  }

 private:
  /// That labels keep off.
  static constexpr std::size_t most_pictures = 64;

  [[nodiscard]] bool has_own_ground(std::size_t index) const {
    return index > backdrop_ || frame_.nodes[index].in_plane != nullptr || is_clipped(index);
  }

  [[nodiscard]] bool is_clipped(std::size_t index) const {
    const std::optional<std::size_t> parent = frame_.nodes[index].parent;
    return frame_.has_warps_or_clips && parent &&
           (frame_.nodes[*parent].props->tree->clip || is_clipped(*parent));
  }

  /// It cuts its children off. As in CSS, that makes it flat.
  [[nodiscard]] bool cuts(std::size_t index) const {
    return frame_.has_warps_or_clips && clips(frame_, frame_.nodes[index]);
  }

  [[nodiscard]] bool keeps_depth(std::size_t index) const {
    return frame_.nodes[index].space != nullptr && frame_.nodes[index].props->space->preserve3d &&
           !cuts(index) && !frame_.nodes[index].is_in_space() &&
           frame_.nodes[index].kind->space_axes == nullptr;
  }

  void paint_range(std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end;) {
      if (const Crowd* crowd = frame_.crowd_of(index)) {
        paint_crowd(*crowd);
        index = crowd->end;
      } else if (frame_.has_spaces && frame_.nodes[index].kind->space_axes != nullptr) {
        index = paint_space_at(index);
      } else if (keeps_depth(index)) {
        index = paint_by_depth(index);
      } else if (cuts(index)) {
        index = paint_cut(index);
      } else {
        paint_node(index++);
      }
      sheet_.paint_postponed(index);
    }
  }

  void paint_crowd(const Crowd& crowd) {
    const std::optional<CrowdPlace> place = place_of(frame_, crowd);
    if (!place) return;
    if (bend_of(frame_, crowd.parent ? &frame_.nodes[*crowd.parent] : nullptr)) {
      for (std::size_t index = crowd.first; index < crowd.end; ++index) paint_node(index);
      return;
    }
    const PlacedBlock placed{crowd.sprites.block(), frame_.camera * place->matrix, place->opacity};
    const bool claims_room = has_labels_ && !placed.block->pictures.empty();
    for (std::size_t i = 0; claims_room && i < crowd.size() && sheet_.pictures.size() < most_pictures; ++i) {
      const Sprite sprite = placed.sprite(i);
      if (placed.block->shows(i) && sprite.picture != Sprite::no_picture)
        sheet_.pictures.push_back(bounds(sprite.matrix * Rect{Vec2{0}, sprite.size}));
    }
    sheet_.painter.sprites(placed);
  }

  void paint_node(std::size_t index) {
    const Node& node = frame_.nodes[index];
    if (!node.visible) return;
    if (node.is_explained) {
      if (has_own_ground(index)) paint_overlays(sheet_, frame_, index, OverlayPass::Under, zones_);
      paint_overlays(sheet_, frame_, index, OverlayPass::Before, zones_);
    }
    if (const auto whole = node.kind->paint_stage) whole(sheet_, node);
    if (!node.is_seen()) return;
    if (frame_.has_warps_or_clips) return paint_bent(node);
    if (node.world) {
      const ShownNode shown{frame_, node, frame_.camera * *node.world, node.opacity};
      if (has_labels_) claim_room(shown);
      return paint_entity(shown);
    }
    paint_projected(node);
  }

  void paint_bent(const Node& node) {
    if (node.props->tree->clip && node.kind->has(Feature::Clip) && !clips(frame_, node))
      sheet_.notes.add({node.entity->subject() + R"(: "clip" does nothing )" +
                        (bend_above(frame_, node, {}) ? R"(under another entity's "warp".)"
                                                      : R"(without a "width" and a "height".)")});
    const Painter::Warp bent(sheet_.painter, bend_of(frame_, &node, frame_.camera));
    paint_projected(node);
  }

  void paint_projected(const Node& node) {
    if (const auto near = has_labels_ ? node.world_near(node.box().centre()) : std::nullopt) {
      const Affine matrix = frame_.camera * *near;
      const Affine bent = sheet_.painter.bend().tangent(matrix * node.box().centre()).value_or(Affine{});
      const Painter::Warp lifted(sheet_.painter);
      claim_room({frame_, node, bent * matrix, node.opacity});
    }
    const ProjectionScope projected(sheet_.painter, frame_, node, frame_.camera * *node.projection(),
                                    node.opacity);
    if (projected.shown) paint_entity(*projected.shown);
  }

  /// Paints a space and its descendants. Returns the index after them.
  std::size_t paint_space_at(std::size_t root) {
    const Node& node = frame_.nodes[root];
    const Painter::Warp bent(sheet_.painter, bend_of(frame_, &node, frame_.camera));
    paint_space(sheet_, node, [&](const Node& plane) {
      sheet_.hold_postponed([&] { paint_range(&plane - frame_.nodes.data(), plane.end); });
    });
    return node.end;
  }

  /// Paints an entity that has `clip`, and its descendants. Returns the index after them.
  std::size_t paint_cut(std::size_t root) {
    const Node& node = frame_.nodes[root];
    // What its own warp takes out of its rectangle is cut too.
    const bool cuts_itself = !node.props->tree->warp.empty();
    if (!cuts_itself) paint_node(root);
    Painter outer = std::exchange(sheet_.painter, sheet_.painter.blank());
    if (cuts_itself) paint_node(root);
    sheet_.hold_postponed([&] { paint_range(root + 1, node.end); });
    has_spent_bends_ = has_spent_bends_ || sheet_.painter.has_spent_bends();
    const auto list =
        std::make_shared<const DisplayList>(std::exchange(sheet_.painter, std::move(outer)).finish());
    std::vector<Vec2> outline = clip_outline(node, frame_.camera, sheet_.painter.visible().grown(8));
    if (outline.size() >= 3 && !list->items.empty())
      sheet_.painter.add(slice_within(list, std::move(outline)));
    return node.end;
  }

  void claim_room(const ShownNode& shown) {
    if (const auto claim = shown.node.kind->claim_room) claim(sheet_, shown);
    if (shown.node.picture != nullptr && sheet_.pictures.size() < most_pictures)
      sheet_.pictures.push_back(bounds(shown.matrix * shown.node.box()));
  }

  void paint_entity(const ShownNode& shown) {
    const Kind& kind = *shown.node.kind;
    const std::size_t first = sheet_.painter.items().size();
    if (kind.paint != nullptr) kind.paint(sheet_.painter, shown);
    if (shown.node.text && !kind.has(Feature::Name)) note_words(shown.node, first);
    if (kind.paint_sheet != nullptr) kind.paint_sheet(sheet_, shown);
  }

  /// For the text that the entity has just painted, from the item `first` on.
  void note_words(const Node& node, std::size_t first) {
    const std::span<const Item> items = sheet_.painter.items().subspan(first);
    const auto run =
        std::ranges::find_if(items, [](const Item& item) { return std::holds_alternative<GlyphRun>(item); });
    if (run == items.end() && node.world && !sheet_.painter.bend()) return;
    const bool is_cut = notes_cut_ && !is_clipped(&node - frame_.nodes.data()) && run != items.end() &&
                        is_cut_off(*node.text, std::get<GlyphRun>(*run).matrix, sheet_.stage);
    if (!is_cut && node.text->missing.empty()) return;
    const std::string subject = node.entity->subject();
    note_missing(sheet_, *node.text, subject);
    if (is_cut) sheet_.notes.add({subject + ": its text runs off the stage."});
  }

  /// The plane of the entity at `first`, which those up to `end` are painted on.
  [[nodiscard]] Plate plate_of(std::size_t first, std::size_t end) const {
    const Node& node = frame_.nodes[first];
    const Mat4 world = in_space(frame_.camera) * node.world3d().value_or(Mat4{1});
    const Projection seen(world);
    const std::optional<Vec3> nearness = nearness_of(world);
    const bool is_upright = node.kind->stays_affine;
    if (!nearness || is_upright) {
      // A dot or a label stands a little proud of the surfaces that it touches.
      const Vec4 middle = world * Vec4{node.box().centre(), 0, 1};
      return {{Vec2(middle) / middle.w}, {0, 0, middle.z / middle.w + (is_upright ? 12 : 0)}};
    }
    const Rect area = sheet_.painter.visible();
    std::vector<Vec2> corners;
    for (std::size_t i = first; i < end; ++i) {
      const Node& part = frame_.nodes[i];
      if (!part.is_seen() || (part.box().size() == Vec2{0} && part.kind->axes == nullptr)) continue;
      const Rect box = part.kind->axes != nullptr ? local_extent(frame_, i) : part.box();
      for (const Vec2 corner : (frame_.camera * *part.projection()).polygon(box.corners(), area)) {
        if (const std::optional<Vec2> own = seen.source(corner)) corners.push_back(*own);
      }
    }
    std::vector<Vec2> outline = corners.empty() ? corners : seen.polygon(bounds(corners).corners(), area);
    if (outline.empty()) outline = {seen({}).value_or(area.centre())};
    return {outline, *nearness};
  }

  /// Paints an entity that has `preserve3d`, and its descendants. Returns the index after them.
  std::size_t paint_by_depth(std::size_t root) {
    const std::size_t end = frame_.nodes[root].end;
    std::vector<std::shared_ptr<const DisplayList>> lists;
    std::vector<Plate> plates;
    Painter outer = std::exchange(sheet_.painter, sheet_.painter.blank());
    for (std::size_t first = root; first < end;) {
      const std::size_t next = keeps_depth(first) ? first + 1 : frame_.nodes[first].end;
      if (cuts(first) || frame_.nodes[first].kind->space_axes != nullptr) {
        paint_range(first, next);
      } else {
        paint_node(first);
        paint_range(first + 1, next);
      }
      sheet_.paint_postponed(next);
      if (!sheet_.painter.items().empty()) {
        lists.push_back(
            std::make_shared<const DisplayList>(std::exchange(sheet_.painter, outer.blank()).finish()));
        plates.push_back(plate_of(first, next));
      }
      first = next;
    }
    sheet_.painter = std::move(outer);

    const DepthOrder order = depth_order(plates);
    if (!order.is_exact)
      sheet_.notes.add({frame_.nodes[root].entity->subject() + " is over the limit of " +
                        format_count(limits::sorted_planes) +
                        " planes and parts of planes, so they are sorted by their middles alone."});
    for (const PlatePart& part : order.parts) paint_part(lists[part.plate], part.creases);
    return end;
  }

  void paint_part(const std::shared_ptr<const DisplayList>& list, const std::vector<Crease>& creases) {
    if (creases.empty()) return sheet_.painter.append(*list);
    const std::array<Vec2, 4> whole = extent_of(*list, sheet_.stage, true).value_or(Rect{}).corners();
    std::vector<Vec2> kept(whole.begin(), whole.end());
    for (const Crease& crease : creases) kept = clip_to_side(kept, crease.side);
    if (!kept.empty()) sheet_.painter.add(Slice{list, creases, bounds(kept)});
  }

  Sheet& sheet_;
  const Frame& frame_;
  const Zones& zones_;
  std::size_t backdrop_;
  bool notes_cut_;
  bool has_labels_;
  bool has_spent_bends_ = false;
};

}  // namespace

void paint_entities(Sheet& sheet, const Viewing& viewing) { EntityPass(sheet, viewing).run(); }

}  // namespace skewlab
