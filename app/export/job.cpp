#include "export/job.hpp"

#include "player/zones.hpp"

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
  if (!format_.has_alpha) frame.settings.background = Paint{frame.settings.opaque_background()};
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
  return picture(frame_at(moment), moment);
}

Image ExportJob::picture(const Frame& frame, const Moment& moment) {
  return photographer ? photographer(moment) : capturer().capture(frame, options_.framing);
}

std::string ExportJob::still() {
  const Moment& moment = outputs_[output_].moment;
  const Frame frame = frame_at(moment);
  const Rect stage = frame.settings.stage();
  const Pixels size = options_.framing.output_size(stage.size());
  const double scale = fit_inside(stage, {Vec2{0}, size}).linear[0].x;
  const auto rasterize = [&](const DisplayList& list) {
    return capturer().draw(list, stage, glm::max(Pixels(glm::round(stage.size() * scale)), 1), transparent);
  };
  const auto pixels = [&] {
    Image image = picture(frame, moment);
    if (capturer_ && output_ + 1 == outputs_.size())
      capturer_->free_tile();  // Encoding is when memory peaks.
    return image;
  };
  const auto list = [&] { return compose_with_controls(frame, 1 / scale); };
  std::string bytes = format_.write(
      {frame.settings, size, options_.framing.background(frame.settings), pixels, list, rasterize});
  if (format_.carries_scene && options_.with_scene && !bundler_) bundler_.emplace(scene_, options_.theme);
  if (bundler_) bundler_->add_to(bytes, moment);
  return bytes;
}

void ExportJob::start_animation() {
  const Output& output = outputs_[output_];
  const Settings settings = frame_at(output.moment).settings;
  reel_ = {options_.framing.output_size(settings.stage().size()), output.fps,
           options_.framing.background(settings).a < 128};
  file_.emplace(output.file);
  writer_ = format_.writer(*file_, reel_);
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
  if (!format_.is_animated()) {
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
