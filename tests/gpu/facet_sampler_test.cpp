#include "draw/facet_sampler.hpp"

#include "support/gl.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Facet facet_under(const Mat3& matrix) {
  Facet facet{.look = {.size = {40, 40}}, .box = {Vec2{0}, Vec2{96}}, .span = {60, 60}};
  facet.projection.matrix = matrix;
  return facet;
}

}  // namespace

TEST_CASE("a facet covers each pixel by the share of it that lies inside") {
  // From x = 2.25 to 6.25, and y = 1 to 5.
  Facet facet = facet_under({4, 0, 0, 0, 4, 0, 2.25, 1, 1});
  facet.look.tint = rgb(0xff0000);
  const Image image = sample_facet(facet, {}, Pixels{8});
  CHECK(image.at(1, 2) == transparent);
  CHECK(image.at(2, 2) == Color{191, 0, 0, 191});
  CHECK(image.at(4, 2) == Color{255, 0, 0, 255});
  CHECK(image.at(6, 2) == Color{64, 0, 0, 64});
  CHECK(image.at(4, 5) == transparent);
}

TEST_CASE("the sampler agrees with the shader, under any perspective") {
  need_gl();
  Renderer renderer;
  GlRasterizer rasterizer(renderer);
  Random random(28);
  Image noise(Pixels{37, 50});
  for (Color& color : noise.pixels) color = rgb(random.below(1 << 24));
  const auto picture = std::make_shared<const Picture>(Picture{noise});
  for (int round = 0; round < 24; ++round) {
    INFO(round);
    Facet facet =
        facet_under({Vec3{Vec2{50, 0} + random.point(30), random.between(-0.3, 1)},
                     Vec3{Vec2{0, 50} + random.point(30), random.between(-0.3, 1)}, Vec3{20, 20, 1}});
    facet.picture = picture;
    facet.look.radius = round % 3 == 0 ? 8 : 0;
    facet.look.nearest = round % 4 == 0;
    facet.look.tint = round % 2 == 0 ? white : Color{255, 128, 0, 200};
    Image drawn = rasterizer.draw({{facet}}, facet.box, Pixels{96}, transparent);
    premultiply(drawn);
    CHECK(drawn != Image(Pixels{96}));
    // A GPU blends texels with 8 bits.
    CHECK(largest_difference(sample_facet(facet, {}, Pixels{96}), drawn) <= 4);
  }
}

}  // namespace skewlab::test
