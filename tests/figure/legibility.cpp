#include "figure/legibility.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/number.hpp"
#include "eval/evaluator.hpp"
#include "figure/compose.hpp"
#include "player/zones.hpp"

namespace skewlab::test {
namespace {

constexpr int least_alpha = 64;

struct SeenText {
  std::string words;
  Rect ink;
  Color color;
  /// Its place in the list.
  std::size_t order = 0;
  bool is_label = false;
  std::optional<Rect> plate;
};

struct SeenLine {
  Vec2 from;
  Vec2 to;
  double width = 0;
  std::size_t order = 0;

  [[nodiscard]] bool crosses(const Rect& box) const {
    return clip_line(from, to - from, box.grown(width / 2), {0, 1}).has_value();
  }
};

bool has_hue_of(Color a, Color b) { return a.r == b.r && a.g == b.g && a.b == b.b; }

Rect glyph_ink(const GlyphId& id) {
  static std::map<std::pair<const Font*, unsigned>, Rect> known;
  const auto [place, is_new] = known.try_emplace({id.font, id.index});
  if (is_new) place->second = bounds(id.font->outline(id.index));
  return place->second;
}

/// What a display list shows.
class SeenPicture {
 public:
  SeenPicture(const Frame& frame, const Viewing& viewing) : frame_(frame) {
    for (const std::optional<HeadingBox>& box : heading_boxes(frame, viewing)) {
      if (box) headings_.push_back(box->min);
    }
    for (const Item& item : compose(frame, viewing).items) {
      std::visit([this](const auto& thing) { this->see(thing); }, item);
      ++order_;
    }
  }

  /// Whether any of the lines that were painted before `until` shows within `box`.
  [[nodiscard]] bool shows(const std::vector<SeenLine>& lines, const Rect& box,
                           std::size_t until = SIZE_MAX) const {
    std::size_t first = 0;
    for (const auto& [panel, order] : panels_) {
      if (panel.contains(box.min) && panel.contains(box.max)) first = order;
    }
    return std::ranges::any_of(lines, [&](const SeenLine& line) {
      return line.order >= first && line.order < until && line.crosses(box);
    });
  }

  std::vector<SeenText> texts;
  std::vector<SeenLine> strokes;
  std::vector<SeenLine> heads;
  std::vector<SeenLine> edges;

 private:
  void trace(std::vector<SeenLine>& lines, const std::vector<Vec2>& points, bool closed, double width) const {
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i)
      lines.push_back({points[(i + points.size() - 1) % points.size()], points[i], width, order_});
  }

  [[nodiscard]] bool is_paper(Color color) const {
    return has_hue_of(color, frame_.settings.background_color()) ||
           has_hue_of(color, frame_.scheme.colors.background);
  }

  void see(const Stroke& stroke) {
    if (stroke.color.a >= least_alpha && !is_paper(stroke.color) &&
        !has_hue_of(stroke.color, frame_.scheme.colors.grid))
      trace(strokes, stroke.points, stroke.closed, stroke.width);
  }

  void see(const Fill& fill) {
    const Rect box = bounds(fill.points);
    if (is_paper(fill.color)) {
      plate_ = {box, order_};
    } else if (has_hue_of(fill.color, frame_.scheme.colors.panel) && fill.color.a > 230) {
      panels_.emplace_back(box, order_);
    } else if (fill.color.a >= least_alpha && glm::length(box.size()) < 60) {
      trace(heads, fill.points, true, 0);
    }
  }

  void see(const Shape& shape) {
    for (const Polyline& line : flattened(shape.matrix * *shape.contours, 0.25)) {
      if (shape.stroke.a >= least_alpha) trace(strokes, line.points, line.closed, shape.width);
      const bool is_head = line.points.size() <= 4 && glm::length(bounds(line.points).size()) < 60;
      if (shape.fill.a >= (is_head ? least_alpha : 16)) trace(is_head ? heads : edges, line.points, true, 0);
    }
  }

  void see(const GlyphRun& run) {
    if (run.color.a < least_alpha || run.matrix.linear[0].y != 0 || run.matrix.linear[1].x != 0) return;
    std::optional<Rect> ink;
    for (const PlacedGlyph& glyph : run.block->glyphs) {
      const Rect own = glyph_ink(glyph.id);
      if (own.size() != Vec2{0})
        ink = joined(ink, bounds(run.matrix * Affine{Mat2{run.block->font_size}, glyph.pen} * own));
    }
    if (!ink) return;
    // A formula is several runs under one matrix.
    if (last_matrix_ == run.matrix) {
      texts.back().ink = joined(texts.back().ink, *ink);
      texts.back().words += run.block->text;
    } else {
      texts.push_back({run.block->text, *ink, run.color, order_, is_label(run)});
      if (plate_ && plate_->first.contains(ink->centre()) && order_ - plate_->second < 4)
        texts.back().plate = plate_->first;
    }
    last_matrix_ = run.matrix;
  }

