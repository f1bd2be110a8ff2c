#include <CLI/CLI.hpp>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "cli/commands.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

constexpr const char* scene_help =
    "A scene file, builtin:NAME, a PNG that skewlab exported, any picture, or - for stdin";

/// Adds an option whose text is turned into a value by `read`; an Error there is wrong usage.
template <typename Target, typename Read>
void add_parsed(CLI::App& command, const std::string& name, const std::string& type, const std::string& help,
                Target& target, Read read) {
  const auto store = [name, &target, read](const std::string& text) {
    try {
      target = read(text);
    } catch (const Error& error) {
      throw UsageError(name + ": " + error.what());
    }
  };
  command.add_option_function<std::string>(name, store, help)->type_name(type);
}

auto number_in(std::string_view what, Range valid, Unit unit = Unit::None) {
  return [=](const std::string& text) {
    return std::get<double>(read_value({.key = what, .unit = unit, .valid = valid}, text));
  };
}

std::string as_typed(const std::string& text) { return text; }

std::string web_address(const std::string& text) {
  const std::string scheme = lowercase(text.substr(0, text.find_first_of("/?#")));
  if (text.empty() || (scheme.find(':') != std::string::npos && scheme != "https:" && scheme != "http:"))
    throw Error("expected an address that starts with https://, or a path on the same site, not " +
                in_quotes(text) + ".");
  return text;
}

Vec2 read_sides(const std::string& text, double least, Unit unit) {
  const std::string plain = replace_all(replace_all(lowercase(text), "×", "x"), "px", "");
  const std::vector<std::string_view> parts = split(plain, 'x');
  if (parts.size() != 2) throw Error("expected WIDTHxHEIGHT, as in 1920x1080, not " + in_quotes(text) + ".");
  if (parse_number(parts[0]) < least || parse_number(parts[1]) < least)
    throw Error("each side must be a number from " + format_exact(least) + " up, not " + in_quotes(text) +
                ".");
  return {number_in("width", {least, 1e9}, unit)(std::string(parts[0])),
          number_in("height", {least, 1e9}, unit)(std::string(parts[1]))};
}

Pixels read_size(const std::string& text) { return read_sides(text, 1, Unit::Whole); }

void add_scene_flags(CLI::App& command, SceneFlags& flags) {
  const auto has_shape = [](const std::string& text) {
    return text.find('=', text.find('.')) == std::string::npos
               ? "expected ID.KEY=VALUE, as in jellyfish.skewX=30."
               : "";
  };
  command
      .add_option("--set", flags.sets, "Change one property, or with scene.KEY the scene's; may be repeated")
      ->type_name("ID.KEY=VALUE")
      ->allow_extra_args(false)
      ->check(has_shape);
  add_parsed(command, "--time", "SECONDS", "The time to show, limited to the scene's duration", flags.time,
             number_in("time", {-1e300, 1e300}, Unit::Seconds));
  add_parsed(command, "--slide", "NUMBER|NAME", "The slide to show, from 1; for render, also all",
             flags.slide, as_typed);
  add_parsed(command, "--click", "N", "The slide after this many clicks; 0 is its start", flags.click,
             number_in("N", {0, 1e9}, Unit::Whole));
}

template <typename Enum, std::size_t Count>
auto one_of(std::string_view what, const std::array<std::string_view, Count>& names) {
  return [what, &names](const std::string& text) {
    return static_cast<Enum>(
        std::get<Choice>(read_value({.key = what, .choices = names, .kind = ValueKind::Choice}, text)).index);
  };
}

void add_strict(CLI::App& command, bool& strict) {
  command.add_flag("--strict", strict, "Exit with status 1 if there is any note (a warning)");
}

void add_theme(CLI::App& command, std::optional<Theme>& theme) {
  add_parsed(command, "--theme", "dark|light", "Use this theme instead of the scene's", theme,
             one_of<Theme>("theme", theme_names));
}

void add_window_options(CLI::App& command, PlayArguments& play) {
  add_scene_flags(command, play.flags);
  add_theme(command, play.options.theme);
  add_parsed(command, "--ui-scale", "K", "The scale of the panels and their text, instead of the monitor's",
             play.options.ui_scale, number_in("K", {0.5, 4}));
  add_parsed(command, "--shaders", "DIR", "Take GLSL from this folder, and reload it on save",
             play.options.shaders, to_path);
  add_parsed(command, "--monitor", "N", "The monitor to present on, from 1; the last by default",
             play.options.monitor, [](const std::string& text) {
               return static_cast<std::size_t>(number_in("N", {1, 64}, Unit::Whole)(text)) - 1;
             });
  command.add_flag("--windowed", play.options.windowed, "Present in the window, not full screen");
}

