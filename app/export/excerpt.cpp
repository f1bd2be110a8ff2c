#include "export/excerpt.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "base/number.hpp"
#include "eval/live_text.hpp"
#include "eval/replay.hpp"
#include "export/phantoms.hpp"
#include "export/visibility.hpp"
#include "io/scene_json.hpp"
#include "model/references.hpp"

namespace skewlab {
namespace {

enum class Need : std::uint8_t {
  None,
  /// It shows nothing, but something that does depends on its numbers.
  Numbers,
  /// It shows something, but none of its own text.
  Wordless,
  Whole,
};

/// One for each node.
std::vector<Need> own_needs(const Frame& frame, const Rect& area) {
  const NodeList& nodes = frame.nodes;
  std::vector<Need> needs(nodes.size(), Need::None);
  // Overlays measure an entity's descendants, and a ghost shows them elsewhere.
  std::vector<bool> explained(nodes.size());
  std::vector<bool> ghosted(nodes.size());
  // No copy can add to the needs of an entity that is wanted whole.
  const auto next_after = [&](std::size_t i) {
    const Crowd* crowd = frame.crowd_of(i);
    if (needs[i] != Need::Whole || (crowd != nullptr && !crowd->model)) return i + 1;
    return frame.past_crowds(crowd != nullptr ? crowd->end : i + 1, &Crowd::has_copies);
  };
  for (std::size_t i = 0; i < nodes.size(); i = next_after(i)) {
    const Node& node = nodes[i];
    const Props& props = *node.props;
    explained[i] = node.is_explained || (node.parent && explained[*node.parent]);
    ghosted[i] =
        (node.is_explained && (props.overlays.has(Overlay::Ghost) || props.overlays.has(Overlay::Steps))) ||
        (node.parent && ghosted[*node.parent]);
    if (!node.visible) continue;
    if (explained[i]) needs[i] = Need::Numbers;
    if (node.opacity <= 0) continue;
    const bool says_something = node.picture != nullptr || node.text || !props.overlay_options.is_untouched();
    const Visibility seen = says_something && !(ghosted[i] && node.kind->in_ghosts)
                                ? visibility_of(frame, node, area)
                                : Visibility{true, true};
    if (seen.any)
      needs[i] = seen.words || !node.text || node.text->text.empty() ? Need::Whole : Need::Wordless;
  }
  // The sentence that says why it is missing is in the picture.
  for (const NoAnswer& missing : frame.no_answers) {
    if (!missing.node) continue;
    const Node& node = nodes[*missing.node];
    Need& need = needs[*missing.node];
    if (node.visible && node.picture == nullptr)
      need = std::max(need, node.props->text.empty() ? Need::Whole : Need::Wordless);
  }
  return needs;
}

/// One for each entity: the most that any of its copies has, or that others have of it.
std::vector<Need> needs_of(const Frame& frame, const Rect& area, Sources& sources) {
  const std::vector<Need> own = own_needs(frame, area);
  std::vector<Need> needs(frame.scene.document->entities.size(), Need::None);
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (own[i] == Need::None) continue;
    Need& need = needs[frame.entity_of(frame.nodes[i])];
    need = std::max(need, own[i]);
    sources.add(frame.nodes[i]);
  }
  sources.add_headings();
  for (std::size_t i = 0; i < needs.size(); ++i) {
    if (sources.has_entity(i)) needs[i] = std::max(needs[i], Need::Numbers);
  }
  return needs;
}

/// For an entity that is about to lose the picture or the text that its size comes from.
void keep_size(Entity& entity, const Node& node) {
  if (node.kind->sizing == Sizing::None) return;
  if (node.kind->sizing == Sizing::Text) {
    entity.props.kind = {};
    std::erase_if(entity.props.links, [](const Link& link) { return link.property->role == Role::Side; });
    std::erase_if(entity.tracks, [](const Track& track) {
      return track.property->role == Role::Side || track.property->role == Role::Kind;
    });
  }
  std::tie(entity.props.width, entity.props.height) = std::pair(node.size.x, node.size.y);
}

/// The names that a style gives to colours are words too.
void drop_unused_colors(Document& document) {
  const ColorNames names = *std::exchange(document.settings.style.colors, {});
  const std::string text = names.empty() ? "" : lowercase(write_json(write_scene(document)));
  for (const auto& [name, colors] : names) {
    if (!parse_paint(name)->needs_style || text.find(name) != std::string::npos)
      document.settings.style.colors.reach()[name] = colors;
  }
}

EntityPtr as_shown(const Frame& frame, const Node& node, Need need, const std::set<std::string>& overridden) {
  Entity entity{node.entity->id, node.entity->depth, *node.props, node.entity->tracks};
  std::erase_if(entity.tracks, [&](const Track& track) {
    return track.property->is_words() || track.property->jumps ||
           overridden.contains(entity.id + "." + std::string(track.property->key));
  });
  Props& props = entity.props;
  // Its x and y were made from `at`, and will be again.
  for (const char* key : {"x", "y", "z"}) {
    if (!props.pins->at.empty() && props.link(entity_property(key)) != nullptr)
      entity_property(key).assign(props, 0.0);
  }
  if (need == Need::Whole && node.text && node.text->is_rich && props.tree->written.empty())
    props.text = with_blank_phantoms(props.text, style_of_text(frame, node));
  if (need != Need::Whole && (node.picture != nullptr || node.text)) keep_size(entity, node);
  if (need == Need::Numbers && (node.picture != nullptr || node.text)) {
    // A clear fill keeps labels off its place, as its picture did.
    props.color = node.is_explained ? std::optional(Paint{transparent}) : std::nullopt;
    std::erase_if(entity.tracks, [](const Track& track) { return track.property->kind == ValueKind::Paint; });
  }
  // A sprite's colour is its text's, and without that would fill it.
  if (need == Need::Wordless && node.kind->may_be_group && node.picture == nullptr) props.color.reset();
  if (need == Need::Numbers && !props.stroke.is_untouched()) props.stroke.reach().color.reset();
  // What does not apply to it may still say something.
  for (const EntityProperty& property : entity_properties()) {
    // Its children may show what these make of it.
    if (property.role == Role::Copies || property.role == Role::Warp) continue;
    if (!property.is_words() &&
        (property.needs.empty() || property.kind == ValueKind::Number || need != Need::Numbers))
      continue;
    const bool is_seen =
        property.content == Content::Label
            ? node.is_explained || (need != Need::Numbers && node.kind->always.has(property.feature))
        : property.content == Content::EntityText ? need == Need::Whole
                                                  : need != Need::Numbers;
    const bool has_effect =
        property.or_needs.empty() ? applies(property, *node.props) : node.kind->takes(property);
    if ((!is_seen || !has_effect) && property.get(props) != property.fallback)
      property.assign(props, property.fallback);
  }
  return std::make_shared<const Entity>(std::move(entity));
}

std::string some_ids(const std::vector<std::string_view>& ids) {
  constexpr std::size_t most = 8;
  std::string text;
  for (std::size_t i = 0; i < std::min(ids.size(), most); ++i)
    text += (i > 0 ? ", " : "") + in_quotes(ids[i]);
  return ids.size() > most ? text + " and " + format_count(ids.size() - most) + " more" : text;
}

}  // namespace

