#include "export/job.hpp"

#include "export/svg.hpp"
#include "figure/compose.hpp"
#include "media/png.hpp"

namespace skewlab {

ExportJob::ExportJob(Scene scene, std::vector<Output> outputs, ExportOptions options, Evaluator& evaluator,
                     std::function<Renderer&()> renderer)
    : scene_(std::move(scene)),
      outputs_(std::move(outputs)),
      options_(std::move(options)),
      format_(options_.format()),
      evaluator_(evaluator),
      renderer_(std::move(renderer)) {}

Frame ExportJob::frame_at(const Moment& moment) {
  Frame frame = evaluator_.evaluate(scene_, moment, options_.theme);
  frame.require_pictures();
  if (format_ == Format::Mp4) frame.settings.background = Paint{frame.settings.opaque_background()};
  return frame;
}

Capturer& ExportJob::capturer() {
  if (!capturer_) capturer_.emplace(renderer_());
  if (step_ == 0) renderer_().start_afresh();
  return *capturer_;
}

Image ExportJob::picture(std::size_t index) {
  Moment moment = outputs_[output_].moment;
  if (index > 0) moment.time = outputs_[output_].time_of(index);
  const Frame frame = frame_at(moment);
  return photographer ? photographer(moment) : capturer().capture(frame, options_.framing);
}

std::string ExportJob::still() {
  const Moment& moment = outputs_[output_].moment;
  if (format_ == Format::Png) {
    const Image image = picture(0);
    if (capturer_ && output_ + 1 == outputs_.size())
      capturer_->free_tile();  // Encoding is when memory peaks.
    std::string png = encode_png(image);
    if (options_.with_scene && !bundler_) bundler_.emplace(scene_, options_.theme);
    if (bundler_) bundler_->add_to(png, moment);
    return png;
  }
  const Frame frame = frame_at(moment);
  const Rect stage = frame.settings.stage();
  const Pixels size = options_.framing.output_size(stage.size());
  const double scale = fit_inside(stage, {Vec2{0}, size}).linear[0].x;
  const auto rasterize = [&](const DisplayList& list) {
    return capturer().draw(list, stage, glm::max(Pixels(glm::round(stage.size() * scale)), 1), transparent);
  };
  return write_svg(compose(frame, {.pixel = 1 / scale}),
                   {frame.settings, size, options_.framing.background(frame.settings), rasterize});
}

void ExportJob::start_animation() {
  const Output& output = outputs_[output_];
  const Settings settings = frame_at(output.moment).settings;
  reel_ = {options_.framing.output_size(settings.stage().size()), output.fps,
           options_.framing.background(settings).a < 128};
  file_.emplace(output.file);
  writer_ = (format_ == Format::Gif    ? make_gif_writer
             : format_ == Format::WebP ? make_webp_writer
                                       : make_mp4_writer)(*file_, reel_);
  samples_ = writer_->needs_samples() ? std::min<std::size_t>(output.frames, 12) : 0;
}

bool ExportJob::step_animation() {
  if (step_ == 0) start_animation();
  const std::size_t frames = outputs_[output_].frames;
  if (step_ < samples_) {
    writer_->sample(picture(step_ * (frames - 1) / std::max<std::size_t>(1, samples_ - 1)));
  } else {
    Image image = picture(step_ - samples_);
    if (encoding_.valid()) encoding_.get();
    encoding_ = std::async(std::launch::async, [this, ready = std::move(image)] { writer_->add(ready); });
  }
  if (++step_ < samples_ + frames) return false;
  encoding_.get();
  writer_->finish();
  writer_.reset();
  file_->commit();
  return true;
}

bool ExportJob::step() {
  if (output_ == outputs_.size()) return false;
  if (format_ < Format::Gif) {
    write_file(outputs_[output_].file, still());
  } else if (!step_animation()) {
    return true;
  }
  step_ = 0;
  return ++output_ < outputs_.size();
}

double ExportJob::progress() const {
  if (output_ == outputs_.size()) return 1;
  const double within = static_cast<double>(step_) / static_cast<double>(samples_ + outputs_[output_].frames);
  return (static_cast<double>(output_) + within) / static_cast<double>(outputs_.size());
}

}  // namespace skewlab
