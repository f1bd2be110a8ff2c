#include "media/math_box.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include <hb-ot.h>

namespace skewlab {
namespace {

const Font& math_font() { return Font::embedded(Face::Math); }

double constant(hb_ot_math_constant_t name, MathStyle style) {
  return hb_ot_math_get_constant(math_font().shaper, name) * math_font().unit * scale_of(style);
}

double axis_height(MathStyle style) { return constant(HB_OT_MATH_CONSTANT_AXIS_HEIGHT, style); }

MathBox box_of_glyph(unsigned glyph, char32_t spelt, MathStyle style) {
  const Font& font = math_font();
  const double scale = scale_of(style);
  const Rect ink = bounds(font.outline(glyph));
  return {
      .glyphs = {{.id = {&font, glyph}, .pen = Vec2{0}, .characters = spelt != 0 ? 1U : 0U, .scale = scale}},
      .spelling = std::u32string(spelt != 0 ? 1 : 0, spelt),
      .width = font.advance(glyph) * scale,
      .ascent = -ink.min.y * scale,
      .descent = ink.max.y * scale,
      .lean = hb_ot_math_get_glyph_italics_correction(font.shaper, glyph) * font.unit * scale,
      .accent_x = hb_ot_math_get_glyph_top_accent_attachment(font.shaper, glyph) * font.unit * scale};
}

/// The font has sturdier forms for scripts.
unsigned script_form(char32_t character, MathStyle style) {
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                          hb_buffer_destroy);
  const hb_codepoint_t code = character;
  hb_buffer_add_codepoints(buffer.get(), &code, 1, 0, 1);
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), static_cast<hb_script_t>(HB_TAG('Z', 'm', 't', 'h')));
  const hb_feature_t size{HB_TAG('s', 's', 't', 'y'), style == MathStyle::Script ? 1U : 2U,
                          HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
  hb_shape(math_font().shaper, buffer.get(), &size, 1);
  return hb_buffer_get_glyph_infos(buffer.get(), nullptr)->codepoint;
}

/// From its parts, bottom first, with the repeating ones as often as it takes.
MathBox assembled(std::span<const hb_ot_math_glyph_part_t> parts, char32_t spelt, double height,
                  MathStyle style) {
  const double unit = math_font().unit * scale_of(style);
  const double least_overlap =
      hb_ot_math_get_min_connector_overlap(math_font().shaper, HB_DIRECTION_BTT) * unit;
  std::vector<hb_ot_math_glyph_part_t> used;
  double whole = 0;
  for (int repeats = 0;
       repeats < 500 && whole - least_overlap * (static_cast<double>(used.size()) - 1) < height; ++repeats) {
    used.clear();
    whole = 0;
    for (const hb_ot_math_glyph_part_t& part : parts) {
      const int count = (part.flags & HB_OT_MATH_GLYPH_PART_FLAG_EXTENDER) != 0 ? repeats : 1;
      used.insert(used.end(), count, part);
      whole += count * part.full_advance * unit;
    }
  }
  const double overlap =
      used.size() > 1 ? std::max(least_overlap, (whole - height) / (static_cast<double>(used.size()) - 1))
                      : 0;
  MathBox box;
  double bottom = 0;
  for (const hb_ot_math_glyph_part_t& part : used) {
    const MathBox piece = box_of_glyph(part.glyph, std::exchange(spelt, 0), style);
    box.add(piece, {0, bottom - piece.descent});
    bottom -= part.full_advance * unit - overlap;
  }
  return box;
}

MathBox tall_form(char32_t character, double height, MathStyle style) {
  hb_font_t* font = math_font().shaper;
  const unsigned glyph = math_font().glyph_for(character);
  std::array<hb_ot_math_glyph_variant_t, 16> variants{};
  unsigned count = variants.size();
  hb_ot_math_get_glyph_variants(font, glyph, HB_DIRECTION_BTT, 0, &count, variants.data());
  MathBox box = box_of_glyph(glyph, character, style);
  for (unsigned i = 0; i < count && box.ascent + box.descent < height; ++i)
    box = box_of_glyph(variants.at(i).glyph, character, style);
  std::array<hb_ot_math_glyph_part_t, 8> parts{};
  count = parts.size();
  hb_ot_math_get_glyph_assembly(font, glyph, HB_DIRECTION_BTT, 0, &count, parts.data(), nullptr);
  return box.ascent + box.descent >= height || count == 0
             ? box
             : assembled(std::span(parts).first(count), character, height, style);
}

