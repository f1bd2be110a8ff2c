#include "files/open_file.hpp"
#include "menko/deal.hpp"

#include <filesystem>

namespace skewlab {

void OpenFile::open(const OpenedScene& opened) {
  editor_.open(opened.scene, moment_to_edit(opened));
  opened_ = opened;
  theirs_.reset();
  disk_error_.reset();
  is_gone_ = false;
}

void OpenFile::save(const Path& file) {
  editor_.end_gesture();
  opened_ = save_scene(editor_.scene(), file, opened_);
  editor_.rebase(opened_.scene);
  theirs_.reset();
  disk_error_.reset();
  is_gone_ = false;
}

OpenedScene OpenFile::as_shown() const {
  OpenedScene shown = opened_;
  shown.scene = editor_.scene();
  shown.moment = editor_.moment();
  // No export has the editor's view of a slide's start, with all that will come in.
  if (std::exchange(shown.moment.clicks_applied, std::nullopt) && editor_.slide() &&
      !editor_.document().slides[*editor_.slide()].clicks.empty())
    shown.moment.clicks = 0;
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
      if (*theirs_->scene.document == *opened_.scene.document) {
        std::tie(opened_.original, opened_.has_comments) = std::tie(theirs_->original, theirs_->has_comments);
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
  std::tie(opened_.scene, opened_.original, opened_.has_comments) =
      std::tie(theirs_->scene, theirs_->original, theirs_->has_comments);
  theirs_.reset();
}

Moment moment_to_edit(const OpenedScene& opened) {
  const Document& document = *opened.scene.document;
  Moment moment = opened.moment;
  // A PNG of a talk's shared entities opens as it looks, and --set may be meant for those.
  const bool shows_shared = !document.entities.empty() && opened.scene.assets->carried();
  if (!moment.slide && !document.slides.empty() && !shows_shared &&
      (moment.overrides.empty() || document.slides.front().scene.empty())) {
    moment.slide = 0;
    if (moment.time == 0) moment.time = document.slides.front().time;
  }
  if (!moment.clicks && !opened.scene.assets->carried()) show_click(moment, 0);
  return moment;
}

OpenedScene new_scene() {
  return {{std::make_shared<const Document>(), std::make_shared<Assets>()}, "untitled"};
}

}  // namespace skewlab
