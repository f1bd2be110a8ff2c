#include "math/turns.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "base/number.hpp"
#include "expr/expression.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Mat4 space_matrix(const std::string& text) { return Expression(text).evaluate({}).cells; }

std::string arguments_of(std::initializer_list<double> numbers) {
  std::string text;
  for (const double number : numbers) text += (text.empty() ? "" : ", ") + format_exact(number);
  return text;
}
std::string arguments_of(Vec3 v) { return arguments_of({v.x, v.y, v.z}); }

}  // namespace

TEST_CASE("the functions of a space give the matrices recorded from three.js") {
  const Json file = read_json("tests/data/engines/three.json");
  const Json::Array& rows = *file.find("functions")->get<Json::Array>();
  REQUIRE(rows.size() == 33);
  for (const Json& row : rows) {
    const std::string& text = *row.find("expression")->get<std::string>();
    CHECK_MESSAGE(miss3d(space_matrix(text), matrix3d_of(*row.find("matrix"))) < 1e-9, text);
  }
}

TEST_CASE("the functions of a space give glm's matrices") {
  Random random(30);
  const auto near = [](const std::string& text, const Mat4& wanted) {
    CHECK_MESSAGE(miss3d(space_matrix(text), wanted) < 1e-9, text);
  };
  const auto turn = [](double degrees, Vec3 axis) {
    return glm::rotate(Mat4{1}, glm::radians(degrees), axis);
  };
  const auto euler = [&](Vec3 by) {
    return turn(by.x, {1, 0, 0}) * turn(by.y, {0, 1, 0}) * turn(by.z, {0, 0, 1});
  };
  for (int i = 0; i < 100; ++i) {
    const Vec3 a = random.point3d(180);
    const Vec3 b = random.point3d(180);
    const Vec3 c = random.point3d(1);
    const double t = random.between(0.01, 1);
    near("euler(" + arguments_of(a) + ")", euler(a));
    near("quat(euler(" + arguments_of(a) + ").quat)", euler(a));
    near("axisAngle([" + arguments_of(a) + "], " + format_exact(b.x) + ")", turn(b.x, a));
    near("slerp(euler(" + arguments_of(a) + "), euler(" + arguments_of(b) + "), " + format_exact(t) + ")",
         glm::mat4_cast(glm::slerp(glm::quat_cast(euler(a)), glm::quat_cast(euler(b)), t)));
    near("lookAt([" + arguments_of(a) + "], [" + arguments_of(b) + "], [" + arguments_of(c) + "])",
         glm::lookAt(a, b, c));
    near("perspective(" + arguments_of({170 * t, 1 + t, t, 50}) + ")",
         glm::perspective(glm::radians(170 * t), 1 + t, t, 50.0));
    near("ortho(" + arguments_of({a.x, b.x, a.y, b.y, a.z, b.z}) + ")",
         glm::ortho(a.x, b.x, a.y, b.y, a.z, b.z));
  }
}

TEST_CASE("a turn comes back from its angles and its axis, also in gimbal lock and at half a turn") {
  Random random(31);
  for (int i = 0; i < 300; ++i) {
    const Vec3 angles = i % 2 == 0 ? random.point3d(180) : glm::round(random.point3d(2)) * 90.0;
    const Mat3 turn(space_matrix("euler(" + arguments_of(angles) + ")"));
    INFO(arguments_of(angles));
    CHECK(miss3d(space_matrix("euler(" + arguments_of(euler_of(turn)) + ")"), Mat4(turn)) < 1e-7);
    const auto [axis, angle] = axis_angle_of(quaternion_of(turn));
    CHECK(miss3d(Mat4(turn_about(axis, angle)), Mat4(turn)) < 1e-9);
  }
}

TEST_CASE("a camera or a turn that is not defined has no answer") {
  for (const char* text : {"lookAt([1, 1, 1], [1, 1, 1], [0, 1, 0])",
                           "lookAt([0, 5, 0], [0, 0, 0], [0, 1, 0])", "perspective(45, 1, 2, 2)",
                           "ortho(1, 1, 0, 1, 0, 1)", "axisAngle([0, 0, 0], 30)", "quat(0, 0, 0, 0)"})
    CHECK_FALSE_MESSAGE(Expression(text).evaluate({}).has_answer(), std::string(text));
}

}  // namespace skewlab::test
