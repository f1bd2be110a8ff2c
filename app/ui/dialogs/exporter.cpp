#include "ui/dialogs/exporter.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "eval/evaluator.hpp"
#include "media/png.hpp"
#include "platform/system.hpp"

namespace skewlab {

namespace {

Path plain_stem(const OpenFile& file) {
  return file.editor().scene().assets->folder() / to_path(scene_stem(file.name()));
}

/// STEM-1, STEM-2, …: the first that no format has a file of.
Path free_stem(const OpenFile& file) {
  for (int number = 1;; ++number) {
    Path stem = plain_stem(file) += "-" + std::to_string(number);
    std::error_code ignored;
    const auto is_taken = [&](const Format* format) {
      return std::filesystem::exists(
          std::filesystem::symlink_status(Path(stem) += format->extension, ignored));
    };
    if (std::ranges::none_of(all_formats(), is_taken)) return stem;
  }
}

}  // namespace

Path Exporter::default_stem() const {
  std::set<Path> sources = source_files(file.as_shown());
  sources.insert(full_path(to_path(file.name())));
  const auto is_source = [&](const Format* format) {
    return sources.contains(full_path(plain_stem(file) += format->extension));
  };
  return file.is_bare_picture() || std::ranges::any_of(all_formats(), is_source) ? free_stem(file)
                                                                                 : plain_stem(file);
}

void Exporter::save_snapshot() {
  const Editor& editor = file.editor();
  const ExportOptions options{.pattern = "snapshot.png", .theme = editor.theme(), .embed = Embed::Shown};
  Evaluator evaluator;
  NoteList notes;
  std::vector<Output> outputs = plan_outputs(file.as_shown(), options, evaluator, notes);
  const Path target = outputs.front().file = exported_to(full_path(free_stem(file) += ".png"));
  ExportJob job(editor.scene(), std::move(outputs), options, evaluator,
                [&] { return std::make_unique<GlRasterizer>(renderer); });
  job.step();
  notes.add(job.notes());
  notices.warn(notes);
  notices.tell("Saved " + where_written(target));
}

void Exporter::copy_picture(const Framing& framing) {
  if (in_browser) return;  // It is not offered there, and this keeps Process out of that build.
  GlRasterizer rasterizer(renderer);
  const Image image = capture(rasterizer, file.editor().frame(), framing);
  copy_to_clipboard(
      {encode_png(image),
       {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Color)},
       image.size.x,
       image.size.y});
  notices.tell("Copied the picture");
}

}  // namespace skewlab
