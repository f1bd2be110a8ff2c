#include "ui/panels/factor_strip.hpp"

#include "base/number.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

constexpr double row_height = 23;
constexpr double heading_height = 24;

/// One matrix of the strip, with the sign that follows it.
struct Term {
  MatrixCells matrix;
  std::string_view sign;
  /// The columns that hold live numbers keep room for them, so that nothing jumps as they change.
  std::array<bool, 3> live{true, true, true};
  Type type = Type::Body;
  std::array<double, 3> columns{};
  double gap = 0;

  /// The other columns are as wide as `filler`.
  void measure(Type size, double spacing, const char* filler) {
    type = size;
    gap = spacing;
    for (std::size_t i = 0; i < 3; ++i)
      columns[i] = paint::number_width(!live[i] ? filler : i == 2 ? "−000" : "−0.00", type);
    for (std::size_t i = 0; i < 9; ++i)
      columns[i % 3] = std::max(columns[i % 3], paint::number_width(matrix.cells[i].text, type));
  }
  [[nodiscard]] double width() const { return columns[0] + columns[1] + columns[2] + 4 * gap; }
  [[nodiscard]] double space_after() const { return sign.empty() ? gap + px(2) : gap * 2 + px(12); }

  [[nodiscard]] Rect cell(const Rect& box, std::size_t index) const {
    double left = box.min.x + gap;
    for (std::size_t i = 0; i < index % 3; ++i) left += columns[i] + gap;
    const std::size_t row = index / 3;
    return Rect::sized({left, box.min.y + px(heading_height + 3) + px(row_height) * static_cast<double>(row)},
                       {columns[index % 3], px(row_height)});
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
        Rect::sized({left, area.min.y}, {term.width(), px(heading_height + 6) + 3 * px(row_height)}));
    left += term.width() + term.space_after();
  }
  return boxes;
}

void paint_term(const Term& term, const Rect& box, std::optional<std::size_t> hidden_cell) {
  const MatrixCells& matrix = term.matrix;
  const Type heading =
      paint::text_size(matrix.heading, Type::Bold).x < box.size().x ? Type::Bold : Type::Caps;
  paint::text(matrix.heading, box.at({0.5, 0}) + Vec2{0, px(10)}, Vec2{0.5}, matrix.color, heading);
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
    throw Error("No values give that matrix in the order " + format_order(node.props->pose.order) + ".");
  ui.editor().apply(action::SetPose{node.entity->id, *pose});
}

/// Lets M's cells be dragged and typed in. Returns the cell that shows a text box.
std::optional<std::size_t> edit_cells(const Editing& ui, const Term& term, const Rect& box) {
  std::optional<std::size_t> typing;
  for (std::size_t i = 0; i < affine_cell_places.size(); ++i) {
    const Node& node = *ui.editor().selected_node();
    if (!node.local || node.props->progress < 1) break;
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

std::vector<Term> factor_terms(const Node& node) {
  std::vector<Term> terms{{matrix_cells("M", node.local, look().colors(), node.in_plane != nullptr), "="}};
  const std::vector<Factor> all = factors(node.props->pose);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool linear = all[i] == Factor::Rotate || all[i] == Factor::Scale || all[i] == Factor::Skew;
    terms.push_back({factor_cells(node, i, look().colors()), "", {linear, linear, !linear}});
  }
  return terms;
}

std::vector<Term> world_terms(const Frame& frame, const Node& node) {
  const Palette& colors = look().colors();
  if (node.in_plane != nullptr) {
    const Node& parent = frame.nodes[*node.parent];
    return {{matrix_cells("in the plane", node.spoken(), colors), "="},
            {matrix_cells("its parent's", *node.parent == node.in_plane->plane ? Affine{} : parent.spoken(),
                          colors),
             "·"},
            {matrix_cells("M", node.local, colors)}};
  }
  return {{matrix_cells("world", node.world, colors), "="},
          {matrix_cells("parent's world", frame.parent_world(node), colors), "·"},
          {matrix_cells("M", node.local, colors)}};
}

std::vector<Term> inverse_terms(const Node& node) {
  const auto inverted = [](const std::string& name, const std::optional<Affine>& matrix) {
    const std::optional<Affine> back = matrix ? inverse(*matrix) : std::nullopt;
    return Term{matrix_cells(name + (back ? "⁻¹" : " has no inverse"), back, look().colors()), " "};
  };
  return {inverted("M", node.local),
          inverted(node.in_plane != nullptr ? "(in the plane)" : "world", node.spoken())};
}

}  // namespace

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

  const auto make_terms = [&] {
    const Node& node = *editor.selected_node();
    return page_ == Page::Factors ? factor_terms(node)
           : page_ == Page::World ? world_terms(editor.frame(), node)
                                  : inverse_terms(node);
  };
  std::vector<Term> terms = make_terms();
  std::vector<Rect> boxes = lay_out(terms, rest);
  std::optional<std::size_t> typing;
  if (page_ == Page::Factors) {
    typing = edit_cells(ui_, terms[0], boxes[0]);
    const std::vector<Factor> all = factors(editor.selected_node()->props->pose);
    for (std::size_t i = 0; i < all.size(); ++i) factor_box(all, i, std::span(boxes).subspan(1));
    terms = make_terms();  // So that an edit shows in the frame that made it.
    boxes = lay_out(terms, rest);
  }
  for (std::size_t i = 0; i < terms.size(); ++i)
    paint_term(terms[i], boxes[i], i == 0 ? typing : std::nullopt);

  if (!ImGui::IsMouseDown(0)) carried_.reset();
  const Order& order = editor.selected_node()->props->pose.order;
  const bool looking = carried_ || area.contains(vec(ImGui::GetIO().MousePos));
  if (!looking || ghost_id_ != editor.selection() || ghost_for_ != order) previous_order_.reset();
}

void FactorStrip::factor_box(const std::vector<Factor>& all, std::size_t place, std::span<const Rect> boxes) {
  const Factor factor = all[place];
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
  // It changes places with a neighbour once the pointer would be over it in the new place too.
  const std::size_t first = all.size() - 1 - order.size();
  const std::size_t slot = place - first;
  const double x = ImGui::GetIO().MousePos.x;
  const double width = box.size().x;
  Order next = order;
  if (slot > 0 && x < std::min(box.min.x, boxes[place - 1].min.x + width * 0.8))
    std::swap(next[slot], next[slot - 1]);
  if (slot < 3 && x > std::max(box.max.x, boxes[place + 1].max.x - width * 0.8))
    std::swap(next[slot], next[slot + 1]);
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
  const std::vector<Factor> all = factors(props.pose);
  const auto applied =
      static_cast<std::size_t>(std::ceil(props.progress * static_cast<double>(all.size()) - 1e-9));
  const std::string label = props.progress >= 1 ? "apply step by step"
                            : applied == 0      ? "untouched"
                                                : "step " + std::to_string(applied) + ": " +
                                                 std::string(verb(all[all.size() - applied]));
  paint::text(label, widget::cut_left(area, px(128)).at({1, 0.5}) - Vec2{px(8), 0}, {1, 0.5},
              look().colors().muted, Type::Small);
  const std::optional<double> progress = widget::scrubber(area, props.progress, static_cast<int>(all.size()));
  widget::tooltip(entity_property("progress").help);
  if (progress && *progress != props.progress)
    ui_.act(action::SetProperty{ui_.editor().selection(), &entity_property("progress"), *progress});
}

}  // namespace skewlab
