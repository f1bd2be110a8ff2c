#include "cli/commands.hpp"
#include "media/png.hpp"
#include "ui/window.hpp"

namespace skewlab {

int run_render(const RenderArguments& arguments) {
  const Path output = to_path(arguments.output);
  if (lowercase(path_text(output.extension())) != ".png") throw UsageError("the output must end in .png.");
  const OpenedScene opened = open_with(arguments.scenes.front(), arguments.flags);
  const Frame frame = Evaluator().evaluate(opened.scene, opened.moment, arguments.theme);
  require_pictures(frame);
  const std::unique_ptr<Context> context = make_offscreen_context();
  Renderer renderer;
  write_file(output, encode_png(Capturer(renderer).capture(frame, arguments.framing)));
  return 0;
}

}  // namespace skewlab