CLI::App* add_render(CLI::App& app, RenderArguments& render) {
  CLI::App& command = *app.add_subcommand("render", "Export pictures, with no display");
  command.add_option("SCENE", render.scenes, scene_help)->required()->type_name("");
  command
      .add_option("-o,--output", render.options.pattern,
                  "A " + list_extensions() + "; may hold {name}, {slide}, {slideName}, {theme}, {frame}")
      ->required()
      ->type_name("OUT");
  add_scene_flags(command, render.flags);
  static constexpr std::array<std::string_view, 4> themes{theme_names[0], theme_names[1], "both", "auto"};
  add_parsed(command, "--theme", "dark|light|both|auto", "Use this theme instead of the scene's",
             render.options.theme, [&](const std::string& text) {
               const auto index = one_of<std::size_t>("theme", themes)(text);
               render.options.both_themes = index == 2;
               render.options.auto_theme = index == 3;
               return index >= 2 ? std::nullopt : std::optional(static_cast<Theme>(index));
             });
  add_parsed(command, "--size", "WxH", "Fit the stage into this many pixels", render.options.framing.size,
             read_size);
  add_parsed(command, "--scale", "K", "Multiply the size", render.options.framing.scale,
             number_in("scale", {0.001, 1e9}));
  command.add_flag("--crop", render.crop, "Crop to what is drawn, instead of exporting the whole stage");
  add_parsed(command, "--margin", "PX", "With --crop: the space around it (16)", render.margin,
             number_in("PX", {0, 10000}, Unit::Length));
  command.get_option("--margin")->needs("--crop");
  command.add_flag("--transparent", render.options.framing.transparent, "Leave out the background");
  add_parsed(command, "--fps", "N", "Frames a second, instead of the scene's", render.options.fps,
             number_in("N", {0.01, 1000}));
  add_parsed(command, "--hold", "SECONDS", "In a video of --slide all: how long a plain slide stays (3)",
             render.options.hold, number_in("SECONDS", {0.01, 3600}, Unit::Seconds));
  add_parsed(command, "--quality", "N", "For .webp: trade detail for size, from 0 to 100. Try 80",
             render.options.quality, number_in("N", {0, 100}));
  add_parsed(command, "--player", "FILE", "For live figures: write the script that they share to this file",
             render.options.player, to_path);
  add_parsed(command, "--playground", "URL", "For a live figure: link to the playground at this address",
             render.options.playground, web_address);
  command.add_flag("--ui", render.ui, "Capture the whole editor");
  add_parsed(command, "--embed", "shown|all|none|live",
             "How much of the scene to store in a PNG or HTML page", render.options.embed,
             one_of<Embed>("embed", embed_names));
  command
      .add_flag_callback(
          "--no-scene", [&] { render.options.embed = Embed::None; }, "The same as --embed none")
      ->excludes("--embed");
  command.add_flag("--check", render.check,
                   "Compare instead of writing: exit with status 1 if a figure is missing or out of date");
  command.add_flag("--exact", render.exact, "With --check: allow no difference at all")->needs("--check");
  add_strict(command, render.strict);
  command.add_flag("--watch", render.watch, "Render again whenever an input is saved, until Ctrl-C")
      ->excludes("--check");
  return &command;
}

CLI::App* add_convert(CLI::App& app, ConvertArguments& convert) {
  CLI::App& command =
      *app.add_subcommand("convert", "Convert a transform between engines, and print code to paste");
  const auto engine = [](const std::string& id) { return &engines::find_engine(id); };
  add_parsed(command, "--from", "E", list_choices(engines::engine_ids()), convert.from, engine);
  add_parsed(command, "--to", "E", "One of the same", convert.to, engine);
  for (const char* name : {"--from", "--to"}) command.get_option(name)->required();

  command
      .add_option("INPUT", convert.input,
                  "The engine's properties or code, a CSS rule, a matrix, or - for stdin")
      ->required()
      ->type_name("");
  add_parsed(command, "--size", "WxH", "The size of the thing transformed", convert.size,
             [](const std::string& text) { return read_sides(text, 0.001, Unit::None); });
  command.add_flag("--json", convert.json, "Print the matrix, the properties and the code as JSON");
  return &command;
}

