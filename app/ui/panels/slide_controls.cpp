#include "ui/panels/slide_controls.hpp"

#include "scene/overrides.hpp"

namespace skewlab {
namespace {

void sliders_row(const Editing& ui, Slide slide) {
  static const PropertyInfo property{
      .key = "sliders",
      .help = "Properties to show as sliders while presenting, such as: jellyfish.skewX, jellyfish.angle",
      .kind = ValueKind::Text,
      .fallback = std::string()};
  std::string names;
  for (const Override& slider : slide.sliders)
    names.append(names.empty() ? "" : ", ").append(slider.target());
  const std::optional<Value> typed = ui.form.row(property, names);
  if (!typed) return;
  ui.notices.attempt([&] {
    const OverrideReader ids(*ui.editor().frame().scene.document);
    slide.sliders.clear();
    for (const std::string_view name : split(std::get<std::string>(*typed), ',')) {
      if (!trim(name).empty()) slide.sliders.push_back(ids.slider(trim(name)));
    }
    ui.editor().apply(action::ChangeSlide{slide});
  });
}

void changes(const Editing& ui, const Slide& slide) {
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
      ui.act(action::ChangeSlide{without});
    }
    paint::fitted_text(item.target() + " = " + value_text(*item.property, item.value), row,
                       look().colors().text, Type::Small);
  }
}

}  // namespace

void slide_list(const Editing& ui) {
  const DocumentPtr document = ui.editor().scene().document;
  const std::optional<std::size_t> shown = ui.editor().slide();
  Rect heading = widget::section("Slides");
  heading = {heading.min - Vec2{0, px(3)}, heading.max + Vec2{px(8), px(1)}};
  if (widget::icon_button(paint::Icon::Trash, widget::cut_right(heading, px(26)), "Delete the slide",
                          look().colors().muted, shown.has_value()))
    ui.act(action::DeleteSlide{});
  if (widget::icon_button(paint::Icon::Plus, widget::cut_right(heading, px(26)),
                          "Capture the present state as a new slide", look().colors().muted)) {
    ui.act(action::AddSlide{});
    ui.act(action::Select{});
  }
  if (!document->slides.empty() && widget::text_row("scene", "The scene itself", !shown).clicked)
    ui.act(action::ShowSlide{});
  for (std::size_t i = 0; i < document->slides.size(); ++i) {
    const Slide& slide = document->slides[i];
    const widget::Touch state = widget::text_row(
        std::to_string(i), std::to_string(i + 1) + "  " + (slide.title.empty() ? slide.name : slide.title),
        shown == i);
    if (ImGui::IsItemActivated()) {
      ui.act(action::ShowSlide{i});
      ui.act(action::Select{});
    }
    if (!state.held || !ImGui::IsMouseDragging(0) || !shown) continue;
    const double rows =
        std::floor((ImGui::GetIO().MousePos.y - ImGui::GetItemRectMin().y) / ImGui::GetItemRectSize().y);
    const auto place = static_cast<std::size_t>(
        std::clamp(static_cast<double>(i) + rows, 0.0, static_cast<double>(document->slides.size() - 1)));
    if (place != *shown) ui.act(action::MoveSlide{place});
  }
  widget::take_row(12);
}

void slide_rows(const Editing& ui) {
  const Slide slide = ui.editor().document().slides[*ui.editor().slide()];
  const widget::IdScope scope("slide");
  ui.form.rows(slide_properties(), slide, [&](const Property<Slide>& property, const Value& value) {
    Slide changed = slide;
    property.set(changed, value);
    ui.act(action::ChangeSlide{changed});
  });
  sliders_row(ui, slide);
  const Vec2 centre = ui.editor().frame().settings.stage().centre();
  widget::section("Camera");
  for (const Property<Camera>& property : camera_properties()) {
    const std::optional<Value> value =
        ui.form.row(property, property.get(slide.camera), {property.key == "x" ? centre.x : centre.y});
    if (!value) continue;
    Slide changed = slide;
    property.set(changed.camera, *value);
    ui.act(action::ChangeSlide{changed});
  }
  changes(ui, slide);
}

}  // namespace skewlab
