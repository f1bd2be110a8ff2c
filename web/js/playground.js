// The editor, in the page of web/index.html.

import { isMac, keyMessage, modifiersOf, placeOn } from "./input.js";
import { pacer } from "./pacer.js";
import { Program } from "./program.js";
import { Store } from "./store.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));
/** It has the focus, unseen, so that text can come from an input method, a touch keyboard or the clipboard. */
const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/** @param {(message: Message) => unknown} send */
function followPointer(send) {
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
    held = event.buttons;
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

/** @param {(message: Message) => unknown} send */
function followKeys(send) {
  /** @type {Message | null} The key that pastes waits for the browser to hand over the clipboard. */
  let pasting = null;
  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const message = keyMessage(event);
    const { command } = modifiersOf(event);
    const isForBrowser = /^F1[12]$/.test(event.key) || (command && /^[RLWTN]$/.test(String(message.key)) && !event.shiftKey);
    if (command && message.key === "V" && !event.shiftKey && !event.altKey) pasting = message;
    else if (!isForBrowser) send(message);
    const writes = [...event.key].length === 1 && (!command || event.altKey);
    if (pasting !== message && !isForBrowser && !writes && event.key !== "Dead") event.preventDefault();
    // macOS tells of no release while Cmd is down.
    if (isMac && command && pasting !== message) send({ ...message, down: false });
  });
  field.addEventListener("keyup", (event) => send(keyMessage(event)));
  field.addEventListener("blur", () => send({ do: "key" }));
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    send({ do: "paste", text: event.clipboardData?.getData("text/plain") });
    for (const down of pasting ? [true, false] : []) send({ do: "key", ...pasting, down });
    pasting = null;
  });
  const type = () => {
    send({ do: "type", text: field.value });
    field.value = "";
  };
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || type());
  field.addEventListener("compositionend", type);
  field.focus();
}

async function run() {
  const response = await fetch("playground.wasm");
  if (!response.ok) throw new Error(`playground.wasm: ${response.status}`);
  const program = await Program.load(await response.arrayBuffer());
  if (!program.drawOn(canvas, false)) throw new Error("This browser has no WebGL 2, or it is turned off.");

  /** @param {unknown} cause */
  const warn = (cause) => send({ do: "warn", text: `Edits will not outlast a reload, so save them. ${cause}` });
  const store = new Store(program.files, warn);
  const [restored] = await Promise.allSettled([store.restore()]);
  if (restored.status === "fulfilled") await Promise.all(restored.value.map((file) => program.loadPictures(file)));
  program.call({ do: "open", mac: isMac });

  let keeping = 0;
  function keep() {
    keeping = 0;
    program.call({ do: "keep" });
    store.sync();
  }

  let presenting = false;
  const ask = pacer(canvas, (seconds) => {
    // A phone lays the page out wider than its screen.
    const density = Math.min(devicePixelRatio, 2);
    const state = /** @type {PlaygroundState} */ (program.draw(canvas, density, density, seconds));
    status.hidden = true;
    document.title = state.title;
    field.inputMode = state.typing ? "text" : "none";
    if (state.copy !== undefined) {
      navigator.clipboard?.writeText(state.copy).catch((cause) => send({ do: "warn", text: `Not copied to other programs. ${cause}` }));
    }
    if (state.choose) Object.assign(picker, { accept: state.choose, value: "" }).click();
    if (state.presenting && !presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen();
    if (!state.presenting && presenting && document.fullscreenElement) document.exitFullscreen();
    presenting = state.presenting;
    store.sync();
    keeping ||= setTimeout(keep, 300);
    return state.wait;
  });

  /** @param {Message} message */
  function send(message) {
    ask();
    return program.call(message);
  }

  /**
   * @param {FileList | null | undefined} list
   * @param {boolean} chosen
   */
  async function take(list, chosen) {
    try {
      const files = await Promise.all([...list ?? []].map((file) => store.add(file)));
      await Promise.all(files.map((file) => program.loadPictures(file)));
      send({ do: "take", files, chosen });
    } catch (cause) {
      send({ do: "warn", text: `That could not be read. Give files, not a folder. ${cause}` });
    }
    field.focus();
  }

  if (restored.status === "rejected") warn(restored.reason);
  followPointer(send);
  followKeys(send);
  picker.addEventListener("change", () => take(picker.files, true));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files, false);
  });
  // The browser takes the Esc that ends full screen.
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !presenting) return;
    for (const down of [true, false]) send({ do: "key", key: "Escape", down });
  });
  document.addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", keep);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    keep();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

run().catch((cause) => {
  status.textContent = `skewlab cannot start. ${location.protocol === "file:" ? "Serve this folder over HTTP." : cause.message}`;
});
