// The graph of a function, or the curve of a point, as Bézier curves that break at poles, jumps and gaps.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "base/scanner.hpp"
#include "eval/live_values.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/segment.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

struct PlotFields {
  /// Its one field is the whole expression.
  ParsedText function;
  std::string variable = "x";
  NumberList domain;

  bool operator==(const PlotFields&) const = default;
};

EntityRows plot_rows() {
  return {kind_row<&PlotFields::function>(
              {.key = "function",
               .group = "Plot",
               .help = "An expression for y, or for a point such as [cos(x), sin(x)]. Braces are optional. "
                       "Angles are degrees: for radians, write tan(x * 180 / pi).",
               .parse = parse_function}),
          kind_row<&PlotFields::variable>(
              {.key = "variable",
               .group = "Plot",
               .help = "The name of the function's variable, in Latin or Greek letters.",
               .check = check_name}),
          kind_row<&PlotFields::domain>(
              {.key = "domain",
               .group = "Plot",
               .help = "The smallest and the largest x. By default the plot runs across its plane.",
               .parts = "least, greatest",
               .range_example = "[-2, 2]"})};
}

std::optional<std::string> why_plot_is_blank(const Usage& usage) {
  if (!usage.is_given("function")) return R"(a plot shows nothing without "function".)";
  if (usage.is_given("color") && usage.entity.props.stroke->color)
    return R"("color" does nothing beside "stroke", since a plot has no fill.)";
  return std::nullopt;
}

/// Follows the point f(t) with cubics, each halved until it lies on the curve, and keeps what is inside a
/// window.
class GraphTracer {
 public:
  /// `to_window` leads from the graph's units to the window's, and `to_pixels` to the stage's.
  GraphTracer(std::function<Vec2(double)> function, const Affine& to_window, const Rect& window,
              const Mat2& to_pixels)
      : function_(std::move(function)),
        to_window_(to_window),
        window_(window.grown(1e-12 * glm::length(window.size()))),
        to_pixels_(to_pixels) {}

  void trace(Range domain) {
    narrowest_ = 1e-13 * std::max(std::abs(domain.min), std::abs(domain.max));
    // The pieces are uneven, so that no period of the function is in step with them.
    const auto border = [&](int i) {
      return std::lerp(domain.min, domain.max, (i + (i % pieces == 0 ? 0 : 0.3 * std::sin(i))) / pieces);
    };
    for (int i = 0; i < pieces; ++i) {
      fits_left_ = fits_for_a_piece;
      trace_between(border(i), border(i + 1));
    }
  }

  Contours contours;
  /// The first t where the function changed too quickly to be followed.
  std::optional<double> rough_at;

 private:
  /// In stage pixels. It is still under a pixel when the picture is enlarged 500 times.
  static constexpr double tolerance = 0.002;
  /// Ends that are nearer than this are joined. Across a jump, they are not.
  static constexpr double least_gap = 0.05;
  static constexpr int pieces = 96;
  static constexpr int fits_for_a_piece = 1000;

  struct Sample {
    double t = 0;
    Vec2 point{0};
    /// A bit for each side of the window that it lies beyond, and one for having no value.
    unsigned outside = 0;
  };

  [[nodiscard]] Sample sample(double t) const {
    const Vec2 point = function_(t);
    const Vec2 seen = to_window_ * point;
    if (!std::isfinite(seen.x + seen.y)) return {t, point, 16};
    return {t, point,
            (seen.x < window_.min.x ? 1U : 0) | (seen.x > window_.max.x ? 2U : 0) |
                (seen.y < window_.min.y ? 4U : 0) | (seen.y > window_.max.y ? 8U : 0)};
  }

  [[nodiscard]] double pixels_between(Vec2 a, Vec2 b) const { return glm::length(to_pixels_ * (a - b)); }

