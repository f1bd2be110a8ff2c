#include "ui/widgets/imgui_compat.hpp"

#include <imgui_impl_opengl3.h>

#include <imgui_internal.h>
#include <array>
#include <cfloat>
#include <cstdint>

#include "base/overloaded.hpp"
#include "ui/widgets/shaped_text.hpp"

namespace skewlab::compat {
namespace {

/// The keys that text fields need.
constexpr std::array<std::pair<KeyCode, ImGuiKey>, 21> field_keys{
    {{KeyCode::Tab, ImGuiKey_Tab},           {KeyCode::Left, ImGuiKey_LeftArrow},
     {KeyCode::Right, ImGuiKey_RightArrow},  {KeyCode::Up, ImGuiKey_UpArrow},
     {KeyCode::Down, ImGuiKey_DownArrow},    {KeyCode::PageUp, ImGuiKey_PageUp},
     {KeyCode::PageDown, ImGuiKey_PageDown}, {KeyCode::Home, ImGuiKey_Home},
     {KeyCode::End, ImGuiKey_End},           {KeyCode::Insert, ImGuiKey_Insert},
     {KeyCode::Delete, ImGuiKey_Delete},     {KeyCode::Backspace, ImGuiKey_Backspace},
     {KeyCode::Enter, ImGuiKey_Enter},       {KeyCode::Escape, ImGuiKey_Escape},
     {key_marked(' '), ImGuiKey_Space},      {key_marked('A'), ImGuiKey_A},
     {key_marked('C'), ImGuiKey_C},          {key_marked('V'), ImGuiKey_V},
     {key_marked('X'), ImGuiKey_X},          {key_marked('Y'), ImGuiKey_Y},
     {key_marked('Z'), ImGuiKey_Z}}};

const char* read_clipboard(void* data) {
  auto& clipboard = *static_cast<Clipboard*>(data);
  clipboard.held = for_text_box(clipboard.get());
  return clipboard.held.c_str();
}

void write_clipboard(void* data, const char* text) {
  static_cast<Clipboard*>(data)->set(from_text_box(text));
}

#if IMGUI_VERSION_NUM >= 18900

void feed_pointer(ImGuiIO& io, float x, float y) { io.AddMousePosEvent(x, y); }
void feed_button(ImGuiIO& io, const input::Button& event) {
  io.AddMouseButtonEvent(event.button, event.down);
}
void feed_scroll(ImGuiIO& io, glm::vec2 amount) { io.AddMouseWheelEvent(amount.x, amount.y); }
void feed_key(ImGuiIO& io, const input::Key& event) {
  io.AddKeyEvent(io.ConfigMacOSXBehaviors ? ImGuiMod_Super : ImGuiMod_Ctrl, event.modifiers.command);
  io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
  io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
  for (const auto& key : field_keys) {
    if (key.first == event.code) io.AddKeyEvent(key.second, event.down);
  }
}

#else

void feed_pointer(ImGuiIO& io, float x, float y) { io.MousePos = {x, y}; }
void feed_button(ImGuiIO& io, const input::Button& event) { io.MouseDown[event.button] = event.down; }
void feed_scroll(ImGuiIO& io, glm::vec2 amount) {
  io.MouseWheelH += amount.x;
  io.MouseWheel += amount.y;
}
void feed_key(ImGuiIO& io, const input::Key& event) {
  (io.ConfigMacOSXBehaviors ? io.KeySuper : io.KeyCtrl) = event.modifiers.command;
  io.KeyShift = event.modifiers.shift;
  io.KeyAlt = event.modifiers.alt;
  io.KeysDown[static_cast<int>(event.code)] = event.down;
}

#endif

}  // namespace

void set_up_input(Clipboard& clipboard) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
  io.ConfigInputTrickleEventQueue = false;  // Gui spreads events over frames itself.
#else
  for (const auto& key : field_keys) io.KeyMap[key.second] = static_cast<int>(key.first);
#endif
  if (!clipboard.get) return;
#if IMGUI_VERSION_NUM >= 19110
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = &clipboard;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return read_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData);
  };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    write_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
  };
#else
  io.ClipboardUserData = &clipboard;
  io.GetClipboardTextFn = read_clipboard;
  io.SetClipboardTextFn = write_clipboard;
#endif
}

void feed(const input::Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  std::visit(
      Overloaded{
          [&](const input::PointerMove& move) { feed_pointer(io, move.position.x, move.position.y); },
          [&](const input::PointerLeave&) { feed_pointer(io, -FLT_MAX, -FLT_MAX); },
          [&](const input::Button& button) { feed_button(io, button); },
          [&](const input::Scroll& scroll) { feed_scroll(io, scroll.amount); },
          [&](const input::Key& key) { feed_key(io, key); },
          [&](const input::Character& character) { io.AddInputCharacter(for_text_box(character.code)); },
          [](const auto&) {}},
      event);
}

ImGuiKey key(KeyCode code) {
#if IMGUI_VERSION_NUM >= 18900
  return std::ranges::find(field_keys, code, &std::pair<KeyCode, ImGuiKey>::first)->second;
#else
  return static_cast<int>(code);
#endif
}

void upload_fonts() {
#if IMGUI_VERSION_NUM < 19200  // From 1.92 the back end keeps the texture up to date itself.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

float size_of(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  return font->LegacySize;
#else
  return font->FontSize;
#endif
}

// ImTextureID is a pointer in some versions and a number in others.
ImTextureID texture_id(unsigned gl_name) { return (ImTextureID) static_cast<std::uintptr_t>(gl_name); }

bool uses_fonts(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
  return command.TexRef._TexData != nullptr;
#else
  return command.TextureId == ImGui::GetIO().Fonts->TexID;
#endif
}

ImGuiCol text_cursor_color() {
#if IMGUI_VERSION_NUM >= 19200
  return ImGuiCol_InputTextCursor;
#else
  return ImGuiCol_Text;
#endif
}

bool begin_padded_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
  return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
  return ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void want_text(Vec2 caret) {
  const ImVec2 place{static_cast<float>(caret.x), static_cast<float>(caret.y)};
  GImGui->WantTextInputNextFrame = 1;
#if IMGUI_VERSION_NUM >= 19200
  GImGui->PlatformImeData.WantTextInput = true;
#endif
#if IMGUI_VERSION_NUM >= 18700
  GImGui->PlatformImeData.InputPos = place;
#else
  GImGui->PlatformImePos = place;
#endif
}

Vec2 caret() {
#if IMGUI_VERSION_NUM >= 18700
  const ImVec2 place = GImGui->PlatformImeData.InputPos;
#else
  const ImVec2 place = GImGui->PlatformImePos;
#endif
  return {place.x, place.y};
}

}  // namespace skewlab::compat
