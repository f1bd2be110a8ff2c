#include "player/sliders.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "draw/painter.hpp"
#include "editor/controls.hpp"
#include "editor/shown_digits.hpp"
#include "player/chrome.hpp"
#include "player/zones.hpp"

namespace skewlab {
namespace {

Range range_for(const SlideSlider& wanted, const PropertyInfo& control, double start) {
  const double reach = std::max(control.unit == Unit::Length ? 200.0 : 2.0, std::abs(start));
  Range range = control.slider.value_or(Range{start - reach, start + reach});
  range = {wanted.min.value_or(std::min(range.min, start)), wanted.max.value_or(std::max(range.max, start))};
  if (range.max <= range.min && wanted.min) range.max = range.min + reach;
  if (range.max <= range.min) range.min = range.max - reach;
  return {std::clamp(range.min, control.valid.min, control.valid.max),
          std::clamp(range.max, control.valid.min, control.valid.max)};
}

/// Of a drag: the power of ten that gives the slider over a hundred places, unless the texts show fewer.
int decimals_of(const Slider& slider) {
  const double span = slider.range.max - slider.range.min;
  if (slider.unit == Unit::Whole || span <= 0) return 0;
  if (slider.snap) {
    const std::string digits = format_rounded(*slider.snap, 9);
    const std::size_t point = digits.find('.');
    return point == std::string::npos ? 0 : static_cast<int>(digits.size() - point - 1);
  }
  const auto usual = static_cast<int>(std::clamp(std::ceil(2 - std::log10(span) - 1e-9), 0.0, 9.0));
  return slider.text_decimals && span * std::pow(10.0, *slider.text_decimals) >= 2
             ? std::min(usual, *slider.text_decimals)
             : usual;
}

std::string own_label(const Node& node) {
  for (const EntityProperty& row : entity_properties()) {
    if (row.role == Role::SliderLabel && node.kind->takes(row)) return text_of(row.get(*node.props));
  }
  return {};
}

/// Set smaller if it would be wider than `room`.
void paint_label(Painter& painter, const std::string& words, double size, Vec2 at, double room, Color color) {
  const double width = painter.lay_out(words, {size, true})->size.x;
  painter.text(words, {size * std::min(1.0, room / std::max(width, 1.0)), true}, at, {0, 0.5}, color);
}

}  // namespace

Rect Slider::track() const { return {area.at({0.075, 0.72}), area.at({0.925, 0.72})}; }

double Slider::value_in(const Frame& frame) const {
  const Node& node = *frame.find(id);
  const Value value = property->get(*node.props);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* is_on = std::get_if<bool>(&value)) return *is_on ? 1 : 0;
  return property->role == Role::Side ? node.size[property->axis] : 0;
}

double Slider::step() const { return snap.value_or(1 / std::pow(10.0, decimals_of(*this))); }

std::string Slider::reading(double value) const {
  const int decimals = decimals_of(*this);
  const bool is_finer = parse_number(format_rounded(value, decimals)) != value;
  return format_display(value, decimals + (is_finer ? 1 : 0)) + (unit == Unit::Degrees ? "°" : "");
}

Color Slider::color(Theme theme) const {
  return property->factor ? palette(theme).of(*property->factor) : chrome_of(theme).accent_hot;
}

void Slider::set(Editor& editor, double value) const {
  if (is_switch()) return editor.apply(action::SetProperty{id, property, value != 0});
  if (snap) value = std::round(value / *snap) * *snap;
  value = std::clamp(*parse_number(format_rounded(value, decimals_of(*this))), range.min, range.max);
  // As a drag, it would be kept within the number's own range, which the slider's may exceed.
  const bool is_linked = editor.frame().find(id)->props->link(*property) != nullptr;
  if (value != value_in(editor.frame())) editor.apply(action::SetProperty{id, property, value, is_linked});
}

