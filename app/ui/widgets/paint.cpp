#include "ui/widgets/paint.hpp"

#include <cfloat>

#include "base/text.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab::paint {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

void put_text(std::string_view words, Vec2 corner, Color color, Type type) {
  if (ShapedTexts::is_needed(words)) return shaped_text(words, corner, color, look().style_of(type));
  ImFont* font = look().font(type);
  if (!words.empty())
    list().AddText(font, compat::size_of(font), im(glm::round(corner)), packed(color), words.data(),
                   words.data() + words.size());
}

/// Calls `put(piece, x)` for each digit and each run of other characters. Returns the whole width.
template <typename Put>
double in_cells(std::string_view digits, Type type, Put put) {
  const double cell = std::round(text_size("0", type).x - 0.2);
  double pen = 0;
  while (!digits.empty()) {
    const std::size_t run = digits.find_first_of("0123456789");
    const std::string_view piece = digits.substr(0, run == 0 ? 1 : run);
    const double width = text_size(piece, type).x;
    put(piece, pen + (run == 0 ? (cell - width) / 2 : 0));
    pen += run == 0 ? cell : std::round(width);
    digits.remove_prefix(piece.size());
  }
  return pen;
}

/// Smooth along its arc only, so that its straight sides meet their neighbours with no seam.
void put_quarter_disc(Vec2 centre, double radius, Degrees from, Color color) {
  const int steps = radius > 8 ? 6 : 3;
  const ImVec2 plain = ImGui::GetFontTexUvWhitePixel();
  list().PrimReserve(9 * steps, 2 * steps + 3);
  const auto hub = static_cast<int>(list()._VtxCurrentIdx);
  list().PrimWriteVtx(im(centre), plain, packed(color));
  for (int i = 0; i <= steps; ++i) {
    const Vec2 outward = direction({from.value + 90.0 * i / steps});
    list().PrimWriteVtx(im(centre + outward * (radius - 0.5)), plain, packed(color));
    list().PrimWriteVtx(im(centre + outward * (radius + 0.5)), plain, packed(faded(color, 0)));
  }
  for (int at = hub + 1; at < hub + 2 * steps; at += 2) {
    for (const int index : {hub, at, at + 2, at, at + 1, at + 2, at + 2, at + 1, at + 3})
      list().PrimWriteIdx(static_cast<ImDrawIdx>(index));
  }
}

/// Icons are drawn on a grid of points about their centre.
struct IconPen {
  void path(std::initializer_list<Vec2> points) const {
    for (const Vec2 point : points) list().PathLineTo(im(centre + point * look().scale()));
  }
  void stroke(std::initializer_list<Vec2> points, bool closed = false) const {
    path(points);
    list().PathStroke(packed(color), closed ? ImDrawFlags_Closed : ImDrawFlags_None,
                      static_cast<float>(1.35 * look().scale()));
  }
  void fill(std::initializer_list<Vec2> points) const {
    path(points);
    list().PathFillConvex(packed(color));
  }
  void bar(Vec2 min, Vec2 max) const { fill({min, {max.x, min.y}, max, {min.x, max.y}}); }

  Vec2 centre;
  Color color;
};

}  // namespace

void shaped_text(std::string_view words, Vec2 corner, Color color, const TextStyle& style) {
  const Texture& texture = look().shaped.texture(words, style, color);
  list().AddImage(compat::texture_id(texture.name()), im(glm::round(corner)),
                  im(glm::round(corner) + Vec2(texture.size())));
}

Vec2 text_size(std::string_view text, Type type, double width) {
  if (ShapedTexts::is_needed(text)) {
    TextStyle style = look().style_of(type);
    if (width > 0 && layout_text(text, style).size.x > width) style.width = width;
    return layout_text(text, style).size;
  }
  ImFont* font = look().font(type);
  look().need(text);
  if (text.empty()) return {0, compat::size_of(font)};
  return vec(font->CalcTextSizeA(compat::size_of(font), FLT_MAX, static_cast<float>(width), text.data(),
                                 text.data() + text.size()));
}

double text(std::string_view words, Vec2 at, Vec2 fraction, Color color, Type type) {
  const Vec2 size = text_size(words, type);
  put_text(words, at - fraction * size, color, type);
  return size.x;
}

void fitted_text(std::string_view words, const Rect& box, Color color, Type type) {
  std::u32string shown = decode_utf8(words.substr(0, std::min<std::size_t>(words.find('\n'), 600)));
  std::string fitted = encode_utf8(shown);
  while (!shown.empty() && text_size(fitted, type).x > box.size().x) {
    shown.pop_back();
    fitted = encode_utf8(shown).append("…");
  }
  text(fitted, box.at({0, 0.5}), {0, 0.5}, color, type);
}

void wrapped_text(std::string_view words, const Rect& box, Color color, Type type) {
  ImFont* font = look().font(type);
  if (ShapedTexts::is_needed(words)) {
    TextStyle style = look().style_of(type);
    style.width = box.size().x;
    list().PushClipRect(im(box.min), im(box.max - Vec2{0, px(4)}), true);
    shaped_text(words, box.min + Vec2{0, px(4)}, color, style);
    return list().PopClipRect();
  }
  const ImVec4 clip(box.min.x, box.min.y, box.max.x, box.max.y - px(4));
  look().need(words);
  list().AddText(font, compat::size_of(font), im(box.min + Vec2{0, px(4)}), packed(color), words.data(),
                 words.data() + words.size(), box.size().x, &clip);
}

