#include "editor/freeze.hpp"

#include <cmath>
#include <memory>
#include <vector>

#include "base/number.hpp"
#include "eval/evaluator.hpp"
#include "eval/live_values.hpp"
#include "eval/terms.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

bool reads_any(Document document, const Ids& ids) {
  bool found = false;
  rewrite_document(document, {[&](const Reference& reference) {
                     found = found || ids.contains(reference.id);
                     return std::nullopt;
                   }});
  return found;
}

/// Returns those that changed, as they were.
Entities freeze_entities(Entities& entities, const Frame& frame, const Ids& gone) {
  Entities changed;
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const EntityPtr& shared = entities[i];
    if (!shared->props.may_have_expressions() && shared->tracks.empty()) continue;
    if (Entity entity = *shared; freeze_entity(entity, frame, gone)) {
      changed.push_back(shared);
      entities.set(i, std::make_shared<const Entity>(std::move(entity)));
    }
  }
  return changed;
}

/// Has the slide set what a shared entity comes to there, where that is not what it comes to in the scene.
void keep_on_slide(Slide& slide, const Entity& shared, const Frame& scene, const Frame& frame,
                   const Ids& gone) {
  Entity usual = shared;
  Entity here = shared;
  freeze_entity(usual, scene, gone);
  freeze_entity(here, frame, gone);
  for (const EntityProperty& property : entity_properties()) {
    const Track* track = here.track(property);
    // Keys belong to the whole scene, so only a slide that does not play can have others.
    if (track != nullptr ? slide.play || *track == *usual.track(property)
                         : property.declared(here.props) == property.declared(usual.props))
      continue;
    if (find_override(slide.set, shared.id, property) == nullptr)
      slide.set.push_back(
          {shared.id, &property,
           track != nullptr ? track->at(frame.time, frame.scheme) : property.declared(here.props)});
  }
}

}  // namespace

std::string frozen_number(double value) {
  return value < 0 ? "(" + format_exact(value) + ")" : format_exact(std::isfinite(value) ? value : 0);
}

std::optional<std::string> frozen_value(const Frame& frame, const Reference& reference) {
  try {
    return live_value(frame, reference).written(frozen_number);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Rewrite freezing(const Frame& frame, const Ids& gone) {
  return {[&frame, &gone](const Reference& reference) -> std::optional<std::string> {
            if (!gone.contains(reference.id)) return std::nullopt;
            return reference.is_whole_value ? "" : frozen_value(frame, reference);
          },
          [&frame, &gone](const Reference& reference, int decimals) {
            const Node* node = gone.contains(reference.id) ? frame.find(reference.id) : nullptr;
            return node != nullptr ? std::optional(live_css(*node, decimals)) : std::nullopt;
          }};
}

bool freeze_entity(Entity& entity, const Frame& frame, const Ids& gone) {
  const Props before = entity.props;
  if (!rewrite_entity(entity, freezing(frame, gone))) return false;
  const bool lost_its_subject = std::ranges::any_of(entity_properties(), [&](const EntityProperty& row) {
    return row.content == Content::Id && row.get(before) != row.get(entity.props);
  });
  const Node* node = lost_its_subject && before.kind->detach != nullptr ? frame.find(entity.id) : nullptr;
  if (node != nullptr) before.kind->detach(frame, *node, entity.props);
  return true;
}

void freeze_links(Document& part, const Ids& gone, const Draft& draft, Owner owner) {
  if (!reads_any(part, gone)) return;
  const Moment& now = draft.next.moment;
  const bool is_shown = owner == Owner::Slide || !now.slide;
  const Frame unshown = is_shown ? Frame() : evaluate(draft.next.scene, {});
  const Frame& scene = is_shown ? draft.shown : unshown;
  const Settings settings = part.settings;
  const Entities readers = freeze_entities(part.entities, scene, gone);
  rewrite_headings(part.settings.title, part.settings.caption, freezing(scene, gone));
  rewrite_values(part.settings.let, freezing(scene, gone));
  rewrite_overrides(part.narrow.set, {&part.entities}, freezing(scene, gone));

  Evaluator evaluator;
  evaluator.loads_ahead = false;
  for (std::size_t i = 0; i < part.slides.size(); ++i) {
    Slide& slide = part.slides[i];
    if (!slide.scene.empty() || slide.blank) continue;
    const Frame& frame = owner == Owner::Slide || i == now.slide
                             ? draft.shown
                             : evaluator.frame_at(draft.next.scene, {i, slide.time});
    const Rewrite freeze = freezing(frame, gone);
    (void)freeze_entities(slide.own.entities, frame, gone);
    rewrite_changes(slide, part.entities, freeze);
    rewrite_values(slide.let, freeze);
    if (owner == Owner::Slide) continue;
    for (const EntityPtr& reader : readers) keep_on_slide(slide, *reader, scene, frame, gone);
    Settings here = settings;
    rewrite_headings(here.title, here.caption, freeze);
    rewrite_values(here.let, freeze);
    for (const NamedValue& value : here.let) {
      if (find_named(slide.let, value.name) == nullptr && value != *find_named(part.settings.let, value.name))
        slide.let.push_back(value);
    }
    if (slide.title.empty() && here.title != part.settings.title) slide.title = here.title;
    if (slide.caption.empty() && here.caption != part.settings.caption) slide.caption = here.caption;
  }
}

}  // namespace skewlab
