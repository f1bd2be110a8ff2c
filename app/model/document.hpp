#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/shared_list.hpp"
#include "model/menko_table.hpp"
#include "model/style.hpp"
#include "model/track.hpp"

namespace skewlab {

inline constexpr int format_version = 1;

/// Where an entity, a slide or a click stands in its file. It is no part of what that is, so any two are
/// equal.
struct SourceLine {
  /// Set only for an entity that had no id in its file, and so has one that its author has never seen.
  int number = 0;
  /// Set for anything that was read from a file.
  int start = 0;
  bool operator==(const SourceLine& /*other*/) const { return true; }
};

struct Entity {
  std::string id;
  /// 0 at the top level.
  int depth = 0;
  Props props;
  /// In the order of the property table.
  std::vector<Track> tracks;
  SourceLine line;

  /// What a message calls it: `entity "logo"`, or "the label on line 14".
  [[nodiscard]] std::string subject() const;
  /// The time of its last key, or 0.
  [[nodiscard]] double duration() const;
  [[nodiscard]] const Track* track(const EntityProperty& property) const;
  /// The property's track, added if there is none. The caller gives a new one its first key.
  [[nodiscard]] Track& ensure_track(const EntityProperty& property);

  bool operator==(const Entity&) const = default;
};

/// Entities never change once made, so that copies of a document share them and undo is cheap.
using EntityPtr = std::shared_ptr<const Entity>;

/// One "ID.KEY": VALUE of a slide or of --set.
struct Override {
  std::string id;
  const PropertyInfo* property = nullptr;
  Value value;
  /// Of an entity that is repeated, only the first copy takes it. No file holds this.
  bool is_for_first_copy = false;

  /// "ID.KEY".
  [[nodiscard]] std::string target() const { return id + "." + std::string(property->key); }
  bool operator==(const Override&) const = default;
};

/// One of `let`.
struct NamedValue {
  std::string name;
  Expression expression;

  bool operator==(const NamedValue&) const = default;
};
/// In the order written.
using NamedValues = std::vector<NamedValue>;

/// Null if there is none of this name.
[[nodiscard]] const NamedValue* find_named(const NamedValues& values, std::string_view name);
/// With `more`, each of which takes the place of any of its name.
[[nodiscard]] NamedValues with_values(NamedValues values, const NamedValues& more);
/// The expression as a scene or a field has it: with or without braces, as a number, or as a list.
[[nodiscard]] Expression read_named_value(const Json& json);
/// What a scene's file is searched for, to give the line of a fault in it.
[[nodiscard]] inline std::string mention_of(const NamedValue& value) {
  return "let\n" + value.name + "\n" + value.expression.text();
}

/// The point (x, y) is shown at the centre of the stage, enlarged by `zoom`. Unset, x and y are that centre.
struct Camera {
  std::optional<double> x;
  std::optional<double> y;
  double zoom = 1;

  bool operator==(const Camera&) const = default;
};

/// A property that gets a slider while its slide is presented. Its value is unset.
struct SlideSlider : Override {
  /// Empty or unset, each follows the property.
  std::string label;
  std::optional<double> min;
  std::optional<double> max;

  bool operator==(const SlideSlider&) const = default;
};

/// A tree in paint order: each entity is followed by its descendants.
using Entities = SharedList<EntityPtr>;

/// What belongs to one slide, and is painted over the scene's.
struct SlideContent {
  Entities entities;
  /// It takes the place of the scene's.
  std::optional<MenkoTable> menko;

  [[nodiscard]] bool has_id(std::string_view id) const;
  /// By content.
  [[nodiscard]] bool operator==(const SlideContent& other) const;
};

/// One step within a slide. Its changes add to those of the clicks before it.
struct Click {
  std::vector<Override> set;
  /// Empty, the caption stays.
  std::string caption;
  std::optional<double> transition;
  SourceLine line;

  [[nodiscard]] bool changes_something() const { return !set.empty() || !caption.empty(); }

  bool operator==(const Click&) const = default;
};

/// In seconds: the usual change of slide, and the fade of what a click brings in.
inline constexpr double usual_transition = 0.7;
inline constexpr double build_seconds = 0.25;

struct Slide {
  std::string name;
  std::string title;
  std::string caption;
  std::string notes;
  /// A path or built-in to show in place of this scene.
  std::string scene;
  /// Whether its animation runs when it is presented.
  bool play = false;
  /// Seconds that the change to it takes.
  double transition = usual_transition;
  Camera camera;
  std::vector<Override> set;
  std::vector<SlideSlider> sliders;
  SlideContent own;
  /// It leaves out the scene's entities and table.
  bool blank = false;
  /// The instant that a still of it shows.
  double time = 0;
  double speed = 1;
  /// Of its animation, in place of the scene's.
  std::optional<double> duration;
  /// Seconds that it stays in a video of the talk.
  std::optional<double> hold;
  NamedValues let;
  std::vector<Click> clicks;
  SourceLine line;

