#include "export/svg.hpp"

#include <set>

#include "base/number.hpp"
#include "media/exif.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string escaped(std::string_view text) {
  std::u32string out;
  for (const char32_t c : decode_utf8(text)) {
    const std::size_t special = std::u32string_view(U"&<>\"").find(c);
    if (special != std::u32string_view::npos) {
      out += std::array{U"&amp;", U"&lt;", U"&gt;", U"&quot;"}[special];
    } else {
      out += c < U' ' || c == 0xFFFE || c == 0xFFFF ? U' ' : c;  // XML has no place for these.
    }
  }
  return encode_utf8(out);
}

/// Builds one tag.
class Tag {
 public:
  explicit Tag(std::string_view name) { text_.append("<").append(name); }

  Tag& set(std::string_view name, std::string_view value) {
    text_.append(" ").append(name).append("=\"").append(value).append("\"");
    return *this;
  }
  Tag& set(std::string_view name, double value) { return set(name, format_rounded(value, 3)); }
  Tag& size(Vec2 value) { return set("width", value.x).set("height", value.y); }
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
          .append(format_rounded(p.x, 2))
          .append(",")
          .append(format_rounded(p.y, 2));
    return set("points", list);
  }

  [[nodiscard]] std::string open() const { return text_ + ">"; }
  [[nodiscard]] std::string closed() const { return text_ + "/>\n"; }

 private:
  std::string text_;
};

std::string image_tag(const std::string& type, std::string_view bytes, Vec2 size) {
  return Tag("image")
      .size(size)
      .set("preserveAspectRatio", "none")
      .set("xlink:href", "data:image/" + type + ";base64," + to_base64(bytes))
      .closed();
}

class SvgWriter {
 public:
  SvgWriter(const DisplayList& list, const SvgPage& page) : list_(list), page_(page) {}

  std::string write() {
    for (const Item& item : list_.items) std::visit(*this, item);
    const Settings& settings = page_.settings;
    std::string out =
        Tag("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
            .size(page_.size)
            .set("viewBox", "0 0 " + std::to_string(page_.size.x) + " " + std::to_string(page_.size.y))
            .open() +
        "\n";
    if (!settings.title.empty()) out += "<title>" + escaped(settings.title) + "</title>\n";
    if (!settings.caption.empty()) out += "<desc>" + escaped(settings.caption) + "</desc>\n";
    out += "<defs>\n<clipPath id=\"stage\">" + Tag("rect").size(settings.stage().size()).closed() +
           "</clipPath>\n" + definitions_ + "</defs>\n";
    if (page_.background.a > 0) out += Tag("rect").size(page_.size).paint("fill", page_.background).closed();
    Tag stage("g");
    if (const Affine view = fit_inside(settings.stage(), {Vec2{0}, page_.size}); view != Affine{})
      stage.matrix(view);
    return out + stage.set("clip-path", "url(#stage)").open() + "\n" + body_ + "</g>\n</svg>\n";
  }

  void operator()(const SpriteRun& run) {
    for (const Sprite& sprite : std::span(list_.sprites).subspan(run.first, run.count)) {
      const bool plain = sprite.picture == Sprite::no_picture;
      Tag tag(plain ? "rect" : "use");
      tag.matrix(sprite.matrix).size(sprite.size);
      if (sprite.hard_edges) tag.set("shape-rendering", "crispEdges");
      if (plain) tag.paint("fill", sprite.tint);
      if (!plain) tag.set("xlink:href", "#" + picture_symbol(sprite));
      if (!plain && sprite.tint.a < 255) tag.set("opacity", sprite.tint.a / 255.0);
      body_ += tag.closed();
    }
  }

  void operator()(const Fill& fill) {
    body_ += Tag("polygon").points(fill.points).paint("fill", fill.color).closed();
  }

  void operator()(const Stroke& stroke) {
    body_ += Tag(stroke.closed ? "polygon" : "polyline")
                 .points(stroke.points)
                 .set("fill", "none")
                 .paint("stroke", stroke.color)
                 .set("stroke-width", stroke.width)
                 .closed();
  }

  void operator()(const GlyphRun& run) {
    const std::string words = escaped(run.block->text);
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
      const std::string id =
          "g" + std::to_string(static_cast<int>(glyph.id.face)) + "-" + std::to_string(glyph.id.index);
      if (defined_.insert(id).second)
        definitions_ += Tag("path").set("id", id).set("d", outline_path(glyph.id, 1000)).closed();
      body_ += Tag("use")
                   .set("xlink:href", "#" + id)
                   .set("x", std::round(glyph.pen.x / unit))
                   .set("y", std::round(glyph.pen.y / unit))
                   .closed();
    }
    body_ += "</g>" +
             Tag("text")
                 .set("y", run.block->font_size)
                 .set("font-size", run.block->font_size)
                 .set("fill-opacity", 0.0)
                 .set("aria-hidden", "true")
                 .open() +
             words + "</text></g>\n";
  }

  void operator()(const SpacePass& pass) {
    body_ += image_tag("png", encode_png(page_.rasterize({{pass}})), page_.settings.stage().size());
  }

 private:
  /// The picture is embedded once; each tint and filter of it is a small symbol that refers to that.
  std::string picture_symbol(const Sprite& sprite) {
    const Picture& picture = *list_.pictures[sprite.picture];
    const std::string source = "p" + std::to_string(sprite.picture);
    if (defined_.insert(source).second) {
      const bool as_it_is = picture.format == ImageFormat::Jpeg && exif_orientation(picture.bytes) == 1 &&
                            picture.notes.empty();
      definitions_ += Tag("g").set("id", source).open() +
                      image_tag(as_it_is ? "jpeg" : "png",
                                as_it_is ? picture.bytes : encode_png(picture.image), picture.image.size) +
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
    definitions_ += Tag("symbol")
                        .set("id", id)
                        .set("viewBox", "0 0 " + std::to_string(picture.image.size.x) + " " +
                                            std::to_string(picture.image.size.y))
                        .set("preserveAspectRatio", "none")
                        .set("overflow", "visible")
                        .open() +
                    use.closed() + "</symbol>\n";
    return id;
  }

  const DisplayList& list_;
  const SvgPage& page_;
  std::string definitions_;
  std::string body_;
  std::set<std::string> defined_;
};

}  // namespace

std::string write_svg(const DisplayList& list, const SvgPage& page) { return SvgWriter(list, page).write(); }

std::string to_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - i);
    std::uint32_t group = 0;
    for (std::size_t k = 0; k < count; ++k) group |= static_cast<unsigned char>(bytes[i + k]) << (16 - 8 * k);
    for (std::size_t k = 0; k < 4; ++k) text += k <= count ? base64_digits[group >> (18 - 6 * k) & 63] : '=';
  }
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char c : text) {
    const std::size_t digit = base64_digits.find(c);
    if (digit == std::string_view::npos) continue;
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

}  // namespace skewlab
