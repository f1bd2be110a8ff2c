#include "editor/draft.hpp"

#include <algorithm>
#include <memory>

namespace skewlab {
namespace {

Error no_entity(const std::string& id) { return Error("No entity has the id " + in_quotes(id) + "."); }

}  // namespace

Draft::Draft(const Snapshot& state, const Frame& frame) : shown(frame), next(state) {
  next.moment.time = frame.time;
}

Edited Draft::finish() {
  if (document_) next.scene.document = std::make_shared<const Document>(std::move(*document_));
  return {std::move(next), cue, std::move(news)};
}

Document& Draft::document() {
  if (!document_) document_ = *next.scene.document;
  return *document_;
}

bool Draft::shows_other_scene() const {
  return next.moment.slide && !present().slides[*next.moment.slide].scene.empty();
}

Owner Draft::owner_of(const std::string& id) const {
  if (!next.moment.slide) return Owner::Scene;
  const Node* node = shown.find(id);
  const bool is_own =
      node != nullptr ? shown.is_own(*node) : present().slides[*next.moment.slide].own.has_id(id);
  return is_own ? Owner::Slide : Owner::Scene;
}

void Draft::change(Owner owner, const std::function<void(Document&)>& change) {
  if (owner == Owner::Scene) {
    if (shows_other_scene())
      throw Error("This slide shows another scene. Open that scene to change its entities.");
    return change(document());
  }
  Slide& slide = *shown_slide();
  SlideContent own = std::exchange(slide.own, {});
  const std::string scene = std::exchange(slide.scene, "");
  const bool blank = std::exchange(slide.blank, false);
  Document part{{.duration = slide.duration}, std::move(own.entities), {}, std::move(own.menko)};
  part.slides.push_back(std::move(slide));
  change(part);
  slide = std::move(part.slides.front());
  slide.own = {std::move(part.entities), std::move(part.menko)};
  slide.scene = scene;
  slide.blank = blank;
  slide.duration = part.settings.duration;
}

FreshIds Draft::fresh_ids() const {
  FreshIds ids(present());
  if (shows_other_scene()) ids.avoid(*shown.source);
  return ids;
}

void Draft::select(std::vector<std::string> ids) {
  next.selection = ids.empty() ? "" : ids.front();
  if (!ids.empty()) ids.erase(ids.begin());
  next.others = std::move(ids);
}

std::vector<Slide>::iterator Draft::shown_slide() {
  if (!next.moment.slide) throw Error("No slide is shown.");
  return document().slides.begin() + static_cast<std::ptrdiff_t>(*next.moment.slide);
}

std::vector<Override>* Draft::click_set() {
  return shown.clicks_applied > 0 ? &shown_slide()->clicks[shown.clicks_applied - 1].set : nullptr;
}

std::size_t Draft::index_in(const Document& part, const std::string& id) const {
  // It is mostly where it is shown, which saves a search for each of many.
  const Node* node = shown.find(id);
  const std::size_t place = node != nullptr ? shown.entity_of(*node) : 0;
  const std::size_t likely = place >= shown.first_own ? place - shown.first_own : place;
  if (likely < part.entities.size() && part.entities[likely]->id == id) return likely;
  if (const std::optional<std::size_t> index = part.find(id)) return *index;
  throw no_entity(id);
}

void Draft::drop_override(const std::string& id, const PropertyInfo& property) {
  std::erase_if(next.moment.overrides,
                [&](const Override& item) { return item.id == id && item.property == &property; });
}

std::vector<std::size_t> roots_among(const Frame& frame, std::span<const std::string> ids) {
  std::vector<std::size_t> all;
  for (const std::string& id : ids) {
    if (const Node* node = frame.find(id)) all.push_back(node - frame.nodes.data());
  }
  std::ranges::sort(all);
  std::vector<std::size_t> roots;
  std::size_t end = 0;
  for (const std::size_t index : all) {
    if (index < end) continue;
    roots.push_back(index);
    end = std::size_t{frame.nodes[index].end};
  }
  return roots;
}

const Node& node_of(const Frame& frame, const std::string& id) {
  if (const Node* node = frame.find(id)) return *node;
  throw no_entity(id);
}

}  // namespace skewlab
