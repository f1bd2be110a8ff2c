#include "ui/copy_as.hpp"

#include "engines/convert.hpp"
#include "engines/snippets.hpp"
#include "engines/transform_string.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

struct Snippet {
  std::string code;
  std::string warning;
};

Snippet snippet(Desk& desk) {
  const Node& node = *desk.editor().selected_node();
  const std::span<const engines::Engine> all = engines::all_engines();
  if (!node.local) return {"", "At a skew of 90° there is no matrix to copy."};
  if (desk.copy_format >= all.size())
    return {engines::notation_code(desk.copy_format - all.size(), *node.local)};
  const engines::Written written =
      engines::write_values(all[desk.copy_format], {*node.local, node.pivot(), node.size});
  return {written.code, written.exact
                            ? ""
                            : std::string(all[desk.copy_format].title) +
                                  " cannot express this. The code is near it, and not the same picture."};
}

}  // namespace

void copy_as_rows(Desk& desk) {
  const widget::IdScope scope("copy as");
  std::vector<std::string_view> names;
  for (const engines::Engine& engine : engines::all_engines()) names.push_back(engine.title);
  names.insert(names.end(), engines::notations.begin(), engines::notations.end());
  widget::section("Copy as");
  Rect row = widget::take_row(27);
  if (widget::button("Copy", widget::cut_right(row, px(64)))) desk.later([&desk] { copy_transform(desk); });
  widget::cut_right(row, px(6));
  if (const auto picked = widget::dropdown(row, names[desk.copy_format], names)) desk.copy_format = *picked;
  const Rect well = widget::take_row(104);
  if (!ImGui::IsItemVisible()) return;
  const Snippet shown = snippet(desk);
  paint::box(well, look().chrome().well);
  paint::wrapped_text(shown.code, {well.min + Vec2{px(9), px(2)}, well.max - Vec2{px(6), 0}},
                      look().colors().text, Type::Code);
  widget::paragraph(shown.warning, look().colors().warning, Type::Small);
}

void copy_transform(Desk& desk) {
  if (desk.editor().selected_node() == nullptr) return;
  const Snippet shown = snippet(desk);
  if (!shown.code.empty()) ImGui::SetClipboardText(shown.code.c_str());
  desk.tell(shown.warning.empty() ? "Copied the transform" : shown.warning, !shown.warning.empty());
}

void paste_transform(Desk& desk) {
  const char* text = ImGui::GetClipboardText();
  const Affine matrix = at_place("The clipboard", [&] {
    return engines::parse_transform(text != nullptr ? text : "", engines::Syntax::Pasted);
  });
  const Node& node = *desk.editor().selected_node();
  const Pose& present = node.props->pose;
  const Affine placed =
      pose_matrix({.position = present.position, .anchor = present.anchor, .placement = present.placement},
                  node.size)
          .value();
  const Affine wanted = matrix.offset != Vec2{0} ? matrix
                                                 : translation(node.local.value_or(placed) * node.pivot()) *
                                                       matrix * translation(-node.pivot());
  const std::optional<Pose> pose = decompose_near(
      wanted, node.size, {.anchor = present.anchor, .placement = present.placement, .order = present.order});
  if (!pose) throw Error("No values give that matrix in the order " + format_order(present.order) + ".");
  desk.editor().apply(action::SetPose{node.entity->id, *pose});
}

}  // namespace skewlab
