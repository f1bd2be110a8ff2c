#pragma once

#include <memory>
#include <vector>

#include "draw/display_list.hpp"
#include "gpu/shaders.hpp"
#include "gpu/surface.hpp"
#include "gpu/texture.hpp"

namespace skewlab {

/// Draws sprites that are in perspective or bent, and lays slices over the picture. Each takes a draw call,
/// with its matrix as a uniform, over all of the surface's clip: see Surface::within().
class FacetRenderer {
 public:
  FacetRenderer(Shaders& shaders, DrawCounts& counts) : shaders_(shaders), counts_(counts) {}

  void draw(const Facet& facet, const Surface& surface);
  /// `layer` holds the slice's list, drawn on the same surface.
  void draw(const Slice& slice, const Texture& layer, const Surface& surface);

 private:
  /// A picture with all its mipmaps, no larger than it is needed.
  struct Mipmapped {
    std::weak_ptr<const Picture> picture;
    const Picture* key = nullptr;
    Texture texture;
  };

  [[nodiscard]] const Texture& texture_for(const PicturePtr& picture, Vec2 pixels);
  void cover();
  void draw_mesh(const std::vector<MeshVertex>& mesh, const Surface& surface);

  Shaders& shaders_;
  DrawCounts& counts_;
  GlVertexArray vertex_array_;
  GlVertexArray mesh_array_;
  GlBuffer mesh_buffer_;
  std::vector<Mipmapped> textures_;
};

}  // namespace skewlab
