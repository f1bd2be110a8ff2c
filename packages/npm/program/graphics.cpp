// Pixels with no OpenGL: resvg draws our own SVG of the display list.

#include "cli/graphics.hpp"

#include <algorithm>
#include <variant>

#include "draw/facet_sampler.hpp"
#include "export/page_clip.hpp"
#include "host.hpp"

namespace skewlab {
namespace {

bool is_menko(const Item& item) { return std::holds_alternative<SpacePass>(item); }

class SvgRasterizer final : public Rasterizer {
 public:
  SvgRasterizer(bool is_live, NoteList& notes) : is_live_(is_live), notes_(notes) {}

  Image draw(const DisplayList& list, const Rect& stage, Pixels size, Color background) override {
    const Viewport viewport{stage, size};
    // An SVG asks for each of its slices by itself.
    const auto* slice = list.items.size() == 1 ? std::get_if<Slice>(&list.items.front()) : nullptr;
    Image image = slice != nullptr && background.a == 0
                      ? cut(*slice, viewport)
                      : premultiplied_picture(drawable(list, viewport), viewport, background);
    unpremultiply(image);
    return image;
  }
  void start_afresh() override {}
  void free_memory() override {}

 private:
  DisplayList drawable(const DisplayList& list, const Viewport& viewport) {
    DisplayList clipped = clipped_to_page(list, viewport);
    if (std::ranges::none_of(clipped.items, is_menko)) return clipped;
    std::ranges::replace_if(clipped.items, is_menko, SpriteRun{});
    if (!is_live_)
      throw DrawFault(
          "a still of menko needs OpenGL, so only the desktop program, skewlab, draws it. A live figure "
          "works here.",
          nullptr);
    notes_.add(
        {"the still that shows until the figure is live has no menko table: only the desktop program draws "
         "that."});
    return clipped;
  }

  Image cut(const Slice& slice, const Viewport& viewport) {
    // What clipping makes a slice of must not be clipped again.
    Image layer = premultiplied_picture(slice.creases.empty() ? *slice.list : drawable(*slice.list, viewport),
                                        viewport, transparent);
    cut_slice(slice, viewport.view(), layer);
    return layer;
  }

  Image premultiplied_picture(const DisplayList& list, const Viewport& viewport, Color background) {
    if (list.items.empty()) return Image(viewport.size, premultiplied(background));
    const auto rasterize = [this](const DisplayList& part, const Rect& area, Pixels size) {
      return draw(part, area, size, transparent);
    };
    const Page page{.viewport = viewport,
                    .background = background,
                    .list = list,
                    .notes = notes_,
                    .rasterize = rasterize};
    return drawn_by_resvg(svg_format.write(page), viewport.size);
  }

  bool is_live_;
  NoteList& notes_;
};

class NodeGraphics final : public Graphics {
 public:
  std::unique_ptr<Rasterizer> make_rasterizer(bool is_live, NoteList& notes) override {
    return std::make_unique<SvgRasterizer>(is_live, notes);
  }

  std::function<Image(const Moment&)> photographer(const OpenedScene& /*opened*/, const Framing& /*framing*/,
                                                   const ExportJob& /*job*/) override {
    throw Error("--ui needs OpenGL, so only the desktop program, skewlab, has it.");
  }
};

}  // namespace

Image drawn_by_resvg(const std::string& svg, Pixels size, const void* subject) {
  // WebAssembly's memory ends at 2 GiB, and resvg needs several copies.
  constexpr double most_pixels = 50e6;
  if (static_cast<double>(size.x) * size.y > most_pixels)
    throw DrawFault("over 50 million pixels need the desktop program, skewlab. Lower --size or --scale.",
                    subject);
  Image image(size);
  if (const HostText fault{skewlab_draw_svg(svg.c_str(), image.pixels.data()), std::free})
    throw DrawFault(
        std::string("resvg cannot draw it (") + fault.get() + "). Try the desktop program, skewlab.",
        subject);
  return image;
}

std::unique_ptr<Graphics> make_graphics() { return std::make_unique<NodeGraphics>(); }

}  // namespace skewlab
