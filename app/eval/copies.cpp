#include "eval/copies.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "eval/live_values.hpp"

namespace skewlab {
namespace {

class CopyLayout {
 public:
  CopyLayout(Frame& frame, CrowdFinder& crowds)
      : frame_(frame), crowds_(crowds), entities_(frame.scene.document->entities) {
    trees_.resize(entities_.size());
    for (std::size_t i = entities_.size(); i-- > 0;) {
      std::size_t& end = trees_[i].end = i + 1;
      while (end < entities_.size() && entities_[end]->depth > entities_[i]->depth) end = trees_[end].end;
    }
  }

  /// Counts the nodes before any is made, so that a refusal is quick.
  void run(const std::function<Props(const Entity&)>& props_of) {
    try {
      for (at_ = 0; at_ < entities_.size(); ++at_) read(props_of(*entities_[at_]), trees_[at_]);
      for (std::size_t i = 0; i < entities_.size(); i = trees_[i].end) measure(i, 1);
    } catch (const Error& error) {
      const Props props = props_of(*entities_[at_]);
      add_fault(frame_, {.entity = entities_[at_].get(), .props = &props},
                entity_property(props.tree->copy_of.empty() ? "repeat" : "copyOf"), error.what());
      for (std::size_t i = 0; i < trees_.size(); ++i)
        trees_[i] = {.end = trees_[i].end, .size = trees_[i].end - i};
    }
    frame_.first_nodes.resize(entities_.size() + 1);
    frame_.nodes.reset(frame_.first_nodes.back() = number(0, entities_.size(), 0));
    add_siblings(
        0, entities_.size(), std::nullopt, [] { return Copy{}; }, Crowds::Any);
  }

 private:
  /// What may be in crowds.
  enum class Crowds : std::uint8_t { None, Copies, Any };

  /// An entity with its descendants.
  struct Tree {
    std::size_t end = 0;
    std::size_t count = 1;
    /// What its `copyOf` names.
    std::optional<std::size_t> source;
    /// The nodes of one of its copies, or 0 until that is known, and their levels.
    std::size_t size = 0;
    int levels = 1;
    bool is_open = false;
    /// What it allows among its descendants, and whether its own copies make crowds.
    Crowds crowds = Crowds::None;
    bool has_crowded_copies = false;
    /// A `copyOf` names it.
    bool is_source = false;
  };

  void read(const Props& props, Tree& tree) {
    if (const ParsedText& repeat = props.tree->repeat; !repeat.empty())
      tree.count = repeat.as<Repeat>().columns * repeat.as<Repeat>().rows;
    if (CrowdFinder::allows_crowds(props))
      tree.crowds = props.tree->repeat.empty() ? Crowds::Any : Crowds::Copies;
    tree.has_crowded_copies =
        tree.count > 1 && tree.end == at_ + 1 && crowds_.can_gather_copies(*entities_[at_], props);
    const std::string& id = props.tree->copy_of;
    if (id.empty()) return;
    tree.source = frame_.entity_index(id);
    if (!tree.source)
      throw Error(why_unknown({.id = id, .is_whole_value = true}, *frame_.scene.document, false).value());
    trees_[*tree.source].is_source = true;
    crowds_.keep_out(*tree.source);
  }

  [[nodiscard]] std::size_t nodes_of(std::size_t index) const {
    return trees_[index].count * trees_[index].size;
  }

  void measure(std::size_t index, int level) {
    Tree& tree = trees_[index];
    if (tree.is_open)
      throw Error(in_quotes(entities_[index]->id) + " would hold a copy of itself, without end.");
    if (level + tree.levels - 1 > limits::entity_levels)
      throw Error("with its copies, the scene is over the limit of " + std::to_string(limits::entity_levels) +
                  " levels of children.");
    if (tree.size > 0) return;
    tree.is_open = true;
    std::size_t size = 1;
    const auto take = [&](std::size_t part) {
      measure(part, level + 1);
      size += nodes_of(part);
      tree.levels = std::max(tree.levels, trees_[part].levels + 1);
    };
    if (tree.source) {
      at_ = index;
      take(*tree.source);
      count_extra(index, static_cast<double>(nodes_of(*tree.source)));
    }
    for (std::size_t child = index + 1; child < tree.end; child = trees_[child].end) take(child);
    if (tree.count > 1) count_extra(index, static_cast<double>(tree.count - 1) * static_cast<double>(size));
    tree.size = size;
    tree.is_open = false;
  }

