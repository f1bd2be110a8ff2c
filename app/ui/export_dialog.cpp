#include "ui/export_dialog.hpp"

#include <cstdlib>

#include "base/number.hpp"
#include "base/process.hpp"
#include "export/job.hpp"
#include "media/png.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/property_row.hpp"

namespace skewlab {
namespace {

OpenedScene as_shown(Desk& desk) {
  return {.scene = desk.editor().scene(), .name = desk.workspace.name(), .moment = desk.editor().moment()};
}

Path default_stem(Desk& desk) {
  return desk.editor().scene().assets->folder() / to_path(scene_stem(desk.workspace.name()));
}

using Kind = ExportForm::Kind;
constexpr std::array<std::string_view, 6> kind_names{"PNG", "SVG", "GIF", "WebP", "MP4", "Frames"};

/// The kind of file that the name's extension stands for.
std::optional<Kind> kind_named_by(const std::string& file) {
  const auto* found = std::ranges::find(format_extensions, lowercase(path_text(to_path(file).extension())));
  if (found == format_extensions.end()) return std::nullopt;
  return static_cast<Kind>(found - format_extensions.begin());
}

std::string without_extension(const std::string& file) {
  return kind_named_by(file) ? file.substr(0, file.rfind('.')) : file;
}

const PropertyTable<ExportForm>& form_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    return make_property<ExportForm>(reach, std::move(info));
  };
  static const PropertyTable<ExportForm> table{
      row(SKEWLAB_FIELD(width), {.key = "width",
                                 .help = "The stage is fitted into this size, never stretched.",
                                 .unit = Unit::Whole,
                                 .valid = {1, 16384}}),
      row(SKEWLAB_FIELD(height), {.key = "height",
                                  .help = "The stage is fitted into this size, never stretched.",
                                  .unit = Unit::Whole,
                                  .valid = {1, 16384}}),
      row(SKEWLAB_FIELD(scale), {.key = "scale",
                                 .help = "Multiplies the size. Text and strokes are drawn again, sharp.",
                                 .unit = Unit::Factor,
                                 .valid = {0.01, 100}}),
      row(SKEWLAB_FIELD(theme), {.key = "theme", .choices = theme_names}),
      row(SKEWLAB_FIELD(transparent), {.key = "transparent", .help = "Leaves out the background."}),
      row(SKEWLAB_FIELD(fps),
          {.key = "fps", .help = "Frames a second. A GIF has at most 50.", .valid = {0.01, 1000}}),
      row(SKEWLAB_FIELD(all_slides), {.key = "all slides", .help = "One file for each slide."}),
      row(SKEWLAB_FIELD(with_scene),
          {.key = "with scene",
           .help = "Carries the scene and its pictures in the PNG, so that skewlab can open it again."})};
  return table;
}

class ExportDialog final : public Dialog {
 public:
  explicit ExportDialog(Desk& desk)
      : form_(desk.export_form.value_or(ExportForm{.file = path_text(default_stem(desk))})) {
    form_.theme = desk.editor().frame().settings.theme;
    if (desk.editor().document().slides.empty()) form_.all_slides = false;
    desk.editor().playing = false;
  }

  bool show(Desk& desk, KeyCode key) override {
    if (!widget::begin_dialog("export", "Export", 900)) return true;
    const Rect top = Rect::sized(vec(ImGui::GetCursorScreenPos()), {px(512), px(304)});
    ImGui::Indent(px(536));
    const ExportForm before = form_;
    controls(desk);
    ImGui::Unindent(px(536));
    widget::take_row(std::max(1.0, (top.max.y - ImGui::GetCursorScreenPos().y) / look().scale()));
    file_row();
    if (form_ != before) {
      desk.export_form = form_;
      job_.reset();
      warning_.clear();
      stale_ = true;
    }
    const ExportOptions wanted = options(desk);
    preview(desk, top, wanted);
    command_row(desk, wanted);
    widget::paragraph(warning_, look().colors().warning, Type::Small);
    if (job_) return widget::end_dialog(run(desk, key));

    const std::array<std::string_view, 3> labels{"Close", "Copy the picture",
                                                 warning_.ends_with("Replace it?") ? "Replace" : "Export"};
    const std::optional<std::size_t> choice = widget::button_row(labels);
    if (choice == 1U) desk.later([&desk, framing = wanted.framing] { copy_picture(desk, framing); });
    if (choice == 2U || key == KeyCode::Enter) attempt([&] { start(desk, wanted, labels[2] == "Replace"); });
    return widget::end_dialog((choice && *choice < 2) || key == KeyCode::Escape);
  }

