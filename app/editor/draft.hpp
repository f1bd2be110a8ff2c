#pragma once

#include <functional>
#include <optional>
#include <string>

#include "editor/fresh_ids.hpp"
#include "editor/history.hpp"
#include "eval/frame.hpp"

namespace skewlab {

/// What a change asks of playback.
enum class Cue : std::uint8_t { None, Play, Pause, Restart };

struct Edited {
  Snapshot state;
  Cue cue = Cue::None;
  /// What the user should be told, if it did other than they may expect.
  std::string news;
};

/// Where an entity or a menko table is kept.
enum class Owner : std::uint8_t {
  /// The scene itself: in a talk, every slide shares it.
  Scene,
  /// The slide that is shown.
  Slide,
};

/// A copy of the state that one action works on, so that a refusal halfway leaves nothing changed.
class Draft {
 public:
  /// `frame` is what `state` shows.
  Draft(const Snapshot& state, const Frame& frame);

  [[nodiscard]] Edited finish();

  /// Copied when it is first asked for.
  [[nodiscard]] Document& document();
  [[nodiscard]] bool shows_other_scene() const;
  /// Throws if no slide is shown.
  [[nodiscard]] std::vector<Slide>::iterator shown_slide();

  /// The `set` of the click that is shown. Null at the start of a slide, and with no slide.
  [[nodiscard]] std::vector<Override>* click_set();
  [[nodiscard]] Owner owner_of(const std::string& id) const;
  /// What is added on a slide belongs to it.
  [[nodiscard]] Owner owner_of_new() const { return next.moment.slide ? Owner::Slide : Owner::Scene; }
  /// Has `change` work on what the owner keeps. A slide's is lent as a document whose one slide is that
  /// slide, without its entities. Throws for the scene's if the slide shows another.
  void change(Owner owner, const std::function<void(Document&)>& change);
  /// The entity's index in that document. Throws if it has none.
  [[nodiscard]] std::size_t index_in(const Document& part, const std::string& id) const;

  /// They are new to the whole talk, and to the scene that is shown.
  [[nodiscard]] FreshIds fresh_ids() const;

  /// The first is the one that the inspector shows.
  void select(std::vector<std::string> ids);
  /// Forgets what --set gave for this property.
  void drop_override(const std::string& id, const PropertyInfo& property);

  const Frame& shown;
  Snapshot next;
  Cue cue = Cue::None;
  std::string news;

 private:
  [[nodiscard]] const Document& present() const { return document_ ? *document_ : *next.scene.document; }

  std::optional<Document> document_;
};

/// Throws if there is no such entity.
[[nodiscard]] const Node& node_of(const Frame& frame, const std::string& id);

/// The indices of those of them that are shown and lie in none of the others, in the order of the tree.
[[nodiscard]] std::vector<std::size_t> roots_among(const Frame& frame, std::span<const std::string> ids);

/// Refuses whatever the scene file could not hold.
[[nodiscard]] inline Value checked(const PropertyInfo& property, const Value& value) {
  return read_value(property, write_value(property, value));
}

}  // namespace skewlab
