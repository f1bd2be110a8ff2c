#include "media/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <span>

#include <librsvg/rsvg.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "media/cairo.hpp"
#include "media/installed_fonts.hpp"
#include "media/svg_adapt.hpp"

namespace skewlab {
namespace {

/// In pixels a side.
constexpr double largest_filter = 4096;

struct Rsvg {
  SharedLibrary library{SKEWLAB_RSVG_FILE, "an SVG picture"};
  SKEWLAB_IMPORT(rsvg_handle_, new_from_data);
  SKEWLAB_IMPORT(rsvg_handle_, set_dpi);
  SKEWLAB_IMPORT(rsvg_handle_, get_intrinsic_size_in_pixels);
  SKEWLAB_IMPORT(rsvg_handle_, get_intrinsic_dimensions);
  SKEWLAB_IMPORT(rsvg_handle_, render_document);
  SKEWLAB_IMPORT(rsvg_handle_, get_geometry_for_layer);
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

std::shared_ptr<RsvgHandle> open_svg(std::string_view bytes) {
  GError* error = nullptr;
  RsvgHandle* handle =
      rsvg().new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error);
  if (handle == nullptr)
    throw Error("this SVG file is damaged (" + rsvg().words_of(error) + "). Save it again.");
  constexpr double css_dots_per_inch = 96;
  rsvg().set_dpi(handle, css_dots_per_inch);
  return {handle, rsvg().object_unref};
}

std::vector<std::optional<ElementBoxes>> measure_elements(const std::string& svg,
                                                          std::span<const std::string> ids) {
  const std::shared_ptr<RsvgHandle> handle = open_svg(svg);
  // cairo measures to 1/256 of a pixel, and a larger viewport makes each layer cost more.
  const Vec2 size = natural_size(handle.get());
  const double scale = 256 / std::max(size.x, size.y);
  const RsvgRectangle viewport{0, 0, size.x * scale, size.y * scale};
  const auto rect_of = [](const RsvgRectangle& box) {
    return Rect::sized({box.x, box.y}, {box.width, box.height});
  };
  std::vector<std::optional<ElementBoxes>> boxes;
  for (const std::string& id : ids) {
    RsvgRectangle ink{};
    RsvgRectangle fill{};
    boxes.emplace_back();
    if (rsvg().get_geometry_for_layer(handle.get(), ("#" + id).c_str(), &viewport, &ink, &fill, nullptr) == 0)
      continue;
    // A straight line fills nothing.
    boxes.back() = {rect_of(fill.width > 0 || fill.height > 0 ? fill : ink), rect_of(ink)};
  }
  return boxes;
}

/// How many times a filter or a mask is applied, roughly.
std::size_t count_pixel_layers(const SvgNode& root) {
  std::map<std::string_view, std::size_t> within;
  const auto count = [&](const auto& self, const SvgNode& node) -> std::size_t {
    constexpr std::size_t plenty = 100'000;
    std::size_t layers = node.tag == "use" ? within[node.target()] : 0;
    for (const std::string_view key : {"filter", "mask"})
      layers += node.property(key).empty() || node.property(key) == "none" ? 0 : 1;
    for (const SvgNode& child : node.children) layers = std::min(layers + self(self, child), plenty);
    if (!node.get("id").empty()) within[node.get("id")] = layers;
    return layers;
  };
  // The second pass knows what stands after its <use>.
  (void)count(count, root);
  return count(count, root);
}

std::optional<std::string> note_on_fonts(const SvgNode& root) {
  const std::set<char32_t> characters = characters_of(root);
  const std::optional<char32_t> missing = characters.empty() ? std::nullopt : first_with_no_font(characters);
  if (!missing) return std::nullopt;
  return "its text is set in installed fonts, and none has " + in_quotes(encode_utf8({&*missing, 1})) +
         ". Install one that does, or turn the text into paths.";
}

}  // namespace

Drawing::Drawing(std::string_view bytes) {
  if (bytes.size() > limits::svg_bytes) throw Error("this SVG file is over the limit of 32 MiB.");
  const std::string text = to_utf8(bytes);
  has_layers_ = mentions(text, {"filter", "mask", "opacity", "clip", "pattern", "blend", "isolation"});
  const bool needs_adapting = has_newer_css(text);
  // The file is opened as it is first, so that a fault in it is told with its own line.
  std::shared_ptr<RsvgHandle> handle = open_svg(bytes);
  if (std::optional<SvgTree> tree = needs_adapting || mentions(text, {"filter", "mask", "<text", ":text"})
                                        ? read_svg_tree(text)
                                        : std::nullopt) {
    const SvgSheets sheets = cascade(tree->root);
    if (needs_adapting) {
      notes_ = adapt_css(*tree, sheets, mentions(text, {"var("}), measure_elements);
      handle = open_svg(write_svg_tree(*tree));
    }
    if (std::optional<std::string> note = note_on_fonts(tree->root)) notes_.push_back(std::move(*note));
    pixel_layers_ = count_pixel_layers(tree->root);
  }
  handle_ = handle;
  whole_ = natural_size(handle.get());
  view_ = {Vec2{0}, whole_};
  if (!(whole_.x >= 1e-3 && whole_.y >= 1e-3 && whole_.x <= 1e6 && whole_.y <= 1e6))
    throw Error("this SVG is " + format_display(whole_.x, 0) + " × " + format_display(whole_.y, 0) +
                " px. Give it a width and height over 0, and up to a million.");
  // Some faults, such as references that multiply without end, show only when it is drawn.
  const Cairo::Surface dot = cairo().own(cairo().image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1));
  const Cairo::Context context = cairo().context_for(dot);
  cairo().apply(context.get(), scaling(1.0 / whole_));
  paint_upright(context.get());
}

