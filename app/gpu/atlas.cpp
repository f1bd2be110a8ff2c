#include "gpu/atlas.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {
namespace {

Pixels level_size(Pixels full, Pixels level) {
  return glm::max(Pixels(glm::round(Vec2(full) * glm::exp2(Vec2(level) * -0.5))), 1);
}

/// Texels of a picture's edge that are repeated around it, for the filter to reach into.
constexpr int gutter = 2;

}  // namespace

Atlas::Atlas() : largest_side_(gl_integer(GL_MAX_TEXTURE_SIZE) - 2 * gutter) {}

Atlas::Page& Atlas::add_page(Pixels size, bool shared) {
  Page& page = pages_.emplace_back(Page{Texture(size), shared});
  texels_ += static_cast<std::size_t>(size.x) * size.y;
  if (shared) {
    page.texture.upload(Image(Pixels{1 + 2 * gutter}, white));
    page.pen.x = page.shelf_bottom = 1 + 2 * gutter;
    open_page_ = &page;
  }
  return page;
}

Region Atlas::add(const Image& bare) {
  const Image image = with_gutter(bare, gutter);
  Page* page = open_page_;
  if (image.size.x > page_side / 2 || image.size.y > page_side / 2) {
    page = &add_page(image.size, false);
  } else {
    if (page != nullptr && page->pen.x + image.size.x > page_side) page->pen = {0, page->shelf_bottom};
    if (page == nullptr || page->pen.y + image.size.y > page_side) page = &add_page(Pixels{page_side}, true);
  }
  const Region region{&page->texture, page->pen + gutter, bare.size};
  page->texture.upload(image, page->pen);
  page->pen.x += image.size.x;
  page->shelf_bottom = std::max(page->shelf_bottom, page->pen.y + image.size.y);
  return region;
}

Region Atlas::white_texel(const Texture* near) {
  if (open_page_ == nullptr) add_page(Pixels{page_side}, true);
  const bool has_one = near == &open_page_->texture || std::ranges::any_of(pages_, [&](const Page& page) {
                         return page.shared && &page.texture == near;
                       });
  return {has_one ? near : &open_page_->texture, Pixels{gutter}, Pixels{1}};
}

Pixels Atlas::level_for(const Picture& picture, Vec2 squared_span) const {
  Pixels level{0};
  for (const int axis : {0, 1}) {
    const double texels = picture.image.size[axis];
    // The exponent of the squared ratio counts half octaves. The factor leaves 0.92 to 1.3 texels to a pixel.
    const double excess = 1.19 * texels * texels / std::max(1.0, squared_span[axis]);
    if (excess >= 2) level[axis] = std::ilogb(excess);
    while (texels > largest_side_ && level_size(picture.image.size, level)[axis] > largest_side_)
      ++level[axis];
  }
  return level;
}

Image Atlas::make_level(PictureEntry& entry, Pixels level) {
  if (level == Pixels{0}) {
    Image image = entry.picture->image;
    premultiply(image);
    return image;
  }
  // Each level has one fixed parent, so its texels do not depend on what was drawn before.
  const Pixels parent = glm::max(level - 1, 0) / 2 * 2;
  return shrunk(octave(entry, parent), level_size(entry.picture->image.size, level));
}

const Image& Atlas::octave(PictureEntry& entry, Pixels level) {
  const Level key{level.x, level.y};
  if (!entry.octaves.contains(key)) entry.octaves.emplace(key, make_level(entry, level));
  return entry.octaves.at(key);
}

Region Atlas::picture(const PicturePtr& picture, Pixels level) {
  PictureEntry& entry = pictures_[picture.get()];
  if (!entry.picture) entry.picture = picture;
  Region& region = entry.regions[{level.x, level.y}];
  if (region.texture == nullptr)
    region = level % 2 == Pixels{0} ? add(octave(entry, level)) : add(make_level(entry, level));
  return region;
}

Region Atlas::drawing(const PicturePtr& picture, const Affine& matrix, Pixels size, Vec2 radius) {
  PictureEntry& entry = pictures_[picture.get()];
  if (!entry.picture) entry.picture = picture;
  Region& region = entry.drawn[{matrix.cells(), size.x, size.y, radius.x}];
  if (region.texture == nullptr) region = add(picture->drawing->rasterize(matrix, size, radius));
  return region;
}

const Atlas::Glyph& Atlas::glyph(GlyphId id, Pixels em, Pixels shift) {
  std::uint64_t key = std::uint64_t{id.index} << 4 | shift.x << 2 | shift.y;
  for (const int part : {em.x, em.y}) key = key << 18 | static_cast<std::uint64_t>(part);
  const auto [place, added] = glyphs_[id.font].try_emplace(key);
  if (added && id.font->picture(id.index) == nullptr) {
    const GlyphBitmap bitmap = rasterize(id, Vec2(em) / 16.0, Vec2(shift) / 4.0);
    if (!bitmap.image.pixels.empty()) place->second = {add(bitmap.image), bitmap.corner};
  }
  return place->second;
}

void Atlas::clear() {
  pages_.clear();
  glyphs_.clear();
  for (auto& entry : pictures_) {
    entry.second.regions.clear();
    entry.second.drawn.clear();
  }
  open_page_ = nullptr;
  texels_ = 0;
}

void Atlas::drop_unused_pictures() {
  std::erase_if(pictures_, [](const auto& entry) { return entry.second.picture.use_count() == 1; });
}

}  // namespace skewlab
