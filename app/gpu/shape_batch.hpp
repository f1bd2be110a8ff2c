#pragma once

#include <span>

#include "draw/coverage.hpp"
#include "draw/display_list.hpp"
#include "gpu/shaders.hpp"
#include "gpu/surface.hpp"

namespace skewlab {

/// Turns strokes and fills into triangles with smooth edges. GL's own wide lines do not exist on macOS.
class ShapeBatch {
 public:
  ShapeBatch(Shaders& shaders, DrawCounts& counts);

  void begin(const Surface& surface) { surface_ = surface; }
  /// Whether it holds enough to be worth drawing, so that memory stays bounded.
  [[nodiscard]] bool is_full() const { return vertices_.size() > 60'000; }
  void add(const Fill& fill);
  void add(const Stroke& stroke);
  void add(const Shape& shape);
  void flush();

 private:
  struct Vertex {
    glm::vec2 pixel;
    /// Pixels inside two pairs of opposite edges, as shaders/shape.frag reads them.
    glm::vec4 inside;
    Color color;
  };

  /// In pixels, without points that repeat the one before.
  [[nodiscard]] std::vector<Vec2> to_pixels(std::span<const Vec2> points, bool closed) const;
  void add_inside(std::span<const Polyline> lines, bool even_odd, Color color);
  /// Draws the spans as one rectangle with a texture of their coverage, if that is the quicker way.
  bool draw_as_mask(std::span<const Span> spans, Color paint);
  void draw(const std::string& defines);
  void add_ribbon(std::span<const Vec2> points, bool closed, double half_width, Color color);
  void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

  Shaders& shaders_;
  DrawCounts& counts_;
  /// A software renderer is slow over small triangles.
  bool uses_masks_;
  Surface surface_;
  std::vector<Vertex> vertices_;
  /// How many have been sent since the driver was last waited for.
  std::size_t unfinished_ = 0;
  GlVertexArray vertex_array_;
  GlBuffer buffer_;
};

}  // namespace skewlab
