// A self-contained SVG. Text is outlines, with its words kept for screen readers and for searching.

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/base64.hpp"
#include "base/number.hpp"
#include "export/check.hpp"
#include "export/embedded_picture.hpp"
#include "export/inline_svg.hpp"
#include "export/page_clip.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

/// Every id starts with this, which no text of the user's can hold. It then gives way to a fingerprint of the
/// drawing, so that SVGs which stand in one page keep their ids to themselves.
constexpr std::string_view id_start = "\x01";
/// libxml2, and so librsvg, refuses an attribute of over 10 MB.
constexpr std::size_t most_picture_bytes = 7'000'000;

std::string own_id(std::string_view name) { return std::string(id_start).append(name); }

/// How many more decimals than usual a length needs, if its unit is this many pixels.
int more_decimals(double pixels) {
  return pixels > 10 ? static_cast<int>(std::ceil(std::log10(pixels / 10))) : 0;
}

/// Builds one tag.
class Tag {
 public:
  /// `pixels` is how large a unit of its lengths is on the page.
  explicit Tag(std::string_view name, double pixels = 1) : more_(more_decimals(pixels)) {
    text_.append("<").append(name);
  }

  Tag& set(std::string_view name, std::string_view value) {
    text_.append(" ").append(name).append("=\"").append(value).append("\"");
    return *this;
  }
  Tag& set(std::string_view name, double value) {
    return set(name, format_rounded(value, more_ + (std::abs(value) < 10 ? 6 : 3)));
  }
  Tag& size(Vec2 value) { return set("width", value.x).set("height", value.y); }
  Tag& box(const Rect& area) {
    if (area.min != Vec2{0}) set("x", area.min.x).set("y", area.min.y);
    return size(area.size());
  }
  Tag& paint(const std::string& what, Color color) {
    set(what, format_color({color.r, color.g, color.b}));
    return color.a == 255 ? *this : set(what + "-opacity", color.a / 255.0);
  }
  Tag& matrix(const Affine& m) {
    std::string cells;
    for (const double cell : m.cells())
      cells.append(cells.empty() ? "matrix(" : " ").append(format_rounded(cell, 9));
    return set("transform", cells + ")");
  }
  Tag& points(std::span<const Vec2> all) {
    std::string list;
    for (const Vec2 p : all)
      list.append(list.empty() ? "" : " ")
          .append(format_rounded(p.x, 2 + more_))
          .append(",")
          .append(format_rounded(p.y, 2 + more_));
    return set("points", list);
  }

  [[nodiscard]] std::string open() const { return text_ + ">"; }
  [[nodiscard]] std::string closed() const { return text_ + "/>\n"; }

 private:
  int more_;
  std::string text_;
};

std::string image_tag(const std::string& type, std::string_view bytes, const Rect& area, double pixels = 1) {
  return Tag("image", pixels)
      .box(area)
      .set("preserveAspectRatio", "none")
      .set("xlink:href", "data:image/" + type + ";base64," + to_base64(bytes))
      .closed();
}

std::string path_data(const Contours& contours, int decimals) {
  std::string path;
  for (const Segment& segment : contours) {
    path += "MLQCZ"[static_cast<int>(segment.verb)];
    for (const Vec2 point : segment.used())
      path += format_rounded(point.x, decimals) + " " + format_rounded(point.y, decimals) + " ";
    if (path.back() == ' ') path.pop_back();
  }
  return path;
}

