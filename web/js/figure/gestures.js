import { modifiersOf, placeOn } from "../input.js";

/** CSS pixels that a finger moves sideways before it is a drag, and before it is a swipe. */
const [slop, swipe] = [10, 40];
/** CSS pixels from a handle within which a finger takes it. */
const fingerReach = 22;

const isPageZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

/**
 * In full screen: two fingers and the wheel zoom.
 * @param {import("./card.js").Card} card
 * @param {Send} send
 * @param {() => void} giveUp Ends whatever the first finger began.
 */
function followZoom(card, send, giveUp) {
  const { stage, canvas } = card;
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  stage.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (fingers.set(event.pointerId, placeOn(canvas, event)).size > 1) giveUp();
  });
  stage.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), placeOn(canvas, event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (!other || !card.isFull) return;
    const factor = Math.hypot(to.x - other.x, to.y - other.y) / Math.hypot(from.x - other.x, from.y - other.y);
    const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    if (factor > 0 && factor < Infinity) send({ do: "zoom", factor, ...middle, dx: (to.x - from.x) / 2, dy: (to.y - from.y) / 2 });
  });
  stage.addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
  stage.addEventListener("wheel", (event) => {
    if (!card.isFull) return;
    event.preventDefault();
    send({ do: "zoom", factor: 1.002 ** -(event.deltaY * (event.deltaMode ? 30 : 1)), ...placeOn(canvas, event) });
  }, { passive: false });
}

/**
 * Gives the player the mouse and one finger. A finger scrolls the page unless it comes down on something that is there
 * to be dragged: a handle, a point, the selection, or a menko table that has been tapped.
 * @param {import("./card.js").Card} card
 * @param {Send} send
 * @param {boolean} swipes Whether a sideways stroke turns the slide. Otherwise it drags.
 * @param {AbortSignal} signal
 * @returns {(state: PlayerState) => void}
 */
export function followPointer(card, send, swipes, signal) {
  const { stage, canvas } = card;
  /** @type {PointerEvent | null} A touch that may yet be a tap, a drag or a scroll. */
  let undecided = null;
  /** @type {{x: number, y: number} | null} Where a pan of the zoomed picture has got to. */
  let panned = null;
  let isHeld = false;
  let isOnTable = false;
  let isTableAwake = false;
  let isZoomed = false;
  let slide = "";

  /** @param {PointerEvent} event */
  function placeOf(event) {
    const reach = event.pointerType === "mouse" ? 0 : fingerReach * canvas.width / canvas.getBoundingClientRect().width;
    return { ...placeOn(canvas, event), reach };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (canvas.width === 0) return;
    send({ do: "key", ...modifiersOf(event) });
    send({ do: "move", ...placeOf(event) });
  }

  /** @param {PointerEvent} event */
  function press(event) {
    undecided = null;
    isHeld = true;
    stage.focus({ preventScroll: true });
    move(event);
    send({ do: "button", down: true });
  }

  function release() {
    if (isHeld) send({ do: "button", down: false });
    undecided = panned = null;
    isHeld = false;
  }

  function giveUp() {
    if (isHeld) send({ do: "cancel" });
    release();
  }

  // On an upright phone, most of a talk's page is not the slide.
  (swipes ? card.element : stage).addEventListener("pointerdown", (event) => {
    const isForControl = event.target instanceof Element && event.target.closest("button, label");
    if (canvas.width === 0 || !event.isPrimary || event.button !== 0 || isForControl) return;
    stage.setPointerCapture(event.pointerId);
    const grip = event.pointerType === "mouse" && !isZoomed ? "thing" : send({ do: "grip", ...placeOf(event) });
    isOnTable = grip === "table";
    if (grip === "thing" || (isOnTable && (isTableAwake || event.pointerType === "mouse"))) press(event);
    else undecided = event;
  });
  // Only this event can keep the browser from scrolling, and it comes after the one above. In full screen, Chromium
  // would take a pan for a fling, and the next tap for stopping that.
  stage.addEventListener("touchstart", (event) => {
    if (isHeld || (card.isFull && event.target === canvas)) event.preventDefault();
  }, { passive: false });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const [across, down] = undecided ? [event.clientX - undecided.clientX, event.clientY - undecided.clientY] : [0, 0];
    if (undecided && isZoomed && Math.hypot(across, down) > slop) [panned, undecided] = [placeOn(canvas, undecided), null];
    if (undecided && !swipes && !isPageZoomed() && Math.abs(across) > slop) press(undecided);
    if (panned) {
      const from = panned;
      panned = placeOn(canvas, event);
      send({ do: "zoom", factor: 1, dx: panned.x - from.x, dy: panned.y - from.y });
    } else if (!undecided && (isHeld || event.pointerType === "mouse")) {
      move(event);
    }
  });
  stage.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const across = undecided ? event.clientX - undecided.clientX : 0;
    if (Math.abs(across) > swipe) {
      if (!isPageZoomed()) send({ do: across < 0 ? "next" : "previous" });
    } else if (undecided && isOnTable) {
      isTableAwake = true;
      stage.focus({ preventScroll: true });
      move(event);
    } else if (undecided) {
      press(undecided);
    }
    release();
  });
  stage.addEventListener("pointercancel", giveUp);
  // A finger leaves when it lifts, and what it has selected must stay.
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ do: "leave" }));
  stage.addEventListener("blur", () => {
    isTableAwake = false;
    if (!stage.matches(":hover")) send({ do: "leave" });
  });
  followZoom(card, send, giveUp);
  visualViewport?.addEventListener("resize", () => card.element.classList.toggle("pinched", isPageZoomed()), { signal });

  return (state) => {
    isZoomed = (state.zoom ?? 1) > 1;
    if (slide !== (slide = state.slide ?? "")) isTableAwake = false;
  };
}
