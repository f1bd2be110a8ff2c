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

void add_sprite(DaubHash& hash, const Sprite& sprite, const DisplayList& list) {
  hash.add(sprite.matrix, sprite.size, sprite.tint, sprite.radius,
           4 * (sprite.picture == Sprite::no_picture ? 0 : address_of(list.pictures[sprite.picture])) +
               (sprite.nearest ? 2 : 0) + (sprite.hard_edges ? 1 : 0));
}

void add_slab(DaubHash& hash, const Slab& slab) {
  hash.add(slab.centre, slab.turns, slab.half_size, slab.round, address_of(slab.face), address_of(slab.back),
           slab.opacity, slab.floor.value_or(HUGE_VAL));
}

/// All but its slabs.
void add_pass(DaubHash& hash, const SpacePass& pass) {
  hash.add(pass.lens, pass.resting.value_or(Affine{}));
  if (const std::optional<Ground>& ground = pass.ground)
    hash.add(address_of(ground->grain), ground->earth, ground->chalk, ground->ring, ground->reach,
             ground->is_street);
}

void add_item(DaubHash& hash, const Item& item, const DisplayList& list) {
  const auto add_all = [&](const auto& parts) {
    for (const auto& part : parts) hash.add(part);
  };
  const auto sprites = [&](const SpriteRun& run) {
    for (const Sprite& sprite : std::span(list.sprites).subspan(run.first, run.count))
      add_sprite(hash, sprite, list);
  };
  const auto fill = [&](const Fill& one) {
    add_all(one.points);
    hash.add(one.color);
  };
  const auto stroke = [&](const Stroke& one) {
    add_all(one.points);
    hash.add(one.color, one.width, one.closed);
  };
  const auto shape = [&](const Shape& one) {
    for (const Segment& segment : *one.contours) hash.add(segment.verb, segment.points);
    hash.add(one.matrix, one.fill, one.even_odd, one.stroke, one.width, one.dash);
  };
  const auto text = [&](const GlyphRun& run) {
    for (const PlacedGlyph& glyph : run.block->glyphs)
      hash.add(reinterpret_cast<std::uintptr_t>(glyph.id.font), glyph.id.index, glyph.pen);
    hash.add(run.block->font_size, run.matrix, run.color);
  };
  const auto space = [&](const SpacePass& pass) {
    add_pass(hash, pass);
    for (const Slab& slab : pass.slabs) add_slab(hash, slab);
  };
  const auto facet = [&](const Facet& one) {
    const Sprite& look = one.look;
    hash.add(look.size, look.tint, look.nearest, look.hard_edges, look.radius, address_of(one.picture),
             one.projection.matrix, one.box, one.span);
  };
  const auto slice = [&](const Slice& one) {
    for (const Item& inner : one.list->items) add_item(hash, inner, *one.list);
    for (const Crease& crease : one.creases) hash.add(crease.side, crease.is_first);
    hash.add(one.box, one.opacity);
  };
  hash.add(item.index());
  std::visit(Overloaded{sprites, fill, stroke, shape, text, space, facet, slice}, item);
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

void add_daubs(const Pane& pane, std::vector<Daub>& daubs) {
  const DaubHash seed = DaubHash{}.add(pane.view, pane.clip);
  const auto add = [&](const DaubHash& hash, const Rect& reach, double fringe) {
    const double scale = pane.view.linear[0].x;
    daubs.push_back(
        {hash.value, glm::vec4(glm::max(pane.clip.min, reach.min * scale + pane.view.offset - fringe),
                               glm::min(pane.clip.max, reach.max * scale + pane.view.offset + fringe))});
  };
  if (pane.background) add(DaubHash(seed).add(*pane.background), everywhere, 0);
  const DisplayList& list = pane.list;
  for (const Item& item : list.items) {
    DaubHash hash = seed;
    if (const auto* run = std::get_if<SpriteRun>(&item)) {
      for (const Sprite& sprite : std::span(list.sprites).subspan(run->first, run->count)) {
        add_sprite(hash = seed, sprite, list);
        add(hash, reach_of(sprite), fringe_of(sprite));
      }
    } else if (const auto* pass = std::get_if<SpacePass>(&item)) {
      add_pass(hash, *pass);
      if (pass->ground) add(hash, everywhere, 0);
      for (const Slab& slab : pass->slabs) {
        DaubHash own = hash;
        add_slab(own, slab);
        add(own, reach_of(slab, pass->lens), item_fringe);
      }
    } else {
      add_item(hash, item, list);
      add(hash, reach_of(item), item_fringe);
    }
  }
}

std::vector<Rect> damage_between(std::span<const Daub> before, std::span<const Daub> after,
                                 const Rect& screen) {
  // How far one may have slipped and still be found.
  constexpr std::size_t sight = 2048;
  constexpr std::size_t most_changes = 20'000;
  std::vector<Rect> boxes;
  std::size_t changes = 0;
  const auto damage = [&](std::span<const Daub> daubs) {
    changes += daubs.size();
    for (const Daub& daub : daubs.first(std::min(daubs.size(), most_changes))) {
      const Rect box{glm::max(screen.min, glm::floor(Vec2(daub.box))),
                     glm::min(screen.max, glm::ceil(Vec2{daub.box.z, daub.box.w}))};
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
