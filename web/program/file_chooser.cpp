// In place of ui/dialogs/file_chooser.cpp. A file is opened through the browser's picker, and saved as a
// download.

#include "file_chooser.hpp"

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "ui/widgets/fields.hpp"

namespace skewlab {
namespace {

class NameDialog final : public Dialog {
 public:
  NameDialog(Agenda& agenda, FileRequest request)
      : agenda_(agenda), request_(std::move(request)), name_(*request_.new_name) {}

  bool show(KeyCode key) override {
    if (!widget::begin_dialog("name", request_.title, 460)) return true;
    bool confirmed = text_box(widget::take_row(30), name_, std::exchange(wants_focus_, false));
    Path file = to_path(trim(name_)).filename();
    const bool is_usable =
        path_text(file) == trim(name_) && !file.empty() && !path_text(file).starts_with('.');
    widget::paragraph(is_usable ? "It is downloaded. Keep it in one folder with its pictures."
                                : "Give a file's name, with no folder.",
                      is_usable ? look().colors().muted : look().colors().warning, Type::Small);
    const std::optional<std::size_t> choice =
        widget::button_row(std::array<std::string_view, 2>{"Cancel", request_.verb});
    confirmed = is_usable && (confirmed || choice == 1U || key == KeyCode::Enter);
    if (lowercase(path_text(file.extension())) != request_.extensions.front())
      file += request_.extensions.front();
    if (confirmed)
      agenda_.later([then = request_.then, file = full_path(request_.folder / file)] { then(file); });
    return widget::end_dialog(confirmed || choice == 0U || key == KeyCode::Escape);
  }

 private:
  Agenda& agenda_;
  FileRequest request_;
  std::string name_;
  bool wants_focus_ = true;
};

}  // namespace

std::optional<FileRequest>& wanted_file() {
  static std::optional<FileRequest> request;
  return request;
}

void choose_file(Dialogs& dialogs, FileRequest request) {
  if (request.new_name) return dialogs.open(std::make_unique<NameDialog>(dialogs.agenda, std::move(request)));
  wanted_file() = std::move(request);
}

}  // namespace skewlab
