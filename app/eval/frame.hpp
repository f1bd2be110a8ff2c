#pragma once

#include <memory>

#include "assets/scene_file.hpp"
#include "assets/shown_scene.hpp"
#include "engines/transform_list.hpp"
#include "eval/menko_frame.hpp"
#include "eval/text_store.hpp"
#include "math/contours.hpp"
#include "math/mesh.hpp"

namespace skewlab {

/// How an entity stands in the nearest plane or space above it.
struct InPlane {
  /// That one's node.
  std::size_t plane = 0;
  bool is_space = false;
  /// Pixels to a unit, on each axis: y is negative where it points up.
  Vec2 unit{1};
  /// From the entity's own units to the plane's.
  std::optional<Affine> matrix;
};

/// Each is empty where the camera's numbers fix none.
struct CameraMatrices {
  /// From its space to its eye's coordinates.
  std::optional<Mat4> view;
  std::optional<Mat4> projection;
  /// The same from its own units.
  std::optional<Mat4> own_view;
};

/// An entity's matrices in full, where its pose and its parent's affine map do not say it all.
struct Spatial {
  /// Of its `transform`, with links and blends worked out.
  engines::Steps steps;
  /// Each is empty at a skew of 90 degrees.
  std::optional<Mat4> local;
  /// From the units that its x and y are in to the world.
  std::optional<Mat4> outer;
  std::optional<Mat4> world;
  /// To its plane, or else to the world.
  std::optional<Mat4> reported;
  /// One for each flat ancestor in perspective: times a point, it is positive in front of that one's eye.
  std::vector<Vec4> fronts;
  /// `backface` hides it, or what it is painted on.
  bool is_turned_away = false;

  // What it is in a space, in its own units.
  std::vector<Line3> lines;
  std::shared_ptr<const Mesh> mesh;
  std::unique_ptr<CameraMatrices> camera;
};

/// What is wrong with something that an entity says.
struct Fault {
  /// With its place in the file, if that is known.
  std::string message;
  /// It is a link, or names an entity.
  bool is_link = true;
  /// Empty and null for a title or a caption.
  std::string id;
  const PropertyInfo* property = nullptr;
  std::string cause;
};

/// What can change an entity from one instant of its slide to another.
enum class Timing : std::uint8_t {
  /// Nothing: it was worked out when the slide was compiled.
  Still,
  /// Its ancestors alone. Only its world matrix and its opacity follow them.
  Inherited,
  /// Its own keys, a click, or --set.
  Keyed,
  /// The time, or numbers of entities that change.
  Linked,
};

/// How an entity's rectangle is painted. It is kept here so that a crowd of sprites is drawn from their nodes
/// alone.
struct RectangleLook {
  Color tint = white;
  /// Of its corners, in pixels.
  float radius = 0;
  bool is_filled = false;
  bool is_stroked = false;
  bool nearest = false;
  bool hard_edges = false;
};

/// What tells apart the nodes of an entity that `repeat` or `copyOf` draws more than once.
struct Copy {
  static constexpr std::uint32_t none = UINT32_MAX;

  /// Among those that its own `repeat` makes, row by row.
  std::uint32_t number = 0;
  /// The node that `copyOf` made it from.
  std::uint32_t original = none;
  /// Its parent's `copyOf` names its entity.
  bool is_held = false;
  /// False for the one node that its entity's id names.
  bool is_extra = false;
};

/// An entity at one instant.
struct Node {
  const Entity* entity = nullptr;
  /// With keys, the slide and --set applied.
  const Props* props = nullptr;
  std::optional<std::size_t> parent;
  /// One past its last descendant.
  std::uint32_t end = 0;
  Copy copy;
  /// That of `props`.
  KindId kind;
  Timing timing = Timing::Still;
  /// False when it or an ancestor is hidden.
  bool visible = true;
  /// It is shown with something drawn to explain it.
  bool is_explained = false;
  /// Owned by the Frame's assets.
  const PicturePtr* picture = nullptr;
  std::shared_ptr<const TextBlock> text;
  /// Its outline, for the kinds that have one, in its own units.
  std::shared_ptr<const Contours> contours;
  /// Null outside a plane.
  std::unique_ptr<InPlane> in_plane;
  /// Null where `local` and `world` say it all.
  std::unique_ptr<Spatial> space;
  /// Null unless one of its overlays' labels has live values: see overlay_options().
  std::unique_ptr<OverlayProps> filled_options;
  /// What `props` points to, if that is not the entity's.
  std::unique_ptr<Props> changed;
  RectangleLook look;
  /// In its own units. Only an arrow's may be negative.
  Vec2 size{0};
  /// Empty at a skew of 90 degrees, and in perspective.
  std::optional<Affine> local;
  /// Empty too when an ancestor has no matrix.
  std::optional<Affine> world;
  /// Multiplied down the tree.
  double opacity = 1;
  /// A bit for each of its links that has no answer, and the highest for its `transform` and its `corners`.
  std::uint64_t unanswered = 0;
  static constexpr std::uint64_t unanswered_steps = std::uint64_t{1} << 63;

