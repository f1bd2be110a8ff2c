#include "ui/widgets/text_area.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/widgets/control_log.hpp"
#include "ui/widgets/imgui_compat.hpp"
#include "ui/widgets/paint.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

Vec2 area_padding() { return {px(9), px(6)}; }

std::vector<Vec2> on_screen(const Projection& to_screen, const Rect& box) {
  return to_screen.polygon(box.corners(), Rect{}.grown(1e5));
}

void fill_polygon(std::span<const Vec2> points, Color color) {
  std::vector<ImVec2> corners;
  std::ranges::transform(points, std::back_inserter(corners), im);
  ImGui::GetWindowDrawList()->AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()),
                                                  packed(color));
}

}  // namespace

bool TextArea::take_keys(std::span<const input::Event> events) {
  early_.insert(early_.end(), events.begin(), events.end());
  const bool is_first = id_ == 0;
  if (is_first) {
    id_ = ImGui::GetID("text area");
    ImGui::FocusWindow(ImGui::GetCurrentWindow());
    ImGui::SetActiveID(id_, ImGui::GetCurrentWindow());
  }
  if (ImGui::GetActiveID() != id_) return false;
  ImGui::KeepAliveID(id_);
  for (const input::Event& event : is_first ? std::vector<input::Event>{} : std::exchange(early_, {}))
    typing.take(event);
  return true;
}

void TextArea::take_pointer(const Projection& to_screen) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_over = contains(vec(io.MousePos));
  const bool is_pressed = is_over && ImGui::IsMouseClicked(0);
  is_dragging_ = is_pressed || (is_dragging_ && ImGui::IsMouseDown(0));
  GImGui->ActiveIdAllowOverlap = !is_over && !is_dragging_;
  if (is_over) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  const std::optional<Vec2> point = to_screen.source(vec(io.MousePos));
  if (!is_dragging_ || !point) return;
  typing.point_at(*point, !is_pressed || io.KeyShift);
  if (!is_pressed || io.MouseClickedCount[0] < 2) return;
  io.MouseClickedCount[0] == 2 ? typing.select_word() : typing.select_all();
  is_dragging_ = false;
}

void TextArea::paint_marks(const Projection& to_screen, Color ink) {
  const std::vector<Rect> selection = typing.selection_boxes();
  for (const Rect& box : selection)
    fill_polygon(on_screen(to_screen, box), faded(look().chrome().accent_hot, 0.35));
  const Rect caret = typing.caret_box();
  const std::optional<Vec2> top = to_screen(caret.min);
  const std::optional<Vec2> foot = to_screen(caret.max);
  compat::want_text(top.value_or(Vec2{0}));
  if (!top || !foot) return;
  if (selection.empty()) paint::line(*top, *foot, ink, 1.6);
  const widget::IdScope name("caret");
  control_log().note({*top, *foot});
}

void TextArea::show_over(const Projection& to_screen, Color ink) {
  const TextBlock& block = typing.block();
  outline_ = on_screen(to_screen, Rect{Vec2{0}, block.size}.grown(block.font_size / 5));
  take_pointer(to_screen);
  for (std::size_t i = 0; i < outline_.size(); ++i)
    paint::line(outline_[i], outline_[(i + 1) % outline_.size()], look().chrome().accent_hot);
  paint_marks(to_screen, ink);
}

double TextArea::height_for(double width, Type type) {
  TextStyle style = look().style_of(type);
  style.width = width - 2 * area_padding().x;
  typing.set_style(style);
  return typing.block().size.y + 2 * area_padding().y;
}

void TextArea::show_in(const Rect& area, Type type, std::optional<std::size_t> marked) {
  const double spare = std::max(0.0, height_for(area.size().x, type) - area.size().y);
  const std::array<Vec2, 4> corners = area.corners();
  outline_.assign(corners.begin(), corners.end());
  if (contains(vec(ImGui::GetIO().MousePos))) scroll_ -= ImGui::GetIO().MouseWheel * px(40);
  if (const Rect caret = typing.caret_box(); std::exchange(followed_, caret) != caret)
    scroll_ = std::min(caret.min.y, std::max(scroll_, caret.max.y + 2 * area_padding().y - area.size().y));
  scroll_ = std::clamp(scroll_, 0.0, spare);
  const Vec2 origin = glm::round(area.min + area_padding() - Vec2{0, scroll_});
  const Projection to_screen(translation(origin));
  take_pointer(to_screen);

  paint::box(area, look().chrome().field);
  paint::frame(area, look().chrome().accent_hot);
  ImGui::PushClipRect(im(area.min + 1.0), im(area.max - 1.0), true);
  if (marked) {
    const Rect box = bounds(translation(origin) * typing.cell_at(*marked).box);
    paint::box(box, faded(look().colors().warning, 0.4), 2);
    paint::line(box.at({0, 1}), box.max, look().colors().warning, 2);
    const widget::IdScope name("mistake");
    control_log().note(box);
  }
  paint_marks(to_screen, look().colors().text);
  // Only the lines in view are drawn. They wrap by themselves as they do in the whole.
  const std::vector<TextCell>& cells = typing.block().cells;
  const auto cell_below = [&](double y) {
    return std::ranges::lower_bound(cells, y, {}, [](const TextCell& cell) { return cell.box.max.y; });
  };
  const TextCell& first = *std::min(cell_below(scroll_), cells.end() - 1);
  const auto last = cell_below(scroll_ + area.size().y + 2 * first.box.size().y);
  TextStyle style = look().style_of(type);
  style.width = area.size().x - 2 * area_padding().x;
  paint::shaped_text(
      std::string_view(typing.text())
          .substr(first.begin, last != cells.end() ? last->begin - first.begin : std::string::npos),
      origin + Vec2{0, first.box.min.y}, look().colors().text, style);
  ImGui::PopClipRect();
  const widget::IdScope name("text");
  control_log().note(area);
}

}  // namespace skewlab
