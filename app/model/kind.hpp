// The interface of a kind of entity. Each file of kinds/ fills in one Kind, and the rest of the program asks
// that Kind what to do: it never asks which kind it is.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "math/solid_geometry.hpp"
#include "model/value.hpp"

namespace skewlab {

// A kind takes part in every stage, so its functions take types that later folders define.
template <typename Owner>
struct Property;
struct Props;
struct Entity;
struct Frame;
struct Node;
class Painter;
class Sheet;
class Solids;
struct ShownNode;
struct HitTest;
struct VertexGrab;
struct Starter;
enum class OverlayPass : std::uint8_t;

/// What an entity ever is: by itself, by its keys, and on slides. For warnings about keys that have no
/// effect.
class Usage {
 public:
  Usage(const Entity& subject, bool is_parent) : entity(subject), has_children(is_parent) {}
  virtual ~Usage() = default;

  /// Whether any value that this key ever has passes the test.
  [[nodiscard]] virtual bool ever(std::string_view key,
                                  const std::function<bool(const Value&)>& test) const = 0;
  [[nodiscard]] virtual bool is_in_space() const = 0;
  /// Whether it is ever other than its default.
  [[nodiscard]] bool is_given(std::string_view key) const;

  const Entity& entity;
  const bool has_children;
};

/// Where an entity's size comes from.
enum class Sizing : std::uint8_t {
  /// It has no rectangle.
  None,
  /// Its width and height, or else its kind's natural size, its picture or its text.
  Rectangle,
  /// The same, but they may be negative: it is a line from its origin to (width, height), with no area.
  Vector,
  /// Its width and height, or 1 unit of its space.
  Solid,
  /// Its text alone.
  Text,
};

/// The coordinates that an entity gives its descendants.
struct Axes {
  /// Pixels to a unit. y is negative where it points up.
  Vec2 unit{1};
  /// What it draws, in those units.
  Rect range;
};

/// The same for a space, and where it is seen from.
struct SpaceAxes {
  /// It turns them to face the viewer, and puts them in perspective.
  Mat4 view{1};
  Box3 range;
  /// 1 or 2.
  int up = 1;
};

/// All that is particular to one kind. Any function may be null.
struct Kind {
  /// As the scene file spells it.
  std::string_view name;
  std::string_view help;

  // Its keys.

  /// The shared rows that it takes.
  Features features;
  /// Those of them that have an effect even without the key or the overlay that they usually need.
  Features always;
  /// The rows of its own fields: see kind_row().
  std::vector<Property<Props>> (*rows)() = nullptr;
  /// Unset, every overlay is drawn for it.
  std::optional<EnumSet<Overlay>> overlays;
  /// Why it shows nothing, if its keys leave it so.
  std::optional<std::string> (*why_blank)(const Usage&) = nullptr;
  /// The built-in pictures that it draws without being asked, which a page must carry.
  std::span<const std::string_view> art;

  // Evaluation.

  Sizing sizing = Sizing::Rectangle;
  std::optional<Vec2> natural_size;
  TextSyntax text_syntax = TextSyntax::Plain;
  /// It shows whatever picture, colour or text it is given, and with none it is a group. Its text is part of
  /// that picture, so the style's `textScale` leaves it alone.
  bool may_be_group = false;
  /// Set if it is a coordinate system.
  Axes (*axes)(const Props&) = nullptr;
  /// Set, with `axes`, if that has three dimensions.
  SpaceAxes (*space_axes)(const Props&) = nullptr;
  /// Changes those of the shared defaults that do not suit it.
  void (*adjust)(Props&) = nullptr;
  /// Works out what others may read of it, once it has its matrix in a space.
  void (*place)(Frame&, Node&) = nullptr;
  /// TeX that follows its own text.
  std::string (*write_tex)(Frame&, const Node&) = nullptr;
  /// Works out what it will paint, such as Node::contours. It runs again only when something that it reads
  /// has changed: its keys, its size, or the numbers that its expressions name.
  void (*prepare)(Frame&, Node&) = nullptr;
  /// Takes the place of prepare() in a space.
  void (*prepare_solid)(Frame&, Node&) = nullptr;
  /// The name that its own code gives to a variable, which hides any id or value of that name there.
  std::string_view (*variable)(const Props&) = nullptr;
  /// Whether prepare() also reads its matrix and its plane.
  bool prepares_in_place = false;
  /// Adds to what `inspect` prints.
  void (*describe)(const Frame&, const Node&, Json::Object&) = nullptr;

  // Drawing.

