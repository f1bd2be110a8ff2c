#include "export/job.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "draw/minification.hpp"
#include "eval/evaluator.hpp"
#include "eval/live_text.hpp"
#include "export/check.hpp"
#include "export/excerpt.hpp"
#include "export/live_pack.hpp"
#include "export/page_clip.hpp"
#include "media/plain_words.hpp"
#include "media/png.hpp"

namespace skewlab {

ExportJob::ExportJob(Scene scene, std::vector<Output> outputs, ExportOptions options, Evaluator& evaluator,
                     std::function<std::unique_ptr<Rasterizer>()> make_rasterizer)
    : scene_(std::move(scene)),
      outputs_(std::move(outputs)),
      options_(std::move(options)),
      format_(options_.format()),
      evaluator_(evaluator),
      make_rasterizer_(std::move(make_rasterizer)) {}

const Frame& ExportJob::frame_at(const Moment& moment, std::optional<Theme> theme) {
  evaluator_.loads_ahead = !present().is_still;
  Frame& frame = evaluator_.frame_at(scene_, moment, theme ? theme : outputs_[output_].theme);
  frame.require_pictures();
  if (!format_.has_alpha) frame.settings.background = Paint{frame.settings.opaque_background()};
  return frame;
}

Rasterizer& ExportJob::rasterizer() {
  if (!rasterizer_) rasterizer_ = make_rasterizer_();
  if (step_ == 0) rasterizer_->start_afresh();
  return *rasterizer_;
}

const Output& ExportJob::present() const {
  const Output& output = outputs_[output_];
  return output.pages.empty() ? output : output.pages[step_];
}

Image ExportJob::talk_picture(std::size_t index) {
  const Output& output = present();
  const TalkReel::Instant instant = output.talk->at(output.time_of(index));
  if (held_ && held_->first == instant) return held_->second;
  const SlideView view = output.talk->view(instant, output.viewport.size, slide_change_);
  notes_.add(view.list.notes);
  has_drawn_text_ = true;
  const Color background =
      format_.has_alpha ? options_.framing.background(view.settings) : view.settings.opaque_background();
  return held_
      .emplace(instant, rasterizer().draw(view.list, view.settings.stage(), output.viewport.size, background))
      .second;
}

Image ExportJob::picture(std::size_t index) {
  if (present().talk) return talk_picture(index);
  Moment moment = outputs_[output_].moment;
  if (index > 0) moment.time = outputs_[output_].time_of(index);
  const Frame& frame = frame_at(moment);
  return picture(options_.framing.background(frame.settings), list_of(frame), moment);
}

DisplayList ExportJob::list_of(const Frame& frame) {
  DisplayList list = present().viewport.compose(frame, present().is_still);
  notes_.add(list.notes);
  has_drawn_text_ = has_drawn_text_ || std::ranges::any_of(list.items, [](const Item& item) {
                      return std::holds_alternative<GlyphRun>(item);
                    });
  return list;
}

Image ExportJob::picture(Color background, const DisplayList& list, const Moment& moment) {
  const Viewport& viewport = present().viewport;
  // The driver may still be loading.
  if (!rasterizer_) shrink_pictures(list, viewport.scale());
  return photographer ? photographer(moment)
                      : rasterizer().draw(list, viewport.stage, viewport.size, background);
}

std::string ExportJob::scene_chunks(const Frame& frame) {
  if (!format_.carries_scene || options_.embedding() == Embed::None) return "";
  const Output& output = outputs_[output_];
  if (options_.embed == Embed::Live) return pack_live(scene_, output, options_, frame, notes_).chunks;
  const Excerpt excerpt = excerpt_of(scene_, output.moment, frame, output.viewport.stage);
  if (options_.embedding() == Embed::Shown)
    return Bundler(excerpt.scene, std::nullopt, {}, true).chunks_for(excerpt.moment);

  if (!bundler_ || output.theme != outputs_[output_ - 1].theme)
    bundler_.emplace(scene_, output.theme, output.moment.overrides, false);

  std::string held;
  for (const std::string& part : excerpt.left_out) held += (held.empty() ? "" : "; ") + part;
  if (!held.empty())
    notes_.add({"the PNG also holds what it does not show: " + held + ". --embed shown leaves that out."});
  return bundler_->chunks_for(output.moment);
}

void ExportJob::with_page(const std::function<void(const Page&, const Frame&)>& use,
                          std::optional<Theme> theme) {
  const Output& output = present();
  const Frame& frame = frame_at(output.moment, theme);
  const Color background = options_.framing.background(frame.settings);
  const Viewport& viewport = output.viewport;
  const DisplayList list = format_.is_vector ? clipped_to_page(list_of(frame), viewport) : list_of(frame);
  if (format_.is_vector || format_.is_live || (format_.carries_scene && options_.embedding() != Embed::None))
    note_crops(frame);
  const auto rasterize = [&](const DisplayList& part, const Rect& area, Pixels size) {
    return rasterizer().draw(part, area, size, transparent);
  };
  const auto pixels = [&] {
    Image image = picture(background, list, output.moment);
    if (rasterizer_ && output_ + 1 == outputs_.size())
      rasterizer_->free_memory();  // Encoding is when memory peaks.
    return image;
  };
  Settings settings = frame.settings;
  settings.title = plain_words(frame.title, false);
  settings.caption = plain_words(frame.caption, false);
  const auto live = [&] { return pack_live(scene_, output, options_, frame, notes_); };
  use({settings, viewport, background, list, font_mark(), notes_, pixels, rasterize, live,
       description_of(frame)},
      frame);
  if (!format_.is_live || !options_.is_whole_talk()) return;
  for (std::size_t slide = 0; slide < scene_.document->slides.size(); ++slide)
    note_crops(evaluator_.frame_at(scene_, {.slide = slide}));
}

void ExportJob::note_crops(const Frame& frame) {
  const bool holds_hidden =
      !format_.is_vector && (options_.embedding() == Embed::All || options_.embed == Embed::Live);
  for (const Node& node : frame.distinct_nodes()) {
    if (node.picture == nullptr || !(*node.picture)->drawing || node.props->crop.empty() ||
        !(holds_hidden || node.is_seen()))
      continue;
    notes_.add({"parts of " + in_quotes(node.props->image) + R"( that "crop" cuts away may stay in the )" +
                std::string(format_.title) + ". To leave them out, delete them from the SVG picture."});
  }
}

std::string ExportJob::placed(const DrawFault& fault) {
  const Output& output = present();
  const auto is_at_fault = [&](const Node& node) {
    const Picture* picture = node.picture != nullptr ? node.picture->get() : nullptr;
    return fault.subject != nullptr && node.is_seen() &&
           (node.text.get() == fault.subject || node.contours.get() == fault.subject ||
            (picture != nullptr && picture->drawing && picture->drawing->identity() == fault.subject));
  };
  Moment moment = output.moment;
  const std::size_t index = step_ < samples_ ? step_ : step_ - samples_;
  if (output.talk) {
    moment.slide = moment.slide.value() + output.talk->at(output.time_of(index)).slide;
  } else if (format_.is_animated() && index > 0) {
    moment.time = output.time_of(index);
  }
  std::string place = moment.slide ? "slide " + std::to_string(*moment.slide + 1) + ": " : "";
  const Frame& frame = evaluator_.frame_at(scene_, moment, output.theme);
  if (const auto node = std::ranges::find_if(frame.nodes, is_at_fault); node != frame.nodes.end())
    place += node->entity->subject() + ": ";
  return place + fault.what();
}

void ExportJob::write_page(const Page& page) const {
  if (take_page) return take_page(page);
  write_file(outputs_[output_].file, format_.write(page));
}

void ExportJob::write_both_themes() {
  const auto write = [&](const Page& dark, const Frame& /*frame*/) {
    with_page(
        [&](Page light, const Frame& /*frame*/) {
          light.dark = &dark;
          write_page(light);
        },
        Theme::Light);
  };
  with_page(write, Theme::Dark);
}

void ExportJob::write_still() {
  if (options_.auto_theme) return write_both_themes();
  with_page([&](const Page& page, const Frame& frame) {
    if (format_.encode == nullptr) return write_page(page);
    const Path& file = outputs_[output_].file;
    std::function<void()> work = [chunks = scene_chunks(frame),
                                  image = std::make_shared<const Image>(page.pixels()), mark = page.mark,
                                  encode = format_.encode, file] {
      std::string bytes = encode(*image, mark);
      append_png_chunks(bytes, chunks);
      write_file(file, bytes);
    };
    if (queue == nullptr) return work();
    queue->add(std::move(work), sizeof(Color) * page.viewport.size.x * page.viewport.size.y);
  });
}

bool ExportJob::step_book() {
  if (step_ == 0) book_ = format_.book();
  with_page([&](const Page& page, const Frame& /*frame*/) { book_->add(page); });
  if (++step_ < outputs_[output_].pages.size()) return false;
  write_file(outputs_[output_].file, std::exchange(book_, nullptr)->finish());
  return true;
}

void ExportJob::start_animation() {
  const Output& output = outputs_[output_];
  const Settings settings = frame_at(output.moment).settings;
  reel_ = {output.viewport.size,
           output.fps,
           options_.framing.background(settings).a < 128,
           output.talk || settings.loop != Loop::Once,
           font_mark(),
           output.frames,
           options_.quality};
  if (const auto caution = format_.caution != nullptr ? format_.caution(reel_) : std::nullopt)
    notes_.add({*caution});
  held_.reset();
  file_.emplace(output.file);
  writer_ = format_.writer(*file_, reel_);
  samples_ = writer_->needs_samples() ? output.frames : 0;
}

bool ExportJob::step_animation() {
  if (step_ == 0) start_animation();
  const std::size_t frames = outputs_[output_].frames;
  const bool is_sample = step_ < samples_;
  Image image = picture(is_sample ? step_ : step_ - samples_);
  if (encoding_.valid()) encoding_.get();
  encoding_ = std::async(std::launch::async, [this, is_sample, ready = std::move(image)] {
    if (is_sample) return writer_->sample(ready);
    writer_->add(ready);
  });
  if (++step_ < samples_ + frames) return false;
  encoding_.get();
  writer_->finish();
  writer_.reset();
  file_->commit();
  return true;
}

bool ExportJob::step() {
  if (output_ == outputs_.size()) return false;
  try {
    return step_output();
  } catch (const DrawFault& fault) {
    throw DrawFault(placed(fault), fault.subject);
  }
}

bool ExportJob::step_output() {
  if (!outputs_[output_].pages.empty()) {
    if (!step_book()) return true;
  } else if (!format_.is_animated()) {
    write_still();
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
