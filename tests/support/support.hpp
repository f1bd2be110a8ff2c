#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <random>

#include "eval/frame.hpp"

namespace skewlab::test {

/// A file of the source tree, such as "tests/data/v1/full.json".
[[nodiscard]] Path source_file(const std::string& name);
[[nodiscard]] Json read_json(const std::string& source_name);
[[nodiscard]] double number(const Json& object, std::string_view key, double fallback = 0);
[[nodiscard]] Affine matrix_of(const Json& cells);
/// From sixteen numbers, by columns.
[[nodiscard]] Mat4 matrix3d_of(const Json& cells);

/// A scene from JSON text, which errors call "test.json".
[[nodiscard]] Scene scene_of(const std::string& json);
[[nodiscard]] Frame frame_of(const std::string& json, const Moment& moment = {});

[[nodiscard]] inline Value value_of(const Props& props, std::string_view key) {
  return entity_property(key).get(props);
}

/// The message of the Error that `work` throws, or "no error".
[[nodiscard]] std::string error_of(const std::function<void()>& work);
[[nodiscard]] inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The largest difference between cells, over max(1, the largest expected cell).
[[nodiscard]] double miss(const Affine& found, const Affine& expected);
[[nodiscard]] inline double miss(const Affine& found, const std::array<double, 6>& expected) {
  return miss(found, Affine::from_cells(expected));
}

/// The same, with the sum of the differences.
[[nodiscard]] double miss3d(const Mat4& found, const Mat4& expected);

/// A new folder that is removed with all that is in it.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;

  Path path;
};

/// The same numbers on every machine.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  double between(double low, double high) { return low + (high - low) * (engine_() / 4294967296.0); }
  std::size_t below(std::size_t count) { return engine_() % count; }
  Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Vec3 point3d(double reach) { return {point(reach), between(-reach, reach)}; }
  /// In any placement and order, perhaps mirrored, and well away from singular.
  Pose pose();

 private:
  std::mt19937 engine_;
};

}  // namespace skewlab::test
