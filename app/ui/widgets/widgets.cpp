#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"

namespace skewlab::widget {
namespace {

constexpr double tooltip_delay = 0.5;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings;

}  // namespace

Panel::Panel(const char* name, const Rect& area, bool scrolls) {
  ImGui::SetNextWindowPos(im(area.min));
  ImGui::SetNextWindowSize(im(area.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(name, nullptr,
               fixed | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing |
                   (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
  ImGui::PopStyleVar();
  ImGui::PushClipRect(im(area.min), im(area.max), false);
  control_log().enter(name);
}

Panel::~Panel() {
  control_log().leave();
  ImGui::PopClipRect();
  ImGui::End();
}

Rect take_row(double height) {
  const Rect row =
      Rect::sized(vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, px(height)});
  ImGui::Dummy(im(row.size()));
  return row;
}

Rect cut_left(Rect& area, double width) {
  const Rect part{area.min, {area.min.x + width, area.max.y}};
  area.min.x += width;
  return part;
}

Rect cut_right(Rect& area, double width) {
  area.max.x -= width;
  return {{area.max.x, area.min.y}, area.max + Vec2{width, 0}};
}

Rect cut_top(Rect& area, double height) {
  const Rect part{area.min, {area.max.x, area.min.y + height}};
  area.min.y += height;
  return part;
}

Rect cut_bottom(Rect& area, double height) {
  area.max.y -= height;
  return {{area.min.x, area.max.y}, area.max + Vec2{0, height}};
}

Touch touch(std::string_view id, const Rect& area) {
  const IdScope scope(id);
  const ImGuiID item = ImGui::GetID("touch");
  const ImRect box(im(area.min), im(area.max));
  Touch result;
  ImGui::KeepAliveID(item);
  if (!ImGui::ItemAdd(box, item)) return result;
  result.clicked = ImGui::ButtonBehavior(box, item, &result.hovered, &result.held);
  control_log().note(area);
  return result;
}

input::Pointer stage_pointer(const Rect& area, Modifiers modifiers) {
  const ImGuiIO& io = ImGui::GetIO();
  const Touch state = touch("stage", area);
  const auto pans = [&](int button) {
    return ImGui::IsMouseDown(button) && ImGui::IsWindowHovered() &&
           area.contains(vec(io.MouseClickedPos[button]));
  };
  return {.at = ImGui::IsMousePosValid() ? std::optional(vec(io.MousePos)) : std::nullopt,
          .moved = vec(io.MouseDelta),
          .over = state.hovered,
          .pressed = ImGui::IsItemActivated(),
          .held = state.held,
          .clicked = state.clicked,
          .pressed_at = vec(io.MouseClickedPos[0]),
          .left_down = ImGui::IsMouseDown(0),
          .left_released = ImGui::IsMouseReleased(0),
          .right_down = ImGui::IsMouseDown(1),
          .panning = pans(1) || pans(2),
          .wheel = io.MouseWheel,
          .modifiers = modifiers};
}

bool tooltip_pending() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.HoveredId != 0 && context.HoveredIdTimer < tooltip_delay;
}

void tooltip(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive() || tooltip_pending()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(11), px(8)});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(300));
  look().need(text);
  ImGui::PushFont(look().font(Type::Small));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopFont();
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

void paragraph(std::string_view text, Color color, Type type) {
  if (text.empty()) return;
  look().need(text);
  ImGui::PushFont(look().font(type));
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

Rect section(std::string_view title, std::optional<Color> color) {
  Rect row = take_row(25);
  row.min.y += px(5);
  Vec2 at = row.at({0, 0.5});
  if (color) {
    paint::box(Rect::centred(at + Vec2{px(5), 0}, Vec2{px(10)}), *color, 2.5);
    at.x += px(17);
  }
  std::string capitals(title);
  for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  paint::text(capitals, at, {0, 0.5}, color.value_or(look().colors().muted), Type::Caps);
  return row;
}

bool button(std::string_view label, const Rect& area, Tone tone) {
  const Touch state = touch(label, area);
  const Chrome& chrome = look().chrome();
  Color fill = state.hovered ? chrome.field_hot : tone == Tone::Quiet ? transparent : chrome.field;
  if (tone == Tone::Primary) fill = state.hovered ? chrome.accent_hot : chrome.accent;
  const Color ink = tone == Tone::Primary                   ? white
                    : tone == Tone::Quiet && !state.hovered ? look().colors().muted
                                                            : look().colors().text;
  paint::box(area, fill);
  paint::text(label, area.centre(), Vec2{0.5}, ink,
              tone == Tone::Primary || tone == Tone::Selected ? Type::Bold : Type::Body);
  return state.clicked;
}

double button_width(std::string_view label) {
  return std::round(paint::text_size(label, Type::Bold).x) + px(30);
}

bool icon_button(paint::Icon icon, const Rect& area, std::string_view help, Color color, bool enabled) {
  const Touch state = touch(help, area);
  tooltip(help);
  if (state.hovered && enabled) paint::box(area, look().chrome().field_hot);
  paint::icon(icon, area.centre(), faded(color, enabled ? 1 : 0.35));
  return state.clicked && enabled;
}

bool chip(std::string_view label, const Rect& area, bool on) {
  const Touch state = touch(label, area);
  const Chrome& chrome = look().chrome();
  paint::box(area, on ? chrome.selected : state.hovered ? chrome.field_hot : chrome.field, 20);
  if (on) paint::frame(area, faded(chrome.accent_hot, state.hovered ? 1 : 0.55), 20);
  paint::text(label, area.centre(), Vec2{0.5}, on ? look().colors().text : look().colors().muted,
              Type::Small);
  return state.clicked;
}

bool toggle(const Rect& area, bool on) {
  const Touch state = touch("toggle", area);
  const Rect track = Rect::centred(area.at({1, 0.5}) - Vec2{px(18), 0}, {px(36), px(20)});
  paint::box(track, on ? look().chrome().accent : look().chrome().field_hot, 10);
  paint::disc(track.centre() + Vec2{px(on ? 8 : -8), 0}, state.hovered ? 8 : 7,
              on ? white : look().colors().muted);
  return state.clicked;
}

Touch list_row(std::string_view id, const Rect& area, bool selected) {
  const Touch state = touch(id, area);
  if (selected || state.hovered)
    paint::box(area, selected ? look().chrome().selected : look().chrome().field);
  return state;
}

Rect take_list_row() {
  const Rect row = take_row(list_row_height);
  return {row.min - Vec2{px(8), 0}, row.max + Vec2{px(8), 0}};
}

Touch text_row(std::string_view id, std::string_view text, bool selected) {
  const Rect row = take_list_row();
  const Touch state = list_row(id, row, selected);
  if (ImGui::IsItemVisible())
    paint::fitted_text(text, {row.min + Vec2{px(8), 0}, row.max}, look().colors().text);
  return state;
}

bool begin_menu(const char* id, const Rect& anchor, bool open, double width) {
  if (open) ImGui::OpenPopup(id);
  if (!ImGui::IsPopupOpen(id)) return false;
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const bool upwards = anchor.max.y > screen.y * 0.6;
  const Vec2 at{std::min<double>(anchor.min.x, screen.x - px(width + 6)),
                upwards ? anchor.min.y - px(4) : anchor.max.y + px(4)};
  ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, {0, upwards ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({px(width), 0},
                                      im({px(width), (upwards ? at.y : screen.y - at.y) - px(8)}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
  const bool shown = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  return shown;
}

bool menu_item(std::string_view label, std::string_view shortcut, bool enabled, bool ticked) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const Rect row = take_row(28);
  ImGui::PopStyleVar();
  const Touch state = touch(label, row);
  const Palette& colors = look().colors();
  if (state.hovered && enabled) paint::box(row, look().chrome().selected);
  paint::text(label, row.at({0, 0.5}) + Vec2{px(10), 0}, {0, 0.5}, faded(colors.text, enabled ? 1 : 0.4));
  const Vec2 right = row.at({1, 0.5}) - Vec2{px(10), 0};
  const double width =
      paint::text(shortcut, right, {1, 0.5}, faded(colors.muted, enabled ? 1 : 0.5), Type::Small);
  if (ticked) paint::icon(paint::Icon::Tick, right - Vec2{width + px(width > 0 ? 14 : 6), 0}, colors.text);
  if (state.clicked && enabled) ImGui::CloseCurrentPopup();
  return state.clicked && enabled;
}

void menu_rule() {
  const Rect row = take_row(4);
  paint::box({row.at({0, 1}) + Vec2{px(8), 0}, row.max + Vec2{-px(8), 1}}, faded(look().colors().muted, 0.25),
             0);
}

std::optional<std::size_t> dropdown(const Rect& area, std::string_view shown,
                                    std::span<const std::string_view> choices) {
  const Touch state = touch("dropdown", area);
  paint::box(area, state.hovered ? look().chrome().field_hot : look().chrome().field);
  paint::text(shown, area.at({1, 0.5}) - Vec2{px(24), 0}, {1, 0.5}, look().colors().text);
  paint::icon(paint::Icon::Down, area.at({1, 0.5}) - Vec2{px(13), 0}, look().colors().muted);
  std::optional<std::size_t> picked;
  if (!begin_menu("choices", area, state.clicked, std::max(130.0, area.size().x / look().scale())))
    return picked;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (menu_item(choices[i], {}, true, choices[i] == shown)) picked = i;
  }
  ImGui::EndPopup();
  return picked;
}

std::optional<double> scrubber(const Rect& area, double value, int stops) {
  const Touch state = touch("scrubber", area);
  const Rect track = Rect::centred(area.centre(), {area.size().x - px(14), px(4)});
  std::optional<double> result;
  if (state.held) {
    value = std::clamp((ImGui::GetIO().MousePos.x - track.min.x) / track.size().x, 0.0, 1.0);
    const double stop = stops > 0 ? std::round(value * stops) / stops : value;
    if (std::abs(stop - value) * track.size().x < px(6)) value = stop;
    result = value;
  }
  paint::box(track, look().chrome().field_hot, 2);
  paint::box({track.min, track.at({value, 1})}, look().chrome().accent, 2);
  for (int i = 1; i < stops; ++i)
    paint::disc(track.at({static_cast<double>(i) / stops, 0.5}), 1.5, look().chrome().panel);
  paint::disc(track.at({value, 0.5}), state.hovered || state.held ? 7 : 6, look().colors().text);
  return result;
}

bool begin_dialog(const char* id, std::string_view title, double width) {
  if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const double fitted = std::min<double>(px(width), screen.x - px(16));
  ImGui::SetNextWindowPos(im(screen / 2.0), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints(im({fitted, 0}), im({fitted, screen.y - px(16)}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
  const bool shown = ImGui::BeginPopupModal(id, nullptr, fixed | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  // ImGui fades the dimming in over many frames, which an idle window does not draw.
  ImGui::GetCurrentContext()->DimBgRatio = 1;
  if (!shown) return false;
  control_log().enter(id);
  paint::fitted_text(title, take_row(30), look().colors().text, Type::Heading);
  return true;
}

bool end_dialog(bool done) {
  control_log().leave();
  if (done) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return !done;
}

std::optional<std::size_t> button_row(std::span<const std::string_view> labels) {
  take_row(6);
  Rect row = take_row(32);
  std::optional<std::size_t> clicked;
  for (std::size_t i = labels.size(); i-- > 0;) {
    if (button(labels[i], cut_right(row, button_width(labels[i])),
               i + 1 == labels.size() ? Tone::Primary : Tone::Plain))
      clicked = i;
    cut_right(row, px(8));
  }
  return clicked;
}

}  // namespace skewlab::widget
