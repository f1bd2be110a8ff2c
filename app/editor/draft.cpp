#include "editor/draft.hpp"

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
  return {std::move(next), cue};
}

Document& Draft::document() {
  if (!document_) document_ = *next.scene.document;
  return *document_;
}

bool Draft::shows_other_scene(std::optional<std::size_t> slide) const {
  return slide && !next.scene.document->slides[*slide].scene.empty();
}

Document& Draft::own_tree() {
  if (shows_other_scene(next.moment.slide))
    throw Error("This slide shows another scene. Open that scene to change its entities.");
  return document();
}

std::vector<Slide>::iterator Draft::shown_slide() {
  if (!next.moment.slide) throw Error("No slide is shown.");
  return document().slides.begin() + static_cast<std::ptrdiff_t>(*next.moment.slide);
}

std::size_t Draft::index_of(const std::string& id) {
  if (const std::optional<std::size_t> index = document().find(id)) return *index;
  throw no_entity(id);
}

void Draft::drop_override(const std::string& id, const PropertyInfo& property) {
  std::erase_if(next.moment.overrides,
                [&](const Override& item) { return item.id == id && item.property == &property; });
}

const Node& node_of(const Frame& frame, const std::string& id) {
  if (const Node* node = frame.find(id)) return *node;
  throw no_entity(id);
}

}  // namespace skewlab
