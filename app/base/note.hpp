#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace skewlab {

/// Something that the user should know, and that does not stop the work.
struct Note {
  std::string text;
  /// "talk.json:14". Empty if it is about the scene as a whole.
  std::string place;
  /// The index of the slide, and the id of the entity, in whose part of the file it was found.
  std::optional<std::size_t> slide;
  std::string entity;

  /// For the window, which shows one scene.
  [[nodiscard]] std::string sentence() const { return place.empty() ? text : place + ": " + text; }
  /// For a terminal.
  [[nodiscard]] std::string line(const std::string& scene) const {
    return (place.empty() ? scene : place) + ": note: " + text;
  }

  bool operator==(const Note&) const = default;
};

/// Notes in the order that they came, each once. Past a few dozen, one more says that there are others.
class NoteList {
 public:
  void add(Note note) {
    if (notes_.size() > most || std::ranges::find(notes_, note) != notes_.end()) return;
    notes_.push_back(notes_.size() < most ? std::move(note) : Note{"there are more notes than these."});
  }
  void add(const NoteList& others) {
    for (const Note& note : others) add(note);
  }

  [[nodiscard]] bool empty() const { return notes_.empty(); }
  [[nodiscard]] std::vector<Note>::const_iterator begin() const { return notes_.begin(); }
  [[nodiscard]] std::vector<Note>::const_iterator end() const { return notes_.end(); }

 private:
  static constexpr std::size_t most = 40;

  std::vector<Note> notes_;
};

}  // namespace skewlab
