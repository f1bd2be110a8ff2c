#include "eval/evaluator.hpp"

#include <algorithm>

namespace skewlab {
namespace {

Affine camera_matrix(const Camera& camera, const Rect& stage) {
  const Vec2 centre = stage.centre();
  const Vec2 target{camera.x.value_or(centre.x), camera.y.value_or(centre.y)};
  return {Mat2{camera.zoom}, centre - camera.zoom * target};
}

/// True only if they surely have the same duration. It looks at no more than what an edit has changed.
bool lasts_as_long(const Document& before, const Document& after) {
  const std::size_t count = after.entities.size();
  if (before.settings.duration != after.settings.duration || before.entities.size() != count) return false;
  for (std::size_t i = 0; (i = before.entities.mismatch(after.entities, i, count)) < count; ++i) {
    if (before.entities[i]->duration() != after.entities[i]->duration()) return false;
  }
  return true;
}

}  // namespace

Frame& Evaluator::frame_at(const Scene& scene, const Moment& moment, std::optional<Theme> theme) {
  const Scene& shown = source_scene(scene, moment.slide);
  Source source{scene.document,
                shown.document,
                moment.slide,
                moment.slide ? moment.applied_on(scene.document->slides[*moment.slide]) : 0,
                theme.value_or(scene.document->settings.theme),
                {scene.assets, scene.assets->revision()},
                {shown.assets, shown.assets->revision()}};
  const std::optional<Source> last = std::exchange(source_, std::nullopt);
  // The nodes point into this until they are compiled again.
  const DocumentPtr before = frame_.scene.document;
  const bool is_loaded = last == source;
  bool keeps_nodes = is_loaded;
  if (!is_loaded) {
    const Settings old = settings_;
    load(scene, source);
    const bool has_same_files = last && last->shown_assets == source.shown_assets;
    keeps_nodes = has_same_files && old.style == settings_.style && old.ink() == settings_.ink();
    has_same_files ? frame_.texts.trim() : void(frame_.texts = {});
  }
  frame_.settings = settings_;
  frame_.camera = camera_;
  frame_.clicks = moment.clicks;
  frame_.has_crowds = makes_crowds;
  if (!is_loaded || table_overrides_ != moment.overrides) play_table(moment.overrides);
  frame_.time = std::clamp(moment.time, 0.0, frame_.duration);
  if (frame_.menko) tables_->seek(*frame_.menko, frame_.time, moment.aim);

  if (!is_loaded || !compiled_.holds_for(frame_.time, moment.overrides)) {
    compiled_.compile(frame_, moment.overrides, keeps_nodes ? &before->entities : nullptr);
    if (loads_ahead && !is_loaded) compiled_.load_keys(frame_);
    ++compilations_;
  }
  compiled_.run(frame_, moment.overrides);
  source_ = std::move(source);
  return frame_;
}

void Evaluator::load(const Scene& scene, const Source& source) {
  const Slide* slide = source.slide ? &scene.document->slides[*source.slide] : nullptr;
  frame_.talk = source.talk;
  frame_.source = source.shown;
  frame_.slide = source.slide;
  frame_.clicks_applied = source.clicks_applied;
  frame_.set = slide != nullptr ? slide->changes_after(source.clicks_applied) : std::vector<Override>{};
  const DocumentPtr before = std::exchange(frame_.scene, shown_scene(scene, source.slide)).document;
  const Document& document = *frame_.scene.document;
  frame_.first_own = document.entities.size() - (slide != nullptr ? slide->own.entities.size() : 0);
  frame_.sliders = slide != nullptr ? slide->sliders.size() : 0;
  if (!before || !lasts_as_long(*before, document)) frame_.document_duration = document.duration();
  frame_.indices.clear();
  frame_.searches = 0;

  settings_ = document.settings;
  settings_.theme = source.theme;
  fit_into_talk(settings_, scene);
  if (!settings_.style_file.empty()) settings_.style = frame_.scene.assets->style(settings_.style_file).thing;
  if (slide != nullptr && !slide->title.empty()) settings_.title = slide->title;
  const std::string caption = slide != nullptr ? slide->caption_after(source.clicks_applied) : "";
  if (!caption.empty()) settings_.caption = caption;
  if (slide != nullptr && (slide->blank || !slide->title.empty() || !caption.empty())) settings_.alt.clear();
  if (slide != nullptr) settings_.let = with_values(std::move(settings_.let), slide->let);
  camera_ = slide != nullptr ? camera_matrix(slide->camera, settings_.stage()) : Affine{};
  frame_.typeface = frame_.scene.assets->typeface("", settings_.style).thing;
  frame_.scheme = settings_.scheme();
}

void Evaluator::play_table(std::span<const Override> overrides) {
  table_overrides_.assign(overrides.begin(), overrides.end());
  frame_.duration = frame_.document_duration;
  frame_.menko.reset();
  if (!frame_.scene.document->menko) return;
  MenkoTable table = *frame_.scene.document->menko;
  for (const std::span<const Override> changes : {std::span<const Override>(frame_.set), overrides}) {
    for (const Override& change : changes) table.set(change.id, *change.property, change.value);
  }
  frame_.menko = tables_->play(std::move(table));
  if (!settings_.duration) frame_.duration = std::max(frame_.duration, frame_.menko->duration());
}

Frame evaluate(const Scene& scene, const Moment& moment, std::optional<Theme> theme) {
  Evaluator evaluator;
  evaluator.loads_ahead = false;
  return std::move(evaluator.frame_at(scene, moment, theme));
}

}  // namespace skewlab
