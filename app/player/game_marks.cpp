#include "player/game_marks.hpp"

#include "base/number.hpp"
#include "draw/label_placer.hpp"
#include "figure/menko/camera.hpp"
#include "figure/menko/table.hpp"

namespace skewlab {
namespace {

/// Words on a plate, beside `point` and off the cards.
void paint_plate(Painter& painter, const Frame& frame, const Canvas& canvas, const std::string& words,
                 double size, Vec2 point, Vec2 away, Color plate) {
  const Lens lens = screen_lens(frame, canvas);
  LabelPlacer placer(bounds(canvas.view() * frame.settings.stage()).grown(-size / 2));
  for (const menko::Card& card : frame.menko->instant.cards) placer.forbid(card_box(lens, card));
  const TextStyle style{std::round(size), true};
  const Rect box =
      placer.place(painter.lay_out(words, style)->size + Vec2{1.3, 0.55} * size, point, away, size / 2);
  painter.fill(rounded_points(box, 0.8 * size), plate);
  painter.text(words, style, box.centre(), Vec2{0.5}, white);
}

std::vector<Vec2> outline_at(const Lens& lens, menko::Shape shape, Vec2 centre) {
  const Vec2 half = menko::half_size(shape);
  std::vector<Vec2> points = shape == menko::Shape::Round
                                 ? circle_points(centre, half.x)
                                 : rounded_points(Rect::centred(centre, 2.0 * half), 1);
  for (Vec2& point : points) point = lens.project({point, 0});
  return points;
}

void paint_forces(Painter& painter, const Frame& frame, const Lens& lens, const menko::Throw& slam,
                  double unit) {
  const menko::Physics& physics = frame.menko->table.setup.physics;
  for (const menko::Card& card : frame.menko->instant.cards) {
    const menko::Impulse impulse = menko::impulse_on(card.position(), slam, physics);
    const double force = std::min(impulse.force, physics.max_force);
    if (force < 45) continue;
    const Vec2 from = lens.project(card.centre);
    const Vec2 to = lens.project(card.centre + Vec3{impulse.v * force * 0.5, 0});
    painter.arrow(from + Vec2{0, 1.5 * unit}, to + Vec2{0, 1.5 * unit}, {faded(black, 0.5), 3 * unit});
    painter.arrow(from, to, {faded(white, std::min(1.0, force / 110)), 3 * unit});
  }
}

/// Of type that is as large on the screen as on the stage.
double stage_type(const Frame& frame, const Canvas& canvas, double size) {
  const Vec2 stage = frame.settings.stage().size();
  return std::max(11.0, size * canvas.view().linear[0].x * std::min(stage.x / 1280, stage.y / 720));
}

}  // namespace

Lens screen_lens(const Frame& frame, const Canvas& canvas) {
  Lens lens = table_lens(frame);
  lens.to_stage = canvas.view() * lens.to_stage;
  return lens;
}

void paint_aim(Painter& painter, const Frame& frame, const Canvas& canvas, const menko::Throw& slam,
               std::optional<Vec2> pulled_to) {
  const menko::Setup& setup = frame.menko->table.setup;
  const Lens lens = screen_lens(frame, canvas);
  const double unit = canvas.ui_scale();
  const bool is_match = setup.rule != menko::Rule::Free;
  const Color color = player_color(frame.scheme.colors, is_match ? setup.throws.size() % 2 : 0);
  const Vec2 aim = slam.piece.position;
  const Vec2 centre = lens.project({aim, 0});
  paint_forces(painter, frame, lens, slam, unit);

  const menko::Round alone = menko::play_round(setup, {}, slam, setup.throws.size());
  const bool is_lost = !alone.captures.empty();
  if (const Vec2 rest = alone.result.cards[0].position(); glm::distance(rest, aim) > 4) {
    const Pen pen{is_lost ? frame.scheme.colors.warning : faded(color, 0.9), 2 * unit, 5 * unit};
    painter.line(centre, lens.project({rest, 0}), pen);
    painter.outline(outline_at(lens, slam.piece.shape, rest), pen);
  }
  const std::vector<Vec2> landing = outline_at(lens, slam.piece.shape, aim);
  painter.fill(landing, faded(color, 0.28));
  painter.outline(landing, {color, 2 * unit});
  if (is_match)
    painter.outline(ground_circle(lens, aim, menko::scatter_radius(slam.speed)),
                    {white, 1.5 * unit, 4 * unit});
  painter.fill(circle_points(centre, 3 * unit), white);

  const std::vector<Vec2> dial = ground_circle(lens, aim, 42);
  painter.outline(dial, {faded(white, 0.22), 5 * unit});
  std::vector<Vec2> power(
      static_cast<std::size_t>(slam.speed / menko::hardest_speed * static_cast<double>(dial.size())) + 1);
  for (std::size_t i = 0; i < power.size(); ++i) power[i] = dial[(i + dial.size() * 3 / 4) % dial.size()];
  painter.polyline(power, {color, 5 * unit});
  if (pulled_to) painter.line(centre, *pulled_to, {color, 2.5 * unit, 6 * unit});
  paint_plate(
      painter, frame, canvas,
      (is_lost ? "It may go out\nE " : "E ") + format_count(static_cast<std::size_t>(slam.speed)) + " mm/s",
      stage_type(frame, canvas, 21),
      canvas.view() * frame.settings.stage().at({0.08, frame.settings.caption.empty() ? 1 : 0.89}), {0, -1},
      is_lost ? faded(rgb(0x8c1d18), 0.85) : faded(black, 0.66));
}

void paint_opening_hint(Painter& painter, const Frame& frame, const Canvas& canvas) {
  constexpr std::array<std::string_view, 4> goals{"", " Flip it to win it.", " Knock it out to win it.",
                                                  " Flip it or knock it out to win it."};
  const std::string goal(goals[static_cast<std::size_t>(frame.menko->table.setup.rule)]);
  paint_plate(painter, frame, canvas, "Press beside a card, pull away for power, and let go." + goal,
              stage_type(frame, canvas, 21), canvas.view() * frame.settings.stage().at({0.5, 1}), {0, -1},
              faded(black, 0.66));
}

void paint_matrices_hint(Painter& painter, const Frame& frame, const Canvas& canvas) {
  const double foot = frame.settings.caption.empty() ? 1 : 0.89;
  paint_plate(painter, frame, canvas, "Click a card to see its matrices. C replays a flip slowly.",
              stage_type(frame, canvas, 21), canvas.view() * frame.settings.stage().at({0.5, foot}), {0, -1},
              faded(black, 0.66));
}

void paint_rematch_prompt(Painter& painter, const Frame& frame, const Canvas& canvas) {
  const double foot = frame.settings.caption.empty() ? 0.985 : 0.89;
  paint_plate(painter, frame, canvas, "Rematch? Click, or press Enter", stage_type(frame, canvas, 28),
              canvas.view() * frame.settings.stage().at({0.5, foot}), {0, -1}, rgb(0x2f6fdb));
}

}  // namespace skewlab
