#include "ui/dialogs/question.hpp"

#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

class Question final : public Dialog {
 public:
  Question(Agenda& agenda, std::string title, std::string detail, std::vector<Answer> answers)
      : agenda_(agenda), title_(std::move(title)), detail_(std::move(detail)), answers_(std::move(answers)) {}

  bool show(KeyCode key) override {
    if (!widget::begin_dialog("question", title_, 460)) return true;
    widget::paragraph(detail_, look().colors().muted);
    std::vector<std::string_view> labels{"Cancel"};
    for (const Answer& answer : answers_) labels.push_back(answer.label);
    std::optional<std::size_t> choice = widget::button_row(labels);
    if (key == KeyCode::Escape) choice = 0;
    if (key == KeyCode::Enter) choice = answers_.size();
    if (choice > 0U) agenda_.later(answers_[*choice - 1].then);
    return widget::end_dialog(choice.has_value());
  }

 private:
  Agenda& agenda_;
  std::string title_;
  std::string detail_;
  std::vector<Answer> answers_;
};

}  // namespace

void ask(Dialogs& dialogs, std::string title, std::string detail, std::vector<Answer> answers) {
  dialogs.open(
      std::make_unique<Question>(dialogs.agenda, std::move(title), std::move(detail), std::move(answers)));
}

}  // namespace skewlab
