#include "ui/panels/slide_list.hpp"

#include "ui/dialogs/problem_list.hpp"
#include "ui/panels/slide_controls.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {
namespace {

constexpr double slide_row_height = 58;

constexpr double click_row_height = 24;

/// The place in the list that is this far below its top, for the slide at `carried`.
std::size_t place_at(const std::vector<Slide>& slides, std::size_t carried, double depth) {
  std::size_t place = 0;
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const double height =
        px(slide_row_height) + px(click_row_height) * static_cast<double>(slides[i].clicks.size());
    if (i == carried) continue;
    if (depth < height) break;
    depth -= height;
    ++place;
  }
  return place;
}

/// Its title, or else its name, or else its first words.
std::string slide_words(const Slide& slide) {
  if (!slide.title.empty() || !slide.name.empty()) return slide.title.empty() ? slide.name : slide.title;
  for (const EntityPtr& entity : slide.own.entities) {
    const Props& props = entity->props;
    if (!props.text.empty() && props.kind->text_syntax != TextSyntax::Formula)
      return props.text.substr(0, std::min<std::size_t>(props.text.find('\n'), 200));
  }
  return "";
}

/// Its caption, or what it changes, or what comes in on it.
std::string click_words(const Slide& slide, std::size_t number) {
  const Click& click = slide.clicks[number - 1];
  if (!click.caption.empty()) return click.caption;
  std::string words;
  // A drag of a handle also writes x and y, which say least.
  std::vector<Override> changes = click.set;
  std::ranges::stable_partition(
      changes, [](const Override& change) { return change.property->factor != Factor::Move; });
  for (const Override& change : changes) {
    if (words.size() < 80)
      words.append(words.empty() ? change.id + ": " : ", ")
          .append(change.id == changes.front().id ? std::string(change.property->key) : change.target());
  }
  for (const std::string& id : arrivals_on(slide, number))
    words.append(words.empty() ? "+ " : ", + ").append(id);
  return words.empty() ? "no change yet" : words;
}

}  // namespace

void SlideList::picture(std::size_t index, const Rect& area) {
  const Editor& editor = ui_.editor();
  const Scene& scene = editor.scene();
  Thumbnail& kept = thumbnails_[index];
  kept.is_in_view = true;
  const Pixels size(area.size());
  const bool is_fresh = kept.scene.assets == scene.assets &&
                        kept.assets_revision == scene.assets->revision() && kept.theme == editor.theme() &&
                        kept.size == size && shows_the_same(*kept.scene.document, *scene.document, index);
  // One a frame, and none in the middle of a drag.
  if (!is_fresh && !ImGui::IsMouseDown(0)) {
    is_behind_ = std::exchange(has_drawn_, true) || is_behind_;
    if (!is_behind_) {
      Frame frame = evaluate(scene, {index, still_time(*scene.document, index)}, editor.theme());
      frame.settings.background = Paint{frame.settings.opaque_background()};
      kept.texture.emplace(size).upload(capture(rasterizer_, frame, {size}));
      kept.size = size;
      kept.theme = editor.theme();
      kept.assets_revision = scene.assets->revision();
    }
  }
  if (is_fresh || (!is_behind_ && !ImGui::IsMouseDown(0))) kept.scene = scene;
  paint::box(area.grown(1), faded(look().colors().muted, 0.35), 0);
  if (kept.texture)
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(kept.texture->name()), im(area.min),
                                         im(area.max));
}