  /// Its own `set`, then each click's.
  [[nodiscard]] std::vector<std::vector<Override>*> sets();
  /// Every item of those.
  [[nodiscard]] std::vector<Override> all_changes() const;
  /// What holds after this many of its clicks, with each property once.
  [[nodiscard]] std::vector<Override> changes_after(std::size_t count) const;
  [[nodiscard]] const std::string& caption_after(std::size_t count) const;
  /// How long the click at this index takes. It may be past `clicks`, and only bring something in.
  [[nodiscard]] double click_seconds(std::size_t index) const;

  /// Whether this id, in its `set` or `sliders`, is one of the talk's own scene.
  [[nodiscard]] bool means_scene(std::string_view id) const { return scene.empty() && !own.has_id(id); }
  /// Takes out of `set`, `clicks` and `sliders` the ids that pass the test.
  template <typename Test>
  void forget(Test is_gone) {
    for (std::vector<Override>* list : sets())
      std::erase_if(*list, [&](const Override& item) { return is_gone(item.id); });
    std::erase_if(sliders, [&](const Override& item) { return is_gone(item.id); });
  }

  bool operator==(const Slide&) const = default;
};

/// The layout of a live figure on a phone. Unset, a side is the scene's.
struct Narrow {
  std::optional<double> width;
  std::optional<double> height;
  std::vector<Override> set;

  bool operator==(const Narrow&) const = default;
};

/// What an animation does at its end.
enum class Loop : std::uint8_t { Again, PingPong, Once };

/// The scene's own keys.
struct Settings {
  double width = 1280;
  double height = 720;
  /// The stage grows past `width` and `height` to hold all that is drawn.
  bool grow = false;
  Theme theme = Theme::Dark;
  std::optional<Paint> background;
  std::optional<double> duration;
  double fps = 25;
  Loop loop = Loop::Again;
  double line_weight = 1;
  std::string title;
  std::string caption;
  std::string alt;

  /// The path of a shared style. If there is one, it takes the place of `style`.
  std::string style_file;
  Style style;
  /// It is in its `narrow` layout, where headings and overlays are larger for the stage. No file holds this.
  bool is_narrow = false;
  /// An audience sees it, so a formula that cannot be set is left out. No file holds this either.
  bool is_presented = false;
  NamedValues let;

  [[nodiscard]] Rect stage() const { return {Vec2{0}, {width, height}}; }
  [[nodiscard]] Color background_color() const;
  /// The background over the theme's, for where nothing can show through.
  [[nodiscard]] Color opaque_background() const;
  /// The theme to draw in: the scene's, unless its background needs the other one to be legible.
  [[nodiscard]] Theme ink() const;
  [[nodiscard]] ColorScheme scheme() const { return {ink(), style.colors}; }
  bool operator==(const Settings&) const = default;
};

/// What a scene file holds.
struct Document {
  Settings settings;
  Entities entities;
  std::vector<Slide> slides;
  std::optional<MenkoTable> menko;
  /// Its "$schema", which is for text editors.
  std::string schema;
  /// Empty, there is only the one layout.
  Narrow narrow;

  [[nodiscard]] std::optional<std::size_t> find(std::string_view id) const;
  /// Whether an entity, a card, a throw or the table has this id.
  [[nodiscard]] bool has_id(std::string_view id) const;
  /// With those of its slides.
  [[nodiscard]] std::size_t entity_count() const;
  /// One past the last descendant of the entity at `index`.
  [[nodiscard]] std::size_t subtree_end(std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> parent_of(std::size_t index) const;

  /// The scene's `duration`, else the last key's time. Frame::duration counts menko throws too.
  [[nodiscard]] double duration() const;

  /// Replaces the entity with a copy of its own, and returns that to be changed.
  [[nodiscard]] Entity& edit(std::size_t index);

  /// By content.
  [[nodiscard]] bool operator==(const Document& other) const;
};
using DocumentPtr = std::shared_ptr<const Document>;

[[nodiscard]] const PropertyTable<Settings>& scene_properties();
[[nodiscard]] const PropertyTable<Slide>& slide_properties();
[[nodiscard]] const PropertyTable<Click>& click_properties();
[[nodiscard]] const PropertyTable<Narrow>& narrow_properties();
[[nodiscard]] const PropertyTable<Camera>& camera_properties();
[[nodiscard]] const PropertyTable<SlideSlider>& slider_properties();

/// Throws unless `id` can name an entity.
void check_id(std::string_view id);

/// max(1, round(duration · fps)).
[[nodiscard]] std::size_t frame_count(double duration, double fps);

}  // namespace skewlab
