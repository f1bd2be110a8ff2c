// SFML and SDL2, with the same textures, apart or in an atlas, in the same paint order. Hand-batched, they
// transform corners on the CPU and make one draw call for each run of sprites that share a texture.

#include <SDL.h>

#include <SFML/Graphics.hpp>
#include <cstring>

#include "base/error.hpp"
#include "contender.hpp"
#include "gpu/context.hpp"

namespace skewlab::bench {
namespace {

constexpr std::array<int, 6> quad{0, 1, 2, 0, 2, 3};

std::vector<Image> sheets(const Work& work) {
  return work.in_atlas ? std::vector{work.atlas()} : work.textures;
}

Vec2 first_texel(const Work& work, std::size_t i) { return work.in_atlas ? work.atlas_corner(i) : Vec2{0}; }

std::size_t run_length(const Work& work) {
  return work.in_atlas || work.textures.size() == 1 ? work.poses.size() : 1;
}

class Sfml final : public Contender {
 public:
  Sfml(const Work& work, bool batched)
      : work_(work), batched_(batched), textures_(sheets(work).size()), vertices_(6 * work.poses.size()) {
    if (!target_.create(canvas.x, canvas.y) || !target_.setActive())
      throw Error("SFML has no render target.");
    load_gl(sf::Context::getFunction);
    for (std::size_t i = 0; i < textures_.size(); ++i) {
      const Image image = sheets(work)[i];
      textures_[i].create(image.size.x, image.size.y);
      textures_[i].update(&image.pixels[0].r);
      textures_[i].setSmooth(true);
      sprites_.emplace_back(textures_[i]);
    }
  }

  void draw(int frame) override {
    target_.clear();
    const std::array<Vec2, 4> corners = Rect{Vec2{0}, Vec2(work_.side)}.corners();
    for (std::size_t i = 0; i < work_.matrices.size(); ++i) {
      const Affine m = work_.matrix(i, frame);
      const Vec2 texel = first_texel(work_, i);
      if (!batched_) {
        const glm::mat3x2 f(m.linear[0], m.linear[1], m.offset);
        target_.draw(sprites_[i % sprites_.size()],
                     sf::Transform(f[0].x, f[1].x, f[2].x, f[0].y, f[1].y, f[2].y, 0, 0, 1));
        continue;
      }
      for (std::size_t k = 0; k < quad.size(); ++k) {
        const glm::vec4 v(m * corners[quad[k]], texel + corners[quad[k]]);
        vertices_[6 * i + k].position = {v.x, v.y};
        vertices_[6 * i + k].texCoords = {v.z, v.w};
      }
    }
    for (std::size_t i = 0; batched_ && i < work_.poses.size(); i += run_length(work_)) {
      target_.draw(&vertices_[6 * i], 6 * run_length(work_), sf::Triangles, &textures_[i % textures_.size()]);
    }
  }

  Image picture() override {
    target_.display();
    Image image(canvas);
    std::memcpy(&image.pixels[0].r, target_.getTexture().copyToImage().getPixelsPtr(),
                4 * image.pixels.size());
    return image;
  }

 private:
  const Work& work_;
  bool batched_;
  sf::RenderTexture target_;
  std::vector<sf::Texture> textures_;
  std::vector<sf::Sprite> sprites_;
  std::vector<sf::Vertex> vertices_;
};

/// Its objects are left for the end of the process to free.
class Sdl final : public Contender {
 public:
  explicit Sdl(const Work& work) : work_(work), vertices_(4 * work.poses.size()) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Init(SDL_INIT_VIDEO);
    renderer_ = SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN), -1,
                                   SDL_RENDERER_TARGETTEXTURE);
    if (renderer_ == nullptr) throw Error(SDL_GetError());
    load_gl([](const char* name) { return reinterpret_cast<GlProcedure>(SDL_GL_GetProcAddress(name)); });
    SDL_SetRenderTarget(renderer_, SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                                     SDL_TEXTUREACCESS_TARGET, canvas.x, canvas.y));
    for (const Image& image : sheets(work)) {
      texels_ = image.size;
      textures_.push_back(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                            image.size.x, image.size.y));
      SDL_UpdateTexture(textures_.back(), nullptr, image.pixels.data(), 4 * image.size.x);
      SDL_SetTextureBlendMode(textures_.back(), SDL_BLENDMODE_BLEND);
    }
    for (std::size_t i = 0; i < 6 * run_length(work); ++i)
      indices_.push_back(static_cast<int>(i / 6 * 4) + quad[i % 6]);
  }

  void draw(int frame) override {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    const std::array<Vec2, 4> corners = Rect{Vec2{0}, Vec2(work_.side)}.corners();
    for (std::size_t i = 0; i < work_.poses.size(); ++i) {
      const Affine m = work_.matrix(i, frame);
      const Vec2 texel = first_texel(work_, i);
      for (std::size_t k = 0; k < corners.size(); ++k) {
        const glm::vec4 v(m * corners[k], (texel + corners[k]) / texels_);
        vertices_[4 * i + k] = {{v.x, v.y}, {255, 255, 255, 255}, {v.z, v.w}};
      }
    }
    for (std::size_t i = 0; i < work_.poses.size(); i += run_length(work_)) {
      SDL_RenderGeometry(renderer_, textures_[i % textures_.size()], &vertices_[4 * i],
                         static_cast<int>(4 * run_length(work_)), indices_.data(),
                         static_cast<int>(indices_.size()));
    }
    SDL_RenderFlush(renderer_);
  }

  Image picture() override {
    Image image(canvas);
    SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), 4 * canvas.x);
    return image;
  }

 private:
  const Work& work_;
  SDL_Renderer* renderer_ = nullptr;
  std::vector<SDL_Texture*> textures_;
  Vec2 texels_{1};
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace

std::unique_ptr<Contender> make_sfml(const Work& work, bool batched) {
  return std::make_unique<Sfml>(work, batched);
}
std::unique_ptr<Contender> make_sdl(const Work& work) { return std::make_unique<Sdl>(work); }

}  // namespace skewlab::bench
