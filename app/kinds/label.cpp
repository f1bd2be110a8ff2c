// Upright text at its position, with {id.key} replaced by live values.

#include <array>

#include "draw/solids.hpp"
#include "eval/live_text.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

/// Where it stands on the stage, when its matrix to the stage is `matrix`.
Rect label_box(const Node& node, const Affine& matrix) {
  return Rect::sized(matrix.offset - node.props->pose.anchor * node.text->size, node.text->size);
}

Affine label_content_matrix(const Node& node, const Affine& matrix) {
  return translation(label_box(node, matrix).min);
}

void paint_label(Painter& painter, const ShownNode& shown) {
  painter.text(shown.node.text, label_content_matrix(shown.node, shown.matrix), shown.ink());
}

void paint_solid_label(Solids& solids, const ShownNode& shown, Sheet* sheet) {
  solids.upright(Vec3{0}, label_box(shown.node, {}), 12,
                 [shown, sheet](Painter& painter, Vec2 at, Cover cover) {
                   if (sheet != nullptr) sheet->reserve(label_box(shown.node, translation(at)));
                   paint_label(painter, {shown.frame, shown.node, translation(at),
                                         shown.opacity * (cover >= Cover::Patchy ? 0.35 : 1)});
                 });
}

void claim_label_box(Sheet& sheet, const ShownNode& shown) {
  sheet.keep_clear(label_box(shown.node, shown.matrix), shown.opacity);
}

std::array<Vec2, 4> label_outline(const Frame& frame, const Node& node, const Affine& view) {
  return view * *inverse(frame.camera) * label_box(node, frame.camera * node.world_near({}).value());
}

bool inside_label(const Frame& frame, const Node& node, const HitTest& test) {
  return touches(label_outline(frame, node, test.view), test.at, 0);
}

/// It shows a number of the selection.
void start_label(Starter& starter) {
  const Node* selected = starter.selected;
  const EntityProperty* value = selected != nullptr ? value_property(*selected->kind) : nullptr;
  starter.props.text = selected == nullptr ? "Label"
                       : value != nullptr  ? "{" + selected->entity->id + "." + std::string(value->key) + "}"
                                           : "det {" + selected->entity->id + ".det}";
  if (starter.plane != nullptr) starter.props.pose.position = Vec2{1};
}

}  // namespace

extern constinit const Kind label_kind{
    .name = "label",
    .help = "upright text that can show {id.key} live.",
    .features = features::usual | features::paragraphs | Features{Feature::Width, Feature::Color},
    .sizing = Sizing::None,
    .text_syntax = TextSyntax::Live,
    .describe = describe_text,
    .paint = paint_label,
    .paint_solid = paint_solid_label,
    .claim_room = claim_label_box,
    .bounds = label_outline,

    .text_matrix = label_content_matrix,
    .in_ghosts = false,
    .stays_affine = true,
    .contains = inside_label,
    .live_in_talk = false,
    .text_comes_first = true,
    .start = start_label};

}  // namespace skewlab
