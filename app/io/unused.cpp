#include "io/unused.hpp"

#include <algorithm>

#include "base/scanner.hpp"
#include "model/references.hpp"
#include "model/repeat.hpp"

namespace skewlab {
namespace {

const Json& member_named(const Json& object, std::string_view key) {
  if (const auto* members = object.get<Json::Object>()) {
    for (const Json::Member& member : *members) {
      if (names_key(member.key, key)) return member.value;
    }
  }
  return object;
}

/// The first formula among the words that is marked as Markdown or LaTeX would have it, with its length of
/// mark. As in Pandoc, one dollar counts only where it hugs its formula, so that prices are left alone.
std::optional<std::pair<std::string_view, std::size_t>> foreign_formula(std::string_view words) {
  const auto is_space = [](char c) { return c == ' ' || c == '\n' || c == '\t'; };
  for (const auto& [opening, closing] : {std::pair{"$$", "$$"}, {"\\[", "\\]"}}) {
    const std::size_t open = words.find(opening);
    const std::size_t close = open == std::string_view::npos ? open : words.find(closing, open + 2);
    if (close != std::string_view::npos && close > open + 2)
      return std::pair{words.substr(open, close + 2 - open), 2};
  }
  for (std::size_t open = words.find('$'), close = 0; open != std::string_view::npos; open = close) {
    close = words.find('$', open + 1);
    if (close == std::string_view::npos) break;
    if (open > 0 && is_letter(words[open - 1])) continue;
    const char after = close + 1 < words.size() ? words[close + 1] : ' ';
    if (close > open + 1 && !is_space(words[open + 1]) && !is_space(words[close - 1]) && !is_digit(after) &&
        !is_letter(after) && after != '{')
      return std::pair{words.substr(open, close + 1 - open), 1};
  }
  return std::nullopt;
}

std::optional<std::string> why_not_tex(std::string_view text) {
  const std::vector<std::string_view> pieces = words_and_formulas(text);
  if (const std::size_t open = pieces.back().find("\\("); open != std::string_view::npos)
    return in_quotes(pieces.back().substr(open)) +
           R"( is no formula, since it has no closing \). A talk leaves it out.)";
  for (std::size_t i = 0; i < pieces.size(); i += 2) {
    const auto found = foreign_formula(pieces[i]);
    if (!found) continue;
    const auto [whole, mark] = *found;
    const std::string tex(whole.size() > 60 ? "…" : trim(whole.substr(mark, whole.size() - 2 * mark)));
    return std::string(whole.substr(0, mark))
        .append(tex)
        .append(whole.substr(whole.size() - mark))
        .append(R"( is shown as it is typed. For a formula, write \()")
        .append(tex)
        .append(R"(\), with each backslash doubled in JSON.)");
  }
  return std::nullopt;
}

/// The names in what would be an expression, were it not among words.
std::vector<std::string> names_in(std::string_view text) {
  std::vector<std::string> names;
  try {
    const Expression expression(text);
    for (const Reference& name : expression.references()) {
      if (name.key.empty()) names.push_back(name.id);
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is ordinary text.
  }
  return names;
}

}  // namespace

UseChecker::UseChecker(const Document& document, std::span<const Override> changes, const UseChecker* beneath)
    : document_(document), beneath_(beneath) {
  const auto add = [&](std::span<const Override> list) {
    for (const Override& change : list) {
      if (const auto index = index_of(change.id)) changes_[*index].push_back(&change);
    }
  };
  for (const Slide& slide : document.slides) {
    if (!slide.scene.empty() || slide.blank) continue;
    add(slide.set);
    for (const Click& click : slide.clicks) add(click.set);
  }
  add(document.narrow.set);
  add(changes);
}

class UseChecker::EntityUsage final : public Usage {
 public:
  EntityUsage(const UseChecker& checker, std::size_t index)
      : Usage(*checker.document_.entities[index], has_child(checker.document_.entities, index)),
        checker_(checker),
        index_(index) {
    if (const auto found = checker.changes_.find(index); found != checker.changes_.end())
      changes_ = found->second;
  }

  [[nodiscard]] bool ever(std::string_view key,
                          const std::function<bool(const Value&)>& test) const override {
    return ever_in(entity_property(key), test);
  }

  [[nodiscard]] bool is_in_space() const override { return checker_.is_in_space(index_); }