class SvgWriter {
 public:
  std::string write(const Page& page) {
    std::string drawing = drawing_in_theme(page);
    if (page.dark != nullptr) {
      // What knows no media queries shows the light one.
      drawing = "<style>@media(prefers-color-scheme:dark){#" + own_id("light") + "{display:none}#" +
                own_id("dark") + "{display:inline}}</style>\n" + Tag("g").set("id", own_id("light")).open() +
                drawing + "</g>\n" + Tag("g").set("id", own_id("dark")).set("display", "none").open() +
                dark_drawing(page) + "</g>\n";
    }
    std::string out = root_of(page).open() + "\n";
    const Settings& settings = page.settings;
    if (!settings.title.empty()) out += "<title>" + as_markup(settings.title) + "</title>\n";
    // A screen reader says the title first.
    const std::string& description = settings.alt.empty() ? settings.caption : settings.alt;
    if (!description.empty()) out += "<desc>" + as_markup(description) + "</desc>\n";
    out += definitions_for(page) + drawing + "</svg>\n";
    return replace_all(out, id_start, "s" + fingerprint(out) + "-") + "<!-- " + page.mark + " -->\n";
  }

  InlineSvg write_inline(const Page& page, const std::string& alt) {
    std::string drawing = drawing_in_theme(page);
    if (page.dark != nullptr) {
      has_words_ = false;
      drawing = shown_in(Theme::Light, page, drawing);
      drawing += shown_in(Theme::Dark, page, dark_drawing(page));
    }
    Tag root = root_of(page);
    root.set("role", "img")
        .set("aria-label", as_markup(alt))
        .set("style", "display:block;max-width:100%;height:auto");
    std::string out = replace_all(root.open() + definitions_for(page) + drawing + "</svg>", ">\n", ">");
    // A site's search would run one text into the next.
    out = replace_all(out, "</text>", " </text>");
    out = replace_all(replace_all(replace_all(out, "\n", " "), "{", "&#123;"), "}", "&#125;");
    const std::string start = "s" + fingerprint(out) + "-";
    return {replace_all(out, id_start, start), start};
  }

  /// clipped_to_page() has made runs of these.
  void operator()(const PlacedBlock& /*placed*/) {}

  void operator()(const SpriteRun& run) {
    for (const Sprite& sprite : std::span(page_->list.sprites).subspan(run.first, run.count)) {
      const bool plain = sprite.picture == Sprite::no_picture;
      // resvg misplaces the clip of a <use> that has a transform too.
      const bool is_wrapped = !plain && sprite.radius > 0;
      Tag tag(plain ? "rect" : "use", unit_under(sprite.matrix));
      if (!is_wrapped) tag.matrix(sprite.matrix);
      tag.size(sprite.size);
      if (sprite.hard_edges) tag.set("shape-rendering", "crispEdges");
      if (plain) tag.paint("fill", sprite.tint);
      if (plain && sprite.radius > 0) tag.set("rx", sprite.radius);
      if (!plain) tag.set("xlink:href", "#" + picture_symbol(sprite));
      if (!plain && sprite.tint.a < 255) tag.set("opacity", sprite.tint.a / 255.0);
      if (is_wrapped)
        body_ += Tag("g").matrix(sprite.matrix).set("clip-path", "url(#" + rounded_clip(sprite) + ")").open();
      body_ += tag.closed();
      if (is_wrapped) body_ += "</g>\n";
    }
  }

  void operator()(const Fill& fill) {
    body_ += Tag("polygon", unit_under({})).points(fill.points).paint("fill", fill.color).closed();
  }

  void operator()(const Stroke& stroke) {
    body_ += Tag(stroke.closed ? "polygon" : "polyline", unit_under({}))
                 .points(stroke.points)
                 .set("fill", "none")
                 .paint("stroke", stroke.color)
                 .set("stroke-width", stroke.width)
                 .closed();
  }

