#include "io/json_match.hpp"

#include <algorithm>
#include <unordered_map>

namespace skewlab {
namespace {

/// How many values two have in common.
std::size_t likeness(const Json& one, const Json& other) {
  std::size_t count = 0;
  if (const auto* members = one.get<Json::Object>()) {
    for (const Json::Member& member : *members) {
      if (const Json* twin = other.find(member.key)) count += likeness(member.value, *twin);
    }
  } else if (const auto* items = one.get<Json::Array>();
             items != nullptr && other.get<Json::Array>() != nullptr) {
    for (std::size_t i = 0; i < std::min(items->size(), other.get<Json::Array>()->size()); ++i)
      count += likeness((*items)[i], (*other.get<Json::Array>())[i]);
  } else {
    count = one == other ? 1 : 0;
  }
  return count;
}

/// Whether two entities with different ids have most of their values in common.
bool may_be_renamed(const Json& one, const Json& other) {
  return 2 * likeness(one, other) >= std::max(likeness(one, one), likeness(other, other));
}

}  // namespace

std::vector<std::optional<std::size_t>> match_elements(const Json::Array& before, const Json::Array& after) {
  std::vector<std::optional<std::size_t>> matches(after.size());
  std::vector<bool> is_used(before.size());
  const auto pair_up = [&](std::size_t old, std::size_t now) {
    if (is_used[old] || matches[now]) return;
    matches[now] = old;
    is_used[old] = true;
  };
  std::unordered_map<std::string_view, std::size_t> by_id;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (const std::string* id = id_in(before[i])) by_id.emplace(*id, i);
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    const std::string* id = id_in(after[i]);
    if (const auto found = id != nullptr ? by_id.find(*id) : by_id.end(); found != by_id.end())
      pair_up(found->second, i);
  }
  const std::size_t shorter = std::min(before.size(), after.size());
  for (std::size_t i = 0; i < shorter && before[i] == after[i]; ++i) pair_up(i, i);
  for (std::size_t i = 1; i <= shorter && before[before.size() - i] == after[after.size() - i]; ++i)
    pair_up(before.size() - i, after.size() - i);

  std::vector<std::size_t> old_left;
  std::vector<std::size_t> new_left;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!is_used[i]) old_left.push_back(i);
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (!matches[i]) new_left.push_back(i);
  }
  // A talk at its limit of slides is within this. Past it, what is left is written afresh.
  constexpr std::size_t most_pairs = 1'000'000;
  if (old_left.size() * new_left.size() > most_pairs) return matches;
  struct Candidate {
    std::size_t score, old, now;
  };
  std::vector<Candidate> candidates;
  for (const std::size_t old : old_left) {
    for (const std::size_t now : new_left) {
      if (id_in(before[old]) != nullptr && !may_be_renamed(before[old], after[now])) continue;
      const std::size_t score = before[old] == after[now] ? SIZE_MAX : likeness(before[old], after[now]);
      if (score > 0 || old == now) candidates.push_back({score, old, now});
    }
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
  for (const Candidate& candidate : candidates) pair_up(candidate.old, candidate.now);
  return matches;
}

}  // namespace skewlab
