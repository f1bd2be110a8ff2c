#pragma once

#include <vector>

#include "player/presenter.hpp"

namespace skewlab {

/// What the speaker sees: the slide, the next one, the notes and a timer.
[[nodiscard]] std::vector<Pane> speaker_panes(Presenter& presenter, Pixels size, double seconds);

}  // namespace skewlab
