#include "model/props.hpp"

#include <unordered_map>

#include "base/number.hpp"
#include "model/shared_rows.hpp"

namespace skewlab {
namespace {

EntityRows make_table() {
  EntityRows table = shared_rows();
  std::ptrdiff_t at_top = 0;
  for (const Kind* kind : all_kinds) {
    for (EntityProperty& row : kind->rows != nullptr ? kind->rows() : EntityRows()) {
      row.own_kind = kind;
      const auto place =
          row.above ? std::ranges::find(table, *row.above, &PropertyInfo::feature) : table.begin() + at_top++;
      table.insert(place, std::move(row));
    }
  }
  return table;
}

}  // namespace

const EntityRows& entity_properties() {
  static const EntityRows table = make_table();
  return table;
}

const EntityProperty* entity_property_keyed(std::string_view key) {
  static const auto rows = [] {
    std::unordered_map<std::string_view, const EntityProperty*> by_key;
    for (const EntityProperty& row : entity_properties()) by_key[row.key] = &row;
    return by_key;
  }();
  const auto found = rows.find(key);
  return found != rows.end() ? found->second : nullptr;
}

const EntityProperty& entity_property(std::string_view key) {
  const EntityProperty* row = entity_property_keyed(key);
  return row != nullptr ? *row : find_property(entity_properties(), key);
}

const EntityProperty* value_property(const Kind& kind) {
  for (const EntityProperty& row : entity_properties()) {
    if (row.role == Role::MainValue && kind.takes(row)) return &row;
  }
  return nullptr;
}

const Expression* Props::link(const PropertyInfo& property) const {
  const auto found = std::ranges::find(links, &property, &Link::property);
  return found == links.end() ? nullptr : &found->expression;
}

const Value* Props::as_written(const PropertyInfo& property) const {
  for (const auto& [row, value] : tree->written) {
    if (row == &property) return &value;
  }
  return nullptr;
}

void Props::set_link(const PropertyInfo& property, const Expression* expression) {
  if (as_written(property) != nullptr)
    std::erase_if(tree.reach().written, [&](const auto& entry) { return entry.first == &property; });
  std::erase_if(links, [&](const Link& other) { return other.property == &property; });
  if (expression != nullptr)
    links.insert(std::ranges::lower_bound(links, &property, {}, &Link::property), {&property, *expression});
}

Variables variables_of(const PropertyInfo& row, const Props& props) {
  if (row.role == Role::Warp) return {"x", "y"};
  const bool has_own =
      row.own_kind != nullptr && row.content == Content::Code && props.kind->variable != nullptr;
  return {has_own ? props.kind->variable(props) : ""};
}

bool applies(const PropertyInfo& property, const Props& props) {
  if (!props.kind->takes(property)) return false;
  if (props.kind->always.has(property.feature)) return true;
  if (property.overlay) return props.overlays.has(*property.overlay);
  if (property.needs.empty()) return true;
  const EntityProperty& needed = entity_property(property.needs);
  return needed.get(props) != needed.fallback;
}

void check_for_kind(const Kind& kind, const PropertyInfo& property, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr || *number >= 0 || property.role != Role::Side || kind.sizing == Sizing::Vector)
    return;
  throw Error(in_quotes(property.key) + " must be from 0 to " + format_exact(property.valid.max) +
              " (the limit), not " + format_exact(*number) + ". Only an arrow's may be negative.");
}

std::string mention_of(const PropertyInfo& property, const Value& value) {
  if (const auto* link = std::get_if<Expression>(&value))
    return std::string(property.key) + "\n" + link->text();
  const auto* words = std::get_if<std::string>(&value);
  const auto* code = std::get_if<ParsedText>(&value);
  const bool may_have_fault =
      code != nullptr ? !code->fields().empty() || (property.is_json && !code->empty())
                      : words != nullptr && (property.content == Content::Id ||
                                             words->find_first_of("\\{}^_&$\t\r\b\f") != std::string::npos);
  return may_have_fault ? std::string(property.key) + "\n" + text_of(value) : "";
}

}  // namespace skewlab