double number_width(std::string_view digits, Type type) {
  return in_cells(digits, type, [](std::string_view, double) {});
}

void number(std::string_view digits, Vec2 at, Vec2 fraction, Color color, Type type) {
  const Vec2 corner = glm::round(at - fraction * Vec2{number_width(digits, type), text_size("", type).y});
  in_cells(digits, type, [&](std::string_view piece, double x) {
    put_text(piece, corner + Vec2{x, 0}, color, type);
  });
}

void box(const Rect& area, Color color, double radius) {
  // ImGui would make a fan of long slivers, on which a software renderer spends four times as long.
  const Rect whole{glm::round(area.min), glm::round(area.max)};
  const double r = std::min<double>(px(radius), std::floor(std::min(whole.size().x, whole.size().y) / 2));
  if (r < 0 || color.a == 0) return;
  const Rect inner = whole.grown(-r);
  for (const Rect& part : {Rect{{inner.min.x, whole.min.y}, {inner.max.x, whole.max.y}},
                           Rect{{whole.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                           Rect{{inner.max.x, inner.min.y}, {whole.max.x, inner.max.y}}}) {
    list().AddRectFilled(im(part.min), im(part.max), packed(color));
  }
  for (int corner = 0; r > 0 && corner < 4; ++corner)
    put_quarter_disc(inner.corners()[corner], r, {180.0 + 90 * corner}, color);
}

void frame(const Rect& area, Color color, double radius) {
  list().AddRect(im(glm::round(area.min)), im(glm::round(area.max)), packed(color), px(radius),
                 ImDrawFlags_None, std::max(1.0F, px(1)));
}

void line(Vec2 from, Vec2 to, Color color, double width) {
  list().AddLine(im(from), im(to), packed(color), std::max(1.0F, px(width)));
}

void disc(Vec2 centre, double radius, Color color) {
  list().AddCircleFilled(im(centre), px(radius), packed(color), 24);
}

void icon(Icon which, Vec2 centre, Color color) {
  const IconPen pen{glm::floor(centre) + 0.5, color};
  switch (which) {
    case Icon::Reset:
      list().PathArcTo(im(pen.centre + Vec2{0, px(0.6)}), px(5), -1.75F, 3.3F, 20);
      pen.stroke({});
      return pen.fill({{-4.2, -4.2}, {0, -7.4}, {0, -1}});
    case Icon::Play: return pen.fill({{-5, -7.5}, {7.5, 0}, {-5, 7.5}});
    case Icon::Pause: pen.bar({-5.5, -6.5}, {-1.5, 6.5}); return pen.bar({1.5, -6.5}, {5.5, 6.5});
    case Icon::Plus: pen.stroke({{-5.5, 0}, {5.5, 0}}); return pen.stroke({{0, -5.5}, {0, 5.5}});
    case Icon::Duplicate:
      pen.stroke({{-6, -2}, {2, -2}, {2, 6}, {-6, 6}}, true);
      return pen.stroke({{-3, -5}, {5, -5}, {5, 3}});
    case Icon::Trash:
      pen.stroke({{-6, -4}, {6, -4}});
      pen.stroke({{-2, -6}, {2, -6}});
      return pen.stroke({{-4.5, -4}, {-3.5, 6}, {3.5, 6}, {4.5, -4}});
    case Icon::Down: return pen.fill({{-4, -2}, {4, -2}, {0, 3}});
    case Icon::Right: return pen.fill({{-2, -4}, {3, 0}, {-2, 4}});
    case Icon::Up: pen.stroke({{0, 6}, {0, -5}}); return pen.stroke({{-5, 0}, {0, -5}, {5, 0}});
    case Icon::Key: return pen.fill({{0, -6}, {6, 0}, {0, 6}, {-6, 0}});
    case Icon::KeyOutline: return pen.stroke({{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}}, true);
    case Icon::Folder: return pen.stroke({{-7, -5}, {-2, -5}, {0, -3}, {7, -3}, {7, 5}, {-7, 5}}, true);
    case Icon::File: return pen.stroke({{-5, -6}, {1, -6}, {5, -2}, {5, 6}, {-5, 6}}, true);
    case Icon::Close: pen.stroke({{-4, -4}, {4, 4}}); return pen.stroke({{4, -4}, {-4, 4}});
    case Icon::Tick: return pen.stroke({{-5, 0}, {-1.5, 3.5}, {5, -4}});
    case Icon::StepBack: pen.bar({-5.5, -4.5}, {-3.5, 4.5}); return pen.fill({{-3, 0}, {4, -5}, {4, 5}});
    case Icon::StepOn: pen.bar({3.5, -4.5}, {5.5, 4.5}); return pen.fill({{-4, -5}, {3, 0}, {-4, 5}});
  }
}

}  // namespace skewlab::paint
