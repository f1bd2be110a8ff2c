#include "export/plan.hpp"

#include "base/limits.hpp"
#include "base/number.hpp"

namespace skewlab {
namespace {

bool mentions(const std::string& pattern, std::string_view field) {
  return pattern.find(field) != std::string::npos;
}

std::string padded(std::size_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,/:=+";
  if (!word.empty() && word.find_first_not_of(safe) == std::string::npos) return word;
  return std::string("'").append(replace_all(word, "'", R"('\'')")).append("'");
}

}  // namespace

const Format& ExportOptions::format() const {
  const Format* found = format_of(pattern);
  if (found == nullptr)
    throw UsageError("the output " + in_quotes(pattern) + " must end in " + list_extensions() + ".");
  const std::string rest =
      replace_all(replace_all(replace_all(pattern, "{name}", ""), "{slide}", ""), "{frame}", "");
  if (rest.find('}', rest.find('{')) != std::string::npos)
    throw UsageError("the output " + in_quotes(pattern) +
                     " may hold only {name}, {slide} and {frame} in braces.");
  if (all_slides && !mentions(pattern, "{slide}"))
    throw UsageError("--slide all needs {slide} in the output, or every slide would write one file.");
  if (!found->has_alpha && framing.transparent)
    throw UsageError(std::string(found->title) + " has no transparency. Export .webp instead.");
  return *found;
}

std::vector<Output> plan_outputs(const OpenedScene& opened, const ExportOptions& options,
                                 Evaluator& evaluator) {
  const Format& format = options.format();
  const std::size_t slide_count = opened.scene.document->slides.size();
  const bool every_slide =
      options.all_slides || (mentions(options.pattern, "{slide}") && !opened.moment.slide);
  if (every_slide && slide_count == 0) throw Error(opened.name + ": the scene has no slides to export.");
  const bool numbered = mentions(options.pattern, "{frame}");
  const bool moving = (numbered || format.is_animated()) && !options.one_instant;

  std::vector<Output> outputs;
  for (std::size_t slide = 0; slide < (every_slide ? slide_count : 1); ++slide) {
    Moment moment = opened.moment;
    if (every_slide) moment.slide = slide;
    const Frame frame = evaluator.evaluate(opened.scene, moment, options.theme);
    at_place(opened.name, [&] { (void)options.framing.output_size(frame.settings.stage().size()); });
    const double fps = std::min(options.fps.value_or(frame.settings.fps), format.greatest_fps);
    const bool there_and_back = frame.settings.loop == Loop::PingPong;
    const std::size_t frames = moving ? frame_count(frame.duration * (there_and_back ? 2 : 1), fps) : 1;
    Output output{{},
                  moment,
                  numbered ? 1 : frames,
                  fps,
                  there_and_back ? std::optional(frame.duration) : std::nullopt};
    if (frames > limits::export_frames) {
      throw Error(opened.name + ": it would take " + format_count(frames) + " frames, over the limit of " +
                  format_count(limits::export_frames) + ". Lower --fps or the duration.");
    }
    const std::string slide_number = padded(moment.slide.value_or(0) + 1, std::to_string(slide_count).size());
    for (std::size_t i = 0; i < (numbered ? frames : 1); ++i) {
      output.moment.time = moving ? output.time_of(i) : frame.time;
      const std::string name =
          replace_all(replace_all(options.pattern, "{slide}", slide_number), "{frame}", padded(i, 4));
      output.file = to_path(replace_all(name, "{name}", scene_stem(opened.name)));
      outputs.push_back(output);
    }
  }
  return outputs;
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
  if (options.one_instant) option("--time", format_exact(moment.time));
  for (const Override& item : moment.overrides)
    option("--set", item.target() + "=" + value_text(*item.property, item.value));
  if (const auto size = options.framing.size)
    option("--size", std::to_string(size->x) + "x" + std::to_string(size->y));
  if (options.framing.scale != 1) option("--scale", format_exact(options.framing.scale));
  if (options.theme) option("--theme", std::string(theme_names[static_cast<std::size_t>(*options.theme)]));
  if (options.fps) option("--fps", format_exact(*options.fps));
  if (options.framing.transparent) words.emplace_back("--transparent");
  if (!options.with_scene) words.emplace_back("--no-scene");
  std::string line;
  for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_word(word));
  return line;
}

}  // namespace skewlab
