#include "cli/commands.hpp"

#include <array>
#include <iostream>
#include <optional>
#include <vector>
#include "assets/builtin.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "eval/builds.hpp"
#include "eval/evaluator.hpp"
#include "io/unused.hpp"
#include "model/overrides.hpp"

namespace skewlab {

namespace {

/// "KEY=VALUE", for the scene and for those that its slides show. It comes before a slide's own heading.
void set_scene_key(Scene& scene, std::string_view assignment) {
  static constexpr std::array<std::string_view, 1> others{"style"};
  const std::string_view key = trim(assignment.substr(0, assignment.find('=')));
  const std::string_view text = assignment.substr(assignment.find('=') + 1);
  const Property<Settings>* property =
      names_key(key, "style") ? nullptr : &find_property(scene_properties(), key, others);
  const auto changed = [&](const Scene& before) {
    Document document = *before.document;
    if (property == nullptr) {
      const bool is_as_typed = before.assets == scene.assets || text.empty() || is_builtin(text);
      document.settings.style = {};
      document.settings.style_file =
          is_as_typed ? std::string(text) : before.assets->name_for(scene.assets->locate(std::string(text)));
    } else {
      property->set(document.settings, parse_value(*property, text));
    }
    for (Slide& slide : document.slides) {
      if (names_key(key, "title")) slide.title.clear();
      if (!names_key(key, "caption")) continue;
      slide.caption.clear();
      for (Click& click : slide.clicks) click.caption.clear();
    }
    return std::make_shared<const Document>(std::move(document));
  };
  scene.document = changed(scene);
  for (const Slide& slide : scene.document->slides) {
    if (!slide.scene.empty())
      scene.assets->replace_scene(slide.scene, changed(scene.assets->scene(slide.scene)));
  }
}

void choose_click(OpenedScene& opened, const SceneFlags& flags) {
  Moment& moment = opened.moment;
  if (flags.every_slide || (!moment.slide && !opened.scene.document->slides.empty()))
    throw UsageError("--click needs one slide. Add --slide N.");
  moment.clicks.reset();
  const int count = click_count(evaluate(opened.scene, moment));
  if (flags.click > count)
    throw Error(opened.name + ": there is no click " + format_exact(*flags.click) + ": " +
                (moment.slide ? "slide " + std::to_string(*moment.slide + 1) : "the scene") + " has " +
                (count == 0 ? "none" : std::to_string(count)) + ".");
  moment.clicks = flags.click;
}

}  // namespace

std::string read_standard_input(std::size_t limit) {
  std::string input;
  for (std::array<char, 65536> block{}; std::cin.read(block.data(), block.size()).gcount() > 0;) {
    input.append(block.data(), std::cin.gcount());
    if (input.size() > limit)
      throw Error("the input is over the limit of " + std::to_string(limit >> 20) + " MiB.");
  }
  return input;
}

OpenedScene open_with(const std::string& name, const SceneFlags& flags, bool for_window) {
  OpenedScene opened =
      name == "-" ? open_text("stdin", read_standard_input(limits::scene_bytes)) : open_scene(name);
  if (!for_window) (void)opened.throw_if_invalid();
  apply_flags(opened, flags);
  return opened;
}

void apply_flags(OpenedScene& opened, const SceneFlags& flags) {
  const std::string& name = opened.name;
  Moment& moment = opened.moment;
  if (flags.time) moment.time = *flags.time;
  if (flags.slide)
    moment.slide = at_place(name, [&] { return find_slide(*opened.scene.document, *flags.slide); });
  if (flags.slide && !flags.time) moment.time = still_time(*opened.scene.document, moment.slide);
  if (flags.slide) moment.clicks.reset();
  if (flags.click) choose_click(opened, flags);
  if (flags.sets.empty()) return;
  const auto shown = std::make_shared<Document>(*shown_scene(opened.scene, moment.slide).document);
  for (const Slide& slide : opened.scene.document->slides) {
    if (!flags.every_slide) break;
    shown->entities.insert(shown->entities.end(), slide.own.entities.begin(), slide.own.entities.end());
    if (!shown->menko) shown->menko = slide.own.menko;
  }
  const OverrideReader reader(*shown);
  for (const std::string& assignment : flags.sets) {
    const std::string place = name + ": --set " + in_quotes(assignment);
    constexpr std::string_view of_scene = "scene.";
    if (trim(assignment).starts_with(of_scene) && !shown->has_id("scene")) {
      at_place(place, [&] {
        set_scene_key(opened.scene, std::string_view(assignment).substr(assignment.find('.') + 1));
      });
    } else {
      put_override(moment.overrides, at_place(place, [&] { return reader.parse(assignment); }));
    }
  }
}

NoteList notes_about(const OpenedScene& opened, std::optional<int> gpu_side) {
  NoteList notes = opened.scene.assets->notes(gpu_side);
  const std::vector<Override>& changes = opened.moment.overrides;
  if (changes.empty()) return notes;
  const DocumentPtr shown = shown_scene(opened.scene, opened.moment.slide).document;
  std::vector<Override> all = opened.moment.slide
                                  ? opened.scene.document->slides[*opened.moment.slide].all_changes()
                                  : std::vector<Override>{};
  all.insert(all.end(), changes.begin(), changes.end());
  const UseChecker checker(*shown, all);
  for (const Override& change : changes) {
    if (const auto cause = checker.why_unused(change))
      notes.add({"--set " + change.target() + ": " + *cause});
  }
  return notes;
}

}  // namespace skewlab
