#include "editor/menko_edits.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <unordered_set>
#include <vector>

#include "assets/builtin.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/fresh_ids.hpp"
#include "editor/tree_edits.hpp"
#include "io/scene_json.hpp"
#include "menko/deal.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

void add_throw(Document& document, menko::Throw slam, FreshIds ids) {
  std::vector<menko::Throw>& throws = document.menko->setup.throws;
  if (throws.size() >= limits::menko_throws)
    throw Error("The table is at the limit of " + format_count(limits::menko_throws) + " throws.");
  slam.piece.id = ids.like("throw" + std::to_string(throws.size() + 1));
  throws.push_back(std::move(slam));
  document.settings.duration.reset();
}

std::string add_card(Document& document, FreshIds ids) {
  std::vector<menko::TableCard>& cards = document.menko->setup.cards;
  if (cards.size() >= limits::menko_cards)
    throw Error("The table is at the limit of " + format_count(limits::menko_cards) + " cards.");
  // Along a sunflower's spiral, which keeps them apart.
  const auto count = static_cast<double>(cards.size());
  const Vec2 position =
      glm::round(direction({137.5 * count}) * std::fmod(46 * std::sqrt(count), document.menko->setup.ring));
  cards.push_back({{.id = ids.like("card" + std::to_string(cards.size() + 1)), .position = position}});
  return cards.back().piece.id;
}

void remove_pieces(Document& document, const std::unordered_set<std::string>& ids) {
  const auto is_gone = [&](const auto& owner) { return ids.contains(owner.piece.id); };
  std::erase_if(document.menko->setup.cards, is_gone);
  std::erase_if(document.menko->setup.throws, is_gone);
  if (ids.contains(document.menko->explain)) document.menko->explain.clear();
  forget_ids(document, ids);
}

void change_table(Draft& draft, const std::function<void(Document&)>& change) {
  draft.change(draft.owner_of(std::string(table_id)), [&](Document& part) {
    if (!part.menko) throw Error("This scene has no menko table.");
    change(part);
  });
}

/// An edit may make the throws last longer. A playhead that was at their end stays there.
void stay_at_end(Draft& draft) {
  if (draft.shown.time >= draft.shown.duration) draft.next.moment.time = std::numeric_limits<double>::max();
}

void perform(Draft& draft, const action::SetTableProperty& set) {
  const Value value = checked(*set.property, set.value);
  draft.drop_override(set.id, *set.property);
  if (std::vector<Override>* click = draft.click_set()) {
    put_override(*click, {set.id, set.property, value});
  } else if (draft.next.moment.slide &&
             (draft.owner_of(set.id) == Owner::Scene ||
              find_override(draft.shown_slide()->set, set.id, *set.property) != nullptr)) {
    put_override(draft.shown_slide()->set, {set.id, set.property, value});
  } else {
    change_table(draft, [&](Document& part) { part.menko->set(set.id, *set.property, value); });
  }
  stay_at_end(draft);
}

void perform(Draft& draft, const action::AddTable& /*add*/) {
  if (draft.shown.scene.document->has_id(table_id)) throw Error("There is a menko table here already.");
  constexpr std::string_view example = "builtin:slam";
  MenkoTable table = read_scene(parse_json(builtin_scene(example), std::string(example)).root, "", {})
                         .document.menko.value();
  FreshIds ids = draft.fresh_ids();
  table.setup.cards.resize(1);
  table.explain = table.setup.cards[0].piece.id = ids.like("card");
  table.setup.throws.at(0).piece.id = ids.like("throw1");
  draft.change(draft.owner_of_new(), [&](Document& part) {
    part.menko = table;
    part.settings.duration.reset();
  });
  if (draft.next.moment.slide) draft.shown_slide()->play = true;
  draft.select({});
}

void perform(Draft& draft, const action::RemoveTable& /*remove*/) {
  change_table(draft, [&](Document& part) {
    std::unordered_set<std::string> ids{std::string(table_id)};
    for (const menko::TableCard& card : part.menko->setup.cards) ids.insert(card.piece.id);
    for (const menko::Throw& slam : part.menko->setup.throws) ids.insert(slam.piece.id);
    forget_ids(part, ids);
    part.menko.reset();
  });
}

void perform(Draft& draft, const action::AddThrow& add) {
  change_table(draft, [&, ids = draft.fresh_ids()](Document& part) { add_throw(part, add.slam, ids); });
  draft.next.moment.time = draft.shown.menko->match->duration();
  draft.cue = Cue::Play;
}

void perform(Draft& draft, const action::AddCard& /*add*/) {
  change_table(draft,
               [ids = draft.fresh_ids()](Document& part) { part.menko->explain = add_card(part, ids); });
  stay_at_end(draft);
}

void perform(Draft& draft, const action::RemovePiece& remove) {
  change_table(draft, [&](Document& part) { remove_pieces(part, {remove.id}); });
  stay_at_end(draft);
}

void perform(Draft& draft, const action::ShowAim& show) { draft.next.moment.aim = show.aim; }

void perform(Draft& draft, const action::Rematch& /*rematch*/) {
  change_table(draft, [](Document& part) {
    menko::Setup& setup = part.menko->setup;
    setup.seed = std::fmod(setup.seed + 1, 1e9);
    if (part.menko->shuffle) setup.cards = menko::shuffled(setup);
    if (part.menko->card(part.menko->explain) == nullptr) part.menko->explain.clear();
    part.menko->replay = false;
    std::unordered_set<std::string> ids;
    for (const menko::Throw& slam : part.menko->setup.throws) ids.insert(slam.piece.id);
    remove_pieces(part, ids);
  });
  draft.next.moment.time = 0;
}

}  // namespace

void edit(Draft& draft, const action::OnTable& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

}  // namespace skewlab
