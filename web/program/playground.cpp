// The editor in a page. Its files are in memory, which web/js/playground/store.js keeps and hands out.

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "assets/builtin.hpp"
#include "base/number.hpp"
#include "bridge.hpp"
#include "export/format.hpp"
#include "export/scene_link.hpp"
#include "file_chooser.hpp"
#include "files/recovery.hpp"
#include "platform/system.hpp"
#include "ui/panels/top_bar.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/shell/test_report.hpp"
#include "ui/widgets/control_log.hpp"

namespace skewlab {
namespace {

namespace fs = std::filesystem;

/// It holds the name of the scene that is open.
Path last_scene_file() { return config_folder() / "open"; }
/// It holds the number of the slide that is being edited, or 0.
Path last_slide_file() { return config_folder() / "slide"; }

/// A browser hands over files without their folders, so one that the scene names elsewhere is found by its
/// name alone. Returns the names of all that it uses.
std::set<Path> link_sources(const OpenedScene& opened) {
  std::set<Path> names;
  for (const Path& source : source_files(opened)) {
    if (source == full_path(to_path(opened.name))) continue;
    names.insert(source.filename());
    std::error_code ignored;
    for (const Path& folder : {opened.scene.assets->folder(), Path()}) {
      const Path found = full_path(folder / source.filename());
      if (fs::exists(source, ignored) || !fs::exists(found, ignored)) continue;
      fs::create_directories(source.parent_path(), ignored);
      fs::create_symlink(found, source, ignored);
    }
  }
  return names;
}

std::set<Path> link_sources(const std::string& scene) {
  try {
    (void)link_sources(open_scene(scene));
    return link_sources(open_scene(scene));  // Its style and its slides' scenes can now name more.
  } catch (const Error&) {
    return {};  // It is no scene, or opening it will say what is wrong.
  }
}

class Playground {
 public:
  explicit Playground(const std::string& address)
      : app_(open_scene(std::string(opening_scene)), {},
             {[this] { return clipboard_; },
              [this](const std::string& text) { copied_ = clipboard_ = text; }}) {
    editing_.live.editor.set_theme(load_preferences().theme);
    editing_.address = address;
    editing_.is_clipboard_ready = [this] {
      wants_clipboard_ = !std::exchange(has_fresh_clipboard_, false);
      return !wants_clipboard_;
    };
    app_.notices().attempt([&] { resume(); });
  }

  Json answer(const Request& request) {
    for (const input::Event& event : request.events()) app_.push(event);
    if (request.is("frame")) return frame(request);
    if (request.is("paste")) paste(request);
    if (request.is("link"))
      return app_.notices().attempt([&] {
        write_file(to_path(request.member<std::string>("file")),
                   png_of_link(request.member<std::string>("fragment")));
      });
    if (request.is("queued")) return app_.has_events();
    if (request.is("folder"))
      return path_text(full_path(editing_.live.editor.scene().assets->folder() / "x").parent_path());
    if (request.is("sources")) return sources();
    if (request.is("warn")) app_.notices().tell(request.member<std::string>("text"), Notice::Tone::Error);
    if (request.is("take")) app_.notices().attempt([&] { take_files(request); });
    if (request.is("keep")) app_.notices().attempt([&] { keep(); });
    if (!request.is("probe")) return {};
    control_log().on = true;
    Json::Array notices;
    for (const Notice& notice : app_.notices().shown) notices.emplace_back(notice.text);
    return Json::Object{{"controls", controls_of(app_)},
                        {"notices", std::move(notices)},
                        {"busy", app_.next_frame_in() == 0.0}};
  }

 private:
  void resume() {
    if (fs::exists(last_scene_file())) kept_name_ = read_file(last_scene_file(), std::size_t{1} << 20);
    (void)link_sources(kept_name_);
    if (const std::optional<std::string> name = recovery_.claim_orphan()) {
      (void)link_sources(*name);
      recovery_.restore_orphan(editing_.file);
      (void)link_sources(editing_.file.as_shown());
      app_.follow_disk();
    } else if (is_builtin(kept_name_) || fs::exists(to_path(kept_name_))) {
      editing_.file.open(open_scene(kept_name_));
    }
    if (fs::exists(last_slide_file())) {
      const double number = parse_number(read_file(last_slide_file(), 64)).value_or(0);
      if (number >= 1 && number <= static_cast<double>(editing_.live.editor.document().slides.size()))
        editing_.live.editor.apply(action::ShowSlide{static_cast<std::size_t>(number) - 1});
    }
    editing_.files.tell_warnings();
  }

