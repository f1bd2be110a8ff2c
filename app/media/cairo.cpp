#include "media/cairo.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <new>

namespace skewlab {

const Cairo& cairo() {
  static const Cairo loaded;
  return loaded;
}

// cairo's pixels are native words, with alpha in the high byte, and its rows of them have no padding.

Cairo::Surface Cairo::surface_of(const Image& premultiplied) const {
  Surface surface =
      own(image_surface_create(CAIRO_FORMAT_ARGB32, premultiplied.size.x, premultiplied.size.y));
  if (surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  std::ranges::transform(premultiplied.pixels,
                         reinterpret_cast<std::uint32_t*>(image_surface_get_data(surface.get())),
                         [](Color c) { return std::uint32_t{c.a} << 24 | c.r << 16 | c.g << 8 | c.b; });
  surface_mark_dirty(surface.get());
  return surface;
}

Image Cairo::image_of(const Surface& surface, Pixels size) const {
  if (surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  surface_flush(surface.get());
  Image image(size);
  const auto* words = reinterpret_cast<const std::uint32_t*>(image_surface_get_data(surface.get()));
  std::transform(words, words + image.pixels.size(), image.pixels.begin(), [](std::uint32_t word) {
    Color color = rgb(word);
    color.a = word >> 24;
    return color;
  });
  return image;
}

void Cairo::apply(cairo_t* context, const Affine& matrix) const {
  const std::array<double, 6> m = matrix.cells();
  const cairo_matrix_t cells{m[0], m[1], m[2], m[3], m[4], m[5]};
  transform(context, &cells);
}

void Cairo::clip_to(cairo_t* context, const Rect& box) const {
  rectangle(context, box.min.x, box.min.y, box.size().x, box.size().y);
  clip(context);
}

cairo_status_t Cairo::append(void* text, const unsigned char* bytes, unsigned count) {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void Cairo::trace(cairo_t* context, const Contours& contours) const {
  Vec2 pen{0};
  for (const Segment& segment : contours) {
    std::array<Vec2, 3> p = segment.points;
    if (segment.verb == Segment::Verb::Quad)
      p = {glm::mix(pen, p[0], 2.0 / 3), glm::mix(p[1], p[0], 2.0 / 3), p[1]};
    if (segment.verb == Segment::Verb::Move) move_to(context, p[0].x, p[0].y);
    if (segment.verb == Segment::Verb::Line) line_to(context, p[0].x, p[0].y);
    if (segment.count() > 1) curve_to(context, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
    if (segment.count() == 0) close_path(context);
    if (segment.count() > 0) pen = segment.used().back();
  }
}

}  // namespace skewlab
