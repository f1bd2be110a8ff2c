#include "model/menko_table.hpp"

#include "menko/deal.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::string_view, 2> shapes{"round", "rect"};
constexpr std::array<std::string_view, 4> rules{"free", "flip", "ring", "both"};
constexpr std::array<std::string_view, 4> opponents{"human", "easy", "medium", "hard"};
constexpr std::array<std::string_view, 2> views{"perspective", "top"};
constexpr std::array<std::string_view, 2> grounds{"street", "plain"};
constexpr std::array<std::string_view, 6> faces{"tiger", "fuji", "daruma", "rocket", "robot", "koi"};

template <typename Owner>
PropertyTable<Owner> piece_rows(std::string_view group, Property<Owner> last) {
  const auto row = [](auto reach, PropertyInfo info) { return make_property<Owner>(reach, std::move(info)); };
  constexpr Range place{-1e6, 1e6};
  return {
      row(SKEWLAB_FIELD(piece.shape),
          {.key = "shape",
           .group = group,
           .help = "round is 60 mm across, and rect is 45 × 70 mm. Both are 2.5 mm thick.",
           .choices = shapes}),
      row(SKEWLAB_FIELD(piece.position.x),
          {.key = "x", .group = group, .help = "Millimetres right of the ring's centre.", .valid = place}),
      row(SKEWLAB_FIELD(piece.position.y), {.key = "y",
                                            .group = group,
                                            .help = "Millimetres towards you from the ring's centre.",
                                            .valid = place}),
      row(SKEWLAB_FIELD(piece.angle), {.key = "angle",
                                       .group = group,
                                       .help = "The card's angle on the table, clockwise.",
                                       .unit = Unit::Degrees}),
      std::move(last),
      row(SKEWLAB_FIELD(piece.image),
          {.key = "image",
           .group = group,
           .help = "The picture on the card's face: a path, or a built-in such as builtin:tiger. By default, "
                   "its id or its number chooses a built-in one.",
           .asset = Asset::Picture})};
}

template <typename Owner>
const Owner* find_piece(const std::vector<Owner>& pieces, std::string_view id) {
  const auto found = std::ranges::find_if(pieces, [&](const Owner& owner) { return owner.piece.id == id; });
  return found == pieces.end() ? nullptr : &*found;
}

template <typename Owner>
void set_if_known(const PropertyTable<Owner>& table, Owner& owner, const PropertyInfo& property,
                  const Value& value) {
  for (const Property<Owner>& row : table) {
    if (&row == &property) row.set(owner, value);
  }
}

}  // namespace

const menko::TableCard* MenkoTable::card(std::string_view id) const { return find_piece(setup.cards, id); }
const menko::Throw* MenkoTable::throw_called(std::string_view id) const {
  return find_piece(setup.throws, id);
}

void MenkoTable::set(std::string_view id, const PropertyInfo& property, const Value& value) {
  if (id == table_id) set_if_known(table_properties(), *this, property, value);
  if (const auto* found = card(id))
    set_if_known(card_properties(), setup.cards[found - setup.cards.data()], property, value);
  if (const auto* found = throw_called(id))
    set_if_known(throw_properties(), setup.throws[found - setup.throws.data()], property, value);
}

