#include "eval/crowd_sprites.hpp"

#include <algorithm>
#include <cmath>

#include "eval/live_values.hpp"
#include "eval/steps.hpp"
#include "expr/columns.hpp"

namespace skewlab {

struct CopyRecipe {
  /// A link that reads i or j.
  struct Varying {
    const PropertyInfo* row = nullptr;
    Expression expression;
    std::vector<ExprValue> inputs;
  };

  /// The first copy's. `has_place` is off if a link that they all share has no answer.
  Props props;
  SpriteLook look;
  PicturePtr picture;
  bool has_place = true;
  Vec2 unit{1};
  /// Its size with no width and no height.
  std::optional<Vec2> natural_size;
  std::size_t columns = 1;
  std::vector<Varying> links;
  /// 0 unless one of those reads it.
  double time = 0;
};

namespace {

bool is_copy_number(const Reference& reference) { return is_of_repeat(reference) && reference.key.empty(); }

bool are_same(const CopyRecipe& a, const CopyRecipe& b) {
  const auto is_same_value = [](const ExprValue& x, const ExprValue& y) {
    return x.is(y.type, y.size) && x.cells == y.cells;
  };
  const auto is_same_link = [&](const CopyRecipe::Varying& x, const CopyRecipe::Varying& y) {
    return x.row == y.row && std::ranges::equal(x.inputs, y.inputs, is_same_value);
  };
  return std::tie(a.time, a.look, a.picture, a.has_place, a.unit, a.natural_size, a.props) ==
             std::tie(b.time, b.look, b.picture, b.has_place, b.unit, b.natural_size, b.props) &&
         std::ranges::equal(a.links, b.links, is_same_link);
}

/// Of a node that is prepared. Its picture is the block's first.
SpriteLook look_of(const Node& node) {
  return {node.size * glm::abs(node.unit()),
          node.picture != nullptr || node.props->color ? node.props->opacity : 0,
          node.look.tint,
          static_cast<std::int16_t>(node.picture != nullptr ? 0 : -1),
          node.look.nearest,
          node.look.hard_edges};
}

/// Puts members' matrices into a new block. Neighbours mostly share an angle or a skew, which is then worked
/// out once.
class MatrixWriter {
 public:
  explicit MatrixWriter(Crowd& crowd) : block(crowd.sprites.start(crowd.size())), crowd_(crowd) {
    crowd.collapsed.clear();
  }

  /// Not a number at 90 degrees.
  Vec2 tangents_of(Vec2 skew) {
    if (skew.x != skew_.x) tangents_.x = tangent({skew_.x = skew.x}).value_or(NAN);
    if (skew.y != skew_.y) tangents_.y = tangent({skew_.y = skew.y}).value_or(NAN);
    return tangents_;
  }

  void write(std::size_t member, const Pose& pose, Vec2 size, Vec2 tangents, bool has_place = true) {
    if (pose.angle != angle_) x_axis_ = direction({angle_ = pose.angle});
    Affine& matrix = block.matrices[member] = pose_matrix(pose, size, x_axis_, tangents);
    const bool is_whole = has_place && is_finite(matrix) && !is_singular(matrix);
    if (!is_whole) crowd_.collapsed.push_back(static_cast<std::uint16_t>(member));
    if (crowd_.unit != Vec2{1}) matrix = matrix * content_matrix(size, crowd_.unit);
    if (!is_whole || !(size.x > 0 && size.y > 0)) matrix = SpriteBlock::left_out;
  }

  SpriteBlock& block;

