// One measurement in one process. bench/run.py runs many, and compares them.
//
//   skewlab_bench CONTENDER COUNT SIDE TEXTURES plain|tinted|smooth|keyed|atlas FRAMES PICTURE.png
//   skewlab_bench WHAT STEPS
//   skewlab_bench own WHAT FRAMES
//   skewlab_bench paging TALK
//   skewlab_bench menko-rates SCENE MATCHES
//
// The first form prints an empty line when it is ready. It then draws a frame for each line of its input and
// prints that frame's times, so that the contenders can take turns frame by frame.

#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iostream>
#include <numeric>
#include <random>

#include "assets/scene_file.hpp"
#include "contender.hpp"
#include "media/png.hpp"
#include "menko_rates.hpp"
#include "platform/file.hpp"

namespace skewlab::bench {

Work::Work(std::size_t count, int sprite_side, int texture_count) : side(sprite_side) {
  for (int t = 0; t < texture_count; ++t) {
    Image& image = textures.emplace_back(Pixels{side});
    for (int i = 0; i < side * side; ++i)
      image.pixels[i] =
          faded(mix(rgb(0x30a0ff + 0x180000 * t), rgb(0xffd040), (i % side) / (3.0 * side)), 0.8);
  }
  std::mt19937 dice(1);
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(dice()) / 4294967296.0;
  };
  for (std::size_t i = 0; i < count; ++i) {
    poses.push_back({.position = {between(0, canvas.x - side), between(0, canvas.y - side)},
                     .angle = between(0, 360),
                     .skew = {between(-30, 30), 0}});
    matrices.push_back(*pose_matrix(poses.back(), Vec2(side)));
  }
}

Affine Work::matrix(std::size_t i, int frame) const {
  if (!keyed) return {matrices[i].linear, matrices[i].offset + drift(frame)};
  const Vec3 gone = speed(i) * static_cast<double>(frame);
  const auto angle = static_cast<float>(glm::radians(poses[i].angle + gone.z));
  const Vec2 x_axis{std::cos(angle), std::sin(angle)};
  const double lean = std::tan(static_cast<float>(glm::radians(poses[i].skew.x)));
  const Mat2 linear{x_axis, x_axis * lean + Vec2{-x_axis.y, x_axis.x}};
  const Vec2 middle{side / 2.0};
  return {linear, poses[i].position + Vec2(gone) + middle - linear * middle};
}

Image Work::atlas() const {
  Image all({(side + 2) * static_cast<int>(textures.size()), side + 2});
  for (std::size_t i = 0; i < textures.size(); ++i) {
    const Image cell = with_gutter(textures[i], 1);
    for (int y = 0; y < cell.size.y; ++y)
      std::copy_n(&cell.at(0, y), cell.size.x, &all.at(static_cast<int>(i) * cell.size.x, y));
  }
  return all;
}

Timing time_steps(int count, const std::function<void(int)>& step) {
  std::vector<double> times;
  const std::clock_t cpu = std::clock();
  for (int i = 0; i < count; ++i) {
    const auto start = std::chrono::steady_clock::now();
    step(i);
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  return {std::reduce(times.begin(), times.end()) / count,
          1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC / count, std::ranges::max(times)};
}

void print(Timing timing) {
  std::cout << timing.wall_ms << ' ' << timing.cpu_ms << ' ' << timing.longest_ms << std::endl;
}

void time_sprites(const std::vector<std::string>& words) {
  Work work(std::stoul(words.at(1)), std::stoi(words.at(2)), std::stoi(words.at(3)));
  work.tinted = words.at(4) == "tinted";
  work.smooth = words[4] == "smooth";
  work.keyed = words[4] == "keyed";
  work.in_atlas = words[4] == "atlas";
  const int frames = std::stoi(words.at(5));
  const std::string& name = words[0];
  const std::unique_ptr<Contender> contender = name == "ours"    ? make_ours(work)
                                               : name == "floor" ? make_floor(work, frames - 1)
                                               : name == "sdl"   ? make_sdl(work)
                                                                 : make_sfml(work, name == "sfml");
  const auto draw = [&](int frame) {
    contender->draw(frame);
    glFinish();
  };
  draw(0);  // Compiles the shaders.
  std::cout << std::endl;
  std::string turn;
  for (int frame = 0; frame < frames; ++frame) {
    std::getline(std::cin, turn);
    print(time_steps(1, [&](int /*step*/) { draw(frame); }));
  }
  std::getline(std::cin, turn);
  write_file(words.at(6), encode_png(contender->picture()));
}

}  // namespace skewlab::bench

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    using namespace skewlab::bench;
    if (words.size() == 3 && words[0] == "menko-rates") {
      print_menko_rates(skewlab::open_scene(words[1]).scene.document->menko.value().setup,
                        std::stoi(words[2]));
      return 0;
    }
    if (words.size() == 3 && words[0] == "own") {
      print_own_work(words[1], std::stoi(words[2]));
      return 0;
    }
    if (words.size() == 2 && words[0] == "paging") {
      print(time_paging(words[1]));
      return 0;
    }
    words.size() == 2 ? print(time_product(words[0], std::stoi(words[1]))) : time_sprites(words);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
