// A page of one <skewlab-figure>, with a still, the scene and the player.

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/base64.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "export/check.hpp"
#include "export/format.hpp"
#include "export/player_file.hpp"
#include "io/bundle.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

constexpr std::string_view still_start = ";base64,";
constexpr std::string_view bundle_start = R"(<script type="application/octet-stream">)";

/// All that the still needs. The player brings the style of its controls.
constexpr std::string_view page_style =
    "html,body{margin:0}skewlab-figure,img{display:block}"
    "img{width:100%;max-height:100vh;max-height:100dvh;object-fit:contain}"
    "h1{position:absolute;margin:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}";

std::string css_color(Color color) {
  return "rgb(" + std::to_string(color.r) + " " + std::to_string(color.g) + " " + std::to_string(color.b) +
         "/" + format_rounded(color.a / 255.0, 3) + ")";
}

std::string still_address(const Page& page) {
  constexpr std::size_t large = 120'000;
  const Image image = page.pixels();
  const std::string png = encode_png(image);
  const std::string jpeg = png.size() > large && page.background.a == 255 ? encode_jpeg(image) : png;
  const bool is_jpeg = jpeg.size() < png.size();
  return std::string(is_jpeg ? "data:image/jpeg" : "data:image/png").append(still_start) +
         to_base64(is_jpeg ? jpeg : png);
}

/// A frame is see-through only if its colour scheme is that of the page round it.
std::string color_rules(const Page& page) {
  const auto rule = [](const Page& one) {
    return "main{background:" + css_color(one.background) +
           ";color:" + css_color(palette(one.settings.ink()).text) + "}";
  };
  const bool suits_both = page.dark != nullptr || page.background.a < 255;
  const std::string scheme(suits_both ? "light dark"
                                      : theme_names.at(static_cast<std::size_t>(page.settings.ink())));
  return "html{color-scheme:" + scheme + "}" + rule(page) +
         (page.dark != nullptr ? "@media(prefers-color-scheme:dark){" + rule(*page.dark) + "}" : "");
}

std::string still_markup(const Page& page, const std::string& alt) {
  std::string still = "<img alt=\"" + alt + "\" src=\"" + still_address(page) + "\">";
  if (page.dark == nullptr) return still;
  return R"html(<picture><source media="(prefers-color-scheme:dark)" srcset=")html" +
         still_address(*page.dark) + "\">" + still + "</picture>";
}

std::string write_html(const Page& page) {
  const LivePack live = page.live();
  const std::string title = as_markup(!page.settings.title.empty() ? page.settings.title
                                      : live.is_talk               ? "Talk"
                                                                   : "Figure");
  const std::string_view theme =
      page.dark != nullptr ? "auto" : theme_names.at(static_cast<std::size_t>(page.settings.theme));

  std::string html = "<!doctype html>\n<!-- " + page.mark +
                     " -->\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n<title>" +
                     title + "</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>";
  html.append(page_style)
      .append(live.is_talk ? "img{height:100vh}" : "")
      .append(color_rules(page))
      .append("</style>\n<main>\n<h1>" + title + "</h1>\n");
  html.append("<skewlab-figure page theme=\"").append(theme).append("\">");
  html += still_markup(page, page.description.empty() ? title : as_markup(page.description));
  html.append(bundle_start).append(to_base64(png_carrying(live.chunks)));
  html += "</script></skewlab-figure>\n</main>\n";
  return html +
         (live.player_link.empty() ? "<script>\n" + player_script()
                                   : "<script src=\"" + live.player_link + "\">") +
         "</script>\n";
}

/// What stands after `start`, up to the end of its attribute or element.
std::string_view part_after(std::string_view html, std::string_view before, std::string_view start = {}) {
  const std::size_t at = html.find(start, html.find(before));
  if (at == std::string_view::npos) throw Error("it is not a page that skewlab exported");
  html.remove_prefix(at + (start.empty() ? before : start).size());
  return html.substr(0, html.find_first_of("\"<"));
}

/// The player may be of another release.
std::optional<Mismatch> compare_pages(const std::string& old, const std::string& fresh, int slack) {
  const auto still = [](std::string_view html) {
    return decode_image(from_base64(part_after(html, "\" src=\"", still_start)));
  };
  const auto bundle = [](std::string_view html) { return from_base64(part_after(html, bundle_start)); };
  const auto options = [](std::string_view html) {
    const std::size_t link = html.find("</main>\n<script src=\"");
    return std::pair(part_after(html, " theme=\""),
                     link == std::string_view::npos ? "" : part_after(html.substr(link), "src=\""));
  };
  if (auto mismatch = compare_images(still(old), still(fresh), slack, "its still")) return mismatch;
  if (old.find("<skewlab-figure page") == std::string::npos) return Mismatch{"an earlier release made it"};
  if (options(old) != options(fresh)) return Mismatch{"its scene or its options have changed"};
  return compare_live_scenes(bundle(old), bundle(fresh));
}

}  // namespace

const Format html_format{.title = "HTML",
                         .extension = ".html",
                         .is_live = true,
                         .follows_theme = true,
                         .write = write_html,
                         .compare = compare_pages};

}  // namespace skewlab