/// In eighteenths of an em, from The TeXbook's table. In scripts, only those round an operator stay.
int space_between(Atom left, Atom right, MathStyle style) {
  using enum Atom;
  const auto either = [&](Atom atom) { return left == atom || right == atom; };
  const bool is_roomy = style < MathStyle::Script;
  if (left == Open || (left != Punctuation && right == Close)) return 0;
  if (left == Punctuation) return is_roomy ? 3 : 0;
  if (right == Punctuation) return is_roomy && left == Inner ? 3 : 0;
  if (either(Relation)) return is_roomy && left != right ? 5 : 0;
  if (either(Binary)) return is_roomy ? 4 : 0;
  if (right == Operator || (left == Operator && right == Ordinary)) return 3;
  return is_roomy && either(Inner) ? 3 : 0;
}

}  // namespace

double scale_of(MathStyle style) {
  return std::array{1.0, 1.0, 0.7, 0.5}.at(static_cast<std::size_t>(style));
}

void MathBox::add(const MathBox& part, Vec2 at) {
  for (PlacedGlyph glyph : part.glyphs) {
    glyph.pen += at;
    glyphs.push_back(glyph);
  }
  for (const MathRule& rule : part.rules)
    rules.push_back({{rule.box.min + at, rule.box.max + at}, rule.color});
  spelling += part.spelling;
  width = std::max(width, at.x + part.width);
  ascent = std::max(ascent, part.ascent - at.y);
  descent = std::max(descent, part.descent + at.y);
}

void MathBox::add_rule(const Rect& box) {
  rules.push_back({box});
  ascent = std::max(ascent, -box.min.y);
}

void MathBox::paint(Color color) {
  for (PlacedGlyph& glyph : glyphs) glyph.color = glyph.color.value_or(color);
  for (MathRule& rule : rules) rule.color = rule.color.value_or(color);
}

std::optional<MathBox> math_glyph(char32_t shown, char32_t spelt, MathStyle style) {
  const unsigned glyph = math_font().glyph_for(shown);
  if (glyph == 0) return std::nullopt;
  return box_of_glyph(style < MathStyle::Script ? glyph : script_form(shown, style), spelt, style);
}

MathBox stretched(char32_t character, double height, MathStyle style) {
  const MathBox tall = tall_form(character, height, style);
  MathBox box{.lean = tall.lean};
  box.add(tall, {0, (tall.ascent - tall.descent) / 2 - axis_height(style)});
  return box;
}

MathBox math_row(std::vector<MathBox> boxes, MathStyle style) {
  using enum Atom;
  if (boxes.size() == 1) return std::move(boxes.front());
  std::vector<MathBox*> atoms;
  for (MathBox& box : boxes) {
    if (box.atom != Space) atoms.push_back(&box);
  }
  // A sign with nothing on one side of it is no operation.
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    const Atom before = i > 0 ? atoms[i - 1]->atom : Open;
    const Atom after = i + 1 < atoms.size() ? atoms[i + 1]->atom : Close;
    const bool has_left = before == Ordinary || before == Close || before == Inner;
    if (atoms[i]->atom == Binary &&
        (!has_left || after == Relation || after == Close || after == Punctuation))
      atoms[i]->atom = Ordinary;
  }
  MathBox row;
  double pen = 0;
  std::optional<Atom> last;
  for (const MathBox& box : boxes) {
    if (box.atom != Space && last) pen += space_between(*last, box.atom, style) / 18.0 * scale_of(style);
    if (box.atom != Space) last = box.atom;
    row.add(box, {pen, 0});
    pen += box.width + (box.atom == Operator ? 0 : box.lean);
  }
  row.width = std::max(pen, 0.0);
  return row;
}