  template <typename Other>
  void see(const Other& /*item*/) {}

  [[nodiscard]] bool is_label(const GlyphRun& run) const {
    if (std::ranges::count(headings_, run.matrix.offset) > 0) return false;
    for (const Node& node : frame_.nodes) {
      if (node.visible && node.text && node.text->size == run.block->size)
        return node.kind->is_marker || node.kind->has(Feature::Name);
    }
    return run.block->text.find_first_not_of("0123456789.−") != std::string::npos;
  }

  const Frame& frame_;
  std::size_t order_ = 0;
  std::vector<Vec2> headings_;
  std::vector<std::pair<Rect, std::size_t>> panels_;
  std::optional<std::pair<Rect, std::size_t>> plate_;
  std::optional<Affine> last_matrix_;
};

/// A label is known from frame to frame by its colour, its first letters, and its rank among its like.
using LabelBoxes = std::map<std::string, std::vector<Rect>>;

std::string likeness_of(const SeenText& text) {
  std::string letters = text.words;
  std::erase_if(letters,
                [](char c) { return std::string_view("0123456789.− ").find(c) != std::string::npos; });
  return letters.substr(0, 3) + format_color({text.color.r, text.color.g, text.color.b, 255});
}

/// Words that only grow or shrink keep their left, their middle or their right, and so take no step.
std::optional<double> step_of(const std::vector<LabelBoxes>& film, std::size_t to,
                              const std::string& likeness, std::size_t rank) {
  if (to == 0 || to >= film.size()) return std::nullopt;
  const auto before = film[to - 1].find(likeness);
  const auto after = film[to].find(likeness);
  if (before == film[to - 1].end() || after == film[to].end() ||
      before->second.size() != after->second.size() || rank >= after->second.size())
    return std::nullopt;
  double least = HUGE_VAL;
  for (const double x : {0.0, 0.5, 1.0})
    least =
        std::min(least, glm::distance(before->second[rank].at({x, 0.5}), after->second[rank].at({x, 0.5})));
  return least;
}

}  // namespace

void Legibility::measure(const std::string& name, const Scene& scene, std::optional<std::size_t> slide) {
  constexpr double rate = 30;
  Evaluator evaluator;
  const double duration = evaluator.frame_at(scene, {slide}).duration;
  const auto count = [&](int& tally, const char* fault, std::size_t number, const std::string& words) {
    ++tally;
    faults.push_back(name + " at " + format_display(static_cast<double>(number) / rate, 2) + ": " + fault +
                     ": " + words);
  };

  std::vector<LabelBoxes> film(static_cast<std::size_t>(duration * rate) + 1);
  for (std::size_t i = 0; i < film.size(); ++i, ++frames) {
    const Frame& frame = evaluator.frame_at(scene, {slide, static_cast<double>(i) / rate});
    const SeenPicture seen(frame, {.zones = control_zones(frame)});
    for (const SeenText& text : seen.texts) {
      if (seen.shows(seen.strokes, text.ink))
        count(text.is_label ? on_strokes : fixed_on_strokes, text.is_label ? "stroke" : "fixed", i,
              text.words);
      if (!text.is_label) continue;
      ++labels;
      film[i][likeness_of(text)].push_back(text.ink);
      if (seen.shows(seen.heads, text.ink)) count(on_heads, "head", i, text.words);
      if (std::ranges::any_of(seen.texts, [&](const SeenText& other) {
            return &other != &text && overlap_area(other.ink, text.ink) > 0;
          }))
        count(on_words, "words", i, text.words);
      // The corners of a plate are round.
      if (text.plate && std::ranges::any_of(std::array{&seen.strokes, &seen.heads, &seen.edges},
                                            [&](const std::vector<SeenLine>* lines) {
                                              return seen.shows(*lines, text.plate->grown(-2), text.order);
                                            }))
        count(bites, "bite", i, text.words);
    }
  }

  for (std::size_t i = 1; i < film.size(); ++i) {
    for (const auto& [likeness, boxes] : film[i]) {
      for (std::size_t rank = 0; rank < boxes.size(); ++rank) {
        const double step = step_of(film, i, likeness, rank).value_or(0);
        const double usual = std::min(step_of(film, i - 1, likeness, rank).value_or(step),
                                      step_of(film, i + 1, likeness, rank).value_or(step));
        if (step > usual + 12) count(jumps, "jump", i, likeness + ", " + format_display(step, 0) + " px");
      }
    }
  }
}

std::string Legibility::summary() const {
  std::string text;
  for (const auto& [number, what] : {std::pair{frames, " frames, "},
                                     {labels, " labels: "},
                                     {on_strokes, " on strokes, "},
                                     {on_heads, " on heads, "},
                                     {on_words, " on words, "},
                                     {bites, " bites, "},
                                     {jumps, " jumps; "},
                                     {fixed_on_strokes, " fixed texts on strokes"}})
    text += std::to_string(number) + what;
  return text;
}

}  // namespace skewlab::test
