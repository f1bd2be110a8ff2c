// A change is found between two scenes as write_scene() gives them, and is made in the text as its author
// wrote it.

#include "io/scene_patch.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "io/json_match.hpp"
#include "io/json_splice.hpp"
#include "io/made_up_ids.hpp"
#include "io/scene_json.hpp"

namespace skewlab {
namespace {

/// A value of the file: its text, what that parses to, and the same as write_scene() gives it.
struct OldValue {
  const WrittenValue& written;
  const Json& typed;
  const Json& tidy;
};

/// A member of an object, for a patch. Either may be null.
struct MemberChange {
  std::string_view key;
  const Json* before = nullptr;
  const Json* after = nullptr;
};

constexpr std::array<std::string_view, 3> position_keys{"x", "y", "z"};
/// Each of these means the same empty as left out.
constexpr std::array<std::string_view, 5> collection_keys{"entities", "children", "slides", "clicks", "set"};

/// Most entities then take one line, as people write them.
constexpr std::size_t wide_line = 180;

std::string reindented(std::string_view text, std::string_view from, std::string_view to) {
  return replace_all(text, "\n" + std::string(from), "\n" + std::string(to));
}

/// The ID of an "ID.KEY", with its dot. Unlike a key, it must be spelt exactly.
std::string_view target_id(std::string_view name) { return name.substr(0, name.find('.') + 1); }

/// The index of the member that is spelt as `key` or, failing that, as the reader forgives.
std::optional<std::size_t> member_index(const Json::Object& members, std::string_view key, const Json& tidy) {
  auto found = std::ranges::find(members, key, &Json::Member::key);
  if (found == members.end())
    found = std::ranges::find_if(members, [&](const Json::Member& member) {
      const bool has_same_id = target_id(member.key) == target_id(key);
      return has_same_id && names_key(member.key, key) && tidy.find(member.key) == nullptr;
    });
  return found == members.end() ? std::nullopt : std::optional<std::size_t>(found - members.begin());
}

/// Whether each element of a list in the file is the one at its index in the tidy list. Keys may be out of
/// order, and so may overlays.
bool is_in_step(const Json::Array& typed, const Json::Array& tidy) {
  return std::ranges::equal(typed, tidy, [](const Json& one, const Json& other) {
    if (one.get<Json::Object>() == nullptr) return one == other;
    return one.find("value") == nullptr || one.find("time") == nullptr || id_in(other) != nullptr ||
           (other.find("time") != nullptr && *one.find("time") == *other.find("time"));
  });
}

/// `"at": [1, 2]` is read as an x and a y. This turns those back into an `at`, if they are numbers.
std::optional<Json> position_as_at(const Json& entity, std::size_t least_size) {
  Json::Array numbers;
  for (const std::string_view key : position_keys)
    numbers.push_back(entity.find(key) != nullptr ? *entity.find(key) : Json(0));
  if (least_size < 3 && numbers.back() == Json(0)) numbers.pop_back();
  const bool is_plain =
      std::ranges::all_of(numbers, [](const Json& number) { return number.get<double>() != nullptr; });
  return is_plain && entity.find("at") == nullptr ? std::optional(Json(numbers)) : std::nullopt;
}

class ScenePatcher {
 public:
  /// An entity that has no id in the file gets one if `needs_id` says so.
  explicit ScenePatcher(std::function<bool(const std::string&)> needs_id) : needs_id_(std::move(needs_id)) {}

  /// An entity that has moved to another parent takes its text along. So one pass finds those that have left
  /// their lists, a second where they have gone, and a third leaves their comments out of the old places.
  std::string root(const OldValue& old, const Json& now) {
    std::string text = value(old, now, "");
    for (int pass = 0; pass < 2 && !departed_.empty(); ++pass) {
      has_left_ = std::exchange(arrived_, {});
      is_first_pass_ = false;
      text = value(old, now, "");
    }
    return text;
  }

 private:
  struct Departed {
    const WrittenItem* item;
    const Json* typed;
    const Json* tidy;
  };

