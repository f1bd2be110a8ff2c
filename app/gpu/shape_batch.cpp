#include "gpu/shape_batch.hpp"

#include <algorithm>
#include <cstddef>

#include "gpu/saved_pixels.hpp"

namespace skewlab {
namespace {

/// Corners sharper than this, as the cosine of the turn, are cut off: their mitre would be a spike.
constexpr double sharpest_mitre = -0.85;

Vec2 along(std::span<const Vec2> points, std::size_t from) {
  return glm::normalize(points[(from + 1) % points.size()] - points[from % points.size()]);
}

/// The step from a corner that moves both of its edges sideways by one.
Vec2 mitre(Vec2 in, Vec2 out) {
  return perpendicular(in + out) / (1 + std::max(glm::dot(in, out), sharpest_mitre));
}

}  // namespace

ShapeBatch::ShapeBatch(Shaders& shaders, DrawCounts& counts)
    : shaders_(shaders), counts_(counts), uses_masks_(shading_is_slow()) {
  glBindVertexArray(vertex_array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                        reinterpret_cast<void*>(offsetof(Vertex, pixel)));
  glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                        reinterpret_cast<void*>(offsetof(Vertex, inside)));
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                        reinterpret_cast<void*>(offsetof(Vertex, color)));
  for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
}

std::vector<Vec2> ShapeBatch::to_pixels(std::span<const Vec2> points, bool closed) const {
  constexpr double same = 1e-3;
  std::vector<Vec2> pixels;
  for (const Vec2 point : points) {
    const Vec2 pixel = surface_.view * point;
    if (pixels.empty() || glm::distance(pixel, pixels.back()) > same) pixels.push_back(pixel);
  }
  while (closed && pixels.size() > 1 && glm::distance(pixels.front(), pixels.back()) <= same)
    pixels.pop_back();
  return pixels;
}

void ShapeBatch::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  vertices_.insert(vertices_.end(), {a, b, c, c, b, d});
}

void ShapeBatch::add(const Fill& fill) {
  const std::vector<Vec2> points = to_pixels(fill.points, true);
  const std::size_t count = points.size();
  double area = 0;
  for (std::size_t i = 1; i + 1 < count; ++i) area += cross(points[i] - points[0], points[i + 1] - points[0]);
  if (std::abs(area) < 0.01) return;
  // A solid core half a pixel inside the edge, and a rim that fades out half a pixel outside it.
  const Color color = premultiplied(fill.color);
  const auto vertex = [&](std::size_t i, double depth) {
    const Vec2 inward = mitre(along(points, i + count - 1), along(points, i)) * (area > 0 ? 1.0 : -1.0);
    return Vertex{points[i % count] + inward * depth, {depth, 1, 1, 1}, color};
  };
  const Vertex hub = vertex(0, 0.5);
  Vertex inner = hub;
  Vertex outer = vertex(0, -0.5);
  for (std::size_t i = 1; i <= count; ++i) {
    const Vertex next_inner = vertex(i, 0.5);
    const Vertex next_outer = vertex(i, -0.5);
    add_quad(inner, outer, next_inner, next_outer);
    if (i > 1 && i < count) vertices_.insert(vertices_.end(), {hub, inner, next_inner});
    inner = next_inner;
    outer = next_outer;
  }
}

void ShapeBatch::add(const Stroke& stroke) {
  std::vector<Vec2> points = to_pixels(stroke.points, stroke.closed);
  if (points.size() < 2) return;
  const double half_width = stroke.width * surface_.scale() / 2;
  const Color color = premultiplied(stroke.color);
  const auto is_sharp = [&](std::size_t i) {
    return glm::dot(along(points, i + points.size() - 1), along(points, i)) < sharpest_mitre;
  };
  if (stroke.closed) {
    std::size_t sharp = 0;
    while (sharp < points.size() && !is_sharp(sharp)) ++sharp;
    if (sharp == points.size()) return add_ribbon(points, true, half_width, color);
    std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(sharp), points.end());
    points.push_back(points.front());
  }
  std::size_t start = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (i + 1 < points.size() && !is_sharp(i)) continue;
    add_ribbon(std::span(points).subspan(start, i + 1 - start), false, half_width, color);
    start = i;
  }
}

void ShapeBatch::add(const Shape& shape) {
  if (shape.fill.a > 0)
    add_inside(flattened(surface_.view * shape.matrix * *shape.contours, curve_tolerance), shape.even_odd,
               shape.fill);
  if (shape.stroke.a > 0)
    add_inside(stroke_polygons(shape, surface_.view, surface_.clip), false, shape.stroke);
}

