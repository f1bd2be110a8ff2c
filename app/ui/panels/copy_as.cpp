#include "ui/panels/copy_as.hpp"

#include "base/text.hpp"

#include "engines/paste.hpp"
#include "ui/dialogs/question.hpp"

namespace skewlab {
namespace {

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

}  // namespace

Snippet CopyAs::snippet() const {
  const Node& node = *ui_.editor().selected_node();
  return notation_ != nullptr ? snippet_of(node, *notation_) : snippet_of(node, *engine_);
}

void CopyAs::show(const Commands& commands) {
  const widget::IdScope scope("copy as");
  const std::span<const engines::Engine* const> all = engines::all_engines();
  std::vector<std::string_view> names;
  for (const engines::Engine* engine : all) names.push_back(engine->title);
  for (const engines::Notation& notation : engines::notations) names.push_back(notation.title);
  widget::section("Copy as");
  Rect row = widget::take_row(27);
  if (widget::button("Paste", widget::cut_right(row, px(60)))) commands.start("Paste");
  widget::tooltip("Applies a CSS rule, an SVG transform, a matrix, or an engine's code or properties");
  widget::cut_right(row, px(6));
  if (widget::button("Copy", widget::cut_right(row, px(60)))) commands.start("Copy the transform");
  widget::cut_right(row, px(6));
  if (const auto picked =
          widget::dropdown(row, engine_ != nullptr ? engine_->title : notation_->title, names)) {
    engine_ = *picked < all.size() ? all[*picked] : nullptr;
    notation_ = *picked < all.size() ? nullptr : &engines::notations[*picked - all.size()];
  }
  const Snippet shown = snippet();
  const std::string lines = broken_at_spaces(shown.code, ImGui::GetContentRegionAvail().x - px(17));
  const Rect well =
      widget::take_row(std::max(104.0, paint::text_size(lines, Type::Code).y / look().scale() + 12));
  paint::box(well, look().chrome().well);
  paint::wrapped_text(lines, {well.min + Vec2{px(9), px(2)}, well.max - Vec2{px(6), 0}}, look().colors().text,
                      Type::Code);
  widget::paragraph(shown.warning, look().colors().warning, Type::Small);
}

void CopyAs::copy() {
  const Snippet shown = snippet();
  if (!shown.code.empty()) ImGui::SetClipboardText(shown.code.c_str());
  if (shown.warning.empty()) return ui_.notices.tell("Copied the transform");
  ui_.notices.tell(shown.warning, Notice::Tone::Error);
}

void CopyAs::paste() {
  const char* text = ImGui::GetClipboardText();
  const Node& node = *ui_.editor().selected_node();
  const engines::Pasted pasted = [&] {
    try {
      return engines::read_pasted(text != nullptr ? text : "", engine_, node.size);
    } catch (const Error& error) {
      throw Error(std::string("The clipboard: ") + error.what() +
                  "\nIf it is another engine's, choose that one under Copy as.");
    }
  }();
  const engines::Input& input = pasted.input;
  std::string news = "Pasted as " + std::string(pasted.engine->title);
  for (const std::string& note : input.notes) news += "\nNote: " + note;
  const auto apply = [this, input, news, id = node.entity->id](bool keeps_steps) {
    const Node& target = node_of(ui_.editor().frame(), id);
    ui_.editor().apply(keeps_steps ? pasted_as_steps(target, *input.chain) : pasted_as_pose(target, input));
    ui_.notices.tell(news);
  };
  if (node.is_in_space()) {
    const Mat4 matrix = input.own_matrix3d.value_or(input.chain ? input.chain->matrix(node.size)
                                                                : in_space(input.reading().own_matrix));
    ui_.editor().apply(pasted_as_steps(node, {{engines::step_of(matrix)}, {}, Vec2{0}}));
    ui_.editor().apply(action::DragNumbers{ui_.editor().selection(),
                                           {{&entity_property("z"), 0}, {&entity_property("scaleZ"), 1}}});
    return ui_.notices.tell(news);
  }
  if (input.is_in_perspective()) return apply(true);
  if (!input.chain || input.chain->is_plain()) return apply(false);
  const std::size_t count = input.chain->steps.size();
  ask(dialogs_, count == 1 ? "Keep the step?" : "Keep the " + std::to_string(count) + " steps?",
      "As steps, they can be shown, played and edited one by one. Folded, they become one angle, scale and "
      "skew, with no depth.",
      {{"Fold them", [apply] { apply(false); }}, {"Keep the steps", [apply] { apply(true); }}});
}

}  // namespace skewlab
