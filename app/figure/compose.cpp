#include "figure/compose.hpp"

#include "figure/menko/panels.hpp"
#include "figure/menko/table.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

/// The title and the caption. They take their room before any label does, and are painted last.
class Headings {
 public:
  Headings(Sheet& sheet, const Settings& settings)
      : sheet_(sheet), floor_(sheet.stage.max.y - 14 * sheet.scale) {
    const Vec2 margin = Vec2{56, 34} * sheet.scale;
    if (!settings.title.empty()) ceiling_ = add(settings.title, {46 * sheet.scale, true}, margin, 0).max.y;
    if (!settings.caption.empty()) {
      floor_ = add(settings.caption, {27 * sheet.scale}, {margin.x, settings.height - margin.y}, 1).min.y;
    }
  }

  /// What they leave free.
  [[nodiscard]] Rect room() const { return {{0, ceiling_}, {sheet_.stage.max.x, floor_}}; }

  void paint() const {
    for (const GlyphRun& run : runs_) {
      if (sheet_.over_grid)
        sheet_.backing(Rect::sized(run.matrix.offset, run.block->size).grown(6 * sheet_.scale));
      sheet_.painter.text(run.block, run.matrix, run.color);
    }
  }

 private:
  Rect add(const std::string& text, TextStyle style, Vec2 at, double rise) {
    const double room = sheet_.stage.size().x - 2 * at.x;
    if (layout_text(text, style).size.x > room) style.width = room;
    const auto block = std::make_shared<const TextBlock>(layout_text(text, style));
    const Rect box = Rect::sized({at.x, at.y - rise * block->size.y}, block->size);
    sheet_.placer.forbid(box.grown(8 * sheet_.scale));
    runs_.push_back({block, translation(box.min), faded(sheet_.colors.text, style.bold ? 1 : 0.86)});
    return box;
  }

  Sheet& sheet_;
  double ceiling_ = 0;
  double floor_;
  std::vector<GlyphRun> runs_;
};

void paint_entities(Sheet& sheet, const Frame& frame) {
  const Theme ink = frame.settings.ink();
  sheet.painter.reserve_sprites(frame.nodes.size());
  for (const Node& node : frame.nodes) {
    if (!node.visible) continue;
    const KindPainter& kind = painter_of(node);
    if (kind.paint_stage != nullptr) kind.paint_stage(sheet, node);
    if (kind.paint == nullptr || !node.world || node.opacity <= 0) continue;
    const Shown shown{frame, node, frame.camera * *node.world, node.opacity, ink};
    if (kind.claim_room != nullptr && !frame.explained.empty()) kind.claim_room(sheet, shown);
    kind.paint(sheet.painter, shown);
  }
}

}  // namespace

DisplayList compose(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame.settings, viewing.visible.value_or(frame.settings.stage()), viewing.pixel);
  const Headings headings(sheet, frame.settings);
  const std::vector<std::size_t>& explained = frame.explained;
  sheet.room = headings.room();
  sheet.over_grid = std::ranges::any_of(
      explained, [&](std::size_t i) { return frame.nodes[i].props->overlays.has(Overlay::Grid); });
  for (const Rect& panel : viewing.zones.panels) sheet.placer.forbid(panel);

  if (frame.menko) {
    paint_table(sheet, frame);
    paint_table_panels(sheet, frame, sheet.room.grown(-20 * sheet.scale));
  }
  for (const std::size_t index : explained)
    paint_overlays(sheet, frame, index, OverlayPass::Under, viewing.zones);
  paint_entities(sheet, frame);
  for (const std::size_t index : explained)
    paint_overlays(sheet, frame, index, OverlayPass::Over, viewing.zones);
  for (std::size_t i = explained.size(); i-- > 0;)
    paint_overlays(sheet, frame, explained[i], OverlayPass::Foot, viewing.zones);
  sheet.paint_queued();
  headings.paint();
  return sheet.painter.finish();
}

}  // namespace skewlab
