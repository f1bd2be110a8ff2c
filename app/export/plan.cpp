#include "export/plan.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "assets/narrow.hpp"
#include "assets/shown_scene.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "eval/builds.hpp"
#include "eval/evaluator.hpp"
#include "export/pattern.hpp"
#include "export/player_file.hpp"
#include "export/reader_notes.hpp"
#include "figure/stage.hpp"
#include "model/overrides.hpp"
#include "platform/system.hpp"
#include "player/figure_sliders.hpp"

namespace skewlab {
namespace {

bool mentions(const std::string& pattern, std::string_view field) {
  return pattern.find(field) != std::string::npos;
}

bool names_slides(const std::string& pattern) {
  return mentions(pattern, "{slide}") || mentions(pattern, "{slideName}");
}

std::string padded(std::size_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

/// One viewport that holds every frame of the output. A crop also leaves room for `others`, within the stage.
Viewport viewport_for_all(const Scene& scene, const Output& output, const Framing& framing,
                          Evaluator& evaluator, NoteList& notes, std::span<const Moment> others = {}) {
  const Frame& frame = evaluator.frame_at(scene, output.moment, output.theme);
  if (output.is_still) return viewport_for(frame, framing, notes);
  const Settings settings = frame.settings;
  const auto widened = [&](std::optional<Rect> area, const auto& area_of) {
    Moment moment = output.moment;
    for (std::size_t i = 0; i < output.frames; ++i) {
      moment.time = output.time_of(i);
      evaluator.frame_at(scene, moment, output.theme);
      if (const std::optional<Rect> more = area_of()) area = joined(area, *more);
    }
    return area;
  };
  const Rect stage =
      settings.grow ? *widened(settings.stage(), [&] { return stage_of(frame); }) : settings.stage();
  if (!framing.margin) return viewport_for(stage, settings, framing, notes, std::nullopt);
  const auto drawn = [&] { return drawn_area(frame, stage, framing); };
  std::optional<Rect> area = widened(std::nullopt, drawn);
  for (const Moment& other : others) {
    evaluator.frame_at(scene, other, output.theme);
    if (const std::optional<Rect> more = drawn())
      area = joined(
          area, {glm::clamp(more->min, stage.min, stage.max), glm::clamp(more->max, stage.min, stage.max)});
  }
  return viewport_for(stage, settings, framing, notes, area);
}

void note_fps(const Output& output, double wanted, const Format& format, NoteList& notes) {
  if (output.fps < wanted)
    notes.add({std::string(format.title) + " has " + format_exact(output.fps) + " frames a second, not " +
               format_exact(wanted) + ": browsers slow down shorter frames. MP4 has no such limit."});
}

void check_frames(const Output& output, std::size_t limit, std::string_view advice) {
  if (output.frames > limit)
    throw Error("it would take " + format_count(output.frames) + " frames, over the limit of " +
                format_count(limit) + ". Lower --fps or " + std::string(advice) + ".");
}

/// The frames of one slide, or of the scene itself, and what they show.
Output plan_reel(const Scene& scene, Moment moment, const ExportOptions& options, Evaluator& evaluator,
                 NoteList& notes) {
  const Format& format = options.format();
  const bool moving = (mentions(options.pattern, "{frame}") || format.is_animated()) && !options.one_instant;
  evaluator.loads_ahead = moving;
  const Frame& frame = evaluator.frame_at(scene, moment, options.theme);
  const Settings settings = frame.settings;
  const double wanted_fps = options.fps.value_or(settings.fps);
  moment.time = moving ? 0 : frame.time;
  Output output{.moment = moment, .theme = options.theme, .fps = std::min(wanted_fps, format.greatest_fps)};
  if (moving && frame.duration > 0) {
    if (settings.loop == Loop::PingPong) output.turning_time = frame.duration;
    if (moment.slide) output.speed = scene.document->slides[*moment.slide].speed;
    output.frames = frame_count(frame.duration * (output.turning_time ? 2 : 1) / output.speed, output.fps);
    if (settings.loop == Loop::Once) output.last = {output.frames++, frame.duration};
    output.is_still = false;
    note_fps(output, wanted_fps, format, notes);
  } else if (moving && !format.suits_stills) {
    notes.add({"nothing moves, so the " + std::string(format.title) +
               " has one frame. Add keys or a duration, or export .png."});
  }
  check_frames(output, limits::export_frames, "the duration");
  output.viewport = viewport_for_all(scene, output, options.framing, evaluator, notes);
  return output;
}

/// Each slider of a live figure, by itself, from one end to the other.
std::vector<Moment> slider_samples(const Scene& scene, const Moment& moment) {
  constexpr int steps = 8;
  const Sliders sliders = figure_sliders(evaluate(scene, moment));
  std::vector<Moment> samples;
  for (const Slider& slider : sliders.all()) {
    for (int step = 0; step <= (slider.is_switch() ? 1 : steps); ++step) {
      const double value = std::lerp(slider.range.min, slider.range.max, static_cast<double>(step) / steps);
      put_override(samples.emplace_back(moment).overrides,
                   {slider.id, slider.property, slider.is_switch() ? Value(step == 1) : Value(value)});
    }
  }
  return samples;
}

/// A still, with a viewport that has room for all that the animation and the sliders will show.
Output plan_layout(const Scene& scene, const Moment& moment, const ExportOptions& options,
                   Evaluator& evaluator, NoteList& notes) {
  Output output = plan_reel(scene, moment, options, evaluator, notes);
  const Frame& frame = evaluator.frame_at(scene, moment, options.theme);
  frame.require_pictures();
  const std::vector<Moment> slid =
      options.framing.margin ? slider_samples(scene, moment) : std::vector<Moment>{};
  const bool plays = frame.duration > 0 && (options.framing.margin || frame.settings.grow);
  if (!plays && slid.empty()) return output;
  constexpr std::size_t steps = 100;
  const Output samples{.moment = moment,
                       .theme = options.theme,
                       .is_still = false,
                       .frames = plays ? steps + 1 : 1,
                       .fps = plays ? steps / frame.duration : 1};
  output.viewport = viewport_for_all(scene, samples, options.framing, evaluator, notes, slid);
  return output;
}

Output plan_live(const Scene& scene, const Moment& moment, const ExportOptions& options, Evaluator& evaluator,
                 NoteList& notes) {
  if (!moment.slide && !scene.document->slides.empty())
    notes.add({"the page shows none of the slides. Add --slide all for the talk, or --slide N for one."});
  Output output = plan_layout(scene, moment, options, evaluator, notes);
  if (const auto narrow = narrowed(scene, moment)) {
    ExportOptions unsized = options;
    unsized.framing.size.reset();
    output.narrow = plan_layout(narrow->first, narrow->second, unsized, evaluator, notes).viewport;
    note_for_readers(evaluator.frame_at(narrow->first, narrow->second), *output.narrow, true, notes);
  } else {
    note_for_readers(evaluator.frame_at(scene, moment), output.viewport, false, notes);
  }
  return output;
}

Moment moment_on(const OpenedScene& opened, std::size_t slide, const ExportOptions& options) {
  Moment moment = opened.moment;
  moment.slide = slide;
  moment.clicks.reset();
  if (!options.one_instant) moment.time = still_time(*opened.scene.document, slide);
  return moment;
}

/// Whether the slide has a list of clicks, and no one of them was asked for.
bool takes_clicks(const Scene& scene, const Moment& moment) {
  return moment.slide && !moment.clicks && !scene.document->slides[*moment.slide].clicks.empty();
}

/// A page for the slide, or one for its start and one for each click.
void add_pages(Output& book, const Scene& scene, Moment moment, const ExportOptions& options,
               Evaluator& evaluator, NoteList& notes) {
  const int clicks = takes_clicks(scene, moment) ? click_count(evaluator.frame_at(scene, moment)) : 0;
  for (int click = 0; click <= clicks; ++click) {
    if (clicks > 0) moment.clicks = click;
    book.pages.push_back(plan_reel(scene, moment, options, evaluator, notes));
  }
  book.frames = book.pages.size();
  check_frames(book, limits::export_frames, "the number of clicks");
}

/// Throws the first fault of the slide or of one of its clicks. A talk's reel and its page have copies of the
/// slides, which do not know the places of their faults in the file.
void require_slide(const Scene& scene, Moment moment, Evaluator& evaluator) {
  for (std::size_t click = 0; click <= scene.document->slides[*moment.slide].clicks.size(); ++click) {
    moment.clicks_applied = click;
    at_place("slide " + std::to_string(*moment.slide + 1),
             [&] { evaluator.frame_at(scene, moment).require_pictures(); });
  }
}

/// The talk, or with `only` one slide of it, as it runs by itself.
Output plan_video(const OpenedScene& opened, std::optional<std::size_t> only, const ExportOptions& options,
                  NoteList& notes) {
  Output output{.moment = moment_on(opened, only.value_or(0), options), .theme = options.theme};
  const Settings& settings = (only ? source_scene(opened.scene, only) : opened.scene).document->settings;
  output.talk = std::make_shared<const TalkReel>(
      Deck(opened.scene, {.slide = only, .overrides = opened.moment.overrides}, options.theme),
      options.hold.value_or(usual_hold), only);
  const double wanted_fps = options.fps.value_or(settings.fps);
  output.fps = std::min(wanted_fps, options.format().greatest_fps);
  output.frames = frame_count(output.talk->length(), output.fps);
  output.is_still = false;
  note_fps(output, wanted_fps, options.format(), notes);
  check_frames(output, limits::talk_frames, "--hold");
  output.viewport = viewport_for(settings.stage(), settings, options.framing, notes);
  return output;
}

Output plan_talk(const OpenedScene& opened, const ExportOptions& options, Evaluator& evaluator,
                 NoteList& notes) {
  const Format& format = options.format();
  const std::size_t count = opened.scene.document->slides.size();
  for (std::size_t i = 0; i < count; ++i)
    require_slide(opened.scene, moment_on(opened, i, options), evaluator);
  Output output{.moment = moment_on(opened, 0, options), .theme = options.theme};
  if (format.is_live) return plan_reel(opened.scene, output.moment, options, evaluator, notes);
  if (format.book == nullptr) return plan_video(opened, std::nullopt, options, notes);
  for (std::size_t i = 0; i < count; ++i)
    add_pages(output, opened.scene, moment_on(opened, i, options), options, evaluator, notes);
  return output;
}

/// One slide, or the scene itself, in a format that is not live.
Output plan_slide(const OpenedScene& opened, const Moment& moment, const ExportOptions& options,
                  Evaluator& evaluator, NoteList& notes) {
  const Format& format = options.format();
  const bool may_step = takes_clicks(opened.scene, moment) && !mentions(options.pattern, "{frame}");
  if (may_step && format.book != nullptr) {
    Output book{.moment = moment, .theme = options.theme};
    add_pages(book, opened.scene, moment, options, evaluator, notes);
    return book;
  }
  if (may_step && format.is_animated() && !options.one_instant) {
    require_slide(opened.scene, moment, evaluator);
    if (!options.framing.margin) return plan_video(opened, moment.slide, options, notes);
    notes.add({"with --crop, the slide's clicks are not played: it is shown after the last."});
  }
  return plan_reel(opened.scene, moment, options, evaluator, notes);
}

}  // namespace

bool ExportOptions::is_whole_talk() const { return all_slides && !names_slides(pattern); }

Embed ExportOptions::embedding() const {
  return embed.value_or(names_slides(pattern) || mentions(pattern, "{frame}") ? Embed::Shown : Embed::All);
}

const Format& ExportOptions::format() const {
  const Format* found = given_format != nullptr ? given_format : format_of(pattern);
  if (found == nullptr)
    throw UsageError("the output " + in_quotes(pattern) + " must end in " + list_extensions() + "." +
                     (in_browser ? " GIF, WebP and MP4 need the desktop program, skewlab." : ""));
  const std::string rest = filled_pattern(pattern, {});
  if (rest.find('}', rest.find('{')) != std::string::npos)
    throw UsageError("the output " + in_quotes(pattern) + " may hold only " + list_choices(pattern_fields) +
                     " in braces.");
  if (both_themes && !mentions(pattern, "{theme}"))
    throw UsageError("--theme both needs {theme} in the output, or both would write one file.");
  if (is_whole_talk() && (!found->holds_a_talk() || mentions(pattern, "{frame}")))
    throw UsageError(
        "--slide all needs {slide} in the output, or every slide would write one file. One .pdf, .html, "
        ".mp4, .gif or .webp can hold them all.");
  if (embed == Embed::Live && !found->is_live && (!found->carries_scene || mentions(pattern, "{frame}")))
    throw UsageError("--embed live is for a .png, and not for numbered frames.");
  const bool comes_alive = found->is_live || embed == Embed::Live;
  if (player && !comes_alive) throw UsageError("--player is for .html, or a .png with --embed live.");
  if (playground && (!comes_alive || is_whole_talk()))
    throw UsageError("--playground is for one figure: .html, or a .png with --embed live.");
  if (auto_theme && !found->follows_theme)
    throw UsageError("--theme auto is for .html and .svg. For two files, use --theme both.");
  if (quality && !found->may_be_lossy) throw UsageError("--quality is for .webp.");
  if (fps && found->is_live) throw UsageError("--fps is not for .html, which plays at the screen's rate.");
  if (found->is_live && embed == Embed::None)
    throw UsageError("a live page needs its scene, so .html does not go with --embed none.");
  if (found->is_live && is_whole_talk() &&
      (framing.margin || framing.transparent || one_instant || embed == Embed::Shown))
    throw UsageError(
        "a whole talk as .html does not go with --crop, --transparent, --time or --embed shown.");
  const bool is_video = is_whole_talk() && found->is_animated();
  if (is_video && (framing.margin || one_instant))
    throw UsageError("a video of a whole talk does not go with --crop or --time.");
  if (hold && !is_video) throw UsageError("--hold is for --slide all to one .mp4, .gif or .webp.");
  if (!found->has_alpha && framing.transparent)
    throw UsageError(std::string(found->title) + " has no transparency. Export .webp instead.");
  return *found;
}

std::vector<Output> plan_outputs(const OpenedScene& opened, const ExportOptions& options,
                                 Evaluator& evaluator, NoteList& notes) {
  const bool is_live = options.is_live();
  if (options.format().is_live) (void)player_script();
  const auto link_from = [&](const Path& page) {
    return options.player ? link_to(*options.player, page) : "";
  };
  if (options.both_themes) {
    ExportOptions one = options;
    one.both_themes = false;
    std::vector<Output> both;
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
      one.theme = theme;
      std::ranges::move(plan_outputs(opened, one, evaluator, notes), std::back_inserter(both));
    }
    return both;
  }
  const auto theme_index =
      static_cast<std::size_t>(options.theme.value_or(opened.scene.document->settings.theme));
  const std::string theme(options.auto_theme ? "auto" : theme_names.at(theme_index));
  const std::size_t slide_count = opened.scene.document->slides.size();
  const bool every_slide = options.all_slides || (names_slides(options.pattern) && !opened.moment.slide);
  if (every_slide && slide_count == 0) throw Error(opened.name + ": the scene has no slides to export.");
  if (options.is_whole_talk()) {
    Output output = at_place(opened.name, [&] { return plan_talk(opened, options, evaluator, notes); });
    output.file = to_path(filled_pattern(options.pattern, {scene_stem(opened.name), "", "", theme, ""}));
    output.player_link = link_from(output.file);
    return {output};
  }
  if (slide_count > 0 && !every_slide && !opened.moment.slide && opened.scene.document->entities.empty() &&
      !opened.scene.document->menko)
    notes.add({"its entities are all on slides, and no slide was chosen. Add --slide all, or --slide 1."});
  const bool numbered = mentions(options.pattern, "{frame}");

