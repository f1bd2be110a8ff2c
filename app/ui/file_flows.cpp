#include "ui/file_flows.hpp"

#include "ui/file_chooser.hpp"
#include "ui/question.hpp"

namespace skewlab {
namespace {

const Path& scene_folder(Desk& desk) { return desk.editor().scene().assets->folder(); }

void once_saved_or_discarded(Desk& desk, const std::function<void()>& then) {
  if (!desk.workspace.is_modified()) return desk.later(then);
  ask(desk, "Save your edits?",
      in_quotes(scene_stem(desk.workspace.name())) + " has edits that are not saved.",
      {{"Discard", then}, {"Save", [&desk, then] { save(desk, then); }}});
}

void show_scene(Desk& desk, const OpenedScene& opened) {
  once_saved_or_discarded(desk, [&desk, opened] {
    // Saving may just have written the very file that is being opened.
    desk.open(opened.file && stamp_of(*opened.file) != opened.stamp ? open_scene(opened.name) : opened);
    tell_warnings(desk);
  });
}

void write_scene_file(Desk& desk, const Path& file, const std::function<void()>& then) {
  if (is_picture_name(file))
    throw Error(path_text(file) + ": a scene is JSON, so give it a name that ends in .json.");
  desk.workspace.save(file);
  desk.tell("Saved " + path_text(file));
  if (then) then();
}

/// The name that the open scene gives this picture. Throws if it cannot be read.
std::string usable_picture(Desk& desk, const Path& file) {
  Assets& assets = *desk.editor().scene().assets;
  std::string name = assets.name_for(file);
  assets.refresh();
  if (const auto problem = assets.problem(name)) throw Error(*problem);
  for (const std::string& note : notes_on(*assets.picture(name), desk.renderer.largest_picture_side()))
    desk.tell(path_text(file.filename()) + ": " + note);
  return name;
}

void add_picture(Desk& desk, const Path& file) {
  Props props{.image = usable_picture(desk, file)};
  const Vec2 size = desk.editor().scene().assets->picture(props.image)->size;
  const Vec2 ratio = 0.7 * desk.editor().document().settings.stage().size() / size;
  if (std::min(ratio.x, ratio.y) < 1) props.width = std::ceil(size.x * std::min(ratio.x, ratio.y));
  add_centred(desk, path_text(file.stem()), props);
}

void pick_picture(Desk& desk, std::function<void(const Path&)> then) {
  choose_file(desk, {"Choose a picture",
                     "Choose",
                     scene_folder(desk),
                     {picture_extensions.begin(), picture_extensions.end()},
                     std::nullopt,
                     std::move(then)});
}

}  // namespace

void tell_warnings(Desk& desk) {
  for (const std::string& warning :
       warnings_about(desk.editor().scene(), desk.renderer.largest_picture_side()))
    desk.tell(warning);
}

void start_new(Desk& desk) { show_scene(desk, new_scene()); }

void choose_scene(Desk& desk) {
  std::vector<std::string_view> extensions(picture_extensions.begin(), picture_extensions.end());
  extensions.emplace_back(".json");
  choose_file(desk, {"Open a scene or a picture", "Open", scene_folder(desk), extensions, std::nullopt,
                     [&desk](const Path& file) { open_named(desk, path_text(file)); }});
}

void open_named(Desk& desk, const std::string& name) {
  desk.attempt([&] { show_scene(desk, open_scene(name)); });
}

void open_dropped(Desk& desk, const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    desk.attempt([&] {
      const OpenedScene opened = open_scene(path);
      opened.is_bare_picture ? add_picture(desk, to_path(path)) : show_scene(desk, opened);
    });
  }
}

void save(Desk& desk, const std::function<void()>& then) {
  Workspace& workspace = desk.workspace;
  if (!workspace.file()) return save_as(desk, then);
  workspace.follow_disk();
  const std::function<void()> write = [&desk, then, file = *workspace.file()] {
    write_scene_file(desk, file, then);
  };
  const bool changed =
      workspace.has_conflict() || (workspace.disk_error() && std::filesystem::exists(*workspace.file()));
  if (!changed && !workspace.has_comments()) return write();
  ask(desk, changed ? "The file has changed on disk" : "The file has comments",
      changed ? "Saving replaces what another program wrote there."
              : "Saving writes the scene afresh, without its comments.",
      {{"Save anyway", write}, {"Save As…", [&desk, then] { save_as(desk, then); }}});
}

void save_as(Desk& desk, const std::function<void()>& then) {
  choose_file(desk, {"Save the scene as",
                     "Save",
                     scene_folder(desk),
                     {".json"},
                     scene_stem(desk.workspace.name()) + ".json",
                     [&desk, then](const Path& file) { write_scene_file(desk, file, then); }});
}

void quit(Desk& desk) {
  once_saved_or_discarded(desk, [&desk] { desk.quit = true; });
}

void choose_picture(Desk& desk) {
  pick_picture(desk, [&desk](const Path& file) { add_picture(desk, file); });
}

void choose_picture_for(Desk& desk, const std::string& id) {
  pick_picture(desk, [&desk, id](const Path& file) {
    desk.act(action::SetProperty{id, &entity_property("image"), usable_picture(desk, file)});
  });
}

void add_centred(Desk& desk, const std::string& id, Props props) {
  props.pose.placement = Placement::Anchor;
  props.pose.position = desk.editor().document().settings.stage().centre();
  desk.act(action::Add{id, std::move(props)});
}

}  // namespace skewlab
