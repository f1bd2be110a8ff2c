#include "gpu/atlas.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {
namespace {

std::size_t texels_in(const Texture& texture) {
  return static_cast<std::size_t>(texture.size().x) * texture.size().y;
}

/// Texels of a picture's edge that are repeated around it, for the filter to reach into.
constexpr int gutter = 2;

}  // namespace

Atlas::Atlas() : largest_side_(gl_integer(GL_MAX_TEXTURE_SIZE) - 2 * gutter) {}

Atlas::Page& Atlas::add_page(Pixels size, bool shared) {
  Page& page = pages_.emplace_back(Page{Texture(size), shared});
  texels_ += texels_in(page.texture);
  if (shared) {
    page.texture.upload(Image(Pixels{1 + 2 * gutter}, white));
    page.pen.x = page.shelf_bottom = 1 + 2 * gutter;
    open_page_ = &page;
  }
  return page;
}

Atlas::Placed Atlas::add(const Image& bare, const Picture* owner) {
  const Image image = with_gutter(bare, gutter);
  Page* page = open_page_;
  if (image.size.x > page_side / 2 || image.size.y > page_side / 2) {
    page = &add_page(image.size, false);
    page->owner = owner;
  } else {
    if (page != nullptr && page->pen.x + image.size.x > page_side) page->pen = {0, page->shelf_bottom};
    if (page == nullptr || page->pen.y + image.size.y > page_side) page = &add_page(Pixels{page_side}, true);
  }
  const Region region{&page->texture, page->pen + gutter, bare.size};
  page->texture.upload(image, page->pen);
  page->pen.x += image.size.x;
  page->shelf_bottom = std::max(page->shelf_bottom, page->pen.y + image.size.y);
  return {region, page};
}

Region Atlas::white_texel(const Texture* near) {
  if (open_page_ == nullptr) add_page(Pixels{page_side}, true);
  const bool has_one = near == &open_page_->texture || std::ranges::any_of(pages_, [&](const Page& page) {
                         return page.shared && &page.texture == near;
                       });
  return {has_one ? near : &open_page_->texture, Pixels{gutter}, Pixels{1}};
}

Atlas::PictureEntry& Atlas::entry_for(const PicturePtr& picture) {
  PictureEntry& entry = pictures_[picture.get()];
  if (!entry.picture) entry.picture = picture;
  return entry;
}

Region Atlas::picture(const PicturePtr& picture, Pixels level) {
  const Raster& raster = picture->raster;
  for (const int axis : {0, 1}) {
    while (raster.size()[axis] > largest_side_ && raster.size_at(level)[axis] > largest_side_) ++level[axis];
  }
  Placed& placed = entry_for(picture).regions[{level.x, level.y}];
  if (placed.page == nullptr) placed = add(*raster.at(level), picture.get());
  placed.page->last_use = lists_;
  return placed.region;
}

Region Atlas::drawing(const PicturePtr& picture, const Affine& matrix, Pixels size, Vec2 radius) {
  Placed& placed = entry_for(picture).drawn[{matrix.cells(), size.x, size.y, radius.x}];
  if (placed.page == nullptr) placed = add(picture->drawing->rasterize(matrix, size, radius), picture.get());
  placed.page->last_use = lists_;
  return placed.region;
}

const Atlas::Glyph& Atlas::glyph(GlyphId id, Pixels em, Pixels shift) {
  std::uint64_t key = std::uint64_t{id.index} << 4 | shift.x << 2 | shift.y;
  for (const int part : {em.x, em.y}) key = key << 18 | static_cast<std::uint64_t>(part);
  const auto [place, added] = glyphs_[id.font].try_emplace(key);
  if (added && id.font->picture(id.index) == nullptr) {
    const GlyphBitmap bitmap = rasterize(id, Vec2(em) / 16.0, Vec2(shift) / 4.0);
    if (!bitmap.image.pixels.empty()) place->second = {add(bitmap.image).region, bitmap.corner};
  }
  return place->second;
}

void Atlas::clear() {
  pages_.clear();
  glyphs_.clear();
  pictures_.clear();
  open_page_ = nullptr;
  texels_ = 0;
}

void Atlas::tidy() {
  // More lists than a screenful has.
  constexpr std::size_t a_while = 16;
  constexpr std::size_t roomy = std::size_t{8} << 20;
  ++lists_;
  pages_.remove_if([&](const Page& page) {
    if (page.owner == nullptr) return false;
    PictureEntry& entry = pictures_.at(page.owner);
    if (entry.picture.use_count() > 1 && (texels_ <= roomy || lists_ - page.last_use < a_while)) return false;
    const auto is_on_it = [&](const auto& placed) { return placed.second.page == &page; };
    std::erase_if(entry.regions, is_on_it);
    std::erase_if(entry.drawn, is_on_it);
    texels_ -= texels_in(page.texture);
    return true;
  });
  std::erase_if(pictures_, [](const auto& entry) { return entry.second.picture.use_count() == 1; });
}

}  // namespace skewlab
