#include "export/capture.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "draw/extent.hpp"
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

std::optional<Rect> drawn_area(const Frame& frame, const Rect& stage, const Framing& framing) {
  return extent_of(compose(frame, {.visible = stage.grown(limits::export_side),
                                   .pixel = 1 / framing.scale,
                                   .zones = control_zones(frame),
                                   .stage = stage,
                                   .is_transparent = framing.transparent,
                                   .is_cropped = true}),
                   stage);
}

Cut cut_for(const Rect& stage, const Settings& settings, const Framing& framing, NoteList& notes,
            const std::optional<Rect>& drawn) {
  Cut cut{.stage = stage, .is_transparent = framing.transparent};
  if (framing.margin && !drawn) notes.add({"nothing is drawn, so there is nothing to crop to."});
  if (framing.margin && drawn) {
    const Rect area = drawn->grown(*framing.margin);
    cut.layout = stage;
    cut.stage.min = glm::floor(area.min + 1e-6);
    cut.stage.max = glm::max(glm::ceil(area.max - 1e-6), cut.stage.min + 1.0);
  }
  Vec2 size = cut.stage.size();
  const double longest = std::max(size.x, size.y);
  if (settings.grow && !framing.size && framing.scale == 1 && longest > limits::export_side) {
    notes.add({"all that is drawn would be over the limit of " + format_count(limits::export_side) +
               " px a side, so it is scaled down."});
    size *= limits::export_side / 2.0 / longest;
  }
  cut.size = framing.output_size(size);
  return cut;
}

Cut cut_for(const Frame& frame, const Framing& framing, NoteList& notes) {
  const Rect stage = stage_of(frame);
  return cut_for(stage, frame.settings, framing, notes,
                 framing.margin ? drawn_area(frame, stage, framing) : std::nullopt);
}

Capturer::Capturer(Renderer& renderer, int largest_tile)
    : renderer_(renderer), largest_tile_(std::min(largest_tile, gl_integer(GL_MAX_TEXTURE_SIZE))) {}

Image Capturer::capture(const Frame& frame, const Framing& framing) {
  NoteList ignored;
  const Cut cut = cut_for(frame, framing, ignored);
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
      renderer_.lost_file.reset();
      renderer_.draw(list, surface);
      if (renderer_.lost_file) throw Error(*renderer_.lost_file);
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
