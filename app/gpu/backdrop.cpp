#include "gpu/backdrop.hpp"

#include <utility>

namespace skewlab {

void Backdrop::draw(const Look& look, const std::function<void()>& paint) {
  const auto target = static_cast<GLuint>(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
  if (!pixels_ || pixels_->size() != look.surface.size) pixels_.emplace(look.surface.size);
  pixels_->bind();
  if (std::exchange(look_, look) != look) paint();
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
  // With the scissor off, a software driver can copy rows and not shade pixels.
  glDisable(GL_SCISSOR_TEST);
  const auto [min, max] = look.surface.gl_clip();
  glBlitFramebuffer(min.x, min.y, max.x, max.y, min.x, min.y, max.x, max.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

}  // namespace skewlab
