#include "skewlab/transforms.hpp"

#include <glm/matrix.hpp>

#include "support/support.hpp"

namespace {

namespace st = skewlab::transforms;
using skewlab::test::error_of;
using skewlab::test::has;

double apart(const glm::dmat3& a, const glm::dmat3& b) {
  return glm::length(a[0] - b[0]) + glm::length(a[1] - b[1]) + glm::length(a[2] - b[2]);
}

TEST_CASE("the library's skew has the tangents off its diagonal, by columns") {
  CHECK(apart(st::skew_matrix(45, 60), {1, std::sqrt(3.0), 0, 1, 1, 0, 0, 0, 1}) < 1e-15);
}

TEST_CASE("the library's pose turns about its anchor, in each placement") {
  // A quarter turn takes the corner, at (-50, -20) from the centre, to (20, -50) from it.
  st::Pose pose{.position = {7, 9}, .angle = 90};
  CHECK(st::pose_matrix(pose, {100, 40}) == glm::dmat3{0, 1, 0, -1, 0, 0, 77, -21, 1});
  pose.placement = st::Placement::Anchor;
  CHECK(st::pose_matrix(pose, {100, 40})[2] == glm::dvec3{27, -41, 1});
  pose.placement = st::Placement::Printed;
  CHECK(st::pose_matrix(pose, {100, 40})[2] == glm::dvec3{-23, -61, 1});
}

TEST_CASE("the library's decompositions and conversions give the matrix back") {
  skewlab::test::Random random(26);
  for (int i = 0; i < 100; ++i) {
    const skewlab::Pose inner = random.pose();
    const st::Pose pose{inner.position,
                        inner.angle,
                        inner.scale,
                        inner.skew,
                        inner.anchor,
                        static_cast<st::Placement>(i % 3),
                        skewlab::format_order(inner.order)};
    const glm::dvec2 size{80, 30};
    const glm::dmat3 matrix = st::pose_matrix(pose, size);
    const st::Pose plain = st::decompose(matrix, size, pose);
    CHECK(apart(st::pose_matrix(plain, size), matrix) < 1e-7);
    CHECK((plain.order == pose.order && plain.placement == pose.placement));
    CHECK(st::decompose(matrix, size).skew.y == 0);
    CHECK(st::decompose_near(matrix, size, pose).skew.y == doctest::Approx(pose.skew.y));
    CHECK(apart(st::pose_matrix(st::decompose(glm::inverse(matrix), size), size) * matrix, glm::dmat3{1}) <
          1e-7);
    CHECK(apart(*st::convert(st::convert(matrix, size, "svg").code, "svg", "matrix").matrix, matrix) < 1e-3);
  }
}

TEST_CASE("the library converts to an engine's own units, and says how well") {
  const st::Conversion konva = st::convert("skewX(45)", "svg", "konva");
  CHECK(konva.code == "node.setAttrs({ skewX: 1 });");
  CHECK(konva.properties.at("skewX") == doctest::Approx(1));
  CHECK(konva.fit == st::Fit::Exact);
  CHECK(st::convert(st::skew_matrix(30, 0), {10, 10}, "akashic").fit == st::Fit::Beyond);
  // CSS skews about the centre.
  CHECK(st::convert("skewX(45deg)", "css", "konva").fit == st::Fit::NeedsSize);
  CHECK(st::convert("skewX(45deg)", "css", "konva", glm::dvec2{80, 30}).properties.at("offsetY") == 15);
  CHECK_FALSE(st::convert("perspective(300px) rotateY(20deg)", "css", "css").matrix);
  CHECK(std::ranges::count(st::engine_names(), "godot") == 1);
}

TEST_CASE("the library says why a thing has no answer") {
  CHECK(has(error_of([] { (void)st::skew_matrix(90, 0); }), "90°"));
  CHECK(has(error_of([] { (void)st::skew_matrix(NAN, 0); }), "not finite"));
  CHECK(has(error_of([] { (void)st::pose_matrix({.order = "TRS"}, {1, 1}); }), "\"TRS\""));
  CHECK(has(error_of([] { (void)st::decompose({1, 0, 5, 0, 1, 7, 0, 0, 1}, {1, 1}); }), "not affine"));
  CHECK(has(error_of([] { (void)st::convert("rotate(3deg)", "css", "pixy"); }), "pixi"));
}

}  // namespace
