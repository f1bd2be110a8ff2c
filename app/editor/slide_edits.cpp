#include "editor/slide_edits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "scene/overrides.hpp"

namespace skewlab {
namespace {

void perform(Draft& draft, const action::ShowSlide& show) {
  if (show.slide && *show.slide >= draft.next.scene.document->slides.size())
    throw Error("There is no such slide.");
  draft.next.moment.slide = show.slide;
}

void perform(Draft& draft, const action::AddSlide& /*add*/) {
  std::vector<Slide>& slides = draft.document().slides;
  if (slides.size() >= limits::slides) throw Error("The scene is at the limit of 1,000 slides.");
  const std::optional<std::size_t> shown = draft.next.moment.slide;
  Slide slide;
  if (shown)
    slide = {.scene = slides[*shown].scene, .camera = slides[*shown].camera, .set = slides[*shown].set};
  for (const Override& item : std::exchange(draft.next.moment.overrides, {})) {
    if (draft.shown.scene.document->has_id(item.id)) put_override(slide.set, item);
  }
  for (const Node& node : draft.shown.nodes) {
    for (const Track& track : node.entity->tracks) {
      const Value value = track.property->declared(*node.props);
      if (value != track.keys.front().value)
        put_override(slide.set, {node.entity->id, track.property, value});
    }
  }
  draft.next.moment.slide = shown ? *shown + 1 : slides.size();
  slides.insert(draft.shown_slide(), std::move(slide));
}

void perform(Draft& draft, const action::ChangeSlide& change) {
  Slide slide = change.slide;
  const Slide& old = *draft.shown_slide();
  if (slide.name != old.name && !slide.name.empty() &&
      std::ranges::count(draft.document().slides, slide.name, &Slide::name) > 0) {
    throw Error("Another slide is already called " + in_quotes(slide.name) + ".");
  }
  if (slide.scene != old.scene) {
    const Document& target =
        slide.scene.empty() ? draft.document() : *draft.next.scene.assets->sound_scene(slide.scene).document;
    for (auto* list : {&slide.set, &slide.sliders})
      std::erase_if(*list, [&](const Override& item) { return !target.has_id(item.id); });
  }
  *draft.shown_slide() = std::move(slide);
}

void perform(Draft& draft, const action::MoveSlide& move) {
  const Slide slide = *draft.shown_slide();
  draft.document().slides.erase(draft.shown_slide());
  draft.next.moment.slide = std::min(move.place, draft.document().slides.size());
  draft.document().slides.insert(draft.shown_slide(), slide);
}

void perform(Draft& draft, const action::DeleteSlide& /*erase*/) {
  const auto place = draft.shown_slide();
  const std::vector<Slide>& slides = draft.document().slides;
  draft.document().slides.erase(place);
  draft.next.moment.slide =
      slides.empty() ? std::nullopt : std::optional(std::min(*draft.next.moment.slide, slides.size() - 1));
}

}  // namespace

void edit(Draft& draft, const action::OnSlides& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

}  // namespace skewlab
