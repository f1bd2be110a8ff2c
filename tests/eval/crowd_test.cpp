// Crowds against ordinary nodes, which the other tests hold to hand-worked numbers.

#include <algorithm>
#include <set>

#include "base/number.hpp"
#include "editor/handles.hpp"
#include "eval/evaluator.hpp"
#include "figure/compose.hpp"
#include "figure/entities.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::vector<std::pair<Sprite, PicturePtr>> all_sprites(const DisplayList& list) {
  std::vector<std::pair<Sprite, PicturePtr>> found;
  const auto add = [&](const Sprite& sprite, const std::vector<PicturePtr>& pictures) {
    if (sprite.tint.a > 0)
      found.emplace_back(sprite, sprite.picture < 0 ? nullptr : pictures[sprite.picture]);
  };
  for (const Item& item : list.items) {
    if (const auto* placed = std::get_if<PlacedBlock>(&item))
      placed->for_each_sprite([&](const Sprite& sprite) { add(sprite, placed->block->pictures); });
    const auto* run = std::get_if<SpriteRun>(&item);
    for (std::size_t i = 0; run != nullptr && i < run->count; ++i)
      add(list.sprites[run->first + i], list.pictures);
  }
  return found;
}

void require_same_nodes(const Frame& frame, const Frame& plain) {
  REQUIRE(frame.nodes.size() == plain.nodes.size());
  for (std::size_t i = 0; i < frame.nodes.size(); i += 7) {
    const Node& a = frame.nodes[i];
    const Node& b = plain.nodes[i];
    const bool is_same =
        std::tie(a.entity, a.parent, a.end, a.copy.number, a.world, a.size, a.opacity, a.visible) ==
            std::tie(b.entity, b.parent, b.end, b.copy.number, b.world, b.size, b.opacity, b.visible) &&
        a.reported_matrix() == b.reported_matrix() && *a.props == *b.props;
    REQUIRE_MESSAGE(is_same, "node ", i);
  }
}

/// Returns how many members there were.
std::size_t require_as_without_crowds(Evaluator& evaluator, const Scene& scene, const Moment& moment) {
  Evaluator other;
  other.makes_crowds = false;
  const Frame& plain = other.frame_at(scene, moment);
  const Frame& frame = evaluator.frame_at(scene, moment);
  const DisplayList list = compose(frame);
  const DisplayList plain_list = compose(plain);
  const auto found = all_sprites(list);
  const auto expected = all_sprites(plain_list);
  REQUIRE(found.size() == expected.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto& [a, picture] = found[i];
    const auto& [b, plain_picture] = expected[i];
    const bool is_same = miss(a.matrix, b.matrix) < 1e-12 && a.size == b.size && a.tint == b.tint &&
                         a.hard_edges == b.hard_edges && a.nearest == b.nearest && picture == plain_picture;
    REQUIRE_MESSAGE(is_same, "sprite ", i);
  }
  const auto texts = [](const NoteList& notes) {
    std::set<std::string> all;
    for (const Note& note : notes) all.insert(note.text);
    return all;
  };
  CHECK(texts(list.notes) == texts(plain_list.notes));
  CHECK(frame.collapsed == plain.collapsed);
  CHECK(frame.problems().empty() == plain.problems().empty());
  CHECK(frame.duration == plain.duration);
  Random random(5);
  for (int i = 0; i < 20; ++i) {
    const Vec2 pointer = Vec2{300} + random.point(300);
    REQUIRE(pick(frame, {}, pointer, 1) == pick(plain, {}, pointer, 1));
  }
  require_same_nodes(frame, plain);
  std::size_t members = 0;
  for (const Crowd& crowd : frame.crowds) members += crowd.size();
  return members;
}

std::string keys_of(const std::string& key, double from, double to) {
  return R"("keys": {")" + key + R"(": [{"time": 0, "value": )" + format_exact(from) +
         R"(}, {"time": 2, "value": )" + format_exact(to) + R"(, "ease": "ease-in-out"}]})";
}

/// A moving parent, and a number to read.
Scene under_parent(const std::string& children, const std::string& parent = R"("opacity": 0.5)") {
  return scene_of(R"({"let": {"k": "{n * 2}"}, "entities": [{"id": "n", "kind": "number", "value": 3},
                      {"id": "top", "x": 40, )" +
                  parent + ", " + keys_of("skewX", 0, 40) + R"(, "children": [)" + children + "]}]}");
}

