// What the plugins of docs tools share: a fence's options, its figure, and the lines of its faults.

#include <charconv>
#include <iostream>

#include "assets/builtin.hpp"
#include "base/base64.hpp"
#include "base/limits.hpp"
#include "cli/commands.hpp"
#include "cli/fence_options.hpp"
#include "cli/graphics.hpp"
#include "export/inline_svg.hpp"
#include "export/player_file.hpp"
#include "io/bundle.hpp"

namespace skewlab {
namespace {

/// What messages call a scene that the fence holds. No file has such a name.
constexpr const char* fenced_name = "\x01";

const Format live_svg_format{
    .title = "SVG", .extension = ".svg", .is_vector = true, .is_live = true, .follows_theme = true};

struct FenceRequest {
  explicit FenceRequest(const Json& json)
      : options(member<std::string>(json, "options")),
        text(member<std::string>(json, "text")),
        line(line_in(json, "line")),
        text_line(json.find("textLine") != nullptr ? line_in(json, "textLine") : line + 1),
        as_pdf(json.find("pdf") != nullptr && member<bool>(json, "pdf")) {}

  template <typename Type>
  static Type member(const Json& json, const std::string& key) {
    const Json* found = json.find(key);
    if (found == nullptr || found->get<Type>() == nullptr)
      throw Error("the request's " + in_quotes(key) + " is missing, or of the wrong type.");
    return *found->get<Type>();
  }

  static int line_in(const Json& json, const std::string& key) {
    const auto number = member<double>(json, key);
    if (number < 1 || number > 1e7)
      throw Error("the request's " + in_quotes(key) + " must be from 1 to ten million.");
    return static_cast<int>(number);
  }

  std::string options;
  std::string text;
  /// In the page: the fence's first line, and its scene's.
  int line;
  int text_line;
  bool as_pdf;
};

class FenceRun {
 public:
  explicit FenceRun(FenceRequest request) : request_(std::move(request)) {}

  Json reply() {
    try {
      draw();
    } catch (const Error& error) {
      reply_ = {{"error", placed(error.what())}};
    }
    Json::Array sources;
    for (const Path& file : sources_)
      sources.emplace_back(path_text(file.lexically_proximate(full_path("."))));
    reply_.push_back({"sources", std::move(sources)});
    return reply_;
  }

 private:
  /// With its line in the page. What is not at a line of the fence's scene is at the fence's first.
  [[nodiscard]] Json placed(std::string_view message) const {
    int line = request_.line;
    if (message.starts_with(fenced_name)) {
      message.remove_prefix(std::min<std::size_t>(2, message.size()));
      const char* end = std::from_chars(message.data(), message.data() + message.size(), line).ptr;
      if (end != message.data()) message.remove_prefix(end + 1 - message.data());
    }
    const std::string words = replace_all(trim(message), fenced_name, "the fence");
    return Json::Object{{"line", line}, {"message", in_fence_terms(encode_utf8(decode_utf8(words)))}};
  }

  OpenedScene open(const FenceOptions& options) {
    if (request_.text.find("\n```") != std::string::npos || request_.text.find("\n~~~") != std::string::npos)
      throw Error("this fence is not closed before the next one.");
    const bool has_text = !trim(request_.text).empty();
    if (has_text == options.src.has_value())
      throw Error(has_text
                      ? "the fence holds a scene, and names one with src. Keep one of them."
                      : "the fence is empty. Write a scene in it, or name one, as in src=\"builtin:shear\".");
    if (has_text) return open_text(fenced_name, std::string(request_.text_line - 1, '\n') + request_.text);
    if (!is_builtin(*options.src)) sources_.insert(full_path(to_path(*options.src)));
    if (std::error_code ignored;
        options.src->starts_with('/') && !std::filesystem::exists(to_path(*options.src), ignored))
      throw Error(*options.src +
                  ": no such file. Write its path from the page's folder, with no / before it.");
    return open_scene(*options.src);
  }

  [[nodiscard]] ExportOptions export_options(const FenceOptions& fence, const RenderArguments& render) const {
    ExportOptions options = render.options;
    if (options.both_themes) throw Error("a fence's theme is auto, dark or light.");
    if (render.flags.slide == "all")
      throw Error("a fence shows one slide. For the whole talk, export it as .html, and link to that.");
    if (!fence.live && (options.playground || options.embed))
      throw Error("playground and embed are for a live figure. Add live.");
    if (options.embed == Embed::None) throw Error("a live figure needs its scene, so embed is shown or all.");
    options.one_instant = render.flags.time.has_value();
    if (render.crop) options.framing.margin = render.margin;
    options.auto_theme = !options.theme && !request_.as_pdf;
    options.given_format = fence.live ? &live_svg_format : &svg_format;
    if (!request_.as_pdf) return options;
    return {
        .pattern = "figure.pdf", .framing = options.framing, .theme = options.theme.value_or(Theme::Light)};
  }

  void take(const Page& page, const FenceOptions& fence, const ExportOptions& options) {
    const std::string alt = fence.alt.value_or(page.description.empty() ? "Figure" : page.description);
    reply_.push_back({"alt", alt});
    if (request_.as_pdf) return reply_.push_back({"pdf", to_base64(options.format().write(page))});
    InlineSvg svg = inline_svg(page, alt);
    reply_.push_back({"svg", std::move(svg.markup)});
    reply_.push_back({"id", std::move(svg.id_start)});
    if (!fence.live) return;
    reply_.push_back({"theme", fence.theme.value_or("auto")});
    reply_.push_back({"live", to_base64(png_carrying(page.live().chunks))});
  }

  void draw() {
    const FenceOptions fence = read_fence_options(request_.options);
    std::vector<std::string> words = fence.render_words;
    words.insert(words.end(), {"-o", "figure.svg", "scene"});
    const RenderArguments render = read_render_arguments(std::move(words));
    const ExportOptions options = export_options(fence, render);
    OpenedScene opened = open(fence);
    apply_flags(opened, render.flags);
    sources_.merge(source_files(opened));

    NoteList planning;
    Evaluator evaluator;
    const std::unique_ptr<Graphics> graphics = make_graphics();
    ExportJob job(opened.scene, plan_outputs(opened.throw_if_invalid(), options, evaluator, planning),
                  options, evaluator, [&] { return graphics->make_rasterizer(options.is_live(), planning); });
    job.take_page = [&](const Page& page) { take(page, fence, options); };
    job.step();

    NoteList notes = notes_about(opened);
    notes.add(planning);
    notes.add(job.notes());
    Json::Array listed;
    for (const Note& note : notes)
      listed.push_back(placed((note.place.empty() ? opened.name : note.place) + ": " + note.text));
    reply_.push_back({"notes", std::move(listed)});
  }

  FenceRequest request_;
  std::set<Path> sources_;
  Json::Object reply_;
};

}  // namespace

int run_fence(bool player) {
  if (player) {
    std::cout << player_script();
    return 0;
  }
  const FenceRequest request(parse_json(read_standard_input(limits::scene_bytes), "the request").root);
  std::cout << write_json(FenceRun(request).reply());
  return 0;
}

}  // namespace skewlab
