import { modifiersOf, placeOn } from "./input.js";

/** CSS pixels that a finger moves sideways before it is a drag, and before it is a swipe. */
const [slop, swipe] = [10, 40];

/**
 * Gives the player the mouse and one finger. A finger scrolls the page unless it comes down on something that is there
 * to be dragged: a handle, a point, the selection, or a menko table that has been tapped.
 * @param {HTMLElement} stage
 * @param {() => HTMLCanvasElement | null} canvas Null while it is not live.
 * @param {(message: Message) => unknown} send
 * @param {boolean} swipes Whether a sideways stroke turns the slide. Otherwise it drags.
 */
export function followPointer(stage, canvas, send, swipes) {
  /** @type {PointerEvent | null} A touch that may yet be a tap, a drag or a scroll. */
  let undecided = null;
  let isHeld = false;
  let isOnTable = false;

  /** @param {PointerEvent} event */
  function move(event) {
    const live = canvas();
    if (!live) return;
    send({ do: "key", ...modifiersOf(event) });
    send({ do: "move", ...placeOn(live, event) });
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
    undecided = null;
    isHeld = false;
  }

  // On an upright phone, most of a talk's page is not the slide.
  (swipes && stage.parentElement || stage).addEventListener("pointerdown", (event) => {
    const live = canvas();
    const isForControl = event.target instanceof Element && event.target.closest("button, label");
    if (!live || !event.isPrimary || event.button !== 0 || isForControl) return;
    stage.setPointerCapture(event.pointerId);
    const grip = event.pointerType === "mouse" ? "thing" : send({ do: "grip", ...placeOn(live, event) });
    isOnTable = grip === "table";
    if (grip === "thing" || (isOnTable && document.activeElement === stage)) press(event);
    else undecided = event;
  });
  // Only this event can keep the browser from scrolling, and it comes after the one above.
  stage.addEventListener("touchstart", (event) => isHeld && event.preventDefault(), { passive: false });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (undecided && !swipes && Math.abs(event.clientX - undecided.clientX) > slop) press(undecided);
    if (!undecided) move(event);
  });
  stage.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const across = undecided ? event.clientX - undecided.clientX : 0;
    if (Math.abs(across) > swipe) {
      stage.blur();
      send({ do: across < 0 ? "next" : "previous" });
    } else if (undecided && isOnTable) {
      stage.focus({ preventScroll: true });
      move(event);
    } else if (undecided) {
      press(undecided);
    }
    release();
  });
  stage.addEventListener("pointercancel", () => {
    if (isHeld) send({ do: "cancel" });
    release();
  });
  // A finger leaves when it lifts, and what it has selected must stay.
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ do: "leave" }));
  stage.addEventListener("blur", () => stage.matches(":hover") || send({ do: "leave" }));
}
