#pragma once

#include "ui/desk.hpp"

namespace skewlab {

struct Answer {
  std::string_view label;
  std::function<void()> then;
};

/// Shows a question with these answers after "Cancel". Enter gives the last, and Esc cancels.
void ask(Desk& desk, std::string title, std::string detail, std::vector<Answer> answers);

}  // namespace skewlab
