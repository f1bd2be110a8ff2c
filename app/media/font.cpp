#include "media/font.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include <hb-ot.h>
#include <hb-subset.h>
#include <bit>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "media/bytes.hpp"
#include "media/glyph_bitmap.hpp"
#include "media/png.hpp"
#include "platform/resources.hpp"

namespace skewlab {
namespace {

/// How far each edge of a thickened glyph moves, in ems.
constexpr double thickening = 0.018;

using Blob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;

std::string_view bytes_of(hb_blob_t* blob) {
  unsigned length = 0;
  const char* data = hb_blob_get_data(blob, &length);
  return {data, length};
}

/// By what they were made from. It is never destroyed, since display lists point into it.
std::map<std::string, std::unique_ptr<Font>>& made_fonts() {
  static auto* const fonts = new std::map<std::string, std::unique_ptr<Font>>;
  return *fonts;
}

std::array<const Font*, face_files.size()>& embedded_fonts() {
  static std::array<const Font*, face_files.size()> fonts{};
  return fonts;
}

/// HarfBuzz takes a table that is cut short for an empty one, and would draw nothing.
void check_font_file(std::string_view bytes) {
  if (bytes.starts_with("wOF"))
    throw Error("this is a web font (WOFF), which skewlab does not read. Use its .ttf or .otf file.");
  const std::size_t start = bytes.starts_with("ttcf") ? read_unsigned(bytes, 12, 4, Endian::Big) : 0;
  if (read_unsigned(bytes, start, 4, Endian::Big) != 0x10000 && !has_at(bytes, start, "OTTO") &&
      !has_at(bytes, start, "true"))
    throw Error("this is not a font. skewlab reads TrueType and OpenType (.ttf, .otf, .ttc).");
  for (std::size_t table = 0; table < read_unsigned(bytes, start + 4, 2, Endian::Big); ++table) {
    const std::size_t entry = start + 12 + 16 * table;
    if (entry + 16 > bytes.size() || std::size_t{read_unsigned(bytes, entry + 8, 4, Endian::Big)} +
                                             read_unsigned(bytes, entry + 12, 4, Endian::Big) >
                                         bytes.size())
      throw Error("this font file is cut short. Download it again.");
  }
}

/// Whether some character that it claims to have has a shape.
bool draws_anything(const Font& font) {
  const std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)> characters(hb_set_create(), hb_set_destroy);
  hb_face_collect_unicodes(hb_font_get_face(font.shaper), characters.get());
  for (hb_codepoint_t c = HB_SET_VALUE_INVALID; hb_set_next(characters.get(), &c) != 0;) {
    if (font.has_colors || !font.outline(font.glyph_for(c)).empty()) return true;
  }
  return false;
}

template <Segment::Verb verb, typename... Coordinates>
void add_segment(hb_draw_funcs_t* /*funcs*/, void* outline, hb_draw_state_t* /*state*/,
                 Coordinates... coordinates, void* /*user*/) {
  const std::array<float, 6> xy{coordinates...};
  static_cast<Contours*>(outline)->push_back(
      {verb, {Vec2{xy[0], -xy[1]}, Vec2{xy[2], -xy[3]}, Vec2{xy[4], -xy[5]}}});
}

hb_draw_funcs_t* outline_pen() {
  static hb_draw_funcs_t* const pen = [] {
    using enum Segment::Verb;
    hb_draw_funcs_t* funcs = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(funcs, add_segment<Move, float, float>, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(funcs, add_segment<Line, float, float>, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(funcs, add_segment<Quad, float, float, float, float>, nullptr,
                                        nullptr);
    hb_draw_funcs_set_cubic_to_func(funcs, add_segment<Cubic, float, float, float, float, float, float>,
                                    nullptr, nullptr);
    return funcs;
  }();
  return pen;
}

GlyphPicture bitmap_glyph(const Font& font, unsigned glyph) {
  const Blob png(hb_ot_color_glyph_reference_png(font.shaper, glyph), hb_blob_destroy);
  hb_glyph_extents_t extents{};
  if (bytes_of(png.get()).empty() || hb_font_get_glyph_extents(font.shaper, glyph, &extents) == 0) return {};
  try {
    return {std::make_shared<const Picture>(decode_picture(std::string(bytes_of(png.get())))),
            Rect::sized(Vec2{extents.x_bearing, -extents.y_bearing} * font.unit,
                        Vec2{extents.width, -extents.height} * font.unit)};
  } catch (const Error&) {
    return {};
  }
}

/// One of outlines in several colours.
GlyphPicture layered_glyph(const Font& font, unsigned glyph) {
  constexpr double em = 256;
  hb_face_t* face = hb_font_get_face(font.shaper);
  unsigned count = hb_ot_color_glyph_get_layers(face, glyph, 0, nullptr, nullptr);
  if (count == 0) return {};
  std::vector<hb_ot_color_layer_t> layers(count);
  hb_ot_color_glyph_get_layers(face, glyph, 0, &count, layers.data());
  const Rect box{{-0.25, -1.25}, {std::min(font.advance(glyph), 4.0) + 0.25, 0.5}};
  const Vec2 size = glm::ceil(box.size() * em);
  Image image{Pixels(size)};
  for (const hb_ot_color_layer_t& layer : layers) {
    hb_color_t color = HB_COLOR(0, 0, 0, 255);
    unsigned one = 1;
    hb_ot_color_palette_get_colors(face, 0, layer.color_index, &one, &color);
    const GlyphBitmap bitmap = rasterize({&font, layer.glyph}, Vec2{em}, Vec2{0});
    const glm::u8vec4 tint(hb_color_get_red(color), hb_color_get_green(color), hb_color_get_blue(color),
                           hb_color_get_alpha(color));
    paint_over(image, bitmap.image, bitmap.corner - Pixels(box.min * em), {tint.r, tint.g, tint.b, tint.a});
  }
  unpremultiply(image);
  return {std::make_shared<const Picture>(Picture{std::move(image), size}), Rect::sized(box.min, size / em)};
}

}  // namespace

Font::Font(std::string_view file, unsigned face_index, bool bold) : bytes(file), index(face_index) {
  const Blob blob(hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                  hb_blob_destroy);
  const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face(hb_face_create(blob.get(), index),
                                                                    hb_face_destroy);
  shaper = hb_font_create(face.get());
  unit = 1.0 / hb_face_get_upem(face.get());
  weight = hb_style_get_value(shaper, HB_STYLE_TAG_WEIGHT);
  has_colors = hb_ot_color_has_png(face.get()) != 0 || hb_ot_color_has_layers(face.get()) != 0;
  for (const hb_ot_name_id_t name_id : {HB_OT_NAME_ID_FONT_FAMILY, HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY}) {
    std::array<char, 128> name{};
    unsigned length = name.size();
    if (hb_ot_name_get_utf8(face.get(), name_id, HB_LANGUAGE_INVALID, &length, name.data()) > 0)
      family = name.data();
  }
  if (hb_ot_var_axis_info_t axis{};
      hb_ot_var_find_axis_info(face.get(), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis) != 0) {
    const hb_variation_t setting{
        HB_OT_TAG_VAR_AXIS_WEIGHT,
        std::clamp(bold ? 700.0F : 400.0F, axis.min_value, std::max(axis.min_value, axis.max_value))};
    hb_font_set_variations(shaper, &setting, 1);
    varied_weight = weight = setting.value;
  }
  is_thickened = bold && weight < 550 && !has_colors;
}

const Font& Font::embedded(Face face) {
  const Font*& font = embedded_fonts().at(static_cast<std::size_t>(face));
  if (font != nullptr) return *font;
  const std::string_view file = find_resource(face_files.at(static_cast<std::size_t>(face))).value();
  std::unique_ptr<Font>& made =
      made_fonts()["at " + std::to_string(std::bit_cast<std::uintptr_t>(file.data()))];
  if (!made) made.reset(new Font(file, 0, false));
  made->is_embedded = true;
  return *(font = made.get());
}

void Font::find_embedded_again() { embedded_fonts() = {}; }

const Font& Font::from_bytes(std::string_view bytes, bool bold) {
  static auto* const files = new std::set<std::string, std::less<>>;
  check_font_file(bytes);
  const std::string& kept = *files->emplace(bytes).first;
  std::unique_ptr<Font>& made = made_fonts()[fingerprint(kept) + (bold ? " bold" : "")];
  if (!made) made.reset(new Font(kept, 0, bold));
  if (!draws_anything(*made))
    throw Error(
        "this font file is damaged, or of a kind that skewlab does not read: none of its characters has a "
        "shape.");
  return *made;
}

const Font& Font::from_file(const std::string& path, unsigned index, bool bold) {
  static auto* const files = new std::map<std::string, Blob>;
  if (!files->contains(path))
    files->emplace(path, Blob(hb_blob_create_from_file(path.c_str()), hb_blob_destroy));
  std::unique_ptr<Font>& made = made_fonts()[path + " " + std::to_string(index) + (bold ? " bold" : "")];
  if (!made) made.reset(new Font(bytes_of(files->at(path).get()), index, bold));
  return *made;
}

unsigned Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(shaper, character, &glyph) != 0 ? glyph : 0;
}

double Font::advance(unsigned glyph) const { return hb_font_get_glyph_h_advance(shaper, glyph) * unit; }

const Contours& Font::outline(unsigned glyph) const {
  if (const auto known = outlines_.find(glyph); known != outlines_.end()) return known->second;
  Contours shape;
#if HB_VERSION_ATLEAST(7, 0, 0)
  hb_font_draw_glyph(shaper, glyph, outline_pen(), &shape);
#else
  hb_font_get_glyph_shape(shaper, glyph, outline_pen(), &shape);
#endif
  for (Segment& segment : shape) {
    for (Vec2& point : segment.points) point *= unit;
  }
  return outlines_[glyph] = is_thickened ? thickened(std::move(shape), thickening) : shape;
}

const GlyphPicture* Font::picture(unsigned glyph) const {
  if (!has_colors) return nullptr;
  const auto [place, added] = pictures_.try_emplace(glyph);
  if (added) place->second = bitmap_glyph(*this, glyph);
  if (added && !place->second.picture) place->second = layered_glyph(*this, glyph);
  return place->second.picture ? &place->second : nullptr;
}

std::string Font::subset(const std::set<char32_t>& characters) const {
  const std::unique_ptr<hb_subset_input_t, decltype(&hb_subset_input_destroy)> input(
      hb_subset_input_create_or_fail(), hb_subset_input_destroy);
  for (const char32_t c : characters) hb_set_add(hb_subset_input_unicode_set(input.get()), c);
  hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_NAME_ID), HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY);
  // The forms that formulas have in their scripts.
  hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_LAYOUT_FEATURE_TAG), HB_TAG('s', 's', 't', 'y'));
  // HarfBuzz cannot cut the older kerning table down, so a font that has one keeps its glyphs' numbers.
  const Blob kerning(hb_face_reference_table(hb_font_get_face(shaper), HB_TAG('k', 'e', 'r', 'n')),
                     hb_blob_destroy);
  const bool keeps_kerning =
      !bytes_of(kerning.get()).empty() && hb_ot_layout_has_positioning(hb_font_get_face(shaper)) == 0;
  if (keeps_kerning)
    hb_set_del(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG), HB_TAG('k', 'e', 'r', 'n'));
  hb_subset_input_set_flags(
      input.get(),
      HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
          (keeps_kerning ? HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_PASSTHROUGH_UNRECOGNIZED : 0));
  const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face(
      hb_subset_or_fail(hb_font_get_face(shaper), input.get()), hb_face_destroy);
  if (!face)
    throw Error("the font " + in_quotes(family) +
                " is damaged, so it cannot go in the PNG. Export with --embed none.");
  const Blob file(hb_face_reference_blob(face.get()), hb_blob_destroy);
  return std::string(bytes_of(file.get()));
}

std::string font_versions() {
  // A font's `head` table starts with its revision and a checksum of the whole file.
  const auto head = [](Face face) {
    const std::string_view file = find_resource(face_files.at(static_cast<std::size_t>(face))).value();
    return file.substr(read_unsigned(file, file.find("head") + 8, 4, Endian::Big), 12);
  };
  const auto revision = [&](Face face) {
    return format_rounded(read_unsigned(head(face), 4, 4, Endian::Big) / 65536.0, 3);
  };
  std::string heads;
  for (const Face face : {Face::Latin, Face::LatinBold, Face::Japanese, Face::JapaneseBold})
    heads += head(face);
  return "Inter " + revision(Face::Latin) + ", M+ " + revision(Face::Japanese) + " (" + fingerprint(heads) +
         ")";
}

}  // namespace skewlab