  void operator()(const Shape& shape) {
    const double unit = unit_under(shape.matrix);
    const int decimals = 3 + more_decimals(unit);
    Tag tag("path", unit);
    if (shape.matrix != Affine{}) tag.matrix(shape.matrix);
    tag.set("d", path_data(*shape.contours, decimals));
    if (shape.fill.a == 0) tag.set("fill", "none");
    if (shape.fill.a > 0) tag.paint("fill", shape.fill);
    if (shape.fill.a > 0 && shape.even_odd) tag.set("fill-rule", "evenodd");
    if (shape.stroke.a > 0) tag.paint("stroke", shape.stroke).set("stroke-width", shape.width);
    if (shape.stroke.a > 0 && shape.dash.y > 0)
      tag.set("stroke-dasharray",
              format_rounded(shape.dash.x, decimals) + " " + format_rounded(shape.dash.y, decimals));
    body_ += tag.closed();
  }

  void operator()(const GlyphRun& run) {
    const std::string words = as_markup(run.block->text);
    const double unit = run.block->font_size / 1000;
    body_ += Tag("g")
                 .matrix(run.matrix)
                 .paint("fill", run.color)
                 .set("role", "img")
                 .set("aria-label", words)
                 .open() +
             "\n";
    body_ += Tag("g").set("transform", "scale(" + format_rounded(unit, 9) + ")").open() + "\n";
    for (const PlacedGlyph& glyph : run.block->glyphs) {
      if (glyph.id.font->picture(glyph.id.index) != nullptr) continue;
      const std::size_t font = font_numbers_.emplace(glyph.id.font, font_numbers_.size()).first->second;
      const std::string id = own_id("g") + std::to_string(font) + "-" + std::to_string(glyph.id.index);
      if (defined_.insert(id).second)
        definitions_ +=
            Tag("path")
                .set("id", id)
                .set("d", path_data(scaling(Vec2{1000}) * glyph.id.font->outline(glyph.id.index), 0))
                .closed();
      body_ += Tag("use")
                   .set("xlink:href", "#" + id)
                   .set("x", std::round(glyph.pen.x / unit))
                   .set("y", std::round(glyph.pen.y / unit))
                   .closed();
    }
    Tag text("text");
    text.set("y", run.block->font_size).set("font-size", run.block->font_size).set("fill-opacity", 0.0);
    body_ +=
        "</g>" + (has_words_ ? text.set("aria-hidden", "true").open() + words + "</text>" : "") + "</g>\n";
  }

  /// What is not affine.
  void operator()(const auto& item) {
    const Patch patch = patch_for(*page_, item);
    if (!patch.image.pixels.empty())
      body_ += image_tag("png", encode_png(patch.image), patch.area, unit_under({}));
  }

