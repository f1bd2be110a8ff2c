#include "eval/dependencies.hpp"

#include <algorithm>

namespace skewlab {
namespace {

/// The rows that may name other entities or the time, apart from links.
const std::vector<const EntityProperty*>& rows_with_names() {
  static const auto rows = [] {
    std::vector<const EntityProperty*> found;
    for (const EntityProperty& row : entity_properties()) {
      if (row.content != Content::Plain && row.role != Role::Copies) found.push_back(&row);
    }
    return found;
  }();
  return rows;
}

/// Null for i and j, for words, and for a key that the item lacks.
const Expression* item_value(const Node& copy, const std::string& key) {
  if (key.empty()) return nullptr;
  const Repeat::Item& item = repeat_of(copy).items[copy.copy.number];
  const auto found = std::ranges::find(item, key, &Repeat::Entry::key);
  return found != item.end() && found->value ? &*found->value : nullptr;
}

}  // namespace

void add_dependencies(const Scope& scope, const Expression& expression, const Dependency& model,
                      std::vector<Dependency>& found, const Variables& variables) {
  const Frame& frame = scope.frame;
  std::vector<std::pair<const Expression*, Scope>> read{{&expression, scope}};
  for (std::size_t next = 0; next < read.size(); ++next) {
    const auto [code, where] = read[next];
    if (code->reads_time()) found.push_back({model.reader, model.stage, true});
    for (const Reference& reference : code->references()) {
      if (next == 0 && is_variable(reference, variables)) continue;
      const Expression* named = nullptr;
      const Node* copy = where.copy_for(reference);
      if (copy != nullptr) {
        named = item_value(*copy, reference.key);
      } else if (const auto index = (found.emplace_back(model).node = where.index_of(reference.id))) {
        const Entity& source =
            frame.first_nodes.empty() ? *frame.scene.document->entities[*index] : *frame.nodes[*index].entity;
        found.back().key = key_read(*source.props.kind, reference.key);
      } else if (const NamedValue* value = find_named(frame.settings.let, reference.id)) {
        named = &value->expression;
      }
      if (named != nullptr && std::ranges::none_of(read, [&](const auto& one) { return one.first == named; }))
        read.emplace_back(named, Scope(frame, copy));
    }
  }
}

void add_dependencies(const Frame& frame, const Node& node, std::vector<Dependency>& found) {
  const Props& props = *node.props;
  const Kind& kind = *node.kind;
  const Scope scope(frame, node);
  const auto add = [&](const EntityProperty& row, Stage stage, const Expression& expression) {
    add_dependencies(scope, expression, {&row, stage}, found, variables_of(row, props));
  };
  const auto add_fields = [&](const EntityProperty& row, Stage stage, std::span<const LiveField> fields) {
    for (const LiveField& field : fields) {
      if (field.expression) add(row, stage, *field.expression);
    }
  };
  for (const Link& link : props.links)
    add(static_cast<const EntityProperty&>(*link.property), link.property->stage, link.expression);
  for (const EntityProperty* row : rows_with_names()) {
    if (row->content == Content::Label ? props.overlay_options.is_untouched()
                                       : !kind.takes(*row) && !features::transform.has(row->feature))
      continue;
    const Value value = row->get(props);
    const std::string& text = text_of(value);
    if (text.empty()) continue;
    if (row->content == Content::Id) {
      found.push_back({row, row->stage, false, scope.index_of(text), LiveKey{LiveKey::Part::Cell}});
    } else if (row->content == Content::Code) {
      // What copyOf drew finds its points from where its original stands.
      if (row->points > 0 && node.copy.original != Copy::none)
        found.push_back(
            {row, row->stage, false, scope.node - frame.nodes.data(), LiveKey{LiveKey::Part::Cell}});
      add_fields(*row, row->stage, std::get<ParsedText>(value).fields());
    } else {
      // Live words never give an entity its size, so they can show anything.
      const TextSyntax syntax = row->content == Content::Label ? TextSyntax::Live : kind.text_syntax;
      add_fields(*row, syntax == TextSyntax::Live ? Stage::Drawing : row->stage,
                 frame.texts.parsed(text, syntax).fields);
    }
  }
}

}  // namespace skewlab
