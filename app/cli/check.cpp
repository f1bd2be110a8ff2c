#include <iostream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "player/problems.hpp"

namespace skewlab {
namespace {

/// A file that cannot be read has that one problem.
std::vector<Problem> problems_of(const std::string& scene) {
  try {
    return all_problems(open_with(scene, {}, true));
  } catch (const Error& error) {
    Problem problem = problem_from(error.what(), true);
    if (problem.message.starts_with(scene + ": ")) problem.message.erase(0, scene.size() + 2);
    return {problem};
  }
}

Json problem_json(const Problem& problem, const std::string& scene) {
  const auto text = [](const std::string& bytes) { return Json(encode_utf8(decode_utf8(bytes))); };
  return Json::Object{
      {"level", problem.is_error ? "error" : "note"},
      {"file", text(problem.file.empty() ? scene : problem.file)},
      {"line", problem.line > 0 ? Json(problem.line) : Json()},
      {"slide", problem.slide ? Json(static_cast<int>(*problem.slide + 1)) : Json()},
      {"entity", problem.entity.empty() ? Json() : text(problem.entity)},
      {"message",
       text((problem.click > 0 ? "click " + std::to_string(problem.click) + ": " : "") + problem.message)}};
}

}  // namespace

int run_check(const std::vector<std::string>& scenes, bool json, bool strict) {
  Json::Array list;
  bool has_failed = false;
  for (const std::string& scene : scenes) {
    const std::string name = scene == "-" ? "stdin" : scene;
    for (const Problem& problem : problems_of(scene)) {
      has_failed = has_failed || problem.is_error || strict;
      if (json) list.push_back(problem_json(problem, name));
      if (!json) std::cout << problem_line(problem, name) << '\n';
    }
  }
  if (json) std::cout << write_json(std::move(list));
  return has_failed ? 1 : 0;
}

}  // namespace skewlab