  /// Whether any kind that it ever is passes the test.
  template <typename Test>
  [[nodiscard]] bool is_ever(Test test) const {
    static const EntityProperty& kind = entity_property("kind");
    return ever_in(kind, [&](const Value& value) { return test(*KindId(std::get<Choice>(value))); });
  }

  /// The key or the overlay that the property needs, if it never has that.
  [[nodiscard]] std::optional<std::string> lack(const PropertyInfo& property) const {
    if ((property.needs.empty() && !property.overlay) ||
        is_ever([&](const Kind& kind) { return kind.always.has(property.feature); }))
      return std::nullopt;
    if (!property.overlay) {
      const bool is_met =
          is_given(property.needs) || (!property.or_needs.empty() && is_given(property.or_needs));
      return is_met ? std::nullopt : std::optional(in_quotes(property.needs));
    }
    if (ever("overlays", [&](const Value& on) { return std::get<Flags>(on).has(*property.overlay); }))
      return std::nullopt;
    return "the overlay " + in_quotes(overlay_traits.at(static_cast<std::size_t>(*property.overlay)).name);
  }

 private:
  static bool has_child(const Entities& entities, std::size_t index) {
    return index + 1 < entities.size() && entities[index + 1]->depth > entities[index]->depth;
  }

  template <typename Test>
  [[nodiscard]] bool ever_in(const EntityProperty& property, const Test& test) const {
    if (test(property.declared(entity.props))) return true;
    const Track* track = entity.track(property);
    return (track != nullptr && std::ranges::any_of(track->keys, test, &Key::value)) ||
           std::ranges::any_of(changes_, [&](const Override* change) {
             return change->property == &property && test(change->value);
           });
  }

