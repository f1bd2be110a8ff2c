#include "support/support.hpp"

#include "base/limits.hpp"
#include "eval/evaluator.hpp"
#include "io/scene_json.hpp"
#include "platform/system.hpp"

namespace skewlab::test {

Path source_file(const std::string& name) { return to_path(SKEWLAB_SOURCE_DIR) / name; }

Json read_json(const std::string& source_name) {
  return parse_json(read_file(source_file(source_name), limits::scene_bytes), source_name).root;
}

double number(const Json& object, std::string_view key, double fallback) {
  const Json* value = object.find(key);
  return value != nullptr && !value->is_null() ? *value->get<double>() : fallback;
}

Affine matrix_of(const Json& cells) {
  std::array<double, 6> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = *cells.get<Json::Array>()->at(i).get<double>();
  return Affine::from_cells(values);
}

Mat4 matrix3d_of(const Json& cells) {
  Mat4 m{1};
  for (int i = 0; i < 16; ++i) m[i / 4][i % 4] = *cells.get<Json::Array>()->at(i).get<double>();
  return m;
}

double miss3d(const Mat4& found, const Mat4& expected) {
  double difference = 0;
  double largest = 1;
  for (int i = 0; i < 16; ++i) {
    // A sum, so that a cell that is no number is not passed over.
    difference += std::abs(found[i / 4][i % 4] - expected[i / 4][i % 4]);
    largest = std::max(largest, std::abs(expected[i / 4][i % 4]));
  }
  return difference / largest;
}

Scene scene_of(const std::string& json) {
  const auto assets = std::make_shared<Assets>();
  const SceneFinder finder = [&](const std::string& name) { return &*assets->scene(name).document; };
  return {std::make_shared<const Document>(
              read_scene(parse_json(json, "test.json").root, "test.json", finder).document),
          assets};
}

Frame frame_of(const std::string& json, const Moment& moment) { return evaluate(scene_of(json), moment); }

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

double miss(const Affine& found, const Affine& expected) {
  if (!is_finite(found)) return 1e300;
  double largest = 1;
  double worst = 0;
  for (std::size_t i = 0; i < 6; ++i) {
    largest = std::max(largest, std::abs(expected.cells()[i]));
    worst = std::max(worst, std::abs(found.cells()[i] - expected.cells()[i]));
  }
  return worst / largest;
}

TempFolder::TempFolder() : path(std::filesystem::temp_directory_path() / ("skewlab-test-" + unique_token())) {
  std::filesystem::create_directories(path);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  const Path file = path / to_path(name);
  const FileStamp before = stamp_of(file);
  write_file(file, bytes);
  // Two writes may fall within one tick of the file system's clock.
  if (stamp_of(file).written <= before.written)
    std::filesystem::last_write_time(file, before.written + std::chrono::seconds(1));
  return path_text(file);
}

Pose Random::pose() {
  const auto scale = [&] {
    const double size = between(0.4, 2.2);
    return below(4) == 0 ? -size : size;
  };
  Pose pose{point(200), between(-400, 400), {scale(), scale()},
            point(35),  point(0.8) + 0.5,   static_cast<Placement>(below(3))};
  for (std::size_t i = 3; i > 0; --i) std::swap(pose.order[i], pose.order[below(i + 1)]);
  return pose;
}

}  // namespace skewlab::test
