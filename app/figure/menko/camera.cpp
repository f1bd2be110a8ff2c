#include "figure/menko/camera.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {
namespace {

double unit_of(const Frame& frame) {
  const Vec2 size = frame.settings.stage().size();
  return std::min(size.x / 1280, size.y / 720);
}

/// The stage, less the lesson's panels, the title and the caption.
Rect clear_room(const Frame& frame) {
  const double type = unit_of(frame) * frame.settings.style.text_scale;
  const double side = frame.menko->explained ? menko_column + 26 : 8;
  const Rect stage = frame.settings.stage();
  const Vec2 most = stage.size() * 0.35;
  return {stage.min + glm::min(Vec2{side, frame.settings.title.empty() ? 8 : 92} * type, most),
          stage.max - glm::min(Vec2{side, frame.settings.caption.empty() ? 8 : 72} * type, most)};
}

Lens own_lens(const Frame& frame) {
  const MenkoTable& table = frame.menko->table;
  const Rect stage = frame.settings.stage();
  const bool top = table.view == TableView::Top;
  const double pitch = top ? 90 : table.pitch;
  double radius =
      table.zoom * std::min(stage.size().x * 0.27, stage.size().y * 0.375 / std::max(0.75, sine({pitch})));
  // Unless the view is meant to be close, the ring stays between the lesson's panels.
  if (frame.menko->explained && table.zoom <= 1.3)
    radius = std::min(radius, clear_room(frame).size().x * 0.48);
  return {Lens::looking({table.orbit}, {pitch}),
          top ? 0 : 1 / std::max(5 * table.setup.ring, 1100.0),
          {Mat2{radius / table.setup.ring}, stage.at({0.5, top ? 0.5 : 0.46})}};
}

/// 0 below `-knee`, and `excess` above `knee`, with a curve between, so that the camera starts gently.
double softened(double excess, double knee) {
  return excess >= knee ? excess : std::pow(std::max(0.0, excess + knee), 2) / (4 * knee);
}

/// The least pan and zoom that bring `box` into `room`.
Affine giving_way(const Rect& box, const Rect& room, double knee) {
  double scale = 1;
  for (const int axis : {0, 1})
    scale = std::min(scale, room.size()[axis] /
                                (room.size()[axis] + softened(box.size()[axis] - room.size()[axis], knee)));
  const Rect shrunk =
      Rect::centred(room.centre() + (box.centre() - room.centre()) * scale, box.size() * scale);
  Vec2 pan{0};
  for (const int axis : {0, 1})
    pan[axis] =
        softened(room.min[axis] - shrunk.min[axis], knee) - softened(shrunk.max[axis] - room.max[axis], knee);
  return {Mat2{scale}, room.centre() * (1 - scale) + pan};
}

/// Follows the cards that the throw moves, if they start in the picture or at its edge. It is back in place
/// when the round ends.
Affine following(const Frame& frame, const Lens& lens) {
  const MenkoFrame& table = *frame.menko;
  const menko::Round& round = *table.round();
  const std::span<const menko::Card> before = table.match->table_after(*table.instant.round);
  const Rect room = clear_room(frame);
  std::optional<Rect> box;
  for (std::size_t i = 0; i < table.instant.cards.size(); ++i) {
    const bool is_thrown = i == before.size();
    const Vec2 start =
        is_thrown ? table.table.setup.throws[*table.instant.round].piece.position : before[i].position();
    if (!frame.settings.stage().grown(100 * unit_of(frame)).contains(lens.project({start, 0})) ||
        (!is_thrown && round.result.impulses[i].force < 40))
      continue;
    const Rect around = card_box(lens, table.instant.cards[i]);
    box = joined(box, around);
  }
  if (!box) return {};
  const Affine full = giving_way(*box, room, 30 * unit_of(frame));
  const double share = glm::smoothstep(0.0, 0.08, table.instant.seconds) *
                       glm::smoothstep(0.0, 0.3, round.seconds() - table.instant.seconds);
  return {Mat2{std::lerp(1.0, full.linear[0].x, share)}, full.offset * share};
}

/// One view that holds the slam and the whole flight of the explained card.
Affine closing_in(const Frame& frame, const Lens& lens) {
  const MenkoFrame& table = *frame.menko;
  const std::span<const menko::Card> before = table.match->table_after(*table.replayed);
  const auto place = static_cast<std::size_t>(
      std::ranges::find(before, table.explained, &menko::Card::piece) - before.begin());
  const menko::ThrowResult& result = table.round()->result;
  const double rise =
      std::pow(result.impulses[place].velocity.z, 2) / (2 * table.table.setup.physics.gravity);
  const auto around = [&](Vec3 centre, double reach) {
    return Rect::centred(lens.project(centre), Vec2{2 * reach * lens.to_stage.linear[0].x});
  };
  const Vec3 start = before[place].centre;
  const Vec3 end = result.cards[place].centre;
  Rect box = joined(around(start, 50), around(end, 58));
  box = joined(box, around({table.table.setup.throws[*table.replayed].piece.position, 0}, 36));
  box = joined(box, around(glm::mix(start, end, 0.4) - Vec3{0, 0, rise}, 52));
  if (table.map) box = joined(box, around(start, 0.6 * table.map_speed / 70));
  return fit_inside(box, clear_room(frame));
}

Vec2 shaking(const MenkoFrame& table) {
  constexpr double seconds = 0.16;
  const double age = (table.instant.seconds - menko::flight_seconds) / seconds;
  if (!table.table.shake || age <= 0 || age >= 1) return Vec2{0};
  menko::Dice dice(menko::hashed(static_cast<std::uint64_t>(table.table.setup.seed), *table.instant.round));
  const double effort =
      std::min(table.table.setup.throws[*table.instant.round].speed / menko::hardest_speed, 1.2);
  const Vec2 way{dice.between(-0.5, 0.5) * sine({age * 620}), sine({age * 900})};
  return way * (11 * effort * effort * (1 - age));
}

}  // namespace

