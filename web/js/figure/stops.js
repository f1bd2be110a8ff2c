import { add } from "./dom.js";

/** Past this many, marks would hide the picture. */
const mostMarks = 24;

/**
 * An element over each point and handle: its mark, its focus ring, and what a screen reader says of it.
 * @param {HTMLElement} stage
 * @param {(key: string) => void} focus Told which has the focus, or "" for none.
 * @returns {(state: PlayerState) => void} Brings them up to date.
 */
export function addStops(stage, focus) {
  const layer = add(stage, "div", { className: "stops" });
  /** @type {Map<string, HTMLElement>} */
  const known = new Map();
  let isUpdating = false;

  /** @param {string} key */
  function newStop(key) {
    const element = add(layer, "div", { className: "stop", tabIndex: 0, role: "slider", ariaRoleDescription: "handle" });
    element.onfocus = () => focus(key);
    element.onblur = ({ relatedTarget }) => isUpdating || (relatedTarget instanceof Node && layer.contains(relatedTarget)) || focus("");
    known.set(key, element);
    return element;
  }

  return ({ stops = [], playing }) => {
    isUpdating = true;
    const keys = new Set(stops.map(({ key }) => key));
    for (const [key, element] of known) if (!keys.has(key) && known.delete(key)) element.remove();
    layer.classList.toggle("bare", stops.filter(({ marked }) => marked).length > mostMarks);
    /** @type {HTMLElement | null} */
    let next = null;
    for (const { key, name, value, number, marked, place } of [...stops].reverse()) {
      /** @type {HTMLElement} */
      const element = known.get(key) ?? layer.insertBefore(newStop(key), next);
      const [left, top] = place.map((share) => `${100 * Math.min(Math.max(share, 0), 1)}%`);
      Object.assign(element.style, { left, top });
      element.classList.toggle("marked", marked && place.every((share) => share >= 0 && share <= 1));
      // A screen reader would say every frame's value.
      if (!playing || !element.matches(":focus")) {
        Object.assign(element, { ariaLabel: name, ariaValueText: value, ariaValueNow: String(number),
          ariaValueMin: String(Math.min(number, -1e9)), ariaValueMax: String(Math.max(number, 1e9)) });
      }
      next = element;
    }
    isUpdating = false;
  };
}
