#pragma once

#include <string>

#include "media/text_layout.hpp"
#include "model/kind_fields.hpp"
#include "model/overlays.hpp"
#include "model/property.hpp"

namespace skewlab {

/// What keys interpolate. Matrix exists to show why it is wrong.
enum class Blend : std::uint8_t { Properties, Matrix };
enum class Heads : std::uint8_t { None, End, Both };
enum class Bullets : std::uint8_t { None, Together, OneByOne };
/// The side that a name is pinned to, clockwise from the top of the stage.
enum class LabelAt : std::uint8_t { Auto, N, Ne, E, Se, S, Sw, W, Nw };
enum class Backface : std::uint8_t { Visible, Hidden };
/// Whose factors are shown and played: the entity's own, or the matrices from the top of the tree down to it.
enum class Product : std::uint8_t { Own, World };

/// The order in which `progress` plays a product: from the right, as its factors act, or from the left.
enum class StepOrder : std::uint8_t { Acting, Written };

struct SpaceProps {
  /// A TransformChain.
  ParsedText transform;
  std::optional<double> perspective;
  bool preserve3d = false;
  Backface backface = Backface::Visible;
  Product product = Product::Own;
  StepOrder step_order = StepOrder::Acting;
  /// In a space.
  double z = 0;
  double scale_z = 1;
  std::optional<double> depth;

  bool operator==(const SpaceProps&) const = default;
};

/// What holds it in place. Each text is a PointList.
struct PinProps {
  ParsedText at, corners, from, to;
  std::optional<double> snap;

  bool operator==(const PinProps&) const = default;
};

/// What acts on an entity together with its children.
struct TreeProps {
  /// A Repeat.
  ParsedText repeat;
  std::string copy_of;
  bool clip = false;
  /// Its one field is the whole expression.
  ParsedText warp;
  /// In a copy: the values that held an {item.KEY}, as they were before it was filled in.
  std::vector<std::pair<const PropertyInfo*, Value>> written;

  [[nodiscard]] bool makes_copies() const { return !repeat.empty() || !copy_of.empty(); }
  bool operator==(const TreeProps&) const = default;
};

struct StrokeProps {
  std::optional<Paint> color;
  double width = 4;
  NumberList dash;
  bool scales = false;
  Heads heads = Heads::None;

  bool operator==(const StrokeProps&) const = default;
};

/// How the overlays look. A wording that is empty is the usual one.
struct OverlayProps {
  /// See pair_of().
  Value grid_spacing;
  NumberList grid_range;
  std::optional<double> basis_length;
  std::optional<Paint> x_color, y_color, z_color, grid_color;
  std::string x_label, y_label, z_label, angle_label, skew_x_label, skew_y_label, area_label, ellipse_label,
      eigen_label, matrix_label, warning_label;

  bool operator==(const OverlayProps&) const = default;
};

/// A number that is worked out from others.
struct Link {
  const PropertyInfo* property = nullptr;
  Expression expression;

  bool operator==(const Link&) const = default;
};

/// Everything about an entity that a key, a slide or --set can change: what kinds share, and then their own.
struct Props {
  Pose pose;
  std::optional<double> width;
  std::optional<double> height;
  double progress = 1;
  Blend blend = Blend::Properties;
  double opacity = 1;
  bool visible = true;
  KindId kind;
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
  LabelAt label_at = LabelAt::Auto;
  std::optional<bool> live;
  /// The click of its slide that it comes in on. At 0 it is there from the start.
  double appear = 0;
  Boxed<StrokeProps> stroke;
  Boxed<OverlayProps> overlay_options;
  Boxed<SpaceProps> space;
  Boxed<PinProps> pins;
  Boxed<TreeProps> tree;
  KindFields own;
  /// In the order of the property table.
  std::vector<Link> links;

