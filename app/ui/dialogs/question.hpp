#pragma once

#include "ui/dialogs/dialog.hpp"

namespace skewlab {

struct Answer {
  std::string_view label;
  std::function<void()> then;
};

/// Shows a question with these answers after "Cancel". Enter gives the last, and Esc cancels.
void ask(Dialogs& dialogs, std::string title, std::string detail, std::vector<Answer> answers);

}  // namespace skewlab
