#include "ui/dialogs/file_flows.hpp"

#include "platform/system.hpp"
#include "ui/dialogs/file_chooser.hpp"
#include "ui/dialogs/question.hpp"

namespace skewlab {

void FileFlows::once_saved_or_discarded(const std::function<void()>& then) {
  file_.follow_disk();
  if (!file_.is_modified()) return dialogs_.agenda.later(then);
  ask(dialogs_, file_.is_gone() ? "Save it again?" : "Save your edits?",
      in_quotes(scene_stem(file_.name())) + (file_.is_gone()
                                                 ? " is no longer on the disk. This window has the only copy."
                                                 : " has edits that are not saved."),
      {{"Discard", then}, {"Save", [this, then] { save(then); }}});
}

void FileFlows::show_scene(const OpenedScene& opened) {
  once_saved_or_discarded([this, opened] {
    // Saving may just have written the very file that is being opened.
    file_.open(opened.file && stamp_of(*opened.file) != opened.stamp ? open_scene(opened.name) : opened);
    picture_folder_.reset();
    on_opened();
    tell_warnings();
  });
}

void FileFlows::write_scene_file(const Path& file, const std::function<void()>& then) {
  if (is_picture_name(file))
    throw Error(path_text(file) + ": a scene is JSON, so give it a name that ends in .json.");
  const Path folder = full_path(file.parent_path());
  const bool has_moved = folder != full_path(scene_folder());
  file_.save(file);
  notices_.tell("Saved " + where_written(file));
  for (const Path& source : has_moved && !in_browser ? source_files(file_.as_shown()) : std::set<Path>{}) {
    if (path_text(source).starts_with(path_text(folder / "")) || source == full_path(file)) continue;
    notices_.tell("It uses files outside that folder, such as " + path_text(source.filename()) +
                      ". They were not copied, so it will not open whole on another machine.",
                  Notice::Tone::Warning);
    break;
  }
  if (then) then();
}

std::string FileFlows::usable_picture(const Path& file) {
  Assets& assets = *editor_.scene().assets;
  std::string name = assets.name_for(file);
  assets.refresh();
  if (const auto problem = assets.problem(name)) throw Error(*problem);
  for (const std::string& note : notes_on(*assets.picture(name), gpu_side_))
    notices_.tell(path_text(file.filename()) + ": " + note, Notice::Tone::Warning);
  return name;
}

void FileFlows::add_picture(const Path& file) {
  Props props{.image = usable_picture(file)};
  const Vec2 size = editor_.scene().assets->picture(props.image)->size;
  const Vec2 ratio = 0.7 * editor_.document().settings.stage().size() / size;
  if (std::min(ratio.x, ratio.y) < 1) props.width = std::ceil(size.x * std::min(ratio.x, ratio.y));
  editor_.apply(action::add_centred(editor_.document(), path_text(file.stem()), props));
}

void FileFlows::pick_picture(std::function<void(const Path&)> then, bool takes_several) {
  choose_file(dialogs_, {"Choose a picture",
                         "Choose",
                         picture_folder_.value_or(scene_folder()),
                         {picture_extensions.begin(), picture_extensions.end()},
                         std::nullopt,
                         [this, next = std::move(then)](const Path& file) {
                           picture_folder_ = file.parent_path();
                           next(file);
                         },
                         takes_several});
}

void FileFlows::tell_warnings() {
  (void)editor_.frame();  // It reads the pictures.
  NoteList notes;
  for (const std::string& fault : file_.faults()) notes.add({fault});
  notes.add(editor_.scene().assets->notes(gpu_side_));
  notices_.warn(notes);
}

void FileFlows::choose_scene() {
  std::vector<std::string_view> extensions(picture_extensions.begin(), picture_extensions.end());
  extensions.emplace_back(".json");
  choose_file(dialogs_, {"Open a scene or a picture", "Open", scene_folder(), extensions, std::nullopt,
                         [this](const Path& file) { open_named(path_text(file)); }});
}

void FileFlows::open_named(const std::string& name) {
  notices_.attempt([&] { show_scene(open_scene(name)); });
}

void FileFlows::open_dropped(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    notices_.attempt([&] {
      const OpenedScene opened = open_scene(path);
      if (opened.is_bare_picture) return add_picture(to_path(path));
      show_scene(opened);
    });
  }
}

void FileFlows::save(const std::function<void()>& then) {
  if (!file_.file()) return save_as(then);
  file_.follow_disk();
  const std::function<void()> write = [this, then, file = *file_.file()] { write_scene_file(file, then); };
  const bool changed = file_.has_conflict() || (file_.disk_error() && std::filesystem::exists(*file_.file()));
  if (!changed && !file_.would_lose_comments()) return write();
  ask(dialogs_, changed ? "The file has changed on disk" : "The file has comments",
      changed ? "Saving replaces what another program wrote there."
              : "This change does not fit the file's present layout, so saving rewrites the whole file, and "
                "its comments are lost.",
      {{"Save anyway", write}, {"Save As…", [this, then] { save_as(then); }}});
}

void FileFlows::save_as(const std::function<void()>& then) {
  choose_file(dialogs_, {"Save the scene as",
                         "Save",
                         scene_folder(),
                         {".json"},
                         scene_stem(file_.name()) + ".json",
                         [this, then](const Path& file) { write_scene_file(file, then); }});
}

void FileFlows::choose_picture() {
  pick_picture([this](const Path& file) { add_picture(file); }, true);
}

void FileFlows::choose_card_picture(const std::string& id, const PropertyInfo& property) {
  pick_picture([this, id, &property](const Path& file) {
    editor_.apply(action::SetTableProperty{id, &property, usable_picture(file)});
  });
}

void FileFlows::choose_picture_for(const std::string& id) {
  pick_picture([this, id](const Path& file) {
    editor_.apply(action::SetProperty{id, &entity_property("image"), usable_picture(file)});
  });
}

}  // namespace skewlab
