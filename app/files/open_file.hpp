#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/editor.hpp"

namespace skewlab {

/// The file that an Editor's scene came from: opening, saving, and following changes on disk.
class OpenFile {
 public:
  /// `editor` shows `opened` already, and must outlive this.
  OpenFile(Editor& editor, OpenedScene opened) : editor_(editor), opened_(std::move(opened)) {}

  /// Starts again with another scene, in the same theme.
  void open(const OpenedScene& opened);

  /// Throws if the file cannot be written; nothing has changed then.
  void save(const Path& file);

  /// Looks at the scene file and its pictures, and loads what has changed. With unsaved edits, a changed
  /// scene file waits for a choice instead: see has_conflict(). Returns whether there is something new to
  /// show.
  bool follow_disk();

  /// The file has changed on disk while the window has unsaved edits.
  [[nodiscard]] bool has_conflict() const { return theirs_.has_value(); }
  /// Undo brings the window's version back.
  void take_theirs();
  void keep_mine();

  /// For edits that were made to another version of the file than the one that is open.
  void raise_conflict() { theirs_ = opened_; }

  /// Whether the window holds something that the disk does not: edits, or a scene whose file was deleted.
  [[nodiscard]] bool is_modified() const { return is_gone_ || has_edits(); }
  [[nodiscard]] bool is_gone() const { return is_gone_; }
  [[nodiscard]] const std::vector<std::string>& faults() const { return opened_.faults; }
  /// As the editor has it now.
  [[nodiscard]] OpenedScene as_shown() const;
  [[nodiscard]] const DocumentPtr& saved() const { return opened_.scene.document; }
  [[nodiscard]] const std::string& name() const { return opened_.name; }
  [[nodiscard]] const std::optional<Path>& file() const { return opened_.file; }
  [[nodiscard]] bool would_lose_comments() const {
    return skewlab::would_lose_comments(editor_.scene(), opened_);
  }
  /// Why the file as it now stands on disk cannot be shown.
  [[nodiscard]] const std::optional<std::string>& disk_error() const { return disk_error_; }

  [[nodiscard]] bool is_bare_picture() const { return opened_.is_bare_picture; }
  [[nodiscard]] Editor& editor() const { return editor_; }

 private:
  [[nodiscard]] bool has_edits() const;

  Editor& editor_;
  /// As last read or written.
  OpenedScene opened_;
  std::optional<OpenedScene> theirs_;
  std::optional<std::string> disk_error_;
  bool is_gone_ = false;
};

/// Where the editor starts: a talk, on its first slide.
[[nodiscard]] Moment moment_to_edit(const OpenedScene& opened);

/// An empty stage that has no file.
[[nodiscard]] OpenedScene new_scene();

}  // namespace skewlab
