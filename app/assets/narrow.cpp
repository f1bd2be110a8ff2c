#include "assets/narrow.hpp"

#include <memory>

#include "model/overrides.hpp"

namespace skewlab {

std::optional<std::pair<Scene, Moment>> narrowed(const Scene& scene, const Moment& moment) {
  const Narrow& narrow = scene.document->narrow;
  const Slide* slide = moment.slide ? &scene.document->slides[*moment.slide] : nullptr;
  if (narrow == Narrow{} || (slide != nullptr && (slide->blank || !slide->scene.empty())))
    return std::nullopt;
  Document document = *scene.document;
  document.settings.width = narrow.width.value_or(document.settings.width);
  document.settings.height = narrow.height.value_or(document.settings.height);
  document.settings.is_narrow = true;
  Moment changed = moment;
  for (const Override& item : narrow.set) put_override(changed.overrides, item);
  return std::pair(Scene{std::make_shared<const Document>(std::move(document)), scene.assets},
                   std::move(changed));
}

}  // namespace skewlab
