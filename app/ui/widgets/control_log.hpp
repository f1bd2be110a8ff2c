#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "math/geometry.hpp"

namespace skewlab {

/// Where each control of the last frame lay, by name, for tests to find it: "inspector/logo/skewX/field".
class ControlLog {
 public:
  void enter(std::string_view scope) {
    if (on) path_.push_back((path_.empty() ? "" : path_.back() + "/").append(scope));
  }
  void leave() {
    if (on) path_.pop_back();
  }
  /// The control is named by the scopes that it is in.
  void note(const Rect& area) {
    if (on) places[path_.back()] = area;
  }

  /// Change it only between frames.
  bool on = false;
  std::map<std::string, Rect> places;

 private:
  std::vector<std::string> path_;
};

[[nodiscard]] inline ControlLog& control_log() {
  static ControlLog log;
  return log;
}

}  // namespace skewlab
