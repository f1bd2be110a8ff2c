#include "ui/widgets/commands.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "ui/widgets/widgets.hpp"

namespace skewlab {

std::string Shortcut::text() const {
  constexpr std::array<std::string_view, 14> names{"Esc",    "Enter",    "Tab",  "Backspace", "Delete",
                                                   "Insert", "←",        "→",    "↑",         "↓",
                                                   "PageUp", "PageDown", "Home", "End"};
  if (key == KeyCode::None) return "";
  std::string result = !modifiers.command ? "" : ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+";
  if (modifiers.alt) result += "Alt+";
  if (modifiers.shift) result += "Shift+";
  const int code = static_cast<int>(key);
  if (key >= KeyCode::F1) return result + "F" + std::to_string(code - static_cast<int>(KeyCode::F1) + 1);
  if (key >= KeyCode::Escape) return result.append(names[code - static_cast<int>(KeyCode::Escape)]);
  return code == ' ' ? result + "Space" : result + static_cast<char>(code);
}

const Command& Commands::named(std::string_view label) const {
  const auto found = std::ranges::find(list_, label, &Command::label);
  if (found == list_.end()) throw std::out_of_range("there is no command " + std::string(label));
  return *found;
}

const Command* Commands::for_key(const input::Key& key) const {
  const auto matches = [&](const Shortcut& shortcut) {
    return shortcut.key == key.code && shortcut.modifiers == key.modifiers;
  };
  const auto found = std::ranges::find_if(
      list_, [&](const Command& item) { return matches(item.shortcut) || matches(item.alias); });
  return key.code == KeyCode::None || found == list_.end() ? nullptr : &*found;
}

void Commands::start(const Command& command) const {
  agenda_.later([this, &command] {
    before_each_();
    if (command.is_enabled()) command.run();
  });
}

void Commands::menu_items(std::string_view group) const {
  for (const Command& item : list_) {
    if (item.group != group) continue;
    if (widget::menu_item(item.label, item.shortcut.text(), item.is_enabled(), item.ticked && item.ticked()))
      start(item);
  }
}

}  // namespace skewlab
