#include "ui/copy_as.hpp"

#include "base/text.hpp"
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

/// Dear ImGui would also break a line at a decimal point.
std::string broken_at_spaces(std::string code, double width) {
  std::size_t line = 0;
  std::size_t space = 0;
  for (std::size_t i = 0; i <= code.size(); ++i) {
    if (i < code.size() && code[i] != ' ' && code[i] != '\n') continue;
    if (space > line &&
        paint::text_size(std::string_view(code).substr(line, i - line), Type::Code).x > width) {
      code[space] = '\n';
      line = space + 1;
    }
    if (code[i] == '\n') line = i + 1;
    space = i;
  }
  return code;
}

/// A JSON object holds the properties of the engine that is chosen for copying.
Affine pasted_matrix(const Desk& desk, std::string_view text) {
  const std::span<const engines::Engine> all = engines::all_engines();
  try {
    if (trim(text).starts_with('{') && desk.copy_format < all.size())
      return engines::read_input(all[desk.copy_format], text).placed.matrix;
    return engines::parse_transform(text, engines::Syntax::Pasted);
  } catch (const Error& error) {
    throw Error(std::string("The clipboard: ") + error.what() +
                "\nPaste a CSS or SVG transform, six numbers, or JSON properties of the engine chosen under "
                "Copy as.");
  }
}

}  // namespace

void copy_as_rows(Desk& desk) {
  const widget::IdScope scope("copy as");
  std::vector<std::string_view> names;
  for (const engines::Engine& engine : engines::all_engines()) names.push_back(engine.title);
  names.insert(names.end(), engines::notations.begin(), engines::notations.end());
  widget::section("Copy as");
  Rect row = widget::take_row(27);
  if (widget::button("Paste", widget::cut_right(row, px(60)))) desk.later([&desk] { paste_transform(desk); });
  widget::tooltip("Applies a CSS or SVG transform, six numbers, or this engine's properties as JSON");
  widget::cut_right(row, px(6));
  if (widget::button("Copy", widget::cut_right(row, px(60)))) desk.later([&desk] { copy_transform(desk); });
  widget::cut_right(row, px(6));
  if (const auto picked = widget::dropdown(row, names[desk.copy_format], names)) desk.copy_format = *picked;
  const Snippet shown = snippet(desk);
  const std::string lines = broken_at_spaces(shown.code, ImGui::GetContentRegionAvail().x - px(17));
  const Rect well =
      widget::take_row(std::max(104.0, paint::text_size(lines, Type::Code).y / look().scale() + 12));
  paint::box(well, look().chrome().well);
  paint::wrapped_text(lines, {well.min + Vec2{px(9), px(2)}, well.max - Vec2{px(6), 0}}, look().colors().text,
                      Type::Code);
  widget::paragraph(shown.warning, look().colors().warning, Type::Small);
}

void copy_transform(Desk& desk) {
  if (desk.editor().selected_node() == nullptr) return;
  const Snippet shown = snippet(desk);
  if (!shown.code.empty()) ImGui::SetClipboardText(shown.code.c_str());
  desk.tell(shown.warning.empty() ? "Copied the transform" : shown.warning, !shown.warning.empty());
}

void paste_transform(Desk& desk) {
  if (desk.editor().selected_node() == nullptr) return;
  const char* text = ImGui::GetClipboardText();
  const Affine matrix = pasted_matrix(desk, text != nullptr ? text : "");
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
