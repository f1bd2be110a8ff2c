#include "ui/dialogs/export_dialog.hpp"

#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "base/number.hpp"
#include "eval/evaluator.hpp"
#include "figure/stage.hpp"
#include "platform/system.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {
namespace {

std::string without_extension(const std::string& file) {
  return format_of(file) != nullptr ? file.substr(0, file.rfind('.')) : file;
}

/// A row of the form, and when it is shown.
struct FormRow : Property<ExportForm> {
  bool (*is_shown)(const ExportForm&, const Document&) = nullptr;
};

const std::vector<FormRow>& form_rows() {
  const auto row = [](auto reach, PropertyInfo info, decltype(FormRow::is_shown) is_shown = nullptr) {
    return FormRow{make_property<ExportForm>(reach, std::move(info)), is_shown};
  };
  static const std::vector<FormRow> table{
      row(SKEWLAB_FIELD(width), {.key = "width",
                                 .help = "The stage is fitted into this size, never stretched.",
                                 .unit = Unit::Whole,
                                 .valid = {1, 16384},
                                 .role = Role::Side}),
      row(SKEWLAB_FIELD(height), {.key = "height",
                                  .help = "The stage is fitted into this size, never stretched.",
                                  .unit = Unit::Whole,
                                  .valid = {1, 16384},
                                  .role = Role::Side,
                                  .axis = 1}),
      row(SKEWLAB_FIELD(scale), {.key = "scale",
                                 .help = "Multiplies the size. Text and strokes are drawn again, sharp.",
                                 .unit = Unit::Factor,
                                 .valid = {0.01, 100}}),
      row(SKEWLAB_FIELD(theme), {.key = "theme", .choices = theme_names}),
      row(SKEWLAB_FIELD(transparent), {.key = "transparent", .help = "Leaves out the background."},
          [](const ExportForm& form, const Document&) { return form.has_alpha(); }),
      row(SKEWLAB_FIELD(crop),
          {.key = "crop", .help = "Crops to what is drawn, instead of exporting the whole stage."},
          [](const ExportForm& form, const Document&) { return form.can_crop(); }),
      row(SKEWLAB_FIELD(margin),
          {.key = "margin",
           .help = "The space around what is drawn.",
           .unit = Unit::Length,
           .valid = {0, 10000}},
          [](const ExportForm& form, const Document&) { return form.crop && form.can_crop(); }),
      row(SKEWLAB_FIELD(fps),
          {.key = "fps", .help = "Frames a second. A GIF or WebP has at most 50.", .valid = {0.01, 1000}},
          [](const ExportForm& form, const Document&) { return form.moves(); }),
      row(SKEWLAB_FIELD(all_slides),
          {.key = "all slides", .help = "The whole talk, in place of what is shown."},
          [](const ExportForm&, const Document& document) {
            return !in_browser && !document.slides.empty();
          }),
      row(SKEWLAB_FIELD(one_file),
          {.key = "one file", .help = "When this is off, each slide gets a file of its own."},
          [](const ExportForm& form, const Document&) {
            return form.all_slides && form.format->holds_a_talk();
          }),
      row(SKEWLAB_FIELD(hold),
          {.key = "hold",
           .help = "How long a slide stays, unless it has a hold of its own. Clicks and "
                   "animations add to it.",
           .unit = Unit::Seconds,
           .valid = {0.01, 3600}},
          [](const ExportForm& form, const Document&) { return form.is_talk_video(); }),
      row(SKEWLAB_FIELD(embed),
          {.key = "embed",
           .help = "What the PNG carries, so that skewlab can open it again.\nshown: only what this picture "
                   "needs.\nall: the whole scene, with hidden entities and other slides.\nnone: "
                   "nothing.\nlive: all that <skewlab-figure> needs to bring it alive.",
           .choices = embed_names},
          [](const ExportForm& form, const Document&) { return form.format->carries_scene; })};
  return table;
}

class ExportDialog final : public Dialog {
 public:
  ExportDialog(Exporter& exporter, Form& rows, Agenda& agenda)
      : exporter_(exporter),
        editor_(exporter.file.editor()),
        rows_(rows),
        agenda_(agenda),
        form_(exporter.last_form.value_or(ExportForm{.file = where_written(exporter.default_stem())})) {
    form_.theme = editor_.frame().settings.theme;
    if (editor_.document().slides.empty()) form_.all_slides = false;
    area_ = stage_of(editor_.frame()).size();
  }