void Drawing::paint(_cairo* context, double density) const {
  const double wanted = std::min(density, largest_filter / std::max(size().x, size().y));
  paint_recorded(context, Vec2{affordable(wanted, largest_filter * largest_filter)});
}

void Drawing::paint_recorded(_cairo* context, Vec2 density) const {
  const cairo_rectangle_t extent{0, 0, std::ceil(size().x * density.x), std::ceil(size().y * density.y)};
  const Cairo::Surface recording =
      cairo().own(cairo().recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent));
  {
    const Cairo::Context recorder = cairo().context_for(recording);
    cairo().apply(recorder.get(), scaling(density));
    paint_upright(recorder.get());
  }
  cairo().save(context);
  cairo().apply(context, scaling(1.0 / density));
  cairo().set_source_surface(context, recording.get(), 0, 0);
  cairo().paint_with_alpha(context, 1);
  cairo().restore(context);
}

void Drawing::paint_upright(_cairo* context) const {
  const RsvgRectangle viewport{-view_.min.x, -view_.min.y, whole_.x, whole_.y};
  GError* error = nullptr;
  if (rsvg().render_document(static_cast<RsvgHandle*>(handle_.get()), context, &viewport, &error) == 0)
    throw DrawFault("this SVG cannot be drawn (" + rsvg().words_of(error) + ").", identity());
}

Image Drawing::rasterize(const Affine& matrix, Pixels pixels, Vec2 radius) const {
  const Vec2 stretch{glm::length(matrix.linear[0]), glm::length(matrix.linear[1])};
  // A sliver that changes no pixel would overflow cairo's numbers.
  const Vec2 sides = stretch * size();
  if (std::abs(determinant(matrix)) * size().x * size().y < std::max(sides.x, sides.y) / 256)
    return Image(pixels);
  // cairo counts pixels in 24 bits, with a sign.
  if (sides.x + sides.y > 8e6) {
    throw DrawFault(
        "this SVG would be millions of pixels across, and cannot be drawn. Enlarge it less, or crop it.",
        identity());
  }
  constexpr double finest_recording = 30'000;
  const double output = static_cast<double>(pixels.x) * pixels.y;
  const double afforded = affordable(std::max(stretch.x, stretch.y), output);
  const Cairo::Surface surface =
      cairo().own(cairo().image_surface_create(CAIRO_FORMAT_ARGB32, pixels.x, pixels.y));
  const Cairo::Context context = cairo().context_for(surface);
  cairo().apply(context.get(), matrix);
  // A clip would smooth the edge of each shape that reaches it once more. This smooths the whole of them
  // once.
  cairo().push_group(context.get());
  // Under a mirror, librsvg gives its layers a negative size.
  const bool is_upright =
      matrix.linear[0].y == 0 && matrix.linear[1].x == 0 && matrix.linear[0].x > 0 && matrix.linear[1].y > 0;
  // Drawn directly, only the layers that lie within each other are held at once.
  const Vec2 layer = stretch * whole_;
  const bool is_cheap = !has_layers_ || (layer.x * layer.y <= std::max(4e6, output) &&
                                         std::max(layer.x, layer.y) <= finest_recording);
  if (is_upright && is_cheap) {
    paint_upright(context.get());
  } else {
    paint_recorded(context.get(), glm::min(glm::min(stretch, afforded), finest_recording / size()));
  }
  cairo().pop_group_to_source(context.get());
  const Vec2 squeeze{1, radius.x > 0 ? radius.y / radius.x : 1};
  cairo().trace(context.get(), scaling(squeeze) * rounded_contours({Vec2{0}, size() / squeeze}, radius.x));
  cairo().fill(context.get());
  if (const cairo_status_t status = cairo().status(context.get()); status != CAIRO_STATUS_SUCCESS)
    throw DrawFault(std::string("this SVG cannot be drawn (") + cairo().status_to_string(status) + ").",
                    identity());
  return cairo().image_of(surface, pixels);
}

std::string Drawing::markup(const std::string& id_start, double density) const {
  // As a PNG, a layer of more pixels could be too many bytes for an attribute.
  density = affordable(density, 0);
  std::string svg;
  {
    const Vec2 extent = glm::ceil(size() * density);
    const Cairo::Surface surface =
        cairo().own(cairo().svg_surface_create_for_stream(Cairo::append, &svg, extent.x, extent.y));
    const Cairo::Context context = cairo().context_for(surface);
    cairo().apply(context.get(), scaling(Vec2{density}));
    paint_upright(context.get());
  }
  const std::size_t start = svg.find('>', svg.find("<svg")) + 1;
  // cairo numbers its ids by a count that runs on from one drawing to the next.
  const std::string inside =
      with_own_ids(std::string_view(svg).substr(start, svg.rfind("</svg>") - start), id_start);
  return "<g transform=\"scale(" + format_exact(1 / density) + ")\">" + inside + "</g>\n";
}

}  // namespace skewlab
