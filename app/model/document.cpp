#include "model/document.hpp"

#include <cmath>

#include "base/limits.hpp"

namespace skewlab {

namespace {

bool holds_id(const Entities& entities, const std::optional<MenkoTable>& menko, std::string_view id) {
  return (menko && (id == table_id || menko->card(id) != nullptr || menko->throw_called(id) != nullptr)) ||
         std::ranges::any_of(entities, [&](const EntityPtr& entity) { return entity->id == id; });
}

bool same_entities(const Entities& one, const Entities& other) {
  if (one.size() != other.size()) return false;
  std::size_t i = 0;
  while ((i = one.mismatch(other, i, one.size())) < one.size() && *one[i] == *other[i]) ++i;
  return i == one.size();
}

}  // namespace

const NamedValue* find_named(const NamedValues& values, std::string_view name) {
  const auto found = std::ranges::find(values, name, &NamedValue::name);
  return found == values.end() ? nullptr : &*found;
}

NamedValues with_values(NamedValues values, const NamedValues& more) {
  std::erase_if(values, [&](const NamedValue& value) { return find_named(more, value.name) != nullptr; });
  values.insert(values.end(), more.begin(), more.end());
  return values;
}

Expression read_named_value(const Json& json) {
  static const PropertyInfo row{.key = "let", .points = 1, .kind = ValueKind::Text};
  if (json.is_null()) throw Error("expected an expression, not null.");
  const std::string text = text_of(read_value(row, json));
  const std::string_view bare = trim(text);
  return Expression(bare.starts_with('{') && bare.ends_with('}') ? bare.substr(1, bare.size() - 2) : bare);
}

bool SlideContent::has_id(std::string_view id) const { return holds_id(entities, menko, id); }

bool SlideContent::operator==(const SlideContent& other) const {
  return menko == other.menko && same_entities(entities, other.entities);
}

Color Settings::background_color() const {
  const ColorScheme own(theme, style.colors);
  return background ? background->in(own) : own.colors.background;
}

Color Settings::opaque_background() const {
  const Color color = background_color();
  return mix(palette(theme).background, {color.r, color.g, color.b}, color.a / 255.0);
}

Theme Settings::ink() const {
  const Color color = background_color();
  if (color.a < 128) return theme;
  return 0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b > 140 ? Theme::Light : Theme::Dark;
}

std::string Entity::subject() const {
  return line.number == 0
             ? "entity " + in_quotes(id)
             : "the " + std::string(props.kind->name) + " on line " + std::to_string(line.number);
}

const Track* Entity::track(const EntityProperty& property) const {
  const auto found = std::ranges::find(tracks, &property, &Track::property);
  return found == tracks.end() ? nullptr : &*found;
}

Track& Entity::ensure_track(const EntityProperty& property) {
  const auto place = std::ranges::lower_bound(tracks, &property, {}, &Track::property);
  return place != tracks.end() && place->property == &property ? *place : *tracks.insert(place, {&property});
}

std::optional<std::size_t> Document::find(std::string_view id) const {
  for (std::size_t i = 0; i < entities.size(); ++i) {
    if (entities[i]->id == id) return i;
  }
  return std::nullopt;
}

bool Document::has_id(std::string_view id) const { return holds_id(entities, menko, id); }

std::size_t Document::entity_count() const {
  std::size_t count = entities.size();
  for (const Slide& slide : slides) count += slide.own.entities.size();
  return count;
}

std::size_t Document::subtree_end(std::size_t index) const {
  std::size_t end = index + 1;
  while (end < entities.size() && entities[end]->depth > entities[index]->depth) ++end;
  return end;
}

std::optional<std::size_t> Document::parent_of(std::size_t index) const {
  for (std::size_t i = index; entities[index]->depth > 0 && i-- > 0;) {
    if (entities[i]->depth < entities[index]->depth) return i;
  }
  return std::nullopt;
}

double Entity::duration() const {
  double last = 0;
  for (const Track& track : tracks) last = std::max(last, track.keys.back().time);
  return last;
}

double Document::duration() const {
  if (settings.duration) return *settings.duration;
  double last = 0;
  for (const EntityPtr& entity : entities) last = std::max(last, entity->duration());
  return last;
}

Entity& Document::edit(std::size_t index) {
  const auto copy = std::make_shared<Entity>(*entities[index]);
  entities.set(index, copy);
  return *copy;
}

bool Document::operator==(const Document& other) const {
  return settings == other.settings && slides == other.slides && menko == other.menko &&
         schema == other.schema && narrow == other.narrow && same_entities(entities, other.entities);
}

const PropertyTable<Settings>& scene_properties() {
  const auto row = [](auto reach, PropertyInfo info) {
    return make_property<Settings>(reach, std::move(info));
  };
  constexpr Range side{1, limits::export_side};
  static constexpr std::array<std::string_view, 3> loops{"loop", "ping-pong", "once"};
  static const PropertyTable<Settings> table{
      row(SKEWLAB_FIELD(width), {.key = "width",
                                 .group = "Stage",
                                 .help = "The width of the stage, which is what is exported and presented. "
                                         "At scale 1, a unit is a pixel.",
                                 .unit = Unit::Whole,
                                 .valid = side}),
      row(SKEWLAB_FIELD(height), {.key = "height",
                                  .group = "Stage",
                                  .help = "The height of the stage.",
                                  .unit = Unit::Whole,
                                  .valid = side}),
      row(SKEWLAB_FIELD(grow),
          {.key = "grow",
           .group = "Stage",
           .help = "Enlarges the stage to hold everything that is drawn, with room for overlays, in the "
                   "editor and in exports. It is on for a picture that is opened by itself."}),
      row(SKEWLAB_FIELD(theme), {.key = "theme",
                                 .group = "Stage",
                                 .help = "The colours of the picture and of the panels.",
                                 .choices = theme_names,
                                 .role = Role::Theme}),
      row(SKEWLAB_FIELD(background),
          {.key = "background",
           .group = "Stage",
           .help = "The stage's colour, by default the theme's. Text and overlays switch to the other "
                   "theme's colours if they would be hard to read on it."}),
      row(SKEWLAB_FIELD(line_weight),
          {.key = "lineWeight",
           .group = "Stage",
           .help = "Thickens and strengthens the overlays' lines, for a pale projector.",
           .unit = Unit::Factor,
           .valid = {0.25, 4}}),
      row(SKEWLAB_FIELD(duration),
          {.key = "duration",
           .group = "Time",
           .help = "The length of the animation in seconds, by default the last key's time.",
           .unit = Unit::Seconds,
           .valid = {0, 1e6}}),
      row(SKEWLAB_FIELD(fps), {.key = "fps",
                               .group = "Time",
                               .help = "Frames a second, for stepping and for exports.",
                               .valid = {0.01, 1000}}),
      row(SKEWLAB_FIELD(loop),
          {.key = "loop",
           .group = "Time",
           .help = "What the animation does at its end.\nloop: starts again.\nping-pong: runs backwards, in "
                   "exports too.\nonce: stops. An export gets one more frame, at the very end.",
           .choices = loops}),
      row(SKEWLAB_FIELD(title), {.key = "title",
                                 .group = "Words",
                                 .help = "A heading at the top of the stage.",
                                 .content = Content::Label,
                                 .as_typed = true}),
      row(SKEWLAB_FIELD(caption), {.key = "caption",
                                   .group = "Words",
                                   .help = "A sentence at the foot of the stage.",
                                   .content = Content::Label,
                                   .lines = 3,
                                   .as_typed = true}),
      row(SKEWLAB_FIELD(alt),
          {.key = "alt",
           .group = "Words",
           .help = "Describes the picture to screen readers, in HTML, SVG and PDF. The default is the title "
                   "and the caption, and a slide with its own title or caption uses those.",
           .lines = 2,
           .as_typed = true}),
  };
  return table;
}

const PropertyTable<Narrow>& narrow_properties() {
  const auto row = [](auto reach, PropertyInfo info) {
    return make_property<Narrow>(reach, std::move(info));
  };
  constexpr Range side{1, limits::export_side};
  static const PropertyTable<Narrow> table{
      row(SKEWLAB_FIELD(width),
          {.key = "width", .help = "The size of the stage on a phone.", .unit = Unit::Whole, .valid = side}),
      row(SKEWLAB_FIELD(height),
          {.key = "height", .help = "The size of the stage on a phone.", .unit = Unit::Whole, .valid = side}),
  };
  return table;
}

const PropertyTable<Slide>& slide_properties() {
  const auto row = [](auto reach, PropertyInfo info) { return make_property<Slide>(reach, std::move(info)); };
  static const PropertyTable<Slide> table{
      row(SKEWLAB_FIELD(name), {.key = "name",
                                .group = "Slide",
                                .help = "A name to use with --slide, in place of the slide's number."}),
      row(SKEWLAB_FIELD(title), {.key = "title",
                                 .group = "Slide",
                                 .help = "A heading at the top of the stage.",
                                 .content = Content::Label,
                                 .as_typed = true}),
      row(SKEWLAB_FIELD(caption), {.key = "caption",
                                   .group = "Slide",
                                   .help = "A sentence at the foot of the stage.",
                                   .content = Content::Label,
                                   .lines = 3,
                                   .as_typed = true}),
      row(SKEWLAB_FIELD(notes), {.key = "notes",
                                 .group = "Slide",
                                 .help = "Notes for the speaker's window. They are never drawn or exported.",
                                 .lines = 7,
                                 .as_typed = true}),
      row(SKEWLAB_FIELD(blank), {.key = "blank",
                                 .group = "Slide",
                                 .help = "Hides the entities and the menko table that all slides share."}),
      row(SKEWLAB_FIELD(scene), {.key = "scene",
                                 .group = "Slide",
                                 .help = "Another scene file or a built-in to show on this slide, in this "
                                         "scene's theme. set then names that scene's entities."}),
      row(SKEWLAB_FIELD(play),
          {.key = "play", .group = "Timing", .help = "Runs the animation when the slide is presented."}),
      row(SKEWLAB_FIELD(speed), {.key = "speed",
                                 .group = "Timing",
                                 .help = "How fast the animation plays.",
                                 .unit = Unit::Factor,
                                 .valid = {0.01, 100}}),
      row(SKEWLAB_FIELD(time), {.key = "time",
                                .group = "Timing",
                                .help = "The moment of the animation that a still picture of the slide "
                                        "shows, unless --time gives another.",
                                .unit = Unit::Seconds,
                                .valid = {0, 1e6}}),
      row(SKEWLAB_FIELD(duration),
          {.key = "duration",
           .group = "Timing",
           .help = "The length of the slide's animation in seconds, in place of the scene's.",
           .unit = Unit::Seconds,
           .valid = {0, 1e6}}),
      row(SKEWLAB_FIELD(transition), {.key = "transition",
                                      .group = "Timing",
                                      .help = "The seconds that the change to this slide takes.",
                                      .unit = Unit::Seconds,
                                      .valid = {0, 60}}),
      row(SKEWLAB_FIELD(hold), {.key = "hold",
                                .group = "Timing",
                                .help = "The seconds that the slide stays in a video of the talk. The "
                                        "default is long enough for its clicks and its animation.",
                                .unit = Unit::Seconds,
                                .valid = {0.01, 3600}}),
  };
  return table;
}

const PropertyTable<SlideSlider>& slider_properties() {
  const auto row = [](auto reach, PropertyInfo info) {
    return make_property<SlideSlider>(reach, std::move(info));
  };
  static const PropertyTable<SlideSlider> table{
      row(SKEWLAB_FIELD(label), {.key = "label",
                                 .help = "The text beside the slider. The default is the property's name.",
                                 .as_typed = true}),
      row(SKEWLAB_FIELD(min), {.key = "min", .help = "The value at the slider's left end."}),
      row(SKEWLAB_FIELD(max), {.key = "max", .help = "The value at the slider's right end."}),
  };
  return table;
}

const PropertyTable<Camera>& camera_properties() {
  const auto row = [](auto reach, PropertyInfo info) {
    return make_property<Camera>(reach, std::move(info));
  };
  static const PropertyTable<Camera> table{
      row(SKEWLAB_FIELD(x), {.key = "x",
                             .group = "Camera",
                             .help = "The x that is shown at the centre of the stage.",
                             .unit = Unit::Length}),
      row(SKEWLAB_FIELD(y), {.key = "y",
                             .group = "Camera",
                             .help = "The y that is shown at the centre of the stage.",
                             .unit = Unit::Length,
                             .axis = 1}),
      row(SKEWLAB_FIELD(zoom), {.key = "zoom",
                                .group = "Camera",
                                .help = "Enlarges the scene. Strokes and labels keep their size.",
                                .unit = Unit::Factor,
                                .valid = {0.001, 1000}}),
  };
  return table;
}

void check_id(std::string_view id) {
  if (trim(id).empty()) throw Error("an id cannot be empty.");
  if (id.find('.') != std::string_view::npos) {
    throw Error("the id " + in_quotes(id) +
                " has a dot, which separates ID.KEY in slides and --set. Use - or _.");
  }
}

std::size_t frame_count(double duration, double fps) {
  return static_cast<std::size_t>(std::max(1.0, std::round(duration * fps)));
}

}  // namespace skewlab
