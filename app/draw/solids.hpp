#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "draw/depth_order.hpp"
#include "draw/painter.hpp"
#include "math/mesh.hpp"

namespace skewlab {

/// What lies in front of a part of a line, from least to most.
enum class Cover : std::uint8_t {
  None,
  /// A translucent face.
  Veil,
  /// A picture or a shape that may not fill its plate. The line is painted beneath it.
  Patchy,
  Opaque,
};

struct SolidPen {
  enum class Hidden : std::uint8_t {
    /// Faint behind a translucent face, and dashed too behind an opaque one.
    Faint,
    /// Dashed behind either, as the edges of a solid are.
    Dashed,
    /// Painted beneath the faces, as a grid is.
    Beneath,
  };

  Color color;
  double width = 1;
  Hidden hidden = Hidden::Faint;
  /// On and off.
  Vec2 dash{0};
  /// At its end, and at its start.
  int heads = 0;
};

/// Gathers what stands in a space, as one viewer sees it, and paints it so that the nearer hides the farther.
/// There is no depth buffer: faces are sorted, and lines are cut where they pass behind them, so all stays
/// vectors.
class Solids {
 public:
  /// `to_stage` leads from the space to x, y and a z that grows towards the viewer. `depths` are the least
  /// and the greatest z that are seen.
  Solids(const Mat4& to_stage, const Rect& area, std::optional<std::array<double, 2>> depths = {});

  /// What follows is in the units that `model` leads from to the space.
  void place(const Mat4& model);
  [[nodiscard]] const Mat4& model() const { return model_; }
  /// x and y on the stage, and its nearness. Empty if it is out of sight.
  [[nodiscard]] std::optional<Vec3> seen(Vec3 point) const;
  /// For painting the plane z = 0.
  [[nodiscard]] Projection projection() const;

  /// Shaded by how it faces the light. With a `winding` of 1 or -1, as a Mesh's, it is left out while it
  /// faces away.
  void face(Line3 corners, Color color, int winding = 0);
  /// Something that was painted under projection(), within `outline`. With `is_cut`, it may reach beyond
  /// that.
  void flat(DisplayList list, std::span<const Vec2> outline, Cover cover, bool is_cut = false);
  void line(std::span<const Vec3> points, const SolidPen& pen);
  /// A dot or words that are painted about a point on the stage, faintly if that is hidden. It stands `proud`
  /// of the faces that it touches.
  void upright(Vec3 point, const Rect& box, double proud,
               std::function<void(Painter&, Vec2 at, Cover)> paint);

  /// The same for words that keep clear of lines. They are moved by the first of `shifts` that does so. If
  /// none does, they are left out, unless they are needed.
  void words(Vec3 point, const Rect& box, std::vector<Vec2> shifts, bool is_needed,
             std::function<void(Painter&, Vec2 at, Cover)> paint);

  /// Returns false if the faces were over a limit, so that some are left out or out of order.
  bool paint(Painter& painter, double pixel) const;

  /// How near the viewer the nearest thing at this point is. Lines and dots count from `reach` away, and come
  /// first.
  [[nodiscard]] std::optional<double> nearness_at(Vec2 point, double reach) const;
  /// Convex, round all that it holds.
  [[nodiscard]] std::vector<Vec2> outline() const;

  /// While this is set, what is added is faint, hides nothing, and has dashed lines of this colour.
  std::optional<Color> ghost;

 private:
  friend class SolidPainter;

  /// One for each plate.
  struct Surface {
    Color color;
    Cover cover = Cover::None;
    /// Null for a face.
    std::shared_ptr<const DisplayList> list;
    bool is_cut = false;
  };
  struct SeenLine {
    Line3 points;
    SolidPen pen;
  };
  struct Upright {
    Vec3 at;
    Rect box;
    double proud = 0;
    std::function<void(Painter&, Vec2, Cover)> paint;
    std::vector<Vec2> shifts;
    bool is_needed = true;
  };

  /// Returns false if it is seen edge-on, or not at all.
  bool add_plate(Line3 corners, Surface surface);

  Mat4 to_stage_;
  Mat4 from_stage_;
  Rect area_;
  std::optional<std::array<double, 2>> depths_;
  Mat4 model_{1};
  Mat4 whole_{1};
  double handedness_ = 1;
  /// Of what is seen, in the model's units.
  std::vector<Vec4> sides_;

  std::vector<Plate> plates_;
  std::vector<Surface> surfaces_;
  std::vector<SeenLine> lines_;
  std::vector<Upright> uprights_;
  bool is_full_ = false;
};

}  // namespace skewlab