Lens table_lens(const Frame& frame) {
  const MenkoFrame& table = *frame.menko;
  const Rect stage = frame.settings.stage();
  Lens lens = own_lens(frame);
  if (table.replayed) {
    lens.to_stage = closing_in(frame, lens) * lens.to_stage;
  } else if (table.instant.round) {
    const double kept = 1 - 0.27 * ending_share(table);
    lens.to_stage = Affine{Mat2{kept}, stage.at({0.5, 0.97}) * (1 - kept)} * lens.to_stage;
    if (table.instant.finished == *table.instant.round)
      lens.to_stage = translation(shaking(table) * unit_of(frame)) * following(frame, lens) * lens.to_stage;
  }
  lens.to_stage = frame.camera * lens.to_stage;
  return lens;
}

std::optional<Affine> resting_view(const Frame& frame) {
  const MenkoFrame& table = *frame.menko;
  if (table.replayed || table.instant.round != table.instant.finished) return std::nullopt;
  return frame.camera * own_lens(frame).to_stage;
}

double ending_share(const MenkoFrame& table) {
  if (table.replayed || !table.instant.round || !table.match->is_over(*table.instant.round + 1)) return 0;
  if (table.match->is_over(*table.instant.round)) return 1;
  return 1 - glm::smoothstep(0.0, 0.45, table.round()->seconds() - table.instant.seconds);
}

Rect card_box(const Lens& lens, const menko::Card& card) {
  const Vec2 half = menko::half_size(card.shape);
  const bool is_round = card.shape == menko::Shape::Round;
  std::vector<Vec2> points;
  for (int i = 0; i < (is_round ? 16 : 4); ++i) {
    const Vec2 rim = is_round ? 1.03 * direction({22.5 * i}) : glm::sign(direction({45 + 90.0 * i}));
    points.push_back(lens.project(card.centre + card.orientation * Vec3{rim * half, 0}));
  }
  return bounds(points);
}

std::vector<Vec2> ground_circle(const Lens& lens, Vec2 centre, double radius) {
  std::vector<Vec2> points(96);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = lens.project({centre + radius * direction({3.75 * static_cast<double>(i)}), 0});
  return points;
}

}  // namespace skewlab