Sliders::Sliders(const Frame& frame, std::span<const SlideSlider> wanted) {
  std::map<std::string, int> uses;
  for (const SlideSlider& item : wanted) {
    const EntityProperty* property = property_named(entity_properties(), item.property->key);
    const Node* node = frame.find(item.id);
    if (node == nullptr || property == nullptr) continue;
    const PropertyInfo control = control_for(*property, *node);
    Slider slider{.id = item.id, .property = property, .label = item.label, .unit = control.unit};
    if (property->role == Role::MainValue) slider.snap = node->props->pins->snap;
    if (slider.label.empty() && property->role == Role::MainValue) slider.label = own_label(*node);
    if (slider.label.empty())
      slider.label = property->role == Role::MainValue ? item.id : std::string(property->key);
    if (!slider.is_switch()) slider.range = range_for(item, control, slider.value_in(frame));
    slider.text_decimals = shown_decimals(frame, item.id, property->key);
    ++uses[slider.label];
    all_.push_back(std::move(slider));
  }
  if (all_.empty()) return;
  panel_ = slider_panel(frame.settings.stage(), all_.size());
  const Rect rows = panel_->grown(-panel_->size().x * slider_padding);
  const auto count = static_cast<double>(all_.size());
  for (std::size_t i = 0; i < all_.size(); ++i) {
    Slider& slider = all_[i];
    if (uses[slider.label] > 1) slider.label = slider.id + " " + slider.label;
    slider.area = {rows.at({0, static_cast<double>(i) / count}),
                   rows.at({1, static_cast<double>(i + 1) / count})};
  }
}

void Sliders::press(Editor& editor, Vec2 point) {
  const auto found =
      std::ranges::find_if(all_, [&](const Slider& slider) { return slider.area.contains(point); });
  if (found == all_.end()) return;
  if (found->is_switch()) return found->set(editor, 1 - found->value_in(editor.frame()));
  held_ = found - all_.begin();
  editor.begin_gesture();
}

void Sliders::drag_to(Editor& editor, Vec2 point, bool snaps) const {
  if (!held_) return;
  const Slider& slider = all_[*held_];
  const Rect track = slider.track();
  const int decimals = decimals_of(slider);
  double value = std::lerp(slider.range.min, slider.range.max, (point.x - track.min.x) / track.size().x);
  const double step = slider.unit == Unit::Degrees ? 15 : decimals == 0 ? 10 : 25 * std::pow(10.0, -decimals);
  if (snaps) value = std::round(value / step) * step;
  slider.set(editor, value);
}

void Sliders::release(Editor& editor) {
  if (std::exchange(held_, std::nullopt)) editor.end_gesture();
}

DisplayList Sliders::paint(const Frame& frame) const {
  Painter painter(frame.settings.stage());
  if (!panel_) return painter.finish();
  painter.typeface = frame.typeface;
  const Chrome& chrome = chrome_of(frame.settings.ink());
  const Palette& colors = palette(frame.settings.ink());
  const double unit = panel_->size().x / 360;
  const auto pill = [&](const Rect& box, Color color) {
    painter.fill(rounded_points(box, box.size().y / 2), color);
  };
  painter.fill(rounded_points(*panel_, 14 * unit), faded(chrome.panel, 0.94));

  for (const Slider& slider : all_) {
    const double value = slider.value_in(frame);
    const Color color = slider.color(frame.settings.ink());
    const Rect line{slider.area.at({0.04, slider.is_switch() ? 0.5 : 0.27}),
                    slider.area.at({0.96, slider.is_switch() ? 0.5 : 0.27})};
    Rect track = slider.track();
    Vec2 thumb = track.min;
    double taken = 66 * unit;
    if (slider.is_switch()) {
      track = {line.max - Vec2{42 * unit, 0}, line.max - Vec2{15 * unit, 0}};
      thumb = track.at({value, 0});
      pill(track.grown(15 * unit), value == 0 ? chrome.field_hot : color);
    } else {
      const auto place = [&](double of) {
        const double span = slider.range.max - slider.range.min;
        return track.at({span > 0 ? std::clamp((of - slider.range.min) / span, 0.0, 1.0) : 0, 0});
      };
      thumb = place(value);
      pill(track.grown(4 * unit), chrome.field_hot);
      pill(bounds(std::array{place(0), thumb}).grown(4 * unit), color);
      taken =
          painter.text(slider.reading(value), {25 * unit, true}, line.max, {1, 0.5}, colors.text).size().x;
    }
    painter.fill(circle_points(thumb, 12.5 * unit), color);
    painter.fill(circle_points(thumb, 9.5 * unit), white);
    paint_label(painter, slider.label, 25 * unit, line.min,
                std::max(line.size().x - taken - 12 * unit, 60 * unit),
                slider.property->factor ? color : colors.text);
  }
  return painter.finish();
}

}  // namespace skewlab
