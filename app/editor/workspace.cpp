#include "editor/workspace.hpp"

namespace skewlab {

Workspace::Workspace(const OpenedScene& opened) : editor(opened.scene, opened.moment), opened_(opened) {}

void Workspace::open(const OpenedScene& opened) {
  const std::optional<Theme> theme = editor.theme();
  *this = Workspace(opened);
  editor.set_theme(theme);
}

void Workspace::save(const Path& file) {
  editor.end_gesture();
  const Scene saved = save_scene(editor.scene(), file);
  editor.rebase(saved);
  opened_ = {saved, path_text(file), file, stamp_of(file)};
  theirs_.reset();
  disk_error_.reset();
}

bool Workspace::is_modified() const {
  const Document& saved = this->saved();
  if (editor.scene().document == opened_.scene.document) return false;
  if (opened_.file || !saved.menko || !editor.document().menko) return editor.document() != saved;
  // Playing a built-in table is not work that would be missed. Changing its cards or its physics is.
  Document played = editor.document();
  played.menko = saved.menko;
  const menko::Setup& setup = editor.document().menko->setup;
  return played != saved || setup.cards != saved.menko->setup.cards ||
         setup.physics != saved.menko->setup.physics;
}

bool Workspace::follow_disk() {
  bool changed = true;
  try {
    changed = editor.scene().assets->refresh();
    if (opened_.file && stamp_of(*opened_.file) != opened_.stamp) {
      changed = true;
      opened_.stamp = stamp_of(*opened_.file);
      theirs_.reset();
      theirs_ = open_scene(opened_.name);
      opened_.has_comments = theirs_->has_comments;
      if (*theirs_->scene.document == *opened_.scene.document) {
        theirs_.reset();
      } else if (!is_modified()) {
        take_theirs();
      }
    }
    if (changed) disk_error_.reset();
  } catch (const Error& error) {
    disk_error_ = error.what();
  }
  if (changed) editor.invalidate();
  return changed;
}

void Workspace::take_theirs() {
  editor.replace(theirs_->scene);
  keep_mine();
}

void Workspace::keep_mine() {
  opened_.scene = theirs_->scene;
  theirs_.reset();
}

OpenedScene new_scene() {
  return {{std::make_shared<const Document>(), std::make_shared<Assets>()}, "untitled"};
}

}  // namespace skewlab
