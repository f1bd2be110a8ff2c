#include "gpu/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "base/overloaded.hpp"
#include "draw/minification.hpp"
#include "draw/reach.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

/// Glyphs larger than this many pixels to the em are enlarged from that size.
constexpr double largest_em = 2000;
/// In pixels. The corners of a larger one lie too far off for floats and for the driver's clipping.
constexpr double largest_whole_sprite = 2e5;

const PicturePtr* picture_of(const Sprite& sprite, const std::vector<PicturePtr>& pictures) {
  return sprite.picture == Sprite::no_picture ? nullptr : &pictures[sprite.picture];
}

/// In the block's units: where a sprite's origin must be, for it to touch what is repainted. Passing over the
/// others saves a software renderer much. Empty if there would be few others.
std::optional<Rect> origins_to_repaint(const PlacedBlock& placed, const Surface& surface) {
  const std::optional<Affine> back = surface.repaint ? inverse(surface.view * placed.matrix) : std::nullopt;
  if (!back) return std::nullopt;
  const Rect& box = placed.block->box;
  const Rect near = bounds(*back * surface.repaint->grown(fringe_of(placed))).grown(placed.block->reach);
  return overlap_area(near, box) < 0.9 * overlap_area(box, box) ? std::optional(near) : std::nullopt;
}

bool is_drawing(const PicturePtr& picture) { return picture && picture->drawing; }

