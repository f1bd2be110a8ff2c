#include "scene/motions.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

bool Motions::suits(const Entity& entity) {
  const auto is_number = [](const Key& key) { return std::holds_alternative<double>(key.value); };
  return !entity.tracks.empty() && entity.props.links.empty() &&
         std::ranges::all_of(entity.tracks, [&](const Track& track) {
           const EntityProperty& property = *track.property;
           return property.factor && property.number != nullptr && !property.jumps &&
                  std::ranges::all_of(track.keys, is_number);
         });
}

Motion& Motions::add(const Entity& entity) {
  Motion& motion =
      motions_.emplace_back(Motion{static_cast<std::uint32_t>(strands_.size()),
                                   static_cast<std::uint32_t>(entity.tracks.size()), entity.props});
  for (const Track& track : entity.tracks)
    strands_.push_back({&track.property->number(motion.props), &track});
  return motion;
}

void Motions::Strand::find_stretch(double time) {
  const std::vector<Key>& keys = track->keys;
  const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
  const bool is_before = next == keys.begin();
  const bool is_after = next == keys.end();
  start = is_before ? -HUGE_VAL : (next - 1)->time;
  end = is_after ? HUGE_VAL : next->time;
  from = std::get<double>((is_before ? next : next - 1)->value);
  to = is_after ? from : std::get<double>(next->value);
  ease = is_after || next->ease.shape == Ease::Shape::Linear ? nullptr : &next->ease;
}

void Motions::seek(Motion& motion, double time) {
  for (Strand& strand : std::span(strands_).subspan(motion.first_strand, motion.strands)) {
    if (time < strand.start || time >= strand.end) strand.find_stretch(time);
    const double t = (time - strand.start) / (strand.end - strand.start);
    if (strand.from == strand.to) {
      *strand.value = strand.from;
    } else if (strand.ease == nullptr) {
      *strand.value = std::lerp(strand.from, strand.to, t);
    } else {
      const Range valid = strand.track->property->valid;
      *strand.value =
          std::clamp(std::lerp(strand.from, strand.to, eased(*strand.ease, t)), valid.min, valid.max);
    }
  }
}

}  // namespace skewlab