  const UseChecker& checker_;
  std::size_t index_;
  std::span<const Override* const> changes_;
};

std::optional<std::size_t> UseChecker::index_of(std::string_view id) const {
  for (std::size_t i = indices_.size(); i < document_.entities.size(); ++i)
    indices_[document_.entities[i]->id] = i;
  const auto found = indices_.find(id);
  return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

bool UseChecker::is_in_space(std::size_t index) const {
  // What each depth's children are in.
  std::vector<bool> levels{false};
  for (std::size_t i = in_space_.size(); i < document_.entities.size(); ++i) {
    const Entity& entity = *document_.entities[i];
    levels.resize(entity.depth + 1);
    in_space_.push_back(levels.back());
    levels.push_back(entity.props.kind->axes != nullptr ? entity.props.kind->space_axes != nullptr
                                                        : in_space_.back());
  }
  return in_space_[index];
}

bool UseChecker::has_repeat() const {
  for (std::size_t i = 0; i < document_.entities.size() && !has_repeat_; ++i) {
    if (EntityUsage(*this, i).is_given("repeat")) has_repeat_ = true;
  }
  return *(has_repeat_ = has_repeat_.value_or(false));
}

std::optional<std::string> UseChecker::why_not_live(const std::string& text) const {
  if (auto cause = why_not_tex(text)) return cause;
  // An id by itself may be a word, but with arithmetic round it, it was surely meant as an expression.
  for (const LiveField& field : live_fields(text, TextSyntax::Numbers)) {
    const std::string inside = text.substr(field.start, field.at + field.length - 1 - field.start);
    const std::size_t formula = text.rfind("\\(", field.at);
    const bool is_in_tex = formula != std::string::npos && text.find("\\)", formula) > field.at;
    for (const std::string& id :
         field.decimals || is_in_tex ? std::vector<std::string>() : names_in(inside)) {
      if (knows(id) && (trim(inside) != id || !index_of(id)))
        return in_quotes("{" + inside + "}")
            .append(" is shown as it is typed, since among words, a name with no key needs its decimals: {")
            .append(inside + (id == "i" || id == "j" ? ":0}." : ":2}."));
    }
  }
  const auto is_near_a_value = [&](std::string_view id) {
    std::vector<std::string_view> names;
    for (const NamedValue& value : document_.settings.let) names.emplace_back(value.name);
    return !suggestion(id, names).empty();
  };
  for (const LiveField& field : live_fields(text, TextSyntax::Live)) {
    if (field.is_in_tex) continue;
    const std::string start =
        in_quotes(text.substr(field.at, field.length)) + " is shown as it is typed, since ";
    if (!field.expression) return start + "it is no expression. Write {ID.KEY}, {ID.KEY:2} or {2 * ID.KEY}.";
    for (const Reference& reference : field.expression->references()) {
      // It may be ordinary words, such as {width:3}.
      if (reference.key.empty() && field.expression->plain_link() != nullptr &&
          !is_near_a_value(reference.id))
        continue;
      if ((is_live_css(*field.expression) || is_of_repeat(reference)) && knows(reference.id)) continue;
      if (const auto cause = why_unknown(reference, document_, knows(reference.id))) return start + *cause;
    }
  }
  return std::nullopt;
}

std::optional<std::string> UseChecker::why_text_is_not_live(const EntityUsage& usage,
                                                            const std::string& text) const {
  const auto is_ever_read_as = [&](TextSyntax syntax) {
    return usage.is_ever(
        [&](const Kind& kind) { return kind.has(Feature::Text) && kind.text_syntax == syntax; });
  };
  if (is_ever_read_as(TextSyntax::Live)) return why_not_live(text);
  if (auto cause = is_ever_read_as(TextSyntax::Plain) ? why_not_tex(text) : std::nullopt) return cause;
  for (const LiveField& field : live_fields(text, TextSyntax::Live)) {
    if (field.is_in_tex || !field.expression || field.expression->references().empty()) continue;
    const Reference& first = field.expression->references().front();
    if (!knows(first.id) || !item_key(text.substr(field.at, field.length)).empty() ||
        (first.key.empty() && !field.decimals) || why_unknown(first, document_, true) ||
        text.substr(0, field.at).ends_with("\\val") || text.substr(0, field.at).ends_with("\\factor"))
      continue;
    return in_quotes(text.substr(field.at, field.length)) + " is shown as it is typed, since " +
           (is_ever_read_as(TextSyntax::Plain) ? R"(only "kind": "label" shows live values.)"
                                               : R"(a live value in TeX is written \val{…}.)");
  }
  return std::nullopt;
}

std::optional<std::string> UseChecker::why_unused(std::size_t index, const PropertyInfo& property,
                                                  const Value& value) const {
  if (value == property.fallback) return std::nullopt;
  const EntityUsage usage(*this, index);
  const auto does_nothing = [&](const std::string& where) {
    return in_quotes(property.key) + " does nothing " + where + ".";
  };
  const bool reaches_children = (usage.has_children || !usage.entity.props.tree->copy_of.empty()) &&
                                features::transform.has(property.feature);
  const bool is_for_overlay =
      features::overlay_options.has(property.feature) && usage.is_given("overlays") && usage.is_in_space();
  if (!reaches_children && !is_for_overlay &&
      !usage.is_ever([&](const Kind& kind) { return kind.takes(property); })) {
    const Kind& kind = *usage.entity.props.kind;
    const bool is_a_line = property.feature == Feature::Stroke && kind.has(Feature::StrokeWidth);
    return does_nothing("on " + kind.with_article() + (is_a_line ? R"(, which takes "color")" : "")) +
           (property.advice.empty() ? "" : " " + std::string(property.advice));
  }
  if (const auto lacking = usage.lack(property)) return does_nothing("without " + *lacking);
  if (property.why_unused != nullptr) return property.why_unused(usage, value);
  if (property.content == Content::EntityText) return why_text_is_not_live(usage, text_of(value));
  return property.content == Content::Label ? why_not_live(text_of(value)) : std::nullopt;
}

std::optional<std::string> UseChecker::why_unused(const Override& change) const {
  const std::optional<std::size_t> index = index_of(change.id);
  return index ? why_unused(*index, *change.property, change.value) : std::nullopt;
}

namespace {

/// Collects notes, each at the line of some JSON.
struct UseNotes {
  const std::string& file;
  NoteList notes;
  /// By the keys as they are spelt. Null for those that are no property, such as "id".
  std::unordered_map<std::string_view, const EntityProperty*> rows;
  std::optional<std::size_t> slide;
  std::string id;

  void note(const Json& where, const std::string& subject, const std::string& cause) {
    notes.add({subject + ": " + cause, file + ":" + std::to_string(where.line), slide, id});
  }

  void check_headings(const UseChecker& checker, const Json& json, const std::string& start,
                      const auto& owner) {
    if (const auto cause = checker.why_not_live(owner.title))
      note(member_named(json, "title"), start + "title", *cause);
    if (const auto cause = checker.why_not_live(owner.caption))
      note(member_named(json, "caption"), start + "caption", *cause);
  }

  void check_entities(const UseChecker& checker, const Document& document,
                      std::span<const Json* const> entities);
};

void UseNotes::check_entities(const UseChecker& checker, const Document& document,
                              std::span<const Json* const> entities) {
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const Entity& entity = *document.entities[i];
    id = entity.id;
    const auto subject = [&] {
      return entity.line.number == 0 ? entity.subject() : "this " + std::string(entity.props.kind->name);
    };
    for (const Json::Member& member : *entities[i]->get<Json::Object>()) {
      auto [place, is_new] = rows.try_emplace(member.key);
      if (is_new) place->second = property_named(entity_properties(), member.key);
      const EntityProperty* property = place->second;
      if (property == nullptr) continue;
      if (const auto cause = checker.why_unused(i, *property, property->declared(entity.props)))
        note(member.value, subject(), *cause);
    }
    for (const Track& track : entity.tracks) {
      const Json& keys = member_named(member_named(*entities[i], "keys"), track.property->key);
      for (const Key& key : track.keys) {
        if (const auto cause = checker.why_unused(i, *track.property, key.value))
          note(keys, subject(), *cause);
      }
      if (track.keys.front().ease == Ease{} || track.keys.front().ease == ease_hold) continue;
      const auto time_of = [](const Json& key) {
        return std::get<double>(read_value(key_time_property(), member_named(key, "time")));
      };
      note(member_named(*std::ranges::min_element(*keys.get<Json::Array>(), {}, time_of), "ease"), subject(),
           "\"ease\" does nothing on the first key of " + in_quotes(track.property->key) +
               ". It shapes the stretch that ends at its key, so move it to the next one.");
    }
  }
  id.clear();
}

}  // namespace

NoteList note_unused(const Document& document, const Json& root, std::span<const Json* const> entities,
                     std::span<const Json> slides, std::span<const std::vector<const Json*>> slide_entities,
                     const std::string& file) {
  const UseChecker checker(document);
  UseNotes found{file};
  found.check_headings(checker, root, "the ", document.settings);
  found.check_entities(checker, document, entities);
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const Slide& slide = document.slides[i];
    if (!slide.scene.empty()) continue;
    const Document own{{.let = with_values(document.settings.let, slide.let)}, slide.own.entities};
    const std::vector<Override> changes = slide.all_changes();
    found.slide = i;
    const UseChecker own_checker(own, changes, slide.blank ? nullptr : &checker);
    const std::string start = "slide " + std::to_string(i + 1) + ", ";
    const UseChecker& names =
        own.entities.empty() && slide.let.empty() && !slide.blank ? checker : own_checker;
    found.check_headings(names, slides[i], start, slide);
    found.check_entities(own_checker, own, slide_entities[i]);
    const auto check_set = [&](const std::vector<Override>& set, const Json& owner,
                               const std::string& prefix) {
      for (const Override& change : set) {
        const bool is_own = slide.own.has_id(change.id);
        std::optional<std::string> cause = (is_own ? own_checker : checker).why_unused(change);
        // Its text may name the slide's own entities, which the scene's checker does not know.
        if (!is_own && !own.entities.empty() && change.property->is_words() &&
            change.property->content != Content::Code)
          cause = own_checker.why_not_live(text_of(change.value));
        if (!is_own && slide.blank) cause = "it is not shown, since the slide is blank.";
        if (cause)
          found.note(member_named(member_named(owner, "set"), change.target()),
                     prefix + "entity " + in_quotes(change.id), *cause);
      }
    };
    check_set(slide.set, slides[i], start);
    for (std::size_t k = 0; k < slide.clicks.size(); ++k) {
      const Json& json = member_named(slides[i], "clicks").get<Json::Array>()->at(k);
      const std::string prefix = start + "click " + std::to_string(k + 1) + ", ";
      check_set(slide.clicks[k].set, json, prefix);
      if (const auto cause = names.why_not_live(slide.clicks[k].caption))
        found.note(member_named(json, "caption"), prefix + "caption", *cause);
    }
  }
  return found.notes;
}

}  // namespace skewlab
