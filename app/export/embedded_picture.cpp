#include "export/embedded_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/facet_sampler.hpp"
#include "media/metadata.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

struct Demand {
  Vec2 pixels{1};
  bool hard_edges = false;
  bool nearest = false;
  bool is_shown = false;
};

EmbeddedPicture embed(const Picture& picture, const Demand& demand, std::size_t most_bytes,
                      const Page& page) {
  constexpr int hard_gutter = 3;
  constexpr double largest_filter = 4096;
  if (picture.drawing) {
    const Vec2 wanted = glm::min(demand.pixels, largest_filter);
    const double density = std::max(wanted.x / picture.size.x, wanted.y / picture.size.y);
    const Vec2 output = page.viewport.size;
    return {.size = Pixels(
                glm::ceil(wanted * (picture.drawing->affordable(density, output.x * output.y) / density)))};
  }
  const Raster& source = picture.raster;
  const bool is_opaque = source.is_opaque();
  const bool is_photo = (picture.format == ImageFormat::Jpeg || picture.format == ImageFormat::Avif) &&
                        is_opaque && !demand.nearest;
  EmbeddedPicture result{{},
                         is_photo,
                         Pixels(glm::min(glm::ceil(demand.pixels), Vec2(source.size()))),
                         demand.hard_edges ? hard_gutter : 0};
  if (picture.format == ImageFormat::Jpeg && result.size == source.size() && result.gutter == 0 &&
      picture.is_as_stored) {
    result.bytes = without_metadata(picture);
    if (result.bytes.size() <= most_bytes) return {std::move(result.bytes), true, result.size};
  }
  for (;;) {
    const Image image = with_gutter(source.scaled_down(result.size), result.gutter);
    result.bytes = result.is_jpeg ? encode_jpeg(image) : encode_png(image);
    if (result.bytes.size() <= most_bytes) return result;
    page.notes.add(
        {"a picture is larger than programs will read in this format, so it is embedded with less detail."});
    if (result.is_jpeg || !is_opaque) result.size = glm::max(result.size * 3 / 4, 1);
    result.is_jpeg = is_opaque;
  }
}

}  // namespace

Patch patch_for(const Page& page, const Item& item) {
  const Rect& stage = page.viewport.stage;
  const double scale = page.viewport.scale();
  if (std::holds_alternative<SpacePass>(item))
    return {page.rasterize({{item}}, stage, glm::max(Pixels(glm::round(stage.size() * scale)), 1)), stage};

  const Rect box =
      std::holds_alternative<Facet>(item) ? std::get<Facet>(item).box : std::get<Slice>(item).box;
  const Vec2 first = glm::floor(glm::max(box.min - stage.min, 1 / scale) * scale - 1.0);
  const Vec2 end = glm::ceil((glm::min(box.max + 1 / scale, stage.max) - stage.min) * scale);
  if (end.x <= first.x || end.y <= first.y) return {};
  // As a PNG, more pixels than this could be too many bytes for an SVG.
  constexpr double most_pixels = 2e6;
  const Pixels size(end - first);
  const Rect area{stage.min + first / scale, stage.min + end / scale};
  const Pixels pixels = 4.0 * size.x * size.y <= most_pixels ? 2 * size : size;
  if (std::holds_alternative<Slice>(item)) return {page.rasterize({{item}}, area, pixels), area};
  Patch patch{sample_facet(std::get<Facet>(item), fit_inside(area, {Vec2{0}, pixels}), pixels), area};
  unpremultiply(patch.image);
  return patch;
}

std::vector<EmbeddedPicture> embed_pictures(const Page& page, std::size_t most_bytes) {
  std::vector<Demand> demands(page.list.pictures.size());
  for (const Sprite& sprite : page.list.sprites) {
    if (sprite.picture == Sprite::no_picture) continue;
    Demand& demand = demands[sprite.picture];
    // Detail along one axis is seen square to the other.
    const Vec2 stretch = std::abs(determinant(sprite.matrix)) /
                         Vec2{glm::length(sprite.matrix.linear[1]), glm::length(sprite.matrix.linear[0])};
    demand = {glm::max(demand.pixels, 2 * page.viewport.scale() * stretch * sprite.size),
              demand.hard_edges || sprite.hard_edges, demand.nearest || sprite.nearest, true};
  }
  std::vector<EmbeddedPicture> pictures;
  pictures.reserve(demands.size());
  for (std::size_t i = 0; i < demands.size(); ++i)
    // One that only a facet shows is in its patch.
    pictures.push_back(!demands[i].is_shown ? EmbeddedPicture{}
                                            : embed(*page.list.pictures[i], demands[i], most_bytes, page));
  return pictures;
}

}  // namespace skewlab