  bool show(KeyCode key) override {
    if (!widget::begin_dialog("export", "Export", 900)) return true;
    const Rect top = Rect::sized(vec(ImGui::GetCursorScreenPos()), {px(512), px(304)});
    ImGui::Indent(px(536));
    const ExportForm before = form_;
    controls();
    ImGui::Unindent(px(536));
    widget::take_row(std::max(1.0, (top.max.y - ImGui::GetCursorScreenPos().y) / look().scale()));
    file_row();
    if (form_ != before) {
      exporter_.last_form = form_;
      may_replace_ = false;
      job_.reset();
      warning_.clear();
      stale_ = true;
    }
    if (stale_) attempt([&] { measure(); });
    const ExportOptions wanted = options();
    preview(top, wanted);
    if (!in_browser) command_row(wanted);
    shown_warning_ = warning_;
    widget::paragraph(warning_, look().colors().warning, Type::Small);
    if (job_) return widget::end_dialog(run(key));

    std::vector<std::string_view> labels{"Close", may_replace_ ? "Replace" : "Export"};
    if (!in_browser) labels.insert(labels.begin() + 1, "Copy the picture");
    const std::optional<std::size_t> choice = widget::button_row(labels);
    const bool exports = choice == labels.size() - 1;
    if (!in_browser && choice == 1U)
      agenda_.later([&exporter = exporter_, framing = wanted.framing] { exporter.copy_picture(framing); });
    if (exports || key == KeyCode::Enter) attempt([&] { start(wanted); });
    return widget::end_dialog((choice && !exports) || key == KeyCode::Escape);
  }

  [[nodiscard]] bool is_busy() const override { return job_ || shown_warning_ != warning_; }