const PropertyTable<MenkoTable>& table_properties() {
  const auto camera = [](auto reach, PropertyInfo info) {
    return make_property<MenkoTable>(reach, std::move(info));
  };
  // To glide between two games would be to play every throw again in each frame.
  const auto row = [&](auto reach, PropertyInfo info) {
    info.jumps = true;
    return camera(reach, std::move(info));
  };
  static const PropertyTable<MenkoTable> table{
      row(SKEWLAB_FIELD(setup.rule),
          {.key = "rule",
           .group = "Game",
           .help = "What wins a card.\nflip: turning it over.\nring: driving it out of the ring.\nboth: "
                   "either.\nfree: nothing; throw as long as you like.",
           .choices = rules}),
      row(SKEWLAB_FIELD(opponent),
          {.key = "opponent",
           .group = "Game",
           .help = "Who plays second: a person, or the computer at one of three strengths.",
           .choices = opponents}),
      row(SKEWLAB_FIELD(setup.turns), {.key = "turns",
                                       .group = "Game",
                                       .help = "Throws for each player.",
                                       .unit = Unit::Whole,
                                       .valid = {1, 500}}),
      row(SKEWLAB_FIELD(setup.ring), {.key = "ring",
                                      .group = "Game",
                                      .help = "The ring's radius, in millimetres.",
                                      .valid = {50, 5000}}),
      row(SKEWLAB_FIELD(setup.foul),
          {.key = "foul",
           .group = "Game",
           .help = "A throw whose own card leaves the ring wins nothing, and loses that card."}),
      row(SKEWLAB_FIELD(setup.refill),
          {.key = "refill",
           .group = "Game",
           .help = "After a capture, cards are dealt until the ring holds this many, up to 12.",
           .unit = Unit::Whole,
           .valid = {0, menko::most_refill}}),
      row(SKEWLAB_FIELD(shuffle),
          {.key = "shuffle", .group = "Game", .help = "A rematch lays the cards out anew."}),
      row(SKEWLAB_FIELD(setup.seed), {.key = "seed",
                                      .group = "Game",
                                      .help = "The random seed of the deals, the scatter, the computer's "
                                              "play and the dust. A rematch adds 1.",
                                      .unit = Unit::Whole,
                                      .valid = {0, 1e9}}),
      camera(SKEWLAB_FIELD(view), {.key = "view",
                                   .group = "Camera",
                                   .help = "top looks straight down, with no perspective.",
                                   .choices = views}),
      camera(SKEWLAB_FIELD(orbit), {.key = "orbit",
                                    .group = "Camera",
                                    .help = "Turns the camera about the ring.",
                                    .unit = Unit::Degrees,
                                    .slider = Range{-180, 180}}),
      camera(SKEWLAB_FIELD(pitch), {.key = "pitch",
                                    .group = "Camera",
                                    .help = "Raises the camera above the ground.",
                                    .unit = Unit::Degrees,
                                    .valid = {15, 90},
                                    .slider = Range{15, 90}}),
      camera(SKEWLAB_FIELD(zoom), {.key = "zoom",
                                   .group = "Camera",
                                   .help = "Enlarges the table.",
                                   .unit = Unit::Factor,
                                   .valid = {0.2, 8}}),
      row(SKEWLAB_FIELD(explain), {.key = "explain",
                                   .group = "Lesson",
                                   .help = "The id of a card whose force and rotation matrices are shown."}),
      row(SKEWLAB_FIELD(replay),
          {.key = "replay", .group = "Lesson", .help = "Shows only the last flip, slowly and close up (C)."}),
      row(SKEWLAB_FIELD(map),
          {.key = "map",
           .group = "Lesson",
           .help = "Shades where a slam at this speed would flip the explained card (M)."}),
      row(SKEWLAB_FIELD(ground),
          {.key = "ground",
           .group = "Look",
           .help = "street fills the stage. plain is a patch of earth under the ring, which a scene with its "
                   "own background, or a transparent picture, always has.",
           .choices = grounds}),
      row(SKEWLAB_FIELD(dust), {.key = "dust", .group = "Look", .help = "A slam raises dust."}),
      row(SKEWLAB_FIELD(shake), {.key = "shake", .group = "Look", .help = "A slam shakes the picture."}),
      row(SKEWLAB_FIELD(setup.physics.lift), {.key = "lift",
                                              .group = "Physics",
                                              .help = "The upward mm/s, for each unit of force.",
                                              .unit = Unit::Factor,
                                              .valid = {0, 10},
                                              .slider = Range{0, 10}}),
      row(SKEWLAB_FIELD(setup.physics.travel),
          {.key = "travel",
           .group = "Physics",
           .help = "The mm/s away from the slam, for each unit of force.",
           .unit = Unit::Factor,
           .valid = {0, 5},
           .slider = Range{0, 5}}),
      row(SKEWLAB_FIELD(setup.physics.spin), {.key = "spin",
                                              .group = "Physics",
                                              .help = "Degrees a second for each unit of force.",
                                              .unit = Unit::Factor,
                                              .valid = {0, 12},
                                              .slider = Range{0, 12}}),
      row(SKEWLAB_FIELD(setup.physics.min_distance),
          {.key = "minDistance",
           .group = "Physics",
           .help = "A card that is nearer the slam than this many millimetres counts as being this far.",
           .valid = {1, 100}}),
      row(SKEWLAB_FIELD(setup.physics.max_force), {.key = "maxForce",
                                                   .group = "Physics",
                                                   .help = "A card takes no more force than this.",
                                                   .valid = {1, 400}}),
      row(SKEWLAB_FIELD(setup.physics.gravity),
          {.key = "gravity",
           .group = "Physics",
           .help = "In mm/s². The default is a third of Earth's, so that the eye can follow.",
           .valid = {1000, 20000},
           .slider = Range{1000, 10000}}),
      row(SKEWLAB_FIELD(setup.physics.bounce),
          {.key = "bounce",
           .group = "Physics",
           .help = "The share of its speed that a card keeps in a bounce.",
           .unit = Unit::Fraction,
           .valid = {0, 0.8},
           .slider = Range{0, 0.8}}),
      row(SKEWLAB_FIELD(setup.physics.friction), {.key = "friction",
                                                  .group = "Physics",
                                                  .help = "The friction between a card and the ground.",
                                                  .unit = Unit::Fraction,
                                                  .valid = {0.05, 2},
                                                  .slider = Range{0.05, 2}}),
      row(SKEWLAB_FIELD(setup.physics.skid),
          {.key = "skid",
           .group = "Physics",
           .help = "How fast the thrown card skids on: skid · (E / 10,000)² mm/s.",
           .valid = {0, 2000},
           .slider = Range{0, 1000}}),
      row(SKEWLAB_FIELD(setup.physics.slip),
          {.key = "slip",
           .group = "Physics",
           .help = "Any card slides off one that rises under it, as the thrown card always does."}),
  };
  return table;
}

const PropertyTable<menko::TableCard>& card_properties() {
  static const auto table =
      piece_rows("Card", make_property<menko::TableCard>(
                             SKEWLAB_FIELD(face_up),
                             {.key = "faceUp", .group = "Card", .help = "Whether the card starts face up."}));
  return table;
}

const PropertyTable<menko::Throw>& throw_properties() {
  static const auto table = piece_rows(
      "Throw",
      make_property<menko::Throw>(
          SKEWLAB_FIELD(speed), {.key = "speed",
                                 .group = "Throw",
                                 .help = "The speed E of the slam, in mm/s: 2,000 is gentle and 10,000 hard.",
                                 .valid = {0, 1e308},
                                 .slider = Range{0, 12000}}));
  return table;
}

std::string face_of(const menko::Piece& piece, std::size_t number) {
  if (!piece.image.empty()) return piece.image;
  const auto named = std::ranges::find(faces, piece.id);
  return std::string("builtin:").append(named != faces.end() ? *named : faces[number % faces.size()]);
}

}  // namespace skewlab