 private:
  static Tag root_of(const Page& page) {
    const Pixels size = page.viewport.size;
    return Tag("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .size(size)
        .set("viewBox", "0 0 " + std::to_string(size.x) + " " + std::to_string(size.y));
  }

  [[nodiscard]] std::string definitions_for(const Page& page) const {
    return "<defs>\n" + Tag("clipPath").set("id", own_id("stage")).open() +
           Tag("rect").box(page.viewport.stage).closed() + "</clipPath>\n" + definitions_ + "</defs>\n";
  }

  std::string dark_drawing(const Page& page) {
    const bool shares_pictures = page.dark->list.pictures == page.list.pictures;
    if (!shares_pictures) picture_start_ = "d";
    const bool has_all = std::ranges::count(pictures_, Pixels{0}, &EmbeddedPicture::size) == 0;
    return drawing_in_theme(*page.dark, shares_pictures && has_all);
  }

  /// Sites switch their themes by classes of their own, but each changes the colour of its text. So a mask is
  /// made opaque or clear from that. What knows no relative colours shows the light theme.
  std::string shown_in(Theme theme, const Page& page, const std::string& drawing) {
    const bool is_dark = theme == Theme::Dark;
    const std::string id = own_id(is_dark ? "dark" : "light");
    const std::string fill =
        std::string("fill:rgb(from currentColor 255 255 255/calc((.2126*r + .7152*g + .0722*b - 128.01)*") +
        (is_dark ? "" : "-") + "1000))";
    definitions_ += Tag("mask").set("id", id).set("maskUnits", "userSpaceOnUse").open() +
                    Tag("rect")
                        .size(page.viewport.size)
                        .set("fill", is_dark ? "none" : "#fff")
                        .set("style", fill)
                        .closed() +
                    "</mask>\n";
    return Tag("g").set("mask", "url(#" + id + ")").open() + drawing + "</g>\n";
  }

  std::string drawing_in_theme(const Page& page, bool has_pictures = false) {
    page_ = &page;
    if (!has_pictures) pictures_ = embed_pictures(page, most_picture_bytes);
    body_ = page.background.a > 0
                ? Tag("rect").size(page.viewport.size).paint("fill", page.background).closed()
                : "";
    Tag stage("g");
    if (page.viewport.view() != Affine{}) stage.matrix(page.viewport.view());
    body_ += stage.set("clip-path", "url(#" + own_id("stage") + ")").open() + "\n";
    for_each_item(
        page.list, [&](const Item& item) { std::visit(*this, item); },
        [&](std::span<const Vec2> outline) { begin_clip(outline); }, [&] { body_ += "</g>\n"; });
    return body_ + "</g>\n";
  }

  /// The most pixels that a unit comes to.
  [[nodiscard]] double unit_under(const Affine& matrix) const {
    return page_->viewport.scale() * std::max(glm::length(matrix.linear[0]), glm::length(matrix.linear[1]));
  }

  void begin_clip(std::span<const Vec2> outline) {
    const std::string id = clip_path(Tag("polygon", unit_under({})).points(outline).closed());
    body_ += Tag("g").set("clip-path", "url(#" + id + ")").open() + "\n";
  }

  std::string rounded_clip(const Sprite& sprite) {
    return clip_path(
        Tag("rect", unit_under(sprite.matrix)).size(sprite.size).set("rx", sprite.radius).closed());
  }

  /// Its id.
  std::string clip_path(const std::string& shape) {
    std::string id = own_id("r") + fingerprint(shape);
    if (defined_.insert(id).second)
      definitions_ += Tag("clipPath").set("id", id).open() + shape + "</clipPath>\n";
    return id;
  }

  /// The picture is embedded once; each tint and filter of it is a small symbol that refers to that.
  std::string picture_symbol(const Sprite& sprite) {
    const EmbeddedPicture& picture = pictures_[sprite.picture];
    const std::string source = own_id(picture_start_) + std::to_string(sprite.picture);
    const Rect area{Vec2{0}, picture.size};
    const std::optional<Drawing>& drawing = page_->list.pictures[sprite.picture]->drawing;
    if (drawing && defined_.insert(source).second) {
      const Vec2 density = area.size() / drawing->size();
      definitions_ += Tag("clipPath").set("id", source + "c").open() +
                      Tag("rect").size(drawing->size()).closed() + "</clipPath>\n" +
                      Tag("g").set("id", source).open() +
                      Tag("g").matrix(scaling(density)).set("clip-path", "url(#" + source + "c)").open() +
                      drawing->markup(source + "-v", std::max(density.x, density.y)) + "</g></g>\n";
    } else if (defined_.insert(source).second) {
      Tag group("g");
      group.set("id", source);
      if (picture.gutter > 0) {
        // Browsers smooth the edge of an image and of a clip whatever they are told, but not that of a shape
        // in a mask.
        definitions_ +=
            Tag("mask").set("id", source + "m").open() +
            Tag("rect").box(area).set("fill", "#fff").set("shape-rendering", "crispEdges").closed() +
            "</mask>\n";
        group.set("mask", "url(#" + source + "m)");
      }
      definitions_ += group.open() +
                      image_tag(picture.is_jpeg ? "jpeg" : "png", picture.bytes, area.grown(picture.gutter)) +
                      "</g>\n";
    }
    const Color tint{sprite.tint.r, sprite.tint.g, sprite.tint.b};
    std::string id = source + "-" + format_color(tint).substr(1) + (sprite.nearest ? "n" : "");
    if (!defined_.insert(id).second) return id;
    Tag use("use");
    use.set("xlink:href", "#" + source);
    if (sprite.nearest) use.set("image-rendering", "optimizeSpeed").set("style", "image-rendering:pixelated");
    if (tint != white) {
      const auto share = [](int channel) { return format_rounded(channel / 255.0, 4); };
      definitions_ += Tag("filter").set("id", id + "f").set("color-interpolation-filters", "sRGB").open() +
                      Tag("feColorMatrix")
                          .set("values", share(tint.r) + " 0 0 0 0 0 " + share(tint.g) + " 0 0 0 0 0 " +
                                             share(tint.b) + " 0 0 0 0 0 1 0")
                          .closed() +
                      "</filter>\n";
      use.set("filter", "url(#" + id + "f)");
    }
    definitions_ +=
        Tag("symbol")
            .set("id", id)
            .set("viewBox", "0 0 " + std::to_string(picture.size.x) + " " + std::to_string(picture.size.y))
            .set("preserveAspectRatio", "none")
            .set("overflow", "visible")
            .open() +
        use.closed() + "</symbol>\n";
    return id;
  }

  const Page* page_ = nullptr;
  /// Off for a second drawing that is not hidden from a search of the page.
  bool has_words_ = true;
  /// Of their ids.
  std::string picture_start_ = "p";
  std::vector<EmbeddedPicture> pictures_;
  std::string definitions_;
  std::string body_;
  std::set<std::string> defined_;
  std::map<const Font*, std::size_t> font_numbers_;
};

std::string write_svg(const Page& page) { return SvgWriter().write(page); }

/// Without what is no part of the drawing: the fingerprint in its ids, its mark, and line ends that Git has
/// changed.
std::string drawing_of(const std::string& svg) {
  constexpr std::string_view clip = "<clipPath id=\"";
  std::string plain = replace_all(svg, "\r\n", "\n");
  plain.resize(std::min(plain.rfind("<!-- skewlab"), plain.size()));
  const std::size_t at = plain.find(clip);
  if (at == std::string::npos) return plain;
  const std::string start = plain.substr(at + clip.size(), plain.find("stage", at) - at - clip.size());
  return start.empty() ? plain : replace_all(plain, start, "");
}

/// The text must be the same, apart from embedded pictures, which a GPU may have drawn.
std::optional<Mismatch> compare_svgs(const std::string& old, const std::string& fresh, int slack) {
  constexpr std::string_view png_data = "data:image/png;base64,";
  const auto same = [&](std::string_view a, std::string_view b) {
    if (a == b || !a.starts_with(png_data) || !b.starts_with(png_data)) return a == b;
    const auto decoded = [&](std::string_view uri) {
      return decode_image(from_base64(uri.substr(png_data.size())));
    };
    return !compare_images(decoded(a), decoded(b), slack, "");
  };
  if (std::ranges::equal(split(drawing_of(old), '"'), split(drawing_of(fresh), '"'), same))
    return std::nullopt;
  const auto layer = [](const std::string& svg, const std::string& style) {
    return R"(<image width="100%" height="100%" style=")" + style + R"(" href="data:image/svg+xml;base64,)" +
           to_base64(svg) + "\"/>\n";
  };
  return Mismatch{"its drawing has changed",
                  fresh.substr(0, fresh.find('\n') + 1) + layer(old, "") +
                      layer(fresh, "mix-blend-mode:difference") + "</svg>\n",
                  ".svg"};
}

}  // namespace

InlineSvg inline_svg(const Page& page, const std::string& alt) { return SvgWriter().write_inline(page, alt); }

const Format svg_format{.title = "SVG",
                        .extension = ".svg",
                        .is_vector = true,
                        .follows_theme = true,
                        .write = write_svg,
                        .compare = compare_svgs};

}  // namespace skewlab