void ShapeBatch::add_inside(std::span<const Polyline> lines, bool even_odd, Color color) {
  const Color paint = premultiplied(color);
  const std::vector<Span> spans = spans_of(lines, even_odd, surface_.clip);
  if (uses_masks_ && draw_as_mask(spans, paint)) return;
  for (const Span& span : spans) {
    const auto vertex = [&](int x, int y) { return Vertex{{x, y}, {span.coverage - 0.5F, 1, 1, 1}, paint}; };
    add_quad(vertex(span.from, span.y), vertex(span.to, span.y), vertex(span.from, span.y + 1),
             vertex(span.to, span.y + 1));
    if (is_full()) flush();
  }
}

bool ShapeBatch::draw_as_mask(std::span<const Span> spans, Color paint) {
  // Fewer do not repay a draw call. Setting up a span's two triangles takes as long as shading this many
  // pixels.
  constexpr std::size_t least_spans = 200;
  constexpr double pixels_a_span = 150;
  if (spans.size() < least_spans) return false;
  const Pixels min{std::ranges::min(spans, {}, &Span::from).from, spans.front().y};
  const Pixels max{std::ranges::max(spans, {}, &Span::to).to, spans.back().y + 1};
  const Pixels size = max - min;
  if (1.0 * size.x * size.y > pixels_a_span * static_cast<double>(spans.size())) return false;
  // Each row starts on a multiple of 4 bytes.
  const std::size_t stride = (static_cast<std::size_t>(size.x) + 3) / 4 * 4;
  std::vector<std::uint8_t> mask(stride * size.y);
  for (const Span& span : spans)
    std::fill_n(&mask[stride * (span.y - min.y) + span.from - min.x], span.to - span.from,
                std::lround(255 * span.coverage));

  flush();
  const GlTexture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size.x, size.y, 0, GL_RED, GL_UNSIGNED_BYTE, mask.data());
  const auto vertex = [&](int x, int y) { return Vertex{{x, y}, {x - min.x, y - min.y, 0, 0}, paint}; };
  add_quad(vertex(min.x, min.y), vertex(max.x, min.y), vertex(min.x, max.y), vertex(max.x, max.y));
  unfinished_ += mask.size() / sizeof(Vertex);
  draw("#define MASK");
  return true;
}

void ShapeBatch::add_ribbon(std::span<const Vec2> points, bool closed, double half_width, Color color) {
  const std::size_t count = points.size();
  const std::size_t segments = closed ? count : count - 1;
  const double reach = half_width + 0.5;
  for (std::size_t i = 0; i < segments; ++i) {
    const Vec2 from = points[i];
    const Vec2 to = points[(i + 1) % count];
    const Vec2 ahead = along(points, i);
    const bool starts = !closed && i == 0;
    const bool ends = !closed && i + 1 == segments;
    const Vec2 from_side = reach * mitre(starts ? ahead : along(points, i + count - 1), ahead);
    const Vec2 to_side = reach * mitre(ahead, ends ? ahead : along(points, i + 1));
    const auto vertex = [&](Vec2 pixel, double across) {
      return Vertex{pixel,
                    {half_width + across, starts ? glm::dot(pixel - from, ahead) : 1, half_width - across,
                     ends ? glm::dot(to - pixel, ahead) : 1},
                    color};
    };
    const Vec2 first = starts ? from - ahead / 2.0 : from;
    const Vec2 last = ends ? to + ahead / 2.0 : to;
    add_quad(vertex(first + from_side, reach), vertex(first - from_side, -reach),
             vertex(last + to_side, reach), vertex(last - to_side, -reach));
  }
}

void ShapeBatch::flush() {
  if (!vertices_.empty()) draw("");
}

void ShapeBatch::draw(const std::string& defines) {
  glUniform2f(shaders_.use("shape", defines).uniform("target"), surface_.size.x, surface_.size.y);
  glBindVertexArray(vertex_array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)), vertices_.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  ++counts_.draw_calls;
  // A software renderer holds on to every triangle until it is asked for the picture.
  constexpr std::size_t most_waiting = 1'000'000;
  if ((unfinished_ += vertices_.size()) > most_waiting) {
    glFinish();
    unfinished_ = 0;
  }
  vertices_.clear();
}

}  // namespace skewlab
