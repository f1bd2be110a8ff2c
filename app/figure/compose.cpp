#include "figure/compose.hpp"

#include <string>
#include <utility>
#include <variant>

#include "figure/menko/panels.hpp"
#include "figure/menko/table.hpp"
#include "figure/overlays/overlay.hpp"
#include "figure/text_notes.hpp"

namespace skewlab {
namespace {

/// The title and the caption. They take their room before any label does, and are painted last.
class Headings {
 public:
  Headings(Sheet& sheet, const Settings& settings)
      : sheet_(sheet), ceiling_(sheet.stage.min.y), floor_(sheet.stage.max.y - 14 * sheet.scale) {
    const Vec2 margin = Vec2{56, 34} * sheet.scale;
    if (!settings.title.empty())
      ceiling_ = add(settings.title, {46 * sheet.scale, true}, sheet.stage.min + margin, 0).max.y;
    if (!settings.caption.empty())
      floor_ =
          add(settings.caption, {27 * sheet.scale}, sheet.stage.at({0, 1}) + Vec2{margin.x, -margin.y}, 1)
              .min.y;
  }

  /// What they leave free.
  [[nodiscard]] Rect room() const { return {{sheet_.stage.min.x, ceiling_}, {sheet_.stage.max.x, floor_}}; }

  void paint() const {
    for (const GlyphRun& run : runs_) {
      if (sheet_.over_grid)
        sheet_.backing(Rect::sized(run.matrix.offset, run.block->size).grown(6 * sheet_.scale));
      sheet_.painter.text(run.block, run.matrix, run.color);
    }
  }

 private:
  Rect add(const std::string& text, TextStyle style, Vec2 at, double rise) {
    style.cuts_words = true;
    const double room = sheet_.stage.size().x - 2 * (at.x - sheet_.stage.min.x);
    if (sheet_.painter.lay_out(text, style).size.x > room) style.width = room;
    const auto block = std::make_shared<const TextBlock>(sheet_.painter.lay_out(text, style));
    const Rect box = Rect::sized({at.x, at.y - rise * block->size.y}, block->size);
    sheet_.placer.forbid(box.grown(8 * sheet_.scale));
    const std::string subject = rise == 0 ? "the title" : "the caption";
    note_missing(sheet_, *block, subject);
    if (is_cut_off(*block, translation(box.min), sheet_.stage))
      sheet_.notes.add({subject + " runs off the stage."});
    runs_.push_back({block, translation(box.min), faded(sheet_.colors.text, style.bold ? 1 : 0.86)});
    return box;
  }

  Sheet& sheet_;
  double ceiling_;
  double floor_;
  std::vector<GlyphRun> runs_;
};

/// For the text that the entity has just painted.
void note_words(Sheet& sheet, const Node& node, bool notes_cut) {
  const GlyphRun* run =
      sheet.painter.items().empty() ? nullptr : std::get_if<GlyphRun>(&sheet.painter.items().back());
  if (run == nullptr || run->block != node.text) return;
  const bool is_cut = notes_cut && is_cut_off(*run->block, run->matrix, sheet.stage);
  if (!is_cut && run->block->missing.empty()) return;
  const std::string subject = "entity " + in_quotes(node.entity->id);
  note_missing(sheet, *run->block, subject);
  if (is_cut) sheet.notes.add({subject + ": its text runs off the stage."});
}

void paint_entities(Sheet& sheet, const Frame& frame, const Viewing& viewing) {
  // A camera is there to leave things out.
  const bool notes_cut = viewing.notes_cut_text && frame.camera == Affine{};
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
    if (node.text) note_words(sheet, node, notes_cut);
  }
}

}  // namespace

DisplayList compose(const Frame& frame, const Viewing& viewing) {
  const Rect stage = viewing.stage.value_or(frame.settings.stage());
  Sheet sheet(frame.settings, stage, viewing.visible.value_or(stage), viewing.pixel);
  sheet.painter.typeface = frame.typeface;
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
  paint_entities(sheet, frame, viewing);
  for (const std::size_t index : explained)
    paint_overlays(sheet, frame, index, OverlayPass::Over, viewing.zones);
  for (std::size_t i = explained.size(); i-- > 0;)
    paint_overlays(sheet, frame, explained[i], OverlayPass::Foot, viewing.zones);
  sheet.paint_queued();
  headings.paint();
  DisplayList list = sheet.painter.finish();
  list.notes = std::move(sheet.notes);
  return list;
}

}  // namespace skewlab