  std::string value(const OldValue& old, const Json& now, std::string_view indent) {
    if (old.tidy == now && !lacks_an_id(old.typed, now)) return std::string(old.written.text);
    const auto all_are = [&]<typename Kind>(const Kind* typed) {
      return typed != nullptr && old.tidy.get<Kind>() != nullptr && now.get<Kind>() != nullptr;
    };
    if (all_are(old.typed.get<Json::Object>())) return object(old, now, indent);
    if (all_are(old.typed.get<Json::Array>()) &&
        is_in_step(*old.typed.get<Json::Array>(), *old.tidy.get<Json::Array>()))
      return list(old, now, indent);
    return old.tidy == now ? std::string(old.written.text) : fresh(now, indent);
  }

  /// Whether it, or anything in it, must be given its id.
  [[nodiscard]] bool lacks_an_id(const Json& typed, const Json& tidy) const {
    if (const auto* items = tidy.get<Json::Array>()) {
      const auto* own = typed.get<Json::Array>();
      return own != nullptr && own->size() == items->size() &&
             !std::ranges::equal(
                 *own, *items, [&](const Json& one, const Json& other) { return !lacks_an_id(one, other); });
    }
    if (tidy.get<Json::Object>() == nullptr || typed.get<Json::Object>() == nullptr) return false;
    const Json::Object& members = *typed.get<Json::Object>();
    if (id_in(tidy) != nullptr && !member_index(members, "id", tidy) && needs_id_(*id_in(tidy))) return true;
    return std::ranges::any_of(std::array{"slides", "entities", "children"}, [&](const char* key) {
      const std::optional<std::size_t> index =
          tidy.find(key) != nullptr ? member_index(members, key, tidy) : std::nullopt;
      return index && lacks_an_id(members[*index].value, *tidy.find(key));
    });
  }

  /// Text for a value that the file does not have.
  std::string fresh(const Json& now, std::string_view indent) {
    if (!holds_departed(now)) return reindented(trim(write_json(now, wide_line)), "", indent);
    // Its lists are written empty, and then filled as those of a file would be.
    Json shell = now.get<Json::Array>() != nullptr ? Json(Json::Array{}) : now;
    if (auto* members = shell.get<Json::Object>()) {
      for (Json::Member& member : *members) {
        if (holds_departed(member.value))
          member.value =
              member.value.get<Json::Array>() != nullptr ? Json(Json::Array{}) : Json(Json::Object{});
      }
    }
    const std::string text =
        std::string("\n").append(indent) + reindented(trim(write_json(shell, wide_line)), "", indent);
    return value({written_json(text), shell, shell}, now, indent);
  }

  [[nodiscard]] bool holds_departed(const Json& json) const {
    if (is_first_pass_) return false;
    if (const auto* items = json.get<Json::Array>())
      return std::ranges::any_of(*items, [&](const Json& item) {
        return (id_in(item) != nullptr && departed_.contains(*id_in(item))) || holds_departed(item);
      });
    const auto* members = json.get<Json::Object>();
    return members != nullptr && std::ranges::any_of(*members, [&](const Json::Member& member) {
             return holds_departed(member.value);
           });
  }

  /// Notes the entities in a value that is being taken out.
  void note_departures(const WrittenItem& item, const Json& typed, const Json& tidy) {
    if (!is_first_pass_) return;
    if (const std::string* id = id_in(tidy); id != nullptr && typed.get<Json::Object>() != nullptr)
      departed_.try_emplace(*id, Departed{&item, &typed, &tidy});
    if (const auto* items = typed.get<Json::Array>(); items != nullptr &&
                                                      tidy.get<Json::Array>() != nullptr &&
                                                      is_in_step(*items, *tidy.get<Json::Array>())) {
      for (std::size_t i = 0; i < items->size(); ++i)
        note_departures(item.value.items[i], (*items)[i], (*tidy.get<Json::Array>())[i]);
    }
    const auto* members = typed.get<Json::Object>();
    const std::optional<std::size_t> children = members != nullptr && tidy.find("children") != nullptr
                                                    ? member_index(*members, "children", tidy)
                                                    : std::nullopt;
    if (children)
      note_departures(item.value.items[*children], (*members)[*children].value, *tidy.find("children"));
  }

