// A frame that is brought up to date must be the same as one made from nothing, whatever it showed before.
#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "draw/damage.hpp"
#include "eval/evaluator.hpp"
#include "figure/compose.hpp"
#include "model/overrides.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

struct Choices {
  const char* key;
  /// @ stands for the id of any entity, which may be gone.
  std::vector<const char*> values;
};

const std::vector<Choices>& choices_of_edits() {
  static const std::vector<Choices> all{
      {"kind",
       {"sprite", "label", "formula", "matrix", "plane", "number", "path", "point", "ellipse", "arrow"}},
      {"x", {"0", "3", "250", "{@.x + 1}", "{@.worldY}", "{20 * time}", "{@.width}"}},
      {"angle", {"0", "30", "{@.value}", "{@.det * 10}", "{1 / 0}"}},
      {"skewX", {"0", "45", "90", "{@.angle}"}},
      {"scaleY", {"1", "0", "-2"}},
      {"width", {"null", "2", "120", "{@.height}", "{@.value + 5}"}},
      {"value", {"0", "7", "{time}", "{@.a}"}},
      {"max", {"100", "5000", "{@.value}"}},
      {"unit", {"100", "40", "{30 + 10 * time}"}},
      {"opacity", {"1", "0.5", "0", "{@.opacity / 2}"}},
      {"visible", {"true", "true", "false"}},
      {"progress", {"1", "0.4"}},
      {"blend", {"properties", "matrix"}},
      {"color", {"null", "skew", "#123456"}},
      {"stroke", {"null", "move"}},
      {"image", {"", "builtin:koi", "builtin:tiger"}},
      {"text",
       {"", "plain words that wrap", "one\ntwo\nthree", "{@.x:1} {time}", R"(\(\val{@.angle}\))",
        R"(\frac{\val{@.det}}{\textcolor{x}{2}})"}},
      {"fontSize", {"32", "14", "{20 + time}"}},
      {"bullets", {"none", "one by one"}},
      {"appear", {"0", "1", "2"}},
      {"of", {"", "@"}},
      {"show", {"own", "world"}},
      {"d", {"", "M0 0 L50 20 L0 40Z", "M0 0 L{@.x} {10 * time}"}},
      {"points", {"none", "0,0 10,0 5,9"}},
      {"endAngle", {"360", "100", "{90 * time}"}},
      {"transform",
       {"", "rotate(20deg) translate(50%, 0)", "rotateY(40deg)", "skewX({@.value}) scale({1 + time})"}},
      {"perspective", {"null", "600", "{500 + time}"}},
      {"preserve3d", {"false", "true"}},
      {"product", {"own", "world"}},
      {"overlays", {"none", "basis", "ghost,area"}},
      {"xLabel", {"", "{@.x:0} and {}", R"(\(\val{time}\))"}},
  };
  return all;
}

/// A talk of three slides, and an instant of it, that change at random.
class Wanderer {
 public:
  explicit Wanderer(std::uint32_t seed) : random_(seed) {}

  Scene scene = scene_of(R"({"duration": 2, "title": "At {time}", "slides": [{}, {}, {"blank": true}]})");
  Moment moment;
  std::optional<Theme> theme;

  void edit() {
    Document document = *scene.document;
    Slide& slide = document.slides[random_.below(3)];
    Entities& entities = random_.below(4) == 0 ? slide.own.entities : document.entities;
    const std::size_t what = entities.size() < 3 ? 0 : random_.below(12);
    if (what == 0) {
      insert(entities, document);
    } else if (what == 1) {
      const std::size_t index = random_.below(entities.size());
      const std::size_t end = Document{.entities = entities}.subtree_end(index);
      entities.erase(entities.begin() + static_cast<long>(index), entities.begin() + static_cast<long>(end));
    } else if (what == 2) {
      put_override(slide.set, any_override());
    } else {
      const std::size_t index = random_.below(entities.size());
      Entity entity = *entities[index];
      what < 6 ? add_keys(entity) : set_any(entity);
      entities.set(index, std::make_shared<const Entity>(std::move(entity)));
    }
    scene.document = std::make_shared<const Document>(std::move(document));
  }

  /// Mostly the time alone changes, as it does in playback.
  void move() {
    moment.time = random_.below(3) == 0 ? 0.5 * static_cast<double>(random_.below(5)) : random_.between(0, 2);
    const std::size_t what = random_.below(24);
    if (what == 0) moment.slide = random_.below(3);
    if (what == 1) moment.slide.reset();
    if (what == 2 || what == 3) moment.clicks = 0.5 * static_cast<double>(random_.below(7));
    if (what == 4) moment.clicks.reset();
    if (what == 5) moment.overrides = {any_override()};
    if (what == 6 && !moment.overrides.empty()) {
      Override& change = moment.overrides.front();
      change.value = any_value(*std::ranges::find(choices_of_edits(), change.property->key, &Choices::key));
    }
    if (what == 7) theme = random_.below(2) == 0 ? Theme::Light : Theme::Dark;
  }

 private:
  static constexpr std::size_t ids = 9;

