#include "editor/value_edits.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "eval/live_values.hpp"

namespace skewlab {
namespace {

std::string_view last_name(std::string_view text) {
  const auto end = std::find_if_not(text.rbegin(), text.rend(), [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
  });
  return text.substr(static_cast<std::size_t>(text.rend() - end));
}

/// What may follow this name and a dot.
std::vector<std::string_view> keys_after(const Frame& frame, std::string_view name) {
  std::vector<std::string_view> keys;
  try {
    const auto parts =
        name.empty() ? part_names() : parts_of(live_value(frame, Reference{std::string(name)}));
    keys.assign(parts.begin(), parts.end());
  } catch (const Error&) {
    return keys;
  }
  const Node* node = frame.find(name);
  if (node == nullptr) return keys;
  for (const EntityProperty& row : entity_properties()) {
    if (row.kind == ValueKind::Number && applies(row, *node->props)) keys.push_back(row.key);
  }
  if (node->kind->has_place()) keys.insert(keys.end(), {"local", "det", "worldX", "worldY"});
  return keys;
}

}  // namespace

void edit(Draft& draft, const action::SetNamedValue& set) {
  const bool is_slides = draft.next.moment.slide &&
                         (set.name.empty() || find_named(draft.shown_slide()->let, set.name) != nullptr);
  if (!is_slides && draft.shows_other_scene())
    throw Error("This slide shows another scene. Open that scene to change its values.");
  NamedValues& values = is_slides ? draft.shown_slide()->let : draft.document().settings.let;
  const auto place = std::ranges::find(values, set.name, &NamedValue::name);
  if (place == values.end() && !set.name.empty())
    throw Error("There is no value " + in_quotes(set.name) + ".");
  if (!set.value) {
    std::erase_if(values, [&](const NamedValue& value) { return value.name == set.name; });
    return;
  }
  const std::string& name = set.value->name;
  check_name(name);
  if (name != set.name &&
      (find_named(draft.shown.settings.let, name) != nullptr || draft.shown.index_of(name)))
    throw Error("The name " + in_quotes(name) + " is taken.");
  if (place == values.end()) {
    if (values.size() == limits::named_values)
      throw Error("This is the limit of " + format_count(limits::named_values) + " names.");
    return values.push_back(*set.value);
  }
  *place = *set.value;
  if (name == set.name) return;
  draft.change(is_slides ? Owner::Slide : Owner::Scene, [&](Document& part) {
    rewrite_document(part, renaming({{set.name, name}}));
  });
}

Completions completions_of(const Frame& frame, std::string_view typed) {
  constexpr std::size_t most = 8;
  const std::string_view start = last_name(typed);
  typed.remove_suffix(start.size());
  Completions found{start.size()};
  const auto offer = [&](std::string_view name, std::string_view ending = "") {
    const std::string whole = std::string(name).append(ending);
    if (name.starts_with(start) && whole != start && found.names.size() < most &&
        std::ranges::count(found.names, whole) == 0)
      found.names.push_back(whole);
  };
  if (typed.ends_with('.')) {
    const std::string_view owner = last_name(typed.substr(0, typed.size() - 1));
    if (!owner.empty() && is_digit(owner.front())) return found;
    for (const std::string_view key : keys_after(frame, owner)) offer(key);
  } else if (!start.empty()) {
    for (const NamedValue& value : frame.settings.let) offer(value.name);
    for (const EntityPtr& entity : frame.scene.document->entities) {
      if (entity->line.number == 0) offer(entity->id);
    }
    for (const Function& function : all_functions()) {
      if (!function.usage.empty()) offer(function.name, "(");
    }
    offer("time");
  }
  return found;
}

}  // namespace skewlab
