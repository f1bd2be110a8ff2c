// Brings to life the page that app/export/formats/html.cpp writes. Until it has drawn, and wherever it cannot, the
// still stays.

import packed from "emscripten-glue.wasm.gz";
import { addControls, toggleFullScreen } from "./controls.js";
import style from "./figure.css";
import { followPointer } from "./gestures.js";
import { keyMessage } from "./input.js";
import { pacer } from "./pacer.js";
import { Program } from "./program.js";

const main = /** @type {HTMLElement} */ (document.querySelector("[data-skewlab]"));
const stage = /** @type {HTMLElement} */ (main.querySelector(".stage"));
/** @type {{talk: boolean}} */
const page = JSON.parse(main.dataset.skewlab ?? "");
// In a frame, the host's page shows under the controls. Alone, it would be a white strip.
if (parent === window) main.style.minHeight = "100dvh";

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function open() {
  const wasm = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const program = await Program.load(await new Response(wasm).arrayBuffer());
  const file = "/page.png";
  program.files.writeFile(file, bytesOf(main.querySelector("script")?.textContent ?? ""));
  await program.loadPictures(file);
  program.call({ do: "open", file, ...page, calm: matchMedia("(prefers-reduced-motion: reduce)").matches });
  return program;
}

/**
 * @param {(message: Message) => unknown} send
 * @returns {(state: PlayerState) => void} Keeps the address at the slide that is shown.
 */
function followTalk(send) {
  const asked = () => new URLSearchParams(`slide=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("slide");
  send({ do: "go", slide: asked(), cut: true });
  addEventListener("hashchange", () => asked() === shown || send({ do: "go", slide: asked() }));
  let shown = "";

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const { key, target } = event;
    const isForControl = target instanceof HTMLInputElement ? !key.startsWith("Page")
      : target instanceof HTMLButtonElement && target.matches(":focus-visible") && [" ", "Enter"].includes(key);
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(key)) return;
    event.preventDefault();
    const message = keyMessage(event);
    if (message.key !== "F") send(message);
    else if (message.down) toggleFullScreen();
  }
  addEventListener("keydown", takeKey);
  addEventListener("keyup", takeKey);
  // A button that was clicked must not take the space bar from the talk.
  main.addEventListener("click", ({ detail, target }) => detail > 0 && target instanceof Element && target.closest("button")?.blur());

  return ({ link = "" }) => {
    if (link === shown) return;
    shown = link;
    location.replace(`${location.href.split("#")[0]}#${encodeURIComponent(link)}`);
  };
}

/**
 * @param {(message: Message) => unknown} send
 * @returns {(state: PlayerState) => void}
 */
function followFigure(send) {
  stage.addEventListener("keydown", (event) => send(keyMessage(event)) && event.preventDefault());
  return (state) => {
    stage.classList.toggle("keyed", state.menko);
    if (state.menko) Object.assign(stage, { tabIndex: 0, role: "application", ariaLabel: "Menko. Arrows aim, and Enter throws." });
  };
}

/** @param {Program} program */
function run(program) {
  /** @type {HTMLCanvasElement | null} */
  let canvas = null;
  let isSeen = true;
  let losses = 0;

  /** A browser takes contexts from a page that has many, so a new one is asked for, less and less eagerly. */
  function lose() {
    canvas?.remove();
    canvas = null;
    stage.classList.remove("live");
    program.call({ do: "lose" });
    isSeen = false;
    setTimeout(watch, 250 * 2 ** Math.min(losses++, 6));
  }

  function newCanvas() {
    const fresh = document.createElement("canvas");
    if (!program.drawOn(fresh, true)) return null;
    fresh.addEventListener("webglcontextlost", lose);
    return stage.appendChild(fresh);
  }

  /** @type {((state: PlayerState) => void)[]} */
  const followers = [];
  const ask = pacer(stage, (seconds) => {
    if (!isSeen || !(canvas ??= newCanvas())) return null;
    if (followers.length === 0) followers.push(page.talk ? followTalk(send) : followFigure(send), addControls(main, send, page.talk));
    const scale = devicePixelRatio * (matchMedia("(pointer: coarse)").matches ? 1.25 : 1);
    const state = /** @type {PlayerState} */ (program.draw(canvas, devicePixelRatio, scale, seconds));
    for (const follow of followers) follow(state);
    if (!stage.classList.contains("live")) performance.mark("skewlab-live");
    stage.classList.add("live");
    return state.wait;
  });

  /** @param {Message} message */
  function send(message) {
    ask();
    return program.call(message);
  }

  const observer = new IntersectionObserver((entries) => {
    isSeen = entries.at(-1)?.isIntersecting ?? false;
    ask();
  });
  function watch() {
    observer.disconnect();
    observer.observe(stage);
  }

  watch();
  stage.tabIndex = -1;
  followPointer(stage, () => canvas, send, page.talk);
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
}

// A page of many figures starts only those that come near the screen.
new IntersectionObserver((entries, observer) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  observer.disconnect();
  open().then(run);
}).observe(stage);
