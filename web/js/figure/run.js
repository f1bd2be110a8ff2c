import { pacer } from "../pacer.js";
import { addFigureControls } from "./controls.js";
import { add, isTouchScreen } from "./dom.js";
import { followPointer } from "./gestures.js";
import { graphics } from "./shared.js";
import { addTalkControls } from "./talk.js";

/** A page that is pinched is drawn more finely, up to this many pixels. */
const mostPixels = 8e6;

/**
 * Keeps the card in the scene's colours, and its words where a screen reader finds them.
 * @param {import("./card.js").Card} card
 * @returns {(state: PlayerState) => void}
 */
function followLook({ element, stage }) {
  const list = add(element, "ul", { className: "unseen", ariaLabel: "Text in the picture" });
  let written = "";
  return ({ scheme, colors, cursor, texts, playing }) => {
    element.style.colorScheme = scheme;
    for (const [name, color] of Object.entries(colors)) element.style.setProperty(`--${name}`, color);
    stage.style.cursor = cursor;
    if ((playing && written) || written === (written = JSON.stringify(texts))) return;
    list.replaceChildren();
    list.hidden = texts.length === 0;
    for (const textContent of texts) add(list, "li", { textContent });
  };
}

/**
 * Draws an open figure or talk whenever it changes, and gives it its controls.
 * @param {import("./shared.js").Shown} shown
 * @param {import("./card.js").Card} card
 * @param {object} page
 * @param {HTMLImageElement | null} page.still
 * @param {{sliders: HTMLElement, bar: HTMLElement} | null} page.reserved Null for a talk.
 * @param {() => boolean} page.isNear Whether it is on the screen, or nearly.
 * @param {() => void} page.onChange Told after the reader has changed it.
 * @param {(cause: unknown) => void} page.onFault
 * @param {AbortSignal} page.signal
 * @returns {Send}
 */
export function run(shown, card, { still, reserved, isNear, onChange, onFault, signal }) {
  let edits = 0;
  let wasReset = false;
  let hasDrawn = false;

  /** @param {number} seconds */
  function draw(seconds) {
    const { canvas, stage } = card;
    const area = stage.offsetWidth * stage.offsetHeight;
    const isWanted = isNear() || card.isFull || card.element.matches(":focus-within");
    if (area === 0 || (hasDrawn && !isWanted)) {
      card.show(false);
      return null;
    }
    const pinch = Math.max(1, Math.min(visualViewport?.scale ?? 1, Math.sqrt(mostPixels / area) / devicePixelRatio));
    const state = shown.draw(canvas, { density: devicePixelRatio * pinch, scale: isTouchScreen() ? 1.25 : 1, seconds, narrow: card.isNarrow });
    if (!state) return null;
    const height = card.controls.offsetHeight;
    for (const follow of followers) follow(state);
    if (card.controls.offsetHeight !== height) card.layOut();
    if (!hasDrawn) performance.mark("skewlab-live");
    hasDrawn = true;
    card.show(isWanted);
    if (edits !== (edits = state.edits ?? 0) || wasReset) queueMicrotask(onChange);
    wasReset = false;
    return isNear() || card.isFull ? state.wait : null;
  }

  const { ask, drawNow } = pacer(card.stage, (seconds) => {
    try {
      return draw(seconds);
    } catch (cause) {
      onFault(cause);
      return null;
    }
  }, signal);

  /** @type {Send} */
  function send(message) {
    if (signal.aborted) return null;
    if (message.do !== "get") ask();
    wasReset ||= message.byReader === true;
    return shown.call(message);
  }

  const followers = [followLook(card), followPointer(card, send, !reserved, signal),
    ...reserved ? addFigureControls(card, reserved, send, drawNow) : addTalkControls(card, still, send, signal)];
  graphics.addEventListener("restored", ask, { signal });
  visualViewport?.addEventListener("resize", ask, { signal });
  card.layOut();
  drawNow();
  return send;
}
