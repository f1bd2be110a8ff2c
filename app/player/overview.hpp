#pragma once

#include <utility>
#include <vector>

#include "player/presenter.hpp"

// A talk's slides side by side, with one of them marked.

namespace skewlab {

/// The slide that is marked after `key`.
[[nodiscard]] std::size_t moved_in_overview(std::size_t marked, std::size_t count, KeyCode key);

/// Where each slide on the page of the marked one stands.
[[nodiscard]] std::vector<std::pair<std::size_t, Rect>> overview_cells(std::size_t marked, std::size_t count,
                                                                       Pixels screen, double ui_scale);

[[nodiscard]] std::vector<Pane> overview_panes(Presenter& presenter, std::size_t marked, Pixels screen,
                                               double ui_scale);

}  // namespace skewlab