  std::string list(const OldValue& old, const Json& now, std::string_view indent) {
    const Json::Array& typed = *old.typed.get<Json::Array>();
    const Json::Array& before = *old.tidy.get<Json::Array>();
    const Json::Array& after = *now.get<Json::Array>();
    std::vector<std::optional<std::size_t>> matches = match_elements(before, after);
    // Numbers are told apart by their places.
    for (std::size_t i = 0;
         i < after.size() && before.size() == after.size() && after[i].get<double>() != nullptr; ++i)
      matches[i] = i;
    std::vector<SplicedItem> items;
    std::vector<bool> is_kept(before.size());
    const std::string space = space_for_new(old.written, indent, true);
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (!matches[i]) {
        items.push_back(arrival(after[i], indent_after(space, indent)));
        continue;
      }
      const WrittenItem& item = old.written.items[*matches[i]];
      is_kept[*matches[i]] = true;
      items.push_back(
          {matches[i], value({item.value, typed[*matches[i]], before[*matches[i]]}, after[i], item.indent)});
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!is_kept[i]) note_departures(old.written.items[i], typed[i], before[i]);
    }
    return splice(old, items, indent);
  }

  /// A new element of a list.
  SplicedItem arrival(const Json& now, std::string_view indent) {
    const auto found =
        id_in(now) != nullptr && !is_first_pass_ ? departed_.find(*id_in(now)) : departed_.end();
    if (found == departed_.end()) return {std::nullopt, fresh(now, indent)};
    const auto [item, typed, tidy] = found->second;
    const bool is_first = arrived_.insert(item).second;
    return {std::nullopt,
            reindented(value({item->value, *typed, *tidy}, now, item->indent), item->indent, indent),
            is_first ? reindented(item->comments, item->indent, indent) : "",
            std::string(is_first ? item->tail : "")};
  }

  std::string object(const OldValue& old, const Json& now, std::string_view indent) {
    const Json::Object& typed = *old.typed.get<Json::Object>();
    std::vector<MemberChange> changes;
    for (const Json::Member& member : *now.get<Json::Object>())
      changes.push_back({member.key, old.tidy.find(member.key), &member.value});
    for (const Json::Member& member : *old.tidy.get<Json::Object>()) {
      if (now.find(member.key) == nullptr) changes.push_back({member.key, &member.value});
    }
    // These outlive the changes that point to them.
    std::optional<Json> at_before;
    std::optional<Json> at_after;
    if (const auto at = member_index(typed, "at", old.tidy);
        at && id_in(now) != nullptr && old.tidy.find("at") == nullptr && !typed[*at].value.is_null()) {
      const std::size_t size =
          typed[*at].value.get<Json::Array>() != nullptr ? typed[*at].value.get<Json::Array>()->size() : 2;
      at_before = position_as_at(old.tidy, size);
      at_after = position_as_at(now, size);
      const auto is_position = [](const MemberChange& change) {
        return std::ranges::count(position_keys, change.key) > 0;
      };
      if (at_after) std::erase_if(changes, is_position);
      for (MemberChange& change : changes) change.before = is_position(change) ? nullptr : change.before;
      if (now.find("at") == nullptr)
        changes.push_back({"at", at_before ? &*at_before : nullptr, at_after ? &*at_after : nullptr});
    }

    // The old members in their order. A new one goes after the member that write_scene() puts before it.
    std::multimap<std::size_t, SplicedItem> items;
    for (std::size_t i = 0; i < typed.size(); ++i) {
      const WrittenItem& item = old.written.items[i];
      items.emplace(i + 1, SplicedItem{i, std::string(item.key).append(item.value.text)});
    }
    std::size_t place = 0;
    for (const MemberChange& change : changes) {
      if (const std::optional<std::size_t> index = member_index(typed, change.key, old.tidy)) {
        place = *index + 1;
        const auto item = items.lower_bound(place);
        const std::optional<std::string> text = changed_member(old, *index, change);
        text ? void(item->second.body = std::string(old.written.items[*index].key) + *text)
             : void(items.erase(item));
      } else if (is_worth_adding(change, now)) {
        const std::string key = std::string(trim(write_json(change.key))) + ": ";
        const std::string space = space_for_new(
            old.written, indent, is_large_value(key + std::string(trim(write_json(*change.after)))));
        items.emplace(place,
                      SplicedItem{std::nullopt, key + fresh(*change.after, indent_after(space, indent))});
      }
    }
    std::vector<SplicedItem> in_order;
    for (auto& item : items) in_order.push_back(std::move(item.second));
    return splice(old, in_order, indent);
  }

