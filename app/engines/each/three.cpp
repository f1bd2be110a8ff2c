#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/code.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"
#include "math/turns.hpp"

namespace skewlab::engines {
namespace {

constexpr std::array<std::string_view, 6> euler_orders{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};

std::string three_key(std::string_view stem, int axis) { return std::string(stem) + "." + "xyzw"[axis]; }

Vec3 three_triple(const Values& v, std::string_view stem) {
  return {v[three_key(stem, 0)], v[three_key(stem, 1)], v[three_key(stem, 2)]};
}

Mat3 three_euler(const Values& v) {
  Mat3 turn{1};
  for (const char axis : v.text("rotation.order"))
    turn *= axis_turn(axis - 'X', from_radians(v[three_key("rotation", axis - 'X')]));
  return turn;
}

Mat4 three_matrix(const Values& v, const Mat3& turn) {
  const Vec3 scale = three_triple(v, "scale");
  return moved_by(three_triple(v, "position")) *
             Mat4(Mat3{turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z}) +
         0.0;
}

/// The nearest properties, as Matrix4.decompose() finds them where it can: a mirror goes into scale.x.
void three_decompose(const Mat4& m, Values& out) {
  Vec3 scale{glm::length(Vec3(m[0])), glm::length(Vec3(m[1])), glm::length(Vec3(m[2]))};
  if (glm::determinant(Mat3(m)) < 0) scale.x *= -1;
  Mat3 axes{0};
  for (int i = 0; i < 3; ++i) axes[i] = scale[i] != 0 ? Vec3(m[i]) / scale[i] : Vec3{0};
  const Vec4 quaternion = quaternion_of(axes);
  const Vec3 degrees = euler_of(turn_of_quaternion(quaternion));
  const auto tidy = [](double number) {
    return std::abs(number - std::round(number * 1e6) / 1e6) < 1e-12 ? std::round(number * 1e6) / 1e6 + 0.0
                                                                     : number;
  };
  for (int i = 0; i < 3; ++i) {
    out.set(three_key("position", i), tidy(m[3][i]));
    out.set(three_key("rotation", i), to_radians({tidy(degrees[i])}));
    out.set(three_key("scale", i), tidy(scale[i]));
  }
  for (int i = 0; i < 4; ++i) out.set(three_key("quaternion", i), tidy(quaternion[i]));
}

Affine three_compose(const Values& v) {
  return flattened(three_matrix(v, three_euler(v))).value_or(Affine{});
}

void three_solve(const Placed& own, double /*degrees*/, Values& out) {
  three_decompose(in_space(own.matrix), out);
}

std::string three_code(const Values& v) {
  Parts lines("\n");
  for (const std::string_view stem : {"position", "rotation", "scale"}) {
    const Vec3 numbers = three_triple(v, stem);
    Parts arguments(", ");
    for (int i = 0; i < 3; ++i)
      arguments.add(true, stem == "rotation" ? code_angle(numbers[i], "THREE.MathUtils.degToRad(", ")")
                                             : code_number(numbers[i]));
    lines.add(numbers != Vec3{stem == "scale" ? 1.0 : 0.0},
              "object." + std::string(stem) + ".set(" + arguments.or_else("") + ");");
  }
  return lines.or_else("// The defaults are right.");
}

Written three_write_chain(const Chain& chain, Vec2 size) {
  const Mat4 wanted = upside_down(chain.matrix(size));
  Written written{three_engine().defaults};
  three_decompose(wanted, written.values);
  written.code = three_code(written.values);
  if (chain.matrix(glm::mix(Vec2{64}, size, glm::greaterThan(size, Vec2{0}))) != chain.matrix(size))
    written.fit = Fit::NeedsSize;
  const Mat4 found = three_matrix(written.values, three_euler(written.values));
  Parts rows(", ");
  for (const double cell : cells_of(glm::transpose(wanted))) rows.add(true, code_number(cell));
  for (int i = 0; i < 4; ++i) {
    if (glm::distance(found[i], wanted[i]) > 1e-9 * glm::length(wanted[i])) written.fit = Fit::Beyond;
  }
  if (written.fit == Fit::Beyond)
    written.code += "\n// object.matrixAutoUpdate = false; object.matrix.set(" + rows.or_else("") + ");";
  return written;
}

/// Reads the members in order, since the later of a rotation and a quaternion is the one that holds.
class ThreeReader {
 public:
  explicit ThreeReader(const Engine& engine) : engine_(engine), values_(engine.defaults) {}

  /// Returns false for a key that is none of its own.
  bool take(const std::string& key, const Json& value) {
    const std::string stem = key.substr(0, key.find('.'));
    if (key == "order" || key == "rotation.order") {
      const auto* order = value.get<std::string>();
      if (order == nullptr || std::ranges::count(euler_orders, *order) == 0)
        throw Error(in_quotes(key) + " must be " + list_choices(euler_orders) + ", not " + value.describe() +
                    ".");
      values_.set("rotation.order", *order);
    } else if (key == "matrix" || key == "elements" || key == "rows") {
      take_matrix(key, value.find("elements") != nullptr ? *value.find("elements") : value);
    } else if (values_.has(key)) {
      values_.set(key, checked_number(key, value));
    } else if (key == stem && values_.has(stem + ".x")) {
      take_parts(stem, value);
    } else {
      return false;
    }
    if (stem == "rotation" || stem == "quaternion") has_quaternion_ = stem == "quaternion";
    return true;
  }

