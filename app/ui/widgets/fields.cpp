#include "ui/widgets/fields.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "base/number.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {
namespace {

/// Dear ImGui's text boxes do not shape, so such a text is shown whole beside the inspector.
void show_wrapped(const Rect& field, const std::string& text) {
  ImGui::SetNextWindowPos(im({ImGui::GetWindowPos().x - px(8), field.min.y}), ImGuiCond_Always, {1, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(Vec2{px(12)}));
  ImGui::BeginTooltip();
  const Vec2 size = paint::text_size(text, Type::Body, px(368));
  paint::wrapped_text(
      text, Rect::sized(vec(ImGui::GetCursorScreenPos()) - Vec2{0, px(4)}, {px(368), size.y + px(12)}),
      look().colors().text);
  ImGui::Dummy(im(size));
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

/// Beside the inspector, with the help of each function.
void show_completions(const Rect& field, const Completions& found) {
  std::string text = "Tab completes the first:";
  for (const std::string& name : found.names) {
    const std::span<const Function> forms =
        forms_of(name.ends_with('(') ? name.substr(0, name.size() - 1) : "");
    text.append("\n").append(
        forms.empty() ? name : std::string(forms.front().usage).append("   ").append(forms.front().help));
  }
  show_wrapped(field, text);
}

struct TypedText {
  std::string text;
  std::string completion;
};

}  // namespace

bool text_box(const Rect& area, std::string& value, bool focus, std::string_view completion) {
  const std::string before = for_text_box(value);
  TypedText typed{before, std::string(completion)};
  std::string& text = typed.text;
  const ImGuiInputTextCallback respond = [](ImGuiInputTextCallbackData* data) {
    auto& owner = *static_cast<TypedText*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
      data->CursorPos = data->SelectionStart = data->SelectionEnd = data->BufTextLen;
      data->InsertChars(data->BufTextLen, owner.completion.c_str());
      return 0;
    }
    owner.text.resize(data->BufTextLen);
    data->Buf = owner.text.data();
    return 0;
  };
  constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize;
  look().need(text);
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const ImVec2 flow = window.DC.CursorPos;
  const ImVec2 extent = window.DC.CursorMaxPos;
  ImGui::SetCursorScreenPos(im(area.min));
  const double spare = area.size().y - compat::size_of(look().font(Type::Body));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      im({px(area.size().x > px(70) ? 9 : 3), std::floor(spare / 2)}));
  if (focus) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(static_cast<float>(area.size().x));
  ImGui::InputText("##text", text.data(), text.capacity() + 1,
                   flags | ImGuiInputTextFlags_AutoSelectAll |
                       (completion.empty() ? 0 : ImGuiInputTextFlags_CallbackCompletion),
                   respond, &typed);
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyDown(compat::key(KeyCode::Enter));
  if (text != before) value = from_text_box(text);
  ImGui::PopStyleVar();
  window.DC.CursorPos = flow;
  window.DC.CursorMaxPos = extent;
  if (ImGui::IsItemActive()) paint::frame(area, look().chrome().accent_hot);
  const widget::IdScope name("text");
  control_log().note(area);
  return entered;
}

Completions Fields::completions() const {
  const std::size_t brace = buffer_.find_last_of("{}");
  const bool is_in_link = brace != std::string::npos && buffer_[brace] == '{';
  return complete && (is_expression || is_in_link) ? complete(buffer_) : Completions{};
}

FieldResult Fields::typing(const Rect& area, const std::string& value, bool start, bool multiline) {
  const ImGuiID id = ImGui::GetID("typing");
  if (start) {
    typing_id_ = id;
    typing_age_ = 0;
    buffer_ = original_ = value;
    lines_.reset();
    if (multiline) lines_.emplace(value, false);
  }
  if (typing_id_ != id) return {};
  typing_seen_ = true;
  typing_area_ = area;
  const Completions found = lines_ || buffer_ == original_ ? Completions{} : completions();
  bool is_active = false;
  if (lines_) {
    is_active = lines_->take_keys(start ? std::span<const input::Event>() : events);
    if (is_active) lines_->show_in(area, Type::Body);
    buffer_ = lines_->typing.text();
  } else {
    text_box(area, buffer_, typing_age_ == 0,
             found.names.empty() ? "" : found.names.front().substr(found.typed));
    is_active = ImGui::IsItemActive();
    if (!found.names.empty()) show_completions(area, found);
    if (found.names.empty() && ShapedTexts::is_needed(buffer_)) show_wrapped(area, buffer_);
  }
  // Focus takes a frame or two to arrive.
  typing_age_ = is_active ? 3 : typing_age_ + 1;
  const bool tabbed =
      is_active && !start && found.names.empty() && ImGui::IsKeyPressed(compat::key(KeyCode::Tab), false);
  if (typing_age_ <= 3 && !tabbed) return {.typing = true};
  if (tabbed) ImGui::ClearActiveID();
  pass_on_ = tabbed;
  typing_id_ = 0;
  return {.typed = buffer_ != original_ ? std::optional(buffer_) : std::nullopt, .typing = true};
}

FieldResult Fields::text(const Rect& area, const std::string& value, bool multiline, bool as_typed) {
  if (typing_id_ == ImGui::GetID("typing")) {
    FieldResult result = typing(area, value, false, multiline);
    if (as_typed && buffer_ != original_) result.typed = original_ = buffer_;
    return result;
  }
  const widget::Touch state = widget::touch("field", area);
  if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  if (state.clicked || std::exchange(pass_on_, false)) return typing(area, value, true, multiline);
  return {.hovered = state.hovered};
}

FieldResult Fields::number(const Rect& area, double value, double speed, double snap,
                           const std::string& link) {
  if (typing_id_ == ImGui::GetID("typing")) return typing(area, {}, false);
  const widget::Touch state = widget::touch("field", area);
  const ImGuiIO& io = ImGui::GetIO();
  FieldResult result{.hovered = state.hovered || state.held};
  if (result.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActivated()) {
    drag_value_ = value;
    drag_moved_ = false;
  } else if (state.held) {
    const double step = speed * (io.KeyAlt || io.KeyCtrl || io.KeySuper ? 0.1 : 1);
    drag_value_ += io.MouseDelta.x / look().scale() * step;
    drag_moved_ = drag_moved_ || std::abs(io.MousePos.x - io.MouseClickedPos[0].x) >= px(3);
    // Land on round numbers: the power of ten nearest below what one point of movement gives.
    const double per_unit = io.KeyShift ? 1 / snap : std::pow(10.0, std::ceil(-std::log10(step) - 1e-9));
    if (drag_moved_ && io.MouseDelta.x != 0)
      result.dragged = *parse_number(format_rounded(std::round(drag_value_ * per_unit) / per_unit, 9));
  }
  if ((state.clicked && !drag_moved_) || std::exchange(pass_on_, false))
    return typing(area, link.empty() ? format_exact(value) : link, true);
  return result;
}

void Fields::end_frame() {
  events.clear();
  if (!std::exchange(typing_seen_, false)) typing_id_ = 0;
  pass_on_ = false;
}

}  // namespace skewlab
