#include "assets/builtin.hpp"

#include <array>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/resources.hpp"

namespace skewlab {
namespace {

/// Built-in art has this many pixels to a stage unit, so that it stays sharp when enlarged.
constexpr double art_density = 4;

constexpr std::array example_list{
    Example{"builtin:playground", "Playground", "Skew"},
    Example{"builtin:shear", "Shear", "Skew"},
    Example{"builtin:jellyfish", "Through 90°", "Skew"},
    Example{"builtin:tangent", "The slide is a tangent", "Skew"},
    Example{"builtin:collapse", "Collapse at 45°, 45°", "Skew"},
    Example{"builtin:two-skews", "One skew, or two", "Skew"},
    Example{"builtin:three-shears", "Three shears turn", "Skew"},
    Example{"builtin:shadow", "Italics and a shadow", "Skew"},
    Example{"builtin:cube", "An isometric cube", "Skew"},
    Example{"builtin:order", "Order matters", "Order and parents"},
    Example{"builtin:anchor", "What the anchor does", "Order and parents"},
    Example{"builtin:hierarchy", "Parent and child", "Order and parents"},
    Example{"builtin:arm", "An arm and its trace", "Order and parents"},
    Example{"builtin:mirror", "Mirror", "Order and parents"},
    Example{"builtin:steps", "Scale, turn, move", "Order and parents"},
    Example{"builtin:chain", "Rotate, move, rotate", "Order and parents"},
    Example{"builtin:chart", "Nine basic transforms", "Matrices"},
    Example{"builtin:rotation", "The rotation matrix", "Matrices"},
    Example{"builtin:plane", "A plane that shears", "Matrices"},
    Example{"builtin:product", "A matrix times a point", "Matrices"},
    Example{"builtin:basis", "A change of basis", "Matrices"},
    Example{"builtin:reflection", "A reflection in any line", "Matrices"},
    Example{"builtin:picking", "Which tile is it?", "Matrices"},
    Example{"builtin:svd", "Turn, stretch, turn", "Matrices"},
    Example{"builtin:perspective", "The CSS card flip", "Perspective"},
    Example{"builtin:box", "A lettered cube", "Perspective"},
    Example{"builtin:corners", "Pinned by its corners", "Perspective"},
    Example{"builtin:bilinear", "Bilinear or projective", "Perspective"},
    Example{"builtin:volume", "A determinant is a volume", "3D"},
    Example{"builtin:turns", "Turns do not commute", "3D"},
    Example{"builtin:gimbal", "Gimbal lock", "3D"},
    Example{"builtin:slerp", "Euler angles or slerp", "3D"},
    Example{"builtin:camera", "A camera and its view", "3D"},
    Example{"builtin:pipeline", "From a model to a pixel", "3D"},
    Example{"builtin:menko", "Menko", "Menko"},
    Example{"builtin:slam", "One slam, explained", "Menko"},
    Example{"builtin:flip", "A flip is a skew", "Menko"},
    Example{"builtin:logo", "A logo, in a style", "More"},
    Example{"builtin:engines", "Nine engines", "More"},
    Example{"builtin:swarm", "A swarm", "More"},
    Example{"builtin:talk", "The talk", "More"},
};

std::string_view find_builtin(std::string_view name, const std::string& what, const std::string& folder,
                              const std::string& extension) {
  const std::string_view bare = name.substr(builtin_prefix.size());
  if (const auto bytes = find_resource(folder + std::string(bare) + extension)) return *bytes;
  const std::vector<std::string_view> known = list_resources(folder, extension);
  const std::string advice = suggestion(bare, known);
  throw Error(std::string(name) + ": there is no such built-in " + what + "." +
              (advice.empty() ? " Use " + list_choices(known) + "." : advice));
}

}  // namespace

std::span<const Example> examples() { return example_list; }

std::string_view builtin_scene(std::string_view name) {
  return find_builtin(name, "scene", "assets/scenes/", ".json");
}

std::string_view builtin_style(std::string_view name) {
  return find_builtin(name, "style", "assets/styles/", ".json");
}

PicturePtr builtin_picture(std::string_view name) {
  static std::map<std::string, PicturePtr, std::less<>> decoded;
  if (const auto found = decoded.find(name); found != decoded.end()) return found->second;
  Picture picture = decode_picture(std::string(find_builtin(name, "picture", "assets/art/", ".png")));
  picture.size /= art_density;
  return decoded[std::string(name)] = std::make_shared<const Picture>(std::move(picture));
}

}  // namespace skewlab