  void count_extra(std::size_t index, double nodes) {
    at_ = index;
    if ((extra_ += nodes) > limits::copies)
      throw Error("the scene is over the limit of " + format_count(limits::copies) +
                  " copies. Each child of a copy counts as one.");
  }

  /// Gives the siblings from `first` to `end` their first nodes, from `next` on. Returns the node after them.
  std::size_t number(std::size_t first, std::size_t end, std::size_t next) {
    for (std::size_t i = first; i < end; i = trees_[i].end) {
      frame_.first_nodes[i] = next;
      number(i + 1, trees_[i].end, next + 1 + (trees_[i].source ? nodes_of(*trees_[i].source) : 0));
      next += nodes_of(i);
    }
    return next;
  }

  /// The node of `source` in the same copy as the last node, if they are of one repeat.
  [[nodiscard]] std::size_t node_beside(std::size_t source) const {
    std::size_t node = frame_.first_nodes[source];
    for (const auto& [index, copy] : open_) {
      if (source >= index && source < trees_[index].end) node += copy * trees_[index].size;
    }
    return node;
  }

  /// The entities from `first` to `end`. `next_model` gives the Copy of each one's first node.
  void add_siblings(std::size_t first, std::size_t end, std::optional<std::size_t> parent,
                    const std::function<Copy()>& next_model, Crowds allowed) {
    while (first < end) {
      const std::size_t members =
          allowed == Crowds::Any ? crowds_.gather_entities(first, next_node_, parent) : 0;
      next_node_ += members;
      if (members == 0) add(first, parent, next_model(), allowed);
      first = members > 0 ? first + members : trees_[first].end;
    }
  }

  /// `model` is the Copy of its first node.
  void add(std::size_t index, std::optional<std::size_t> parent, const Copy& model, Crowds allowed) {
    const Tree& tree = trees_[index];
    const std::size_t start = next_node_;
    const auto next_original = [&] {
      return model.original == Copy::none ? Copy::none
                                          : static_cast<std::uint32_t>(model.original + next_node_ - start);
    };
    // What `copyOf` draws reads its original's node.
    if (tree.is_source) allowed = Crowds::None;
    for (std::uint32_t i = 0; i < tree.count; ++i) {
      const std::size_t node = next_node_;
      frame_.nodes[node] = {.entity = entities_[index].get(),
                            .props = &entities_[index]->props,
                            .parent = parent,
                            .end = static_cast<std::uint32_t>(node + tree.size),
                            .copy = {i, next_original(), model.is_held, node != frame_.first_nodes[index]}};
      if (tree.has_crowded_copies && allowed != Crowds::None) {
        next_node_ += tree.count;
        return crowds_.gather_copies(node, tree.count, parent);
      }
      ++next_node_;
      open_.emplace_back(index, i);
      if (tree.source) {
        const bool is_first_hand = model.original == Copy::none;
        add(*tree.source, node,
            {.original =
                 is_first_hand ? static_cast<std::uint32_t>(node_beside(*tree.source)) : next_original(),
             .is_held = true},
            Crowds::None);
      }
      add_siblings(
          index + 1, tree.end, node, [&] { return Copy{.original = next_original()}; },
          std::min(allowed, tree.crowds));
      open_.pop_back();
    }
  }

