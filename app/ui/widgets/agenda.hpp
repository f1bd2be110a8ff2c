#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "ui/widgets/notices.hpp"

namespace skewlab {

/// Work that waits until the panels of this frame are done, so that it may replace what they are showing.
class Agenda {
 public:
  void later(std::function<void()> work) { waiting_.push_back(std::move(work)); }
  void run(Notices& notices) {
    for (const std::function<void()>& work : std::exchange(waiting_, {})) notices.attempt(work);
  }

 private:
  std::vector<std::function<void()>> waiting_;
};

}  // namespace skewlab
