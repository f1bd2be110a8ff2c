#pragma once

#include <functional>
#include <string>

#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/problem_watch.hpp"

namespace skewlab {

[[nodiscard]] Color problem_color(bool is_error);

/// Lists the problems. A click on one shows its slide and selects its entity.
void list_problems(Dialogs& dialogs, ProblemWatch& watch, Editor& editor);

/// Runs `then`, but in a talk names any new problems first. `verb` is "Present" or "Export".
void after_problems(Dialogs& dialogs, ProblemWatch& watch, Editor& editor, std::string verb,
                    std::function<void()> then);

}  // namespace skewlab
