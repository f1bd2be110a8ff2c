// The buttons, keys and address of a talk.

import { keyMessage } from "../input.js";
import { keepAwake } from "../wake_lock.js";
import { addPlayButton } from "./controls.js";
import { add, addButton, isTouchScreen, write } from "./dom.js";
import { sliderRows } from "./sliders.js";

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/**
 * @param {ParentNode} parent
 * @param {string} text
 */
export function addNotice(parent, text) {
  return add(parent, "p", { className: "notice", role: "alert", textContent: text });
}

/** What follows the #, whether or not it was escaped. */
function linkInAddress() {
  return new URLSearchParams(`slide=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("slide") ?? "";
}

/**
 * @param {HTMLElement} card
 * @param {Send} send
 * @param {AbortSignal} signal
 * @returns {(state: PlayerState) => void} Keeps the address at the slide that is shown.
 */
function followAddress(card, send, signal) {
  let shown = "";
  /** @param {boolean} cut */
  function go(cut) {
    const slide = linkInAddress();
    if (send({ do: "go", slide, cut })) return;
    shown = "";
    const notice = addNotice(card, `This talk has no slide “${slide}”.`);
    setTimeout(() => notice.remove(), 8000);
  }
  go(true);
  addEventListener("hashchange", () => linkInAddress() === shown || go(false), { signal });
  return ({ link = "" }) => {
    if (link === shown) return;
    shown = link;
    location.replace(`${location.href.split("#")[0]}#${encodeURIComponent(link)}`);
  };
}

/**
 * @param {Send} send
 * @param {AbortSignal} signal
 */
function followKeys(send, signal) {
  /** @param {KeyboardEvent} event */
  function take(event) {
    const [{ key }, target] = [event, event.composedPath()[0]];
    const isForControl = target instanceof HTMLInputElement ? !key.startsWith("Page")
      : target instanceof HTMLButtonElement && target.matches(":focus-visible") && [" ", "Enter"].includes(key);
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(key)) return;
    event.preventDefault();
    const message = keyMessage(event);
    if (message.key !== "F") send(message);
    else if (message.down) toggleFullScreen();
  }
  addEventListener("keydown", take, { signal });
  addEventListener("keyup", take, { signal });
}

/**
 * @param {import("./card.js").Card} card
 * @param {HTMLImageElement | null} still
 * @param {Send} send
 * @param {AbortSignal} signal
 * @returns {((state: PlayerState) => void)[]} They bring the controls up to date.
 */
export function addTalkControls({ element, stage, controls }, still, send, signal) {
  stage.tabIndex = -1;
  keepAwake(signal);
  followKeys(send, signal);
  // A button that was clicked must not take the space bar from the talk.
  element.addEventListener("click", ({ detail, target }) => detail > 0 && target instanceof Element && target.closest("button")?.blur());
  const hint = add(controls, "span", { className: "hint" });
  const showSliders = sliderRows(add(controls, "div", { className: "sliders" }), send);
  const bar = add(controls, "div", { className: "bar" });
  const showPlay = addPlayButton(bar, send);
  addButton(bar, "previous", "Previous", () => send({ do: "previous" }));
  const place = add(bar, "span", { className: "reading" });
  addButton(bar, "next", "Next", () => send({ do: "next" }));
  addButton(bar, "full", "Full screen (F)", toggleFullScreen).hidden = !document.fullscreenEnabled;
  const title = add(element, "span", { className: "unseen", role: "status" });
  /** @param {PlayerState} state */
  const show = (state) => {
    showSliders(state.sliders);
    write(place, state.slide ?? "");
    write(hint, state.throws && isTouchScreen() ? "Tap the table. Then press, pull away and let go to throw." : "");
    if (!state.playing) write(title, state.title ?? "");
    still?.setAttribute("alt", state.title ?? "");
    element.classList.toggle("quiet", state.cursor === "none" && !state.slide?.startsWith("1 "));
  };
  return [followAddress(element, send, signal), showPlay, show];
}
