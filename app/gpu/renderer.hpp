#pragma once

#include <deque>

#include "draw/pane.hpp"
#include "gpu/backdrop.hpp"
#include "gpu/facet_renderer.hpp"
#include "gpu/kept_blocks.hpp"
#include "gpu/shape_batch.hpp"
#include "gpu/space_renderer.hpp"
#include "gpu/sprite_batch.hpp"

namespace skewlab {

/// Draws display lists into the bound framebuffer, with premultiplied alpha. Needs a current context.
class Renderer {
 public:
  /// Files in `shader_folder` take the place of the built-in shaders.
  explicit Renderer(std::optional<Path> shader_folder = {});

  /// Sets the surface's clip to one colour.
  static void clear(const Surface& surface, Color color);
  void draw(const DisplayList& list, const Surface& surface);
  /// clear() and then draw(), for a picture that is drawn again and again.
  void draw_on(Color background, const DisplayList& list, const Surface& surface);

  /// See Surface::repaint.
  void draw(std::span<const Pane> panes, Pixels framebuffer, const std::optional<Rect>& repaint = {});

  /// Empties the atlas. Where a picture lies in it can change a sample's last bit, so an export that must not
  /// depend on what was drawn before starts with this.
  void start_afresh() {
    atlas_.clear();
    kept_.clear();
  }

  [[nodiscard]] int largest_picture_side() const { return atlas_.largest_side(); }

  /// Exactly what draw() uploads for this sprite of the list.
  [[nodiscard]] SpriteRecord record_of(const DisplayList& list, const Sprite& sprite, const Surface& surface);

  SpriteMode mode = SpriteMode::Batched;
  /// Summed until someone resets it.
  DrawCounts counts;
  /// Of the last pane that asked.
  DrawCounts pane_counts;
  Shaders shaders;
  /// Why something was left out: see LostFile. It stays until someone resets it.
  std::optional<std::string> lost_file;
  /// Why an SVG picture was drawn from its copy in pixels. It stays too.
  std::optional<DrawFault> fault;

 private:
  void draw_items(const DisplayList& list, std::size_t first, const Surface& surface);
  [[nodiscard]] Region source_of(const PicturePtr* picture, const Sprite& sprite, const Surface& surface);
  /// `index` is the picture's in its list or block.
  [[nodiscard]] Region region_of(const PicturePtr& picture, std::size_t index, Pixels level);
  /// `picture` is null for a plain rectangle.
  void draw_sprite(const PicturePtr* picture, const Sprite& sprite, const Surface& surface);
  void draw_block(const PlacedBlock& placed, const Surface& surface);
  /// Through the ring, as any other sprites. A million may come this way in a frame, so all of it is inlined.
  void stream_block(const PlacedBlock& placed, const Surface& surface);
  /// Draws an SVG picture anew, for the very pixels that it covers. Returns false where its copy in pixels
  /// will do.
  bool draw_as_vectors(const PicturePtr& picture, const Sprite& sprite, const Surface& surface);
  void draw_huge(const Sprite& sprite, const Region& source, const Surface& surface);
  void draw_glyphs(const GlyphRun& run, const Surface& surface);
  void draw_slice(const Slice& slice, const Surface& surface);
  void make_room();

  Atlas atlas_;
  /// How many small sprites of the list have been drawn from vectors.
  int small_drawings_ = 0;
  /// A region that a sprite used lately. The next ones mostly want the same few.
  struct Recent {
    const Picture* picture = nullptr;
    Pixels level{0};
    Region region;
  };
  std::array<Recent, 256> recent_;
  SpriteBatch sprites_;
  KeptBlocks kept_{atlas_, sprites_};
  ShapeBatch shapes_;
  SpaceRenderer space_;
  FacetRenderer facets_;
  /// What slices are drawn in: one for each depth of them within each other.
  std::deque<Framebuffer> layers_;
  std::size_t layers_in_use_ = 0;
  Backdrop backdrop_;
};

}  // namespace skewlab
