#include "figure/sheet.hpp"

#include <algorithm>
#include <span>
#include <variant>

#include "eval/warps.hpp"
#include "figure/text_notes.hpp"

namespace skewlab {
namespace {

constexpr Vec2 label_padding{14, 2};
// For LabelKey.
constexpr std::int32_t name_hue = -1;
constexpr std::int32_t sentence_hue = -2;
constexpr std::int32_t card_hue = -3;

Color paper_of(const Frame& frame) {
  const Color color = frame.settings.background_color();
  return color.a == 255 ? color : frame.scheme.colors.background;
}

double share_of_design(const Rect& stage, const Settings& settings) {
  return settings.is_narrow ? stage.size().x / 700 : std::min(stage.size().x / 1280, stage.size().y / 720);
}

/// `box` with its nearest side drawn in as far as `point`, if that lies within it.
Rect short_of(Rect box, Vec2 point) {
  if (!box.contains(point)) return box;
  const Vec2 depth = glm::min(point - box.min, box.max - point);
  const int axis = depth.x < depth.y ? 0 : 1;
  (point[axis] < box.centre()[axis] ? box.min : box.max)[axis] = point[axis];
  return box;
}

std::int32_t hue_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

}  // namespace

Sheet::Sheet(const Frame& shown, const Viewing& viewing)
    : frame(shown),
      stage(viewing.stage.value_or(frame.settings.stage())),
      colors(frame.scheme.colors),
      paper(paper_of(frame)),
      scale(std::max(least_scale, share_of_design(stage, frame.settings))),
      weight(frame.settings.line_weight),
      pixel(viewing.pixel),
      painter(viewing.visible.value_or(stage)),
      placer(stage.grown(
                 viewing.is_cropped ? 4096 : -std::min({12 * scale, stage.size().x / 4, stage.size().y / 4})),
             scale),
      is_transparent_(viewing.is_transparent || frame.settings.background_color().a < 128) {
  painter.typeface = frame.typeface;
  painter.layouts = &frame.texts.layouts;
  if (viewing.is_cropped) painter.horizon = stage;
}

double Sheet::type_scale(double least) const {
  return std::max(least, share_of_design(stage, frame.settings)) * frame.settings.style.text_scale;
}

bool Sheet::is_over_picture(const Rect& box) const {
  return std::ranges::any_of(pictures, [&](const Rect& picture) { return overlap_area(box, picture) > 0; });
}

std::shared_ptr<const TextBlock> Sheet::label_text(const std::string& text) {
  TextStyle style{.size = 22 * type_scale(),
                  .bold = true,
                  .align = Align::Center,
                  .typeface = frame.typeface,
                  .cuts_words = true};
  auto block = painter.lay_out(text, style);
  style.width = stage.size().x - 48 * scale;
  if (block->size.x > style.width) block = painter.lay_out(text, style);
  note_missing(*this, *block, "the label " + in_quotes(text));
  return block;
}

void Sheet::label(const std::optional<std::string>& text, Color color, Vec2 point, Vec2 away, double gap) {
  if (!text) return;
  const auto block = label_text(*text);
  const LabelWish wish{block->size + label_padding * scale, bent(point), away, gap * scale};
  auto place = queued_.end();
  while (place != queued_.begin() && place[-1].yields && place[-1].key.node == subject_) --place;
  queued_.insert(place, {{LabelSort::Label, next_key(hue_of(color)), wish}, color, block});
}

void Sheet::yielding_label(const std::optional<std::string>& text, Color color, Vec2 point, Vec2 away,
                           double gap) {
  if (!text) return;
  const auto block = label_text(*text);
  const LabelWish wish{block->size + label_padding * scale, bent(point), away, gap * scale};
  queued_.push_back({{LabelSort::Label, next_key(hue_of(color)), wish}, color, block});
  queued_.back().yields = true;
}

void Sheet::sentence(const std::optional<std::string>& text, Color color, Vec2 point, double gap) {
  if (!text) return;
  const auto block = label_text(*text);
  const LabelWish wish{block->size + label_padding * scale, bent(point), {0, -1}, gap * scale};
  queued_.push_back({{LabelSort::Sentence, next_key(sentence_hue), wish}, color, block});
}

void Sheet::start_entity(std::size_t index) {
  subject_ = index;
  ranks_.clear();
}

void Sheet::name(const Node& node, Color color, LabelWish wish, bool is_pinned) {
  wish.point = bent(wish.point);
  if (is_clipped_away(frame, node, inverse(frame.camera).value() * wish.point)) return;
  // More than this could not all find room, and looking for it would be slow.
  constexpr std::size_t most_placed = 200;
  const bool is_placed = !is_pinned && placer.area().contains(wish.point) && ++names_ <= most_placed;
  const LabelSort sort = !is_placed             ? LabelSort::Fixed
                         : node.kind->is_marker ? LabelSort::Name
                                                : LabelSort::Label;
  const LabelKey key{static_cast<std::size_t>(&node - frame.nodes.data()), name_hue};
  const Rect box = LabelPlacer::beside(wish.size, wish.point, wish.away, wish.gap);
  queued_.push_back({{sort, key, wish}, color, node.text, nullptr, box, true});
  if (is_pinned) placer.reserve(box);
}

void Sheet::card(Vec2 size, Vec2 point, Vec2 away, double gap, std::function<void(const Rect&)> paint) {
  queued_.push_back({{LabelSort::Card, next_key(card_hue), {size, bent(point), away, gap * scale}},
                     {},
                     nullptr,
                     std::move(paint)});
}

void Sheet::spare(const Rect& box) {
  placer.discourage(box);
  words_.push_back(box);
}

void Sheet::reserve(const Rect& box) {
  placer.reserve(box);
  words_.push_back(box);
}

void Sheet::keep_clear(const Rect& box, double opacity) {
  if (over_grid) backing(box.grown(6 * scale), opacity);
  reserve(box);
}

bool Sheet::has_free_labels() const {
  return std::ranges::any_of(queued_, [](const Queued& queued) { return queued.sort != LabelSort::Fixed; });
}

void Sheet::survey() {
  std::optional<Rect> region;
  for (const Queued& queued : queued_) {
    if (queued.sort != LabelSort::Fixed)
      region =
          joined(region, Rect::centred(nearest_in(placer.area(), queued.wish.point), 2.0 * queued.wish.size));
  }
  if (!region) return;
  const auto may_cover = [this](const Stroke& stroke) {
    return hue_of(stroke.color) == hue_of(colors.grid) || hue_of(stroke.color) == hue_of(paper) ||
           is_guide(stroke);
  };
  tints_ = survey_ink(painter.list(), region->grown(300 * scale), may_cover, placer);
}

Rehearsal Sheet::rehearsal() && {
  survey();
  Rehearsal rehearsal{std::move(placer), {}, painter.list().items.size() + sprite_count(painter.list())};
  for (const Item& item : painter.items()) {
    if (const auto* shape = std::get_if<Shape>(&item)) rehearsal.items += shape->contours->size();
  }
  for (const Queued& queued : queued_) {
    if (queued.sort != LabelSort::Fixed) rehearsal.requests.push_back(queued);
  }
  return rehearsal;
}

Rect Sheet::place_sentence(const Queued& sentence) {
  const LabelWish& wish = sentence.wish;
  Vec2 foot = wish.point;
  for (const Queued* other = &sentence; other != queued_.data() && other[-1].key.node == sentence.key.node;) {
    --other;
    if (other->is_name || other->sort == LabelSort::Card) continue;
    const Rect& box = other->box;
    const double apart = std::abs(box.centre().x - wish.point.x) - (box.size().x + wish.size.x) / 2 - 3;
    foot.y = std::min(foot.y, box.min.y - 3 + std::max(0.0, apart));
  }
  return placer.place(wish.size, foot, wish.away, wish.gap);
}

void Sheet::paint_leader(const Queued& label) {
  const Vec2 point = label.wish.point;
  if (!placer.area().contains(point)) return;
  const double distance = glm::distance(point, nearest_in(label.box, point));
  // It fades in, so that it never flickers.
  const double strength = glm::smoothstep(22 * scale, 32 * scale, distance - label.wish.gap);
  // Aimed well inside the box, it does not end on an empty corner.
  const Vec2 aim =
      nearest_in(label.box.grown(-0.4 * std::min(label.box.size().x, label.box.size().y)), point);
  const auto inside = clip_line(point, aim - point, label.box.grown(2 * scale), {0, 1});
  if (strength <= 0 || !inside) return;
  const Vec2 from = point + glm::normalize(aim - point) * std::min(label.wish.gap, 10 * scale);
  const Vec2 to = glm::mix(point, aim, inside->first);
  // It passes behind any words that are in its way.
  std::vector<std::pair<double, double>> gaps{{1, 1}};
  for (const Rect& words : words_) {
    if (const auto gap = clip_line(from, to - from, words, {0, 1})) gaps.push_back(*gap);
  }
  std::ranges::sort(gaps);
  double done = 0;
  for (const auto& [start, end] : gaps) {
    if (start > done)
      painter.line(glm::mix(from, to, done), glm::mix(from, to, start),
                   pen(faded(label.color, 0.75 * strength), 1.2));
    done = std::max(done, end);
  }
  placer.discourage(from, to);
}

void Sheet::paint_words(const Queued& label) {
  const Rect& box = label.box;
  if (is_over_picture(box) || ((over_grid || !label.is_name) && !tints_.cover(box.centre())))
    backing(short_of(box, label.wish.point), label.is_name ? label.color.a / 255.0 : 1);
  painter.text(label.text, translation(box.centre() - label.text->size / 2.0), label.color);
}

void Sheet::place(Queued& queued, const LabelCourse& course) {
  const LabelWish wish = course.wish_at(frame.duration > 0 ? frame.time / frame.duration : 0, queued.wish);
  if (queued.sort == LabelSort::Card) {
    queued.box = placer.place_panel(wish);
  } else if (queued.sort == LabelSort::Sentence && !course.post) {
    queued.box = place_sentence(queued);
  } else if (queued.sort != LabelSort::Fixed) {
    queued.box = placer.place(wish.size, wish.point, wish.away, wish.gap);
  }
  if (queued.stands_by_point()) paint_leader(queued);
  words_.push_back(queued.box);
}

void Sheet::paint_queued(const LabelPlan& plan) {
  survey();
  const LabelCourse unplanned;
  // What has a post holds it, and the rest make way.
  for (const bool has_post : {true, false}) {
    for (Queued& queued : queued_) {
      const auto found = plan.find(queued.key);
      const LabelCourse& course = found != plan.end() ? found->second : unplanned;
      if (course.post.has_value() == has_post) place(queued, course);
    }
  }
  for (const Queued& queued : queued_) queued.paint ? queued.paint(queued.box) : paint_words(queued);
  queued_.clear();
}

bool Sheet::is_guide(const Stroke& stroke) const {
  return std::ranges::any_of(
      guide_pens_, [&](const Pen& pen) { return pen.color == stroke.color && pen.width == stroke.width; });
}

void Sheet::guide(Vec2 from, Vec2 to, const Pen& pen) {
  if (!is_guide({{}, pen.color, pen.width})) guide_pens_.push_back(pen);
  Rect area = painter.visible().grown(pen.width);
  if (!frame.settings.caption.empty()) area.max.y = std::min(area.max.y, room.max.y - 10 * scale);
  if (const auto seen = clip_line(from, to - from, area, {0, 1}))
    painter.line(from, glm::mix(from, to, seen->second), pen);
}

void Sheet::postpone(const Node& node, std::function<void()> paint) {
  postponed_.emplace_back(node.end, [this, bend = painter.bend(), paint = std::move(paint)] {
    const Painter::Warp bent(painter, bend);
    paint();
  });
}

DisplayList Sheet::finish() {
  constexpr std::size_t most_words = 200;
  DisplayList list = painter.finish();
  list.notes = std::move(notes);
  if (guide_pens_.empty()) return list;
  const std::span<const Rect> words = std::span(words_).last(std::min(words_.size(), most_words));
  // Each dash is a stroke of its own.
  std::erase_if(list.items, [&](const Item& item) {
    const auto* dash = std::get_if<Stroke>(&item);
    if (dash == nullptr || !is_guide(*dash)) return false;
    const Rect reach = bounds(dash->points).grown(dash->width + 2 * scale);
    return std::ranges::any_of(words, [&](const Rect& box) { return boxes_meet(box, reach); });
  });
  return list;
}

void Sheet::backing(const Rect& box, double opacity) {
  if (!is_see_through(box)) painter.fill(rounded_points(box, 7 * scale), faded(paper, 0.84 * opacity));
}

void Sheet::panel(const Rect& box) {
  const std::vector<Vec2> edge = rounded_points(box, 12 * scale);
  if (!is_see_through(box)) painter.fill(edge, faded(colors.panel, 0.95));
  painter.outline(edge, pen(faded(colors.muted, 0.25), 1));
}

}  // namespace skewlab
