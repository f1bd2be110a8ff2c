#include "figure/compose.hpp"

#include "figure/engine_tiles.hpp"
#include "figure/entities.hpp"
#include "figure/overlays.hpp"
#include "figure/swarm.hpp"
#include "figure/table_panels.hpp"
#include "figure/table_view.hpp"
#include "figure/turning_card.hpp"
#include "figure/typeset.hpp"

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

  void paint(bool over_grid) const {
    for (const GlyphRun& run : runs_) {
      if (over_grid) sheet_.backing(Rect::sized(run.matrix.offset, run.block->size).grown(6 * sheet_.scale));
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

}  // namespace

DisplayList compose(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame.settings, viewing.visible.value_or(frame.settings.stage()), viewing.pixel);
  const Headings headings(sheet, frame.settings);

  if (frame.sliders > 0)
    sheet.placer.forbid(
        {sheet.stage.at({0.66, 0}), sheet.stage.at({1, 0.09 + 0.07 * static_cast<double>(frame.sliders)})});
  if (frame.table) {
    paint_table(sheet, frame);
    paint_table_panels(sheet, frame, headings.room().grown(-20 * sheet.scale));
  }

  const std::vector<std::size_t>& explained = frame.explained;
  for (const std::size_t index : explained) paint_overlays_under(sheet, frame, index);

  const bool over_grid = std::ranges::any_of(
      explained, [&](std::size_t i) { return frame.nodes[i].props->overlays.has(Overlay::Grid); });
  const Theme ink = frame.settings.ink();
  sheet.painter.reserve_sprites(frame.nodes.size());
  for (const Node& node : frame.nodes) {
    if (node.visible && node.props->kind == EntityKind::Engines)
      paint_engine_tiles(sheet, node, headings.room().grown(-12 * sheet.scale));
    if (!node.visible || !node.world || node.opacity <= 0) continue;
    const Affine matrix = frame.camera * *node.world;
    if (over_grid && node.props->kind == EntityKind::Label)
      sheet.backing(label_box(node, matrix).grown(6 * sheet.scale), node.opacity);
    paint_entity(sheet.painter, node, matrix, node.opacity, ink);
    if (node.props->kind == EntityKind::Swarm)
      paint_swarm(sheet.painter, node, matrix, frame.duration > 0 ? frame.time / frame.duration : 0);
    if (explained.empty() || !node.text) continue;
    if (node.props->kind == EntityKind::Label) {
      sheet.placer.forbid(label_box(node, matrix));
    } else {
      for (const double y : {0.25, 0.75})
        sheet.placer.discourage(matrix * node.box().at({0, y}), matrix * node.box().at({1, y}));
    }
  }

  for (const std::size_t index : explained) paint_overlays_over(sheet, frame, index);
  double floor = headings.room().max.y;
  for (std::size_t i = explained.size(); i-- > 0;) {
    const Node& node = frame.nodes[explained[i]];
    if (!node.props->overlays.has(Overlay::Factors) || floor <= 0) continue;
    floor =
        (node.props->kind == EntityKind::Card ? paint_card_factors : paint_factor_row)(sheet, node, floor);
  }
  sheet.paint_queued();
  headings.paint(over_grid);
  return sheet.painter.finish();
}

}  // namespace skewlab
