#pragma once

#include <string>

#include "media/text_layout.hpp"
#include "scene/overlays.hpp"
#include "scene/property.hpp"

namespace skewlab {

/// What keys interpolate. Matrix exists to show why it is wrong.
enum class Blend : std::uint8_t { Properties, Matrix };
/// What the tiles of an Engines entity have in common.
enum class Compare : std::uint8_t { Numbers, Picture };
enum class Filter : std::uint8_t { Linear, Nearest };
enum class Edges : std::uint8_t { Smooth, Hard };

enum class FillRule : std::uint8_t { Nonzero, EvenOdd };
enum class Heads : std::uint8_t { None, End, Both };
enum class Shows : std::uint8_t { Own, World, Inverse };
enum class Cells : std::uint8_t { TwoByTwo, TwoByThree, ThreeByThree, FourByFour };

enum class Bullets : std::uint8_t { None, Together, OneByOne };
enum class Backface : std::uint8_t { Visible, Hidden };
/// Whose factors are shown and played: the entity's own, or the matrices from the top of the tree down to it.
enum class Product : std::uint8_t { Own, World };

struct SpaceProps {
  std::string transform;
  std::optional<double> perspective;
  bool preserve3d = false;
  Backface backface = Backface::Visible;
  Product product = Product::Own;

  bool operator==(const SpaceProps&) const = default;
};

struct ShapeProps {
  std::string d;
  NumberList points;
  bool closed = false;
  FillRule fill_rule = FillRule::Nonzero;
  std::optional<Paint> stroke;
  NumberList dash;
  bool stroke_scales = false;
  Heads heads = Heads::None;
  double corner_radius = 0;
  double start_angle = 0;
  double end_angle = 360;
  double radius = 7;

  bool operator==(const ShapeProps&) const = default;
};

/// Of planes, numbers and matrices.
struct MathProps {
  double unit = 100;
  bool y_up = true;
  NumberList range{-4, -3, 4, 3};
  std::optional<double> tick_size;
  double value = 0;
  double min = 0;
  double max = 100;
  std::string of;
  /// See engines::engines_in().
  std::string only;
  Shows show = Shows::Own;
  Cells cells = Cells::ThreeByThree;

  bool operator==(const MathProps&) const = default;
};

/// How the overlays look. A wording that is empty is the usual one.
struct OverlayProps {
  std::optional<double> grid_spacing;
  NumberList grid_range;
  std::optional<double> basis_length;
  std::optional<Paint> x_color, y_color;
  std::string x_label, y_label, angle_label, skew_x_label, skew_y_label, area_label, ellipse_label,
      eigen_label, matrix_label, warning_label;

  bool operator==(const OverlayProps&) const = default;
};

/// A number that is worked out from others.
struct Link {
  const PropertyInfo* property = nullptr;
  Expression expression;

  bool operator==(const Link&) const = default;
};

/// Everything about an entity that a key, a slide or --set can change.
struct Props {
  Pose pose;
  /// A card's turns about X and Y, in degrees.
  Vec2 turn{0};
  std::optional<double> width;
  std::optional<double> height;
  double progress = 1;
  Blend blend = Blend::Properties;
  Compare compare = Compare::Numbers;
  bool batched = true;
  double count = 1000;
  double opacity = 1;
  bool visible = true;
  EntityKind kind = EntityKind::Sprite;
  Filter filter = Filter::Linear;
  Edges edges = Edges::Smooth;
  Flags overlays;
  std::optional<Paint> color;
  std::string image;
  NumberList crop;
  std::string text;
  std::string font;
  double font_size = 32;
  bool bold = false;
  Align align = Align::Left;
  Bullets bullets = Bullets::None;
  std::optional<bool> live;
  /// The click of its slide that it comes in on. At 0 it is there from the start.
  double appear = 0;
  double stroke_width = 4;
  Boxed<ShapeProps> shape;
  Boxed<MathProps> math;
  Boxed<OverlayProps> marks;
  Boxed<SpaceProps> space;
  /// In the order of the property table.
  std::vector<Link> links;

  /// Whether it takes more than its pose to place it and its children.
  [[nodiscard]] bool has_space() const { return !space.is_untouched() && *space != SpaceProps{}; }
  [[nodiscard]] const Expression* link(const PropertyInfo& property) const;
  /// Null takes it away.
  void set_link(const PropertyInfo& property, const Expression* expression);

  bool operator==(const Props&) const = default;
};

using EntityProperty = Property<Props>;

[[nodiscard]] const PropertyTable<Props>& entity_properties();
[[nodiscard]] const EntityProperty& entity_property(std::string_view key);

/// Whether the property can change the picture of an entity that is otherwise as `props` says.
[[nodiscard]] bool applies(const PropertyInfo& property, const Props& props);
/// Whether it is what an overlay or an axis says.
[[nodiscard]] inline bool is_wording(const PropertyInfo& property) { return property.key.ends_with("Label"); }
/// Throws for a negative size, which only an arrow may have.
void check_for_kind(EntityKind kind, const PropertyInfo& property, const Value& value);
/// What a scene's file is searched for, to give the line of a fault in this value. Empty if it can have none.
[[nodiscard]] std::string mention_of(const PropertyInfo& property, const Value& value);

}  // namespace skewlab
