// The pointer and the keyboard, as the editor's input.

import { isMac, keyMessage, modifiersOf, placeOn } from "../input.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLTextAreaElement} field
 * @param {Send} send
 * @param {() => void} actNow
 */
export function followPointer(canvas, field, send, actNow) {
  // The browser's bits for the left, right and middle buttons are in the program's order.
  let held = 0;
  /** @param {PointerEvent} event */
  function follow(event) {
    if (!event.isPrimary) return;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (event.type !== "pointercancel") send({ do: "move", ...placeOn(canvas, event) });
    for (const button of [0, 1, 2].filter((bit) => (held ^ event.buttons) & (1 << bit))) {
      send({ do: "button", button, down: (event.buttons & (1 << button)) !== 0 });
    }
    if (held !== (held = event.buttons) && event.type === "pointerup") actNow();
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, follow);
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ do: "leave" }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    field.focus();
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -100 : -3;
    send({ do: "scroll", x: event.deltaX / notch, y: event.deltaY / notch });
  }, { passive: false });
}

/**
 * @param {HTMLTextAreaElement} field It has the focus, unseen, so that text can come from an input method, a touch
 *   keyboard or the clipboard.
 * @param {Send} send
 * @param {() => void} actNow
 * @param {(files: File[]) => void} pasteFiles
 */
export function followKeys(field, send, actNow, pasteFiles) {
  /** @type {Message | null} The key that pastes waits for the browser to hand over the clipboard. */
  let pasting = null;
  field.addEventListener("keydown", (event) => {
    // Safari sends the Enter that confirms a composition after that has ended, with this code.
    if (event.isComposing || event.keyCode === 229) return;
    const message = keyMessage(event);
    const { command } = modifiersOf(event);
    const isForBrowser = /^F1[12]$/.test(event.key) || (command && /^[RLWTN]$/.test(String(message.key)) && !event.shiftKey);
    if (command && message.key === "V" && !event.shiftKey && !event.altKey) pasting = message;
    else if (!isForBrowser) send(message);
    const writes = [...event.key].length === 1 && (!command || event.altKey);
    if (pasting !== message && !isForBrowser && !writes && event.key !== "Dead") event.preventDefault();
    // macOS tells of no release while Cmd is down.
    if (isMac && command && pasting !== message) send({ ...message, down: false });
    if (command || /^(Enter|F5)$/.test(event.key)) actNow();
  });
  field.addEventListener("keyup", (event) => send(keyMessage(event)));
  field.addEventListener("blur", () => send({ do: "key" }));
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    const [text, files] = [event.clipboardData?.getData("text/plain"), [...event.clipboardData?.files ?? []]];
    // A word processor copies a picture of its text too.
    if (files.length > 0 && (!text || text === files[0].name)) {
      pasteFiles(files);
    } else {
      send({ do: "paste", text, asked: !pasting });
      for (const down of pasting ? [true, false] : []) send({ ...pasting, do: "key", down });
    }
    pasting = null;
  });
  const type = () => {
    // The fonts have only the full-width katakana.
    send({ do: "type", text: field.value.replace(/[\uFF61-\uFF9F]+/g, (narrow) => narrow.normalize("NFKC")) });
    field.classList.remove("composing");
    field.value = "";
  };
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || type());
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", type);
  field.focus();
}
