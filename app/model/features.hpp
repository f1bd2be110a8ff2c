#pragma once

#include <cstdint>
#include <initializer_list>

namespace skewlab {

/// A set of keys that several kinds share. Each shared row names one, and each kind lists those that it
/// takes.
enum class Feature : std::uint8_t {
  Any,             ///< kind, visible
  Drawn,           ///< appear. Without it, an entity is nowhere on the stage.
  Position,        ///< x, y, at, opacity, progress, product, live, repeat, copyOf, warp
  Linear,          ///< angle, skews and scales; corners
  Pivot,           ///< anchor, placement, order, blend
  Chain,           ///< transform, perspective, preserve3d, backface
  Overlays,        ///< overlays
  OverlayOptions,  ///< All of those but the next six.
  AxisOptions,     ///< gridSpacing, gridColor, xLabel, yLabel
  AxisColors,      ///< xColor, yColor
  Width,
  Height,
  Picture,  ///< image, crop
  Color,
  Text,  ///< text, fontSize
  Font,
  Prose,     ///< bold, align
  Wrapping,  ///< bullets. Its text wraps to its width.
  Name,      ///< labelAt. Its text stands beside it, and is no part of its shape.
  Stroke,
  StrokeWidth,
  Dash,
  Heads,
  StrokeScaling,
  Ends,  ///< from, to
  Snap,
  Clip,
  Coordinates,  ///< unit, range, tickSize
  Subject,      ///< of
  Depth,        ///< depth
  ZAxis,        ///< zLabel
};

/// Some of the enumerators of a small enum: bit i stands for enumerator i.
template <typename Enum>
class EnumSet {
 public:
  constexpr EnumSet(std::initializer_list<Enum> members = {}) {
    for (const Enum member : members) bits_ |= 1U << static_cast<unsigned>(member);
  }

  [[nodiscard]] constexpr bool has(Enum member) const {
    return (bits_ >> static_cast<unsigned>(member) & 1U) != 0;
  }
  [[nodiscard]] constexpr EnumSet operator|(EnumSet other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  std::uint32_t bits_ = 0;
};

using Features = EnumSet<Feature>;

namespace features {

inline constexpr Features position{Feature::Drawn, Feature::Position, Feature::Chain};
/// These also act on an entity's children, whatever its kind.
inline constexpr Features transform = position | Features{Feature::Linear, Feature::Pivot};
inline constexpr Features overlay_options{Feature::OverlayOptions, Feature::AxisOptions, Feature::AxisColors,
                                          Feature::ZAxis};
/// What most kinds take.
inline constexpr Features usual = transform | overlay_options | Features{Feature::Overlays};
inline constexpr Features size{Feature::Width, Feature::Height, Feature::Clip};
inline constexpr Features text{Feature::Text, Feature::Font};
inline constexpr Features prose = text | Features{Feature::Prose};
inline constexpr Features paragraphs = prose | Features{Feature::Wrapping};
inline constexpr Features closed_stroke{Feature::Stroke, Feature::StrokeWidth, Feature::Dash,
                                        Feature::StrokeScaling};
inline constexpr Features stroke = closed_stroke | Features{Feature::Heads};

}  // namespace features
}  // namespace skewlab
