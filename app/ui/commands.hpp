#pragma once

#include "ui/desk.hpp"

// One table of commands drives the menus, the shortcuts and the help.
namespace skewlab {

struct Shortcut {
  KeyCode key = KeyCode::None;
  Modifiers modifiers;

  /// "Ctrl+Shift+S".
  [[nodiscard]] std::string text() const;
};

struct Command {
  std::string_view group;
  std::string_view label;
  Shortcut shortcut;
  void (*run)(Desk&) = nullptr;
  bool (*enabled)(Desk&) = nullptr;
  bool (*ticked)(Desk&) = nullptr;
  /// A second way to call it, which the menus do not show.
  Shortcut alias;

  [[nodiscard]] bool is_enabled(Desk& desk) const { return enabled == nullptr || enabled(desk); }
  /// Runs it at the end of the frame, if it is enabled then.
  void start(Desk& desk) const;
};

[[nodiscard]] std::span<const Command> commands();
[[nodiscard]] const Command& find_command(std::string_view label);
[[nodiscard]] const Command* command_for(const input::Key& key);

/// The group's commands, as items of the open menu.
void command_items(Desk& desk, std::string_view group);

}  // namespace skewlab
