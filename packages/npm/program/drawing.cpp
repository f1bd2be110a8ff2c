// SVG pictures through resvg, in place of media/drawing.cpp and librsvg.

#include "media/drawing.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "host.hpp"
#include "media/cairo.hpp"
#include "media/font.hpp"
#include "media/svg_adapt.hpp"

namespace skewlab {
namespace {

std::string simplified(const std::string& svg, bool has_text) {
  std::vector<FontFile> fonts;
  for (const Face face : {Face::Latin, Face::LatinBold, Face::Japanese, Face::JapaneseBold}) {
    const std::string_view file = Font::embedded(face).bytes;
    if (has_text) fonts.push_back({file.data(), file.size()});
  }
  const HostText text{skewlab_simplify_svg(svg.c_str(), fonts.data(), fonts.size()), std::free};
  std::string plain = text.get();
  if (!plain.starts_with("<svg")) throw Error("this SVG file is damaged (" + plain + "). Save it again.");
  return plain;
}

/// resvg writes the root's size first, as plain numbers.
double root_length(std::string_view svg, const std::string& name) {
  svg.remove_prefix(svg.find(" " + name + "=\"") + name.size() + 3);
  return parse_number(svg.substr(0, svg.find('"'))).value_or(0);
}

std::string numbers(std::span<const double> all) {
  std::string text;
  for (const double number : all) text.append(text.empty() ? "" : " ").append(format_exact(number));
  return text;
}

std::string size_attributes(Vec2 size) {
  return "width=\"" + format_exact(size.x) + "\" height=\"" + format_exact(size.y) + "\"";
}

}  // namespace

Drawing::Drawing(std::string_view bytes) {
  if (bytes.size() > limits::svg_bytes) throw Error("this SVG file is over the limit of 32 MiB.");
  std::string text = to_utf8(bytes);
  std::optional<SvgTree> tree =
      has_newer_css(text) || mentions(text, {"<text", ":text"}) ? read_svg_tree(text) : std::nullopt;
  if (tree && has_newer_css(text)) {
    const auto unmeasured = [](const std::string& /*svg*/, std::span<const std::string> ids) {
      return std::vector<std::optional<ElementBoxes>>(ids.size());
    };
    notes_ = adapt_css(*tree, cascade(tree->root), mentions(text, {"var("}), unmeasured);
    text = write_svg_tree(*tree);
  }
  const bool has_text = tree && !characters_of(tree->root).empty();
  if (has_text)
    notes_.emplace_back(
        "its text is set in Inter and M+, since only the desktop program reads installed fonts. Turn the "
        "text into paths.");
  const auto plain = std::make_shared<std::string>(simplified(text, has_text));
  handle_ = plain;
  whole_ = {root_length(*plain, "width"), root_length(*plain, "height")};
  view_ = {Vec2{0}, whole_};
  if (!(whole_.x >= 1e-3 && whole_.y >= 1e-3 && whole_.x <= 1e6 && whole_.y <= 1e6))
    throw Error("this SVG is " + format_display(whole_.x, 0) + " × " + format_display(whole_.y, 0) +
                " px. Give it a width and height over 0, and up to a million.");
}

Image Drawing::rasterize(const Affine& matrix, Pixels pixels, Vec2 radius) const {
  return drawn_by_resvg(R"(<svg xmlns="http://www.w3.org/2000/svg" )" + size_attributes(pixels) +
                            R"(><clipPath id="c"><rect )" + size_attributes(size()) + " rx=\"" +
                            format_exact(radius.x) + "\" ry=\"" + format_exact(radius.y) +
                            "\"/></clipPath><g transform=\"matrix(" + numbers(matrix.cells()) +
                            ")\"><g clip-path=\"url(#c)\">" + markup("v", 1) + "</g></g></svg>",
                        pixels, identity());
}

std::string Drawing::markup(const std::string& id_start, double /*density*/) const {
  return "<g transform=\"translate(" + numbers(std::array{-view_.min.x, -view_.min.y}) + ")\">" +
         with_own_ids(*static_cast<const std::string*>(handle_.get()), id_start) + "</g>\n";
}

/// As pixels: resvg cannot draw through cairo.
void Drawing::paint(_cairo* context, double density) const {
  const Vec2 pixels = glm::ceil(size() * density);
  const Cairo::Surface surface = cairo().surface_of(rasterize(scaling(pixels / size()), pixels));
  cairo().save(context);
  cairo().apply(context, scaling(size() / pixels));
  cairo().set_source_surface(context, surface.get(), 0, 0);
  cairo().paint_with_alpha(context, 1);
  cairo().restore(context);
}

}  // namespace skewlab
