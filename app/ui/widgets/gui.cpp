#include "ui/widgets/gui.hpp"

#include <imgui_impl_opengl3.h>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "ui/widgets/control_log.hpp"

namespace skewlab {

Gui::Gui(compat::Clipboard clipboard) : clipboard_(std::move(clipboard)), context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // An idle window draws nothing.
  io.UserData = &look_;
  compat::set_up_input(clipboard_);
  if (!ImGui_ImplOpenGL3_Init(in_browser ? "#version 300 es" : "#version 330 core")) {
    ImGui::DestroyContext(context_);
    throw Error("Dear ImGui cannot load OpenGL. Install libGL (Debian: libgl1).");
  }
}

Gui::~Gui() {
  ImGui::SetCurrentContext(context_);
  look_.shaped = {};
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

std::vector<input::Event> Gui::begin_frame(Pixels size, double scale, Theme theme, double seconds) {
  ImGui::SetCurrentContext(context_);
  std::vector<input::Event> taken;
  while (!delayed_ && !queue_.empty()) {
    const input::Event& event = queue_.front();
    const auto* key = std::get_if<input::Key>(&event);
    const bool is_switch = key != nullptr || std::holds_alternative<input::Button>(event);
    // The pointer must be seen to arrive before it is seen to press.
    if (is_switch && !taken.empty()) break;
    if (key != nullptr) modifiers_ = key->modifiers;
    if (const auto* character = std::get_if<input::Character>(&event))
      look_.need(encode_utf8({&character->code, 1}));
    compat::feed(event);
    taken.push_back(event);
    queue_.pop_front();
    if (is_switch) break;
  }
  delayed_ = false;
  look_.update(theme, scale);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = im(size);
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  // Long enough that a slow frame does not make a tapped key look held.
  io.KeyRepeatDelay = 0.5F;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  control_log().places.clear();
  return taken;
}

bool Gui::delay_press() {
  const auto* button = queue_.empty() ? nullptr : std::get_if<input::Button>(&queue_.front());
  return delayed_ = button != nullptr && button->down;
}

void Gui::end_frame(bool draw) {
  ImGui::SetCurrentContext(context_);
  ImGui::Render();
  if (draw) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace skewlab