Excerpt excerpt_of(const Scene& whole, const Moment& moment, const Frame& frame, const Rect& area) {
  Excerpt excerpt{.moment = {.time = frame.time, .clicks = moment.clicks}};
  const Slide* slide = moment.slide ? &whole.document->slides[*moment.slide] : nullptr;
  std::set<std::string> overridden;
  for (const Override& item : moment.overrides) overridden.insert(item.target());
  for (const Override& item : frame.set) overridden.insert(item.target());

  Document document{frame.settings};
  document.settings.style_file.clear();
  std::vector<std::string_view> unseen;
  std::vector<std::string_view> changing;
  std::vector<std::string_view> cropped;
  Sources sources(frame);
  const std::vector<Need> needs = needs_of(frame, area, sources);
  document.settings.let = sources.values();
  for (std::size_t i = 0; i < needs.size(); ++i) {
    const Node& node = frame.nodes[frame.node_at(i)];
    const Entity& entity = *node.entity;
    if (needs[i] != Need::None) document.entities.push_back(as_shown(frame, node, needs[i], overridden));
    const bool has_other_words =
        std::ranges::any_of(
            entity.tracks,
            [](const Track& track) { return track.property->is_words() && track.keys.size() > 1; }) ||
        (!entity.props.text.empty() &&
         entity.props.text != text_of(entity_property("text").declared(*node.props))) ||
        (!entity.props.image.empty() && entity.props.image != node.props->image &&
         !entity.props.image.starts_with("builtin:"));
    if (needs[i] != Need::Whole && (needs[i] == Need::None || node.picture != nullptr || node.text)) {
      unseen.emplace_back(entity.id);
    } else if (has_other_words) {
      changing.emplace_back(entity.id);
    } else if (node.picture != nullptr && !node.props->crop.empty() &&
               !node.props->image.starts_with("builtin:")) {
      cropped.emplace_back(entity.id);
    }
  }
  if (frame.menko) document.menko = frame.menko->table;
  if (document.duration() != frame.document_duration) document.settings.duration = frame.duration;
  if (slide != nullptr && (slide->camera != Camera{} || !slide->sliders.empty())) {
    Slide& kept = document.slides.emplace_back(
        Slide{.play = slide->play, .camera = slide->camera, .sliders = slide->sliders});
    std::erase_if(kept.sliders, [&](const Override& slider) { return !document.find(slider.id); });
    excerpt.moment.slide = 0;
  }
  if (frame.source == whole.document) document.narrow = whole.document->narrow;
  std::erase_if(document.narrow.set, [&](const Override& item) {
    return item.property->kind > ValueKind::Switch || !document.find(item.id);
  });
  drop_unused_colors(document);
  excerpt.scene = {std::make_shared<const Document>(std::move(document)), frame.scene.assets};

  const std::size_t other_slides = whole.document->slides.size() - (slide != nullptr ? 1 : 0);
  if (!unseen.empty()) excerpt.left_out.push_back("the hidden " + some_ids(unseen));
  if (!changing.empty()) excerpt.left_out.push_back("other text or pictures of " + some_ids(changing));
  if (!cropped.empty()) excerpt.left_out.push_back("what is cropped from " + some_ids(cropped));
  if (slide != nullptr && !slide->clicks.empty()) excerpt.left_out.emplace_back("the slide's clicks");
  if (other_slides > 0)
    excerpt.left_out.push_back(format_count(other_slides) +
                               (other_slides == 1 ? " other slide" : " other slides"));
  if (slide != nullptr && (slide->blank || !slide->scene.empty()) && !whole.document->entities.empty())
    excerpt.left_out.emplace_back("the talk's own entities");
  return excerpt;
}

}  // namespace skewlab
