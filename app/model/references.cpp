#include "model/references.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "model/repeat.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::pair<std::string_view, LiveKey>, 13> matrix_keys{
    {{"a", {LiveKey::Part::Cell, nullptr, 0}},
     {"b", {LiveKey::Part::Cell, nullptr, 1}},
     {"c", {LiveKey::Part::Cell, nullptr, 2}},
     {"d", {LiveKey::Part::Cell, nullptr, 3}},
     {"e", {LiveKey::Part::Cell, nullptr, 4}},
     {"f", {LiveKey::Part::Cell, nullptr, 5}},
     {"det", {LiveKey::Part::Determinant}},
     {"worldX", {LiveKey::Part::Anchor, nullptr, 0}},
     {"worldY", {LiveKey::Part::Anchor, nullptr, 1}},
     {"worldZ", {LiveKey::Part::Anchor, nullptr, 2}},
     {"view", {LiveKey::Part::Camera, nullptr, 0}},
     {"projection", {LiveKey::Part::Camera, nullptr, 1}},
     {"transform", {LiveKey::Part::Css}}}};

Expression reread(const std::string& text) {
  try {
    return Expression(text);
  } catch (const Error&) {
    throw Error(
        "The link " + in_quotes(text) +
        " could not be read. An id in a link has only letters, digits, - and _, and starts with a letter.");
  }
}

std::string rewritten_text(const std::string& text, std::span<const LiveField> fields, TextSyntax syntax,
                           const Rewrite& rewrite) {
  return with_fields(text, fields, [&](const LiveField& field) -> std::optional<std::string> {
    const bool is_in_words = syntax == TextSyntax::Live && !field.is_in_tex;
    if (!field.expression) return std::nullopt;
    if (is_in_words && rewrite.replace_css && is_live_css(*field.expression))
      return rewrite.replace_css(*field.expression->plain_link(), field.decimals.value_or(2));
    const std::string& before = field.expression->text();
    const std::string after = field.expression->replaced(rewrite.replace);
    if (after == before) return std::nullopt;
    const Reference* link = field.expression->plain_link();
    if (link == nullptr || (syntax == TextSyntax::Numbers && !link->key.empty())) (void)reread(after);
    // Among words, a number or a list by itself is live only if it has its decimals.
    const bool needs_decimals =
        is_in_words && !field.decimals && (parse_number(after) || after.find('[') != std::string::npos);
    return text.substr(field.at, field.length)
        .replace(field.start - field.at, before.size(), needs_decimals ? after + ":2" : after);
  });
}

std::string rewritten_words(const std::string& text, TextSyntax syntax, const Rewrite& rewrite) {
  return rewritten_text(text, live_fields(text, syntax), syntax, rewrite);
}

}  // namespace

std::optional<LiveKey> live_key(std::string_view key) {
  const EntityProperty* row = entity_property_keyed(key);
  if (row != nullptr && row->kind == ValueKind::Number) return LiveKey{.property = row};
  for (const auto& [name, part] : matrix_keys) {
    if (name == key) return part;
  }
  return std::nullopt;
}

std::optional<LiveKey> key_read(const Kind& kind, std::string_view key) {
  if (const std::optional<LiveKey> own = live_key(key)) return own;
  if (!key.empty() && key != "local" && std::ranges::count(part_names(), key) == 0) return std::nullopt;
  if (const EntityProperty* value = value_property(kind)) return LiveKey{.property = value};
  if (kind.is_marker || key == "translation") return LiveKey{LiveKey::Part::Anchor};
  return LiveKey{LiveKey::Part::Cell};
}

bool is_live_css(const Expression& expression) {
  const Reference* link = expression.plain_link();
  return link != nullptr && live_key(link->key).value_or(LiveKey{}).part == LiveKey::Part::Css;
}

