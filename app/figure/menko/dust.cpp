#include "figure/menko/dust.hpp"

#include <cmath>

#include "figure/menko/camera.hpp"

namespace skewlab {
namespace {

constexpr int puff_side = 48;

/// White, and fading from its middle to nothing.
PicturePtr puff() {
  static const PicturePtr picture = [] {
    Image image(Pixels{puff_side});
    for (int y = 0; y < puff_side; ++y) {
      for (int x = 0; x < puff_side; ++x)
        image.at(x, y) = faded(
            white,
            1 - glm::smoothstep(0.1, 1.0, glm::length((Vec2{x, y} + 0.5) * 2.0 / double{puff_side} - 1.0)));
    }
    return std::make_shared<const Picture>(Picture{image, Vec2{puff_side}});
  }();
  return picture;
}

void paint_streaks(Sheet& sheet, const Lens& lens, const menko::Card& thrown, Vec2 landing, double strength) {
  const Vec3 back = glm::normalize(thrown.centre - Vec3{landing, 1});
  for (const double across : {-24.0, -9.0, 8.0, 23.0}) {
    const Vec3 from = thrown.centre + Vec3{across, 0, -20};
    sheet.painter.line(lens.project(from), lens.project(from + back * (70 - std::abs(across))),
                       sheet.pen(faded(white, 0.45 * strength), 2.5));
  }
}

}  // namespace

void paint_dust(Sheet& sheet, const MenkoFrame& table, const Lens& lens, Color dust) {
  if (!table.table.dust || !table.instant.round || table.instant.finished > *table.instant.round) return;
  const menko::Throw& slam = table.table.setup.throws[*table.instant.round];
  const double since = table.instant.seconds - menko::flight_seconds;
  const double effort = std::min(slam.speed / menko::hardest_speed, 1.2);
  if (since > -0.045 && since < 0)
    paint_streaks(sheet, lens, table.instant.cards.back(), slam.piece.position, effort);
  if (since <= 0) return;

  if (const double age = since / 0.25; age < 1)
    sheet.painter.outline(ground_circle(lens, slam.piece.position, 36 + 110 * effort * std::sqrt(age)),
                          sheet.pen(faded(white, 0.6 * (1 - age)), 1 + 6 * (1 - age)));
  const double age = since / std::min(0.8, table.round()->motion_seconds() - menko::flight_seconds);
  if (age >= 1) return;
  const double spread = 1 - std::pow(1 - age, 3);
  const double scale = std::sqrt(std::abs(determinant(lens.to_stage)));
  menko::Dice dice(
      menko::hashed(static_cast<std::uint64_t>(table.table.setup.seed) + 1, *table.instant.round));
  for (int i = 0; i < 44; ++i) {
    // Two in three are grit, which flies further and falls.
    const bool is_grit = i >= 16;
    const Vec2 way = dice.heading();
    const double reach = 30 + effort * dice.between(20, is_grit ? 130 : 70) * spread;
    const double height = effort * dice.between(4, 30) * (is_grit ? 4 * spread * (1 - spread) : age);
    const double side = scale * (is_grit ? dice.between(1.5, 3.5) : dice.between(26, 44) * (0.5 + spread));
    const Vec2 at = lens.project({slam.piece.position + way * reach, -height});
    sheet.painter.sprite(
        {.matrix = Affine{Mat2{side / puff_side}, at - side / 2},
         .size = Vec2{puff_side},
         .tint = faded(dust, std::min(1.0, effort) * (is_grit ? 1 - age : 0.55 * (1 - age) * (1 - age))),
         .picture = sheet.painter.use(puff())});
  }
}

}  // namespace skewlab
