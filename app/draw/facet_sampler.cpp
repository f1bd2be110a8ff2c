#include "draw/facet_sampler.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"

namespace skewlab {
namespace {

/// Premultiplied, from 0 to 255.
using Channels = glm::dvec4;

Channels channels_of(Color color) { return {color.r, color.g, color.b, color.a}; }

Color rounded_color(const Channels& channels) {
  const glm::u8vec4 whole(glm::min(channels + 0.5, 255.0));
  return {whole.r, whole.g, whole.b, whole.a};
}

Channels bilinear(const Image& image, Vec2 uv) {
  const Vec2 place = glm::clamp(uv * Vec2(image.size) - 0.5, Vec2{0}, Vec2(image.size - 1));
  const Pixels first(place);
  const Pixels last = glm::min(first + 1, image.size - 1);
  const Vec2 share = place - Vec2(first);
  const auto row = [&](int y) {
    return glm::mix(channels_of(image.at(first.x, y)), channels_of(image.at(last.x, y)), share.x);
  };
  return glm::mix(row(first.y), row(last.y), share.y);
}

class FacetSampler {
 public:
  FacetSampler(const Facet& facet, const Affine& view)
      : look_(facet.look),
        radius_(static_cast<double>(look_.radius) / look_.size),
        tint_(channels_of(premultiplied(look_.tint)) / 255.0),
        mipmaps_(facet.picture
                     ? mipmaps_of(*facet.picture, texels_for(*facet.picture, facet.span * view.linear[0].x,
                                                             limits::image_side))
                     : std::vector{Image(Pixels{1}, white)}) {
    aim(glm::inverse((view * facet.projection).matrix));
  }

  void aim(const Mat3& back) {
    back_ = back;
    const Channels across = edges_of(back_[0]);
    const Channels down = edges_of(back_[1]);
    edge_scales_ = 1.0 / glm::sqrt(glm::max(across * across + down * down, 1e-300));
  }

  [[nodiscard]] Color at(Vec2 pixel) const {
    const Vec3 h = back_ * Vec3{pixel, 1};
    // Behind the eye, h.z is negative and no pixel is inside all four edges.
    const Channels inside = edges_of(h) * edge_scales_;
    const Channels edge = look_.hard_edges ? glm::step(0.0, inside) : glm::clamp(inside + 0.5, 0.0, 1.0);
    const double coverage = std::max(edge.x + edge.z - 1, 0.0) * std::max(edge.y + edge.w - 1, 0.0);
    if (!(coverage > 0 && h.z > 0)) return transparent;
    const Vec2 uv = Vec2(h) / h.z;
    const Mat2 per_pixel = Mat2(Vec2(back_[0]) - uv * back_[0].z, Vec2(back_[1]) - uv * back_[1].z) / h.z;
    return rounded_color(sampled(uv, per_pixel) * tint_ * (coverage * corner_coverage(uv, per_pixel)));
  }

 private:
  /// Each of the four is positive on the inner side of one edge.
  static Channels edges_of(const Vec3& h) { return {h.x, h.y, h.z - h.x, h.z - h.y}; }

  [[nodiscard]] double corner_coverage(Vec2 uv, const Mat2& per_pixel) const {
    if (radius_.x <= 0) return 1;
    // In radii from the centre of the nearest corner's circle.
    const Vec2 beyond = (glm::abs(uv - 0.5) - 0.5) / radius_ + 1.0;
    if (std::min(beyond.x, beyond.y) <= 0) return 1;
    const Vec2 slope = glm::normalize(beyond) * glm::sign(uv - 0.5) / radius_ * per_pixel;
    return std::clamp(0.5 + (1 - glm::length(beyond)) / glm::length(slope), 0.0, 1.0);
  }

  [[nodiscard]] Channels trilinear(Vec2 uv, double level) const {
    const auto lower = static_cast<std::size_t>(level);
    const Channels fine = bilinear(mipmaps_[lower], uv);
    const double share = level - std::floor(level);
    return share > 0 ? glm::mix(fine, bilinear(mipmaps_[lower + 1], uv), share) : fine;
  }

  /// A pixel covers an ellipse of the picture. Its short axis picks the mipmap, and samples go along its long
  /// one.
  [[nodiscard]] Channels sampled(Vec2 uv, const Mat2& per_pixel) const {
    const Vec2 texels = mipmaps_.front().size;
    const Mat2 jacobian(per_pixel[0] * texels, per_pixel[1] * texels);
    const Mat2 q = jacobian * glm::transpose(jacobian);
    const Vec2 lean{0.5 * (q[0].x - q[1].y), q[0].y};
    const double leaning = glm::length(lean);
    const double major = std::sqrt(0.5 * (q[0].x + q[1].y) + leaning);
    const double minor = std::abs(glm::determinant(jacobian)) / std::max(major, 1e-9);
    if (!std::isfinite(major * minor)) return channels_of(mipmaps_.back().at(0, 0));
    Vec2 along = lean.x >= 0 ? Vec2{leaning + lean.x, lean.y} : Vec2{lean.y, leaning - lean.x};
    along /= std::max(glm::length(along), 1e-20) * texels;

    if (look_.nearest) {
      // The blend between two texels is squeezed into one pixel.
      const Vec2 border = glm::floor(uv * texels + 0.5);
      const Vec2 sharpness =
          look_.hard_edges ? Vec2{1e4} : glm::clamp(1.0 / glm::sqrt(Vec2{q[0].x, q[1].y}), 1.0, 1e9);
      uv = (border + glm::clamp((uv * texels - border) * sharpness, -0.5, 0.5)) / texels;
    }
    // One sample is as wide as `minor`. The others make up the rest of `major`, under a tent.
    const double width = std::max({minor, major / 12, 1.0});
    const double spread = 2 * std::max(major - width, 0.0);
    const int count = static_cast<int>(std::clamp(std::ceil(spread / width + 0.6), 1.0, 16.0));
    const double level = std::clamp(std::log2(width) - 0.3, 0.0, static_cast<double>(mipmaps_.size() - 1));
    Channels sum{0};
    double total = 0;
    for (int i = 0; i < count; ++i) {
      const double offset = (i + 0.5) / count - 0.5;
      const double weight = 0.5 - std::abs(offset);
      sum += weight * trilinear(uv + along * spread * offset, level);
      total += weight;
    }
    return sum / total;
  }

