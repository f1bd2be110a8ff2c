#pragma once

#include <array>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "base/note.hpp"
#include "io/bundle.hpp"
#include "media/picture.hpp"
#include "model/document.hpp"
#include "model/file_names.hpp"
#include "platform/file.hpp"

namespace skewlab {

class Assets;

/// A document with what it refers to.
struct Scene {
  DocumentPtr document;
  std::shared_ptr<Assets> assets;
};

/// The pictures, fonts, style and scenes that one scene names, each loaded on first use.
class Assets {
 public:
  /// Names are relative to `folder`. `including` lists this scene's file, and those whose slides led here.
  explicit Assets(Path folder = {}, std::vector<Path> including = {});

  [[nodiscard]] const Path& folder() const { return folder_; }

  /// Has these names stand for these bytes, and not for files.
  void carry(std::shared_ptr<const CarriedFiles> files) { carried_ = std::move(files); }
  [[nodiscard]] const std::shared_ptr<const CarriedFiles>& carried() const { return carried_; }
  [[nodiscard]] bool is_carried(const std::string& name) const {
    return carried_ && carried_->contains(name);
  }

  /// What the user should know about the scene file, and the pictures and scenes that have been read.
  [[nodiscard]] NoteList notes(std::optional<int> gpu_side = {}) const;

  /// The file that `name` stands for. Backslashes count as slashes, unless a file has them in its name.
  [[nodiscard]] Path locate(const std::string& name) const;

  /// How a scene in this folder names `file`.
  [[nodiscard]] std::string name_for(const Path& file) const;

  /// A picture that fails to load gives the last good one of that name, or else a placeholder; see problem().
  [[nodiscard]] const PicturePtr& picture(const std::string& name, const NumberList& crop = {});
  /// Work that any thread may do, after which picture(name) does not have to read the file.
  [[nodiscard]] std::function<void()> loading_of(const std::string& name);
  /// Whether picture(name) can be had without reading a file.
  [[nodiscard]] bool has_picture(const std::string& name) const;
  /// Why picture(name) is not the file as it now stands.
  [[nodiscard]] std::optional<std::string> problem(const std::string& name, const NumberList& crop = {});

  /// Something that is used as far as it could be loaded.
  template <typename Thing>
  struct Loaded {
    Thing thing;
    std::optional<std::string> problem;
  };
  /// The style in a file, with its fonts' files named from this folder.
  [[nodiscard]] const Loaded<Style>& style(const std::string& name);
  /// For an entity whose `font` is this, in a scene of that style.
  [[nodiscard]] const Loaded<const Typeface*>& typeface(const std::string& font, const Style& style);

  /// The scene that a slide shows. One that cannot be opened gives a stand-in that says so; see failure().
  [[nodiscard]] const Scene& scene(const std::string& name);
  /// The same, but it throws for a stand-in.
  [[nodiscard]] const Scene& valid_scene(const std::string& name);
  /// Has scene(name) give this document from now on, until its file changes.
  void replace_scene(const std::string& name, DocumentPtr document) {
    (void)scene(name);
    scenes_.at(name).scene.document = std::move(document);
  }
  /// Set if these are a stand-in's assets: why the real scene cannot be opened.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  /// Tells where the scene file names each asset, for messages, and what was noted in reading it.
  void set_source(std::map<std::string, std::string> mentions, NoteList notes) {
    // A style file that was read with the scene has told where it names its fonts.
    mentions.merge(mentions_);
    mentions_ = std::move(mentions);
    source_notes_ = std::move(notes);
  }
  /// `cause`, after where the scene file first mentions `name`, if it does.
  [[nodiscard]] std::string placed(const std::string& name, const std::string& cause) const;
  [[nodiscard]] bool is_mentioned(const std::string& name) const { return mentions_.contains(name); }
  /// The same assets for the scene once it is saved as `file`, in the same folder.
  void set_file(const Path& file) { including_ = {full_path(file)}; }

  /// Loads again whatever has changed on disk. Returns whether anything had.
  bool refresh();
  /// Goes up whenever refresh() loads a picture, font or style again.
  [[nodiscard]] std::size_t revision() const { return revision_; }

 private:
  struct PictureSlot {
    PicturePtr picture;
    FileStamp stamp;
    std::optional<std::string> problem;
  };
  struct SceneSlot {
    Scene scene;
    FileStamp stamp;
  };

  PictureSlot& slot(const std::string& name, const NumberList& crop);
  /// Of a font or style. It is then watched for changes.
  [[nodiscard]] std::string read_watched(const std::string& name, std::size_t limit);

  void add_fonts(const std::string& list, const Style& style, Typeface::Fonts& fonts,
                 std::optional<std::string>& problem);
  [[nodiscard]] static PictureSlot load(const std::string& name, const Path& file,
                                        const std::shared_ptr<const CarriedFiles>& carried);
  [[nodiscard]] SceneSlot load_scene(const std::string& name) const;

  Path folder_;
  std::vector<Path> including_;
  std::shared_ptr<const CarriedFiles> carried_;
  std::map<std::string, std::string> mentions_;
  NoteList source_notes_;
  std::optional<std::string> failure_;
  std::unordered_map<std::string, PictureSlot> pictures_;
  std::unordered_map<std::string, PictureSlot> crops_;
  std::map<std::string, std::shared_future<PictureSlot>> ahead_;
  std::map<std::string, Loaded<Style>> styles_;
  std::map<std::array<std::string, 4>, Loaded<const Typeface*>> typefaces_;
  std::map<std::string, FileStamp> watched_;
  std::map<std::string, SceneSlot> scenes_;
  std::size_t revision_ = 0;
};

}  // namespace skewlab
