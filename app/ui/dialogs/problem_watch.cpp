#include "ui/dialogs/problem_watch.hpp"

#include <algorithm>

#include "assets/shown_scene.hpp"
#include "io/scene_json.hpp"

namespace skewlab {
namespace {

/// What the parser would say of the scene if it were saved now.
std::vector<Problem> problems_if_saved(const Scene& scene) {
  // Past this, writing the scene out would hold up each edit. `skewlab check` has no such limit.
  constexpr std::size_t most_entities = 5'000;
  if (scene.document->entity_count() > most_entities) return {};
  try {
    const ReadScene read = read_scene(write_scene(*scene.document), "", [&](const std::string& name) {
      return scene.assets->valid_scene(name).document.get();
    });
    return problems_in_source(read.notes, read.faults);
  } catch (const Error& error) {
    return {problem_from(error.what(), true)};
  }
}

}  // namespace

bool shows_the_same(const Document& before, const Document& now, std::size_t slide) {
  return &before == &now || (slide < std::min(before.slides.size(), now.slides.size()) &&
                             before.slides[slide] == now.slides[slide] && before.settings == now.settings &&
                             before.entities == now.entities && before.menko == now.menko);
}

bool ProblemWatch::has_same_files(const Findings& findings) const {
  return findings.scene.assets == editor_.scene().assets &&
         findings.revision == editor_.scene().assets->revision();
}

bool ProblemWatch::is_checked(std::size_t slide) const {
  const auto found = slides_.find(slide);
  return found != slides_.end() && has_same_files(found->second) &&
         shows_the_same(*found->second.scene.document, editor_.document(), slide) &&
         source_.scene.document == editor_.scene().document;
}

bool ProblemWatch::is_quick(std::size_t slide) const {
  if (editor_.document().slides.empty()) return true;
  const Scene shown = shown_scene(editor_.scene(), slide);
  const auto is_read = [&](const std::string& name) {
    return name.empty() || shown.assets->has_picture(name);
  };
  return std::ranges::all_of(shown.document->entities,
                             [&](const EntityPtr& entity) { return is_read(entity->props.image); }) &&
         std::ranges::all_of(editor_.document().slides[slide].all_changes(), [&](const Override& change) {
           return change.property->asset != Asset::Picture || is_read(std::get<std::string>(change.value));
         });
}

void ProblemWatch::check(std::size_t slide) {
  const Scene& scene = editor_.scene();
  if (source_.scene.document != scene.document || !has_same_files(source_))
    source_ = {scene, scene.assets->revision(), problems_if_saved(scene)};
  if (is_checked(slide)) return;
  slides_[slide] = {
      scene, scene.assets->revision(),
      problems_on_slide(scene, scene.document->slides.empty() ? std::nullopt : std::optional(slide))};
}

void ProblemWatch::check_quick_slides() {
  for (std::size_t slide = 0; slide < count(); ++slide) {
    if (is_quick(slide)) check(slide);
  }
}

std::vector<Problem> ProblemWatch::on_slide(std::size_t slide) const {
  const auto found = slides_.find(slide);
  std::vector<Problem> problems = found != slides_.end() ? found->second.problems : std::vector<Problem>{};
  std::ranges::copy_if(source_.problems, std::back_inserter(problems),
                       [&](const Problem& problem) { return problem.slide == slide; });
  return problems;
}

std::vector<Problem> ProblemWatch::all() const {
  std::vector<Problem> on_slides;
  for (const auto& [slide, findings] : slides_) {
    if (slide < count() && is_checked(slide))
      on_slides.insert(on_slides.end(), findings.problems.begin(), findings.problems.end());
  }
  return merged_problems(source_.problems, std::move(on_slides));
}

}  // namespace skewlab
