#include "ui/slide_controls.hpp"

#include "scene/overrides.hpp"
#include "ui/property_row.hpp"

namespace skewlab {
namespace {

void sliders_row(Desk& desk, Slide slide) {
  static const PropertyInfo property{
      .key = "sliders",
      .help = "Properties to show as sliders while presenting, such as: jellyfish.skewX, jellyfish.angle",
      .kind = ValueKind::Text,
      .fallback = std::string()};
  std::string names;
  for (const Override& slider : slide.sliders)
    names.append(names.empty() ? "" : ", ").append(slider.target());
  const std::optional<Value> typed = property_row(desk, property, names);
  if (!typed) return;
  desk.attempt([&] {
    const OverrideReader ids(*desk.editor().frame().scene.document);
    slide.sliders.clear();
    for (const std::string_view name : split(std::get<std::string>(*typed), ',')) {
      if (!trim(name).empty()) slide.sliders.push_back(ids.slider(trim(name)));
    }
    desk.editor().apply(action::ChangeSlide{slide});
  });
}

void changes(Desk& desk, const Slide& slide) {
  widget::section("What it changes");
  if (slide.set.empty())
    widget::paragraph("Nothing yet. Edits that you make while this slide is shown belong to it.",
                      look().colors().muted, Type::Small);
  for (const Override& item : slide.set) {
    const widget::IdScope scope(item.target());
    Rect row = widget::take_row(20);
    if (widget::icon_button(paint::Icon::Close, widget::cut_right(row, px(24)),
                            "Take this change out of the slide", look().colors().muted)) {
      Slide without = slide;
      std::erase(without.set, item);
      desk.act(action::ChangeSlide{without});
    }
    paint::fitted_text(item.target() + " = " + value_text(*item.property, item.value), row,
                       look().colors().text, Type::Small);
  }
}

}  // namespace

void slide_list(Desk& desk) {
  const DocumentPtr document = desk.editor().scene().document;
  const std::optional<std::size_t> shown = desk.editor().moment().slide;
  Rect heading = widget::section("Slides");
  heading = {heading.min - Vec2{0, px(3)}, heading.max + Vec2{px(8), px(1)}};
  if (widget::icon_button(paint::Icon::Trash, widget::cut_right(heading, px(26)), "Delete the slide",
                          look().colors().muted, shown.has_value()))
    desk.act(action::DeleteSlide{});
  if (widget::icon_button(paint::Icon::Plus, widget::cut_right(heading, px(26)),
                          "Capture the present state as a new slide", look().colors().muted)) {
    desk.act(action::AddSlide{});
    desk.act(action::Select{});
  }
  if (!document->slides.empty() && widget::text_row("scene", "The scene itself", !shown).clicked)
    desk.act(action::ShowSlide{});
  for (std::size_t i = 0; i < document->slides.size(); ++i) {
    const Slide& slide = document->slides[i];
    const widget::Touch state = widget::text_row(
        std::to_string(i), std::to_string(i + 1) + "  " + (slide.title.empty() ? slide.name : slide.title),
        shown == i);
    if (ImGui::IsItemActivated()) {
      desk.act(action::ShowSlide{i});
      desk.act(action::Select{});
    }
    if (!state.held || !ImGui::IsMouseDragging(0) || !shown) continue;
    const double rows =
        std::floor((ImGui::GetIO().MousePos.y - ImGui::GetItemRectMin().y) / ImGui::GetItemRectSize().y);
    const auto place = static_cast<std::size_t>(
        std::clamp(static_cast<double>(i) + rows, 0.0, static_cast<double>(document->slides.size() - 1)));
    if (place != *shown) desk.act(action::MoveSlide{place});
  }
  widget::take_row(12);
}

void slide_rows(Desk& desk) {
  const Slide slide = desk.editor().document().slides[*desk.editor().moment().slide];
  const widget::IdScope scope("slide");
  property_rows(desk, slide_properties(), slide, [&](const Property<Slide>& property, const Value& value) {
    Slide changed = slide;
    property.set(changed, value);
    desk.act(action::ChangeSlide{changed});
  });
  sliders_row(desk, slide);
  const Vec2 centre = desk.editor().frame().settings.stage().centre();
  widget::section("Camera");
  for (const Property<Camera>& property : camera_properties()) {
    const std::optional<Value> value =
        property_row(desk, property, property.get(slide.camera), {property.key == "x" ? centre.x : centre.y});
    if (!value) continue;
    Slide changed = slide;
    property.set(changed.camera, *value);
    desk.act(action::ChangeSlide{changed});
  }
  changes(desk, slide);
}

}  // namespace skewlab
