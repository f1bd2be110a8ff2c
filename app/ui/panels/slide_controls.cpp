#include "ui/panels/slide_controls.hpp"

#include "base/number.hpp"
#include "model/overrides.hpp"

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
    const std::vector<SlideSlider> before = std::exchange(slide.sliders, {});
    for (const std::string_view name : split(std::get<std::string>(*typed), ',')) {
      if (trim(name).empty()) continue;
      const SlideSlider slider{ids.slider(trim(name))};
      const auto kept = std::ranges::find(before, slider.target(), &SlideSlider::target);
      slide.sliders.push_back(kept != before.end() ? *kept : slider);
    }
    ui.editor().apply(action::ChangeSlide{slide});
  });
}

void slider_rows(const Editing& ui, const Slide& slide) {
  widget::section("Sliders");
  sliders_row(ui, slide);
  for (std::size_t i = 0; i < slide.sliders.size(); ++i) {
    const SlideSlider& slider = slide.sliders[i];
    const widget::IdScope scope(slider.target());
    paint::fitted_text(slider.target(), widget::take_row(20), look().colors().muted, Type::Small);
    for (const Property<SlideSlider>& property : slider_properties()) {
      if (slider.property->kind == ValueKind::Switch && property.kind == ValueKind::Number) continue;
      const std::optional<Value> value = ui.form.row(property, property.get(slider));
      if (!value) continue;
      Slide changed = slide;
      property.set(changed.sliders[i], *value);
      ui.act(action::ChangeSlide{changed});
    }
  }
}

const Property<Slide>& notes_property() { return find_property(slide_properties(), "notes"); }

/// Those of a click, from 1, or with 0 of the slide itself.
void changes(const Editing& ui, Slide slide, std::size_t click) {
  const std::vector<Override>& set = *slide.sets()[click];
  widget::section("What it changes");
  const std::vector<std::string> arrivals = arrivals_on(slide, click);
  for (const std::string& id : arrivals)
    paint::fitted_text(id + " comes in", widget::take_row(20), look().colors().text, Type::Small);
  if (set.empty() && arrivals.empty())
    widget::paragraph(
        click > 0 ? "Nothing yet. Whatever you drag, change, add or delete now will happen on this click."
                  : "Nothing yet. When you edit a shared entity while this slide is shown, the change is "
                    "listed here.",
        look().colors().muted, Type::Small);
  for (const Override& item : set) {
    const widget::IdScope scope(item.target());
    Rect row = widget::take_row(20);
    if (widget::icon_button(
            paint::Icon::Close, widget::cut_right(row, px(24)),
            click > 0 ? "Take this change out of the click" : "Take this change out of the slide",
            look().colors().muted)) {
      Slide without = slide;
      std::erase(*without.sets()[click], item);
      ui.act(action::ChangeSlide{without});
    }
    const double* number = std::get_if<double>(&item.value);
    paint::fitted_text(
        item.target() + " = " +
            (number != nullptr ? format_rounded(*number, 3) : value_text(*item.property, item.value)),
        row, look().colors().text, Type::Small);
  }
}

}  // namespace

void slide_rows(const Editing& ui) {
  const Slide slide = ui.editor().document().slides[*ui.editor().slide()];
  const widget::IdScope scope("slide");
  ui.form.rows(
      slide_properties(), slide,
      [&](const Property<Slide>& property, const Value& value) {
        Slide changed = slide;
        property.set(changed, value);
        ui.act(action::ChangeSlide{changed});
      },
      ui.live.plays_menko() ? nullptr : &notes_property());
  slider_rows(ui, slide);

  const Vec2 centre = ui.editor().frame().settings.stage().centre();
  widget::section("Camera");
  for (const Property<Camera>& property : camera_properties()) {
    const std::optional<Value> value =
        ui.form.row(property, property.get(slide.camera), {centre[property.axis]});
    if (!value) continue;
    Slide changed = slide;
    property.set(changed.camera, *value);
    ui.act(action::ChangeSlide{changed});
  }
  changes(ui, slide, 0);
}

std::vector<std::string> arrivals_on(const Slide& slide, std::size_t click) {
  std::vector<std::string> ids;
  for (const EntityPtr& entity : slide.own.entities) {
    const Props& props = entity->props;
    const bool is_list = props.bullets == Bullets::OneByOne;
    const auto starts_item = [](std::string_view line) {
      return !trim(line).empty() && line[0] != ' ' && line[0] != '\t';
    };
    const auto clicks =
        static_cast<std::size_t>(is_list ? std::ranges::count_if(split(props.text, '\n'), starts_item) : 1);
    const auto first = static_cast<std::size_t>(is_list ? std::max(props.appear, 1.0) : props.appear);
    if (click > 0 && first <= click && click < first + clicks) ids.push_back(entity->id);
  }
  return ids;
}

void click_rows(const Editing& ui) {
  const Slide slide = ui.editor().document().slides[*ui.editor().slide()];
  const std::size_t click = ui.editor().click();
  const widget::IdScope scope("click");
  for (const Property<Click>& property : click_properties()) {
    const std::optional<Value> value =
        ui.form.row(property, property.get(slide.clicks[click - 1]), {slide.click_seconds(click - 1)});
    if (!value) continue;
    Slide changed = slide;
    property.set(changed.clicks[click - 1], *value);
    ui.act(action::ChangeSlide{changed});
  }
  changes(ui, slide, click);
}

void show_notes(const Editing& ui, const Rect& area) {
  const widget::Panel panel("notes pane", area);
  Rect rest = area.grown(-px(12));
  paint::text("SPEAKER NOTES", widget::cut_top(rest, px(20)).min + Vec2{px(4), 0}, Vec2{0},
              look().colors().muted, Type::Caps);
  Slide slide = ui.editor().document().slides[*ui.editor().slide()];
  const std::optional<Value> typed = ui.form.text_box(notes_property(), slide.notes, rest);
  if (!typed) return;
  notes_property().set(slide, *typed);
  ui.act(action::ChangeSlide{slide});
}

}  // namespace skewlab
