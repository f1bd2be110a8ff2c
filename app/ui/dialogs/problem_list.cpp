#include "ui/dialogs/problem_list.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "platform/system.hpp"
#include "ui/widgets/imgui_compat.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

bool has_news(const ProblemWatch& watch) {
  return std::ranges::any_of(
      watch.all(), [&](const Problem& problem) { return std::ranges::count(watch.accepted, problem) == 0; });
}

std::size_t first_unchecked(const ProblemWatch& watch, std::size_t from = 0) {
  while (from < watch.count() && watch.is_checked(from)) ++from;
  return from;
}

void go_to_problem(Editor& editor, const Problem& problem) {
  editor.apply(action::ShowSlide{problem.slide});
  editor.apply(action::ShowClick{problem.click});
  editor.apply(action::Select{problem.entity});
}

std::string count_of_problems(std::span<const Problem> problems) {
  const auto errors = static_cast<std::size_t>(std::ranges::count(problems, true, &Problem::is_error));
  const auto some = [](std::size_t count, const char* noun) {
    return count == 0 ? "" : format_count(count) + noun + (count == 1 ? "" : "s");
  };
  if (problems.empty()) return "No problems";
  return some(errors, " error") + (errors > 0 && errors < problems.size() ? " and " : "") +
         some(problems.size() - errors, " note");
}

class ProblemList final : public Dialog {
 public:
  ProblemList(Agenda& agenda, ProblemWatch& watch, Editor& editor, std::string verb = "",
              std::function<void()> then = {})
      : agenda_(agenda),
        watch_(watch),
        editor_(editor),
        verb_(std::move(verb)),
        then_(std::move(then)),
        problems_(watch.all()),
        next_(first_unchecked(watch)) {}

  [[nodiscard]] bool is_busy() const override { return next_ < watch_.count(); }

  bool show(KeyCode key) override {
    const bool was_busy = is_busy();
    if (was_busy) {
      watch_.check(next_);
      next_ = first_unchecked(watch_, next_);
      problems_ = watch_.all();
    }
    const std::string title =
        is_busy() ? "Checking slide " + format_count(next_ + 1) + " of " + format_count(watch_.count()) + "…"
                  : count_of_problems(problems_);
    if (!widget::begin_dialog("problems", title, 720)) return true;
    if (!problems_.empty())
      widget::paragraph(
          "Click one to go to it, or choose with ↑ and ↓. A formula with an error is left out of a talk, and "
          "stops an export of its slide.",
          look().colors().muted, Type::Small);
    if (key == KeyCode::Down || key == KeyCode::Up)
      chosen_ = !chosen_
                    ? 0
                    : std::min(key == KeyCode::Down ? *chosen_ + 1 : std::max<std::size_t>(*chosen_, 1) - 1,
                               problems_.size() - 1);
    if (chosen_ >= problems_.size()) chosen_.reset();
    std::optional<std::size_t> picked = rows(key == KeyCode::Down || key == KeyCode::Up);
    if (key == KeyCode::Enter && chosen_) picked = chosen_;
    if (picked)
      agenda_.later([&editor = editor_, problem = problems_[*picked]] { go_to_problem(editor, problem); });

    const std::string go_on = verb_ + (is_busy() ? " now" : " anyway");
    std::vector<std::string_view> labels{"Close"};
    if (then_) labels.emplace_back(go_on);
    const std::optional<std::size_t> choice = widget::button_row(labels);
    const bool is_clear = was_busy && !is_busy() && !has_news(watch_);
    const bool goes_on =
        then_ && !picked &&
        (choice == 1U || key == KeyCode::Enter || is_clear || (key == KeyCode::F5 && verb_ == "Present"));
    if (goes_on) {
      watch_.accepted = problems_;
      agenda_.later(then_);
    }
    return widget::end_dialog(goes_on || picked || choice || key == KeyCode::Escape || key == KeyCode::Enter);
  }

 private:
  /// Returns the one that was clicked.
  std::optional<std::size_t> rows(bool shows_chosen) {
    constexpr double row_height = 46;
    if (problems_.empty()) return std::nullopt;
    std::optional<std::size_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginChild("list",
                      {0, px(row_height) * static_cast<float>(std::min<std::size_t>(problems_.size(), 8))});
    if (shows_chosen && chosen_) ImGui::SetScrollY(px(row_height) * (static_cast<float>(*chosen_) - 3));
    for (std::size_t i = 0; i < problems_.size(); ++i) {
      Rect row = widget::take_row(row_height);
      if (!ImGui::IsItemVisible()) continue;
      const Problem& problem = problems_[i];
      const std::string message =
          without_hidden_folders(problem.message.substr(0, problem.message.find('\n')));
      if (widget::list_row(std::to_string(i), row, chosen_ == i).clicked) clicked = i;
      widget::tooltip(message);
      paint::disc(widget::cut_left(row, px(28)).centre(), 4.5, problem_color(problem.is_error));
      widget::cut_top(row, px(4));
      const std::string subject = problem.subject();
      paint::fitted_text(
          std::string(problem.is_error ? "Error" : "Note") + (subject.empty() ? "" : " in " + subject),
          widget::cut_top(row, px(18)), look().colors().muted, Type::Small);
      paint::fitted_text(message, widget::cut_top(row, px(20)), look().colors().text);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    return clicked;
  }

  Agenda& agenda_;
  ProblemWatch& watch_;
  Editor& editor_;
  std::string verb_;
  std::function<void()> then_;
  std::vector<Problem> problems_;
  /// The slide to check next.
  std::size_t next_;
  std::optional<std::size_t> chosen_;
};

}  // namespace

Color problem_color(bool is_error) { return is_error ? look().colors().warning : look().colors().rotate; }

void list_problems(Dialogs& dialogs, ProblemWatch& watch, Editor& editor) {
  watch.check_quick_slides();
  dialogs.open(std::make_unique<ProblemList>(dialogs.agenda, watch, editor));
}

void after_problems(Dialogs& dialogs, ProblemWatch& watch, Editor& editor, std::string verb,
                    std::function<void()> then) {
  if (editor.document().slides.empty()) return then();
  watch.check_quick_slides();
  if (first_unchecked(watch) == watch.count() && !has_news(watch)) return then();
  dialogs.open(
      std::make_unique<ProblemList>(dialogs.agenda, watch, editor, std::move(verb), std::move(then)));
}

}  // namespace skewlab
