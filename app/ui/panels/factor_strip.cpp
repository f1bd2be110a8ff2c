#include "ui/panels/factor_strip.hpp"

#include <numeric>

#include "base/number.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

constexpr double rows_height = 69;
constexpr double heading_height = 24;

/// One matrix of the strip, with the sign that follows it.
struct Term {
  MatrixCells matrix;
  std::string_view sign;
  /// The columns that hold live numbers keep room for them, so that nothing jumps as they change.
  std::array<bool, 4> live{true, true, true, true};
  Type type = Type::Body;
  std::vector<double> columns;
  double gap = 0;

  /// The other columns are as wide as `filler`.
  void measure(Type size, double spacing, const char* filler) {
    const std::size_t side = matrix.side();
    type = size;
    gap = spacing;
    columns.resize(side);
    for (std::size_t i = 0; i < side; ++i)
      columns[i] = paint::number_width(!live.at(i) ? filler : i + 1 == side ? "−000" : "−0.00", type);
    for (std::size_t i = 0; i < matrix.cells.size(); ++i)
      columns[i % side] = std::max(columns[i % side], paint::number_width(matrix.cells[i].text, type));
    const double spare = std::min<double>(paint::text_size(matrix.heading, Type::Tiny).x, px(130)) - width();
    for (double& column : columns) column += std::max(0.0, spare) / static_cast<double>(side);
  }

  [[nodiscard]] double width() const {
    return std::accumulate(columns.begin(), columns.end(), gap * static_cast<double>(columns.size() + 1));
  }
  [[nodiscard]] double space_after() const { return sign.empty() ? gap + px(2) : gap * 2 + px(12); }

  [[nodiscard]] Rect cell(const Rect& box, std::size_t index) const {
    const std::size_t side = matrix.side();
    const std::size_t row = index / side;
    const double height = px(rows_height / static_cast<double>(side));
    double left = box.min.x + gap;
    for (std::size_t i = 0; i < index % side; ++i) left += columns[i] + gap;
    return Rect::sized({left, box.min.y + px(heading_height + 3) + height * static_cast<double>(row)},
                       {columns[index % side], height});
  }
};

/// Picks the largest type and spacing that fit, and centres the row.
std::vector<Rect> lay_out(std::vector<Term>& terms, const Rect& area) {
  struct Fit {
    Type type;
    double gap;
    const char* filler;
  };
  constexpr std::array<Fit, 8> fits{{{Type::Body, 11, "000"},
                                     {Type::Body, 7, "000"},
                                     {Type::Body, 6, "00"},
                                     {Type::Small, 6, "00"},
                                     {Type::Small, 4, "00"},
                                     {Type::Small, 4, "0"},
                                     {Type::Tiny, 4, "0"},
                                     {Type::Tiny, 2, "0"}}};
  double total = 0;
  for (const Fit& fit : fits) {
    total = 0;
    for (Term& term : terms) {
      term.measure(&term == terms.data() && fit.type != Type::Tiny ? Type::Bold : fit.type, px(fit.gap),
                   fit.filler);
      total += term.width() + (&term == &terms.back() ? 0 : term.space_after());
    }
    if (total <= area.size().x) break;
  }
  std::vector<Rect> boxes;
  double left = std::round(std::max(area.min.x, area.centre().x - total / 2));
  for (const Term& term : terms) {
    boxes.push_back(
        Rect::sized({left, area.min.y}, {term.width(), px(heading_height + 6) + 3 * px(rows_height / 3)}));
    left += term.width() + term.space_after();
  }
  return boxes;
}

