#include "cli/commands.hpp"
#include "scene/overrides.hpp"

namespace skewlab {

OpenedScene open_with(const std::string& name, const SceneFlags& flags) {
  OpenedScene opened = open_scene(name);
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

}  // namespace skewlab
