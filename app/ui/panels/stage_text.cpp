#include "ui/panels/stage_text.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/scanner.hpp"
#include "base/text.hpp"
#include "editor/arrange.hpp"
#include "editor/writes.hpp"
#include "eval/live_text.hpp"
#include "eval/warps.hpp"
#include "figure/compose.hpp"
#include "figure/stage.hpp"
#include "player/zones.hpp"
#include "ui/widgets/paint.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

std::array<std::optional<HeadingBox>, 2> headings_of(const Frame& frame) {
  return heading_boxes(frame, {.zones = control_zones(frame), .stage = stage_of(frame)});
}

/// From the pixels of its text to the stage.
std::optional<Projection> text_projection(const Frame& frame, const Node& node) {
  const auto text_matrix = node.kind->text_matrix;
  if (text_matrix == nullptr || !node.is_seen() || node.is_in_space() || bend_of(frame, &node))
    return std::nullopt;
  if (!node.world) {
    if (node.kind->stays_affine) return std::nullopt;
    return frame.camera * node.projection().value() * text_matrix(node, {});
  }
  const Affine matrix = text_matrix(node, frame.camera * *node.world);
  return is_singular(matrix) ? std::nullopt : std::optional(Projection(matrix));
}

}  // namespace

bool StageText::can_open() const {
  const Node* node = ui_.editor().selected_node();
  return node != nullptr && !ui_.editor().has_several() && applies(entity_property("text"), *node->props) &&
         (!node->props->text.empty() || !node->kind->may_be_group);
}

bool StageText::takes_letters() const {
  const Frame& frame = ui_.editor().frame();
  const bool wants_title = frame.slide && frame.nodes.empty() && !frame.menko && frame.title.empty();
  return wants_title || (can_open() && is_only_text(*ui_.editor().selected_node()));
}

void StageText::open_for_letters() { open(can_open() ? Target::Entity : Target::Title, false); }

void StageText::open(Target target, bool selects_all) {
  const Editor& editor = ui_.editor();
  // Only the start of a slide shows every item of such a list.
  if (target == Target::Entity && editor.click() > 0 &&
      editor.selected_node()->props->bullets == Bullets::OneByOne)
    ui_.act(action::ShowClick{0});
  const Settings& settings = editor.frame().settings;
  target_ = target;
  id_ = editor.selection();
  slide_ = editor.slide();
  area_.emplace(target == Target::Entity
                    ? text_of(entity_property("text").declared(*editor.selected_node()->props))
                : target == Target::Title ? settings.title
                                          : settings.caption,
                selects_all);
  area_->typing.has_lines = target != Target::Title;
  has_source_box_ = false;
  is_untouched_ = selects_all;
  picture_ = Rect::centred(ui_.live.canvas.area().centre(), Vec2{0});
  ui_.live.playback.pause();
}

void StageText::open_heading_at(Vec2 pointer) {
  for (const Target target : {Target::Title, Target::Caption}) {
    const std::optional<HeadingBox> box = headings_of(ui_.editor().frame())[static_cast<std::size_t>(target)];
    if (!box || !bounds(ui_.live.canvas.view() * Rect(*box)).grown(px(4)).contains(pointer)) continue;
    if (target == Target::Title && ui_.editor().frame().title == placeholder_title) return open(target, true);
    open(target, false);
    if (const std::optional<Projection> to_screen = place_typing())
      area_->typing.point_at(to_screen->source(pointer).value(), false);
    return;
  }
}

void StageText::write(const std::string& text) const {
  const Editor& editor = ui_.editor();
  const bool is_title = target_ == Target::Title;
  if (target_ == Target::Entity) {
    ui_.act(action::SetProperty{id_, &entity_property("text"), text});
  } else if (editor.slide()) {
    Slide slide = editor.document().slides[*editor.slide()];
    (is_title             ? slide.title
     : editor.click() > 0 ? slide.clicks[editor.click() - 1].caption
                          : slide.caption) = text;
    ui_.act(action::ChangeSlide{slide});
  } else {
    ui_.act(
        action::SetSceneProperty{&find_property(scene_properties(), is_title ? "title" : "caption"), text});
  }
}

void StageText::close() {
  const bool is_emptied = area_->typing.text().empty() && !is_untouched_;
  area_.reset();
  if (!is_emptied) return;
  // A text with no words could not be found again.
  const Node* node = target_ == Target::Entity ? ui_.editor().selected_node() : nullptr;
  const bool is_gone = node != nullptr && is_only_text(*node) && node->end == *ui_.editor().selected() + 1;
  if (!is_gone) return write("");
  // On a click it is only hidden, and must not keep the space that held its place.
  ui_.editor().cancel_gesture();
  ui_.act(action::Delete{{id_}});
}

