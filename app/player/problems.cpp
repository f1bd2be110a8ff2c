#include "player/problems.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "assets/shown_scene.hpp"
#include "base/text.hpp"
#include "eval/evaluator.hpp"
#include "figure/stage.hpp"
#include "model/overrides.hpp"
#include "player/zones.hpp"

namespace skewlab {
namespace {

/// Takes `before`, a whole number and one of ": " and ", " off the front, if they are there.
std::optional<int> take_numbered(std::string_view& text, std::string_view before) {
  if (!text.starts_with(before)) return std::nullopt;
  int number = 0;
  const char* end = std::from_chars(text.data() + before.size(), text.data() + text.size(), number).ptr;
  const std::string_view rest = text.substr(end - text.data());
  if (end == text.data() + before.size() || number < 0 || !(rest.starts_with(": ") || rest.starts_with(", ")))
    return std::nullopt;
  text = rest.substr(2);
  return number;
}

/// Fills in the entity of a problem, and a line that is in this slide: the reader knows only where the same
/// words first come in the file.
void locate(Problem& problem, const Frame& frame) {
  const Entities& entities = frame.scene.document->entities;
  if (problem.entity.empty() && problem.message.starts_with("the ")) {
    const auto unnamed = std::ranges::find_if(entities, [&](const EntityPtr& one) {
      return one->line.number != 0 && problem.message.starts_with(one->subject() + ": ");
    });
    if (unnamed != entities.end()) {
      problem.entity = (*unnamed)->id;
      problem.message.erase(0, (*unnamed)->subject().size() + 2);
    }
  }
  const Node* node = frame.find(problem.entity);
  const Slide* slide = frame.slide ? &frame.talk->slides[*frame.slide] : nullptr;
  const int own_line = problem.click > 0 ? slide->clicks[problem.click - 1].line.start
                       : node != nullptr && (frame.is_own(*node) || frame.source == frame.talk)
                           ? node->entity->line.start
                       : slide != nullptr ? slide->line.start
                                          : 0;
  const bool is_elsewhere = slide != nullptr && !slide->scene.empty() && !problem.file.empty();
  const bool is_earlier =
      problem.line < own_line && (problem.click > 0 || node != nullptr || problem.file.empty());
  if (is_earlier && !is_elsewhere) problem.line = own_line;
}

/// The entity that shows a picture, or has a font, which the message is about.
std::string user_of_file(const Frame& frame, const std::string& text) {
  Assets& assets = *frame.scene.assets;
  for (const Node& node : frame.distinct_nodes()) {
    const Props& props = *node.props;
    if ((node.picture != nullptr && assets.problem(props.image, props.crop) == text) ||
        (!props.font.empty() && assets.typeface(props.font, frame.settings.style).problem == text))
      return node.entity->id;
  }
  return "";
}

/// The instants at which keys bring in other words or files.
std::set<double> times_of_changes(const Frame& frame) {
  constexpr std::size_t most = 200;
  std::set<double> times;
  for (const EntityPtr& entity : frame.scene.document->entities) {
    for (const Track& track : entity->tracks) {
      for (const Key& key : track.keys) {
        if (times.size() < most && (track.property->is_words() || track.property->asset != Asset::None ||
                                    std::holds_alternative<Expression>(key.value)))
          times.insert(key.time);
      }
    }
  }
  return times;
}

class SlideProblems {
 public:
  std::vector<Problem> found;

  void add_errors(const Frame& frame) {
    for (const std::string& text : frame.problems()) {
      Problem problem = problem_from(text, true);
      const auto fault = std::ranges::find(frame.faults, text, &Fault::message);
      problem.entity = fault != frame.faults.end() ? fault->id : user_of_file(frame, text);
      add(std::move(problem), frame);
    }
    // Two entities with the same mistake have one message between them.
    for (const Fault& fault : frame.faults) {
      Problem problem = problem_from(fault.message, true);
      problem.entity = fault.id;
      add(std::move(problem), frame);
    }
    if (frame.faults.size() >= Frame::most_faults)
      add({.message = "there may be more errors than these."}, frame);
  }

  /// For the state after a click.
  void add_missed_arrivals(const Frame& frame) {
    for (const Node& node : frame.distinct_nodes()) {
      const bool is_due =
          frame.clicks_applied > 0 && node.props->appear == static_cast<double>(frame.clicks_applied);
      const auto hides_it = [&](const Click& click) {
        return find_override(click.set, node.entity->id, entity_property("visible")) != nullptr;
      };
      if (is_due && !node.props->visible &&
          std::ranges::any_of(std::span(frame.talk->slides[*frame.slide].clicks).first(frame.clicks_applied),
                              hides_it))
        add({.is_error = false,
             .entity = node.entity->id,
             .message = "it should appear on this click, but an earlier change hides it."},
            frame);
    }
  }

  /// Text that waits off the stage for a later click is no mistake.
  void add_notes(const Frame& frame, bool is_last) {
    const DisplayList list =
        compose(frame, {.zones = control_zones(frame), .stage = stage_of(frame), .notes_cut_text = is_last});
    for (const Note& note : list.notes) add(problem_from(note.sentence(), false), frame);
  }

