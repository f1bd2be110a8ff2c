#include "cli/commands.hpp"
#include "scene/builtin.hpp"
#include "ui/main_loop.hpp"

namespace skewlab {

int run_play(const PlayArguments& arguments) {
  const OpenedScene opened =
      open_with(arguments.scene.empty() ? std::string(opening_scene) : arguments.scene, arguments.flags);
  LaunchOptions options{arguments.theme, arguments.ui_scale};
  if (arguments.shaders) options.shaders = to_path(*arguments.shaders);
  run_window(opened, options);
  return 0;
}

}  // namespace skewlab