  Frame& frame_;
  CrowdFinder& crowds_;
  const Entities& entities_;
  std::vector<Tree> trees_;
  /// The entity that a fault is laid to.
  std::size_t at_ = 0;
  double extra_ = 0;
  std::size_t next_node_ = 0;
  /// The ancestors of the next node: each one's entity, and its number.
  std::vector<std::pair<std::size_t, std::size_t>> open_;
};

/// Words take the place of their {item.KEY}. So do numbers, where they would not be live.
std::string with_item(std::string text, const Node& copy, bool is_live) {
  for (std::size_t at = text.find("{item."); at != std::string::npos; at = text.find("{item.", at)) {
    const std::string field = text.substr(at, text.find('}', at) - at + 1);
    const std::string_view key = item_key(field);
    const Repeat::Entry* entry = key.empty() ? nullptr : &repeat_of(copy).entry(copy.copy.number, key);
    std::size_t command = 0;
    for (const std::string_view name : {"\\val", "\\factor"}) {
      if (std::string_view(text).substr(0, at).ends_with(name)) command = name.size();
    }
    if (entry == nullptr || (entry->value && (is_live || command > 0))) {
      ++at;
      continue;
    }
    if (!entry->text)
      throw Error(in_quotes(field) + R"( is a live value. Show it in a label, or with \val in TeX.)");
    // In TeX, the braces may be those of an argument.
    const std::size_t opened = text.rfind("\\(", at);
    const bool is_in_tex = opened != std::string::npos && text.find("\\)", opened) > at;
    const std::string words = is_in_tex ? "{" + *entry->text + "}" : *entry->text;
    text.replace(at - command, command + field.size(), words);
    at += words.size() - command;
  }
  return text;
}

Value with_item(const Frame& frame, const Node& node, const PropertyInfo& row, const Value& value,
                const Node& copy) {
  const Paint* paint = std::get_if<Paint>(&value);
  if (paint == nullptr &&
      (row.kind != ValueKind::Text || row.asset != Asset::None || row.role == Role::Copies))
    return value;
  const std::string& text = paint != nullptr ? paint->name : text_of(value);
  if (text.find("{item.") == std::string::npos) return value;
  if (paint == nullptr && row.content != Content::Code) {
    const TextSyntax syntax = row.content == Content::EntityText ? node.props->kind->text_syntax
                              : row.content == Content::Label    ? TextSyntax::Live
                                                                 : TextSyntax::Plain;
    if (syntax != TextSyntax::Formula) return with_item(text, copy, syntax == TextSyntax::Live);
    const std::string marked = with_item("\\(" + text + "\\)", copy, false);
    return marked.substr(2, marked.size() - 4);
  }
  if (item_key(text).empty()) return value;
  const Repeat::Entry& entry = repeat_of(copy).entry(copy.copy.number, item_key(text));
  if (entry.value && paint == nullptr) return value;
  Value filled = read_value(row, entry.value ? entry.value->text() : *entry.text);
  check_color(row, filled, *frame.scheme.defined);
  return filled;
}

void fill_row(const Frame& frame, Node& node, const EntityProperty& row, const Node& copy) {
  Props& props = *node.changed;
  const Value written = row.declared(props);
  Value filled = with_item(frame, node, row, written, copy);
  // Colours are filled in before their keys are blended.
  if (const Track* track = row.kind == ValueKind::Paint ? node.entity->track(row) : nullptr;
      track != nullptr && track->at(frame.time, frame.scheme) == written) {
    Track own = *track;
    for (Key& key : own.keys) key.value = with_item(frame, node, row, key.value, copy);
    filled = own.at(frame.time, frame.scheme);
  }
  if (filled == written) return;
  row.assign(props, filled);
  props.tree.reach().written.emplace_back(&row, written);
}

}  // namespace

void lay_out_copies(Frame& frame, CrowdFinder& crowds, const std::function<Props(const Entity&)>& props_of) {
  CopyLayout(frame, crowds).run(props_of);
}

const Node* coloring_holder(const Frame& frame, const Node& node) {
  static const EntityProperty& color = entity_property("color");
  const Node* found = nullptr;
  for (const Node* up = &node; up->copy.original != Copy::none; up = &frame.nodes[*up->parent]) {
    const Node& parent = frame.nodes[*up->parent];
    if (up->copy.is_held && (parent.props->color || parent.entity->track(color) != nullptr)) found = &parent;
  }
  return found;
}

void fill_in_copy(Frame& frame, Node& node) {
  const Node* copy = Scope(frame, node).nearest_copy(true);
  for (const EntityProperty& row :
       copy != nullptr ? std::span(entity_properties()) : std::span<const EntityProperty>()) {
    try {
      if (row.kind == ValueKind::Text || row.kind == ValueKind::Paint) fill_row(frame, node, row, *copy);
    } catch (const Error& error) {
      add_fault(frame, node, row, error.what());
    }
  }
  const Node* holder = coloring_holder(frame, node);
  if (holder == nullptr || !holder->props->color) return;
  Props& props = *node.changed;
  const bool draws_nothing = props.kind->may_be_group && props.text.empty() && props.image.empty();
  if (!props.color && props.stroke->color) {
    props.stroke.reach().color = holder->props->color;
  } else if (props.color || !draws_nothing) {
    props.color = holder->props->color;
  }
}

}  // namespace skewlab
