#include "figure/compose.hpp"

#include <string>
#include <utility>
#include <variant>

#include "figure/menko/panels.hpp"
#include "figure/menko/table.hpp"
#include "figure/overlays/overlay.hpp"
#include "figure/text_notes.hpp"
#include "scene/live_text.hpp"

namespace skewlab {
namespace {

/// The title and the caption. They take their room before any label does, and are painted last.
class Headings {
 public:
  Headings(Sheet& sheet, const Settings& settings)
      : sheet_(sheet), ceiling_(sheet.stage.min.y), floor_(sheet.stage.max.y - 14 * sheet.scale) {
    const Vec2 margin = Vec2{56, 34} * sheet.type_scale(0.25) / settings.style.text_scale;
    if (!settings.title.empty())
      ceiling_ = add(settings.title, {46 * sheet.type_scale(0.33), true}, sheet.stage.min + margin, 0).max.y;
    if (!settings.caption.empty())
      floor_ = add(settings.caption, {27 * sheet.type_scale(0.38)},
                   sheet.stage.at({0, 1}) + Vec2{margin.x, -margin.y}, 1)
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
    style.typeface = sheet_.frame.typeface;
    const auto lay_out = [&] { return layout_live(text, sheet_.frame, Wording::Live, style); };
    if (lay_out().size.x > room) style.width = room;
    const auto block = std::make_shared<const TextBlock>(lay_out());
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

/// For the text that the entity has just painted, from the item `first` on.
void note_words(Sheet& sheet, const Node& node, std::size_t first, bool notes_cut) {
  const std::span<const Item> items = sheet.painter.items().subspan(first);
  const auto run =
      std::ranges::find_if(items, [](const Item& item) { return std::holds_alternative<GlyphRun>(item); });
  if (run == items.end()) return;
  const bool is_cut = notes_cut && is_cut_off(*node.text, std::get<GlyphRun>(*run).matrix, sheet.stage);
  if (!is_cut && node.text->missing.empty()) return;
  const std::string subject = "entity " + in_quotes(node.entity->id);
  note_missing(sheet, *node.text, subject);
  if (is_cut) sheet.notes.add({subject + ": its text runs off the stage."});
}

/// The first picture or rectangle that covers most of the stage, and so would hide a grid beneath it.
std::size_t first_backdrop(const Sheet& sheet, const Frame& frame) {
  const auto found = std::ranges::find_if(frame.nodes, [&](const Node& node) {
    const bool is_solid = node.picture != nullptr || (node.props->color && !node.text);
    return is_solid && node.visible && node.world &&
           overlap_area(bounds(frame.camera * *node.world * node.box()), sheet.stage) >
               0.7 * overlap_area(sheet.stage, sheet.stage);
  });
  return found - frame.nodes.begin();
}

void paint_entity(Sheet& sheet, const Shown& shown, bool has_labels, bool notes_cut) {
  constexpr std::size_t most_pictures = 64;
  const Node& node = shown.node;
  const KindPainter& kind = painter_of(node);
  if (has_labels && kind.claim_room != nullptr) kind.claim_room(sheet, shown);
  if (has_labels && node.picture != nullptr && sheet.pictures.size() < most_pictures)
    sheet.pictures.push_back(bounds(shown.matrix * node.box()));
  const std::size_t first = sheet.painter.items().size();
  if (kind.paint != nullptr) kind.paint(sheet.painter, shown);
  if (node.text) note_words(sheet, node, first, notes_cut);
  if (kind.paint_sheet != nullptr) kind.paint_sheet(sheet, shown);
}

/// With the overlays that lie beneath them.
void paint_entities(Sheet& sheet, const Frame& frame, const Viewing& viewing) {
  const std::size_t backdrop = frame.explained.empty() ? 0 : first_backdrop(sheet, frame);
  const auto has_own_ground = [&](std::size_t index) {
    return index > backdrop || frame.nodes[index].in_plane != nullptr;
  };
  for (const std::size_t index : frame.explained) {
    if (!has_own_ground(index)) paint_overlays(sheet, frame, index, OverlayPass::Under, viewing.zones);
  }

  // A camera is there to leave things out.
  const bool notes_cut = viewing.notes_cut_text && !viewing.is_cropped && frame.camera == Affine{};
  const bool has_labels = !frame.explained.empty() || frame.has_points;
  sheet.painter.reserve_sprites(frame.nodes.size());
  auto explained = frame.explained.begin();
  for (std::size_t index = 0; index < frame.nodes.size(); ++index) {
    const Node& node = frame.nodes[index];
    if (!node.visible) continue;
    if (explained != frame.explained.end() && *explained == index) {
      ++explained;
      if (has_own_ground(index)) paint_overlays(sheet, frame, index, OverlayPass::Under, viewing.zones);
      paint_overlays(sheet, frame, index, OverlayPass::Before, viewing.zones);
    }
    if (const auto whole = painter_of(node).paint_stage) whole(sheet, node);
    if (node.world && node.opacity > 0)
      paint_entity(sheet, {frame, node, frame.camera * *node.world, node.opacity}, has_labels, notes_cut);
  }
}

}  // namespace

DisplayList compose(const Frame& frame, const Viewing& viewing) {
  Sheet sheet(frame, viewing);
  sheet.notes = frame.notes;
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
