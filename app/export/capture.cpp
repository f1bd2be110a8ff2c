#include "export/capture.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "figure/stage.hpp"
#include "player/zones.hpp"

namespace skewlab {

Pixels Framing::output_size(Vec2 stage) const {
  const Vec2 wanted = glm::max(glm::round((size ? Vec2(*size) : stage) * scale), 1.0);
  if (wanted.x > limits::export_side || wanted.y > limits::export_side) {
    throw Error("the picture would be " + format_rounded(wanted.x, 0) + " × " + format_rounded(wanted.y, 0) +
                " px, over the limit of " + format_count(limits::export_side) + " px a side.");
  }
  return wanted;
}

DisplayList Cut::compose(const Frame& frame, bool is_still) const {
  return skewlab::compose(
      frame,
      {.pixel = 1 / scale(), .zones = control_zones(frame), .stage = stage, .notes_cut_text = is_still});
}

Cut cut_for(const Rect& stage, const Settings& settings, const Framing& framing, NoteList& notes) {
  constexpr double scaled_side = limits::export_side / 2.0;
  const double longest = std::max(stage.size().x, stage.size().y);
  if (!settings.grow || framing.size || framing.scale != 1 || longest <= limits::export_side)
    return {stage, framing.output_size(stage.size())};
  notes.add({"all that is drawn would be over the limit of " + format_count(limits::export_side) +
             " px a side, so it is scaled down."});
  return {stage, framing.output_size(stage.size() * (scaled_side / longest))};
}

Capturer::Capturer(Renderer& renderer, int largest_tile)
    : renderer_(renderer), largest_tile_(std::min(largest_tile, gl_integer(GL_MAX_TEXTURE_SIZE))) {}

Image Capturer::capture(const Frame& frame, const Framing& framing) {
  NoteList ignored;
  const Cut cut = cut_for(stage_of(frame), frame.settings, framing, ignored);
  return draw(cut.compose(frame), cut.stage, cut.size, framing.background(frame.settings));
}

Image Capturer::draw(const DisplayList& list, const Rect& stage, Pixels size, Color background) {
  Image image(size);
  const Affine view = fit_inside(stage, {Vec2{0}, size});

  const Pixels tile_size = glm::min(image.size, largest_tile_);
  if (!tile_ || tile_->size() != tile_size) tile_.emplace(tile_size);
  for (Pixels corner{0}; corner.y < image.size.y; corner.y += tile_size.y) {
    for (corner.x = 0; corner.x < image.size.x; corner.x += tile_size.x) {
      Surface surface{tile_size, translation(-corner) * view, {Vec2{0}, tile_size}};
      tile_->bind();
      Renderer::clear(surface, background);
      surface.clip = {glm::max(surface.view * stage.min, 0.0),
                      glm::min(surface.view * stage.max, Vec2(tile_size))};
      renderer_.draw(list, surface);
      tile_->read(image, corner);
    }
  }
  if (background.a < 255) unpremultiply(image);
  return image;
}

void Capturer::free_tile() {
  // A driver keeps a deleted target until it has drawn into another.
  tile_.emplace(Pixels{1});
  glClear(GL_COLOR_BUFFER_BIT);
  glFinish();
}

}  // namespace skewlab