 private:
  Crowd& crowd_;
  double angle_ = 0;
  Vec2 x_axis_{1, 0};
  Vec2 skew_{0};
  Vec2 tangents_{0};
};

using Column = std::array<double, SpriteBlock::most>;

/// What a link comes to in each member, as follow_link() would leave it. With no answer, it is not a number.
[[gnu::noinline]] void work_out_link(Crowd& crowd, const CopyRecipe::Varying& link,
                                     std::span<double> values) {
  std::vector<Varies> varies;
  for (const Reference& name : link.expression.references())
    varies.push_back(!is_copy_number(name) ? Varies::Never
                     : name.id == "i"      ? Varies::WithColumn
                                           : Varies::WithRow);
  evaluate_copies(link.expression, {crowd.recipe->time, link.inputs}, varies,
                  {crowd.recipe->columns, crowd.first - *crowd.model}, values);

  const Range valid{link.row->role == Role::Side ? 0 : link.row->valid.min, link.row->valid.max};
  std::array<bool, 3> is_told{};
  for (double& value : values) {
    if (value >= valid.min && value <= valid.max) continue;
    const double allowed = std::isfinite(value) ? std::clamp(value, valid.min, valid.max) : NAN;
    if (!(std::abs(value - allowed) <= 1e-9) && !std::exchange(is_told.at(std::isnan(allowed) ? 0
                                                                          : value < allowed   ? 1
                                                                                              : 2),
                                                               true))
      crowd.remarkable.push_back(static_cast<std::uint16_t>(&value - values.data()));
    value = allowed;
  }
}

}  // namespace

std::optional<PoseNumber> pose_number_of(const PropertyInfo& row) {
  static Props props;
  const auto number = static_cast<const EntityProperty&>(row).number;
  return row.factor && number != nullptr ? PoseNumber::of(props.pose, number(props)) : std::nullopt;
}

bool holds_opacity(const PropertyInfo& row) {
  static Props props;
  const auto number = static_cast<const EntityProperty&>(row).number;
  return number != nullptr && row.own_kind == nullptr && &number(props) == &props.opacity;
}

void read_entities(Frame& frame, Crowd& crowd) {
  crowd.unit = children_unit(frame, crowd.parent);
  crowd.distinct.clear();
  auto keyed = std::make_unique<Crowd::Keyed>();
  keyed->poses.reserve(crowd.size());
  MatrixWriter writer(crowd);
  SpriteBlock& block = writer.block;
  std::vector<std::string_view> style_colors;
  std::size_t most_tracks = 0;
  bool has_skew_keys = false;
  Node node{.parent = crowd.parent};
  if (crowd.parent) join_plane(frame, node);
  for (std::size_t i = 0; i < crowd.size(); ++i) {
    const Entity& entity = *frame.scene.document->entities[crowd.first_entity + i];
    const Props& props = *(node.props = &entity.props);
    node.kind = props.kind;
    measure_without_text(frame, node);
    node.kind->prepare(frame, node);
    writer.write(i, props.pose, node.size, keyed->tangents.emplace_back(writer.tangents_of(props.pose.skew)));

    bool is_distinct = entity.tracks.size() > most_tracks;
    most_tracks = std::max(most_tracks, entity.tracks.size());
    SpriteLook& look = block.looks.emplace_back(look_of(node));
    if (node.picture != nullptr) {
      const auto found = std::ranges::find(block.pictures, *node.picture);
      look.picture = static_cast<std::int16_t>(found - block.pictures.begin());
      // Pictures that cannot be read may share their stand-in.
      is_distinct = is_distinct || found == block.pictures.end() ||
                    frame.scene.assets->problem(props.image, props.crop);
      if (found == block.pictures.end()) block.pictures.push_back(*node.picture);
    }
    if (props.color && props.color->needs_style && std::ranges::count(style_colors, props.color->name) == 0) {
      style_colors.emplace_back(props.color->name);
      is_distinct = true;
    }
    if (is_distinct) crowd.distinct.push_back(static_cast<std::uint16_t>(i));

    Pose& pose = keyed->poses.emplace_back(props.pose);
    keyed->sizes.push_back(node.size);
    for (const Track& track : entity.tracks) {
      keyed->tracks.add(track, pose_number_of(*track.property)->in(pose));
      has_skew_keys = has_skew_keys || track.property->factor == Factor::Skew;
    }
  }
  if (has_skew_keys) keyed->tangents.clear();
  if (std::ranges::count(block.looks, block.looks.front()) == std::ssize(block.looks))
    block.looks = std::vector{block.looks.front()};
  block.measure();
  keyed->looks = block.looks;
  keyed->pictures = block.pictures;
  crowd.keyed = keyed->tracks.empty() ? nullptr : std::move(keyed);
}

[[gnu::flatten]] void play_keys(Crowd& crowd, double time) {
  Crowd::Keyed& keyed = *crowd.keyed;
  keyed.time = time;
  keyed.tracks.seek(0, keyed.tracks.size(), time);
  MatrixWriter writer(crowd);
  for (std::size_t i = 0; i < crowd.size(); ++i) {
    const Pose& pose = keyed.poses[i];
    writer.write(i, pose, keyed.sizes[i],
                 keyed.tangents.empty() ? writer.tangents_of(pose.skew) : keyed.tangents[i]);
  }
  writer.block.looks = keyed.looks;
  writer.block.pictures = keyed.pictures;
  writer.block.measure();
}

std::shared_ptr<const CopyRecipe> recipe_of(const Frame& frame, const Node& model,
                                            const std::shared_ptr<const CopyRecipe>& last) {
  CopyRecipe recipe{.props = *model.props,
                    .look = look_of(model),
                    .picture = model.picture != nullptr ? *model.picture : nullptr,
                    .unit = model.unit(),
                    .columns = repeat_of(model).columns};
  if (recipe.picture) recipe.natural_size = recipe.picture->size / glm::abs(recipe.unit);
  for (std::size_t i = 0; i < model.props->links.size(); ++i) {
    const auto& [row, expression] = model.props->links[i];
    if (std::ranges::none_of(expression.references(), is_copy_number)) {
      recipe.has_place = recipe.has_place && (model.unanswered >> i & 1) == 0;
      continue;
    }
    try {
      (void)live_scalar({frame, model}, expression);
      recipe.links.push_back({row, expression, live_inputs({frame, model}, expression)});
      if (expression.reads_time()) recipe.time = frame.time;
    } catch (const Error&) {
      continue;  // The first copy has reported this, and has the default.
    }
  }
  return last && are_same(*last, recipe) ? last : std::make_shared<const CopyRecipe>(std::move(recipe));
}

[[gnu::flatten]] void follow_recipe(Crowd& crowd) {
  const CopyRecipe& recipe = *crowd.recipe;
  const std::size_t count = crowd.size();
  crowd.unit = recipe.unit;
  crowd.remarkable.clear();
  std::vector<Column> columns(recipe.links.size());

  // Each column is copied, member by member, to the number that its row holds.
  Pose pose = recipe.props.pose;
  std::array sides{recipe.props.width, recipe.props.height};
  SpriteLook look = recipe.look;
  std::vector<std::pair<const double*, double*>> copied;
  bool looks_differ = false;
  for (const CopyRecipe::Varying& link : recipe.links) {
    const std::span values(columns[copied.size()].data(), count);
    work_out_link(crowd, link, values);
    const std::optional<PoseNumber> number = pose_number_of(*link.row);
    const bool is_side = link.row->role == Role::Side;
    looks_differ = looks_differ || !number;
    copied.emplace_back(values.data(), number    ? &number->in(pose)
                                       : is_side ? &sides.at(link.row->axis).emplace()
                                                 : &look.opacity);
  }

  MatrixWriter writer(crowd);
  Vec2 size = rectangle_size(recipe.natural_size, sides[0], sides[1]);
  for (std::size_t member = 0; member < count; ++member) {
    for (const auto& [column, number] : copied) *number = column[member];
    if (looks_differ) {
      size = rectangle_size(recipe.natural_size, sides[0], sides[1]);
      look.size = size * glm::abs(recipe.unit);
      if (std::isnan(look.opacity)) look.opacity = 1;
      writer.block.looks.push_back(look);
    }
    writer.write(member, pose, size, writer.tangents_of(pose.skew), recipe.has_place);
  }
  if (!looks_differ) writer.block.looks.push_back(look);
  if (recipe.picture) writer.block.pictures = {recipe.picture};
  writer.block.measure();
}

}  // namespace skewlab