MathBox with_scripts(const MathBox& base, const std::optional<MathBox>& over,
                     const std::optional<MathBox>& under, MathStyle style) {
  const auto c = [&](hb_ot_math_constant_t name) { return constant(name, style); };
  MathBox box{.atom = base.atom == Atom::Space ? Atom::Ordinary : base.atom};
  if (base.takes_limits && style == MathStyle::Display) {
    const double middle = std::max({base.width, over ? over->width : 0, under ? under->width : 0}) / 2;
    box.add(base, {middle - base.width / 2, 0});
    if (under)
      box.add(*under, {middle - under->width / 2,
                       base.descent + c(HB_OT_MATH_CONSTANT_LOWER_LIMIT_GAP_MIN) + under->ascent});
    if (over)
      box.add(*over, {middle - over->width / 2,
                      -base.ascent - c(HB_OT_MATH_CONSTANT_UPPER_LIMIT_GAP_MIN) - over->descent});
    return box;
  }
  const bool is_letter = base.glyphs.size() <= 1 && base.atom != Atom::Operator;
  double up = std::max({c(HB_OT_MATH_CONSTANT_SUPERSCRIPT_SHIFT_UP),
                        is_letter ? 0 : base.ascent - c(HB_OT_MATH_CONSTANT_SUPERSCRIPT_BASELINE_DROP_MAX),
                        over ? over->descent + c(HB_OT_MATH_CONSTANT_SUPERSCRIPT_BOTTOM_MIN) : 0});
  double down =
      std::max({c(HB_OT_MATH_CONSTANT_SUBSCRIPT_SHIFT_DOWN) * (over ? 1 : 0.7),
                is_letter ? 0 : base.descent + c(HB_OT_MATH_CONSTANT_SUBSCRIPT_BASELINE_DROP_MIN) / 4,
                under ? under->ascent - c(HB_OT_MATH_CONSTANT_SUBSCRIPT_TOP_MAX) : 0});
  const double crowding = over && under ? c(HB_OT_MATH_CONSTANT_SUB_SUPERSCRIPT_GAP_MIN) -
                                              (up - over->descent + down - under->ascent)
                                        : 0;
  up += std::max(crowding, 0.0) / 2;
  down += std::max(crowding, 0.0) / 2;
  // An integral's width takes in its lean, and a letter's does not.
  const double right = base.width + (base.atom == Atom::Operator ? 0 : base.lean);
  box.add(base, Vec2{0});
  if (under) box.add(*under, {right - base.lean, down});
  if (over) box.add(*over, {right, -up});
  box.width += c(HB_OT_MATH_CONSTANT_SPACE_AFTER_SCRIPT) + (over ? over->lean : 0);
  return box;
}

MathBox fraction_of(const MathBox& over, const MathBox& under, MathStyle style) {
  const bool big = style == MathStyle::Display;
  const double thickness = constant(HB_OT_MATH_CONSTANT_FRACTION_RULE_THICKNESS, style);
  const double clear = thickness * (big ? 3.5 : 1.5);
  const double axis = axis_height(style);
  const double up = std::max(constant(big ? HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP
                                          : HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_SHIFT_UP,
                                      style),
                             axis + clear + over.descent);
  const double down =
      std::max(constant(big ? HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN
                            : HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_SHIFT_DOWN,
                        style),
               under.ascent + clear - axis);
  const double margin = 0.12 * scale_of(style);
  const double width = std::max(over.width + over.lean, under.width + under.lean);
  MathBox box{.width = width + 2 * margin};
  box.add(over, {margin + (width - over.width - over.lean) / 2, -up});
  box.add(under, {margin + (width - under.width - under.lean) / 2, down});
  box.add_rule(Rect::sized({margin, -axis - thickness / 2}, {width, thickness}));
  return box;
}