  Sprite look_;
  /// From pixels to (u w, v w, w), where u and v run from 0 to 1 over the picture.
  Mat3 back_{1};
  Vec2 radius_;
  Channels tint_;
  std::vector<Image> mipmaps_;
  /// They turn edges_of() into distances in pixels.
  Channels edge_scales_{0};
};

/// Whether the pixel is left of the edge. Two triangles that share it never agree, so each pixel is in just
/// one.
bool is_left_of(Vec2 from, Vec2 to, Vec2 pixel) {
  const bool is_in_order = std::pair(from.x, from.y) < std::pair(to.x, to.y);
  return is_in_order ? cross(to - from, pixel - from) >= 0 : cross(from - to, pixel - to) < 0;
}

void sample_triangle(FacetSampler& sampler, std::span<const MeshVertex> corners, const Affine& view,
                     Image& image) {
  std::array at{view * corners[0].at, view * corners[1].at, view * corners[2].at};
  const std::optional<Affine> back = inverse(Affine{{at[1] - at[0], at[2] - at[0]}, at[0]});
  if (!back) return;
  const Affine to_picture{{corners[1].uv - corners[0].uv, corners[2].uv - corners[0].uv}, corners[0].uv};
  sampler.aim(Projection(to_picture * *back).matrix);
  if (determinant(*back) < 0) std::swap(at[1], at[2]);
  const Pixels first(glm::clamp(bounds(at).min, Vec2{0}, Vec2(image.size)));
  const Pixels end(glm::clamp(glm::ceil(bounds(at).max), Vec2{0}, Vec2(image.size)));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      const Vec2 pixel = Vec2{x, y} + 0.5;
      if (!is_left_of(at[0], at[1], pixel) || !is_left_of(at[1], at[2], pixel) ||
          !is_left_of(at[2], at[0], pixel))
        continue;
      const Channels over = channels_of(sampler.at(pixel));
      image.at(x, y) = rounded_color(over + channels_of(image.at(x, y)) * (1 - over.a / 255));
    }
  }
}

}  // namespace

Pixels texels_for(const Picture& picture, Vec2 pixels, int largest_side) {
  constexpr double largest_drawing = 4096;
  if (picture.drawing)
    return glm::min(Pixels(glm::exp2(glm::ceil(glm::log2(glm::clamp(1.5 * pixels, 16.0, largest_drawing))))),
                    largest_side);
  Pixels size = picture.raster.size();
  while (std::max(size.x, size.y) > largest_side ||
         glm::all(glm::greaterThan(Vec2(size / 2), glm::max(pixels, 1.0))))
    size = glm::max(size / 2, 1);
  return size;
}

std::vector<Image> mipmaps_of(const Picture& picture, Pixels size) {
  std::vector<Image> mipmaps;
  mipmaps.push_back(picture.drawing
                        ? picture.drawing->rasterize(scaling(Vec2(size) / picture.drawing->size()), size)
                        : picture.raster.shrunk_to(size));
  while (mipmaps.back().size != Pixels{1})
    mipmaps.push_back(shrunk(mipmaps.back(), glm::max(mipmaps.back().size / 2, 1)));
  return mipmaps;
}

Image sample_facet(const Facet& facet, const Affine& view, Pixels size) {
  FacetSampler sampler(facet, view);
  Image image(size);
  for (std::size_t i = 0; facet.mesh && i < facet.mesh->size(); i += 3)
    sample_triangle(sampler, std::span(*facet.mesh).subspan(i, 3), view, image);
  if (facet.mesh) return image;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image.at(x, y) = sampler.at(Vec2{x, y} + 0.5);
  }
  return image;
}

void cut_slice(const Slice& slice, const Affine& view, Image& layer) {
  const Mat3 to_stage = glm::inverse(Projection(view).matrix);
  for (int y = 0; y < layer.size.y; ++y) {
    for (int x = 0; x < layer.size.x; ++x) {
      const Vec3 point = to_stage * Vec3{x + 0.5, y + 0.5, 1} * view.linear[0].x;
      Channels color = channels_of(layer.at(x, y)) * slice.opacity;
      for (const Crease& crease : slice.creases) {
        const double kept = std::clamp(glm::dot(crease.side, point) + 0.5, 0.0, 1.0);
        // The first part makes up for what the later one lets through, so that no seam shows between them.
        color *= kept / std::max(1 - (crease.is_first ? color.a / 255 * (1 - kept) : 0), 1e-4);
      }
      layer.at(x, y) = rounded_color(color);
    }
  }
}

}  // namespace skewlab
