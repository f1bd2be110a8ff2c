#include "assets/bundled_moment.hpp"

#include "assets/shown_scene.hpp"
#include "io/object_reader.hpp"
#include "io/scene_json.hpp"
#include "model/overrides.hpp"

namespace skewlab {

Moment bundled_moment(const CarriedFiles& files, const Scene& scene) {
  const std::string name = bundled_view;
  const Json root = parse_json(files.at(name), name).root;
  ObjectReader reader(root, name, "");
  Moment moment;
  moment.time = std::get<double>(reader.take_value({.key = "time"}).value_or(0.0));
  const Range slides{1, static_cast<double>(scene.document->slides.size())};
  if (const auto slide = reader.take_value({.key = "slide", .unit = Unit::Whole, .valid = slides}))
    moment.slide = static_cast<std::size_t>(std::get<double>(*slide)) - 1;
  if (const auto click = reader.take_value({.key = "click", .unit = Unit::Whole, .valid = {0, 1e9}}))
    moment.clicks = std::get<double>(*click);
  if (const Json* set = reader.take("set")) {
    const DocumentPtr shown = shown_scene(scene, moment.slide).document;
    const OverrideReader ids(*shown);
    for (const Json::Member& member : reader.child(*set, "set").members())
      moment.overrides.push_back(ids.read(member.key, member.value));
  }
  return moment;
}

}  // namespace skewlab
