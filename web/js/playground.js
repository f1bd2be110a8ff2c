// The editor, in the page of web/index.html.

import { isMac } from "./input.js";
import { pacer } from "./pacer.js";
import { Database } from "./playground/database.js";
import { followKeys, followPointer } from "./playground/events.js";
import { Store } from "./playground/store.js";
import { contextOf, Program } from "./program.js";
import { keepAwake } from "./wake_lock.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));
const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));

const hasLink = () => location.hash.startsWith("#scene=");

/** @returns {Promise<string | File>} Its text, or else its picture. */
async function readClipboard() {
  if (!navigator.clipboard?.read) throw new Error("This page may not read it.");
  const [item] = await navigator.clipboard.read();
  if (item?.types.includes("text/plain")) return (await item.getType("text/plain")).text();
  return item?.types.includes("image/png") ? new File([await item.getType("image/png")], "image.png") : "";
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function run() {
  const [code, resources] = await Promise.all(["playground.wasm", "resources.bin"].map(download));
  const program = await Program.load(code, new Uint8Array(resources));
  program.drawOn(contextOf(canvas, false));

  /** @param {string} text */
  const tell = (text) => send({ do: "warn", text });
  /** @param {unknown} cause */
  const warn = (cause) => tell(`Edits will not outlast a reload, so save them. ${cause}`);
  const store = new Store(program.files);
  const [restored] = await Promise.allSettled([Database.open(hasLink(), warn).then((database) => store.restore(database))]);
  if (restored.status === "fulfilled") await Promise.all(restored.value.map((file) => program.loadPictures(file)));
  program.call({ do: "open", mac: isMac, address: location.href });

  const sync = () => store.sync(() => /** @type {string[]} */ (program.call({ do: "sources" })));
  let keeping = 0;
  function keep() {
    keeping = 0;
    program.call({ do: "keep" });
    sync();
  }

  /** @type {AbortController | null} */
  let talk = null;
  /** @param {boolean} presenting */
  function followTalk(presenting) {
    if (presenting === (talk !== null)) return;
    talk?.abort();
    talk = presenting ? new AbortController() : null;
    if (talk) keepAwake(talk.signal);
    if (presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (!presenting && document.fullscreenElement) document.exitFullscreen();
  }

  const { ask, drawNow } = pacer(canvas, (seconds) => {
    // A phone lays the page out wider than its screen.
    const { width, height, density } = program.makeRoom(canvas.getBoundingClientRect(), Math.min(devicePixelRatio, 2), true);
    const state = /** @type {PlaygroundState} */ (program.draw({ width, height, scale: density, seconds }));
    canvas.style.cursor = state.cursor;
    status.hidden = true;
    document.title = state.title;
    field.inputMode = state.typing ? "text" : "none";
    if (state.typing) field.style.translate = state.caret.map((pixels) => `${pixels / density}px`).join(" ");
    if (state.copy !== undefined) copy(state.copy);
    if (state.paste) paste();
    if (state.choose) Object.assign(picker, { accept: state.choose, value: "" }).click();
    followTalk(state.presenting);
    sync();
    keeping ||= setTimeout(keep, 300);
    return state.wait;
  });

  /** @type {Send} */
  function send(message) {
    ask();
    return program.call(message);
  }

  /** Safari opens a picker, or lends its clipboard, only before the handler of a click or a key has returned. */
  function actNow() {
    for (let frames = 0; frames < 8 && program.call({ do: "queued" }); frames++) drawNow();
  }

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch (cause) {
      tell(`Not copied to other programs: the browser refused. ${isSecureContext ? cause : "Serve this page over HTTPS."}`);
    }
  }

  async function paste() {
    try {
      const held = await readClipboard();
      if (held instanceof File) take([held], { isPasted: true });
      else send({ do: "paste", text: held, asked: true });
    } catch {
      tell(`The browser did not hand over the clipboard. Press ${isMac ? "Cmd" : "Ctrl"}+V instead.`);
    }
  }

  /**
   * @param {Iterable<File>} list
   * @param {{chosen?: boolean, isPasted?: boolean}} how
   */
  async function take(list, { chosen = false, isPasted = false }) {
    try {
      const contents = await Promise.all([...list].map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
      const files = store.add(contents, String(program.call({ do: "folder" })), isPasted);
      await Promise.all(files.map((file) => program.loadPictures(file)));
      send({ do: "take", files, chosen });
    } catch (cause) {
      tell(`That could not be read. Give files, not a folder. ${cause}`);
    }
    field.focus();
  }

  /** It opens as a dropped PNG does, so unsaved edits are asked about first. */
  function openLink() {
    if (!hasLink()) return;
    const [fragment, file] = [location.hash.slice(1), "/tmp/link.png"];
    history.replaceState(null, "", location.pathname + location.search);
    if (send({ do: "link", fragment, file })) take([new File([program.files.readFile(file)], "shared.png")], {});
  }

  if (restored.status === "rejected") warn(restored.reason);
  else if (!navigator.locks) tell("This page is not served over HTTPS, so edits last only until its tab is closed.");
  followPointer(canvas, field, send, actNow);
  followKeys(field, send, actNow, (files) => take(files, { isPasted: true }));
  picker.addEventListener("change", () => take(picker.files ?? [], { chosen: true }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files ?? [], {});
  });
  // The browser takes the Esc that ends full screen.
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !talk) return;
    for (const down of [true, false]) send({ do: "key", key: "Escape", down });
  });
  document.addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", keep);
  addEventListener("hashchange", openLink);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    keep();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  openLink();
}

run().catch((cause) => {
  status.textContent = `skewlab cannot start. ${location.protocol === "file:" ? "Serve this folder over HTTP." : cause.message}`;
});
