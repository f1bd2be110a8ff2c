// Another entity's matrix, as a formula that follows its numbers.
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "eval/live_text.hpp"
#include "eval/spatial.hpp"
#include "figure/explain.hpp"
#include "figure/formulas.hpp"
#include "model/lent_rows.hpp"

namespace skewlab {
namespace {

enum class Shows : std::uint8_t { Own, World, Inverse };
enum class Cells : std::uint8_t { TwoByTwo, TwoByThree, ThreeByThree, FourByFour };

struct MatrixFields {
  Shows show = Shows::Own;
  Cells cells = Cells::ThreeByThree;

  bool operator==(const MatrixFields&) const = default;
};

EntityRows matrix_rows() {
  static constexpr std::array<std::string_view, 3> shows{"own", "world", "inverse"};
  static constexpr std::array<std::string_view, 4> cells{"2x2", "2x3", "3x3", "4x4"};
  return {subject_row(),
          kind_row<&MatrixFields::show>(
              {.key = "show",
               .group = "Matrix",
               .help = "Which matrix is shown.\nown: the entity's own.\nworld: multiplied by its ancestors', "
                       "as far up as its plane.\ninverse: the inverse of the world matrix.",
               .choices = shows}),
          kind_row<&MatrixFields::cells>({.key = "cells",
                                          .group = "Matrix",
                                          .help = "How many rows and columns are shown.",
                                          .choices = cells})};
}

std::optional<std::string> why_matrix_is_blank(const Usage& usage) {
  if (usage.is_given("of")) return std::nullopt;
  return R"(a matrix has no numbers without "of".)";
}

/// Row by row, with a letter for each cell of a 4 × 4 matrix: a for the first, b for the one under it, and so
/// on. Those that can only be 0 or 1 are digits.
std::string_view layout_of(Cells cells, const Mat4& m, bool is_in_space) {
  if (is_in_space && cells == Cells::ThreeByThree)
    return m == Mat4(Mat3(m)) ? "a&e&i/b&f&j/c&g&k" : layout_of(Cells::FourByFour, m, true);
  if (cells == Cells::TwoByTwo) return "a&e/b&f";
  if (cells == Cells::TwoByThree) return "a&e&m/b&f&n";
  if (cells == Cells::ThreeByThree) return flattened(m) ? "a&e&m/b&f&n/0&0&1" : "a&e&m/b&f&n/d&h&p";
  if (is_2d(m) && !is_in_space) return "a&e&0&m/b&f&0&n/0&0&1&0/0&0&0&1";
  return Vec4{0, 0, 0, 1} * m == Vec4{0, 0, 0, 1} ? "a&e&i&m/b&f&j&n/c&g&k&o/0&0&0&1"
                                                  : "a&e&i&m/b&f&j&n/c&g&k&o/d&h&l&p";
}

/// Fewer cells than 4 × 4 hold the flat picture.
std::optional<Mat4> shown_matrix(const Scope& scope, const std::string& of, const MatrixFields& fields) {
  const Frame& frame = scope.frame;
  const std::optional<std::size_t> index = of.empty() ? std::nullopt : scope.index_of(of);
  if (!index) return std::nullopt;
  std::optional<Mat4> matrix =
      fields.show == Shows::Own ? frame.nodes[*index].local3d() : frame.nodes[*index].reported_matrix3d();
  if (!matrix) return std::nullopt;
  if (frame.nodes[*index].is_in_space()) {
    if (fields.show != Shows::Inverse) return matrix;
    return is_flattened(*matrix) ? std::nullopt : std::optional(glm::inverse(*matrix));
  }
  if (fields.cells != Cells::FourByFour || is_2d(*matrix)) {
    if (std::optional<Affine> flat = flattened(*matrix)) {
      if (fields.show == Shows::Inverse) flat = inverse(*flat);
      return flat ? std::optional(in_space(*flat)) : std::nullopt;
    }
    if (fields.cells < Cells::ThreeByThree) return std::nullopt;
    matrix = without_depth(*matrix);
  }
  return fields.show == Shows::Inverse ? glm::inverse(*matrix) : *matrix;
}

/// `colored(paint, tex)` and `number(value, decimals)` write its parts.
std::string cells_tex(const Frame& frame, const Node& node, const auto& colored, const auto& number) {
  const auto& fields = node.props->own.get<MatrixFields>();
  const std::string& of = node.props->own.get<SubjectFields>().of;
  const std::optional<Mat4> matrix = shown_matrix({frame, node}, of, fields);
  const Node* subject = frame.find(of);
  const bool is_in_space = subject != nullptr && subject->is_in_space();
  const OverlayProps& options = *node.props->overlay_options;
  std::string tex = "\\begin{bmatrix}";
  for (const char c : layout_of(fields.cells, matrix.value_or(Mat4{1}), is_in_space)) {
    if (!is_letter(c)) {
      tex += c == '/'   ? "\\\\"
             : c == '&' ? "&"
                        : "\\enspace" + colored(Paint{.name = "muted"}, {c}) + "\\phantom{.00}";
      continue;
    }
    const int column = (c - 'a') / 4;
    const int row = (c - 'a') % 4;
    const double value =
        matrix && std::isfinite((*matrix)[column][row]) ? (*matrix)[column][row] : std::nan("");
    int decimals =
        row == 3 && column < 3 ? 4 : 2;  // The cells that make a perspective are a few thousandths.
    if (std::abs(value) >= 99.995) decimals = std::abs(value) >= 999.95 ? 0 : 1;
    const std::string cell = number(value, decimals);
    const std::optional<Paint>& own = column == 0   ? options.x_color
                                      : column == 1 ? options.y_color
                                                    : options.z_color;
    const Paint usual{.name = column == 0 ? "x" : column == 1 ? "y" : "move"};
    tex += (node.props->color && !own) || column > (is_in_space ? 2 : 1) ? cell
                                                                         : colored(own.value_or(usual), cell);
  }
  return tex + "\\end{bmatrix}";
}

std::string in_color(const Paint& color, const std::string& tex) {
  return "\\textcolor{" + format_paint(color) + "}{" + tex + "}";
}

std::string matrix_tex(Frame& frame, const Node& node) {
  const auto& fields = node.props->own.get<MatrixFields>();
  const std::string& of = node.props->own.get<SubjectFields>().of;
  const Node* subject = of.empty() ? nullptr : frame.find(of);
  if (!of.empty() && subject == nullptr)
    add_fault(frame, node, entity_property("of"),
              why_unknown({.id = of, .is_whole_value = true}, *frame.scene.document, false).value());
  if (subject != nullptr && !subject->is_in_space() && fields.cells != Cells::FourByFour &&
      mixes_depth(fields.show == Shows::Own ? subject->local3d() : subject->reported_matrix3d()))
    add_note(frame, node,
             "it shows the flat picture of " + in_quotes(of) +
                 R"(, which leaves out z. "cells": "4x4" shows its 3D transform.)");
  const auto colored = [&](const Paint& paint, const std::string& tex) {
    return in_color({paint.in(frame.scheme)}, tex);
  };
  return cells_tex(frame, node, colored,
                   [](double value, int decimals) { return live_number_tex(value, decimals); });
}

/// It becomes a formula of the numbers that it shows.
void detach_matrix(const Frame& frame, const Node& node, Props& props) {
  // The sum makes a number live, so that it keeps room for a sign.
  props.text += cells_tex(frame, node, in_color, [](double value, int decimals) {
    return "\\val{" + (std::isnan(value) ? "0/0" : format_rounded(value, 9)) +
           " + 0:" + std::to_string(decimals) + "}";
  });
  props.kind = KindId::named("formula");
  props.own.edit<MatrixFields>() = {};
}

void start_matrix(Starter& starter) {
  if (starter.selected != nullptr && starter.selected->kind->has_place())
    starter.props.own.edit<SubjectFields>().of = starter.selected->entity->id;
  place_new_formula(starter, 0.5);
}

}  // namespace

extern constinit const Kind matrix_kind{.name = "matrix",
                                        .help = "another entity's matrix, live.",
                                        .features = formula_features,
                                        .always = features::text | Features{Feature::AxisColors},
                                        .rows = matrix_rows,
                                        .why_blank = why_matrix_is_blank,
                                        .sizing = Sizing::Text,
                                        .text_syntax = TextSyntax::Formula,
                                        .write_tex = matrix_tex,
                                        .paint = paint_formula,
                                        .claim_room = claim_formula_box,
                                        .contains = inside_rectangle,
                                        .has_handles = true,
                                        .live_in_talk = false,
                                        .start = start_matrix,
                                        .detach = detach_matrix};

}  // namespace skewlab