void set_up(const Surface& surface) {
  const auto [min, max] = surface.gl_clip();
  glViewport(0, 0, surface.size.x, surface.size.y);
  glEnable(GL_SCISSOR_TEST);
  glScissor(min.x, min.y, max.x - min.x, max.y - min.y);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

Renderer::Renderer(std::optional<Path> shader_folder)
    : shaders(std::move(shader_folder)),
      sprites_(shaders, counts),
      shapes_(shaders, counts),
      space_(shaders, counts),
      facets_(shaders, counts) {}

void Renderer::clear(const Surface& surface, Color color) {
  set_up(surface);
  const Color value = premultiplied(color);
  glClearColor(value.r / 255.0F, value.g / 255.0F, value.b / 255.0F, value.a / 255.0F);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Renderer::draw(const DisplayList& list, const Surface& surface) { draw_items(list, 0, surface); }

void Renderer::draw_on(Color background, const DisplayList& list, const Surface& surface) {
  const SpacePass* pass = list.items.empty() ? nullptr : std::get_if<SpacePass>(&list.items.front());
  const bool keeps_ground = pass != nullptr && pass->ground && pass->slabs.empty() && shading_is_slow();
  if (keeps_ground) {
    backdrop_.draw({surface, background, pass->lens, *pass->ground, shaders.use("ground").name},
                   pass->resting, [&](const Surface& part, const Lens& lens) {
                     clear(part, background);
                     space_.draw({lens, pass->ground}, part);
                   });
  } else {
    clear(surface, background);
  }
  draw_items(list, keeps_ground ? 1 : 0, surface);
}

void Renderer::draw(std::span<const Pane> panes, Pixels framebuffer, const std::optional<Rect>& repaint) {
  for (const Pane& pane : panes) {
    if (repaint && overlap_area(*repaint, pane.clip) <= 0) continue;
    const Surface surface{framebuffer, pane.view, pane.clip, repaint};
    if (pane.is_counted) counts = {};
    if (pane.background) {
      draw_on(*pane.background, pane.list, surface);
    } else {
      draw(pane.list, surface);
    }
    if (pane.is_counted) pane_counts = counts;
  }
}

void Renderer::draw_items(const DisplayList& list, std::size_t first, const Surface& surface) {
  if (list.items.empty()) return;
  if (layers_in_use_ == 0) {
    kept_.tidy();
    atlas_.tidy();
  }
  recent_ = {};
  set_up(surface);
  sprites_.begin(surface);
  sprites_.set_mode(mode);
  shapes_.begin(surface);
  const bool has_drawings = std::ranges::any_of(list.pictures, is_drawing);
  small_drawings_ = 0;
  // Those that are drawn as vectors are counted, so none may be passed over.
  const bool culls = surface.repaint && !has_drawings;
  const auto draw_sprites = [&](const SpriteRun& run) {
    shapes_.flush();
    sprites_.set_mode(run.one_by_one ? SpriteMode::OneUniform : mode);
    for (const Sprite& sprite : std::span(list.sprites).subspan(run.first, run.count)) {
      if (!culls || surface.repaints(reach_of(sprite), fringe_of(sprite)))
        draw_sprite(picture_of(sprite, list.pictures), sprite, surface);
    }
  };
  const auto draw_placed = [&](const PlacedBlock& placed) {
    shapes_.flush();
    draw_block(placed, surface);
  };
  const auto draw_text = [&](const GlyphRun& run) {
    shapes_.flush();
    draw_glyphs(run, surface);
  };
  const auto draw_space = [&](const SpacePass& pass) {
    sprites_.flush();
    shapes_.flush();
    space_.draw(pass, surface);
  };
  const auto draw_shape = [&](const auto& shape) {
    sprites_.flush();
    shapes_.add(shape);
    if (shapes_.is_full()) shapes_.flush();
  };
  const auto draw_within = [&](const Rect& box, auto draw_part) {
    const std::optional<Surface> part = surface.within(box);
    if (!part) return;
    sprites_.flush();
    shapes_.flush();
    set_up(*part);
    draw_part(*part);
    set_up(surface);
  };
  const auto draw_facet = [&](const Facet& facet) {
    draw_within(facet.box, [&](const Surface& part) { facets_.draw(facet, part); });
  };
  const auto draw_cut = [&](const Slice& slice) {
    draw_within(slice.box, [&](const Surface& part) { draw_slice(slice, part); });
    sprites_.begin(surface);
    shapes_.begin(surface);
  };
  for (const Item& item : std::span(list.items).subspan(first)) {
    if (surface.repaint && !surface.repaints(reach_of(item), fringe_of(item))) continue;
    try {
      std::visit(
          Overloaded{draw_sprites, draw_placed, draw_text, draw_space, draw_facet, draw_cut, draw_shape},
          item);
    } catch (const LostFile& error) {
      lost_file = error.what();
      set_up(surface);
    }
  }
  sprites_.flush();
  shapes_.flush();
}

void Renderer::draw_sprite(const PicturePtr* picture, const Sprite& sprite, const Surface& surface) {
  make_room();
  if (picture != nullptr && draw_as_vectors(*picture, sprite, surface)) return;
  const Region source = source_of(picture, sprite, surface);
  const Vec2 pixels = sprite.size * surface.scale();
  if (sprite.radius > 0) {
    sprites_.draw_rounded(sprite, source);
  } else if (sum_of_squares(sprite.matrix.linear) * glm::dot(pixels, pixels) <
             largest_whole_sprite * largest_whole_sprite) {
    sprites_.add(sprite, source);
  } else {
    draw_huge(sprite, source, surface);
  }
}

void Renderer::draw_block(const PlacedBlock& placed, const Surface& surface) {
  const SpriteBlock& block = *placed.block;
  const SpriteMode wanted = placed.one_by_one ? SpriteMode::OneUniform : mode;
  sprites_.set_mode(wanted);
  make_room();
  // The shader's floats must hold a corner in the parent's units to a fraction of a pixel.
  const double farthest = glm::length(glm::max(-block.box.min, block.box.max)) *
                          std::sqrt(sum_of_squares(placed.matrix.linear)) * surface.scale();
  if (farthest > largest_whole_sprite / 2 || std::ranges::any_of(block.pictures, is_drawing)) {
    placed.for_each_sprite(
        [&](const Sprite& sprite) { draw_sprite(picture_of(sprite, block.pictures), sprite, surface); });
  } else if (const std::optional<Rect> near = origins_to_repaint(placed, surface)) {
    for (std::size_t i = 0; i < block.matrices.size(); ++i) {
      const Vec2 gap = glm::max(near->min - block.matrices[i].offset, block.matrices[i].offset - near->max);
      if (std::max(gap.x, gap.y) > 0 || !block.shows(i)) continue;
      const Sprite sprite = placed.sprite(i);
      draw_sprite(picture_of(sprite, block.pictures), sprite, surface);
    }
  } else if (wanted != SpriteMode::Batched || !kept_.draw(placed, surface.scale())) {
    stream_block(placed, surface);
  }
}

[[gnu::flatten]] void Renderer::stream_block(const PlacedBlock& placed, const Surface& surface) {
  const SpriteBlock& block = *placed.block;
  const std::size_t count = block.matrices.size();
  // Apart from the rest, the divisions of many sprites overlap.
  std::array<Pixels, SpriteBlock::most> levels;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  for (std::size_t i = 0; i < count && !block.pictures.empty(); ++i) {
    const SpriteLook& look = block.look(i);
    if (look.picture != Sprite::no_picture)
      levels[i] = level_of({{placed.matrix.linear * block.matrices[i].linear}, look.size},
                           block.pictures[look.picture]->raster.size(), surface.scale());
  }
  // Each record is its neighbour's but for its matrix and its texels.
  const SpriteLook* look = nullptr;
  SpriteRecord record({}, {});
  for (std::size_t i = 0; i < count; ++i) {
    if (!block.shows(i)) continue;
    if (std::exchange(look, &block.look(i)) != &block.look(i)) record = {placed.sprite(i), {}};
    const Region source = look->picture == Sprite::no_picture
                              ? atlas_.white_texel(sprites_.texture())
                              : region_of(block.pictures[look->picture], look->picture, levels[i]);
    SpriteRecord& added = sprites_.add(record, source.texture);
    added.set_matrix(placed.matrix * block.matrices[i]);
    added.set_source(source);
  }
}

void Renderer::draw_slice(const Slice& slice, const Surface& surface) {
  const auto target = static_cast<GLuint>(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
  if (layers_.size() == layers_in_use_) layers_.emplace_back(surface.size);
  Framebuffer& layer = layers_[layers_in_use_];
  if (layer.size() != surface.size) layer = Framebuffer(surface.size);
  layer.bind();
  clear(surface, transparent);
  ++layers_in_use_;
  draw_items(*slice.list, 0, surface);
  --layers_in_use_;
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  facets_.draw(slice, layer.texture(), surface);
}

bool Renderer::draw_as_vectors(const PicturePtr& picture, const Sprite& sprite, const Surface& surface) {
  // A swarm of them would take too long, and its copies are smaller than the copy in pixels anyway.
  constexpr int most_small = 64;
  if (!picture->drawing) return false;
  const Rect around = bounds(surface.view * sprite.matrix * Rect{Vec2{0}, sprite.size});
  const bool is_small = std::max(around.size().x, around.size().y) <
                        std::max(picture->raster.size().x, picture->raster.size().y);
  if (is_small && ++small_drawings_ > most_small) return false;
  const Rect pixels{glm::floor(glm::max(around.min, surface.clip.min)),
                    glm::ceil(glm::min(around.max, surface.clip.max))};
  if (pixels.size().x < 1 || pixels.size().y < 1) return true;
  if (std::max(pixels.size().x, pixels.size().y) > atlas_.largest_side()) return false;
  const Affine to_pixels =
      translation(-pixels.min) * surface.view * sprite.matrix * scaling(sprite.size / picture->size);
  try {
    sprites_.add({.matrix = inverse(surface.view).value() * translation(pixels.min),
                  .size = pixels.size(),
                  .tint = sprite.tint,
                  .hard_edges = true},
                 atlas_.drawing(picture, to_pixels, pixels.size(),
                                static_cast<double>(sprite.radius) * picture->size / sprite.size));
  } catch (const DrawFault& error) {
    fault = error;
    return false;
  }
  return true;
}

void Renderer::draw_huge(const Sprite& sprite, const Region& source, const Surface& surface) {
  const std::optional<Affine> back = inverse(sprite.matrix);
  if (!back) return;
  const std::vector<Vec2> seen =
      clip_polygon(*back * surface.visible().grown(4 / surface.scale()), {Vec2{0}, sprite.size});
  if (seen.empty()) return;
  const Rect part = bounds(seen);
  Sprite cut = sprite;
  // Its numbers are kept near 1, where a float has room for their products.
  cut.matrix = sprite.matrix * translation(part.min) * scaling(part.size());
  cut.size = Vec2{1};
  sprites_.draw_part(cut, source, {part.min / sprite.size, part.max / sprite.size});
}

void Renderer::make_room() {
  if (!atlas_.is_crowded()) return;
  sprites_.flush();
  atlas_.clear();
  recent_ = {};
}

Region Renderer::source_of(const PicturePtr* picture, const Sprite& sprite, const Surface& surface) {
  if (picture == nullptr) return atlas_.white_texel(sprites_.texture());
  return region_of(*picture, sprite.picture, level_of(sprite, (*picture)->raster.size(), surface.scale()));
}

Region Renderer::region_of(const PicturePtr& picture, std::size_t index, Pixels level) {
  Recent& recent = recent_[(16 * index + (level.x & 3) + ((level.y & 3) << 2)) % recent_.size()];
  if (recent.picture != picture.get() || recent.level != level)
    recent = {picture.get(), level, atlas_.picture(picture, level)};
  return recent.region;
}

SpriteRecord Renderer::record_of(const DisplayList& list, const Sprite& sprite, const Surface& surface) {
  recent_ = {};
  return {sprite, source_of(picture_of(sprite, list.pictures), sprite, surface)};
}

void Renderer::draw_glyphs(const GlyphRun& run, const Surface& surface) {
  const double font_size = run.block->font_size;
  const Mat2& linear = run.matrix.linear;
  const Vec2 wanted = font_size * glm::sqrt(squared_pixels_per_unit(run.matrix, surface.scale()));
  // Upright text is drawn texel for pixel. Any other is drawn a little finer, in steps so that it can be
  // reused.
  const bool upright = linear == Mat2{linear[0].x} && linear[0].x > 0 && wanted.x <= largest_em;
  const Vec2 stepped = glm::exp2(glm::ceil(3.0 * glm::log2(glm::max(wanted, 1.0) * 1.25)) / 3.0);
  const Pixels em(glm::round(16.0 * glm::clamp(upright ? wanted : stepped, 0.25, largest_em)));
  const Vec2 texel = 16 * font_size / Vec2(em);
  const Affine to_pixels = surface.view * run.matrix;

  for (const PlacedGlyph& placed : run.block->glyphs) {
    const Rect around = bounds(to_pixels * Rect::centred(placed.pen, Vec2{4 * font_size}));
    if (overlap_area(around, surface.clip) <= 0) continue;
    make_room();
    Affine matrix = run.matrix * Affine{scaling(texel).linear, placed.pen};
    Pixels shift{0};
    if (upright) {
      // Small text sits on a whole pixel row, which keeps it crisp.
      const Vec2 steps{4, wanted.y < 20 ? 1 : 4};
      const Vec2 pen = glm::round(to_pixels * placed.pen * steps) / steps;
      shift = 4.0 * glm::fract(pen);
      matrix = {Mat2{1 / surface.scale()}, (glm::floor(pen) - surface.view.offset) / surface.scale()};
    }
    const Atlas::Glyph& glyph = atlas_.glyph(placed.id, em, shift);
    if (glyph.region.texture == nullptr) continue;
    sprites_.add({.matrix = matrix * translation(glyph.corner),
                  .size = glyph.region.size,
                  .tint = run.color,

                  .hard_edges = true},
                 glyph.region);
  }
}

}  // namespace skewlab
