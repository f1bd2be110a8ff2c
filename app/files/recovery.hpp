#pragma once

#include <string>

#include "files/open_file.hpp"

namespace skewlab {

/// Keeps a copy of unsaved edits, and finds the copies of windows that died.
///
/// Each window has a pair of files: NAME.json, the copy, and NAME.lock, which it holds locked for as long as
/// it lives. So a copy whose lock can be taken is an orphan.
class Recovery {
 public:
  explicit Recovery(Path folder) : folder_(std::move(folder)) {}

  /// Writes the copy if the scene has changed, or removes it if there is nothing unsaved.
  void keep(const OpenFile& file);
  /// For when the user has chosen to leave the edits behind.
  void discard() { remove(own_); }

  /// Takes charge of an orphan, if there is one, and returns its scene's name.
  [[nodiscard]] std::optional<std::string> claim_orphan();
  /// Opens the orphan's scene with its edits, unsaved. If that throws, the orphan stays on disk.
  void restore_orphan(OpenFile& file);
  void discard_orphan() { remove(orphan_); }

 private:
  struct Claim {
    Path copy;
    std::shared_ptr<std::FILE> lock;
  };
  [[nodiscard]] static std::optional<Claim> claim(const Path& copy);
  static void remove(std::optional<Claim>& claimed);

  Path folder_;
  std::optional<Claim> own_;
  std::optional<Claim> orphan_;
  DocumentPtr kept_;
  /// The saved scene that the edits were made to, and its fingerprint.
  DocumentPtr base_;
  std::string base_print_;
  std::string kept_print_;
};

}  // namespace skewlab
