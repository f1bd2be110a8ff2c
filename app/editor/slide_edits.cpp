#include "editor/slide_edits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/click_edits.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

void perform(Draft& draft, const action::ShowSlide& show) {
  if (show.slide && *show.slide >= draft.next.scene.document->slides.size())
    throw Error("There is no such slide.");
  if (show.slide != draft.next.moment.slide)
    draft.next.moment.time = still_time(*draft.next.scene.document, show.slide);
  draft.next.moment.slide = show.slide;
  show_click(draft.next.moment, 0);
}

Slide captured(Draft& draft) {
  Slide slide;
  if (draft.next.moment.slide) {
    const Slide& old = *draft.shown_slide();
    slide = {.scene = old.scene,
             .camera = old.camera,
             .set = draft.shown.set,
             .own = old.own,
             .blank = old.blank,
             .duration = old.duration};
  }
  // What has come in by now is there from the start.
  for (const Node& node : draft.shown.nodes) {
    if (node.props->appear > 0 && !node.copy.is_extra &&
        node.props->appear <= static_cast<double>(draft.shown.clicks_applied))
      put_override(slide.set, {node.entity->id, &entity_property("appear"), 0.0});
  }
  for (const Override& item : std::exchange(draft.next.moment.overrides, {})) {
    if (draft.shown.scene.document->has_id(item.id)) put_override(slide.set, item);
  }
  for (const Node& node : draft.shown.nodes) {
    if (node.copy.is_extra) continue;
    for (const Track& track : node.entity->tracks) {
      const Value value = track.property->declared(*node.props);
      if (value != track.keys.front().value)
        put_override(slide.set, {node.entity->id, track.property, value});
    }
  }
  return slide;
}

void perform(Draft& draft, const action::LayOutSlide& lay) {
  FreshIds ids = draft.fresh_ids();
  draft.select({lay_out_slide(*draft.shown_slide(), lay.layout, draft.shown.settings.stage(), ids)});
}

void perform(Draft& draft, const action::AddSlide& add) {
  using From = action::AddSlide::From;
  std::vector<Slide>& slides = draft.document().slides;
  if (slides.size() >= limits::slides) throw Error("The scene is at the limit of 1,000 slides.");
  const std::optional<std::size_t> shown = draft.next.moment.slide;
  Slide slide{.blank = add.from == From::Blank};
  if (add.from == From::Picture) slide = captured(draft);
  if (add.from == From::Copy) slide = *draft.shown_slide();
  slide.name.clear();
  draft.next.moment.slide = shown ? *shown + 1 : slides.size();
  slides.insert(draft.shown_slide(), std::move(slide));
  show_click(draft.next.moment, 0);
  if (add.layout) perform(draft, action::LayOutSlide{*add.layout});
  if (draft.document().entity_count() > limits::entities)
    throw Error("The scene would be over the limit of " + format_count(limits::entities) + " entities.");
}

void perform(Draft& draft, const action::ChangeSlide& change) {
  Slide slide = change.slide;
  const Slide& old = *draft.shown_slide();
  if (slide.name != old.name && !slide.name.empty() &&
      std::ranges::count(draft.document().slides, slide.name, &Slide::name) > 0) {
    throw Error("Another slide is already called " + in_quotes(slide.name) + ".");
  }
  if (slide.scene != old.scene || slide.blank != old.blank) {
    const Document& target =
        slide.scene.empty() ? draft.document() : *draft.next.scene.assets->valid_scene(slide.scene).document;
    slide.forget(
        [&](const std::string& id) { return !slide.own.has_id(id) && (slide.blank || !target.has_id(id)); });
    for (const EntityPtr& entity : slide.own.entities) {
      if (!slide.blank && target.has_id(entity->id))
        throw Error("That would show two entities called " + in_quotes(entity->id) +
                    ". Rename the slide's own first.");
    }
  }
  for (const SlideSlider& slider : slide.sliders) {
    if (slider.min && slider.max && *slider.min >= *slider.max)
      throw Error("A slider's min must be less than its max.");
  }
  if (slide.time != old.time) draft.next.moment.time = slide.time;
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
  show_click(draft.next.moment, 0);
  draft.next.moment.slide =
      slides.empty() ? std::nullopt : std::optional(std::min(*draft.next.moment.slide, slides.size() - 1));
}

}  // namespace

void edit(Draft& draft, const action::OnSlides& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

}  // namespace skewlab
