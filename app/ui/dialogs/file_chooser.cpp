#include "ui/dialogs/file_chooser.hpp"

#include "base/text.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/question.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {
namespace fs = std::filesystem;
namespace {

class FileChooser final : public Dialog {
 public:
  FileChooser(Dialogs& dialogs, FileRequest request)
      : dialogs_(dialogs), request_(std::move(request)), name_(request_.new_name.value_or("")) {
    enter(request_.folder.empty() ? "." : request_.folder);
  }

  bool show(KeyCode key) override {
    if (!widget::begin_dialog("files", request_.title, 620)) return true;
    Rect top = widget::take_row(28);
    if (widget::icon_button(paint::Icon::Up, widget::cut_left(top, px(28)), "The folder above",
                            look().colors().text, folder_.has_relative_path())) {
      enter(folder_.parent_path());
    }
    if (widget::button("Home", widget::cut_right(top, px(64)), widget::Tone::Quiet)) enter(home_folder());
    widget::cut_left(top, px(8));
    paint::fitted_text(path_text(folder_), top, look().colors().muted);

    bool confirmed = show_entries();
    Rect field = widget::take_row(30);
    paint::text("Name", widget::cut_left(field, px(52)).at({0, 0.5}), {0, 0.5}, look().colors().text);
    confirmed |= text_box(field, name_, std::exchange(wants_focus_, false));
    widget::paragraph(problem_, look().colors().warning, Type::Small);
    const std::optional<std::size_t> choice =
        widget::button_row(std::array<std::string_view, 2>{"Cancel", request_.verb});
    confirmed |= choice == 1U || key == KeyCode::Enter;
    return widget::end_dialog(choice == 0U || key == KeyCode::Escape || (confirmed && confirm()));
  }

 private:
  struct Entry {
    bool is_file = false;
    std::string name;
  };

  void enter(const Path& folder) {
    std::error_code error;
    const Path full = full_path(folder);
    fs::directory_iterator item(full, error);
    // On Windows, the top of an empty drive is listed as missing.
    if (std::error_code ignored;
        error == std::errc::no_such_file_or_directory && fs::is_directory(full, ignored))
      error.clear();
    problem_ = error ? path_text(folder) + ": " + error.message() + "." : "";
    if (error) return;
    folder_ = full;
    entries_.clear();
    for (; !error && item != fs::directory_iterator(); item.increment(error)) {
      std::error_code ignored;
      const Entry entry{!item->is_directory(ignored), path_text(item->path().filename())};
      const bool listed =
          std::ranges::find(request_.extensions, lowercase(path_text(item->path().extension()))) !=
          request_.extensions.end();
      if ((listed || !entry.is_file) && !is_hidden(item->path())) entries_.push_back(entry);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.is_file, lowercase(entry.name)); });
    // From the top of one drive, the way on is to the others.
    std::vector<Entry> others;
    for (const Path& drive : folder_.has_relative_path() ? std::vector<Path>{} : drives()) {
      if (drive != folder_) others.push_back({false, path_text(drive)});
    }
    entries_.insert(entries_.begin(), others.begin(), others.end());
    wants_focus_ = true;
  }

  /// Returns whether a file was double-clicked.
  bool show_entries() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(look().chrome().well));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    compat::begin_padded_child("entries", {0, px(310)});
    std::optional<Path> chosen_folder;
    bool chosen_file = false;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), px(27));
    while (clipper.Step()) {
      for (const Entry& entry :
           std::span(entries_).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
        Rect row = widget::take_row(27);
        const widget::Touch state = widget::list_row(entry.name, row, entry.is_file && entry.name == name_);
        paint::icon(entry.is_file ? paint::Icon::File : paint::Icon::Folder,
                    widget::cut_left(row, px(32)).centre(),
                    entry.is_file ? look().colors().muted : look().colors().move);
        paint::fitted_text(entry.name, row, look().colors().text);
        if (state.clicked && entry.is_file) name_ = entry.name;
        if (state.clicked && !entry.is_file) chosen_folder = path_from(folder_, entry.name);
        chosen_file |= entry.name == name_ && state.hovered && ImGui::IsMouseDoubleClicked(0);
      }
    }
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    if (chosen_folder) enter(*chosen_folder);
    return chosen_file;
  }

  /// Returns whether the chooser is done.
  bool confirm() {
    std::string typed(trim(name_));
    // As Explorer's "Copy as path" gives it.
    if (typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"'))
      typed = typed.substr(1, typed.size() - 2);
    wants_focus_ = true;
    if (typed.empty()) return false;
    Path file =
        typed.starts_with("~/") ? home_folder() / to_path(typed.substr(2)) : path_from(folder_, typed);
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
      enter(file);
      name_ = request_.new_name.value_or("");
      return false;
    }
    // "Talk v1.2" has no extension.
    const std::string extension = path_text(file.extension());
    if (request_.new_name &&
        (extension.size() < 2 ||
         lowercase(extension).find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) != std::string::npos))
      file += request_.extensions.front();
    if (const auto fault = request_.new_name ? fault_in_name(file) : std::nullopt) {
      problem_ = "It cannot be saved under that name: " + *fault + ".";
      return false;
    }
    const bool exists = fs::exists(file, ignored);
    if (!request_.new_name && !exists) {
      problem_ = "There is no file called " + in_quotes(typed) + " here.";
      return false;
    }
    const std::function<void()> finish = [then = request_.then, file] { then(file); };
    if (request_.new_name && exists) {
      dialogs_.agenda.later([&dialogs = dialogs_, finish, file] {
        ask(dialogs, "Replace the file?", path_text(file) + " already exists.", {{"Replace", finish}});
      });
    } else {
      dialogs_.agenda.later(finish);
    }
    return true;
  }

  Dialogs& dialogs_;
  FileRequest request_;
  Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  bool wants_focus_ = true;
};

}  // namespace

void choose_file(Dialogs& dialogs, FileRequest request) {
  dialogs.open(std::make_unique<FileChooser>(dialogs, std::move(request)));
}

}  // namespace skewlab
