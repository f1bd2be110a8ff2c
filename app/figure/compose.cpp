#include "figure/compose.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "figure/entity_pass.hpp"
#include "figure/label_plan.hpp"
#include "figure/menko/table.hpp"
#include "figure/overlays/overlay.hpp"
#include "figure/text_notes.hpp"

namespace skewlab {
namespace {

/// The title and the caption. They take their room before any label does, and are painted last.
class Headings {
 public:
  Headings(Sheet& sheet, const Settings& settings, const Zones& zones)
      : sheet_(sheet), ceiling_(sheet.stage.min.y), floor_(sheet.stage.max.y - 14 * sheet.scale) {
    const Vec2 margin = Vec2{56, 34} * sheet.type_scale(0.25) / settings.style.text_scale;
    double right = sheet.stage.max.x - margin.x;
    for (const Rect& panel : zones.panels) right = std::min(right, panel.min.x - margin.x / 4);
    if (!settings.title.empty())
      ceiling_ =
          add(sheet.frame.title, {46 * sheet.type_scale(0.33), true}, sheet.stage.min + margin, right, 0)
              .max.y;
    if (!settings.caption.empty())
      floor_ = add(sheet.frame.caption, {27 * sheet.type_scale(0.38)},
                   sheet.stage.at({0, 1}) + Vec2{margin.x, -margin.y}, sheet.stage.max.x - margin.x, 1)
                   .min.y;
  }

  std::array<std::optional<HeadingBox>, 2> boxes;

  /// What they leave free.
  [[nodiscard]] Rect room() const { return {{sheet_.stage.min.x, ceiling_}, {sheet_.stage.max.x, floor_}}; }

  void paint() const {
    for (const GlyphRun& run : runs_) {
      if (sheet_.over_grid || sheet_.frame.menko)
        sheet_.backing(Rect::sized(run.matrix.offset, run.block->size).grown(6 * sheet_.scale));
      sheet_.painter.text(run.block, run.matrix, run.color);
    }
  }

 private:
  Rect add(const std::string& text, TextStyle style, Vec2 at, double right, double rise) {
    style.cuts_words = true;
    const double room = right - at.x;
    if (sheet_.painter.lay_out(text, style)->size.x > room) style.width = room;
    const std::shared_ptr<const TextBlock> block = sheet_.painter.lay_out(text, style);
    const Rect box = Rect::sized({at.x, at.y - rise * block->size.y}, block->size);
    style.typeface = sheet_.frame.typeface;
    boxes.at(rise == 0 ? 0 : 1) = HeadingBox{box, style};
    sheet_.reserve(box.grown(8 * sheet_.scale));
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

/// Each reason once, at the top of the stage.
void explain_no_answers(Sheet& sheet) {
  constexpr std::size_t most = 3;
  std::vector<std::string_view> told;
  for (const auto& [node, reason] : sheet.frame.no_answers) {
    if ((node && !sheet.frame.nodes[*node].visible) || told.size() == most ||
        std::ranges::count(told, reason) > 0)
      continue;
    told.emplace_back(reason);
    sheet.start_entity(sheet.frame.nodes.size() + told.size());
    sheet.label(reason, sheet.colors.warning, sheet.room.at({0.5, 0}), {0, 1}, 14);
  }
}

Headings paint_all_but_words(Sheet& sheet, const Viewing& viewing) {
  const Frame& frame = sheet.frame;
  Headings headings(sheet, frame.settings, viewing.zones);
  const std::vector<std::size_t>& explained = frame.explained;
  sheet.room = headings.room();
  sheet.over_grid = std::ranges::any_of(explained, [&](std::size_t i) {
    const Flags overlays = frame.nodes[i].props->overlays;
    return overlays.has(Overlay::Grid) || overlays.has(Overlay::Vanishing);
  });
  for (const Rect& panel : viewing.zones.panels) sheet.placer.forbid(panel);

  if (frame.menko) paint_table(sheet, sheet.room.grown(-20 * sheet.scale));

  paint_entities(sheet, viewing);
  for (const std::size_t index : explained)
    paint_overlays(sheet, frame, index, OverlayPass::Over, viewing.zones);
  for (std::size_t i = explained.size(); i-- > 0;)
    paint_overlays(sheet, frame, explained[i], OverlayPass::Foot, viewing.zones);
  explain_no_answers(sheet);
  return headings;
}

Rehearsal rehearse(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame, viewing);
  paint_all_but_words(sheet, viewing);
  return std::move(sheet).rehearsal();
}

}  // namespace

std::array<std::optional<HeadingBox>, 2> heading_boxes(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame, viewing);
  return Headings(sheet, frame.settings, viewing.zones).boxes;
}

DisplayList compose(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame, viewing);
  sheet.notes = frame.notes;
  const Headings headings = paint_all_but_words(sheet, viewing);
  sheet.paint_queued(sheet.has_free_labels() ? plan_labels(frame, viewing, rehearse) : LabelPlan{});
  headings.paint();
  return sheet.finish();
}

}  // namespace skewlab