  /// With the live values in their labels filled in.
  [[nodiscard]] const OverlayProps& overlay_options() const {
    return filled_options ? *filled_options : *props->overlay_options;
  }
  /// It draws nothing of its own, and is there for its children.
  [[nodiscard]] bool is_group() const {
    return kind->may_be_group && picture == nullptr && !text && !props->color && !props->stroke->color;
  }
  [[nodiscard]] bool is_in_space() const { return in_plane != nullptr && in_plane->is_space; }
  /// In a space, and no flat picture: see Kind::paint_solid.
  [[nodiscard]] bool is_solid() const {
    return is_in_space() && kind->paint_solid != nullptr && kind->axes == nullptr &&
           (kind->is_flat == nullptr || !kind->is_flat(*props));
  }
  /// Its children are not flattened onto it.
  [[nodiscard]] bool keeps_depth() const {
    return is_in_space() ? kind->axes == nullptr : props->space->preserve3d;
  }
  /// For an outline with no size, the box round it.
  [[nodiscard]] Rect box() const;
  /// Pixels to one of its own units, before any transform. y is negative where it points up.
  [[nodiscard]] Vec2 unit() const { return in_plane != nullptr ? in_plane->unit : Vec2{1}; }
  /// From the pixels of its picture or text to its own units. In a plane it stands them upright.
  [[nodiscard]] Affine content() const;
  /// From its children's units to its own: the identity, unless it is a plane.
  [[nodiscard]] Affine from_children() const;
  /// The matrix that overlays and live values speak of: to its plane, or else to the world.
  [[nodiscard]] const std::optional<Affine>& reported_matrix() const {
    return in_plane != nullptr ? in_plane->matrix : world;
  }
  /// The same three as 4 × 4 matrices, which they have in perspective too.
  [[nodiscard]] std::optional<Mat4> local3d() const;
  [[nodiscard]] std::optional<Mat4> world3d() const;
  [[nodiscard]] std::optional<Mat4> reported_matrix3d() const;
  [[nodiscard]] std::span<const engines::Step> steps() const {
    return space != nullptr ? std::span(std::as_const(space->steps)) : std::span<const engines::Step>();
  }
  /// From its own units to the world, whether that is affine or not.
  [[nodiscard]] std::optional<Projection> projection() const;
  /// `world`, or in perspective what comes nearest to that about `point`.
  [[nodiscard]] std::optional<Affine> world_near(Vec2 point) const;
  /// Whether it has a place, and is not hidden.
  [[nodiscard]] bool is_seen() const {
    return visible && opacity > 0 &&
           (space == nullptr ? world.has_value() : space->world && !space->is_turned_away);
  }
  /// The anchor, in its own units.
  [[nodiscard]] Vec2 pivot() const { return props->pose.anchor * size; }
};

/// Why something is not drawn, or is a dash.
struct NoAnswer {
  /// Empty for a heading.
  std::optional<std::size_t> node;
  const char* reason = nullptr;
};

/// One of `let`, once it has been asked for in a run.
struct KnownValue {
  enum class State : std::uint8_t { Unknown, Open, Done };

  State state = State::Unknown;
  ExprValue value;
  /// What is wrong with it, if anything.
  std::string fault;
  /// Off, the fault is that of another that it reads.
  bool is_at_fault = true;
};

/// A scene at one instant: everything that a picture of it needs.
struct Frame {
  static constexpr std::size_t most_faults = 20;