void SlideList::row(std::size_t index) {
  const DocumentPtr document = ui_.editor().scene().document;
  const std::optional<std::size_t> shown = ui_.editor().slide();
  Rect area = widget::take_row(slide_row_height);
  area = {area.min - Vec2{px(8), 0}, area.max + Vec2{px(8), 0}};
  if (index == 0) top_ = area.min.y;
  const bool is_in_view = ImGui::IsItemVisible();
  const Rect mark = Rect::centred(area.at({1, 0}) + Vec2{-px(12), px(11)}, Vec2{px(20)});
  const bool is_on_mark =
      is_in_view && !problems_.on_slide(index).empty() && mark.contains(vec(ImGui::GetIO().MousePos));
  if (shown == index && std::exchange(last_shown_, shown) != shown) {
    const float top = static_cast<float>(area.min.y) - ImGui::GetWindowPos().y + ImGui::GetScrollY();
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + px(slide_row_height) - ImGui::GetWindowHeight())));
  }
  const widget::Touch state =
      widget::list_row(std::to_string(index), area, shown == index && ui_.editor().click() == 0);
  const bool wants_menu = state.hovered && ImGui::IsMouseClicked(1);
  if (ImGui::IsItemActivated() || wants_menu) {
    ui_.act(action::ShowSlide{index});
    ui_.act(action::Select{});
  }
  if (state.held && ImGui::IsMouseDragging(0) && shown) {
    const std::size_t place = place_at(document->slides, *shown, ImGui::GetIO().MousePos.y - top_);
    if (place != *shown) ui_.act(action::MoveSlide{place});
  }
  if (state.clicked && is_on_mark) commands_.start("Problems…");
  if (is_in_view) {
    const Slide& slide = document->slides[index];
    Rect rest = area.grown(-px(5));
    picture(index, widget::cut_left(rest, px(85)));
    widget::cut_left(rest, px(8));
    paint::text(std::to_string(index + 1), rest.min, Vec2{0}, look().colors().muted, Type::Tiny);
    paint::wrapped_text(slide_words(slide), {rest.min + Vec2{0, px(10)}, rest.max}, look().colors().text,
                        Type::Small);
  }
  const widget::IdScope scope(index);
  if (is_in_view) problem_mark(index, mark);
  if (widget::begin_menu("menu", area, wants_menu)) {
    commands_.menu_items("Slide");
    widget::menu_rule();
    commands_.menu_items("Click");
    ImGui::EndPopup();
  }
  for (std::size_t click = 1; click <= ui_.editor().document().slides[index].clicks.size(); ++click)
    click_row(index, click);
}

void SlideList::problem_mark(std::size_t index, const Rect& area) {
  // One a frame, and none in the middle of a drag or of some typing.
  if (!problems_.is_checked(index) && !ImGui::IsAnyItemActive()) {
    is_behind_ = std::exchange(has_checked_, true) || is_behind_;
    if (!is_behind_) problems_.check(index);
  }
  const std::vector<Problem> problems = problems_.on_slide(index);
  if (problems.empty()) return;
  const bool has_error = std::ranges::any_of(problems, &Problem::is_error);
  paint::disc(area.centre(), 7, problem_color(has_error));
  paint::text(has_error ? "!" : "i", area.centre(), Vec2{0.5}, look().chrome().panel, Type::Caps);
  const widget::IdScope name(has_error ? "error" : "note");
  control_log().note(area);
}

void SlideList::click_row(std::size_t slide, std::size_t click) {
  const Editor& editor = ui_.editor();
  Rect area = widget::take_row(click_row_height);
  area = {area.min + Vec2{px(6), 0}, area.max + Vec2{px(8), 0}};
  const bool is_shown = editor.slide() == slide && editor.click() == click;
  const std::string name = "click " + std::to_string(click);
  const widget::Touch state = widget::list_row(name, area, is_shown);
  const bool wants_menu = state.hovered && ImGui::IsMouseClicked(1);
  if (ImGui::IsItemActivated() || wants_menu) {
    ui_.act(action::ShowSlide{slide});
    ui_.act(action::ShowClick{click});
    ui_.act(action::Select{});
  }
  if (state.held && ImGui::IsMouseDragging(0) && editor.click() > 0) {
    const double rows = std::floor((ImGui::GetIO().MousePos.y - area.min.y) / area.size().y);
    const auto place = static_cast<std::size_t>(std::max(static_cast<double>(click) + rows, 1.0));
    if (std::min(place, editor.document().slides[slide].clicks.size()) != editor.click())
      ui_.act(action::MoveClick{place});
  }
  if (ImGui::IsItemVisible()) {
    Rect rest = area;
    paint::text(std::to_string(click), widget::cut_left(rest, px(24)).centre(), Vec2{0.5},
                look().colors().muted, Type::Tiny);
    paint::fitted_text(click_words(editor.document().slides[slide], click), rest, look().colors().text,
                       Type::Small);
  }
  const widget::IdScope scope(name);
  if (widget::begin_menu("menu", area, wants_menu)) {
    commands_.menu_items("Click");
    ImGui::EndPopup();
  }
}

void SlideList::show() {
  has_drawn_ = has_checked_ = is_behind_ = false;
  const std::size_t count = ui_.editor().document().slides.size();
  const bool is_on_slide = ui_.editor().slide().has_value();
  if (!is_on_slide) last_shown_.reset();
  if (count > 0 && widget::text_row("scene", "The whole talk", !is_on_slide).clicked)
    ui_.act(action::ShowSlide{});
  for (std::size_t i = 0; i < count; ++i) row(i);
  std::erase_if(thumbnails_, [](const auto& entry) { return !entry.second.is_in_view; });
  for (auto& entry : thumbnails_) entry.second.is_in_view = false;
  widget::take_row(12);
}

}  // namespace skewlab