  std::string any_id() { return "e" + std::to_string(random_.below(ids)); }
  const Choices& any_row() { return choices_of_edits()[random_.below(choices_of_edits().size())]; }
  Value any_value(const Choices& row) {
    return parse_value(entity_property(row.key),
                       replace_all(row.values[random_.below(row.values.size())], "@", any_id()));
  }
  Override any_override() {
    const Choices& row = any_row();
    return {any_id(), &entity_property(row.key), any_value(row)};
  }
  void set(Entity& entity, const Choices& row) {
    entity_property(row.key).assign(entity.props, any_value(row));
  }
  void set_any(Entity& entity) { set(entity, any_row()); }

  void add_keys(Entity& entity) {
    const std::array eases{Ease{}, ease_hold, Ease{Ease::Shape::Bezier, {0.3, -0.8, 0.6, 1.9}}};
    if (random_.below(2) == 0) entity.tracks.clear();
    const Choices& row = random_.below(3) == 0 ? choices_of_edits()[1 + random_.below(4)] : any_row();
    Track& track = entity.ensure_track(entity_property(row.key));
    for (int i = 0; i < 3; ++i) track.put(0.5 * static_cast<double>(random_.below(5)), any_value(row));
    track.keys.back().ease = eases.at(random_.below(eases.size()));
  }

  void insert(Entities& entities, const Document& document) {
    Entity entity{any_id()};
    const auto has_it = [&](const Slide& slide) { return slide.own.has_id(entity.id); };
    if (document.has_id(entity.id) || std::ranges::any_of(document.slides, has_it)) return;
    const auto place = entities.begin() + static_cast<long>(random_.below(entities.size() + 1));
    // At the top, it adopts any children that follow it.
    entity.depth = place == entities.begin() || random_.below(2) == 0
                       ? (place == entities.end() ? 0 : std::max(0, (*place)->depth - 1))
                       : (*(place - 1))->depth + 1;
    entity.props.pose = random_.pose();
    if (random_.below(3) > 0) set(entity, choices_of_edits().front());
    for (std::size_t i = random_.below(9); i > 0; --i) set_any(entity);
    entities.insert(place, std::make_shared<const Entity>(std::move(entity)));
  }

  Random random_;
};

std::vector<std::uint64_t> hashes_of_picture(const Frame& frame) {
  const Pane pane{frame.settings.stage(), {}, black, compose(frame)};
  std::vector<DrawFingerprint> parts;
  add_fingerprints(pane, parts);
  std::vector<std::uint64_t> hashes(parts.size());
  std::ranges::transform(parts, hashes.begin(), &DrawFingerprint::hash);
  return hashes;
}

/// A text with a fault keeps its last good picture, which a fresh frame never had.
bool has_broken_text(const Frame& frame) {
  return std::ranges::count(frame.faults, false, &Fault::is_link) > 0;
}

void require_same_node(const Node& node, const Node& fresh) {
  INFO(fresh.entity->id);
  REQUIRE(node.entity == fresh.entity);
  REQUIRE(*node.props == *fresh.props);
  REQUIRE((node.parent == fresh.parent && node.picture == fresh.picture && node.size == fresh.size));
  REQUIRE((node.opacity == fresh.opacity && node.visible == fresh.visible && node.unit() == fresh.unit()));
  REQUIRE((node.local == fresh.local && node.world == fresh.world &&
           node.reported_matrix() == fresh.reported_matrix()));
  REQUIRE((node.local3d() == fresh.local3d() && node.world3d() == fresh.world3d()));
  REQUIRE((node.text ? node.text->text : "no text") == (fresh.text ? fresh.text->text : "no text"));
  REQUIRE((node.contours ? *node.contours : Contours{}) == (fresh.contours ? *fresh.contours : Contours{}));
}

}  // namespace

TEST_CASE("an updated frame is the same as a fresh one, through random edits, slides, clicks and times") {
  std::size_t compared = 0;
  std::size_t with_faults = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Wanderer talk(seed);
    Evaluator evaluator;
    for (int step = 0; step < 400; ++step) {
      INFO("seed ", seed, ", step ", step);
      step < 25 || step % 4 == 0 ? talk.edit() : talk.move();
      const Frame& frame = evaluator.frame_at(talk.scene, talk.moment, talk.theme);
      const Frame fresh = evaluate(talk.scene, talk.moment, talk.theme);
      REQUIRE(frame.nodes.size() == fresh.nodes.size());
      REQUIRE((frame.time == fresh.time && frame.duration == fresh.duration));
      if (has_broken_text(fresh)) continue;
      for (std::size_t i = 0; i < fresh.nodes.size(); ++i) require_same_node(frame.nodes[i], fresh.nodes[i]);
      REQUIRE((frame.explained == fresh.explained && frame.collapsed == fresh.collapsed));
      REQUIRE(frame.problems() == fresh.problems());
      REQUIRE(std::ranges::equal(frame.notes, fresh.notes));
      if (step % 5 == 0) REQUIRE(hashes_of_picture(frame) == hashes_of_picture(fresh));
      ++compared;
      with_faults += fresh.faults.empty() ? 0 : 1;
    }
  }
  // Most frames are compared, and they are of both sorts.
  CHECK(compared > 12 * 400 / 2);
  CHECK((with_faults > 0 && with_faults < compared));
}

}  // namespace skewlab::test