  [[nodiscard]] Mat4 matrix(Notes& notes) const {
    if (matrix_) return *matrix_;
    if (!has_quaternion_) return three_matrix(values_, three_euler(values_));
    const Vec4 quaternion{three_triple(values_, "quaternion"), values_["quaternion.w"]};
    if (std::abs(glm::length(quaternion) - 1) > 1e-3)
      notes.emplace_back(
          "the quaternion's length is not 1, so three.js distorts the object, and so does this. Normalize "
          "it.");
    return three_matrix(values_, turn_of_quaternion(quaternion));
  }

 private:
  void take_parts(const std::string& stem, const Json& value) {
    if (const auto* object = value.get<Json::Object>()) {
      for (const Json::Member& member : *object) {
        // A console prints _x and isEuler.
        const std::string part = member.key.substr(member.key.starts_with('_') ? 1 : 0);
        if (!part.starts_with("is") && !take(std::string(stem).append(".").append(part), member.value))
          throw Error(std::string(engine_.title) + "'s " + in_quotes(stem) + " has no " +
                      in_quotes(member.key) + ".");
      }
      return;
    }
    const int count = stem == "quaternion" ? 4 : 3;
    const Json::Array list = value.get<Json::Array>() != nullptr
                                 ? *value.get<Json::Array>()
                                 : Json::Array(stem == "scale" ? 3 : 0, value);
    const bool has_order = stem == "rotation" && list.size() == 4;
    if (std::ssize(list) != count && !has_order)
      throw Error(in_quotes(stem) + " must have " + (count == 4 ? "x, y, z and w" : "x, y and z") +
                  ", and is " + value.describe() + ".");
    for (int i = 0; i < count; ++i) take(three_key(stem, i), list[i]);
    if (has_order) take("order", list[3]);
  }

  void take_matrix(const std::string& key, const Json& value) {
    const auto* cells = value.get<Json::Array>();
    if (cells == nullptr || cells->size() != 16) throw Error("a Matrix4 is a list of sixteen numbers.");
    Mat4 m{1};
    for (int i = 0; i < 16; ++i)
      m[i / 4][i % 4] = checked_number("cell " + std::to_string(i + 1), cells->at(i));
    matrix_ = key == "rows" ? glm::transpose(m) : m;
  }

  const Engine& engine_;
  Values values_;
  bool has_quaternion_ = false;
  std::optional<Mat4> matrix_;
};

Input three_read(const Engine& engine, std::string_view text) {
  Typed typed = read_script(text);
  typed.enter("object");

  note_if_degrees(typed, "rotation");
  const bool is_frozen = typed.take("matrixAutoUpdate").value_or(true).describe() == "false";
  ThreeReader reader(engine);
  std::vector<std::string> taken;
  for (const auto& [key, value] : typed.members) {
    if (reader.take(key, value)) {
      taken.push_back(key);
      continue;
    }
    constexpr std::array<std::string_view, 5> known{"position", "rotation", "quaternion", "scale", "matrix"};
    if (is_transform_key(key) || !suggestion(key, known).empty() || key == "z")
      throw Error("three.js has no " + in_quotes(key) + ". Use " + list_choices(known) + ".");
    typed.others.push_back(key);
  }
  const auto is_matrix = [](const std::string& key) {
    return key == "matrix" || key == "elements" || key == "rows";
  };
  if (!is_frozen && std::ranges::any_of(taken, is_matrix) && !std::ranges::all_of(taken, is_matrix))
    typed.notes.emplace_back(
        "the matrix is taken, and the other properties are not. three.js does so only with matrixAutoUpdate "
        "= false.");
  note_unread(typed.others, typed.notes);
  const Mat4 own = reader.matrix(typed.notes);
  Input input = Input::of({{step_of(upside_down(own))}}, false);
  input.at = [flipped = std::move(input.at), own](Vec2 size) {
    return Reading{flattened(own).value_or(Affine{}), flipped(size).placed};
  };
  input.own_matrix3d = own;
  input.notes = std::move(typed.notes);
  return input;
}

}  // namespace

const Engine& three_engine() {
  using enum Role;
  static const Engine engine{.id = "three",
                             .title = "three.js",
                             .formula = "Rx·Ry·Rz·S, y up",
                             .defaults = {{"position.x", 0, Position},
                                          {"position.y", 0, Position},
                                          {"position.z", 0, Position},
                                          {"rotation.x", 0, Angle},
                                          {"rotation.y", 0, Angle},
                                          {"rotation.z", 0, Angle},
                                          {"rotation.order", "XYZ", Other},
                                          {"quaternion.x", 0, Other},
                                          {"quaternion.y", 0, Other},
                                          {"quaternion.z", 0, Other},
                                          {"quaternion.w", 1, Other},
                                          {"scale.x", 1, Scale},
                                          {"scale.y", 1, Scale},
                                          {"scale.z", 1, Scale}},
                             .compose = three_compose,
                             .solve = three_solve,
                             .code = three_code,
                             .write_chain = three_write_chain,
                             .read = three_read,

                             .signs = {"quaternion", ".rotation.set(", ".rotation.x", ".rotation.y",
                                       ".rotation.z", ".position.z", "THREE."},
                             .y_up = true,
                             .is_3d = true};
  return engine;
}

}  // namespace skewlab::engines
