#pragma once

#include <imgui.h>

#include <functional>
#include <string>

#include "player/input.hpp"

// Everything that differs between versions of Dear ImGui.
namespace skewlab::compat {

struct Clipboard {
  std::function<std::string()> get;
  std::function<void(const std::string&)> set;
  /// ImGui keeps a pointer to the text that it was given.
  std::string held;
};

/// `clipboard` must outlive the ImGui context.
void set_up_input(Clipboard& clipboard);

/// Passes on a pointer, button, scroll, key or character event.
void feed(const input::Event& event);

/// What ImGui::IsKeyDown() calls one of the keys that text fields use.
[[nodiscard]] ImGuiKey key(KeyCode code);

/// Call after changing the fonts.
void upload_fonts();

/// The size that a font was loaded at.
[[nodiscard]] float size_of(const ImFont* font);

[[nodiscard]] ImTextureID texture_id(unsigned gl_name);
/// Whether its texture is that of Dear ImGui's own glyphs and fills.
[[nodiscard]] bool uses_fonts(const ImDrawCmd& command);

/// The slot of the style that colours the caret of a text field.
[[nodiscard]] ImGuiCol text_cursor_color();

/// A scrolling region that keeps the window padding.
bool begin_padded_child(const char* id, ImVec2 size);

/// The top of the caret in the field that is being typed in, where an input method shows its text.
[[nodiscard]] Vec2 caret();
/// Says that a field of our own is being typed in, with its caret there.
void want_text(Vec2 caret);

}  // namespace skewlab::compat