/// A first word that is no file but nearly a command is a misspelt command.
void refuse_misspelt_command(const CLI::App& app, const std::string& word) {
  std::error_code ignored;
  if (word.find_first_of("./:") != std::string::npos || std::filesystem::exists(to_path(word), ignored))
    return;
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
  if (std::ranges::find(names, word) != names.end() || word.starts_with('-')) return;
  throw UsageError(in_quotes(word) + " is neither a command nor a file." + suggestion(word, names));
}

void parse(CLI::App& app, std::vector<std::string> words) {
  std::ranges::reverse(words);  // CLI11 takes them from the back.
  try {
    app.parse(words);
  } catch (const CLI::Success&) {
    throw;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

RenderArguments read_render_arguments(std::vector<std::string> words) {
  CLI::App app;
  RenderArguments render;
  parse(*add_render(app, render), std::move(words));
  return render;
}

int run_command_line(std::vector<std::string> arguments) {
  CLI::App app(std::string("See, explain and illustrate transforms. ") +
                   (in_browser ? "The window, video and --ui need the desktop program."
                               : "With no command, opens the playground."),
               "skewlab");
  app.set_version_flag("--version", "skewlab " SKEWLAB_VERSION);
  app.allow_windows_style_options(false);  // What starts with a slash is a file there too.
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(32);
  app.footer("A command comes first, then its scene and options: skewlab render SCENE -o OUT.png");

  PlayArguments play;
  app.add_option("SCENE", play.scene, scene_help)->type_name("");
  add_window_options(app, play);

  CLI::App* present = app.add_subcommand("present", "Open a scene as a talk");
  present->add_option("SCENE", play.scene, scene_help)->required()->type_name("");
  add_window_options(*present, play);

  RenderArguments render;
  const CLI::App* render_command = add_render(app, render);

  std::string scene;
  SceneFlags flags;
  CLI::App* inspect = app.add_subcommand("inspect", "Print every entity's matrices as JSON");
  inspect->add_option("SCENE", scene, scene_help)->required()->type_name("");
  add_scene_flags(*inspect, flags);
  bool strict = false;
  add_strict(*inspect, strict);

  bool json = false;
  std::vector<std::string> scenes;
  CLI::App* check = app.add_subcommand("check", "List the errors and notes of every slide and click");
  check->add_option("SCENE", scenes, scene_help)->required()->type_name("");
  check->add_flag("--json", json, "Print JSON");
  add_strict(*check, strict);

  ConvertArguments convert;
  const CLI::App* convert_command = add_convert(app, convert);

  CLI::App* menko = app.add_subcommand("menko", "Play a menko scene's throws, with no window");
  menko->add_option("SCENE", scene, scene_help)->required()->type_name("");
  menko->add_flag("--json", json, "Print JSON");
  add_scene_flags(*menko, flags);

  const CLI::App* examples = app.add_subcommand("examples", "List the built-in scenes");

  const CLI::App* schema = app.add_subcommand("schema", "Print the scene file's JSON Schema");

  bool player = false;
  CLI::App* fence = app.add_subcommand("fence", "Draw a Markdown fence, for a docs tool's plugin");
  fence->add_flag("--player", player, "Print the player's script instead");

  [[maybe_unused]] int port = 8420;
  if constexpr (in_browser) {
    add_parsed(*app.add_subcommand("playground", "Serve the editor to a browser on this machine"), "--port",
               "N", "The port to listen on (8420); 0 for any free one", port, [](const std::string& text) {
                 return static_cast<int>(number_in("N", {0, 65535}, Unit::Whole)(text));
               });
  }

  if (!arguments.empty()) refuse_misspelt_command(app, arguments.front());
  try {
    parse(app, std::move(arguments));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  }
  if (!app.get_subcommands().empty() && !app.parse_order().empty()) {
    throw UsageError("the command comes first, then its scene and options.");
  }

  if (render_command->parsed()) return run_render(render);
  if (inspect->parsed()) return run_inspect(scene, flags, strict);
  if (check->parsed()) return run_check(scenes, json, strict);
  if (convert_command->parsed()) return run_convert(convert);
  if (menko->parsed()) return run_menko(scene, flags, json);
  if (examples->parsed()) return run_examples();
  if (schema->parsed()) return run_schema();
  if (fence->parsed()) return run_fence(player);
  if constexpr (in_browser) {
    if (app.got_subcommand("playground")) return run_playground(port);
  }
  play.options.present = present->parsed();
  return run_play(play);
}

}  // namespace skewlab
