#include "draw/crossfade.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "base/overloaded.hpp"
#include "draw/painter.hpp"

namespace skewlab {
namespace {

/// Stands for how a thing looks. Two that clash by chance only skip a fade.
class Signature {
 public:
  template <typename... Parts>
  explicit Signature(const Parts&... parts) {
    (add(parts), ...);
  }
  std::size_t value = 0;

 private:
  template <typename Plain>
  void add(const Plain& part) {
    value = value * 1'000'003 + std::hash<Plain>()(part);
  }
  /// The two pictures may reach one place by different sums. The odd factor keeps round numbers off the
  /// steps.
  void add(double number) { add(std::llround(std::clamp(number, -1e12, 1e12) * 97.31)); }
  void add(Color color) { add(color.r << 24 | color.g << 16 | color.b << 8 | color.a); }
  void add(const Affine& matrix) { add(std::vector{matrix.linear[0], matrix.linear[1], matrix.offset}); }
  void add(const std::vector<Vec2>& points) {
    for (const Vec2 point : points) add(Signature(point.x, point.y).value);
  }
};

std::unordered_set<std::size_t> signatures(const DisplayList& list);

/// Calls `visit(signature, paint)` for each thing in the list, where `paint(out, opacity)` adds it to
/// another.
template <typename Visit>
void for_each_thing(const DisplayList& list, Visit visit) {
  const auto flat = [&](auto item, const Signature& signature) {
    visit(signature.value, [&](Painter& out, double opacity) {
      item.color = faded(item.color, opacity);
      out.add(item);
    });
  };
  const auto one_sprite = [&](Sprite sprite, const std::vector<PicturePtr>& pictures) {
    const PicturePtr picture = sprite.picture == Sprite::no_picture ? nullptr : pictures[sprite.picture];
    visit(Signature(sprite.matrix * scaling(sprite.size), sprite.tint, picture).value,
          [&](Painter& out, double opacity) {
            sprite.tint = faded(sprite.tint, opacity);
            if (picture) sprite.picture = out.use(picture);
            out.sprite(sprite);
          });
  };
  const auto sprites = [&](const SpriteRun& run) {
    for (const Sprite& sprite : std::span(list.sprites).subspan(run.first, run.count))
      one_sprite(sprite, list.pictures);
  };
  const bool has_many_blocks = std::ranges::count_if(list.items, [](const Item& item) {
                                 return std::holds_alternative<PlacedBlock>(item);
                               }) > 16;
  const auto placed = [&](PlacedBlock item) {
    // Of many blocks, each fades or stays as a whole, which is far quicker.
    if (!has_many_blocks)
      return item.for_each_sprite([&](const Sprite& sprite) { one_sprite(sprite, item.block->pictures); });
    const Sprite first = item.sprite(0);
    const Rect box = bounds(item.matrix * item.block->box);
    visit(Signature(first.matrix * scaling(first.size), first.tint, std::vector{box.min, box.max}).value,
          [&](Painter& out, double opacity) {
            item.opacity *= opacity;
            out.add(item);
          });
  };
  const auto space = [&](SpacePass pass) {
    std::size_t signature =
        Signature(pass.lens.to_stage, pass.lens.attitude[1].y, pass.ground.has_value()).value;
    for (const Slab& slab : pass.slabs)
      signature =
          Signature(signature, slab.centre.x, slab.centre.y, slab.turns.x, slab.turns.y, slab.face).value;
    visit(signature, [&](Painter& out, double opacity) {
      if (pass.ground) pass.ground->earth = faded(pass.ground->earth, opacity);
      for (Slab& slab : pass.slabs) slab.opacity *= opacity;
      out.add(pass);
    });
  };
  const auto shape = [&](Shape item) {
    Signature signature(item.matrix, item.fill, item.stroke, item.width, item.dash.x);
    for (const Segment& segment : *item.contours)
      signature = Signature(signature.value, segment.points[0].x, segment.points[0].y);
    visit(signature.value, [&](Painter& out, double opacity) {
      item.fill = faded(item.fill, opacity);
      item.stroke = faded(item.stroke, opacity);
      out.add(item);
    });
  };
  const auto facet = [&](Facet item) {
    const Mat3& m = item.projection.matrix;
    visit(Signature(std::vector<Vec2>{m[0], m[1], m[2], item.box.min, item.box.max}, m[0].z, m[1].z,
                    item.look.tint, item.picture)
              .value,
          [&](Painter& out, double opacity) {
            item.look.tint = faded(item.look.tint, opacity);
            out.add(item);
          });
  };
  const auto slice = [&](Slice item) {
    std::size_t signature = Signature(std::vector{item.box.min, item.box.max}).value;
    for (const std::size_t part : signatures(*item.list)) signature += part;
    visit(signature, [&](Painter& out, double opacity) {
      item.opacity *= opacity;
      out.add(item);
    });
  };
  for (const Item& item : list.items) {
    std::visit(Overloaded{sprites, placed, space, shape, facet, slice,
                          [&](const Fill& fill) { flat(fill, Signature(fill.points, fill.color)); },
                          [&](const Stroke& stroke) {
                            flat(stroke, Signature(stroke.points, stroke.color, stroke.width));
                          },
                          [&](const GlyphRun& run) {
                            flat(run, Signature(run.block->text, run.block->glyphs.front().id.font,
                                                run.block->font_size, run.matrix, run.color));
                          }},
               item);
  }
}

std::unordered_set<std::size_t> signatures(const DisplayList& list) {
  std::unordered_set<std::size_t> all;
  for_each_thing(list, [&](std::size_t signature, const auto& /*paint*/) { all.insert(signature); });
  return all;
}

}  // namespace

DisplayList crossfade(const DisplayList& from, const DisplayList& to, double t) {
  // Whichever picture is showing gives the order, so nothing changes places with what it lies on.
  const bool leaving = t < 0.5;
  const std::unordered_set<std::size_t> shared = signatures(leaving ? to : from);
  Painter out({});
  for_each_thing(leaving ? from : to, [&](std::size_t signature, const auto& paint) {
    paint(out, shared.contains(signature) ? 1 : std::abs(2 * t - 1));
  });
  return out.finish();
}

}  // namespace skewlab