 private:
  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      warning_ = without_hidden_folders(error.what());
      job_.reset();
    }
  }

  [[nodiscard]] ExportOptions options() const {
    ExportOptions result{without_extension(form_.file) + suffix(),
                         {.scale = form_.scale, .transparent = form_.transparent && form_.has_alpha()}};
    if (form_.crop && form_.can_crop()) result.framing.margin = form_.margin;
    if (form_.is_talk_video() && form_.hold != usual_hold) result.hold = form_.hold;
    if (form_.width || form_.height) result.framing.size = glm::max(Pixels(glm::round(size_for(area_))), 1);
    if (form_.theme != editor_.document().settings.theme) result.theme = form_.theme;
    if (form_.moves()) result.fps = form_.fps;
    result.all_slides = form_.all_slides;
    const double still = std::min(still_time(editor_.document(), editor_.slide()), editor_.duration());
    result.one_instant = !form_.moves() && !form_.all_slides && editor_.moment().time != still;
    if (form_.format->carries_scene) result.embed = form_.embed;
    return result;
  }

  /// From the start of a slide, a PDF and a video take in all of its clicks.
  [[nodiscard]] OpenedScene subject() const {
    OpenedScene shown = exporter_.file.as_shown();
    if (editor_.click() == 0 && (form_.format->is_animated() || form_.format->book != nullptr))
      shown.moment.clicks.reset();
    return shown;
  }

  /// Finds the part of the stage that the export will show.
  void measure() {
    area_ = stage_of(editor_.frame()).size();
    seconds_ = editor_.duration() / (editor_.slide() ? editor_.document().slides[*editor_.slide()].speed : 1);
    if (form_.is_talk_video()) {
      area_ = editor_.document().settings.stage().size();
      seconds_ = TalkReel(Deck(editor_.scene(), {}, {}), form_.hold).length();
    }
    const bool plays_clicks = !form_.all_slides && editor_.slide() && editor_.click() == 0 &&
                              !editor_.document().slides[*editor_.slide()].clicks.empty();
    if (plays_clicks && form_.format->is_animated() && !form_.crop)
      seconds_ = TalkReel(Deck(editor_.scene(), {}, {}), usual_hold, editor_.slide()).length();
    if (!options().framing.margin) return;
    ExportOptions plain = options();
    plain.framing.size = Pixels{1};
    plain.all_slides = false;
    plain.pattern = (form_.frames ? "{frame}" : "figure") + std::string(form_.format->extension);
    NoteList ignored;
    area_ = plan_outputs(exporter_.file.as_shown(), plain, evaluator_, ignored).front().viewport.stage.size();
  }

  /// One side alone keeps the stage's shape.
  [[nodiscard]] Vec2 size_for(Vec2 stage) const {
    const double width = form_.width.value_or(form_.height.value_or(stage.y) * stage.x / stage.y);
    return {width, form_.height.value_or(width * stage.y / stage.x)};
  }

  [[nodiscard]] std::string suffix() const {
    return std::string(form_.all_slides && !form_.is_whole_talk() ? "-{slide}" : "")
        .append(form_.frames ? "-{frame}" : "")
        .append(form_.format->extension);
  }

  void format_chips() {
    Rect row = widget::take_row(27);
    // The chips share what their titles leave of the row.
    const auto width_of = [](std::string_view title) { return paint::text_size(title, Type::Small).x; };
    double spare = row.size().x - (in_browser ? 0 : width_of("Frames"));
    for (const Format* format : all_formats()) spare -= width_of(format->title) + px(3);
    const double padding = spare / static_cast<double>(all_formats().size() + (in_browser ? 0 : 1));
    const auto chip = [&](std::string_view title, const Format* format, bool frames) {
      if (widget::chip(title, widget::cut_left(row, width_of(title) + padding),
                       form_.format == format && form_.frames == frames)) {
        form_.format = format;
        form_.frames = frames;
        form_.file = without_extension(form_.file);
      }
      widget::cut_left(row, px(3));
    };
    for (const Format* format : all_formats()) chip(format->title, format, false);
    if (!in_browser) chip("Frames", &png_format, true);
  }

  void controls() {
    format_chips();
    const Settings settings = editor_.frame().settings;
    const Vec2 size = glm::round(size_for(area_));
    for (const FormRow& property : form_rows()) {
      if (property.is_shown != nullptr && !property.is_shown(form_, editor_.document())) continue;
      const double automatic = property.role == Role::Side ? size[property.axis] : settings.fps;
      if (const auto value = rows_.row(property, property.get(form_), {automatic}))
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
    const Format* typed = form_.file != before ? format_of(form_.file) : nullptr;
    if (typed == nullptr || typed == form_.format) return;
    form_.format = typed;
    form_.frames = false;
  }

  void preview(const Rect& area, const ExportOptions& wanted) {
    paint::box(area, look().chrome().well);
    attempt([&] {
      NoteList ignored;
      const Vec2 size =
          viewport_for({Vec2{0}, area_}, editor_.frame().settings, wanted.framing, ignored).size;
      const Rect place =
          bounds(fit_inside({Vec2{0}, size}, {area.min + Vec2{px(8)}, area.max - Vec2{px(8), px(26)}}) *
                 Rect{Vec2{0}, size});
      if (std::exchange(stale_, false)) {
        const Frame& frame = evaluator_.frame_at(editor_.scene(), subject().moment, form_.theme);
        GlRasterizer rasterizer(exporter_.renderer);
        const Image image = capture(
            rasterizer, frame,
            {glm::max(Pixels(place.size()), 1), 1, wanted.framing.transparent, wanted.framing.margin});
        texture_.emplace(image.size).upload(image);
      }
      const Rect exact = Rect::sized(glm::round(place.min), texture_->size());
      paint::box(exact, rgb(0x80858f), 0);
      ImGui::GetWindowDrawList()->AddImage(compat::texture_id(texture_->name()), im(exact.min),
                                           im(exact.max));
      std::string facts = format_exact(size.x) + " × " + format_exact(size.y) + " px";
      if (form_.moves()) facts += ", " + format_rounded(seconds_, 2) + " s";
      if (form_.all_slides) facts += ", " + format_count(editor_.document().slides.size()) + " slides";
      paint::text(facts, area.at({0.5, 1}) - Vec2{0, px(13)}, Vec2{0.5}, look().colors().muted, Type::Small);
    });
  }

  void command_row(const ExportOptions& wanted) {
    const std::string command = command_line(subject(), wanted);
    Rect row = widget::take_row(32);
    if (widget::button("Copy command", widget::cut_right(row, widget::button_width("Copy command"))))
      ImGui::SetClipboardText(command.c_str());
    widget::cut_right(row, px(8));
    paint::box(row, look().chrome().well);
    paint::fitted_text(command, row.grown(-px(9)), look().colors().text, Type::Code);
    if (editor_.document() != *exporter_.file.saved())
      widget::paragraph("The command reads the scene as saved, without the edits made here.",
                        look().colors().muted, Type::Small);
  }

  void start(const ExportOptions& wanted) {
    const bool may_replace = std::exchange(may_replace_, false);
    notes_ = {};
    if (in_browser && (form_.file.find_first_of("/\\") != std::string::npos || trim(form_.file).empty()))
      throw Error("Give a file's name, with no folder. It is downloaded.");
    std::vector<Output> outputs = plan_outputs(subject(), wanted, evaluator_, notes_);
    for (Output& output : outputs) output.file = exported_to(output.file);
    std::set<Path> files;
    for (const Output& output : outputs) files.insert(full_path(output.file));
    refuse_replacing_sources(subject(), files);
    for (const Output& output : outputs) {
      std::error_code ignored;
      if (may_replace || !std::filesystem::exists(output.file, ignored)) continue;
      warning_ = path_text(output.file) + " already exists. Replace it?";
      may_replace_ = true;
      return;
    }
    warning_.clear();
    report_ = "Exported " + where_written(full_path(outputs.front().file)) +
              (outputs.size() > 1 ? " and " + format_count(outputs.size() - 1) + " more" : "");
    job_.emplace(editor_.scene(), std::move(outputs), wanted, evaluator_,
                 [this] { return std::make_unique<GlRasterizer>(exporter_.renderer); });
  }

  /// Does a few frames of the job. Returns whether it has finished.
  bool run(KeyCode key) {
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
    if (finished) {
      notes_.add(job_->notes());
      exporter_.notices.warn(notes_);
      exporter_.notices.tell(report_);
    }
    if (finished || cancelled) job_.reset();
    return finished;
  }

  Exporter& exporter_;
  const Editor& editor_;
  Form& rows_;
  Agenda& agenda_;
  ExportForm form_;
  /// The user has been told that a file is there already.
  bool may_replace_ = false;
  Evaluator evaluator_;
  std::optional<Texture> texture_;
  bool stale_ = true;
  /// In stage units.
  Vec2 area_{1};
  double seconds_ = 0;
  std::string warning_;
  /// A new one needs another frame.
  std::string shown_warning_;
  std::string report_;
  NoteList notes_;
  std::optional<ExportJob> job_;
};

}  // namespace

std::unique_ptr<Dialog> make_export_dialog(Exporter& exporter, Form& rows, Agenda& agenda) {
  return std::make_unique<ExportDialog>(exporter, rows, agenda);
}

}  // namespace skewlab
