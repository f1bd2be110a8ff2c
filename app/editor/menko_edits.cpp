#include "editor/menko_edits.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <unordered_set>
#include <vector>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/fresh_ids.hpp"
#include "editor/tree_edits.hpp"
#include "scene/overrides.hpp"

namespace skewlab {
namespace {

void add_throw(Document& document, menko::Throw slam) {
  std::vector<menko::Throw>& throws = document.menko->setup.throws;
  if (throws.size() >= limits::menko_throws)
    throw Error("The table is at the limit of " + format_count(limits::menko_throws) + " throws.");
  slam.piece.id = FreshIds(document).like("throw" + std::to_string(throws.size() + 1));
  throws.push_back(std::move(slam));
  document.settings.duration.reset();
}

std::string add_card(Document& document) {
  std::vector<menko::TableCard>& cards = document.menko->setup.cards;
  if (cards.size() >= limits::menko_cards)
    throw Error("The table is at the limit of " + format_count(limits::menko_cards) + " cards.");
  // Along a sunflower's spiral, which keeps them apart.
  const auto count = static_cast<double>(cards.size());
  const Vec2 position =
      glm::round(direction({137.5 * count}) * std::fmod(46 * std::sqrt(count), document.menko->setup.ring));
  cards.push_back(
      {{.id = FreshIds(document).like("card" + std::to_string(cards.size() + 1)), .position = position}});
  return cards.back().piece.id;
}

void remove_pieces(Document& document, const std::unordered_set<std::string>& ids) {
  const auto is_gone = [&](const auto& owner) { return ids.contains(owner.piece.id); };
  std::erase_if(document.menko->setup.cards, is_gone);
  std::erase_if(document.menko->setup.throws, is_gone);
  if (ids.contains(document.menko->explain)) document.menko->explain.clear();
  forget_ids(document, ids);
}

Document& own_table(Draft& draft) {
  if (!draft.own_tree().menko) throw Error("This scene has no menko table.");
  return draft.document();
}

/// An edit may make the throws last longer. A playhead that was at their end stays there.
void stay_at_end(Draft& draft) {
  if (draft.shown.time >= draft.shown.duration) draft.next.moment.time = std::numeric_limits<double>::max();
}

void perform(Draft& draft, const action::SetTableProperty& set) {
  const Value value = checked(*set.property, set.value);
  draft.drop_override(set.id, *set.property);
  if (const std::optional<std::size_t> slide = draft.next.moment.slide) {
    put_override(draft.document().slides[*slide].set, {set.id, set.property, value});
  } else {
    own_table(draft).menko->set(set.id, *set.property, value);
  }
  stay_at_end(draft);
}

void perform(Draft& draft, const action::AddThrow& add) {
  add_throw(own_table(draft), add.slam);
  draft.next.moment.time = draft.shown.menko->match->duration();
  draft.cue = Cue::Play;
}

void perform(Draft& draft, const action::AddCard& /*add*/) {
  const std::string id = add_card(own_table(draft));
  draft.document().menko->explain = id;
  stay_at_end(draft);
}

void perform(Draft& draft, const action::RemovePiece& remove) {
  remove_pieces(own_table(draft), {remove.id});
  stay_at_end(draft);
}

void perform(Draft& draft, const action::ClearThrows& /*clear*/) {
  std::unordered_set<std::string> ids;
  for (const menko::Throw& slam : own_table(draft).menko->setup.throws) ids.insert(slam.piece.id);
  remove_pieces(draft.document(), ids);
  draft.next.moment.time = 0;
}

}  // namespace

void edit(Draft& draft, const action::OnTable& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

}  // namespace skewlab
