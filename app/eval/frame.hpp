#pragma once

#include <functional>
#include <map>
#include <memory>

#include "assets/scene_file.hpp"
#include "assets/shown_scene.hpp"
#include "eval/crowd.hpp"
#include "eval/menko_frame.hpp"
#include "eval/node_list.hpp"
#include "eval/text_store.hpp"

namespace skewlab {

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

/// What evaluation finds out about a frame, node by node.
struct Findings {
  /// An entity with one is shown as well as it can be.
  std::vector<Fault> faults;
  /// Links that come to no number at this instant.
  NoteList notes;
  /// The nodes that are shown with something drawn to explain them.
  std::vector<std::size_t> explained;
  /// The nodes whose own matrix is missing or has no inverse.
  std::vector<std::size_t> collapsed;
  std::vector<NoAnswer> no_answers;
};

/// Blocks of sprites that a kind made, and the numbers that it made them from.
struct KeptSprites {
  std::vector<double> inputs;
  PicturePtr picture;
  std::vector<SpriteBlockMaker> blocks;
};

/// The fields of a Frame.
struct FrameData : Findings {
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
  NodeList nodes;
  /// In the order of their nodes.
  std::vector<Crowd> crowds;
  /// Off, every node is an ordinary one. That is what crowds are tested against.
  bool has_crowds = true;
  /// Empty unless there are copies: see node_at().
  std::vector<std::size_t> first_nodes;
  bool has_markers = false;
  bool has_spaces = false;
  /// Whether any entity has a `warp` or a `clip`.
  bool has_warps_or_clips = false;
  std::optional<MenkoFrame> menko;
  /// One for each of the `let` of `settings`.
  mutable std::vector<KnownValue> values;
  mutable TextStore texts;
  /// Made when it is first needed, and kept for as long as the document is.
  mutable std::unordered_map<std::string_view, std::size_t> indices;
  mutable int searches = 0;
  /// Where the ids that were searched for stood. They outlast an edit, so each is checked before it is
  /// believed.
  mutable std::map<std::string, std::size_t, std::less<>> hints;
  /// By node.
  mutable std::map<std::size_t, KeptSprites> kept_sprites;
  /// What problems() gave, at a revision of the assets.
  mutable std::optional<std::pair<std::size_t, std::vector<std::string>>> known_problems;
};

/// A scene at one instant: everything that a picture of it needs.
struct Frame : FrameData {
  static constexpr std::size_t most_faults = 20;

  Frame() { nodes.frame = this; }
  Frame(Frame&& other) noexcept : FrameData(std::move(other)) { nodes.frame = this; }
  Frame& operator=(Frame&&) = default;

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
  /// Among the entities of `scene`.
  [[nodiscard]] std::optional<std::size_t> entity_index(std::string_view id) const;
  /// Among the nodes.
  [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
  [[nodiscard]] const Typeface* typeface_of(const Props& props) const {
    return props.font.empty() ? typeface : scene.assets->typeface(props.font, settings.style).thing;
  }
  [[nodiscard]] const Node* find(std::string_view id) const;

  /// Null for an ordinary node.
  [[nodiscard]] const Crowd* crowd_of(std::size_t index) const;
  /// The node after the crowds that start at this one, and pass the test if there is one; or else this one.
  [[nodiscard]] std::size_t past_crowds(std::size_t index,
                                        const std::function<bool(const Crowd&)>& may_skip = {}) const;
  /// Every node, but of a crowd only Crowd::distinct. The rest have no text, overlay, child or picture of
  /// their own.
  [[nodiscard]] std::vector<std::reference_wrapper<const Node>> distinct_nodes() const;

  /// Leaves it with none.
  [[nodiscard]] Findings take_findings() { return std::exchange<Findings>(*this, {}); }

  /// The faults, and why the scene, a picture, a font or the style is not the one that was named.
  [[nodiscard]] std::vector<std::string> problems() const;
  /// Throws the first of them.
  void require_pictures() const;
};

}  // namespace skewlab