std::string many_entities(std::size_t count, std::uint32_t seed) {
  Random random(seed);
  const std::array<std::string, 5> looks{
      R"("color": "skew", "width": 9, "height": 5)",
      R"("image": "builtin:jellyfish", "width": 14, "opacity": 0.7)",
      R"("image": "builtin:jellyfish", "height": 6, "filter": "nearest", "order": "KSRT")",
      R"("color": "#80ff0080", "width": 4, "height": 8, "edges": "hard", "placement": "anchor")",
      R"("color": "red", "width": 7, "height": 7, )" + keys_of("skewY", 20, 90)};
  std::string text;
  for (std::size_t i = 0; i < count; ++i)
    text += (i > 0 ? R"(, {"id": "s)" : R"({"id": "s)") + std::to_string(i) + R"(", "x": )" +
            format_exact(random.between(0, 600)) + R"(, "y": )" + format_exact(random.between(0, 600)) +
            R"(, "angle": )" + std::to_string(15 * random.below(24)) + ", " +
            looks.at(random.below(i < 1500 ? 5 : 4)) + "}";
  return text;
}

}  // namespace

TEST_CASE("crowds of copies give the sprites, nodes, notes and picks that ordinary nodes give") {
  const std::string grid = R"("id": "c", "repeat": [50, 30], "y": "{j * 11}", )";
  const std::string red = grid + R"("color": "red", "width": 8, "height": 6, )";
  const std::vector<std::string> copies{
      red + R"j("x": "{i * 9 + 5 * sin(time * 90 + j)}", "skewX": "{30 * cos(i + j * time)}")j",
      red +
          R"j("x": "{if(mod(i, 2) < 1, i * k, lerp(0, 500, i / 50))}", "angle": "{atan2(j, i)}", "order": "RTKS")j",
      red + R"j("x": "{(rotate(i * 7) * [200, 0]).x + 300}", "scaleX": "{min(i, j, n) / 3}")j",
      red + R"j("x": "{100 / (i - 20)}", "opacity": "{sqrt(j - 4) / 3}", "skewY": "{i * 2}")j",
      red + R"j("x": "{i * 9}", )j" + keys_of("angle", 0, 90),
      grid + R"j("x": "{i * 9}", "image": "builtin:jellyfish", "width": "{i / 4 - 1 + time}")j",
      R"j("id": "c", "repeat": 1500, "color": "x", "width": 3, "height": "{3 + i / 500}", "at": "{[i / 3, i / 4 + time]}")j"};
  for (const std::string& entity : copies) {
    for (const std::string parent : {R"("opacity": 0.5)", R"("kind": "plane", "unit": 1.5, "y": 600)",
                                     R"("repeat": 2, "y": "{i * 5}")"}) {
      CAPTURE(entity);
      CAPTURE(parent);
      const Scene scene = under_parent("{" + entity + "}", parent);
      Evaluator evaluator;
      for (const double time : {0.0, 0.7})
        CHECK(require_as_without_crowds(evaluator, scene, {.time = time}) % 1499 == 0);
      const Moment changed{.time = 0.7, .overrides = {{"n", &entity_property("value"), 1.5}}};
      CHECK(require_as_without_crowds(evaluator, scene, changed) >= 1499);
    }
  }
}

