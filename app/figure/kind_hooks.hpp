// What the functions of a Kind are given when it is drawn and edited.
#pragma once

#include <array>
#include <cstdint>

#include "draw/reach.hpp"
#include "figure/sheet.hpp"

namespace skewlab {

/// An entity that has a matrix, about to be painted.
struct ShownNode {
  const Frame& frame;
  const Node& node;
  /// From its own pixels to the painter's units.
  Affine matrix;
  double opacity = 1;

  /// Its `color`, or else `usual`, at its opacity.
  [[nodiscard]] Color color_or(Color usual) const {
    return faded(node.props->color ? node.props->color->in(frame.scheme) : usual, opacity);
  }
  /// The same, where the usual colour is that of text.
  [[nodiscard]] Color ink() const { return color_or(frame.scheme.colors.text); }
};

/// The pointer, as a hit test sees it.
struct HitTest {
  /// From the world to the screen.
  Affine view;
  /// From the entity's own units to the screen. In perspective, it holds about the pointer.
  Affine matrix;
  /// In screen pixels.
  Vec2 at{0};
  /// Pixels to a point.
  double ui_scale = 1;
};

/// The times that overlays are painted: under every entity, just before their own, over them all, and in rows
/// from the foot of the stage up.
enum class OverlayPass : std::uint8_t { Under, Before, Over, Foot };

/// A vertex as it was when it was grabbed.
struct VertexGrab {
  Props props;
  Vec2 size{0};
  std::shared_ptr<const Contours> contours;
  /// Among Kind::vertices(), and where that was.
  std::size_t index = 0;
  Vec2 start{0};
};

/// An entity that is being added.
struct Starter {
  enum class Place : std::uint8_t {
    /// In `plane` if there is one, or else in the middle of the stage.
    NearSelection,
    /// At the top level, where its props put it.
    OnStage,
    /// In `plane`, or else in another; one is added if there is none.
    InPlane,
    /// The same for a space.
    InSpace,
  };

  const Frame& frame;
  /// Each may be null. The plane is the selection, or the one that it lies in.
  const Node* selected = nullptr;
  const Node* plane = nullptr;
  Props props;
  Place place = Place::NearSelection;

  /// Puts its middle at these fractions of the stage.
  void put_on_stage(Vec2 fractions) {
    place = Place::OnStage;
    props.pose.placement = Placement::Anchor;
    const Vec2 point = frame.settings.stage().at(fractions);
    props.pose.position = fractions == Vec2{0.5} ? point : glm::round(point);
  }
};

/// A hit test for a kind that fills its rectangle. One that is flattened can be hit from a little way off.
[[nodiscard]] inline bool inside_rectangle(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  const double slack = is_singular(test.matrix) ? 6 * test.ui_scale : 0;
  const Rect box = node.box();
  // The first test spares most of a crowd the second.
  return reach_of(Sprite{{test.matrix.linear, test.matrix * box.min}, box.size()})
             .grown(slack + 1)
             .contains(test.at) &&
         touches(test.matrix * box, test.at, slack);
}

}  // namespace skewlab