std::optional<std::string> why_unknown(const Reference& reference, const Document& document, bool has_id) {
  std::vector<std::string_view> known;
  if (!has_id && reference.is_whole_value && find_named(document.settings.let, reference.id) != nullptr)
    return in_quotes(reference.id) +
           " is a name in \"let\", and not an entity. A formula shows it with \\val{" + reference.id + "}.";
  if (!has_id && is_of_repeat(reference))
    return in_quotes(reference.text()) + " has a meaning only within a \"repeat\"" +
           (reference.key.empty() ? "." : " that is a list of objects.");
  if (!has_id) {
    for (std::size_t i = 0; i < std::min<std::size_t>(document.entities.size(), 200); ++i)
      known.emplace_back(document.entities[i]->id);
    for (const NamedValue& value : document.settings.let) known.emplace_back(value.name);
    if (reference.key.empty() && !reference.is_whole_value) {
      const auto longer = std::ranges::find_if(
          known, [&](std::string_view id) { return id.starts_with(reference.id + "-"); });
      return "unknown name " + in_quotes(reference.id) + "." +
             (!forms_of(reference.id).empty() ? " A function needs brackets, as in " + reference.id + "(x)."
              : reference.id == "x" || reference.id == "y"
                  ? R"( Only a plot's "function" and a "warp" have variables.)"
              : longer != known.end() ? " An id with a hyphen cannot stand alone: give " +
                                            in_quotes(*longer) + " a key, or use _."
                                      : suggestion(reference.id, known));
    }
    const bool may_be_minus = reference.id.find('-') != std::string::npos;
    return "no entity has the id " + in_quotes(reference.id) + "." +
           (may_be_minus ? " A minus has spaces round it." : suggestion(reference.id, known));
  }
  if (const auto key = key_read(*KindId(), reference.key); key && key->part != LiveKey::Part::Css)
    return std::nullopt;
  known = {"local", "linear", "translation"};
  for (const auto& [name, key] : matrix_keys) {
    if (key.part != LiveKey::Part::Css) known.push_back(name);
  }
  for (const EntityProperty& row : entity_properties()) {
    if (row.kind == ValueKind::Number) known.push_back(row.key);
  }
  const std::string advice = suggestion(reference.key, known);
  return in_quotes(reference.id + "." + reference.key) + " names no number." +
         (advice.empty() ? " Use a numeric key, det, a to f, worldX, worldY, local or linear." : advice);
}

Value rewritten(const PropertyInfo& property, const Value& value, TextSyntax own_text,
                const Rewrite& rewrite) {
  if (const auto* link = std::get_if<Expression>(&value)) {
    const std::string after = link->replaced(rewrite.replace);
    if (after == link->text()) return value;
    Expression changed = reread(after);
    if (!changed.references().empty() || changed.reads_time()) return changed;
    const double number = changed.evaluate({}).number();
    return std::isfinite(number) ? Value(std::clamp(number, property.valid.min, property.valid.max))
                                 : property.fallback;
  }
  if (property.content == Content::Plain || text_of(value).empty()) return value;
  const std::string& text = text_of(value);
  switch (property.content) {
    case Content::Id: return rewrite.replace({.id = text, .is_whole_value = true}).value_or(text);
    case Content::Code: {
      const std::string after =
          rewritten_text(text, std::get<ParsedText>(value).fields(), TextSyntax::Numbers, rewrite);
      return after == text ? value : property.parse(after);
    }
    default:
      return rewritten_words(text, property.content == Content::Label ? TextSyntax::Live : own_text, rewrite);
  }
}

bool rewrite_entity(Entity& entity, const Rewrite& rewrite) {
  bool has_changed = false;
  const Kind& kind = *entity.props.kind;
  const auto change = [&](const EntityProperty& property, Value& value) {
    const Variables variables = variables_of(property, entity.props);
    const Rewrite in_code{[&](const Reference& reference) {
      return is_variable(reference, variables) ? std::nullopt : rewrite.replace(reference);
    }};
    Value after = rewritten(property, value, kind.text_syntax, variables[0].empty() ? rewrite : in_code);
    const bool differs = after != value;
    value = std::move(after);
    has_changed = has_changed || differs;
    return differs;
  };
  for (const EntityProperty& property : entity_properties()) {
    if (property.content == Content::Plain && entity.props.link(property) == nullptr) continue;
    if (Value value = property.declared(entity.props); change(property, value))
      property.assign(entity.props, value);
  }
  for (Track& track : entity.tracks) {
    for (Key& key : track.keys) change(*track.property, key.value);
  }
  return has_changed;
}

