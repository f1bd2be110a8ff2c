#include "eval/dependencies.hpp"

#include <algorithm>

namespace skewlab {
namespace {

/// The rows that may name other entities or the time, apart from links.
const std::vector<const EntityProperty*>& rows_with_names() {
  static const auto rows = [] {
    std::vector<const EntityProperty*> found;
    for (const EntityProperty& row : entity_properties()) {
      if (row.content != Content::Plain) found.push_back(&row);
    }
    return found;
  }();
  return rows;
}

}  // namespace

void add_dependencies(const Frame& frame, const Expression& expression, const Dependency& model,
                      std::vector<Dependency>& found, std::string_view variable) {
  std::vector<const Expression*> read{&expression};
  for (std::size_t next = 0; next < read.size(); ++next) {
    if (read[next]->reads_time()) found.push_back({model.reader, model.stage, true});
    for (const Reference& reference : read[next]->references()) {
      if (next == 0 && reference.key.empty() && reference.id == variable) continue;
      Dependency& added = found.emplace_back(model);
      added.node = frame.index_of(reference.id);
      if (added.node) {
        added.key = key_read(*frame.scene.document->entities[*added.node]->props.kind, reference.key);
      } else if (const NamedValue* named = find_named(frame.settings.let, reference.id);
                 named != nullptr && std::ranges::count(read, &named->expression) == 0) {
        read.push_back(&named->expression);
      }
    }
  }
}

void add_dependencies(const Frame& frame, const Node& node, std::vector<Dependency>& found) {
  const Props& props = *node.props;
  const Kind& kind = *node.kind;
  const auto add = [&](const EntityProperty& row, Stage stage, const Expression& expression) {
    const bool has_variable = row.own_kind != nullptr && kind.variable != nullptr;
    add_dependencies(frame, expression, {&row, stage}, found, has_variable ? kind.variable(props) : "");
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
      found.push_back({row, row->stage, false, frame.index_of(text), LiveKey{LiveKey::Part::Cell}});
    } else if (row->content == Content::Code) {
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
