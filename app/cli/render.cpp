#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "assets/builtin.hpp"
#include "cli/commands.hpp"
#include "cli/graphics.hpp"
#include "cli/progress.hpp"
#include "cli/watcher.hpp"
#include "eval/evaluator.hpp"
#include "export/check.hpp"
#include "export/job.hpp"
#include "export/player_file.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

namespace fs = std::filesystem;

struct Planned {
  OpenedScene opened;
  std::vector<Output> outputs;
  NoteList notes;
};

/// What --check needs to know of a file that was just written.
struct Made {
  Reel reel;
  bool has_text = false;
};

class RenderRun {
 public:
  explicit RenderRun(const RenderArguments& arguments)
      : arguments_(arguments), options_(arguments.options), flags_(arguments.flags) {
    options_.all_slides = flags_.slide == "all";
    if (options_.all_slides) flags_.slide.reset();
    flags_.every_slide =
        options_.all_slides || (!flags_.slide && options_.pattern.find("{slide") != std::string::npos);
    options_.one_instant = flags_.time.has_value();
    if (arguments.crop) options_.framing.margin = arguments.margin;
    format_ = &options_.format();
    if (arguments.ui && arguments.crop)
      throw UsageError("--ui shows the whole editor, so it does not go with --crop.");
    if (arguments.ui && (format_->is_vector || options_.framing.transparent))
      throw UsageError("--ui makes opaque pixels, so it does not go with SVG, PDF or --transparent.");
    if (arguments.ui && options_.is_whole_talk())
      throw UsageError("--ui shows the editor, so with --slide all it needs {slide} in the output.");
    if (arguments.ui && options_.is_live())
      throw UsageError("--ui makes a picture, so it does not go with .html or --embed live.");
    if (options_.player && options_.player->extension() != ".js")
      throw UsageError("--player names a script, so it must end in .js.");
    if (arguments.check && !options_.is_live()) options_.embed = Embed::None;
    if (arguments.ui && !options_.framing.size) options_.framing.size = Pixels{1600, 900};
    if (!format_->is_vector) graphics_->prepare();
  }

  ~RenderRun() {
    std::error_code ignored;
    if (!scratch_.empty()) fs::remove(scratch_, ignored);  // It stays if it holds a difference.
  }
  RenderRun(const RenderRun&) = delete;
  RenderRun& operator=(const RenderRun&) = delete;

  /// It ends only by Ctrl-C, or by wrong usage at the start.
  [[noreturn]] void watch() {
    for (const std::string& name : arguments_.scenes) {
      if (name == "-") throw UsageError("--watch needs a file, and not standard input.");
      if (!is_builtin(name)) watcher_.add(full_path(to_path(name)));
    }
    (void)run();
    progress_.say(failed_ ? "Watching. Ctrl-C stops." : "Rendered. Watching; Ctrl-C stops.");
    for (;;) {
      watcher_.wait();
      last_error_.clear();
      failed_ = false;
      attempt([&] { (void)run(); });
      if (!failed_) progress_.say("Rendered again.");
    }
  }

  int run() {
    std::vector<Planned> plans;
    for (const std::string& name : arguments_.scenes) {
      attempt([&] {
        Planned plan{open_with(name, flags_, arguments_.watch)};
        for (const Path& file : arguments_.watch ? source_files(plan.opened) : std::set<Path>())
          watcher_.add(file);
        (void)plan.opened.throw_if_invalid();
        plan.outputs = plan_outputs(plan.opened, options_, evaluator_, plan.notes);
        plans.push_back(std::move(plan));
      });
    }
    refuse_clashes(plans);
    if (options_.player && !plans.empty()) attempt([&] { share_player(*options_.player); });
    for (Planned& plan : plans) {
      // A PNG may be made again in place.
      for (const Output& output : arguments_.watch ? plan.outputs : std::vector<Output>())
        watcher_.drop(full_path(output.file));
      attempt([&] { arguments_.check ? check(plan) : (void)write(plan, plan.outputs); });
      NoteList notes = notes_about(plan.opened, graphics_->largest_picture_side());
      notes.add(plan.notes);
      for (const Note& note : notes) progress_.say(note.line(plan.opened.name));
      if (arguments_.strict && !notes.empty()) failed_ = true;
      plan = {};
    }
    if (!arguments_.watch) graphics_.reset();  // The last picture is still being encoded.
    for (const std::string& fault : writes_.finish()) fail(fault);
    return failed_ ? 1 : 0;
  }