  void trace_between(double from, double to) {
    if (to - from <= narrowest_) return;
    std::array<Sample, 7> samples;
    unsigned all_beyond = ~0U;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      samples.at(i) = sample(std::lerp(from, to, static_cast<double>(i) / 6));
      all_beyond &= samples.at(i).outside;
    }
    if (all_beyond != 0) return;
    const auto edge = std::ranges::adjacent_find(
        samples, [](const Sample& a, const Sample& b) { return (a.outside == 0) != (b.outside == 0); });
    const bool is_inside = edge == samples.end() && samples[0].outside == 0;
    if (is_inside && add_if_it_fits(samples)) return;
    if (--fits_left_ < 0) return add_roughly(samples);
    const auto [before, after] =
        edge != samples.end() ? crossing(edge[0], edge[1]) : Range{samples[3].t, samples[3].t};
    trace_between(from, before);
    trace_between(after, to);
  }

  /// Two t, as near each other as can be, on either side of where the graph leaves or enters the window.
  [[nodiscard]] Range crossing(Sample low, Sample high) const {
    for (int i = 0; i < 52; ++i) {
      const Sample middle = sample((low.t + high.t) / 2);
      ((middle.outside == 0) == (low.outside == 0) ? low : high) = middle;
    }
    return {low.t, high.t};
  }

  /// The cubic through the even samples must pass through the odd ones too.
  bool add_if_it_fits(const std::array<Sample, 7>& samples) {
    const Vec2 start = samples[0].point;
    const Vec2 end = samples[6].point;
    const Vec2 first = (-5.0 * start + 18.0 * samples[2].point - 9.0 * samples[4].point + 2.0 * end) / 6.0;
    const Vec2 second = (2.0 * start - 9.0 * samples[2].point + 18.0 * samples[4].point - 5.0 * end) / 6.0;
    for (const std::size_t i : {1, 3, 5}) {
      const double t = static_cast<double>(i) / 6;
      const double s = 1 - t;
      const Vec2 on_cubic = s * s * (s * start + 3 * t * first) + t * t * (3 * s * second + t * end);
      if (pixels_between(on_cubic, samples.at(i).point) > tolerance) return false;
    }
    add(start, {Segment::Verb::Cubic, {first, second, end}});
    return true;
  }

  void add_roughly(const std::array<Sample, 7>& samples) {
    if (!rough_at) rough_at = samples[0].t;
    for (std::size_t i = 1; i < samples.size(); ++i) {
      if ((samples.at(i - 1).outside | samples.at(i).outside) == 0)
        add(samples.at(i - 1).point, {Segment::Verb::Line, {samples.at(i).point}});
    }
  }

  void add(Vec2 start, const Segment& segment) {
    const bool goes_on =
        !contours.empty() && pixels_between(contours.back().used().back(), start) < least_gap;
    if (pixels_between(goes_on ? contours.back().used().back() : start, segment.used().back()) < tolerance)
      return;
    if (!goes_on) contours.push_back({Segment::Verb::Move, {start}});
    contours.push_back(segment);
  }

  std::function<Vec2(double)> function_;
  Affine to_window_;
  Rect window_;
  Mat2 to_pixels_;
  double narrowest_ = 0;
  int fits_left_ = 0;
};

/// Throws unless each name that stands alone is the plot's variable, an id or one of `let`.
void check_variables(const Scope& scope, const PlotFields& plot, const Expression& expression) {
  for (const Reference& name : expression.references()) {
    if (!name.key.empty() || name.id == plot.variable || scope.index_of(name.id) ||
        scope.copy_for(name) != nullptr || find_named(scope.frame.settings.let, name.id) != nullptr)
      continue;
    Scanner(plot.function.text())
        .fail(name.at,
              "unknown name " + in_quotes(name.id) + ". " +
                  (name.id == "e" ? "For e^x, write exp(x)."
                                  : "This plot's \"variable\" is " + in_quotes(plot.variable) + "."));
  }
}

/// A wave that was meant in radians comes out as a line that is all but straight.
void note_degrees(Frame& frame, const Node& node, const PlotFields& plot, Range domain) {
  if (domain.max - domain.min > 30) return;
  std::string text = plot.function.text();
  std::erase(text, ' ');
  for (const char* name : {"sin", "cos", "tan"}) {
    const std::string call = name + ("(" + plot.variable);
    const std::size_t at = text.find(call + ")");
    if (at != std::string::npos && (at == 0 || !is_letter(text[at - 1])))
      return add_note(frame, node,
                      "angles are degrees, so this is a small part of one period. For radians, write " +
                          call + " * 180 / pi).");
  }
}

