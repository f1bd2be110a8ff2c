#include "scene/track.hpp"

#include <cmath>

namespace skewlab {
namespace {

/// CSS's cubic-bezier(x1, 0, x2, 1) at x.
double bezier(double x1, double x2, double x) {
  const auto curve = [](double p1, double p2, double s) {
    return 3 * s * (1 - s) * (p1 * (1 - s) + p2 * s) + s * s * s;
  };
  double low = 0;
  double high = 1;
  for (int round = 0; round < 52; ++round) {
    const double middle = (low + high) / 2;
    (curve(x1, x2, middle) < x ? low : high) = middle;
  }
  return curve(0, 1, high);
}

}  // namespace

double eased(Ease ease, double t) {
  if (t <= 0 || t >= 1) return t <= 0 ? 0 : 1;
  switch (ease) {
    case Ease::Linear: return t;
    case Ease::Hold: return 0;
    case Ease::In: return bezier(0.42, 1, t);
    case Ease::Out: return bezier(0, 0.58, t);
    case Ease::InOut: return bezier(0.42, 0.58, t);
  }
  return t;
}

const PropertyInfo& key_time_property() {
  static const PropertyInfo time{.key = "time", .unit = Unit::Seconds, .valid = {0, 1e6}, .fallback = 0.0};
  return time;
}

Value Track::at(double time, Theme theme) const {
  const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
  if (next == keys.begin()) return next->value;
  const Key& last = *(next - 1);
  if (next == keys.end()) return last.value;
  return blend(last.value, next->value, eased(next->ease, (time - last.time) / (next->time - last.time)),
               theme);
}

const Key* Track::key_at(double time) const {
  const auto found =
      std::ranges::find_if(keys, [&](const Key& key) { return std::abs(key.time - time) < 1e-6; });
  return found == keys.end() ? nullptr : &*found;
}

void Track::put(double time, const Value& value) {
  if (const Key* key = key_at(time)) {
    keys[key - keys.data()].value = value;
  } else {
    keys.insert(std::ranges::upper_bound(keys, time, {}, &Key::time), {time, value});
  }
}

}  // namespace skewlab
