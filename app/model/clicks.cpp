// The part of Slide that adds up its clicks.

#include <algorithm>
#include <map>

#include "model/document.hpp"

namespace skewlab {

std::vector<std::vector<Override>*> Slide::sets() {
  std::vector<std::vector<Override>*> lists{&set};
  for (Click& click : clicks) lists.push_back(&click.set);
  return lists;
}

std::vector<Override> Slide::all_changes() const {
  std::vector<Override> all = set;
  for (const Click& click : clicks) all.insert(all.end(), click.set.begin(), click.set.end());
  return all;
}

std::vector<Override> Slide::changes_after(std::size_t count) const {
  if (count == 0) return set;
  std::vector<Override> all;
  std::map<std::pair<std::string_view, const PropertyInfo*>, std::size_t> places;
  for (std::size_t i = 0; i <= count; ++i) {
    for (const Override& change : i == 0 ? set : clicks[i - 1].set) {
      const auto [place, is_new] = places.try_emplace({change.id, change.property}, all.size());
      (is_new ? all.emplace_back() : all[place->second]) = change;
    }
  }
  return all;
}

const std::string& Slide::caption_after(std::size_t count) const {
  while (count > 0 && clicks[count - 1].caption.empty()) --count;
  return count > 0 ? clicks[count - 1].caption : caption;
}

double Slide::click_seconds(std::size_t index) const {
  if (index >= clicks.size()) return build_seconds;
  return clicks[index].transition.value_or(clicks[index].changes_something() ? usual_transition
                                                                             : build_seconds);
}

const PropertyTable<Click>& click_properties() {
  const auto row = [](auto reach, PropertyInfo info) { return make_property<Click>(reach, std::move(info)); };
  static const PropertyTable<Click> table{
      row(SKEWLAB_FIELD(caption), {.key = "caption",
                                   .group = "Click",
                                   .help = "Takes the place of the slide's caption, from this click on.",
                                   .content = Content::Label,
                                   .lines = 3,
                                   .as_typed = true}),
      row(SKEWLAB_FIELD(transition), {.key = "transition",
                                      .group = "Click",
                                      .help = "The seconds that the click's changes take: 0.7 by default, or "
                                              "0.25 if it only brings something in.",
                                      .unit = Unit::Seconds,
                                      .valid = {0, 60}}),
  };
  return table;
}

}  // namespace skewlab
