#include "player/exhibit.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>
#include <string>
#include <utility>

#include "assets/narrow.hpp"
#include "eval/live_values.hpp"
#include "model/overrides.hpp"
#include "player/figure_sliders.hpp"

namespace skewlab {
namespace {

/// The properties that differ from the author's, as --set would give them.
std::vector<Override> changes_between(const Frame& authors, const Frame& readers) {
  std::vector<Override> changes;
  for (std::size_t i = 0; i < authors.scene.document->entities.size(); ++i) {
    const Node& node = authors.nodes[authors.node_at(i)];
    const Props& before = *node.props;
    const Props& after = *readers.nodes[readers.node_at(i)].props;
    if (before == after) continue;
    for (const EntityProperty& property : entity_properties()) {
      if (property.declared(before) != property.declared(after))
        changes.push_back({node.entity->id, &property, property.declared(after)});
    }
  }
  return changes;
}

}  // namespace

Exhibit::Exhibit(Scene scene, Moment moment, const Viewport& viewport, const std::optional<Viewport>& narrow)
    : live(scene, moment),
      scene_(std::move(scene)),
      moment_(std::move(moment)),
      wide_(viewport),
      narrow_(narrow) {
  live.canvas.is_presenting = true;
  const auto handles = [this] {
    const Frame& frame = live.editor.frame();
    return selected() != nullptr ? handles_of(frame, *selected(), world_view(), live.canvas.ui_scale())
                                 : std::vector<Handle>{};
  };
  const auto handle_under = [this](Vec2 pointer) -> std::optional<Handle> {
    const std::optional<Stop> stop = target_at(pointer);
    const bool is_offered = stop && stop->owner == selected() && stop->owner->kinds.has(stop->handle.kind);
    return is_offered ? std::optional(stop->handle) : std::nullopt;
  };
  live.canvas.offer = {handles, handle_under, [this](Drag& drag) { selected()->limit(drag); }};
  open();
  sliders = figure_sliders(live.editor.frame());
}

void Exhibit::open() {
  const auto narrow = is_narrow_ ? narrowed(scene_, moment_) : std::nullopt;
  const auto [scene, moment] = narrow.value_or(std::pair(scene_, moment_));
  live.editor.open(scene, moment);
  live.editor.apply(action::Select{});
  if (moment.slide) live.playback.speed = scene.document->slides[*moment.slide].speed;
  opened_ = scene.document;
  opened_overrides_ = moment.overrides;
  draggables_ = draggables_of(live.editor.frame());
}

void Exhibit::start() {
  plays_ = !moment_.slide || scene_.document->slides[*moment_.slide].play;
  if (!plays_) return;
  live.editor.apply(action::Seek{0});
  live.playback.play();
}

void Exhibit::reset() {
  live.cancel();
  open();
  is_time_changed_ = false;
  if (plays_) start();
}

bool Exhibit::is_changed() const {
  return is_time_changed_ || live.editor.scene().document != opened_ ||
         live.editor.moment().overrides != opened_overrides_;
}

void Exhibit::seek(double time) {
  live.playback.pause();
  live.editor.apply(action::Seek{time});
  is_time_changed_ = true;
}

void Exhibit::set_playing(bool plays) {
  if (plays == live.playback.is_playing() || playing_time(live.editor.frame()) == 0) return;
  live.playback.toggle();
  is_time_changed_ = true;
}

Json Exhibit::get(std::string_view target) const {
  const Frame& frame = live.editor.frame();
  const std::size_t dot = std::min(target.find('.'), target.size());
  const Reference reference{std::string(target.substr(0, dot)),
                            std::string(target.substr(std::min(dot + 1, target.size())))};
  if (const std::optional<double> number = live_number(frame, reference))
    return std::isfinite(*number) ? Json(*number) : Json();
  const Override named = OverrideReader(*frame.scene.document).resolve(target);
  const Node* node = frame.find(named.id);
  if (node == nullptr) throw Error(in_quotes(target) + " cannot be read: it is not of an entity.");
  return write_value(*named.property, entity_property(named.property->key).get(*node->props));
}

void Exhibit::set(std::string_view target, const Json& value) {
  const std::vector<Override> before = live.editor.moment().overrides;
  std::vector<Override> after = before;
  put_override(after, OverrideReader(*live.editor.frame().scene.document).read(target, value));
  live.editor.set_overrides(std::move(after));
  try {
    live.editor.frame().require_pictures();
  } catch (const Error&) {
    live.editor.set_overrides(before);
    throw;
  }
  draggables_ = draggables_of(live.editor.frame());
}

void Exhibit::use_narrow(bool is_narrow) {
  if (!narrow_ || is_narrow == is_narrow_) return;
  live.cancel();
  const Moment now = live.editor.moment();
  const bool was_playing = live.playback.is_playing();
  const Frame authors = evaluate({opened_, scene_.assets}, {now.slide, now.time, opened_overrides_});
  const std::vector<Override> changes = changes_between(authors, live.editor.frame());
  const DocumentPtr played =
      is_changed() && live.editor.frame().menko ? live.editor.scene().document : nullptr;
  is_narrow_ = is_narrow;
  open();
  if (played) {
    Document document = *played;
    document.settings = opened_->settings;
    live.editor.rebase({std::make_shared<const Document>(std::move(document)), scene_.assets});
  }
  std::vector<Override> overrides = opened_overrides_;
  for (const Override& change : changes) {
    if (find_override(scene_.document->narrow.set, change.id, *change.property) == nullptr)
      put_override(overrides, change);
  }
  live.editor.set_overrides(std::move(overrides));
  live.editor.apply(action::Seek{now.time});
  if (was_playing) live.playback.play();
}

void Exhibit::lay_out(Pixels screen, double ui_scale) {
  screen_ = screen;
  const Rect stage = viewport().stage;
  const Rect whole{Vec2{0}, screen};
  const Vec2 half_seen =
      glm::min(whole.size() / (zoom_ * fit_inside(stage, whole).linear[0].x), stage.size()) / 2.0;
  centre_ = glm::min(glm::max(centre_, stage.min + half_seen), stage.max - half_seen);
  live.canvas.lay_out(whole, zoom_ == 1 ? stage : Rect::centred(centre_, stage.size() / zoom_), ui_scale, 0);
}

void Exhibit::zoom(double factor, Vec2 at, Vec2 by) {
  constexpr double greatest = 8;
  const double scale = live.canvas.view().linear[0].x;
  const double allowed = std::clamp(zoom_ * factor, 1.0, greatest) / zoom_;
  const Vec2 from_middle = at - Vec2(screen_) / 2.0;
  centre_ += from_middle / scale - (from_middle + by) / (scale * allowed);
  zoom_ = std::clamp(zoom_ * factor, 1.0, greatest);
  lay_out(screen_, live.canvas.ui_scale());
}

const Draggable* Exhibit::selected() const {
  const std::optional<std::size_t> index = live.editor.selected();
  return index ? draggable_over(live.editor.frame(), draggables_, *index) : nullptr;
}

void Exhibit::select(const Draggable* draggable) {
  if (draggable == selected()) return;
  live.editor.apply(
      action::Select{draggable != nullptr ? live.editor.frame().nodes[draggable->node].entity->id : ""});
}

std::vector<Stop> Exhibit::stops() const {
  std::vector<Stop> all;
  const Draggable* chosen = selected();
  for (const Draggable& one : draggables_) {
    const bool is_open = &one == chosen || (focus_ && focus_->node == one.node);
    if (is_open || static_cast<std::size_t>(&one - draggables_.data()) < most_stopping_entities)
      std::ranges::copy(stops_of(live.editor.frame(), one, live.canvas, is_open), std::back_inserter(all));
  }
  return all;
}

void Exhibit::focus(const std::optional<Stop>& stop) {
  focus_ = stop ? std::optional(Focus{stop->owner->node, stop->handle}) : std::nullopt;
  if (stop || !is_attended_) select(stop ? stop->owner : nullptr);
}

std::optional<Stop> Exhibit::focused_stop() const {
  for (const Stop& stop : focus_ ? stops() : std::vector<Stop>{}) {
    if (stop.owner->node == focus_->node && stop.handle.is(focus_->handle)) return stop;
  }
  return std::nullopt;
}

std::optional<Stop> Exhibit::stop_at(Vec2 pointer) const {
  const double reach = handle_reach * live.canvas.reach_scale();
  std::optional<Stop> best;
  double least = 2 * reach;
  for (const Stop& stop : stops()) {
    const bool is_point = live.editor.frame().nodes[stop.owner->node].kind->is_marker;
    const bool is_body = stop.handle.kind == HandleKind::Move && !is_point;
    const double distance = glm::distance(stop.handle.at, pointer);
    // Where they lie together, a point comes before a handle, and that before an entity's own mark.
    const double cost = distance + (is_body ? reach : is_point ? -1 : 0);
    if (distance > reach || cost >= least || (is_body && !stop.is_marked)) continue;
    least = cost;
    best = stop;
  }
  return best;
}

bool Exhibit::is_near_selection(Vec2 pointer, double points) const {
  const Frame& frame = live.editor.frame();
  return selected() != nullptr && touches(screen_outline(frame, selected()->node, world_view()), pointer,
                                          points * live.canvas.ui_scale());
}

std::optional<Stop> Exhibit::target_at(Vec2 pointer) const {
  if (const std::optional<Stop> stop = stop_at(pointer)) return stop;
  const Frame& frame = live.editor.frame();
  if (const std::optional<Handle> ring =
          handle_at(live.canvas.handles(live.editor), pointer, live.canvas.ui_scale());
      ring && ring->kind == HandleKind::Ring)
    return Stop{selected(), *ring};
  const std::optional<std::size_t> picked = pick(frame, world_view(), pointer, live.canvas.ui_scale());
  const Draggable* owner = picked ? draggable_over(frame, draggables_, *picked) : nullptr;
  if (!picked && is_near_selection(pointer, 3)) owner = selected();
  // The way to an axis's handle leads over the background of the space.
  if (owner != nullptr && frame.nodes[owner->node].kind->space_axes != nullptr && selected() != nullptr &&
      selected()->kinds.has(HandleKind::Axis) && is_near_selection(pointer, 60))
    return std::nullopt;
  return owner != nullptr ? std::optional(Stop{owner, {HandleKind::Move, Vec2{0}, pointer}}) : std::nullopt;
}

Grip Exhibit::grip_at(Vec2 pointer) const {
  if (live.plays_menko()) return live.grip_at(pointer);
  const bool is_on_selection = is_near_selection(pointer, 3) && selected()->kinds.has(HandleKind::Move);
  return is_on_selection || stop_at(pointer) ? Grip::Thing : Grip::Nothing;
}

Vec2 Exhibit::kept_in_bounds(const Draggable& draggable, Vec2 place) const {
  const Frame& frame = live.editor.frame();
  const Node& node = frame.nodes[draggable.node];
  const double unit = live.canvas.ui_scale();
  Rect picture = bounds(live.canvas.view() * viewport().stage);
  if (node.kind->space_axes != nullptr) return place;
  if (node.kind->is_marker && !node.is_in_space()) {
    const Affine from_plane = world_view() * frame.plane_world(node).value_or(Affine{});
    if (const std::optional<Affine> to_plane = inverse(from_plane); to_plane && node.in_plane != nullptr) {
      const Node& plane = frame.nodes[node.in_plane->plane];
      const Rect range = plane.kind->axes(*plane.props).range;
      place = from_plane * glm::clamp(*to_plane * place, range.min, range.max);
    }
    // The front end has its buttons in this corner.
    const Vec2 buttons = Vec2{48, 92} * unit;
    if (place.x > screen_.x - buttons.x)
      picture.min.y = std::min(std::max(picture.min.y, buttons.y), picture.max.y);
  }
  return glm::clamp(place, picture.min, picture.max);
}

void Exhibit::take_pointer(const input::Pointer& pointer) {
  is_attended_ = pointer.over;
  if (!pointer.left_down && !pointer.left_released) {
    const std::optional<Stop> target = pointer.over ? target_at(*pointer.at) : std::nullopt;
    const Draggable* focused =
        focus_ ? draggable_over(live.editor.frame(), draggables_, focus_->node) : nullptr;
    // The way to a handle leads out of its entity.
    if (target || !pointer.over || !is_near_selection(*pointer.at, 60))
      select(target ? target->owner : focused);
  }
  if (pointer.pressed) {
    const std::optional<Stop> stop = stop_at(pointer.pressed_at);
    grab_offset_ = stop ? pointer.pressed_at - stop->handle.at : Vec2{0};
  }
  input::Pointer kept = pointer;
  if (kept.at && pointer.held && !pointer.pressed && selected() != nullptr)
    kept.at = kept_in_bounds(*selected(), *kept.at - grab_offset_) + grab_offset_;
  live.take_pointer(kept);
  if (pointer.held && live.canvas.active_drag() != nullptr) live.playback.pause();
}

bool Exhibit::take_key(const input::Key& key) {
  if (key.code == KeyCode::Escape) return live.cancel();
  const std::optional<Vec2> arrow =
      key.modifiers.command || key.modifiers.alt ? std::nullopt : arrow_direction(key.code);
  if (const std::optional<Stop> stop = arrow ? focused_stop() : std::nullopt) {
    live.playback.pause();
    const auto excess = [&](const std::optional<Stop>& at) {
      return at ? glm::distance(at->handle.at, kept_in_bounds(*at->owner, at->handle.at)) : 0;
    };
    const double before = excess(stop);
    live.editor.begin_gesture();
    nudge(live.editor, live.canvas, *stop, *arrow, key.modifiers.shift);
    excess(focused_stop()) > before + 0.5 ? live.editor.cancel_gesture() : live.editor.end_gesture();
    return true;
  }
  if (!live.take_menko_key(key)) return false;
  return is_attended_ = true;
}

std::vector<Pane> Exhibit::panes() const {
  const Frame& frame = live.editor.frame();
  Viewport zoomed = viewport();
  zoomed.size = glm::round(Vec2(screen_) * zoom_);
  const Rect whole{Vec2{0}, screen_};
  const Rect picture = bounds(live.canvas.view() * zoomed.stage);
  const Color background = zoomed.is_transparent ? transparent : frame.settings.background_color();
  std::vector<Pane> all;
  all.push_back({whole, {}, background});
  all.push_back({{glm::max(picture.min, whole.min), glm::min(picture.max, whole.max)},
                 live.canvas.view(),
                 background,
                 zoomed.compose(frame)});
  if (is_attended_ || focus_ || (is_changed() && (live.game.is_thinking() || Game::is_over(live.editor))))
    all.push_back({.clip = whole, .list = live.marks()});
  return all;
}

}  // namespace skewlab
