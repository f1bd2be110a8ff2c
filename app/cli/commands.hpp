#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "assets/scene_file.hpp"
#include "engines/engine.hpp"
#include "export/plan.hpp"
#include "ui/shell/main_loop.hpp"

// One function a command. Each returns the exit status, or throws an Error.
namespace skewlab {

/// --set, --time, --slide and --click, as typed.
struct SceneFlags {
  std::vector<std::string> sets;
  std::optional<double> time;
  std::optional<std::string> slide;
  /// Each slide will be shown in turn, so --set may name the entities of any.
  bool every_slide = false;
  std::optional<double> click;
};

/// All of it. More than `limit` bytes is an Error.
[[nodiscard]] std::string read_standard_input(std::size_t limit);

/// Opens a scene, or with "-" standard input, at the moment that the flags name. A slide whose scene has a
/// fault is an Error, unless it is `for_window`.
[[nodiscard]] OpenedScene open_with(const std::string& name, const SceneFlags& flags,
                                    bool for_window = false);
/// The same, for a scene that is open.
void apply_flags(OpenedScene& opened, const SceneFlags& flags);
/// On the scene's file, the pictures that have been read, and --set.
[[nodiscard]] NoteList notes_about(const OpenedScene& opened, std::optional<int> gpu_side = {});

struct PlayArguments {
  std::string scene;
  SceneFlags flags;
  LaunchOptions options;
};
int run_play(const PlayArguments& arguments);

struct RenderArguments {
  std::vector<std::string> scenes;
  SceneFlags flags;
  ExportOptions options;
  bool ui = false;
  bool check = false;
  bool exact = false;
  bool strict = false;
  bool crop = false;
  double margin = usual_margin;
  bool watch = false;
};
int run_render(const RenderArguments& arguments);
/// From the words that follow "render".
[[nodiscard]] RenderArguments read_render_arguments(std::vector<std::string> words);

/// Draws one figure for a docs tool: see docs/markdown.md. With `player`, it prints the player.
int run_fence(bool player);
/// Only the npm package has it.
int run_playground(int port);

struct ConvertArguments {
  const engines::Engine* from = nullptr;
  const engines::Engine* to = nullptr;
  std::string input;
  std::optional<Vec2> size;
  bool json = false;
};
int run_convert(const ConvertArguments& arguments);

int run_inspect(const std::string& scene, const SceneFlags& flags, bool strict);
int run_check(const std::vector<std::string>& scenes, bool json, bool strict);
int run_menko(const std::string& scene, const SceneFlags& flags, bool json);
int run_examples();
int run_schema();

/// Parses the arguments, without the program's name, and runs the command.
int run_command_line(std::vector<std::string> arguments);
/// Runs `work`, and turns what it throws into a message and an exit status.
int exit_status_of(const std::function<int()>& work);

}  // namespace skewlab
