#include "media/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <librsvg/rsvg.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "media/cairo.hpp"

namespace skewlab {
namespace {

struct Rsvg {
  SharedLibrary library{SKEWLAB_RSVG_FILE, "an SVG picture"};
  SKEWLAB_IMPORT(rsvg_handle_, new_from_data);
  SKEWLAB_IMPORT(rsvg_handle_, set_dpi);
  SKEWLAB_IMPORT(rsvg_handle_, get_intrinsic_size_in_pixels);
  SKEWLAB_IMPORT(rsvg_handle_, get_intrinsic_dimensions);
  SKEWLAB_IMPORT(rsvg_handle_, render_document);
  // GLib comes with it.
  SKEWLAB_IMPORT(g_, object_unref);
  SKEWLAB_IMPORT(g_, error_free);

  [[nodiscard]] std::string words_of(GError* error) const {
    const std::unique_ptr<GError, void (*)(GError*)> owner(error, error_free);
    return error != nullptr ? std::string(trim(error->message)) : "no reason given";
  }
};

const Rsvg& rsvg() {
  static const Rsvg loaded;
  return loaded;
}

/// As a browser finds it: from its width and height, else from its viewBox.
Vec2 natural_size(RsvgHandle* handle) {
  Vec2 size{0};
  if (rsvg().get_intrinsic_size_in_pixels(handle, &size.x, &size.y) != 0) return size;
  gboolean has_box = 0;
  RsvgLength width{};
  RsvgLength height{};
  RsvgRectangle box{};
  rsvg().get_intrinsic_dimensions(handle, nullptr, &width, nullptr, &height, &has_box, &box);
  size = has_box != 0 ? Vec2{box.width, box.height} : Vec2{300, 150};
  if (width.unit == RSVG_UNIT_PX && size.x > 0) return size * width.length / size.x;
  return height.unit == RSVG_UNIT_PX && size.y > 0 ? size * height.length / size.y : size;
}

/// cairo numbers its ids by a count that runs on from one drawing to the next.
std::string with_own_ids(std::string_view svg, const std::string& id_start) {
  std::map<std::string_view, std::size_t> numbers;
  std::string out;
  for (std::size_t at = svg.find_first_of("#\""); at != std::string_view::npos;
       at = svg.find_first_of("#\"")) {
    const std::string_view before = svg.substr(0, at + 1);
    out += before;
    svg.remove_prefix(at + 1);
    if (!out.ends_with(" id=\"") && !out.ends_with("url(#") && !out.ends_with("href=\"#")) continue;
    const std::string_view id = svg.substr(0, svg.find_first_of("\")"));
    out += id_start + std::to_string(numbers.emplace(id, numbers.size()).first->second);
    svg.remove_prefix(id.size());
  }
  return out.append(svg);
}

}  // namespace

Drawing::Drawing(std::string_view bytes) {
  if (bytes.size() > limits::svg_bytes) throw Error("this SVG file is over the limit of 32 MiB.");
  GError* error = nullptr;
  RsvgHandle* handle =
      rsvg().new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error);
  if (handle == nullptr)
    throw Error("this SVG file is damaged (" + rsvg().words_of(error) + "). Save it again.");
  handle_.reset(handle, rsvg().object_unref);
  constexpr double css_dots_per_inch = 96;
  rsvg().set_dpi(handle, css_dots_per_inch);
  whole_ = natural_size(handle);
  view_ = {Vec2{0}, whole_};
  if (!(whole_.x >= 1e-3 && whole_.y >= 1e-3 && whole_.x <= 1e6 && whole_.y <= 1e6))
    throw Error("this SVG is " + format_display(whole_.x, 0) + " × " + format_display(whole_.y, 0) +
                " px. Give it a width and height over 0, and up to a million.");
  // Some faults, such as references that multiply without end, show only when it is drawn.
  const Cairo::Surface dot = cairo().own(cairo().image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1));
  const Cairo::Context context = cairo().context_for(dot);
  cairo().apply(context.get(), scaling(1.0 / whole_));
  if (const std::optional<std::string> cause = paint_upright(context.get()))
    throw Error("this SVG cannot be drawn (" + *cause + ").");
}

void Drawing::paint(_cairo* context, double density) const {
  constexpr double largest_filter = 4096;
  const double fineness = std::min(density, largest_filter / std::max(size().x, size().y));
  const cairo_rectangle_t extent{0, 0, std::ceil(size().x * fineness), std::ceil(size().y * fineness)};
  const Cairo::Surface recording =
      cairo().own(cairo().recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent));
  {
    const Cairo::Context recorder = cairo().context_for(recording);
    cairo().apply(recorder.get(), scaling(Vec2{fineness}));
    (void)paint_upright(recorder.get());
  }
  cairo().save(context);
  cairo().apply(context, scaling(Vec2{1 / fineness}));
  cairo().set_source_surface(context, recording.get(), 0, 0);
  cairo().paint_with_alpha(context, 1);
  cairo().restore(context);
}

std::optional<std::string> Drawing::paint_upright(_cairo* context) const {
  const RsvgRectangle viewport{-view_.min.x, -view_.min.y, whole_.x, whole_.y};
  GError* error = nullptr;
  if (rsvg().render_document(static_cast<RsvgHandle*>(handle_.get()), context, &viewport, &error) != 0)
    return std::nullopt;
  return rsvg().words_of(error);
}

Image Drawing::rasterize(const Affine& matrix, Pixels pixels, Vec2 radius) const {
  const Cairo::Surface surface =
      cairo().own(cairo().image_surface_create(CAIRO_FORMAT_ARGB32, pixels.x, pixels.y));
  const Cairo::Context context = cairo().context_for(surface);
  cairo().apply(context.get(), matrix);
  // A clip would smooth the edge of each shape that reaches it once more. This smooths the whole of them
  // once.
  cairo().push_group(context.get());
  if (matrix.linear[0].y == 0 && matrix.linear[1].x == 0) {
    (void)paint_upright(context.get());
  } else {
    paint(context.get(), std::max(glm::length(matrix.linear[0]), glm::length(matrix.linear[1])));
  }
  cairo().pop_group_to_source(context.get());
  const Vec2 squeeze{1, radius.x > 0 ? radius.y / radius.x : 1};
  cairo().trace(context.get(), scaling(squeeze) * rounded_contours({Vec2{0}, size() / squeeze}, radius.x));
  cairo().fill(context.get());
  return cairo().image_of(surface, pixels);
}

std::string Drawing::markup(const std::string& id_start, double density) const {
  std::string svg;
  {
    const Vec2 extent = glm::ceil(size() * density);
    const Cairo::Surface surface =
        cairo().own(cairo().svg_surface_create_for_stream(Cairo::append, &svg, extent.x, extent.y));
    const Cairo::Context context = cairo().context_for(surface);
    cairo().apply(context.get(), scaling(Vec2{density}));
    (void)paint_upright(context.get());
  }
  const std::size_t start = svg.find('>', svg.find("<svg")) + 1;
  const std::string inside =
      with_own_ids(std::string_view(svg).substr(start, svg.rfind("</svg>") - start), id_start);
  return "<g transform=\"scale(" + format_exact(1 / density) + ")\">" + inside + "</g>\n";
}

}  // namespace skewlab
