#include "draw/damage.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/overloaded.hpp"
#include "draw/reach.hpp"

namespace skewlab {
namespace {

std::uintptr_t address_of(const PicturePtr& picture) {
  return reinterpret_cast<std::uintptr_t>(picture.get());
}

// Each of these names every field of its item, so that one which is added does not compile until it is
// hashed.

void add_sprite(DrawHash& hash, const Sprite& sprite, const PicturePtr& shown) {
  const auto& [matrix, size, tint, picture, nearest, hard_edges, radius] = sprite;
  hash.add(matrix, size, tint, radius, 4 * address_of(shown) + (nearest ? 2 : 0) + (hard_edges ? 1 : 0));
}

void add_sprite(DrawHash& hash, const Sprite& sprite, const std::vector<PicturePtr>& pictures) {
  static const PicturePtr none;
  add_sprite(hash, sprite, sprite.picture == Sprite::no_picture ? none : pictures[sprite.picture]);
}

void add_slab(DrawHash& hash, const Slab& slab) {
  const auto& [centre, turns, half_size, round, face, back, opacity, floor] = slab;
  hash.add(centre, turns, half_size, round, address_of(face), address_of(back), opacity,
           floor.value_or(HUGE_VAL));
}

/// All but its slabs.
void add_pass(DrawHash& hash, const SpacePass& pass) {
  const auto& [lens, ground, slabs, resting] = pass;
  hash.add(lens, resting.value_or(Affine{}));
  if (!ground) return;
  const auto& [grain, earth, chalk, ring, reach, is_street] = *ground;
  hash.add(address_of(grain), earth, chalk, ring, reach, is_street);
}

void add_item(DrawHash& hash, const Item& item, const DisplayList& list) {
  const auto sprites = [&](const SpriteRun& run) {
    const auto& [first, count, one_by_one] = run;
    for (const Sprite& sprite : std::span(list.sprites).subspan(first, count))
      add_sprite(hash, sprite, list.pictures);
  };
  const auto placed = [&](const PlacedBlock& one) {
    const auto& [block, matrix, opacity, one_by_one] = one;
    hash.add(reinterpret_cast<std::uintptr_t>(block.get()), matrix, opacity);
  };
  const auto fill = [&](const Fill& one) {
    const auto& [points, color] = one;
    for (const Vec2 point : points) hash.add(point);
    hash.add(color);
  };
  const auto stroke = [&](const Stroke& one) {
    const auto& [points, color, width, closed] = one;
    for (const Vec2 point : points) hash.add(point);
    hash.add(color, width, closed);
  };
  const auto shape = [&](const Shape& one) {
    const auto& [contours, matrix, fill_color, even_odd, stroke_color, width, dash] = one;
    for (const auto& [verb, points] : *contours) hash.add(verb, points);
    hash.add(matrix, fill_color, even_odd, stroke_color, width, dash);
  };
  const auto text = [&](const GlyphRun& run) {
    const auto& [block, matrix, color] = run;
    for (const PlacedGlyph& glyph : block->glyphs)
      hash.add(reinterpret_cast<std::uintptr_t>(glyph.id.font), glyph.id.index, glyph.pen);
    hash.add(block->font_size, matrix, color);
  };
  const auto space = [&](const SpacePass& pass) {
    add_pass(hash, pass);
    for (const Slab& slab : pass.slabs) add_slab(hash, slab);
  };
  const auto facet = [&](const Facet& one) {
    const auto& [look, picture, projection, box, span, mesh] = one;
    for (const auto& [at, uv] : mesh ? std::span(*mesh) : std::span<const MeshVertex>()) hash.add(at, uv);
    add_sprite(hash, look, picture);
    hash.add(projection.matrix, box, span);
  };
  const auto slice = [&](const Slice& one) {
    const auto& [parts, creases, box, opacity, outline] = one;
    hash.add(outline.size());
    for (const Item& inner : parts->items) add_item(hash, inner, *parts);
    for (const auto& [side, is_first] : creases) hash.add(side, is_first);
    hash.add(box, opacity);
  };
  hash.add(item.index());
  std::visit(Overloaded{sprites, placed, fill, stroke, shape, text, space, facet, slice}, item);
}

double area_within(const Rect& box) { return box.size().x * box.size().y; }

void add_damage(std::vector<Rect>& boxes, Rect box) {
  // Each box costs a pass over all that is painted, which is worth about this many pixels.
  constexpr double cheap = 30'000;
  constexpr std::size_t most = 5;
  const auto waste = [&](const Rect& other) {
    return overlap_area(box, other) > 0
               ? 0
               : area_within(joined(box, other)) - area_within(box) - area_within(other);
  };
  while (!boxes.empty()) {
    const auto nearest = std::ranges::min_element(boxes, {}, waste);
    if (waste(*nearest) > cheap && boxes.size() < most) break;
    box = joined(box, *nearest);
    boxes.erase(nearest);
  }
  boxes.push_back(box);
}

}  // namespace

BlockSet blocks_in(std::span<const Pane> panes) {
  BlockSet blocks;
  for (const Pane& pane : panes) {
    for (const Item& item : pane.list.items) {
      if (const auto* placed = std::get_if<PlacedBlock>(&item)) blocks.insert(placed->block.get());
    }
  }
  return blocks;
}

void add_fingerprints(const Pane& pane, std::vector<DrawFingerprint>& fingerprints,
                      const BlockSet& unchanged) {
  const DrawHash seed = DrawHash{}.add(pane.view, pane.clip);
  const auto add = [&](const DrawHash& hash, const Rect& reach, double fringe) {
    const double scale = pane.view.linear[0].x;
    fingerprints.push_back(
        {hash.value, glm::vec4(glm::max(pane.clip.min, reach.min * scale + pane.view.offset - fringe),
                               glm::min(pane.clip.max, reach.max * scale + pane.view.offset + fringe))});
  };
  if (pane.background) add(DrawHash(seed).add(*pane.background), everywhere, 0);
  const DisplayList& list = pane.list;
  for (const Item& item : list.items) {
    DrawHash hash = seed;
    if (const auto* run = std::get_if<SpriteRun>(&item)) {
      for (const Sprite& sprite : std::span(list.sprites).subspan(run->first, run->count)) {
        add_sprite(hash = seed, sprite, list.pictures);
        add(hash, reach_of(sprite), fringe_of(sprite));
      }
    } else if (const auto* placed = std::get_if<PlacedBlock>(&item);
               placed != nullptr && !unchanged.contains(placed->block.get())) {
      placed->for_each_sprite([&](const Sprite& sprite) {
        add_sprite(hash = seed, sprite, placed->block->pictures);
        add(hash, reach_of(sprite), fringe_of(sprite));
      });
    } else if (const auto* pass = std::get_if<SpacePass>(&item)) {
      add_pass(hash, *pass);
      if (pass->ground) add(hash, everywhere, 0);
      for (const Slab& slab : pass->slabs) {
        DrawHash own = hash;
        add_slab(own, slab);
        add(own, reach_of(slab, pass->lens), item_fringe);
      }
    } else {
      add_item(hash, item, list);
      add(hash, reach_of(item), fringe_of(item));
    }
  }
}

std::vector<Rect> damage_between(std::span<const DrawFingerprint> before,
                                 std::span<const DrawFingerprint> after, const Rect& screen) {
  // How far one may have slipped and still be found.
  constexpr std::size_t sight = 2048;
  constexpr std::size_t most_changes = 20'000;
  std::vector<Rect> boxes;
  std::size_t changes = 0;
  const auto damage = [&](std::span<const DrawFingerprint> fingerprints) {
    changes += fingerprints.size();
    for (const DrawFingerprint& fingerprint :
         fingerprints.first(std::min(fingerprints.size(), most_changes))) {
      const Rect box{glm::max(screen.min, glm::floor(Vec2(fingerprint.box))),
                     glm::min(screen.max, glm::ceil(Vec2{fingerprint.box.z, fingerprint.box.w}))};
      if (box.size().x > 0 && box.size().y > 0) add_damage(boxes, box);
    }
  };
  // Those that are matched keep their order, so whatever lies only under them is as it was.
  std::unordered_map<std::uint64_t, std::size_t> seen_before;
  std::unordered_map<std::uint64_t, std::size_t> seen_after;
  while (!before.empty() && !after.empty() && changes < most_changes) {
    std::size_t gone = 0;
    std::size_t come = 0;
    for (; before[gone].hash != after[come].hash && std::max(gone, come) < sight;) {
      seen_before.try_emplace(before[gone].hash, gone);
      seen_after.try_emplace(after[come].hash, come);
      const bool has_more = gone + 1 < before.size() || come + 1 < after.size();
      if (const auto found = seen_before.find(after[come].hash); found != seen_before.end()) {
        gone = found->second;
      } else if (const auto other = seen_after.find(before[gone].hash); other != seen_after.end()) {
        come = other->second;
      } else if (has_more) {
        gone = std::min(gone + 1, before.size() - 1);
        come = std::min(come + 1, after.size() - 1);
      } else {
        break;
      }
    }
    const std::size_t unmatched = before[gone].hash == after[come].hash ? 0 : 1;
    if (gone + come + unmatched > 0) {
      damage(before.first(gone + unmatched));
      damage(after.first(come + unmatched));
      seen_before = {};
      seen_after = {};
    }
    before = before.subspan(gone + 1);
    after = after.subspan(come + 1);
  }
  damage(before);
  damage(after);
  return changes < most_changes ? boxes : std::vector{screen};
}

}  // namespace skewlab