void rewrite_entities(Entities& entities, const Rewrite& rewrite) {
  const Rewrite in_repeat{[&](const Reference& reference) {
                            return is_of_repeat(reference) ? std::nullopt : rewrite.replace(reference);
                          },
                          rewrite.replace_css};
  constexpr int no_repeat = limits::entity_levels;
  int repeat_depth = no_repeat;
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const EntityPtr& shared = entities[i];
    if (repeat_depth >= shared->depth) repeat_depth = no_repeat;
    if (!shared->props.may_have_expressions() && shared->tracks.empty()) continue;
    if (!shared->props.tree->repeat.empty()) repeat_depth = std::min(repeat_depth, shared->depth);
    if (Entity entity = *shared; rewrite_entity(entity, repeat_depth != no_repeat ? in_repeat : rewrite))
      entities.set(i, std::make_shared<const Entity>(std::move(entity)));
  }
}

void rewrite_overrides(std::vector<Override>& overrides, std::initializer_list<const Entities*> entities,
                       const Rewrite& rewrite) {
  const auto syntax_of = [&](const std::string& id) {
    for (const Override& other : overrides) {
      if (other.id == id && other.property->role == Role::Kind)
        return KindId(std::get<Choice>(other.value))->text_syntax;
    }
    for (const Entities* list : entities) {
      const auto found = std::ranges::find(*list, id, &Entity::id);
      if (found != list->end()) return (*found)->props.kind->text_syntax;
    }
    return TextSyntax::Live;
  };
  for (Override& item : overrides)
    item.value = rewritten(
        *item.property, item.value,
        item.property->content == Content::EntityText ? syntax_of(item.id) : TextSyntax::Live, rewrite);
}

void rewrite_headings(std::string& title, std::string& caption, const Rewrite& rewrite) {
  for (std::string* text : {&title, &caption}) *text = rewritten_words(*text, TextSyntax::Live, rewrite);
}

void rewrite_values(NamedValues& values, const Rewrite& rewrite) {
  for (NamedValue& value : values) {
    const std::string after = value.expression.replaced(rewrite.replace);
    if (after != value.expression.text()) value.expression = reread(after);
  }
}

void rewrite_changes(Slide& slide, const Entities& shared, const Rewrite& rewrite) {
  rewrite_headings(slide.title, slide.caption, rewrite);
  for (std::vector<Override>* set : slide.sets())
    rewrite_overrides(*set, {&slide.own.entities, &shared}, rewrite);
  std::string no_title;
  for (Click& click : slide.clicks) rewrite_headings(no_title, click.caption, rewrite);
}

void rewrite_document(Document& document, const Rewrite& rewrite) {
  rewrite_values(document.settings.let, rewrite);
  rewrite_entities(document.entities, rewrite);
  rewrite_headings(document.settings.title, document.settings.caption, rewrite);
  rewrite_overrides(document.narrow.set, {&document.entities}, rewrite);
  for (Slide& slide : document.slides) {
    if (!slide.scene.empty() || slide.blank) continue;
    rewrite_values(slide.let, rewrite);
    rewrite_entities(slide.own.entities, rewrite);
    rewrite_changes(slide, document.entities, rewrite);
  }
}

Rewrite renaming(std::unordered_map<std::string, std::string> ids) {
  return {[ids = std::move(ids)](const Reference& reference) -> std::optional<std::string> {
    const auto found = ids.find(reference.id);
    if (found == ids.end()) return std::nullopt;
    if (!reference.key.empty()) return found->second + "." + reference.key;
    if (!reference.is_whole_value && found->second != reference.id && !is_name(found->second))
      throw Error(in_quotes(reference.id) + " stands alone in an expression, where " +
                  in_quotes(found->second) + " could not. Use only letters, digits and _.");
    return found->second;
  }};
}

}  // namespace skewlab
