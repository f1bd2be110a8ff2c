#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "gpu/texture.hpp"
#include "media/glyph_bitmap.hpp"
#include "media/picture.hpp"

namespace skewlab {

/// Some texels of a texture.
struct Region {
  const Texture* texture = nullptr;
  Pixels corner{0};
  Pixels size{0};

  bool operator==(const Region&) const = default;
};

/// Packs pictures and glyphs into a few shared textures, so that sprites batch without being reordered.
///
/// There are no mipmaps. An affine sprite shrinks by the same amount all over, so the right level is known
/// for each sprite before it is drawn: the atlas holds the picture already shrunk, along each axis on its
/// own, to within half an octave of its size on screen. One bilinear sample then does what anisotropic
/// filtering would.
class Atlas {
 public:
  Atlas();

  /// A picture with more pixels than this on a side is scaled down.
  [[nodiscard]] int largest_side() const { return largest_side_; }

  /// One white texel, in the texture `near` if that has one.
  [[nodiscard, gnu::noinline]] Region white_texel(const Texture* near);

  /// At a higher level, if the GPU cannot take this one.
  [[nodiscard, gnu::noinline]] Region picture(const PicturePtr& picture, Pixels level);

  /// An SVG picture, drawn under `matrix` into this many pixels.
  [[nodiscard]] Region drawing(const PicturePtr& picture, const Affine& matrix, Pixels size, Vec2 radius);

  struct Glyph {
    /// No texture for a space.
    Region region;
    Pixels corner{0};
  };
  /// `em` is in sixteenths of a pixel, and `shift` in quarters.
  [[nodiscard]] const Glyph& glyph(GlyphId id, Pixels em, Pixels shift);

  /// Whether it has grown large enough to be worth clearing.
  [[nodiscard]] bool is_crowded() const { return texels_ > most_texels; }
  /// Forgets every region. Draw whatever refers to them first.
  void clear();
  /// Lets go of pictures that nothing else holds, and of large ones that have not been drawn for a while.
  /// Call it before each list, when nothing refers to a region.
  void tidy();

 private:
  static constexpr int page_side = 1024;
  static constexpr std::size_t most_texels = std::size_t{48} << 20;

  struct Page {
    Texture texture;
    bool shared = false;
    /// The next free place on the current shelf, and where that shelf ends.
    Pixels pen{0};
    int shelf_bottom = 0;
    /// Of one that is not shared: whose it is, and the count of lists when it was last drawn.
    const Picture* owner = nullptr;
    std::size_t last_use = 0;
  };
  struct Placed {
    Region region;
    Page* page = nullptr;
  };
  using Level = std::pair<int, int>;
  struct PictureEntry {
    PicturePtr picture;

    std::map<Level, Placed> regions;
    std::map<std::tuple<std::array<double, 6>, int, int, double>, Placed> drawn;
  };

  [[nodiscard]] Placed add(const Image& bare, const Picture* owner = nullptr);
  Page& add_page(Pixels size, bool shared);
  [[nodiscard]] PictureEntry& entry_for(const PicturePtr& picture);

  int largest_side_;
  std::size_t texels_ = 0;
  std::size_t lists_ = 0;
  std::list<Page> pages_;
  Page* open_page_ = nullptr;
  std::unordered_map<const Picture*, PictureEntry> pictures_;
  std::unordered_map<const Font*, std::unordered_map<std::uint64_t, Glyph>> glyphs_;
};

}  // namespace skewlab
