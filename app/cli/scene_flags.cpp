#include "cli/commands.hpp"

#include <optional>
#include <vector>
#include "scene/overrides.hpp"
#include "scene/unused.hpp"

namespace skewlab {

OpenedScene open_with(const std::string& name, const SceneFlags& flags, bool for_window) {
  OpenedScene opened = open_scene(name);
  if (!for_window) (void)opened.sound();
  Moment& moment = opened.moment;
  if (flags.time) moment.time = *flags.time;
  if (flags.slide)
    moment.slide = at_place(name, [&] { return find_slide(*opened.scene.document, *flags.slide); });
  if (flags.sets.empty()) return opened;
  const OverrideReader reader(*shown_scene(opened.scene, moment.slide).document);
  for (const std::string& assignment : flags.sets) {
    const std::string place = name + ": --set " + in_quotes(assignment);
    put_override(moment.overrides, at_place(place, [&] { return reader.parse(assignment); }));
  }
  return opened;
}

NoteList notes_about(const OpenedScene& opened, std::optional<int> gpu_side) {
  NoteList notes = opened.scene.assets->notes(gpu_side);
  const std::vector<Override>& changes = opened.moment.overrides;
  if (changes.empty()) return notes;
  const UseChecker checker(*shown_scene(opened.scene, opened.moment.slide).document, changes);
  for (const Override& change : changes) {
    if (const auto cause = checker.why_unused(change))
      notes.add({"--set " + change.target() + ": " + *cause});
  }
  return notes;
}

}  // namespace skewlab