  /// Whether it takes more than its pose to place it and its children.
  [[nodiscard]] bool has_space() const {
    return (!space.is_untouched() && *space != SpaceProps{}) || is_pinned();
  }
  /// Whether `corners` takes the place of its pose.
  [[nodiscard]] bool is_pinned() const { return !pins.is_untouched() && !pins->corners.empty(); }
  /// False if it surely holds no expression, TeX or id. It is quick, so that most sprites can be passed over.
  [[nodiscard]] bool may_have_expressions() const {
    return !links.empty() || !text.empty() || !overlay_options.is_untouched() || !space.is_untouched() ||
           !pins.is_untouched() || !tree.is_untouched() || !own.is_untouched();
  }
  [[nodiscard]] const Expression* link(const PropertyInfo& property) const;
  /// Null unless an {item.KEY} has been filled in there.
  [[nodiscard]] const Value* as_written(const PropertyInfo& property) const;
  /// Null takes it away. Either way, what was written there is forgotten.
  void set_link(const PropertyInfo& property, const Expression* expression);

  bool operator==(const Props&) const = default;
};

using EntityProperty = Property<Props>;

/// For a row that holds a rectangle, which range_box() reads.
inline constexpr std::string_view rectangle_parts = "least x, least y, greatest x, greatest y";
inline constexpr std::string_view rectangle_example = "[-4, -3, 4, 3]";
[[nodiscard]] inline Rect range_box(const NumberList& range) {
  const std::size_t half = range.size() / 2;
  return bounds(std::array{Vec2{range[0], range[1]}, Vec2{range[half], range[half + 1]}});
}

using EntityRows = PropertyTable<Props>;

/// A row of the entities' table. Any number in it may be a link.
template <typename Reach>
[[nodiscard]] EntityProperty entity_row(Reach reach, PropertyInfo info) {
  EntityProperty row = make_property<Props>(reach, std::move(info));
  row.links = row.kind == ValueKind::Number;
  return row;
}

namespace detail {
template <typename Fields, typename Field>
Fields fields_with(Field Fields::*);
}  // namespace detail

/// A row for one of a kind's own fields: kind_row<&PlaneFields::unit>({.key = "unit", …}).
template <auto Member>
[[nodiscard]] EntityProperty kind_row(PropertyInfo info) {
  using Fields = decltype(detail::fields_with(Member));
  const auto reach = [](auto& props) -> auto& {
    if constexpr (std::is_const_v<std::remove_reference_t<decltype(props)>>) {
      return props.own.template get<Fields>().*Member;
    } else {
      return props.own.template edit<Fields>().*Member;
    }
  };
  return entity_row(reach, std::move(info));
}

/// The shared rows, and those of every kind.
[[nodiscard]] const EntityRows& entity_properties();
/// Null unless this is exactly the key of one.
[[nodiscard]] const EntityProperty* entity_property_keyed(std::string_view key);
/// It forgives spelling, and throws for an unknown key.
[[nodiscard]] const EntityProperty& entity_property(std::string_view key);
/// The row of the number that an entity of this kind stands for, or null.
[[nodiscard]] const EntityProperty* value_property(const Kind& kind);

/// The names that stand for variables in the code of this row, and so for no entity. They may be empty.
using Variables = std::array<std::string_view, 2>;
[[nodiscard]] Variables variables_of(const PropertyInfo& row, const Props& props);
[[nodiscard]] inline bool is_variable(const Reference& reference, const Variables& variables) {
  return reference.key.empty() && (reference.id == variables[0] || reference.id == variables[1]);
}

/// Whether the property can change the picture of an entity that is otherwise as `props` says.
[[nodiscard]] bool applies(const PropertyInfo& property, const Props& props);
/// Throws for a negative size, which only a vector may have.
void check_for_kind(const Kind& kind, const PropertyInfo& property, const Value& value);
/// What a scene's file is searched for, to give the line of a fault in this value. Empty if it can have none.
[[nodiscard]] std::string mention_of(const PropertyInfo& property, const Value& value);

}  // namespace skewlab