const Fault* StageText::fault() const {
  const PropertyInfo& row =
      target_ == Target::Entity
          ? static_cast<const PropertyInfo&>(entity_property("text"))
          : find_property(scene_properties(), target_ == Target::Title ? "title" : "caption");
  const std::vector<Fault>& faults = ui_.editor().frame().faults;
  const auto found = std::ranges::find_if(faults, [&](const Fault& one) {
    return one.property == &row && (target_ != Target::Entity || one.id == id_);
  });
  return found != faults.end() ? &*found : nullptr;
}

std::optional<Projection> StageText::place_typing() {
  const Frame& frame = ui_.editor().frame();
  const Affine& view = ui_.live.canvas.view();
  std::optional<Projection> on_stage;
  std::string_view shown;
  TextStyle style;
  if (const Node* node = ui_.editor().selected_node(); target_ == Target::Entity && node->text) {
    picture_ = box_round(frame, ui_.editor().selected_roots(), view * frame.camera).value_or(picture_);
    on_stage = text_projection(frame, *node);
    shown = node->text->text;
    style = style_of_text(frame, *node);
  } else if (const auto box = target_ != Target::Entity
                                  ? headings_of(frame)[static_cast<std::size_t>(target_)]
                                  : std::nullopt) {
    picture_ = bounds(view * Rect(*box));
    on_stage = Projection(translation(box->min));
    shown = target_ == Target::Title ? frame.title : frame.caption;
    style = box->style;
  }
  const std::string& typed = area_->typing.text();
  has_source_box_ = has_source_box_ || (!on_stage && (!typed.empty() || target_ == Target::Entity)) ||
                    fault() != nullptr || (shown != typed && !typed.empty()) ||
                    words_and_formulas(typed).size() > 1;
  if (has_source_box_ || !on_stage) return std::nullopt;
  area_->typing.set_style(style);
  return view * *on_stage;
}

void StageText::show_source(const Rect& canvas) {
  const Rect room = canvas.grown(-px(8));
  const Fault* wrong = fault();
  const std::string message = wrong != nullptr ? wrong->cause.substr(0, wrong->cause.find('\n')) : "";
  const double width = std::min<double>(px(460), room.size().x);
  const double height = std::min(area_->height_for(width, Type::Code), room.size().y / 2);
  // There is always room for a message, so that the box holds still as one comes and goes.
  const Vec2 size{width, height + px(48)};
  Vec2 corner{picture_.centre().x - width / 2, picture_.max.y + px(14)};
  if (corner.y + size.y > room.max.y) corner.y = picture_.min.y - px(14) - size.y;
  const Rect box = Rect::sized(glm::round(glm::clamp(corner, room.min, glm::max(room.min, room.max - size))),
                               {width, height});
  const Rect under =
      Rect::sized(box.at({0, 1}) + Vec2{px(9), px(2)},
                  {width - px(18), paint::text_size(message, Type::Small, width - px(18)).y + px(12)});
  if (wrong != nullptr) {
    paint::box({box.min, {box.max.x, under.max.y}}, look().chrome().popup);
    paint::wrapped_text(message, under, look().colors().warning, Type::Small);
  }
  area_->show_in(box, Type::Code,
                 wrong != nullptr ? place_pointed_at(wrong->cause, area_->typing.text()) : std::nullopt);
}

void StageText::show(const Rect& canvas) {
  if (!area_) return;
  const Editor& editor = ui_.editor();
  if (editor.selection() != id_ || editor.slide() != slide_ ||
      (target_ == Target::Entity && !editor.selected()))
    return area_.reset();
  const widget::IdScope scope("typing");
  std::vector<input::Event> events = std::exchange(ui_.form.fields.events, {});
  const auto is_enter = [](const input::Event& event) {
    const auto* key = std::get_if<input::Key>(&event);
    return key != nullptr && key->code == KeyCode::Enter;
  };
  if (!area_->typing.has_lines && std::ranges::any_of(events, is_enter)) ImGui::ClearActiveID();
  // Enter also starts the typing, and must not wipe a text where that has begun already.
  if (is_untouched_) std::erase_if(events, is_enter);
  is_untouched_ = is_untouched_ && events.empty() && !ImGui::IsMouseClicked(0);

  const std::string before = area_->typing.text();
  if (!area_->take_keys(events)) return close();
  // A space keeps an empty text's place on the stage.
  if (const std::string& text = area_->typing.text(); text != before) write(text.empty() ? " " : text);
  const std::optional<Projection> to_screen = place_typing();
  to_screen ? area_->show_over(*to_screen, editor.frame().scheme.colors.text) : show_source(canvas);
}

}  // namespace skewlab
