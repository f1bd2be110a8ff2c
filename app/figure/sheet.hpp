#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/ink_survey.hpp"
#include "draw/label_placer.hpp"
#include "draw/painter.hpp"
#include "eval/frame.hpp"
#include "eval/traces.hpp"
#include "figure/label_plan.hpp"
#include "figure/viewing.hpp"

namespace skewlab {

/// What overlays draw on: a painter, the colours, and labels that wait until everything else is drawn so
/// that they can find room and lie on top.
class Sheet {
 public:
  Sheet(const Frame& shown, const Viewing& viewing);

  /// Queues a label `gap` from `point`, on the side `away` if there is room.
  void label(const std::optional<std::string>& text, Color color, Vec2 point, Vec2 away, double gap = 8);
  /// The same for what is long, such as an arc. It lets its entity's other labels find room first.
  void yielding_label(const std::optional<std::string>& text, Color color, Vec2 point, Vec2 away, double gap);
  /// The same above `point`, and above the labels queued since start_entity(). It climbs over one as that
  /// comes near, so it never has to jump past it.
  void sentence(const std::optional<std::string>& text, Color color, Vec2 point, double gap);
  void start_entity(std::size_t index);
  /// The same for an entity's text as a name, which goes with it if it leaves the stage. The gap is not
  /// scaled. A pinned one stands where it wishes, whatever is there.
  void name(const Node& node, Color color, LabelWish wish, bool is_pinned);
  /// Queues a box of `size` in the same way; `paint` is told where it found room.
  void card(Vec2 size, Vec2 point, Vec2 away, double gap, std::function<void(const Rect&)> paint);
  /// Whether anything is queued that will look for room.
  [[nodiscard]] bool has_free_labels() const;
  /// What those labels wish for, and what is in their way. Nothing can be painted after it.
  [[nodiscard]] Rehearsal rehearsal() &&;
  /// Places and paints what was queued.
  void paint_queued(const LabelPlan& plan = {});

  /// A dashed line of construction. Labels need not avoid it: finish() breaks it round any words.
  void guide(Vec2 from, Vec2 to, const Pen& pen);
  /// Paints on top of an entity's descendants, once paint_postponed() is told that they are done.
  void postpone(const Node& node, std::function<void()> paint);
  /// The nodes before `end` have been painted.
  void paint_postponed(std::size_t end) {
    for (; postponed_.size() > held_ && postponed_.back().first <= end; postponed_.pop_back())
      postponed_.back().second();
  }
  /// While `paint` runs, what was postponed before it goes on waiting.
  void hold_postponed(const std::function<void()>& paint) {
    const std::size_t before = std::exchange(held_, postponed_.size());
    paint();
    held_ = before;
  }
  [[nodiscard]] DisplayList finish();

  /// Where the painter's bend takes a point. Labels stand there, upright.
  [[nodiscard]] Vec2 bent(Vec2 point) const { return painter.bend()(point).value_or(point); }

  /// A pen whose width and dash follow `scale`.
  [[nodiscard]] Pen pen(Color color, double width, double dash = 0) const {
    return {color, width * scale * weight, dash * scale, halo};
  }

  /// A rounded patch that keeps lines from running through words.
  void backing(const Rect& box, double opacity = 1);
  /// Keeps leaders and guides off small words, and labels too if there is room near by.
  void spare(const Rect& box);
  /// Keeps them all off words.
  void reserve(const Rect& box);
  /// Grid lines too.
  void keep_clear(const Rect& box, double opacity);
  /// A raised panel for a matrix.
  void panel(const Rect& box);

  [[nodiscard]] bool is_over_picture(const Rect& box) const;
  [[nodiscard]] bool is_transparent() const { return is_transparent_; }

  /// The factor for type that is designed for a 1280 × 720 stage. It never falls below `least`.
  [[nodiscard]] double type_scale(double least = least_scale) const;

  static constexpr double least_scale = 0.45;

  const Frame& frame;
  const Rect stage;
  const Palette& colors;
  /// The background, as far as there is one.
  const Color paper;
  /// Strokes and gaps are designed for a 1280 × 720 stage, and follow others by this factor.
  const double scale;
  /// The scene's lineWeight.
  const double weight;
  /// Stage units to an output pixel.
  const double pixel;
  /// What the title and the caption leave free. A row of factors takes its height from the foot of it.
  Rect room;
  /// Whether words need a backing, because a grid runs under them.
  bool over_grid = false;
  /// The boxes round the first few pictures.
  std::vector<Rect> pictures;
  /// What pen() draws beneath a line.
  Color halo = transparent;
  /// How many more lines the grids may draw.
  int grid_lines_left = 50'000;
  /// Null until one is drawn.
  std::shared_ptr<const Traces> traces;
  NoteList notes;
  Painter painter;
  LabelPlacer placer;

 private:
  struct Queued : LabelRequest {
    Color color;
    std::shared_ptr<const TextBlock> text;
    std::function<void(const Rect&)> paint;
    /// Where it found room.
    Rect box;
    bool is_name = false;
    bool yields = false;
  };

  [[nodiscard]] std::shared_ptr<const TextBlock> label_text(const std::string& text);
  [[nodiscard]] bool is_guide(const Stroke& stroke) const;
  /// Tells the placer of all that has been painted.
  void survey();
  [[nodiscard]] LabelKey next_key(std::int32_t hue) { return {subject_, hue, ranks_[hue]++}; }
  [[nodiscard]] Rect place_sentence(const Queued& sentence);
  void place(Queued& queued, const LabelCourse& course);
  void paint_leader(const Queued& label);
  void paint_words(const Queued& label);
  [[nodiscard]] bool is_see_through(const Rect& box) const {
    return is_transparent_ && !is_over_picture(box);
  }

  bool is_transparent_;
  std::size_t names_ = 0;
  /// The entity whose overlays are being painted, and how many labels it has of each hue.
  std::size_t subject_ = 0;
  std::map<std::int32_t, int> ranks_;
  std::vector<Queued> queued_;
  std::vector<std::pair<std::size_t, std::function<void()>>> postponed_;
  std::size_t held_ = 0;
  std::vector<Pen> guide_pens_;
  std::vector<Rect> words_;
  Tints tints_;
};

}  // namespace skewlab
