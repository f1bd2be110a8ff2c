#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "math/pose.hpp"
#include "math/space.hpp"
#include "media/image.hpp"

namespace skewlab::bench {

inline const Pixels canvas{1280, 720};

/// What every contender draws: skewed, turned, translucent sprites that drift together.
struct Work {
  Work(std::size_t count, int sprite_side, int texture_count);

  [[nodiscard]] static Vec2 drift(int frame) { return Vec2{0.37, 0.21} * static_cast<double>(frame); }

  int side;
  bool tinted = false;
  bool smooth = false;
  /// Each sprite moves and turns in its own way, so its matrix must be computed in every frame.
  bool keyed = false;
  /// The peers get all the textures in one.
  bool in_atlas = false;
  /// Sprite i uses texture i % textures.size().
  std::vector<Image> textures;
  std::vector<Pose> poses;
  /// Each pose's matrix before the drift. The peers are spared computing these again.
  std::vector<Affine> matrices;
  /// The x, y and angle that a keyed sprite gains in a frame.
  [[nodiscard]] static Vec3 speed(std::size_t i) {
    return Vec3(Vec2(i % 7, i % 5) * 0.1 - 0.25, static_cast<double>(i % 11) - 4.5);
  }
  /// As a program that draws with a peer would work it out.
  [[nodiscard]] Affine matrix(std::size_t i, int frame) const;
  /// The textures side by side, each with a texel of its edge repeated around it.
  [[nodiscard]] Image atlas() const;
  /// Where sprite i's texture starts in that.
  [[nodiscard]] Vec2 atlas_corner(std::size_t i) const { return {i % textures.size() * (side + 2) + 1, 1}; }

  [[nodiscard]] Color tint(std::size_t i) const {
    return tinted ? Color{255, static_cast<std::uint8_t>(128 + i % 128), 200} : white;
  }
};

/// Draws into an offscreen target of its own. Its context stays current, with glad loaded for it.
class Contender {
 public:
  virtual ~Contender() = default;
  virtual void draw(int frame) = 0;
  [[nodiscard]] virtual Image picture() = 0;
};

[[nodiscard]] std::unique_ptr<Contender> make_ours(const Work& work);
/// A static vertex buffer, transformed beforehand for `frame`.
[[nodiscard]] std::unique_ptr<Contender> make_floor(const Work& work, int frame);
[[nodiscard]] std::unique_ptr<Contender> make_sfml(const Work& work, bool batched);
[[nodiscard]] std::unique_ptr<Contender> make_sdl(const Work& work);

struct Timing {
  double wall_ms = 0;
  double cpu_ms = 0;
  double longest_ms = 0;
};
/// Calls `step(i)` for i from 0 to `count`, and gives the mean times of one, and the longest.
[[nodiscard]] Timing time_steps(int count, const std::function<void(int)>& step);

/// The frames while a talk is paged through in a window, staying a moment on each slide.
[[nodiscard]] Timing time_paging(const std::string& talk);

/// Times the program's own work on a large scene, with nothing drawn: see bench/own_work.cpp. Prints the
/// milliseconds and the bytes uploaded in a frame, and the bytes of memory for each sprite.
void print_own_work(const std::string& what, int frames);

/// Times one thing that the editor or the simulator does. The editor is in a window if there is a display.
[[nodiscard]] Timing time_product(const std::string& what, int count);

}  // namespace skewlab::bench
