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
  double stroke_width = 4;

  bool operator==(const Props&) const = default;
};

using EntityProperty = Property<Props>;

[[nodiscard]] const PropertyTable<Props>& entity_properties();
[[nodiscard]] const EntityProperty& entity_property(std::string_view key);

}  // namespace skewlab