  Frame() = default;
  Frame(Frame&&) = default;
  Frame& operator=(Frame&&) = default;

  /// The scene that is shown: see shown_scene().
  Scene scene;
  /// What that was put together from.
  DocumentPtr talk;
  DocumentPtr source;
  std::optional<std::size_t> slide;
  /// The entities from this one on belong to the slide.
  std::size_t first_own = 0;
  /// As the Moment's.
  std::optional<double> clicks;
  /// How many of the slide's `clicks` have made their changes, and what those and its `set` come to.
  std::size_t clicks_applied = 0;
  std::vector<Override> set;
  /// With the slide's title, caption and `let`, and the style of its file.
  Settings settings;
  /// The title and the caption with their live values, ready to be laid out.
  std::string title;
  std::string caption;
  /// The style's.
  const Typeface* typeface = nullptr;
  ColorScheme scheme;
  double time = 0;
  double duration = 0;
  /// Document::duration(), which takes a pass over every entity.
  double document_duration = 0;
  /// From the world to the stage: the slide's camera.
  Affine camera;
  /// How many sliders the slide has.
  std::size_t sliders = 0;
  /// One for each entity of `scene`, in the same order, and one for each copy.
  std::vector<Node> nodes;
  /// Empty unless there are copies: see node_at().
  std::vector<std::size_t> first_nodes;
  /// The nodes that are shown with something drawn to explain them.
  std::vector<std::size_t> explained;
  /// The nodes whose own matrix is missing or has no inverse.
  std::vector<std::size_t> collapsed;
  bool has_markers = false;
  bool has_spaces = false;
  /// Whether any entity has a `warp` or a `clip`.
  bool has_warps_or_clips = false;
  std::optional<MenkoFrame> menko;
  /// An entity with one is shown as well as it can be.
  std::vector<Fault> faults;
  /// Links that come to no number at this instant.
  NoteList notes;
  std::vector<NoAnswer> no_answers;
  /// One for each of the `let` of `settings`.
  mutable std::vector<KnownValue> values;
  mutable TextStore texts;
  /// Made when it is first needed, and kept for as long as the document is.
  mutable std::unordered_map<std::string_view, std::size_t> indices;
  mutable int searches = 0;
  /// What problems() gave, at a revision of the assets.
  mutable std::optional<std::pair<std::size_t, std::vector<std::string>>> known_problems;

  /// From the units that its x and y are in to the world.
  [[nodiscard]] std::optional<Affine> parent_world(const Node& node) const {
    return node.parent ? children_world(nodes[*node.parent]) : Affine{};
  }
  /// The same as a 4 × 4 matrix, with the parent's perspective.
  [[nodiscard]] std::optional<Mat4> outer3d(const Node& node) const;
  [[nodiscard]] static std::optional<Affine> children_world(const Node& node) {
    return node.world && node.kind->axes != nullptr ? *node.world * node.from_children() : node.world;
  }
  /// From the coordinates that it speaks in to the world.
  [[nodiscard]] std::optional<Affine> plane_world(const Node& node) const {
    return node.in_plane != nullptr ? children_world(nodes[node.in_plane->plane]) : Affine{};
  }
  /// Whether it belongs to the slide.
  [[nodiscard]] bool is_own(const Node& node) const { return &node >= nodes.data() + node_at(first_own); }
  /// The first node of the entity at this index of `scene`, or the end of the nodes for the end of those.
  [[nodiscard]] std::size_t node_at(std::size_t entity) const {
    return first_nodes.empty() ? entity : first_nodes[entity];
  }
  /// The other way, for any node.
  [[nodiscard]] std::size_t entity_of(const Node& node) const;
  /// For many look-ups. find() searches for the first few, and then does the same.
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
  [[nodiscard]] const Typeface* typeface_of(const Props& props) const {
    return props.font.empty() ? typeface : scene.assets->typeface(props.font, settings.style).thing;
  }
  [[nodiscard]] const Node* find(std::string_view id) const;

  /// The faults, and why the scene, a picture, a font or the style is not the one that was named.
  [[nodiscard]] std::vector<std::string> problems() const;
  /// Throws the first of them.
  void require_pictures() const;
};

}  // namespace skewlab