void paint_term(const Term& term, const Rect& box, std::optional<std::size_t> hidden_cell) {
  const MatrixCells& matrix = term.matrix;
  const auto fits = [&](Type type) {
    return paint::text_size(matrix.heading, type).x < box.size().x + px(4);
  };
  const Type heading = fits(Type::Bold) ? Type::Bold : fits(Type::Caps) ? Type::Caps : Type::Tiny;
  if (fits(heading)) {
    paint::text(matrix.heading, box.at({0.5, 0}) + Vec2{0, px(10)}, Vec2{0.5}, matrix.color, heading);
  } else {
    paint::fitted_text(matrix.heading, Rect::sized(box.min, {box.size().x, px(20)}), matrix.color, heading);
  }
  const double top = box.min.y + px(heading_height);
  const double thickness = std::max(1.0F, px(1.4));
  for (const bool left : {true, false}) {
    paint::box(Rect::sized({left ? box.min.x : box.max.x - thickness, top}, {thickness, box.max.y - top}),
               matrix.color, 0);
    for (const double y : {top, box.max.y - thickness}) {
      paint::box(
          Rect::sized({left ? box.min.x + thickness : box.max.x - px(6), y}, {px(6) - thickness, thickness}),
          matrix.color, 0);
    }
  }
  for (std::size_t i = 0; i < matrix.cells.size(); ++i) {
    if (i != hidden_cell)
      paint::number(matrix.cells[i].text, term.cell(box, i).at({1, 0.5}), {1, 0.5}, matrix.cells[i].color,
                    term.type);
  }
  paint::text(term.sign, {box.max.x + term.space_after() / 2, (top + box.max.y) / 2}, Vec2{0.5},
              look().colors().muted);
}

void set_cell(const Editing& ui, std::size_t index, double value) {
  const Node& node = *ui.editor().selected_node();
  std::array<double, 6> cells = node.local->cells();
  cells[index] = value;
  const std::optional<Pose> pose = decompose_near(Affine::from_cells(cells), node.size, node.props->pose);
  if (!pose)
    throw Error("No angle, scale and skew give that matrix in the order " +
                format_order(node.props->pose.order) + ".");
  ui.editor().apply(action::SetPose{node.entity->id, *pose});
}

/// Lets M's cells be dragged and typed in. Returns the cell that shows a text box.
std::optional<std::size_t> edit_cells(const Editing& ui, const Term& term, const Rect& box) {
  std::optional<std::size_t> typing;
  for (std::size_t i = 0; i < affine_cell_places.size(); ++i) {
    const Node& node = *ui.editor().selected_node();
    if (!node.local || node.props->progress < 1 || !node.steps().empty() || node.is_in_space()) break;
    const widget::IdScope scope(i);
    const bool is_fine = i < 4 || node.in_plane != nullptr;
    Rect area = term.cell(box, affine_cell_places[i]);
    area = {area.min - Vec2{term.gap / 2, 0}, area.max + Vec2{term.gap / 2, 0}};
    const FieldResult field =
        ui.form.fields.number(area, node.local->cells()[i], is_fine ? 0.01 : 1, is_fine ? 0.25 : 10);
    if (field.typing) typing = affine_cell_places[i];
    if (!field.typing)
      widget::tooltip("Drag or type: the properties follow, changing as little as they can.");
    if (field.hovered) paint::box(area, look().chrome().field_hot, 4);
    ui.notices.attempt([&] {
      if (field.dragged) set_cell(ui, i, *field.dragged);
      if (field.typed)
        set_cell(
            ui, i,
            std::get<double>(read_value({.key = std::string_view("abcdef").substr(i, 1)}, *field.typed)));
    });
  }
  return typing;
}

std::vector<Term> equation_terms(const Node& node, Product product, std::span<const FactorTerm> factors) {
  std::vector<Term> terms;
  for (MatrixCells& cells : equation_cells(node, product, factors, look().colors()))
    terms.push_back({std::move(cells)});
  terms.front().sign = "=";
  for (std::size_t i = 0; i < factors.size(); ++i) {
    Term& term = terms[i + 1];
    const std::optional<Factor> factor = factors[i].factor;
    const bool linear = factor == Factor::Rotate || factor == Factor::Scale || factor == Factor::Skew;
    if (factor) term.live = {linear, linear, !linear};
    if (factors[i].step || term.matrix.side() == 4) term.live = {};
  }
  return terms;
}

