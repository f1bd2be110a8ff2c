#include "engines/convert.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("three.js's properties give its matrices, in every order, and come back as it decomposes them") {
  using namespace engines;
  const Json file = read_json("tests/data/engines/three.json");
  for (const Json& row : *file.find("cases")->get<Json::Array>()) {
    INFO("line ", row.line);
    const Input input = read_input(three_engine(), write_json(*row.find("props")));
    CHECK(miss3d(input.own_matrix3d.value(), matrix3d_of(*row.find("matrix"))) < 1e-9);
    // Through CSS, whose y is down, and back.
    const Written css = engines::convert(input, css_engine());
    const Written back = engines::convert(read_input(css_engine(), css.code), three_engine());
    CHECK(miss3d(read_input(three_engine(), back.code).own_matrix3d.value(), *input.own_matrix3d) < 1e-6);
  }
  for (const Json& row : *file.find("decomposed")->get<Json::Array>()) {
    INFO("line ", row.line);
    const Written written = engines::convert(
        read_input(three_engine(), R"({"matrix": )" + write_json(*row.find("matrix")) + "}"), three_engine());
    CHECK(written.exact());
    for (const std::string stem : {"rotation", "scale"}) {
      for (int i = 0; i < 3; ++i)
        CHECK(written.values[stem + "." + "xyz"[i]] ==
              doctest::Approx(*row.find(stem)->get<Json::Array>()->at(i).get<double>()));
    }
  }
}

TEST_CASE("a call that turns an object of three.js is refused, and not passed over") {
  for (const std::string call :
       {"lookAt(0, 0, 0)", "applyMatrix4(m)", "applyQuaternion(q)", "setRotationFromEuler(e)"})
    CHECK(has(error_of([&] {
                (void)engines::read_input(engines::three_engine(), "it.position.set(0, 5, 9); it." + call);
              }),
              "cannot follow"));
}

TEST_CASE("three.js's properties hold no shear, so the code for one is not exact and offers the matrix") {
  using namespace engines;
  const Written written = engines::convert(
      read_input(css_engine(), "transform: skewX(45deg); transform-origin: 0 0"), three_engine());
  CHECK_FALSE(written.exact());
  CHECK(has(written.code, "matrix.set(1, -1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)"));
}

}  // namespace skewlab::test