 private:
  void add(Problem problem, const Frame& frame) {
    problem.slide = frame.slide;
    problem.click = frame.clicks_applied;
    locate(problem, frame);
    // A formula that cannot be set is shown as it is typed, and a note on that would say nothing.
    const auto is_its_error = [&](const Problem& other) {
      return other.is_error && other.entity == problem.entity;
    };
    if (!problem.is_error && !problem.entity.empty() && std::ranges::any_of(found, is_its_error)) return;
    if (seen_.insert({problem.entity, problem.message}).second) found.push_back(std::move(problem));
  }

  std::set<std::pair<std::string, std::string>> seen_;
};

}  // namespace

std::string Problem::subject() const {
  std::string text = slide ? "slide " + std::to_string(*slide + 1) : "";
  if (click > 0) text += ", click " + std::to_string(click);
  if (!entity.empty()) text += (text.empty() ? "entity " : ", entity ") + in_quotes(entity);
  return text;
}

Problem problem_from(std::string_view text, bool is_error) {
  Problem problem{.is_error = is_error};
  // A file's name may have colons of its own, but none with a space after it.
  const std::size_t colon = text.substr(0, text.find(": ")).rfind(':');
  std::string_view rest = text.substr(std::min(colon, text.size()));
  if (const std::optional<int> line = take_numbered(rest, ":")) {
    problem.file = text.substr(0, colon);
    problem.line = *line;
    text = rest;
  }
  if (const std::optional<int> slide = take_numbered(text, "slide "); slide > 0) problem.slide = *slide - 1;
  problem.click = take_numbered(text, "click ").value_or(0);
  constexpr std::string_view named = "entity \"";
  if (const std::size_t end = text.find("\": ");
      text.starts_with(named) && end != std::string_view::npos && end >= named.size() &&
      text.substr(named.size(), end - named.size()).find('"') == std::string_view::npos) {
    problem.entity = text.substr(named.size(), end - named.size());
    text.remove_prefix(end + 3);
  } else if (text.starts_with("entity: ")) {
    text.remove_prefix(text.find(' ') + 1);
  }
  problem.message = text;
  return problem;
}

std::vector<Problem> problems_on_slide(const Scene& scene, std::optional<std::size_t> slide) {
  const std::size_t clicks = slide ? scene.document->slides[*slide].clicks.size() : 0;
  SlideProblems problems;
  Evaluator evaluator;
  evaluator.loads_ahead = false;
  for (std::size_t click = 0; click <= clicks; ++click) {
    Moment moment{.slide = slide, .time = still_time(*scene.document, slide), .clicks_applied = click};
    try {
      const Frame& frame = evaluator.frame_at(scene, moment);
      problems.add_errors(frame);
      problems.add_missed_arrivals(frame);
      problems.add_notes(frame, click == clicks);
      for (const double time : times_of_changes(frame)) {
        moment.time = time;
        problems.add_errors(evaluator.frame_at(scene, moment));
      }
    } catch (const Error& error) {
      Problem& problem = problems.found.emplace_back(problem_from(error.what(), true));
      std::tie(problem.slide, problem.click) = std::pair(slide, click);
      break;
    }
  }
  return std::move(problems.found);
}

std::vector<Problem> problems_in_source(const NoteList& notes, std::span<const std::string> faults) {
  std::vector<Problem> found;
  for (const std::string& fault : faults) found.push_back(problem_from(fault, true));
  for (const Note& note : notes) {
    Problem problem = problem_from(note.text, false);
    const Problem place = problem_from(note.place + ": ", false);
    std::tie(problem.file, problem.line) = std::tie(place.file, place.line);
    if (note.slide) problem.slide = note.slide;
    if (!note.entity.empty()) problem.entity = note.entity;
    found.push_back(std::move(problem));
  }
  return found;
}

std::vector<Problem> merged_problems(std::vector<Problem> in_source, std::vector<Problem> on_slides) {
  std::erase_if(on_slides, [&](const Problem& problem) {
    return std::ranges::any_of(in_source, [&](const Problem& known) {
      return known.is_error && (!known.slide || known.slide == problem.slide) &&
             known.message.ends_with(problem.message);
    });
  });
  std::ranges::move(on_slides, std::back_inserter(in_source));
  std::ranges::stable_sort(in_source, {}, &Problem::slide);
  return in_source;
}

std::vector<Problem> all_problems(const OpenedScene& opened) {
  const std::size_t count = opened.scene.document->slides.size();
  std::vector<Problem> on_slides =
      count == 0 ? problems_on_slide(opened.scene, std::nullopt) : std::vector<Problem>{};
  for (std::size_t i = 0; i < count; ++i)
    std::ranges::move(problems_on_slide(opened.scene, i), std::back_inserter(on_slides));
  // The notes on pictures are known once the slides have read them.
  return merged_problems(problems_in_source(opened.scene.assets->notes(), opened.faults),
                         std::move(on_slides));
}

std::string problem_line(const Problem& problem, const std::string& scene) {
  const std::string subject = problem.subject();
  return (problem.file.empty() ? scene : problem.file) +
         (problem.line > 0 ? ":" + std::to_string(problem.line) : "") +
         (problem.is_error ? ": error: " : ": note: ") + (subject.empty() ? "" : subject + ": ") +
         problem.message;
}

}  // namespace skewlab
