#pragma once

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/kind.hpp"

namespace skewlab {

/// One row of a property table: what the property is, and how to reach it in an Owner.
/// The tables drive JSON, --set, keys, slides, validation and the inspector.
template <typename Owner>
struct Property : PropertyInfo {
  Value (*get)(const Owner&) = nullptr;
  void (*set)(Owner&, const Value&) = nullptr;

  /// Set for a number that is never unset: where it is kept.
  double& (*number)(Owner&) = nullptr;

  /// Set for a number whose slider runs between others of the owner's numbers.
  Range (*range)(const Owner&) = nullptr;

  /// What a scene says of it: its link or its {item.KEY} if it has one, where get() gives what that came to.
  [[nodiscard]] Value declared(const Owner& owner) const {
    if constexpr (requires { owner.links; }) {
      if (const Expression* link = owner.link(*this)) return *link;
      if (const Value* written = owner.as_written(*this)) return *written;
    }
    return get(owner);
  }
  /// Takes a link too. Any other value replaces the link that was there.
  void assign(Owner& owner, const Value& value) const {
    const Expression* link = std::get_if<Expression>(&value);
    if constexpr (requires { owner.links; }) owner.set_link(*this, link);
    set(owner, link != nullptr ? fallback : value);
  }
};

template <typename Owner>
using PropertyTable = std::vector<Property<Owner>>;

namespace detail {

template <typename Field>
Value to_value(const Field& field) {
  if constexpr (std::is_enum_v<Field>) {
    return Choice{static_cast<std::size_t>(field)};
  } else if constexpr (std::is_same_v<Field, KindId>) {
    return field.choice();
  } else if constexpr (requires { field.has_value(); }) {
    return field ? to_value(*field) : Value{};
  } else {
    return field;
  }
}

template <typename Field>
Field from_value(const Value& value) {
  if constexpr (std::is_enum_v<Field>) {
    return static_cast<Field>(std::get<Choice>(value).index);
  } else if constexpr (std::is_same_v<Field, KindId>) {
    return KindId(std::get<Choice>(value));
  } else if constexpr (std::is_same_v<Field, Value>) {
    return value;
  } else if constexpr (requires(Field field) { field.has_value(); }) {
    return std::holds_alternative<Unset>(value) ? Field{}
                                                : Field{from_value<typename Field::value_type>(value)};
  } else {
    return std::get<Field>(value);
  }
}

template <typename Field>
constexpr ValueKind value_kind_of() {
  if constexpr (requires(Field field) { field.has_value(); })
    return value_kind_of<typename Field::value_type>();
  if (std::is_enum_v<Field> || std::is_same_v<Field, KindId>) return ValueKind::Choice;
  if (std::is_same_v<Field, bool>) return ValueKind::Switch;
  if (std::is_same_v<Field, std::string> || std::is_same_v<Field, ParsedText>) return ValueKind::Text;
  if (std::is_same_v<Field, Paint>) return ValueKind::Paint;
  if (std::is_same_v<Field, NumberList>) return ValueKind::Numbers;
  if (std::is_same_v<Field, Flags>) return ValueKind::Flags;
  return std::is_same_v<Field, Order> ? ValueKind::FactorOrder : ValueKind::Number;
}

}  // namespace detail

/// The first argument of make_property: reaches `member` in any owner.
// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in parentheses.
#define SKEWLAB_FIELD(member) [](auto& owner) -> auto& { return owner.member; }
// clang-format on

/// A row for the field that `Reach` returns. Its kind comes from the field's type, and its default from
/// Owner{}.
template <typename Owner, typename Reach>
Property<Owner> make_property(Reach /*reach*/, PropertyInfo info) {
  using Field = std::remove_cvref_t<std::invoke_result_t<Reach, Owner&>>;
  Property<Owner> row{
      std::move(info), [](const Owner& owner) { return detail::to_value(Reach{}(owner)); },
      [](Owner& owner, const Value& value) { Reach{}(owner) = detail::from_value<Field>(value); }};
  if constexpr (std::is_same_v<Field, double>)
    row.number = [](Owner& owner) -> double& { return Reach{}(owner); };
  row.kind = detail::value_kind_of<Field>();
  if (row.parse != nullptr) row.content = Content::Code;
  row.fallback = row.get(Owner{});
  return row;
}

/// Whether `typed` names `key`, forgiving case, hyphens and the spelling "colour".
[[nodiscard]] inline bool names_key(std::string_view typed, std::string_view key) {
  const bool may_be_british = typed.size() == key.size() + 1 && same_name(typed.substr(0, 6), "colour");
  return same_name(typed, key) || (may_be_british && same_name(std::string(typed).erase(4, 1), key));
}

/// The row that `key` names, or null.
template <typename Owner>
const Property<Owner>* property_named(const PropertyTable<Owner>& table, std::string_view key) {
  auto found = std::ranges::find(table, key, &PropertyInfo::key);
  if (found == table.end())
    found = std::ranges::find_if(table, [&](const PropertyInfo& row) { return names_key(key, row.key); });
  return found == table.end() ? nullptr : &*found;
}

/// The row that `key` names. For an unknown key, the Error suggests the nearest of the table's and
/// `other_keys`.
template <typename Owner>
const Property<Owner>& find_property(const PropertyTable<Owner>& table, std::string_view key,
                                     std::span<const std::string_view> other_keys = {}) {
  if (const Property<Owner>* row = property_named(table, key)) return *row;
  std::vector<std::string_view> known(other_keys.begin(), other_keys.end());
  for (const Property<Owner>& row : table) known.push_back(row.key);
  throw Error("unknown property " + in_quotes(key) + "." + advice_on_key(key, known));
}

/// Appends every property of `owner` that differs from its default, in the table's order.
template <typename Owner>
void write_properties(const PropertyTable<Owner>& table, const Owner& owner, Json::Object& out) {
  for (const Property<Owner>& row : table) {
    const Value value = row.declared(owner);
    if (value != row.fallback) out.push_back({std::string(row.key), write_value(row, value)});
  }
}

}  // namespace skewlab
