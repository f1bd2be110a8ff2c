#include "eval/live_text.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

#include "base/number.hpp"
#include "base/scanner.hpp"
#include "eval/terms.hpp"
#include "media/plain_words.hpp"

namespace skewlab {
namespace {

/// The numbers that a field is likely to show.
Range room_for(const Scope& scope, const Expression& expression, double value) {
  if (expression.is_one_number()) return {value, value};
  const Reference* link = expression.plain_link();
  if (link != nullptr && scope.copy_for(*link) != nullptr) return {value, value};
  const EntityProperty* row = source_row(scope, link);
  return row != nullptr && row->range != nullptr
             ? row->range(*scope.frame.nodes[scope.index_of(link->id).value()].props)
             : Range{-1, 1};
}

/// In TeX it stands in brackets. Among words, a vector is (1, 2), and a matrix a list of rows.
std::string array_text(const ExprValue& value, bool is_in_tex,
                       const std::function<std::string(double)>& write) {
  if (value.type > ExprValue::Type::Matrix)
    throw Error(value.type_name() + " cannot be shown whole. Choose " + list_choices(parts_of(value)) + ".");
  if (!is_in_tex) {
    std::string text = value.written(write);
    if (value.type == ExprValue::Type::Vector) std::tie(text.front(), text.back()) = std::pair('(', ')');
    return text;
  }
  std::string tex = "\\begin{bmatrix}";
  for (int row = 0; row < value.size; ++row) {
    for (int column = 0; column < value.columns(); ++column)
      tex.append(column > 0 ? "&" : row > 0 ? "\\\\" : "").append(write(value.cells[column][row]));
  }
  return tex + "\\end{bmatrix}";
}

/// What stands for a field of `text`, if anything can. With `for_layout`, a fault in TeX is thrown.
std::optional<std::string> field_text(const std::string& text, const LiveField& field, const Scope& scope,
                                      bool ascii_minus, bool for_layout) {
  const int decimals = field.decimals.value_or(2);
  try {
    if (field.needs_decimals && !field.expression) return std::nullopt;
    if (!field.expression)
      throw Error(field.error.substr(0, field.error.find('\n')).substr(field.error.find(": ") + 2));
    const Expression& expression = *field.expression;
    if (const auto index = !field.is_in_tex && is_live_css(expression)
                               ? scope.index_of(expression.plain_link()->id)
                               : std::nullopt) {
      const std::string steps = live_css(scope.frame.nodes[*index], decimals);
      return ascii_minus ? steps : replace_all(steps, "-", "−");
    }
    const ExprValue result = live_value(scope, expression);
    if (result.type != ExprValue::Type::Number) {
      return array_text(result, field.is_in_tex, [&](double cell) {
        const std::string digits = format_display(result.has_answer() ? cell : std::nan(""), decimals);
        if (field.is_in_tex && for_layout)
          return live_number_tex(result.has_answer() ? cell : std::nan(""), decimals);
        return ascii_minus ? replace_all(digits, "−", "-") : digits;
      });
    }
    const double value = result.number();
    std::string shown = format_display(value, decimals);
    const bool has_brackets = field.is_factor && shown.starts_with("−");
    if (field.is_in_tex && for_layout) {
      shown = live_number_tex(
          value, decimals,
          field.is_factor && !has_brackets ? Range{0, 0} : room_for(scope, expression, value));
    } else if (ascii_minus) {
      shown = replace_all(shown, "−", "-");
    }
    return has_brackets ? "(" + shown + ")" : shown;
  } catch (const Error& error) {
    if (field.is_in_tex && for_layout) {
      const std::string cause = error.what();
      Scanner(text).fail(field.at, "in \\val, " + cause.substr(0, cause.find('\n')));
    }
    return std::nullopt;
  }
}

/// For a field that shows a dash, or that is left as it was typed.
void explain_field(Frame& frame, const Node* node, const Expression& expression) {
  try {
    const ExprValue value = live_value({frame, node}, expression);
    if (value.type > ExprValue::Type::Matrix) (void)array_text(value, false, {});
    if (!value.has_answer()) explain_no_answer(frame, node, expression, value, "it is shown as a dash");
  } catch (const UnknownName&) {  // NOLINT(bugprone-empty-catch): the parser warns of it, with its line.
  } catch (const Error& error) {
    const std::string cause = error.what();
    const std::string text = in_quotes("{" + expression.text() + "}") +
                             " is shown as it is typed: " + cause.substr(0, cause.find('\n'));
    node != nullptr ? add_note(frame, *node, text)
                    : frame.notes.add({"in the title or the caption, " + text});
  }
}

/// The text for layout_text(): with its live values, and its colours as CSS writes them. Among words, a field
/// that cannot be filled stays as typed. In TeX it is an Error that points at the column. `node` is null for
/// a heading.
std::string filled_text(const std::string& text, Frame& frame, const Node* node, TextSyntax syntax,
                        bool ascii_minus) {
  const TextTemplate& parts = frame.texts.parsed(text, syntax);
  for (const TextTemplate::ColorName& color : parts.colors) {
    if (color.paint && color.paint->is_known(*frame.scheme.defined)) continue;
    const std::string name = text.substr(color.at, color.length);
    Scanner(text).fail(color.at,
                       "there is no colour " + in_quotes(name) + "." + suggestion(name, paint_names));
  }
  std::string result;
  std::size_t done = 0;
  const auto put = [&](std::size_t at, std::size_t length, const std::optional<std::string>& filling) {
    if (!filling || at < done) return;
    result.append(text, done, at - done).append(*filling);
    done = at + length;
  };
  auto color = parts.colors.begin();
  const auto put_colors_before = [&](std::size_t end) {
    for (; color != parts.colors.end() && color->at < end; ++color)
      put(color->at, color->length, format_color(color->paint->in(frame.scheme)));
  };
  for (const LiveField& field : parts.fields) {
    put_colors_before(field.at);
    const std::optional<std::string> filling = field_text(text, field, {frame, node}, ascii_minus, true);
    put(field.at, field.length, filling);
    if (field.expression && (!filling || filling->find(format_display(std::nan(""), 0)) != std::string::npos))
      explain_field(frame, node, *field.expression);
  }
  put_colors_before(text.size());
  return result.append(text, done);
}

/// What is wrong with a text whose filled form could not be set, with the columns of what was typed.
std::string typed_error(const std::string& typed, const TextStyle& style, const TextBlock& filled) {
  return layout_text(typed, style).error.value_or(*filled.error);
}

/// An audience does not see a formula that is never closed.
std::string text_for_viewer(const std::string& typed, const Frame& frame, TextSyntax syntax) {
  if (!frame.settings.is_presented || syntax == TextSyntax::Formula) return typed;
  const std::string_view last = words_and_formulas(typed).back();
  return typed.substr(0, typed.size() - last.size() + std::min(last.find("\\("), last.size()));
}

/// For an audience: the words of a text that has a fault, with those of its formulas that have none.
std::string without_bad_formulas(const std::string& typed, Frame& frame, const Node* node, TextSyntax syntax,
                                 bool ascii_minus) {
  if (syntax == TextSyntax::Formula) return "";
  std::string kept;
  bool is_tex = true;
  for (const std::string_view piece : words_and_formulas(typed)) {
    is_tex = !is_tex;
    try {
      const std::string filled = filled_text(is_tex ? "\\(" + std::string(piece) + "\\)" : std::string(piece),
                                             frame, node, syntax, ascii_minus);
      if (!frame.texts.layouts.get(filled, {})->error) kept += filled;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the fault of the whole text has been noted.
    }
  }
  return kept;
}

/// A title or an overlay's label. Outside a talk, one with a fault is left as it was typed.
std::string filled_label(Frame& frame, const std::string& typed, const Typeface& typeface,
                         const PropertyInfo& row, const Node* node = nullptr) {
  const std::string text = text_for_viewer(typed, frame, TextSyntax::Live);
  try {
    std::string filled = filled_text(text, frame, node, TextSyntax::Live, typeface.is_code);
    if (text.find("\\(") == std::string::npos) return filled;
    const std::shared_ptr<const TextBlock> block = frame.texts.layouts.get(filled, {});
    if (!block->error) return filled;
    throw Error(typed_error(text, {}, *block));
  } catch (const Error& error) {
    if (frame.faults.size() < Frame::most_faults)
      frame.faults.push_back(
          {frame.scene.assets->placed(mention_of(row, text), in_quotes(row.key) + ": " + error.what()), false,
           node != nullptr ? node->entity->id : "", &row, error.what()});
    return frame.settings.is_presented
               ? without_bad_formulas(text, frame, node, TextSyntax::Live, typeface.is_code)
               : text;
  }
}

}  // namespace

TextStyle style_of_text(const Frame& frame, const Node& node) {
  const Props& props = *node.props;
  const bool wraps = node.kind->has(Feature::Wrapping);
  return {.size = props.font_size * (node.kind->may_be_group ? 1 : frame.settings.style.text_scale),
          .bold = props.bold,
          .align = props.align,
          .width = wraps ? std::max(0.0, props.width.value_or(0)) * node.unit().x : 0,
          .typeface = frame.typeface_of(props),
          .is_formula = node.kind->text_syntax == TextSyntax::Formula,
          .is_list = wraps && props.bullets != Bullets::None};
}

std::string live_number_tex(double value, int decimals, Range room) {
  const std::string digits =
      format_display(std::max({std::abs(room.min), std::abs(room.max), std::abs(value)}), decimals);
  return "\\val{" + format_display(value, decimals) + "|" + (room.min < 0 ? "−" : "") + digits + "}";
}

std::string displayed_text(const std::string& text, const Scope& scope, TextSyntax syntax, bool ascii_minus) {
  return with_fields(text, scope.frame.texts.parsed(text, syntax).fields, [&](const LiveField& field) {
    return field_text(text, field, scope, ascii_minus, false);
  });
}

void lay_out_text(Frame& frame, std::size_t index) {
  Node& node = frame.nodes[index];
  const std::string typed = text_for_viewer(node.props->text, frame, node.kind->text_syntax);
  TextStyle style = style_of_text(frame, node);
  TextStore::NodeText& last = frame.texts.of_nodes[index];
  try {
    std::string text = filled_text(typed, frame, &node, node.kind->text_syntax, style.typeface->is_code);
    if (node.kind->write_tex != nullptr) text += node.kind->write_tex(frame, node);
    const bool is_same = last.block && last.style == style && last.block->text == text;
    node.text = is_same ? last.block : std::make_shared<const TextBlock>(layout_text(text, style));
    if (node.text->error) throw Error(typed_error(typed, style, *node.text));
    last = {node.entity->id, style, node.text};
  } catch (const Error& error) {
    add_fault(frame, node, entity_property("text"), error.what(), false);
    if (frame.settings.is_presented) {
      style.is_formula = false;
      node.text = frame.texts.layouts.get(
          without_bad_formulas(typed, frame, &node, node.kind->text_syntax, style.typeface->is_code), style);
      return;
    }
    // While a formula is being typed, it keeps its last good picture.
    style.has_formulas = style.is_formula = false;
    node.text = last.block && last.id == node.entity->id
                    ? last.block
                    : frame.texts.layouts.get(typed.substr(0, 2000), style);
  }
}

void fill_overlay_labels(Frame& frame, Node& node) {
  const Props& props = *node.props;
  if (props.overlay_options.is_untouched()) return;
  Props filled{.overlay_options = props.overlay_options};
  // A coordinate system writes the names of its axes in its own font.
  const Typeface& typeface = *(node.kind->axes != nullptr ? frame.typeface_of(props) : frame.typeface);
  for (const EntityProperty& row : entity_properties()) {
    if (row.content != Content::Label) continue;
    const Value text = row.get(props);
    if (text != row.fallback) row.set(filled, filled_label(frame, text_of(text), typeface, row, &node));
  }
  node.filled_options = *filled.overlay_options == *props.overlay_options
                            ? nullptr
                            : std::make_unique<OverlayProps>(*filled.overlay_options);
}

void fill_headings(Frame& frame) {
  static const PropertyInfo& title = find_property(scene_properties(), "title");
  static const PropertyInfo& caption = find_property(scene_properties(), "caption");
  frame.title = filled_label(frame, frame.settings.title, *frame.typeface, title);
  frame.caption = filled_label(frame, frame.settings.caption, *frame.typeface, caption);
}

std::string description_of(const Frame& frame) {
  if (!frame.settings.alt.empty()) return frame.settings.alt;
  const std::string title = plain_words(frame.title, false);
  const std::string caption = plain_words(frame.caption, false);
  if (title.empty() || caption.empty()) return title + caption;
  return title + (std::string_view(".!?:").find(title.back()) == std::string_view::npos ? ". " : " ") +
         caption;
}

void describe_text(const Frame& frame, const Node& node, Json::Object& facts) {
  const Props& props = *node.props;
  facts.push_back({"text", displayed_text(props.text, {frame, node}, node.kind->text_syntax,
                                          frame.typeface_of(props)->is_code)});
}

}  // namespace skewlab