  /// With "asked", it comes from a menu. Otherwise the key that pastes comes next.
  void paste(const Request& request) {
    clipboard_ = request.member<std::string>("text");
    const bool is_typing = ImGui::GetIO().WantTextInput;
    has_fresh_clipboard_ = !is_typing;
    if (!request.member<bool>("asked")) return;
    if (!is_typing) return editing_.commands.start("Paste");
    for (const char32_t c : decode_utf8(clipboard_)) app_.push(input::Character{c});
  }

  [[nodiscard]] Json sources() const {
    Json::Array files;
    for (const Path& file : source_files(editing_.file.as_shown())) files.emplace_back(path_text(file));
    return files;
  }

  void keep() {
    recovery_.keep(editing_.file);
    if (std::exchange(kept_name_, editing_.file.name()) != editing_.file.name())
      write_file(last_scene_file(), kept_name_);
    const std::optional<std::size_t> slide = editing_.live.editor.slide();
    const std::string number = std::to_string(slide ? *slide + 1 : 0);
    if (std::exchange(kept_slide_, number) != number) write_file(last_slide_file(), number);
  }

  /// Of files that come together, those that a scene among them uses are not opened themselves. Nor is one
  /// that the open scene was missing.
  void take_files(const Request& request) {
    const std::optional<FileRequest> asked = std::exchange(asked_, std::nullopt);
    const bool was_missing =
        !editing_.live.editor.frame().problems().empty() || !editing_.file.faults().empty();
    std::set<Path> parts = link_sources(editing_.file.as_shown());
    if (!was_missing) parts.clear();
    std::vector<std::string> files;
    for (const Json& file : request.member<Json::Array>("files")) {
      files.push_back(*file.get<std::string>());
      if (!is_picture_name(to_path(files.back()))) parts.merge(link_sources(files.back()));
    }
    app_.follow_disk();
    std::erase_if(files, [&](const std::string& file) {
      const Path name = to_path(file).filename();
      const bool is_font = is_font_file(path_text(name));
      if (!parts.contains(name) && is_font)
        app_.notices().tell("Type " + path_text(name) + " in a font field to use it.");
      return parts.contains(name) || is_font;
    });
    if (files.empty()) return;
    const bool is_answer = asked && request.member<bool>("chosen");
    if (is_answer && asked->takes_several) {
      for (const std::string& file : files) app_.notices().attempt([&] { asked->then(to_path(file)); });
      return;
    }
    if (is_answer && (files.size() == 1 || std::ranges::count(asked->extensions, ".json") == 0)) {
      if (files.size() > 1) app_.notices().tell("Only one picture fits there, so the first was taken.");
      return asked->then(to_path(files.front()));
    }
    if (editing_.dialogs.is_open() || app_.mode() == Mode::Talk)
      throw Error("That was not opened. Close the dialog or the talk first, and give it again.");
    app_.push(input::Drop{std::move(files)});
  }

  Json frame(const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    app_.frame(glm::max(request.size(), 64), request.member<double>("scale"),
               request.member<double>("seconds"));
    editing_.gpu_panel().frame_seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    Json::Object state{{"wait", or_null(app_.next_frame_in())},
                       {"cursor", cursor_name(app_.cursor())},
                       {"title", scene_title(editing_.file) + " - skewlab"},
                       {"typing", ImGui::GetIO().WantTextInput},
                       {"caret", Json::Array{compat::caret().x, compat::caret().y}},
                       {"paste", std::exchange(wants_clipboard_, false)},
                       {"presenting", app_.mode() == Mode::Talk}};
    if (copied_) state.push_back({"copy", *std::exchange(copied_, std::nullopt)});
    if (wanted_file()) {
      asked_ = std::exchange(wanted_file(), std::nullopt);
      std::string accepted = ".ttf,.otf";
      for (const std::string_view extension : asked_->extensions) accepted.append(",").append(extension);
      state.push_back({"choose", accepted});
    }
    return state;
  }

  App app_;
  EditScreen& editing_ = app_.editing();
  Recovery recovery_{config_folder() / "recovery"};
  std::string kept_name_;
  std::string kept_slide_;
  std::string clipboard_;
  bool has_fresh_clipboard_ = false;
  bool wants_clipboard_ = false;
  std::optional<std::string> copied_;
  /// While the browser's picker is open.
  std::optional<FileRequest> asked_;
};

}  // namespace

std::span<const Format* const> all_formats() {
  static constexpr std::array formats{&png_format, &svg_format};
  return formats;
}

Json answer(const Request& request) {
  static std::optional<Playground> playground;
  if (!request.is("open")) return playground.value().answer(request);
  playground.emplace(request.member<std::string>("address"));
  ImGui::GetIO().ConfigMacOSXBehaviors = request.member<bool>("mac");
  return {};
}

}  // namespace skewlab