  std::vector<Output> outputs;
  for (std::size_t slide = 0; slide < (every_slide ? slide_count : 1); ++slide) {
    const Moment moment = every_slide ? moment_on(opened, slide, options) : opened.moment;
    Output output = at_place(opened.name, [&] {
      return is_live ? plan_live(opened.scene, moment, options, evaluator, notes)
                     : plan_slide(opened, moment, options, evaluator, notes);
    });
    const std::size_t files = numbered ? std::exchange(output.frames, 1) : 1;
    const std::string slide_number = padded(moment.slide.value_or(0) + 1, std::to_string(slide_count).size());
    const std::string name = moment.slide ? opened.scene.document->slides[*moment.slide].name : "";
    for (std::size_t i = 0; i < files; ++i) {
      if (i > 0) output.moment.time = output.time_of(i);
      output.file = to_path(filled_pattern(
          options.pattern, {scene_stem(opened.name), slide_number,
                            name.empty() ? slide_number : file_word(name), theme, padded(i, 4)}));
      output.player_link = link_from(output.file);
      outputs.push_back(output);
    }
  }
  return outputs;
}

void refuse_replacing_sources(const OpenedScene& opened, const std::set<Path>& files) {
  for (const Path& source : source_files(opened)) {
    if (!files.contains(source)) continue;
    const bool is_itself = source == full_path(to_path(opened.name));
    throw UsageError(opened.name +
                     (is_itself ? " is an input, and" : " uses " + path_text(source.filename()) + ", which") +
                     " would be written over. Choose another output.");
  }
}

std::string command_line(const OpenedScene& opened, const ExportOptions& options) {
  std::vector<std::string> words{"skewlab", "render",
                                 opened.name.starts_with('-') ? "./" + opened.name : opened.name, "-o",
                                 options.pattern};
  const auto option = [&](const char* name, std::string value) {
    words.insert(words.end(), {name, std::move(value)});
  };
  const Moment& moment = opened.moment;
  if (options.all_slides || moment.slide)
    option("--slide", options.all_slides ? "all" : std::to_string(*moment.slide + 1));
  if (moment.clicks && !options.all_slides) option("--click", format_exact(*moment.clicks));
  if (options.one_instant) option("--time", format_exact(moment.time));
  for (const Override& item : moment.overrides)
    option("--set", item.target() + "=" + value_text(*item.property, item.value));
  if (const auto size = options.framing.size)
    option("--size", std::to_string(size->x) + "x" + std::to_string(size->y));
  if (options.framing.scale != 1) option("--scale", format_exact(options.framing.scale));
  if (options.theme) option("--theme", std::string(theme_names[static_cast<std::size_t>(*options.theme)]));
  if (options.framing.margin) words.emplace_back("--crop");
  if (options.framing.margin.value_or(usual_margin) != usual_margin)
    option("--margin", format_exact(*options.framing.margin));
  if (options.fps) option("--fps", format_exact(*options.fps));
  if (options.hold) option("--hold", format_exact(*options.hold));
  if (options.framing.transparent) words.emplace_back("--transparent");
  const Format* format = format_of(options.pattern);
  if (options.embed && format != nullptr && format->carries_scene)
    option("--embed", std::string(embed_names[static_cast<std::size_t>(*options.embed)]));
  std::string line;
  for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_word(word));
  return line;
}

}  // namespace skewlab
