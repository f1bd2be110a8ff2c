#include "export/live_pack.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "base/number.hpp"
#include "base/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/live_text.hpp"
#include "eval/warps.hpp"
#include "export/bundler.hpp"
#include "export/excerpt.hpp"
#include "export/scene_link.hpp"
#include "media/metadata.hpp"
#include "media/png.hpp"
#include "media/tex.hpp"
#include "media/unicode.hpp"
#include "platform/resources.hpp"
#include "player/figure_sliders.hpp"
#include "player/playback.hpp"

namespace skewlab {
namespace {

/// Beside ASCII, all that overlays, live values and the player write by themselves. tests/layout/ holds them
/// to it.
constexpr std::string_view own_characters = "°²·¹×αβλσ–—‖“”•…⁻₁₂←→−∞▸◦⟨⟩\u00A0";

/// The scene with only the slide that is shown, if any.
Excerpt one_slide_of(const Scene& scene, Moment moment) {
  Document document = *scene.document;
  document.slides.clear();
  if (moment.slide) {
    const Slide& slide =
        document.slides.emplace_back(scene.document->slides[*std::exchange(moment.slide, 0)]);
    if (slide.blank || !slide.scene.empty()) {
      document.entities = {};
      document.menko.reset();
      document.narrow = {};
    }
  }
  return {{std::make_shared<const Document>(std::move(document)), scene.assets}, std::move(moment)};
}

/// The talk, with --set written into each slide that it applies to.
Excerpt all_slides_of(const Scene& scene, const Moment& moment) {
  Document document = *scene.document;
  for (std::size_t i = 0; i < document.slides.size(); ++i) {
    for (const Override& change : moment.overrides) {
      if (!shown_scene(scene, i).document->has_id(change.id)) continue;
      for (std::vector<Override>* set : document.slides[i].sets())
        std::erase_if(*set, [&](const Override& item) { return item.target() == change.target(); });
      document.slides[i].set.push_back(change);
    }
  }
  return {{std::make_shared<const Document>(std::move(document)), scene.assets}, {.slide = 0}};
}

/// For each picture that is seen, the most stage units that one of its own comes to.
std::map<const Picture*, double> enlargements(const Excerpt& part) {
  constexpr int steps = 8;
  std::map<const Picture*, double> found;
  Evaluator evaluator;
  double duration = 0;
  Moment moment = part.moment;
  for (std::size_t slide = 0; slide < std::max<std::size_t>(1, part.scene.document->slides.size()); ++slide) {
    if (moment.slide) moment.slide = slide;
    // Each click at the slide's start, and then its animation after the last.
    const int clicks = moment.slide ? static_cast<int>(part.scene.document->slides[slide].clicks.size()) : 0;
    for (int step = -clicks; step <= 0 || (step <= steps && duration > 0); ++step) {
      moment.time = duration * std::max(step, 0) / steps;
      moment.clicks_applied = clicks + std::min(step, 0);
      const Frame& frame = evaluator.frame_at(part.scene, moment);
      duration = frame.duration;
      const auto add_copies = [&](const Crowd& crowd) {
        const std::optional<CrowdPlace> place = place_of(frame, crowd);
        const SpriteBlock& block = *crowd.sprites.block();
        if (!crowd.model || frame.has_warps_or_clips) return false;
        if (!place || block.pictures.empty()) return true;
        double& most = found[frame.scene.assets->picture(frame.nodes[*crowd.model].props->image).get()];
        PlacedBlock{crowd.sprites.block(), frame.camera * place->matrix}.for_each_sprite(
            [&](const Sprite& sprite) {
              const Mat2 linear = (sprite.matrix * scaling(sprite.size / block.pictures[0]->size)).linear;
              most = std::max({most, glm::length(linear[0]), glm::length(linear[1])});
            });
        return true;
      };
      for (std::size_t i = 0; i < frame.nodes.size(); i = frame.past_crowds(i + 1, add_copies)) {
        const Node& node = frame.nodes[i];
        const std::optional<Affine> world = node.world_near(node.size / 2.0);
        if (node.picture == nullptr || node.props->image.empty() || !node.visible || !world) continue;
        const Affine bent = bend_of(frame, &node).tangent(*world * (node.size / 2.0)).value_or(Affine{});
        const Mat2 linear =
            (frame.camera * bent * *world * scaling(node.size / (*node.picture)->size)).linear;
        double& most = found[frame.scene.assets->picture(node.props->image).get()];
        most = std::max({most, glm::length(linear[0]), glm::length(linear[1])});
      }
    }
  }
  return found;
}

/// A file that the player shows as this program does, with about `density` pixels to one of its units.
std::string for_the_player(const Picture& picture, double density) {
  if (picture.drawing) {
    const std::string width = format_exact(picture.size.x);
    const std::string height = format_exact(picture.size.y);
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")" +
           width + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + " " + height + "\">" +
           picture.drawing->markup("p", density) + "</svg>\n";
  }
  const Vec2 wanted = glm::ceil(picture.size * density);
  const Pixels full = picture.raster.size();
  // A small picture may be pixel art, and a small saving is not worth a loss.
  const bool is_kept = full.x * full.y <= 512 * 512 || wanted.x > 0.8 * full.x;
  if (is_kept && picture.is_as_stored &&
      (picture.format == ImageFormat::Png || picture.format == ImageFormat::Jpeg))
    return without_metadata(picture);
  const Image image = picture.raster.scaled_down(is_kept ? full : Pixels(wanted));
  const bool is_photo =
      (picture.format == ImageFormat::Jpeg || picture.format == ImageFormat::Avif ||
       (picture.format == ImageFormat::WebP && picture.bytes.get()->find("VP8 ") != std::string::npos)) &&
      picture.raster.is_opaque();
  return is_photo ? encode_jpeg(image) : encode_png(image);
}

/// The built-ins that the scenes in `words` name, and subsets of the fonts that set them.
std::string resource_chunks(std::string words) {
  std::string chunks;
  const auto add = [&](const std::string& name, std::string_view bytes) {
    chunks += file_chunk(carried_resource + replace_all(name, "/", carried_resource), bytes);
  };
  const auto says = [&](const std::string& word) {
    return words.find('"' + word + '"') != std::string::npos;
  };
  std::set<std::string> added;
  for (std::size_t known = 0; std::exchange(known, words.size()) != words.size();) {
    for (const std::string folder : {"assets/scenes/", "assets/styles/"}) {
      for (const std::string_view name : list_resources(folder, ".json")) {
        const std::string file = folder + std::string(name) + ".json";
        if (!says("builtin:" + std::string(name)) || !added.insert(file).second) continue;
        add(file, *find_resource(file));
        words += *find_resource(file);
      }
    }
  }
  for (const std::string_view name : list_resources("assets/art/", ".png")) {
    const std::string file = "assets/art/" + std::string(name) + ".png";
    const std::string picture = "builtin:" + std::string(name);
    const bool is_for_a_kind = std::ranges::any_of(all_kinds, [&](const Kind* kind) {
      return std::ranges::count(kind->art, picture) > 0 && says(std::string(kind->name));
    });
    if (is_for_a_kind || says(picture) || (says("menko") && name != "jellyfish"))
      add(file, *find_resource(file));
  }

  words += own_characters;
  for (char c = ' '; c <= '~'; ++c) words += c;
  const std::u32string plain = decode_utf8(words) + composed(words);
  const std::set<char32_t> characters(plain.begin(), plain.end());
  for (std::size_t i = 0; i < face_files.size(); ++i) {
    const auto face = static_cast<Face>(i);
    std::set<char32_t> wanted = face == Face::Math ? tex_characters(encode_utf8(plain)) : characters;
    if (face == Face::Japanese || face == Face::JapaneseBold)
      std::erase_if(wanted, [](char32_t c) { return c > U'0' && c <= U'~'; });
    add(std::string(face_files.at(i)), Font::embedded(face).subset(wanted));
  }
  return chunks;
}

Json layout_of(const Viewport& viewport) {
  const auto corners = [](const Rect& area) {
    return Json::Array{area.min.x, area.min.y, area.max.x, area.max.y};
  };
  Json::Object layout{{"stage", corners(viewport.stage)}};
  if (viewport.layout) layout.push_back({"layout", corners(*viewport.layout)});
  return layout;
}

/// The page makes room for a figure from these, before the player has started.
Json page_options(const Excerpt& part, const Output& output, const ExportOptions& options, const Frame& still,
                  NoteList& notes) {
  Json page = layout_of(output.viewport);
  Json::Object& all = *page.get<Json::Object>();
  const Frame first = evaluate(part.scene, part.moment);
  all.insert(all.end(), {{"talk", options.is_whole_talk()},
                         {"plays", !options.one_instant},
                         {"transparent", output.viewport.is_transparent},
                         {"alt", description_of(still)},
                         {"sliders", static_cast<double>(figure_sliders(first).all().size())},
                         {"timed", playing_time(first) > 0 || first.menko.has_value()}});
  if (output.narrow) all.push_back({"narrow", layout_of(*output.narrow)});
  try {
    if (options.playground)
      all.push_back({"playground", link_with(*options.playground, part.scene, part.moment)});
  } catch (const Error& error) {
    notes.add({std::string("the figure has no link to the playground. ") + error.what()});
  }
  return page;
}

}  // namespace

LivePack pack_live(const Scene& scene, const Output& output, const ExportOptions& options, const Frame& still,
                   NoteList& notes) {
  const bool is_excerpt = options.embed == Embed::Shown;
  const Excerpt part = options.is_whole_talk() ? all_slides_of(scene, output.moment)
                       : is_excerpt ? excerpt_of(scene, output.moment, still, output.viewport.stage)
                                    : one_slide_of(scene, output.moment);
  const std::map<const Picture*, double> shown = enlargements(part);
  const auto repack = [&](const Picture& picture) {
    constexpr double hidpi = 2;
    constexpr double longest_side = 4096;
    const double own_side = std::max(picture.size.x, picture.size.y);
    const auto found = shown.find(&picture);
    // One that is on a menko card, or that a key brings in, may be as large as the stage.
    const double density = found != shown.end()
                               ? hidpi * found->second * std::max(1.0, output.viewport.scale())
                               : std::max(output.viewport.size.x, output.viewport.size.y) / own_side;
    return for_the_player(picture, std::clamp(density, 64 / own_side, longest_side / own_side));
  };

  const std::string chunks =
      Bundler(part.scene, output.theme, part.moment.overrides, is_excerpt, repack).chunks_for(part.moment);
  std::string words;
  for (const auto& [name, bytes] : unbundle(png_carrying(chunks))) {
    if (name.ends_with(".json")) words += bytes;
  }
  const Json page = page_options(part, output, options, still, notes);
  return {file_chunk(bundled_page, write_json(page)) + chunks + resource_chunks(std::move(words)),
          options.is_whole_talk(), output.player_link};
}

}  // namespace skewlab
