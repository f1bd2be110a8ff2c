#include "shown.hpp"

#include <string>
#include <utility>

#include "media/plain_words.hpp"
#include "player/chrome.hpp"

namespace skewlab {
namespace {

Json slider_states(const Sliders& sliders, const LiveScene& live, Pixels screen) {
  const Frame& frame = live.editor.frame();
  Json::Array rows;
  for (const Slider& slider : sliders.all()) {
    const double value = slider.value_in(frame);
    const Rect box = bounds(scaling(1.0 / Vec2(screen)) * live.canvas.view() * slider.area);
    rows.emplace_back(Json::Object{{"label", plain_words(slider.label, false)},
                                   {"switch", slider.is_switch()},
                                   {"min", slider.range.min},
                                   {"max", slider.range.max},
                                   {"step", slider.step()},
                                   {"value", value},
                                   {"reading", slider.reading(value)},
                                   {"color", format_color(slider.color(frame.settings.ink()))},
                                   {"box", Json::Array{box.min.x, box.min.y, box.size().x, box.size().y}}});
  }
  return rows;
}

Json colors_of(const Settings& settings) {
  const Theme ink = settings.ink();
  return Json::Object{{"background", format_color(settings.background_color())},
                      {"paper", format_color(settings.opaque_background())},
                      {"text", format_color(palette(ink).text)},
                      {"muted", format_color(palette(ink).muted)},
                      {"field", format_color(chrome_of(ink).field_hot)},
                      {"accent", format_color(chrome_of(ink).accent_hot)}};
}

/// The words and formulas that are drawn, for screen readers.
Json texts_of(const Frame& frame) {
  constexpr std::size_t most = 200;
  Json::Array texts;
  for (const Node& node : frame.distinct_nodes()) {
    if (node.text && node.is_seen() && texts.size() < most)
      texts.emplace_back(plain_words(node.text->text, node.kind->text_syntax == TextSyntax::Formula));
  }
  if (!frame.caption.empty()) texts.emplace_back(plain_words(frame.caption, false));
  return texts;
}

}  // namespace

std::optional<Theme> theme_of(const Request& request) {
  const auto name = request.member<std::string>("theme");
  return name.empty() ? std::nullopt : std::optional(name == "dark" ? Theme::Dark : Theme::Light);
}

Json Shown::answer(const Request& request) {
  if (request.has("reach")) live().canvas.least_reach = request.member<double>("reach");
  if (request.is("grip")) {
    const Grip grip = grip_at(request.point());
    return grip == Grip::Thing ? "thing" : grip == Grip::Table ? "table" : "nothing";
  }
  if (request.is("probe")) return probe();
  if (request.is("state")) return state();
  if (request.is("cancel")) return live().cancel();
  for (const input::Event& event : request.events()) {
    const input::Pointer pointer = pointer_.take(event);
    const auto* key = std::get_if<input::Key>(&event);
    if (key != nullptr) return key->down && take_key(*key);
    take_pointer(pointer);
  }
  const auto index = static_cast<std::size_t>(request.member<double>("index"));
  if (request.is("slider") && index < sliders().all().size())
    sliders().all()[index].set(live().editor, request.member<double>("value"));
  return control(request);
}

std::vector<Pane> Shown::frame(const Request& request) {
  size_ = request.size();
  // What a key has just set moving starts now, however long the page was idle before.
  return advance(request, wait_ == 0.0 ? request.member<double>("seconds") : 0);
}

Json Shown::state() {
  const Frame& frame = live().editor.frame();
  Json::Object all{{"wait", or_null(wait_)},
                   {"playing", live().playback.is_playing()},
                   {"time", frame.time},
                   {"duration", playing_time(frame)},
                   {"menko", frame.menko.has_value()},
                   {"scheme", theme_names.at(static_cast<std::size_t>(frame.settings.ink()))},
                   {"colors", colors_of(frame.settings)},
                   {"texts", texts_of(frame)},
                   {"sliders", slider_states(sliders(), live(), size_)}};
  add_state(all);
  return all;
}

/// For tests.
Json Shown::probe() {
  const Frame& frame = live().editor.frame();
  Json::Array handles;
  for (const Handle& handle : live().canvas.handles(live().editor)) {
    if (handle.kind == HandleKind::Skew) handles.emplace_back(Json::Array{handle.at.x, handle.at.y});
  }
  Json::Object all{{"skewHandles", std::move(handles)}};
  if (const Node* node = live().editor.selected_node()) {
    const Pose& pose = node->props->pose;
    all.push_back({"selected", Json::Object{{"id", node->entity->id},
                                            {"x", pose.position.x},
                                            {"y", pose.position.y},
                                            {"skewX", pose.skew.x}}});
  }
  if (frame.menko)
    all.insert(all.end(), {{"hash", frame.menko->match->hash_text()},
                           {"throws", static_cast<double>(frame.menko->table.setup.throws.size())}});
  return all;
}

}  // namespace skewlab