MathBox root_of(const MathBox& inside, const std::optional<MathBox>& degree, MathStyle style) {
  const double thickness = constant(HB_OT_MATH_CONSTANT_RADICAL_RULE_THICKNESS, style);
  const double gap =
      constant(style == MathStyle::Display ? HB_OT_MATH_CONSTANT_RADICAL_DISPLAY_STYLE_VERTICAL_GAP
                                           : HB_OT_MATH_CONSTANT_RADICAL_VERTICAL_GAP,
               style);
  const double needed = inside.ascent + inside.descent + gap + thickness;
  const MathBox sign = tall_form(U'√', needed, style);
  const double height = sign.ascent + sign.descent;
  const double top = inside.ascent + gap + thickness + (height - needed) / 2;
  const double left = degree ? std::max(0.0, degree->width - 0.35 * scale_of(style)) : 0;
  MathBox box;
  if (degree) box.add(*degree, {left + 0.5 * scale_of(style) - degree->width, 0.4 * height - top});
  box.add(sign, {left, sign.ascent - top});
  box.add(inside, {left + sign.width, 0});
  box.width += inside.lean;
  box.add_rule({{left + sign.width - thickness / 2, -top}, {box.width, thickness - top}});
  return box;
}

MathBox accented(MathBox base, char32_t accent, MathStyle style) {
  const double scale = scale_of(style);
  if (accent == 0) {
    base.add_rule(Rect::sized({0, -base.ascent - 0.16 * scale}, {base.width + base.lean, 0.04 * scale}));
    return base;
  }
  const MathBox mark = box_of_glyph(math_font().glyph_for(accent), 0, style);
  const double width = base.width;
  base.add(mark, {base.accent_x.value_or(width / 2) - *mark.accent_x,
                  -std::max(0.0, base.ascent - constant(HB_OT_MATH_CONSTANT_ACCENT_BASE_HEIGHT, style))});
  base.width = width;
  return base;
}

MathBox fenced(const MathBox& inside, char32_t left, char32_t right, MathStyle style) {
  const double reach = 2 * std::max(inside.ascent - axis_height(style), inside.descent + axis_height(style));
  const double height = std::max(0.901 * reach, reach - 0.5 * scale_of(style));
  const auto bracket = [&](char32_t character) {
    return character != 0 ? stretched(character, height, style) : MathBox{.width = 0.12};
  };
  MathBox box{.atom = Atom::Inner};
  box.add(bracket(left), Vec2{0});
  box.add(inside, {box.width, 0});
  box.add(bracket(right), {box.width + inside.lean, 0});
  return box;
}

MathBox math_table(const std::vector<std::vector<MathBox>>& rows, std::string_view columns, bool in_pairs,
                   std::span<const double> gaps, MathStyle style) {
  const double scale = scale_of(style);
  std::vector<double> widths;
  std::vector<double> baselines;
  double height = 0;
  for (const std::vector<MathBox>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // Every row is at least as high as a strut.
    Vec2 reach = Vec2{0.84, 0.36} * scale;
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].width + row[i].lean);
      reach = glm::max(reach, {row[i].ascent + 0.05 * scale, row[i].descent + 0.05 * scale});
    }
    if (in_pairs && height > 0) height += 0.3 * scale;
    if (!baselines.empty()) height += gaps[baselines.size() - 1];
    baselines.push_back(height + reach.x);
    height += reach.x + reach.y;
  }
  MathBox box{.ascent = height / 2 + axis_height(style), .descent = height / 2 - axis_height(style)};
  const double top = -box.ascent;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    double left = 0;
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const MathBox& cell = rows[y][x];
      const auto share = static_cast<double>(std::string_view("lcr").find(columns[x % columns.size()])) / 2;
      box.add(cell, {left + share * (widths[x] - cell.width - cell.lean), top + baselines[y]});
      box.width = std::max(box.width, left + widths[x]);
      left += widths[x] + (in_pairs && x % 2 == 0 ? 0 : scale);
    }
  }
  return box;
}

}  // namespace skewlab