std::vector<Term> inverse_terms(const Node& node) {
  if (const std::optional<Mat4> whole = node.reported_matrix3d();
      whole && (!is_2d(*whole) || node.is_in_space())) {
    const auto inverted = [](const std::string& name, const Mat4& matrix) {
      const bool has_one = is_finite(glm::inverse(matrix));
      return Term{
          matrix3d_cells(name + (has_one ? "⁻¹" : " has no inverse"),
                         has_one ? std::optional(glm::inverse(matrix)) : std::nullopt, 4, look().colors()),
          " "};
    };
    return {inverted("M", node.local3d().value()), inverted(node.is_in_space()         ? "(in the space)"
                                                            : node.in_plane != nullptr ? "(in the plane)"
                                                                                       : "world",
                                                            *whole)};
  }
  const auto inverted = [](const std::string& name, const std::optional<Affine>& matrix) {
    const std::optional<Affine> back = matrix ? inverse(*matrix) : std::nullopt;
    return Term{matrix_cells(name + (back ? "⁻¹" : " has no inverse"), back, look().colors()), " "};
  };
  return {inverted("M", node.local),
          inverted(node.in_plane != nullptr ? "(in the plane)" : "world", node.reported_matrix())};
}

/// The neighbour of the box at `place` that the pointer has carried it to: one that it would be over in the
/// new place too.
std::optional<std::size_t> carried_to(std::size_t place, std::span<const Rect> boxes) {
  const double x = ImGui::GetIO().MousePos.x;
  const Rect box = boxes[place].grown(px(3));
  const double reach = box.size().x * 0.8;
  if (place > 0 && x < std::min(box.min.x, boxes[place - 1].min.x + reach)) return place - 1;
  if (place + 1 < boxes.size() && x > std::max(box.max.x, boxes[place + 1].max.x - reach)) return place + 1;
  return std::nullopt;
}

}  // namespace

std::vector<FactorTerm> FactorStrip::product_terms() const {
  const Node& node = *ui_.editor().selected_node();
  return page_ == Page::World ? world_terms(ui_.editor().frame(), node) : own_terms(node);
}

void FactorStrip::show(const Rect& area) {
  const widget::Panel panel("factors", area);
  Editor& editor = ui_.editor();
  if (editor.selected_node() == nullptr) {
    paint::text("Select an entity to see its matrix, factor by factor.", area.centre(), Vec2{0.5},
                look().colors().muted);
    return;
  }
  Rect rest{area.min + Vec2{px(14), px(10)}, area.max - Vec2{px(14), px(7)}};
  footer(widget::cut_bottom(rest, px(24)));

  std::vector<FactorTerm> factors;
  std::vector<Term> terms;
  std::vector<Rect> boxes;
  const auto arrange = [&] {
    const Node& node = *editor.selected_node();
    // Those that find no room become one.
    for (std::size_t most = 10; most == 10 || (most > 2 && boxes.back().max.x > rest.max.x); --most) {
      factors = folded(product_terms(), most);
      terms = page_ == Page::Inverse
                  ? inverse_terms(node)
                  : equation_terms(node, page_ == Page::World ? Product::World : Product::Own, factors);
      boxes = lay_out(terms, rest);
    }
  };
  arrange();
  std::optional<std::size_t> typing;
  if (page_ == Page::Factors) {
    typing = edit_cells(ui_, terms[0], boxes[0]);
    for (std::size_t i = 0; i < factors.size(); ++i) {
      if (factors[i].factor) factor_box(factors, i, std::span(boxes).subspan(1));
      if (factors[i].step) step_box(factors, i, std::span(boxes).subspan(1));
    }
    arrange();  // So that an edit shows in the frame that made it.
  }
  for (std::size_t i = 0; i < terms.size(); ++i)
    paint_term(terms[i], boxes[i], i == 0 ? typing : std::nullopt);

  if (!ImGui::IsMouseDown(0)) carried_.reset();
  if (!ImGui::IsMouseDown(0)) carried_step_.reset();
  const Order& order = editor.selected_node()->props->pose.order;
  const bool looking = carried_ || area.contains(vec(ImGui::GetIO().MousePos));
  if (!looking || ghost_id_ != editor.selection() || ghost_for_ != order) previous_order_.reset();
}

