#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ui/dialogs/exporter.hpp"
#include "ui/dialogs/problem_watch.hpp"
#include "ui/panels/factor_strip.hpp"
#include "ui/panels/gpu_panel.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/sidebar.hpp"
#include "ui/panels/timeline.hpp"

namespace skewlab {

/// What the window is doing. In Menko the replay bar takes the place of the timeline and the factor strip.
enum class Mode : std::uint8_t { Edit, Menko, Talk };

/// The window while it is not presenting: the open scene, its panels, its dialogs and its commands.
class EditScreen {
 public:
  struct Services {
    Renderer& renderer;
    Notices& notices;
    Agenda& agenda;
    Thinker thinker;
    std::function<void()> start_talk;
  };

  EditScreen(const OpenedScene& opened, const Services& services);
  EditScreen(const EditScreen&) = delete;
  EditScreen& operator=(const EditScreen&) = delete;

  [[nodiscard]] Mode mode() const { return live.plays_menko() ? Mode::Menko : Mode::Edit; }
  /// Pixels to a point in a window of this size.
  [[nodiscard]] static double ui_scale(Pixels size, double wanted);

  void take(const input::Event& event);
  /// Whether a press there would end some typing.
  [[nodiscard]] bool is_typing_away_from(Vec2 point) {
    return form.fields.is_typing_away_from(point) || canvas_.text().is_open_away_from(point);
  }
  /// Returns whether another frame is needed to show what it did.
  bool show(Pixels size, Modifiers modifiers);
  /// What lies under the panels.
  [[nodiscard]] std::vector<Pane> panes(Pixels size);
  /// Looks for files that have changed on disk. Returns whether there is something new to show.
  bool follow_disk();

  LiveScene live;
  OpenFile file;
  Form form;
  Dialogs dialogs;
  Exporter exporter;
  ProblemWatch problems{live.editor};
  Commands commands;
  FileFlows files;
  bool has_quit = false;
  /// In a browser: the playground's own address, for links.
  std::string address;
  /// A browser hands over its clipboard in its own time. If this says no, it is to start Paste again then.
  std::function<bool()> is_clipboard_ready = [] { return true; };

  [[nodiscard]] GpuPanel& gpu_panel() { return gpu_; }

 private:
  struct Layout {
    Rect top, sidebar, inspector, timeline, strip, canvas;
  };

  [[nodiscard]] std::vector<Command> make_commands(const std::function<void()>& start_talk);
  [[nodiscard]] std::vector<Command> entity_commands();
  [[nodiscard]] Layout lay_out(Pixels size) const;
  void take_key(const input::Key& key);
  void take_character(const input::Character& character);
  void take_escape();
  /// Whether the slide's notes take the place of the factor strip.
  [[nodiscard]] bool shows_notes() const {
    return mode() == Mode::Edit && live.editor.slide() && !live.editor.selected();
  }
  void track_gesture();

  Editing ui_;
  CopyAs copy_as_{ui_, dialogs};
  Sidebar sidebar_;
  Timeline timeline_{ui_, commands};
  FactorStrip strip_{ui_};
  Inspector inspector_{ui_, commands, files, copy_as_};
  CanvasPanel canvas_;
  GpuPanel gpu_;
  KeyCode dialog_key_ = KeyCode::None;
  ImGuiID gesture_item_ = 0;
};

}  // namespace skewlab
