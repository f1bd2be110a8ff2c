#include "ui/dialogs/exporter.hpp"

#include <cstdlib>
#include <string>
#include <vector>

#include "base/process.hpp"
#include "media/png.hpp"

namespace skewlab {

OpenedScene Exporter::as_shown() const {
  return {.scene = file.editor().scene(), .name = file.name(), .moment = file.editor().moment()};
}

Path Exporter::default_stem() const {
  return file.editor().scene().assets->folder() / to_path(scene_stem(file.name()));
}

void Exporter::save_snapshot() {
  const Editor& editor = file.editor();
  std::error_code ignored;
  Path target;
  for (int number = 1; target.empty() || std::filesystem::exists(target, ignored); ++number)
    target = full_path(default_stem() += "-" + std::to_string(number) + ".png");
  Evaluator evaluator;
  ExportJob(editor.scene(), {{target, editor.moment()}}, {.pattern = "snapshot.png", .theme = editor.theme()},
            evaluator, [&]() -> Renderer& { return renderer; })
      .step();
  notices.tell("Saved " + path_text(target));
}

void Exporter::copy_picture(const Framing& framing) {
  const bool wayland = std::getenv("WAYLAND_DISPLAY") != nullptr && has_program("wl-copy");
  if (!wayland && !has_program("xclip"))
    throw Error("Copying a picture needs xclip or wl-copy (Debian: xclip, wl-clipboard).");
  const std::string png = encode_png(Capturer(renderer).capture(file.editor().frame(), framing));
  using Words = std::vector<std::string>;
  Process process(wayland ? Words{"wl-copy", "--type", "image/png"}
                          : Words{"xclip", "-selection", "clipboard", "-target", "image/png"},
                  Process::Pipe::ToInput);
  const bool written = process.write(png);
  if (const auto words = process.finish(); words || !written)
    throw Error("The picture could not be copied: " + words.value_or("the clipboard program stopped early."));
  notices.tell("Copied the picture");
}

}  // namespace skewlab