TEST_CASE("copies that are worked out on several threads each get their own matrix") {
  const auto sprites = all_sprites(
      compose(frame_of(R"j({"entities": [{"repeat": [300, 200], "color": "red", "width": 2, "height": 2,
    "x": "{2 * i + j}", "y": "{[i, 3 * j].y}"}]})j")));
  REQUIRE(sprites.size() == 60'000);
  auto next = sprites.begin();
  int wrong = 0;
  for (int j = 0; j < 200; ++j) {
    for (int i = 0; i < 300; ++i) wrong += (next++)->first.matrix == translation({2 * i + j, 3 * j}) ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("a link that is at fault is so in a crowd too") {
  for (const std::string link : {"{i + nobody}", "{[i, j]}"}) {
    Scene scene =
        under_parent(R"({"id": "c", "repeat": 400, "color": "red", "width": 8, "height": 6, "y": "{i}"})");
    Evaluator evaluator;
    const Moment moment{.overrides = {{"c", &entity_property("x"), parse_value(entity_property("x"), link)}}};
    CHECK(require_as_without_crowds(evaluator, scene, moment) == 399);
    CHECK(!evaluator.frame_at(scene, moment).faults.empty());
  }
}

TEST_CASE("crowds of entities stay as ordinary nodes would be, through time and random edits") {
  const std::string beside_copies =
      R"(, {"id": "c", "repeat": 300, "color": "red", "width": 8, "height": 6, "x": "{i}"})";
  for (const std::string& more : {std::string(), beside_copies}) {
    Scene scene = under_parent(many_entities(3000, 1) + more);
    Evaluator evaluator;
    CHECK(require_as_without_crowds(evaluator, scene, {}) > 2600);
    Random random(2);
    for (int step = 0; step < 16; ++step) {
      CAPTURE(step);
      Document document = *scene.document;
      const std::size_t index = 2 + random.below(2900);
      const auto place = document.entities.begin() + static_cast<std::ptrdiff_t>(index);
      switch (step % 8) {
        case 0: document.edit(index).props.pose.position.x += 30; break;
        case 1: document.edit(index).props.overlays = Flags{}.toggled(Overlay::Outline); break;
        case 2: document.entities.erase(place, place + 3); break;
        case 3: ++document.edit(index + 1).depth; break;
        case 4:
          entity_property("x").assign(document.edit(index).props,
                                      Expression(document.entities[index + 50]->id + ".e"));
          break;
        case 5: document.edit(1).props.opacity = random.between(0, 1); break;
        case 6:
          document.edit(index).ensure_track(entity_property("x")).keys = {{0, 0.0}, {3.0 + step, 50.0}};
          break;
        default: document.edit(1).props.kind = KindId::named(step < 8 ? "plane" : "sprite");
      }
      scene.document = std::make_shared<const Document>(std::move(document));
      CHECK(require_as_without_crowds(evaluator, scene, {.time = step % 3 * 1.0}) > 1000);
    }
  }
}

TEST_CASE("a frame or an edit makes again only the blocks that change") {
  Scene scene = under_parent(many_entities(5000, 3));
  Evaluator evaluator;
  const auto blocks_at = [&](double time) {
    std::vector<std::shared_ptr<const SpriteBlock>> blocks;
    for (const Crowd& crowd : evaluator.frame_at(scene, {.time = time}).crowds)
      blocks.push_back(crowd.sprites.block());
    return blocks;
  };
  // They end at entities 1344, 2688, 4032 and 5002. Only the first 1500 sprites have keys.
  const auto first = blocks_at(0);
  const auto later = blocks_at(1);
  REQUIRE(later.size() == 4);
  CHECK((first[0] != later[0] && first[1] != later[1] && first[2] == later[2] && first[3] == later[3]));
  Document document = *scene.document;
  document.edit(3000).props.pose.angle = 7;
  scene.document = std::make_shared<const Document>(std::move(document));
  const auto edited = blocks_at(1);
  CHECK((edited[0] == later[0] && edited[1] == later[1] && edited[2] != later[2] && edited[3] == later[3]));
  CHECK(evaluator.compiled().moving_nodes() == 1);
}

TEST_CASE("the box round a group holds its crowds, and a frame that is moved still makes its members") {
  Frame frame = frame_of(R"({"entities": [{"id": "top", "angle": 30, "children": [
    {"id": "c", "repeat": [40, 20], "color": "red", "width": 8, "height": 6, "x": "{i * 10}", "y": "{j * 10}"}]}]})");
  REQUIRE(frame.crowds.size() == 1);
  CHECK(local_extent(frame, 0) == Rect{{0, 0}, {398, 196}});
  const Frame moved = std::move(frame);
  CHECK(moved.nodes[1 + 3 * 40 + 5].local == translation({50, 30}));
}

TEST_CASE("what is in 3D, is copied by copyOf or has more than a rectangle makes no crowd") {
  const std::string copies =
      R"({"id": "c", "repeat": 300, "color": "red", "width": 8, "height": 6, "x": "{i}")";
  for (const Scene& scene :
       {under_parent(copies + "}", R"("perspective": 500)"), under_parent(copies + R"(}, {"copyOf": "c"})"),
        under_parent(copies + R"(, "stroke": "blue"})"), under_parent(copies + R"(, "y": "{c.x}"})"),
        under_parent(copies + ", " + keys_of("cornerRadius", 0, 3) + "}")}) {
    Evaluator evaluator;
    CHECK(require_as_without_crowds(evaluator, scene, {.time = 1}) == 0);
  }
}

}  // namespace skewlab::test