  [[nodiscard]] bool is_busy() const override { return job_.has_value(); }

 private:
  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      warning_ = error.what();
      job_.reset();
    }
  }

  [[nodiscard]] ExportOptions options(Desk& desk) const {
    const Vec2 stage = desk.editor().frame().settings.stage().size();
    ExportOptions result{without_extension(form_.file) + suffix(),
                         {.scale = form_.scale, .transparent = form_.transparent && form_.kind != Kind::Mp4}};
    if (form_.width || form_.height) result.framing.size = glm::max(Pixels(glm::round(size_for(stage))), 1);
    if (form_.theme != desk.editor().document().settings.theme) result.theme = form_.theme;
    if (form_.kind >= Kind::Gif) result.fps = form_.fps;
    result.all_slides = form_.all_slides;
    result.one_instant = form_.kind < Kind::Gif && desk.editor().moment().time > 0;
    result.with_scene = form_.with_scene;
    return result;
  }

  /// One side alone keeps the stage's shape.
  [[nodiscard]] Vec2 size_for(Vec2 stage) const {
    const double width = form_.width.value_or(form_.height.value_or(stage.y) * stage.x / stage.y);
    return {width, form_.height.value_or(width * stage.y / stage.x)};
  }

  [[nodiscard]] std::string suffix() const {
    return std::string(form_.all_slides ? "-{slide}" : "")
        .append(form_.kind == Kind::Frames ? "-{frame}.png"
                                           : format_extensions[static_cast<std::size_t>(form_.kind)]);
  }

  void controls(Desk& desk) {
    Rect row = widget::take_row(27);
    for (std::size_t i = 0; i < kind_names.size(); ++i) {
      if (widget::chip(kind_names[i],
                       widget::cut_left(row, px(i == 5   ? 62
                                                : i == 3 ? 54
                                                         : 46)),
                       form_.kind == static_cast<Kind>(i))) {
        form_.kind = static_cast<Kind>(i);
        form_.file = without_extension(form_.file);
      }
      widget::cut_left(row, px(4));
    }
    const Settings settings = desk.editor().frame().settings;
    const Vec2 size = glm::round(size_for(settings.stage().size()));
    for (const Property<ExportForm>& property : form_rows()) {
      const bool hidden =
          (property.key == "fps" && form_.kind < Kind::Gif) ||
          (property.key == "transparent" && form_.kind == Kind::Mp4) ||
          (property.key == "all slides" && desk.editor().document().slides.empty()) ||
          (property.key == "with scene" && form_.kind != Kind::Png && form_.kind != Kind::Frames);
      const double automatic = property.key == "width"    ? size.x
                               : property.key == "height" ? size.y
                                                          : settings.fps;
      if (const auto value =
              hidden ? std::nullopt : property_row(desk, property, property.get(form_), {automatic}))
        property.set(form_, *value);
    }
  }

  void file_row() {
    Rect row = widget::take_row(30);
    paint::text("File", widget::cut_left(row, px(40)).at({0, 0.5}), {0, 0.5}, look().colors().text);
    paint::text(form_.file.ends_with(suffix()) ? "" : suffix(),
                widget::cut_right(row, paint::text_size(suffix()).x + px(8)).at({1, 0.5}), {1, 0.5},
                look().colors().muted);
    const std::string before = form_.file;
    text_box(row, form_.file, false);
    const std::optional<Kind> typed = form_.file != before ? kind_named_by(form_.file) : std::nullopt;
    if (typed && (typed != Kind::Png || form_.kind != Kind::Frames)) form_.kind = *typed;
  }

  void preview(Desk& desk, const Rect& area, const ExportOptions& wanted) {
    paint::box(area, look().chrome().well);
    attempt([&] {
      const Vec2 size = wanted.framing.output_size(desk.editor().frame().settings.stage().size());
      const Rect place =
          bounds(fit_inside({Vec2{0}, size}, {area.min + Vec2{px(8)}, area.max - Vec2{px(8), px(26)}}) *
                 Rect{Vec2{0}, size});
      if (std::exchange(stale_, false)) {
        const Frame frame = evaluator_.evaluate(desk.editor().scene(), desk.editor().moment(), form_.theme);
        const Image image =
            Capturer(desk.renderer)
                .capture(frame, {glm::max(Pixels(place.size()), 1), 1, wanted.framing.transparent});
        texture_.emplace(image.size).upload(image);
      }
      const Rect exact = Rect::sized(glm::round(place.min), texture_->size());
      paint::box(exact, rgb(0x80858f), 0);
      ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture_->name()), im(exact.min),
                                           im(exact.max));
      std::string facts = format_exact(size.x) + " × " + format_exact(size.y) + " px";
      if (form_.kind >= Kind::Gif) facts += ", " + format_rounded(desk.editor().duration(), 2) + " s";
      paint::text(facts, area.at({0.5, 1}) - Vec2{0, px(13)}, Vec2{0.5}, look().colors().muted, Type::Small);
    });
  }

  static void command_row(Desk& desk, const ExportOptions& wanted) {
    const std::string command = command_line(as_shown(desk), wanted);
    Rect row = widget::take_row(32);
    if (widget::button("Copy command", widget::cut_right(row, widget::button_width("Copy command"))))
      ImGui::SetClipboardText(command.c_str());
    widget::cut_right(row, px(8));
    paint::box(row, look().chrome().well);
    paint::fitted_text(command, row.grown(-px(9)), look().colors().text, Type::Code);
    if (desk.editor().document() != desk.workspace.saved())
      widget::paragraph("The command reads the scene as saved, without the edits made here.",
                        look().colors().muted, Type::Small);
  }

  void start(Desk& desk, const ExportOptions& wanted, bool may_replace) {
    std::vector<Output> outputs = plan_outputs(as_shown(desk), wanted, evaluator_);
    for (const Output& output : outputs) {
      std::error_code ignored;
      if (!may_replace && std::filesystem::exists(output.file, ignored))
        throw Error(path_text(output.file) + " already exists. Replace it?");
    }
    warning_.clear();
    report_ = "Exported " + path_text(full_path(outputs.front().file)) +
              (outputs.size() > 1 ? " and " + format_count(outputs.size() - 1) + " more" : "");
    job_.emplace(desk.editor().scene(), std::move(outputs), wanted, evaluator_,
                 [&desk]() -> Renderer& { return desk.renderer; });
  }

  /// Does a few frames of the job. Returns whether it has finished.
  bool run(Desk& desk, KeyCode key) {
    widget::take_row(6);
    Rect row = widget::take_row(32);
    const bool cancelled = widget::button("Cancel", widget::cut_right(row, px(84))) || key == KeyCode::Escape;
    const Rect bar = Rect::centred(row.centre() - Vec2{px(6), 0}, {row.size().x - px(12), px(8)});
    paint::box(bar, look().chrome().field, 4);
    paint::box({bar.min, bar.at({job_->progress(), 1})}, look().chrome().accent, 4);
    bool finished = false;
    attempt([&] {
      for (int i = 0; i < 3 && !cancelled && !finished; ++i) finished = !job_->step();
    });
    if (finished) desk.tell(report_);
    if (finished || cancelled) job_.reset();
    return finished;
  }

  ExportForm form_;
  Evaluator evaluator_;
  std::optional<Texture> texture_;
  bool stale_ = true;
  std::string warning_;
  std::string report_;
  std::optional<ExportJob> job_;
};

}  // namespace