  [[nodiscard]] bool is_worth_adding(const MemberChange& change, const Json& owner) const {
    if (change.after == nullptr) return false;
    if (change.before == nullptr || *change.before != *change.after) return true;
    return change.after == owner.find("id") && id_in(owner) != nullptr && needs_id_(*id_in(owner));
  }

  /// The value of the member at `index`. Empty if it is to go.
  std::optional<std::string> changed_member(const OldValue& owner, std::size_t index,
                                            const MemberChange& change) {
    const WrittenItem& item = owner.written.items[index];
    const Json& typed = (*owner.typed.get<Json::Object>())[index].value;
    static const Json no_items = Json::Array{};
    static const Json no_members = Json::Object{};
    const Json& empty = typed.get<Json::Array>() != nullptr ? no_items : no_members;
    const OldValue old{item.value, typed, change.before != nullptr ? *change.before : empty};
    if (change.after != nullptr) return value(old, *change.after, item.indent);
    // A number that is dragged to its default stays a number, and a list that has comments stays for them.
    const EntityProperty* row = id_in(owner.tidy) != nullptr ? entity_property_keyed(change.key) : nullptr;
    if (row != nullptr && row->factor && std::holds_alternative<double>(row->fallback))
      return fresh(std::get<double>(row->fallback), "");
    if (std::ranges::count(collection_keys, change.key) > 0) {
      if (std::string emptied = value(old, empty, item.indent); emptied.find('/') != std::string::npos)
        return emptied;
    }
    note_departures(item, typed, old.tidy);
    return std::nullopt;
  }

  [[nodiscard]] std::string splice(const OldValue& old, std::span<const SplicedItem> items,
                                   std::string_view indent) const {
    return spliced(old.written, items, indent,
                   [&](const WrittenItem& item) { return has_left_.contains(&item); });
  }

  std::function<bool(const std::string&)> needs_id_;
  bool is_first_pass_ = true;
  /// By their ids.
  std::unordered_map<std::string, Departed> departed_;
  std::set<const WrittenItem*> arrived_;
  std::set<const WrittenItem*> has_left_;
};

}  // namespace

std::optional<std::string> patched_scene(std::string_view bytes, const Document& before,
                                         const Document& after) {
  const std::string original = to_utf8(bytes);
  const std::string unix_text = replace_all(original, "\r\n", "\n");
  const bool is_dos = unix_text.size() < original.size() && replace_all(unix_text, "\n", "\r\n") == original;
  const std::string& text = is_dos ? unix_text : original;
  const Json typed = parse_json(text, "").root;
  const WrittenValue written = written_json(text);
  const Json tidy = write_scene(before);
  const Json now = write_scene(after);
  const std::unordered_map<std::string, int> mentions = count_made_up_ids(write_json(now));

  // An entity gets its id only if something names it, unless the ids of others would then get in its way.
  for (const bool names_all : {false, true}) {
    const auto needs_id = [&](const std::string& id) {
      return names_all || (mentions.contains(id) && mentions.at(id) > 1);
    };
    std::string result = text;
    if (tidy != now)
      result.replace(written.text.data() - text.data(), written.text.size(),
                     ScenePatcher(needs_id).root({written, typed, tidy}, now));
    try {
      if (!reads_as(result, after)) continue;
    } catch (const Error&) {
      continue;
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return std::string(bytes.starts_with(byte_order_mark) ? byte_order_mark : "") +
           (is_dos ? replace_all(result, "\n", "\r\n") : result);
  }
  return std::nullopt;
}

}  // namespace skewlab
