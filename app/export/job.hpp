#pragma once

#include <future>
#include <string>

#include "eval/evaluator.hpp"
#include "export/animation.hpp"
#include "export/bundler.hpp"
#include "export/plan.hpp"
#include "export/write_queue.hpp"

namespace skewlab {

/// Writes the files of one scene, a frame at a time, so that its caller can show progress or stop. A file
/// takes its place only once it is whole: dropping the job leaves what was there before.
class ExportJob {
 public:
  /// `make_rasterizer` is called only if the export needs pixels.
  ExportJob(Scene scene, std::vector<Output> outputs, ExportOptions options, Evaluator& evaluator,
            std::function<std::unique_ptr<Rasterizer>()> make_rasterizer);

  /// Takes the place of drawing the stage, for pictures of something else that shows the scene.
  std::function<Image(const Moment&)> photographer;

  /// If it is set, it is handed each still, and no file is written.
  std::function<void(const Page&)> take_page;

  /// If it is set, pictures are handed to it to be encoded and written, and may not be in place when the job
  /// ends.
  WriteQueue* queue = nullptr;

  /// Does one frame's work. Returns false once there is no more. A DrawFault does not name the scene.
  bool step();
  [[nodiscard]] double progress() const;

  /// Of the file that is being made.
  [[nodiscard]] std::optional<Theme> theme() const { return outputs_[output_].theme; }
  /// The size and rate of the last animation that was started.
  [[nodiscard]] const Reel& reel() const { return reel_; }

  /// What the user should know about the pictures so far.
  [[nodiscard]] const NoteList& notes() const { return notes_; }
  [[nodiscard]] bool has_drawn_text() const { return has_drawn_text_; }

 private:
  [[nodiscard]] const Frame& frame_at(const Moment& moment, std::optional<Theme> theme = {});
  [[nodiscard]] Rasterizer& rasterizer();
  /// The fault's message, after the slide and the entity that it is of.
  [[nodiscard]] std::string placed(const DrawFault& fault);
  /// Says so if the file holds parts of an SVG picture that a crop hides.
  void note_crops(const Frame& frame);
  bool step_output();
  [[nodiscard]] Image picture(std::size_t index);
  [[nodiscard]] DisplayList list_of(const Frame& frame);
  [[nodiscard]] Image picture(Color background, const DisplayList& list, const Moment& moment);
  [[nodiscard]] std::string scene_chunks(const Frame& frame);
  /// Hands the present picture to `use`.
  void with_page(const std::function<void(const Page&, const Frame&)>& use, std::optional<Theme> theme = {});
  void write_page(const Page& page) const;
  void write_still();
  void write_both_themes();
  /// Returns whether the file is complete.
  bool step_book();
  [[nodiscard]] Image talk_picture(std::size_t index);
  /// The file, or the page of it, that is being made.
  [[nodiscard]] const Output& present() const;
  void start_animation();
  /// Returns whether the file is complete.
  bool step_animation();

  Scene scene_;
  std::vector<Output> outputs_;
  ExportOptions options_;
  const Format& format_;
  Evaluator& evaluator_;
  std::function<std::unique_ptr<Rasterizer>()> make_rasterizer_;
  std::unique_ptr<Rasterizer> rasterizer_;
  std::optional<Bundler> bundler_;

  NoteList notes_;
  bool has_drawn_text_ = false;
  std::size_t output_ = 0;
  /// Within the output: samples first, then frames.
  std::size_t step_ = 0;
  std::size_t samples_ = 0;
  Reel reel_;
  std::unique_ptr<Book> book_;
  Transition slide_change_;
  /// Most frames of a talk are the same as the last.
  std::optional<std::pair<TalkReel::Instant, Image>> held_;
  std::optional<AtomicFile> file_;
  std::unique_ptr<AnimationWriter> writer_;
  /// One frame is encoded while the next is drawn. It is last, so that it ends before the writer does.
  std::future<void> encoding_;
};

}  // namespace skewlab