/// It stops at its plane's range, or else at the edges of the stage.
void trace_plot(Frame& frame, Node& node, const PlotFields& plot, const Expression& expression) {
  const bool has_plane = node.in_plane != nullptr;
  BoundFunction function({frame, node}, expression, {plot.variable});
  const auto [window, to_window, to_stage] = confines_of(frame, node);
  const Rect reach = bounds(inverse(to_window).value_or(Affine{}) * window);
  const ExprValue model = function({reach.min.x, 0});
  const bool is_graph = model.type == ExprValue::Type::Number;
  if (!is_graph && !model.is(ExprValue::Type::Vector, 2))
    throw Error("it gives " + model.type_name() + ", where a plot needs a number or a vector of 2.");
  Range domain =
      plot.domain.empty() ? Range{reach.min.x, reach.max.x} : Range{plot.domain[0], plot.domain[1]};
  if (is_graph) domain = {std::max(domain.min, reach.min.x), std::min(domain.max, reach.max.x)};

  note_degrees(frame, node, plot, domain);
  if (!has_plane && !node.parent && node.props->pose == Pose{} && node.entity->tracks.empty())
    add_note(
        frame, node,
        R"(it is in no plane, so it is in pixels from the stage's corner. Put it among a plane's "children".)");

  const auto point_at = [&](double t) {
    const ExprValue value = function({t, 0});
    return is_graph ? Vec2{t, value.number()} : Vec2(value.cells[0]);
  };
  GraphTracer tracer(point_at, to_window, window, to_stage.linear);
  tracer.trace(domain);
  if (tracer.rough_at)
    add_note(frame, node,
             R"("function" changes too quickly to be drawn exactly, first near )" + plot.variable + " = " +
                 format_brief(*tracer.rough_at, 2) + ".");
  if (tracer.contours.empty() && model.reason != nullptr) {
    frame.no_answers.push_back({&node - frame.nodes.data(), model.reason});
  } else if (tracer.contours.empty() && node.timing == Timing::Still)
    add_note(frame, node,
             R"("function" has no values within )" +
                 std::string(has_plane ? R"(its plane's "range")" : "the stage") + ", so nothing is drawn.");
  node.contours = std::make_shared<const Contours>(std::move(tracer.contours));
}

/// In a space, the function may give a vector of 3. It stops at the space's range.
void trace_solid_plot(Frame& frame, Node& node, const PlotFields& plot, const Expression& expression) {
  constexpr int most_samples = 100'000;
  BoundFunction function({frame, node}, expression, {plot.variable});
  const Box3 range = axes_round(frame, node).range;
  const Range domain =
      plot.domain.empty() ? Range{range.min.x, range.max.x} : Range{plot.domain[0], plot.domain[1]};
  const ExprValue model = function({domain.min, 0});
  if (model.type > ExprValue::Type::Vector || model.size > 3)
    throw Error("it gives " + model.type_name() +
                ", where a plot in a space needs a number or a vector of 2 or 3.");
  note_degrees(frame, node, plot, domain);
  int samples = 0;
  CurveFollower follower(0.05 / node.unit().x, Rect{}.grown(100 * glm::distance(range.min, range.max)));
  follower.follow(
      [&](double share) -> std::optional<Vec3> {
        const double t = std::lerp(domain.min, domain.max, share);
        const ExprValue value = ++samples <= most_samples ? function({t, 0}) : ExprValue(std::nan(""));
        if (!value.has_answer()) return std::nullopt;
        return value.size == 1 ? Vec3{t, value.number(), 0} : Vec3(value.cells[0]);
      },
      96);
  if (samples > most_samples)
    add_note(frame, node, R"("function" changes too quickly to be drawn to its end.)");
  node.space->lines = within_range(frame, node, follower.lines);
  if (node.space->lines.empty() && model.reason != nullptr) {
    frame.no_answers.push_back({&node - frame.nodes.data(), model.reason});
  } else if (node.space->lines.empty() && node.timing == Timing::Still) {
    add_note(frame, node, R"("function" has no values within its space's "range", so nothing is drawn.)");
  }
}

void prepare_plot(Frame& frame, Node& node) {
  const auto& plot = node.props->own.get<PlotFields>();
  node.contours = std::make_shared<const Contours>();
  if (plot.function.empty()) return;
  const Expression& expression = *plot.function.fields().front().expression;
  // A wrong variable is not refused in the window, where it and the function are typed one after the other.
  bool is_link = false;
  try {
    check_variables({frame, node}, plot, expression);
    is_link = true;
    (node.is_in_space() ? trace_solid_plot : trace_plot)(frame, node, plot, expression);
  } catch (const Error& error) {
    add_fault(frame, node, entity_property("function"), error.what(), is_link);
  }
}

void start_plot(Starter& starter) {
  starter.place = Starter::Place::InPlane;
  starter.props.own.edit<PlotFields>().function = parse_function("sin(90 * x)");
  starter.props.stroke.reach().color = parse_paint("move");
}

}  // namespace

extern constinit const Kind plot_kind{
    .name = "plot",
    .help = "the graph of a function, in a plane.",
    .features = features::usual | features::stroke | Features{Feature::Color},
    .always = features::stroke,
    .rows = plot_rows,
    .why_blank = why_plot_is_blank,
    .sizing = Sizing::None,
    .prepare = prepare_plot,
    .variable = [](const Props& props) -> std::string_view { return props.own.get<PlotFields>().variable; },
    .prepares_in_place = true,
    .paint = paint_curve,
    .paint_solid = paint_solid_lines,
    .contains = on_curve,
    .shows_rectangle = false,
    .live_in_talk = false,
    .start = start_plot};

}  // namespace skewlab