 private:
  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      fail(error.what());
    }
  }

  /// A fault that every scene would meet, such as no OpenGL, is told once.
  void fail(const std::string& message) {
    if (std::exchange(last_error_, message) != message) progress_.say(message);
    failed_ = true;
  }

  void share_player(const Path& file) const {
    if (!arguments_.check) return write_file(file, player_script());
    if (!fs::exists(file)) throw Error(path_text(file) + ": out of date: it is missing.");
  }

  void refuse_clashes(const std::vector<Planned>& plans) const {
    std::map<Path, const std::string*> writers;
    for (const Planned& plan : plans) {
      for (const Output& output : plan.outputs) {
        const auto added = writers.emplace(full_path(output.file), &plan.opened.name);
        if (added.second) continue;
        if (added.first->second == &plan.opened.name)
          throw UsageError(plan.opened.name + ": two slides would both write " + path_text(output.file) +
                           ". Put {slide} in the output.");
        throw UsageError(*added.first->second + " and " + plan.opened.name + " would both write " +
                         path_text(output.file) +
                         ". Put {name} in the output, and give the scenes different names.");
      }
    }
    std::set<Path> files;
    for (const auto& writer : writers) files.insert(writer.first);
    for (const Planned& plan : plans) {
      refuse_replacing_sources(plan.opened, files);
      // A PNG that carries its scene may be made again in place, if it still carries it then.
      const auto writer = writers.find(full_path(to_path(plan.opened.name)));
      if (writer != writers.end() && !arguments_.check &&
          (options_.embedding() != Embed::All || writer->second != &plan.opened.name))
        throw UsageError(plan.opened.name +
                         " is an input, and would lose the scene that it carries. Choose another output.");
    }
  }

  Made write(Planned& plan, const std::vector<Output>& outputs) {
    const OpenedScene& opened = plan.opened;
    ExportJob job(opened.scene, outputs, options_, evaluator_,
                  [&] { return graphics_->make_rasterizer(options_.is_live(), plan.notes); });
    writes_.start_batch();
    if (!arguments_.check && !in_browser) job.queue = &writes_;
    if (arguments_.ui) job.photographer = graphics_->photographer(opened, options_.framing, job);
    try {
      do {
        progress_.show(opened.name, job.progress());
      } while (job.step());
    } catch (const DrawFault& fault) {
      throw Error(opened.name + ": " + fault.what());
    }
    plan.notes.add(job.notes());
    return {job.reel(), job.has_drawn_text() || arguments_.ui};
  }

  void check(Planned& plan) {
    if (scratch_.empty()) scratch_ = fs::temp_directory_path() / ("skewlab-check-" + unique_token());
    for (Output output : plan.outputs) {
      const Path figure = output.file;
      output.file = scratch_ / to_path(std::to_string(++checked_) + "-" + path_text(figure.filename()));
      const Made made = write(plan, {output});
      const std::optional<Mismatch> mismatch =
          compare_files(figure, output.file, *format_, made.reel, arguments_.exact);
      fs::remove(output.file);
      if (!mismatch) continue;
      failed_ = true;
      std::string line = path_text(figure) + ": out of date: " + mismatch->reason + ".";
      if (!mismatch->picture.empty()) {
        if (const auto fonts = made.has_text ? explain_fonts(figure) : std::nullopt)
          line.append(" ").append(*fonts);
        output.file.replace_extension(std::string(".diff").append(mismatch->extension));
        write_file(output.file, mismatch->picture);
        line.append(" See ").append(path_text(output.file));
      }
      progress_.say(line);
    }
  }

  const RenderArguments& arguments_;
  ExportOptions options_;
  SceneFlags flags_;
  const Format* format_ = nullptr;
  Progress progress_;
  Watcher watcher_;
  Evaluator evaluator_;
  std::unique_ptr<Graphics> graphics_ = make_graphics();
  WriteQueue writes_;
  Path scratch_;
  std::size_t checked_ = 0;
  std::string last_error_;
  bool failed_ = false;
};

}  // namespace

int run_render(const RenderArguments& arguments) {
  prefer_large_pages();
  RenderRun run(arguments);
  if (arguments.watch) run.watch();
  return run.run();
}

}  // namespace skewlab
