#include "ui/panels/entity_clipboard.hpp"

#include "base/text.hpp"
#include "editor/starters.hpp"

namespace skewlab {

void copy_entities(const Editor& editor) {
  ImGui::SetClipboardText(
      clipping_text(clip(editor.frame(), editor.moment(), editor.selected_roots())).c_str());
}

void paste_clipboard(const Editing& ui, CopyAs& transforms) {
  Editor& editor = ui.editor();
  const char* held = ImGui::GetClipboardText();
  const std::string text = held != nullptr ? held : "";
  if (auto clipping = at_place("The clipboard", [&] { return read_clipping(text); }))
    return editor.apply(action::Paste{std::move(*clipping)});
  if (editor.selected()) return transforms.paste();
  if (trim(text).empty()) throw Error("The clipboard holds no entities and no text.");
  editor.apply(add_pasted_text(editor, text));
  ui.notices.tell("Pasted as text. To paste a transform, select its entity first.");
}

}  // namespace skewlab