std::unique_ptr<Dialog> make_export_dialog(Desk& desk) { return std::make_unique<ExportDialog>(desk); }

void save_snapshot(Desk& desk) {
  std::error_code ignored;
  Path file;
  for (int number = 1; file.empty() || std::filesystem::exists(file, ignored); ++number)
    file = full_path(default_stem(desk) += "-" + std::to_string(number) + ".png");
  Evaluator evaluator;
  ExportJob(desk.editor().scene(), {{file, desk.editor().moment()}},
            {.pattern = "snapshot.png", .theme = desk.editor().theme()}, evaluator,
            [&]() -> Renderer& { return desk.renderer; })
      .step();
  desk.tell("Saved " + path_text(file));
}

void copy_picture(Desk& desk, const Framing& framing) {
  const bool wayland = std::getenv("WAYLAND_DISPLAY") != nullptr && has_program("wl-copy");
  if (!wayland && !has_program("xclip"))
    throw Error("Copying a picture needs xclip or wl-copy (Debian: xclip, wl-clipboard).");
  const std::string png = encode_png(Capturer(desk.renderer).capture(desk.editor().frame(), framing));
  using Words = std::vector<std::string>;
  Process process(wayland ? Words{"wl-copy", "--type", "image/png"}
                          : Words{"xclip", "-selection", "clipboard", "-target", "image/png"},
                  Process::Pipe::ToInput);
  const bool written = process.write(png);
  if (const auto words = process.finish(); words || !written)
    throw Error("The picture could not be copied: " + words.value_or("the clipboard program stopped early."));
  desk.tell("Copied the picture");
}

}  // namespace skewlab
