#pragma once

#include <deque>

#include "scene/scene_file.hpp"

namespace skewlab {

/// An entity at one instant.
struct Node {
  const Entity* entity = nullptr;
  /// With keys, the slide and --set applied.
  const Props* props = nullptr;
  std::optional<std::size_t> parent;
  /// Owned by the Frame's assets.
  const PicturePtr* picture = nullptr;
  std::shared_ptr<const TextBlock> text;
  Vec2 size{0};
  /// Empty at a skew of 90 degrees.
  std::optional<Affine> local;
  /// Empty too when an ancestor has no matrix.
  std::optional<Affine> world;
  /// Multiplied down the tree.
  double opacity = 1;
  /// False when it or an ancestor is hidden.
  bool visible = true;
  /// A plain sprite with no keys or overrides: from one instant to another, only its ancestors can change it.
  bool at_rest = false;

  [[nodiscard]] Rect box() const { return {Vec2{0}, size}; }
  /// The anchor, in local pixels.
  [[nodiscard]] Vec2 pivot() const { return props->pose.anchor * size; }
};

/// A menko table at one instant.
struct MenkoFrame {
  /// As changed by the slide and --set.
  MenkoTable table;
  /// That table, played through.
  std::shared_ptr<const menko::Match> match;
  menko::Instant instant;
};

/// A scene at one instant: everything that a picture of it needs.
struct Frame {
  Frame() = default;
  Frame(Frame&&) = default;
  Frame& operator=(Frame&&) = default;

  /// The scene that is shown, which a slide may have taken from another file.
  Scene scene;
  /// Of `scene.assets`, when the pictures were measured.
  std::size_t assets_revision = 0;
  /// With the slide's title and caption, and the style of its file.
  Settings settings;
  /// The style's.
  const Typeface* typeface = nullptr;
  double time = 0;
  double duration = 0;
  /// Document::duration(), which takes a pass over every entity.
  double document_duration = 0;
  /// From the world to the stage: the slide's camera.
  Affine camera;
  /// How many sliders the slide has.
  std::size_t sliders = 0;
  /// One for each entity of `scene`, in the same order.
  std::vector<Node> nodes;
  /// The nodes that are shown with something drawn to explain them.
  std::vector<std::size_t> explained;
  std::optional<MenkoFrame> menko;
  /// The props that differ from the document's. Nodes point into this.
  std::deque<Props> changed;

  /// The parent's world matrix; the identity at the top level.
  [[nodiscard]] std::optional<Affine> parent_world(const Node& node) const {
    return node.parent ? nodes[*node.parent].world : Affine{};
  }
  [[nodiscard]] const Typeface* typeface_of(const Props& props) const {
    return props.font.empty() ? typeface : scene.assets->typeface(props.font, settings.style).thing;
  }
  [[nodiscard]] const Node* find(std::string_view id) const;

  /// Why the scene, a picture, a font or the style is not the one that was named, each cause once.
  [[nodiscard]] std::vector<std::string> problems() const;
  /// Throws the first of them.
  void require_pictures() const;
};

/// The scene that a slide shows: `scene` itself, unless the slide names another.
[[nodiscard]] const Scene& shown_scene(const Scene& scene, std::optional<std::size_t> slide);

/// Turns documents into frames. It keeps each entity's matrix and laid-out text until what they are made of
/// changes.
class Evaluator {
 public:
  /// `theme` replaces the scene's.
  [[nodiscard]] Frame evaluate(const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});
  /// Makes `last` what evaluate() would give. If it already shows the same document, entities at rest are not
  /// read again, which is most of the work in a large scene.
  void update(Frame& last, const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});

  /// How many local matrices have been computed rather than reused.
  [[nodiscard]] std::size_t matrices_built() const { return matrices_built_; }

 private:
  struct CachedMatrix {
    // The whole pose is compared, so a change of skew alone is noticed like any other.
    Pose pose;
    Vec2 size{0};
    double progress = 1;
    std::optional<Affine> local = Affine{};
  };
  struct CachedText {
    TextStyle style;
    std::shared_ptr<const TextBlock> block;
  };

  void play_table(Frame& frame, std::span<const Override* const> overrides);
  void place_all(Frame& frame, std::span<const Override* const> changes);
  void place(Frame& frame, std::size_t index);
  [[nodiscard]] std::shared_ptr<const TextBlock> laid_out(const Frame& frame, std::size_t index,
                                                          const std::string& text, const Props& props);

  std::vector<CachedMatrix> matrices_;
  std::unordered_map<std::size_t, CachedText> texts_;
  std::size_t matrices_built_ = 0;
  std::shared_ptr<const menko::Match> match_;
};

}  // namespace skewlab
