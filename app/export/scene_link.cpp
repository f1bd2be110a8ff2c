#include "export/scene_link.hpp"

#include <algorithm>
#include <vector>

#include "base/base64.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "export/bundler.hpp"
#include "io/deflate.hpp"
#include "io/scene_json.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

std::string to_base64url(std::string_view bytes) {
  return replace_all(replace_all(replace_all(to_base64(bytes), "+", "-"), "/", "_"), "=", "");
}

/// The bytes after `name` in "scene=…&files=…".
std::string link_part(std::string_view fragment, std::string_view name) {
  for (const std::string_view part : split(fragment, '&')) {
    if (part.starts_with(name))
      return from_base64(replace_all(replace_all(part.substr(name.size()), "-", "+"), "_", "/"));
  }
  return "";
}

/// It opens no file to find out.
void require_self_contained(const CarriedFiles& files) {
  const Rename check = [&](const std::string& names, Asset asset) {
    // A style or a scene may name more files. Only the scenes that the loop below reads are known not to.
    const auto is_read = [&](const std::string& name) {
      return asset == Asset::Scene && name.ends_with(".json") && name != bundled_view;
    };
    return for_each_file([&](const std::string& name) {
      if (!files.contains(name) || ((asset == Asset::Style || asset == Asset::Scene) && !is_read(name)))
        throw Error("it names the file " + in_quotes(name) + ", and may use only files that it holds.");
      return name;
    })(names, asset);
  };
  for (const auto& [name, bytes] : files) {
    if (!name.ends_with(".json")) continue;
    const Json root = parse_json(bytes, name).root;
    std::vector<Override> changes;
    if (name != bundled_view) {
      const Document document = read_scene(root, name, [](const std::string&) { return nullptr; }).document;
      for (const Slide& slide : with_names(document, check).slides)
        std::ranges::move(slide.all_changes(), std::back_inserter(changes));
    } else if (const Json* set = root.find("set"); set != nullptr && set->get<Json::Object>() != nullptr) {
      for (const Json::Member& member : *set->get<Json::Object>())
        changes.push_back(unchecked_override(member.key, &member.value));
    }
    rename_in(changes, check);
  }
}

}  // namespace

std::string link_with(std::string_view address, const Scene& scene, const Moment& moment) {
  const CarriedFiles files =
      unbundle(png_carrying(Bundler(scene, std::nullopt, moment.overrides, false).chunks_for(moment)));
  std::string link = std::string(address.substr(0, address.find('#'))) +
                     "#scene=" + to_base64url(deflated(files.at(bundled_scene)));
  const bool fits_alone = link.size() <= longest_link;
  std::string chunks;
  for (const auto& [name, bytes] : files) {
    if (name != bundled_scene && (name != bundled_view || moment != Moment{}))
      chunks += file_chunk(name, bytes);
  }
  if (!chunks.empty()) link += "&files=" + to_base64url(chunks);
  if (link.size() <= longest_link) return link;
  throw Error(std::string(fits_alone ? "Its pictures and fonts make" : "The scene makes") +
              " the link too long: " + format_count(link.size()) + " characters, over the limit of " +
              format_count(longest_link) + ". An exported PNG holds it all.");
}

std::string png_of_link(std::string_view fragment) {
  return at_place("The link", [&] {
    const std::optional<std::string> scene = inflated(link_part(fragment, "scene="), limits::scene_bytes);
    const std::string chunks = link_part(fragment, "files=");
    const std::string png =
        png_carrying(file_chunk(bundled_view, "{}") + chunks + file_chunk(bundled_scene, scene.value_or("")));
    const CarriedFiles files = [&] {
      try {
        return unbundle(png);
      } catch (const Error&) {
        return CarriedFiles{};
      }
    }();
    if (!scene || files.empty()) throw Error("it is damaged, or was cut short. Ask for it again.");
    require_self_contained(files);
    return png;
  });
}

}  // namespace skewlab
