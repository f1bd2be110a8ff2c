#include "gpu/backdrop.hpp"

#include <utility>

namespace skewlab {

void Backdrop::draw(Look look, const std::optional<Affine>& resting, const Paint& paint) {
  const Surface surface = look.surface;
  const bool is_away = resting && *resting != look.lens.to_stage;
  for (Wide& picture : wide_) {
    if (is_away && draw_stretched(picture, look, *resting, paint)) return;
  }
  look.surface.repaint.reset();
  if (look_ == look && pixels_.fits(surface.size)) return pixels_.restore(surface);
  paint(surface, look.lens);
  if (is_away || surface.gl_clip() != look.surface.gl_clip()) return;
  pixels_.save(surface);
  look_ = look;
}

bool Backdrop::draw_stretched(Wide& picture, const Look& look, const Affine& resting, const Paint& paint) {
  const Surface& surface = look.surface;
  const Rect clip{glm::round(surface.clip.min), glm::round(surface.clip.max)};
  const Vec2 margin = glm::round(0.25 * clip.size());
  const Pixels size(clip.size() + 2.0 * margin);
  Look wide = look;
  wide.surface = {size,
                  translation(Vec2(size) / 2.0) * scaling(Vec2{picture.scale}) * translation(-clip.centre()) *
                      surface.view,
                  {Vec2{0}, size}};
  wide.lens.to_stage = resting;
  const std::optional<Affine> back = inverse(surface.view * look.lens.to_stage);
  if (!back || std::max(size.x, size.y) > gl_integer(GL_MAX_TEXTURE_SIZE)) return false;
  const Rect seen = bounds(wide.surface.view * resting * *back * clip);
  if (!wide.surface.clip.contains(seen.min) || !wide.surface.clip.contains(seen.max)) return false;

  const auto target = static_cast<GLuint>(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
  if (!picture.pixels || picture.pixels->size() != size) picture.pixels.emplace(size);
  picture.pixels->bind();
  if (std::exchange(picture.look, wide) != wide) paint(wide.surface, wide.lens);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
  const auto [min, max] = surface.gl_clip();
  glEnable(GL_SCISSOR_TEST);
  glScissor(min.x, min.y, max.x - min.x, max.y - min.y);
  const Pixels corner(glm::round(seen.min));
  const Pixels extent(glm::round(seen.size()));
  const glm::ivec4 to(clip.min.x, surface.size.y - clip.max.y, clip.max.x, surface.size.y - clip.min.y);
  glBlitFramebuffer(corner.x, size.y - corner.y - extent.y, corner.x + extent.x, size.y - corner.y, to.x,
                    to.y, to.z, to.w, GL_COLOR_BUFFER_BIT,
                    extent == Pixels(clip.size()) ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  return true;
}

}  // namespace skewlab