  void (*paint)(Painter&, const ShownNode&) = nullptr;
  /// Whether paint() paints just one square-cornered sprite, as Node::look says. Many such make a Crowd.
  bool (*is_one_sprite)(const Props&) = nullptr;
  /// Takes the place of paint() in a space, where a kind without it is flat. The sheet is null where no words
  /// are wanted.
  void (*paint_solid)(Solids&, const ShownNode&, Sheet*) = nullptr;
  /// Whether it is flat there all the same.
  bool (*is_flat)(const Props&) = nullptr;
  /// It shows nothing outside a space.
  bool needs_space = false;
  /// For a kind that fills the stage, whatever its matrix. It has no outline, and cannot be picked.
  void (*paint_stage)(Sheet&, const Node&) = nullptr;
  /// After paint(), for what needs the sheet: a grid, or a name that must find room. Ghosts leave it out.
  void (*paint_sheet)(Sheet&, const ShownNode&) = nullptr;
  /// Before paint(), in a picture that has labels: keeps them, and grid lines, off its words.
  void (*claim_room)(Sheet&, const ShownNode&) = nullptr;
  /// Takes the place of the usual overlays.
  void (*paint_overlays)(Sheet&, const Frame&, const Node&, OverlayPass) = nullptr;
  /// Its outline under `view`, which leads from the world. Null, it is that of local_extent().
  std::array<Vec2, 4> (*bounds)(const Frame&, const Node&, const Affine& view) = nullptr;
  /// From the pixels of its text to the painter's units, given its own matrix to those. With this, its text
  /// is typed where it stands.
  Affine (*text_matrix)(const Node&, const Affine&) = nullptr;
  /// Whether a ghost shows it too.
  bool in_ghosts = true;
  /// In perspective it is not bent, but painted under the affine map that holds at its middle.
  bool stays_affine = false;
  /// It marks a position. It is dragged by itself, before any handle, and its name finds room as a label
  /// does.
  bool is_marker = false;

  // Editing.

  bool (*contains)(const Frame&, const Node&, const HitTest&) = nullptr;
  /// Whether it gets handles for skew, scale, angle and anchor.
  bool has_handles = false;
  /// The points that can be dragged one by one, in its own units, and its props with one of them moved.
  std::vector<Vec2> (*vertices)(const Node&) = nullptr;
  Props (*move_vertex)(const VertexGrab&, Vec2 to, bool snap) = nullptr;
  /// Restates its own fields in other units, which the matrix leads to. Returns false if they cannot be.
  bool (*convert_units)(Props&, const Affine&) = nullptr;
  /// Changes how it is drawn, so that copies which meet edge to edge show no seam.
  void (*make_seamless)(const Node&, Props&) = nullptr;
  /// Off, its rectangle is not what is drawn, so the editor shows that only while it can be dragged.
  bool shows_rectangle = true;
  /// Whether pointing at it in a talk takes hold of it.
  bool live_in_talk = true;
  /// Whether the inspector starts with its text.
  bool text_comes_first = false;
  /// Fills in a new one. With this, the Add menu has it.
  void (*start)(Starter&) = nullptr;
  /// For one that shows an entity which is being deleted: changes the props so that they go on looking as the
  /// node does.
  void (*detach)(const Frame&, const Node&, Props&) = nullptr;

  [[nodiscard]] bool has(Feature feature) const { return feature == Feature::Any || features.has(feature); }
  [[nodiscard]] bool takes(const PropertyInfo& row) const {
    // A kind may lend one of its own rows, by giving it a feature.
    return row.own_kind != nullptr && row.feature == Feature::Any ? row.own_kind == this
                                                                  : row.own_kind == this || has(row.feature);
  }
  [[nodiscard]] bool has_place() const { return has(Feature::Drawn); }
  /// "an arrow".
  [[nodiscard]] std::string with_article() const;
};

/// In the order of the inspector's list. The first is the default. kinds/registry.cpp defines it.
extern const std::span<const Kind* const> all_kinds;

/// One of all_kinds, in a byte.
class KindId {
 public:
  KindId() = default;
  explicit KindId(Choice choice) : index_(static_cast<std::uint8_t>(choice.index)) {}
  /// For code that makes an entity. Throws if there is no such kind.
  [[nodiscard]] static KindId named(std::string_view name);

  [[nodiscard]] const Kind* operator->() const { return all_kinds[index_]; }
  [[nodiscard]] const Kind& operator*() const { return *all_kinds[index_]; }
  [[nodiscard]] Choice choice() const { return {index_}; }

 private:
  // Only whole props are compared. To treat one kind differently, give Kind a field that says so.
  friend struct Props;
  bool operator==(const KindId&) const = default;

  std::uint8_t index_ = 0;
};

}  // namespace skewlab
