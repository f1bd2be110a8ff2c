#include "figure/menko/table.hpp"

#include <cmath>

#include "scene/builtin.hpp"

namespace skewlab {
namespace {

/// Grey noise of several sizes, which tiles.
PicturePtr earth_grain() {
  static const PicturePtr picture = [] {
    constexpr int side = 256;
    const auto noise = [](Pixels at, int cell) {
      const auto corner = [&](int dx, int dy) {
        const Pixels node = (at / cell + Pixels{dx, dy}) % (side / cell);
        return static_cast<double>(menko::hashed(menko::hashed(cell * 7919 + node.x, 1), node.y) >> 56) /
                   255 -
               0.5;
      };
      const Vec2 t = glm::smoothstep(0.0, 1.0, Vec2(at % cell) / static_cast<double>(cell));
      return std::lerp(std::lerp(corner(0, 0), corner(1, 0), t.x), std::lerp(corner(0, 1), corner(1, 1), t.x),
                       t.y);
    };
    Image image(Pixels{side});
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const double value = 0.34 * noise({x, y}, 1) + 0.22 * noise({x, y}, 2) + 0.13 * noise({x, y}, 8) +
                             0.13 * noise({x, y}, 32);
        image.at(x, y) = mix(black, white, 0.5 + value);
      }
    }
    return std::make_shared<const Picture>(Picture{image, Vec2{side}});
  }();
  return picture;
}

/// Sorts farthest first. Of two cards one is wholly under the other, or else they are side by side.
void sort_for_painting(std::vector<menko::Card>& cards, const Lens& lens) {
  std::ranges::stable_sort(cards, {}, [](const menko::Card& card) { return -card.centre.z; });
  const auto depth = [&](const menko::Card& card) { return (lens.attitude * Vec3{card.position(), 0}).z; };
  const auto hides = [&](const menko::Card& front, const menko::Card& behind) {
    return behind.bottom() < front.top() - 1e-6 && depth(front) < depth(behind);
  };
  for (std::size_t i = 1; i < cards.size(); ++i) {
    for (std::size_t j = i; j > 0 && hides(cards[j - 1], cards[j]); --j) std::swap(cards[j - 1], cards[j]);
  }
}

/// A ring that spreads from the slam.
void paint_shock(Sheet& sheet, const Frame& frame, const Lens& lens) {
  if (!frame.menko->instant.round) return;
  const double age = (frame.menko->instant.seconds - menko::flight_steps * menko::step_seconds) / 0.3;
  if (age <= 0 || age >= 1) return;
  const menko::Throw& slam = frame.menko->match->setup().throws[*frame.menko->instant.round];
  const double reach = 40 + std::min(slam.speed, 12'000.0) / 90 * std::sqrt(age);
  sheet.painter.outline(ground_circle(lens, slam.piece.position, reach),
                        sheet.pen(faded(white, 0.7 * (1 - age)), 1 + 7 * (1 - age)));
}

}  // namespace

Lens table_lens(const Frame& frame) {
  const MenkoTable& table = frame.menko->table;
  const Rect stage = frame.settings.stage();
  const bool top = table.view == TableView::Top;
  const double pitch = top ? 90 : table.pitch;
  const double radius =
      std::min(stage.size().x * 0.27, stage.size().y * 0.375 / std::max(0.75, sine({pitch})));
  return {
      Lens::looking({table.orbit}, {pitch}), top ? 0 : 1 / std::max(5 * table.setup.ring, 1100.0),
      frame.camera * Affine{Mat2{radius / table.setup.ring * table.zoom}, stage.at({0.5, top ? 0.5 : 0.46})}};
}

const PicturePtr& face_picture(const Frame& frame, std::size_t piece) {
  return frame.scene.assets->picture(face_of(frame.menko->match->piece(piece), piece));
}

Slab slab_of(const Frame& frame, const menko::Card& card) {
  return {card.centre,
          factor_turns(card.orientation, {frame.menko->match->piece(card.piece).angle}),
          Vec3{menko::half_size(card.shape), menko::thickness / 2},
          card.shape == menko::Shape::Round,
          face_picture(frame, card.piece),
          builtin_picture("builtin:card-back"),
          1,
          -card.floor};
}

std::vector<Vec2> ground_circle(const Lens& lens, Vec2 centre, double radius) {
  std::vector<Vec2> points(96);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = lens.project({centre + radius * direction({3.75 * static_cast<double>(i)}), 0});
  return points;
}

void paint_table(Sheet& sheet, const Frame& frame) {
  const Lens lens = table_lens(frame);
  const double ring = frame.menko->table.setup.ring;
  const bool dark = frame.settings.ink() == Theme::Dark;
  sheet.painter.space({lens, Ground{earth_grain(), dark ? rgb(0x66503a) : rgb(0xd9bf94),
                                    dark ? rgb(0xf4ead2) : white, ring, ring * 1.75}});
  paint_shock(sheet, frame, lens);

  std::vector<menko::Card> cards = frame.menko->instant.cards;
  sort_for_painting(cards, lens);
  const menko::Round* round =
      frame.menko->instant.round ? &frame.menko->match->round(*frame.menko->instant.round) : nullptr;
  SpacePass pass{lens};
  SpacePass leaving{lens};
  for (const menko::Card& card : cards) {
    Slab slab = slab_of(frame, card);
    const double t = round == nullptr || round->captures.empty()
                         ? 0
                         : (frame.menko->instant.seconds - round->motion_seconds()) /
                               (round->seconds() - round->motion_seconds());
    const auto capture = t <= 0 ? nullptr : round->capture_of(card.piece);
    if (capture != nullptr) {
      // It waits a moment, then flies off to its winner's corner.
      const double flown = eased(ease_in, (t - 0.3) / 0.7);
      const Vec2 corner =
          lens.unproject(sheet.stage.at({capture->by == 0 ? 0.1 : 0.9, 0.2}), -60).value_or(card.position());
      slab.centre = glm::mix(slab.centre, Vec3{corner, -60}, flown);
      slab.opacity = 1 - flown * flown;
      sheet.painter.outline(ground_circle(lens, card.position(), 46 + 10 * t),
                            sheet.pen(faded(player_color(sheet.colors, capture->by), 1 - t * t), 5));
    }
    (capture != nullptr && t > 0.3 ? leaving : pass).slabs.push_back(std::move(slab));
  }
  sheet.painter.space(std::move(pass));
  if (!leaving.slabs.empty()) sheet.painter.space(std::move(leaving));
}

}  // namespace skewlab
