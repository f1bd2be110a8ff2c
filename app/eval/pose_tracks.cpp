#include "eval/pose_tracks.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

bool PoseTracks::suits(const Entity& entity) {
  const auto is_number = [](const Key& key) { return std::holds_alternative<double>(key.value); };
  return !entity.tracks.empty() && entity.props.links.empty() && entity.props.blend == Blend::Properties &&
         std::ranges::all_of(entity.tracks, [&](const Track& track) {
           const EntityProperty& property = *track.property;
           return property.factor && property.number != nullptr && !property.jumps &&
                  std::ranges::all_of(track.keys, is_number);
         });
}

void PoseTracks::Channel::find_stretch(double time) {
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

void PoseTracks::seek(std::size_t first, std::size_t count, double time) {
  for (Channel& channel : std::span(channels_).subspan(first, count)) {
    if (time < channel.start || time >= channel.end) channel.find_stretch(time);
    const double t = (time - channel.start) / (channel.end - channel.start);
    if (channel.from == channel.to) {
      *channel.value = channel.from;
    } else if (channel.ease == nullptr) {
      *channel.value = std::lerp(channel.from, channel.to, t);
    } else {
      const Range valid = channel.track->property->valid;
      *channel.value =
          std::clamp(std::lerp(channel.from, channel.to, eased(*channel.ease, t)), valid.min, valid.max);
    }
  }
}

}  // namespace skewlab
