#pragma once

#include <functional>
#include <string>
#include <vector>

#include "files/open_file.hpp"
#include "ui/dialogs/dialog.hpp"

namespace skewlab {

/// Opening, saving and adding files, with the questions that go with them. None loses an edit without asking.
class FileFlows {
 public:
  /// `gpu_side` is the most pixels a side that the GPU takes.
  FileFlows(OpenFile& file, Dialogs& dialogs, Notices& notices, int gpu_side)
      : file_(file), editor_(file.editor()), dialogs_(dialogs), notices_(notices), gpu_side_(gpu_side) {}

  /// Shows what there is to know about the open scene's pictures and text.
  void tell_warnings();

  void start_new() { show_scene(new_scene()); }
  void choose_scene();
  /// A path or a built-in. If it cannot be opened, the open scene stays.
  void open_named(const std::string& name);
  /// Scenes are opened, and pictures added to the open scene.
  void open_dropped(const std::vector<std::string>& paths);

  /// `then` runs once the scene is safely written.
  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});
  void once_saved_or_discarded(const std::function<void()>& then);

  void choose_picture();
  void choose_picture_for(const std::string& id);
  /// `property` is a row of the cards' or the throws' table.
  void choose_card_picture(const std::string& id, const PropertyInfo& property);

  [[nodiscard]] const OpenFile& file() const { return file_; }

  /// Told once another scene is shown.
  std::function<void()> on_opened;

 private:
  [[nodiscard]] const Path& scene_folder() const { return editor_.scene().assets->folder(); }
  void show_scene(const OpenedScene& opened);
  void write_scene_file(const Path& file, const std::function<void()>& then);
  /// The name that the open scene gives this picture. Throws if it cannot be read.
  [[nodiscard]] std::string usable_picture(const Path& file);
  void add_picture(const Path& file);
  void pick_picture(std::function<void(const Path&)> then, bool takes_several = false);

  OpenFile& file_;
  Editor& editor_;
  Dialogs& dialogs_;
  Notices& notices_;
  int gpu_side_;
  /// Where the last picture was chosen.
  std::optional<Path> picture_folder_;
};

}  // namespace skewlab