void FactorStrip::step_box(std::span<const FactorTerm> terms, std::size_t place,
                           std::span<const Rect> boxes) {
  const std::size_t step = *terms[place].step;
  const Node& node = *ui_.editor().selected_node();
  const Rect box = boxes[place].grown(px(3));
  const widget::Touch state = widget::touch("step " + std::to_string(step + 1), box);
  widget::tooltip(
      "Drag to change the order. The rightmost step acts first. Its numbers are in the inspector.");
  if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemActivated()) carried_step_ = step;
  if (carried_step_ ? carried_step_ == step : state.hovered)
    paint::box(box, faded(color_of(node, terms[place], look().colors()), carried_step_ ? 0.22 : 0.12));
  const std::optional<std::size_t> other = carried_step_ == step ? carried_to(place, boxes) : std::nullopt;
  if (!other || !terms[*other].step || ImGui::GetIO().MouseDelta.x * (*other > place ? 1 : -1) <= 0) return;
  const std::string text = StepList(ui_.editor().frame(), node).swapped(step, *terms[*other].step);
  if (ui_.act(action::SetProperty{ui_.editor().selection(), &entity_property("transform"), text}))
    carried_step_ = terms[*other].step;
}

void FactorStrip::factor_box(std::span<const FactorTerm> terms, std::size_t place,
                             std::span<const Rect> boxes) {
  const Factor factor = *terms[place].factor;
  const Order order = ui_.editor().selected_node()->props->pose.order;
  const bool movable = std::ranges::find(order, factor) != order.end();
  const Rect box = boxes[place].grown(px(3));
  const widget::Touch state =
      widget::touch(movable ? std::string(symbol(factor)) : std::to_string(place), box);
  widget::tooltip(movable ? "Drag to change the order. The rightmost factor acts first."
                          : "Moves the anchor to the origin, or back. Its place is fixed.");
  if (state.hovered && movable) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (state.hovered || state.held) ui_.form.highlight.light(factor, !state.held && !previous_order_);
  if (ui_.form.highlight.lit() == (movable ? factor : Factor::Anchor))
    paint::box(box, faded(look().colors().of(factor), state.held ? 0.22 : 0.12));
  if (!state.held || !movable) return;

  if (!carried_) {
    carried_ = factor;
    start_order_ = order;
  }
  const std::optional<std::size_t> other = carried_to(place, boxes);
  Order next = order;
  if (const auto neighbour = std::ranges::find(next, other ? terms[*other].factor : std::nullopt);
      neighbour != next.end())
    std::iter_swap(std::ranges::find(next, factor), neighbour);
  if (next == order ||
      !ui_.act(action::SetProperty{ui_.editor().selection(), &entity_property("order"), next}))
    return;
  previous_order_ = next != start_order_ ? std::optional(start_order_) : std::nullopt;
  ghost_id_ = ui_.editor().selection();
  ghost_for_ = next;
}

void FactorStrip::footer(Rect area) {
  constexpr std::array<std::string_view, 3> pages{"Factors", "World", "Inverse"};
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (widget::chip(pages[i], widget::cut_left(area, px(66)), page_ == static_cast<Page>(i)))
      page_ = static_cast<Page>(i);
    widget::cut_left(area, px(5));
  }
  const Props& props = *ui_.editor().selected_node()->props;
  std::vector<FactorTerm> all = product_terms();
  std::erase_if(all, [](const FactorTerm& term) { return !term.is_played; });
  const Product product = page_ == Page::World ? Product::World : Product::Own;
  const double now = props.space->product == product ? props.progress : 1;
  const auto applied = static_cast<std::size_t>(std::ceil(now * static_cast<double>(all.size()) - 1e-9));
  std::string label = now >= 1 ? "apply step by step" : "untouched";
  if (now < 1 && applied > 0) {
    const FactorTerm& last = all[all.size() - applied];
    label = "step " + std::to_string(applied) + ": " +
            (last.factor ? std::string(verb(*last.factor)) : last.name.substr(0, last.name.find('(')));
  }
  Rect words = widget::cut_left(area, px(128));
  words.min.x = std::max(words.min.x, words.max.x - px(9) - paint::text_size(label, Type::Small).x);
  paint::fitted_text(label, words, look().colors().muted, Type::Small);
  const std::optional<double> progress = widget::scrubber(area, now, static_cast<int>(all.size()));
  widget::tooltip(entity_property("progress").help);
  if (!progress || *progress == now) return;
  const std::string id = ui_.editor().selection();
  if (props.space->product != product)
    ui_.act(action::SetProperty{id, &entity_property("product"), Choice{static_cast<std::size_t>(product)}});
  ui_.act(action::SetProperty{id, &entity_property("progress"), *progress});
}

}  // namespace skewlab
