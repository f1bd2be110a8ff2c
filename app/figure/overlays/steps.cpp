// A ghost of the entity before each step, and an arrow that follows the step.

#include <algorithm>

#include "eval/terms.hpp"
#include "figure/entities.hpp"
#include "figure/matrix_cells.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

class StepsPainter {
 public:
  StepsPainter(Sheet& sheet, const Subject& subject)
      : sheet_(sheet), subject_(subject), node_(subject.node), terms_(own_terms(node_)) {
    std::erase_if(terms_, [](const FactorTerm& term) { return !term.is_played; });
    if (node_.props->space->step_order == StepOrder::Acting) std::ranges::reverse(terms_);
  }

  void paint_ghosts() {
    for_each_step([&](std::size_t i) {
      const Color color = i == 0 ? sheet_.colors.muted : color_of(node_, terms_[i - 1], sheet_.colors);
      paint_ghost(sheet_.painter, subject_.frame, subject_.index, local_at(static_cast<double>(i)),
                  subject_.frame.camera, sheet_.pen(color, 1.8, 7));
    });
  }

  void paint_arrows() {
    int number = 0;
    for_each_step([&](std::size_t i) {
      // The anchor shows the step if it moves, and otherwise the corner that moves most.
      std::vector<Vec2> trail = trail_of(i, node_.pivot());
      const bool anchor_moves = reach_of(trail) > 30 * sheet_.scale;
      for (const Vec2 corner : local_extent(subject_.frame, subject_.index).corners()) {
        if (!anchor_moves && reach_of(trail_of(i, corner)) > 1.5 * reach_of(trail))
          trail = trail_of(i, corner);
      }
      if (trail.size() < 2) return;
      const Color color = color_of(node_, terms_[i], sheet_.colors);
      const Vec2 middle = trail[trail.size() / 2];
      const Vec2 chord = trail.back() - trail.front();
      const Vec2 bulge = middle - (trail.front() + chord / 2.0);
      sheet_.painter.arrow(std::move(trail), sheet_.pen(color, 3));
      const std::string name =
          terms_[i].factor ? std::string(verb(*terms_[i].factor)) : replace_all(terms_[i].name, "-", "−");
      sheet_.label(std::to_string(++number) + "  " + name, color, middle,
                   glm::length(bulge) > 1 ? bulge : -perpendicular(chord));
    });
  }

 private:
  /// Those that do something, as far as `progress` has begun them.
  template <typename Visit>
  void for_each_step(Visit visit) const {
    constexpr std::size_t most = 12;
    for (std::size_t i = 0; i < std::min(terms_.size(), most); ++i) {
      if (terms_[i].applied > 0 && terms_[i].matrix != Mat4{1}) visit(i);
    }
  }

  [[nodiscard]] std::optional<Mat4> local_at(double steps) const {
    return own_matrix(node_.props->pose, node_.size, node_.steps(),
                      steps / static_cast<double>(terms_.size()), node_.props->space->step_order);
  }

  [[nodiscard]] std::vector<Vec2> trail_of(std::size_t step, Vec2 point) const {
    constexpr int pieces = 36;
    std::vector<Vec2> trail;
    for (int i = 0; i <= pieces; ++i) {
      const auto seen = projection_with(
          subject_.frame, node_, local_at(static_cast<double>(step) + terms_[step].applied * i / pieces));
      if (const std::optional<Vec2> place = seen ? (*seen)(point) : std::nullopt)
        trail.push_back(subject_.frame.camera * *place);
    }
    return trail;
  }

  [[nodiscard]] static double reach_of(std::span<const Vec2> trail) {
    return trail.empty() ? 0 : glm::length(bounds(trail).size());
  }

  Sheet& sheet_;
  const Subject& subject_;
  const Node& node_;
  /// In the order that they are played.
  std::vector<FactorTerm> terms_;
};

}  // namespace

const OverlayPainter steps_overlay{
    .layer = Layer::Shadow,
    .paint_always = [](Sheet& sheet, const Subject& subject) { StepsPainter(sheet, subject).paint_ghosts(); },
    .describe = [](Sheet& sheet, const Subject& subject,
                   const Measured&) { StepsPainter(sheet, subject).paint_arrows(); }};

}  // namespace skewlab
