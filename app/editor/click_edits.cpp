#include "editor/click_edits.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "editor/writes.hpp"
#include "eval/builds.hpp"
#include "eval/evaluator.hpp"

namespace skewlab {
namespace {

/// The click that is shown, from 1.
std::size_t shown_click(const Draft& draft) {
  if (draft.shown.clicks_applied == 0) throw Error("No click is shown. Choose one under its slide.");
  return draft.shown.clicks_applied;
}

void renumber_arrivals(Draft& draft, const std::function<std::size_t(std::size_t)>& new_number) {
  for (const Node& node : draft.shown.nodes) {
    const auto old = static_cast<std::size_t>(node.props->appear);
    if (old > 0 && !node.copy.is_extra && new_number(old) != old)
      write_property(draft, node.entity->id, entity_property("appear"), static_cast<double>(new_number(old)),
                     draft.next.moment.slide);
  }
}

void perform(Draft& draft, const action::ShowClick& show) {
  if (show.click > 0 &&
      (!draft.shown.slide || show.click > draft.shown.talk->slides[*draft.shown.slide].clicks.size()))
    throw Error("There is no such click.");
  show_click(draft.next.moment, show.click);
}

void perform(Draft& draft, const action::AddClick& /*add*/) {
  (void)draft.shown_slide();
  std::size_t before = draft.shown.clicks_applied;
  // A list or an `appear` takes clicks that the slide does not list yet.
  if (before == 0) before = click_count(evaluate(draft.next.scene, {draft.next.moment.slide}));
  if (std::max(before, draft.shown_slide()->clicks.size()) >= limits::clicks)
    throw Error("The slide is at the limit of " + format_count(limits::clicks) + " clicks.");
  renumber_arrivals(draft, [&](std::size_t click) { return click > before ? click + 1 : click; });
  std::vector<Click>& clicks = draft.shown_slide()->clicks;
  clicks.resize(std::max(clicks.size(), before));
  clicks.emplace(clicks.begin() + static_cast<std::ptrdiff_t>(before));
  show_click(draft.next.moment, before + 1);
}

void perform(Draft& draft, const action::MoveClick& move) {
  const std::size_t from = shown_click(draft);
  const std::size_t to = std::clamp<std::size_t>(move.place, 1, draft.shown_slide()->clicks.size());
  renumber_arrivals(draft, [&](std::size_t click) {
    if (click == from) return to;
    return click < std::min(from, to) || click > std::max(from, to) ? click
           : from < to                                              ? click - 1
                                                                    : click + 1;
  });
  std::vector<Click>& clicks = draft.shown_slide()->clicks;
  Click moved = std::move(clicks[from - 1]);
  clicks.erase(clicks.begin() + static_cast<std::ptrdiff_t>(from - 1));
  clicks.insert(clicks.begin() + static_cast<std::ptrdiff_t>(to - 1), std::move(moved));
  show_click(draft.next.moment, to);
}

void perform(Draft& draft, const action::DeleteClick& /*erase*/) {
  const std::size_t gone = shown_click(draft);
  renumber_arrivals(draft, [&](std::size_t click) { return click >= gone ? click - 1 : click; });
  std::vector<Click>& clicks = draft.shown_slide()->clicks;
  clicks.erase(clicks.begin() + static_cast<std::ptrdiff_t>(gone - 1));
  show_click(draft.next.moment, gone - 1);
  for (const Node& node : draft.shown.nodes) {
    const double first = std::max(node.props->appear, 1.0);
    const bool is_list = node.props->bullets == Bullets::OneByOne && node.text;
    if (is_list && first <= static_cast<double>(gone) &&
        static_cast<double>(gone) < first + static_cast<double>(node.text->items.size()))
      draft.news = in_quotes(node.entity->id) + " still takes a click for each of its items.";
  }
}

}  // namespace

void edit(Draft& draft, const action::OnClicks& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

void show_click(Moment& moment, std::size_t click) {
  moment.clicks = click > 0 ? std::optional(static_cast<double>(click)) : std::nullopt;
  moment.clicks_applied = click > 0 ? std::nullopt : std::optional<std::size_t>(0);
}

}  // namespace skewlab
