#include "files/open_file.hpp"
#include "menko/deal.hpp"

#include <filesystem>

namespace skewlab {

void OpenFile::open(const OpenedScene& opened) {
  editor_.open(opened.scene, opened.moment);
  opened_ = opened;
  theirs_.reset();
  disk_error_.reset();
  is_gone_ = false;
}

void OpenFile::save(const Path& file) {
  editor_.end_gesture();
  const Scene saved = save_scene(editor_.scene(), file);
  editor_.rebase(saved);
  opened_ = {saved, path_text(file), file, stamp_of(file)};
  theirs_.reset();
  disk_error_.reset();
  is_gone_ = false;
}

OpenedScene OpenFile::as_shown() const {
  OpenedScene shown = opened_;
  shown.scene = editor_.scene();
  shown.moment = editor_.moment();
  return shown;
}

bool OpenFile::has_edits() const {
  const Document& saved = *opened_.scene.document;
  if (editor_.scene().document == opened_.scene.document) return false;
  if (opened_.file || !saved.menko || !editor_.document().menko) return editor_.document() != saved;
  // Playing a built-in table is not work that would be missed. Changing its cards or its physics is.
  Document played = editor_.document();
  played.menko = saved.menko;
  const menko::Setup& setup = editor_.document().menko->setup;
  menko::Setup dealt = saved.menko->setup;
  dealt.seed = setup.seed;
  return played != saved || (setup.cards != dealt.cards && setup.cards != menko::shuffled(dealt)) ||
         setup.physics != saved.menko->setup.physics;
}

bool OpenFile::follow_disk() {
  bool changed = true;
  try {
    changed = editor_.scene().assets->refresh();
    if (opened_.file && stamp_of(*opened_.file) != opened_.stamp) {
      changed = true;
      opened_.stamp = stamp_of(*opened_.file);
      std::error_code ignored;
      is_gone_ = !std::filesystem::exists(*opened_.file, ignored);
      theirs_.reset();
      theirs_ = open_scene(opened_.name);
      opened_.has_comments = theirs_->has_comments;
      if (*theirs_->scene.document == *opened_.scene.document) {
        theirs_.reset();
      } else if (!has_edits()) {
        take_theirs();
      }
    }
    if (changed) disk_error_.reset();
  } catch (const Error& error) {
    disk_error_ = error.what();
  }
  if (changed) editor_.invalidate();
  return changed;
}

void OpenFile::take_theirs() {
  editor_.replace(theirs_->scene);
  keep_mine();
}

void OpenFile::keep_mine() {
  opened_.scene = theirs_->scene;
  theirs_.reset();
}

OpenedScene new_scene() {
  return {{std::make_shared<const Document>(), std::make_shared<Assets>()}, "untitled"};
}

}  // namespace skewlab
