#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "ui/shell/app.hpp"

namespace skewlab {

/// The box of each control, handle and slider, by name. The controls need control_log() to be on.
[[nodiscard]] Json::Object controls_of(App& app);

/// Tells a test that drives the real window what is on it. After each frame it writes JSON to the file that
/// SKEWLAB_REPORT names; without that variable it does nothing.
class TestReport {
 public:
  TestReport();

  /// For each event, as it is handed to the App.
  void count(const input::Event& event);
  void write(App& app);

 private:
  std::optional<Path> file_;
  /// Of keys and buttons.
  int releases_ = 0;
  Vec2 pointer_{0};
  std::string written_;
};

}  // namespace skewlab
