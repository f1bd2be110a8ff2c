import { add } from "./dom.js";
import { shrinkBuffer } from "./shared.js";

/** CSS pixels. */
const narrowBelow = 600;

/** @param {Layout} layout */
const sizeOf = ({ stage: [left, top, right, bottom] }) => [right - left, bottom - top];

/**
 * The live picture and its controls. It lies over the still, which keeps the place that the site's own styles give it,
 * and a spacer makes room for whatever the card needs below that.
 */
export class Card {
  isNarrow = false;
  #host;
  #still;
  #options;
  #holder;
  #spacer;
  #dialog;

  /**
   * @param {HTMLElement} holder It has the slot that shows the still.
   * @param {HTMLImageElement | SVGElement | null} still
   * @param {PageOptions} options
   * @param {AbortSignal} signal Takes it away.
   */
  constructor(holder, still, options, signal) {
    this.#host = /** @type {HTMLElement} */ (/** @type {ShadowRoot} */ (holder.getRootNode()).host);
    this.#holder = holder;
    this.#still = still;
    this.#options = options;
    this.element = add(holder, "div", { className: `card ${options.talk ? "talk" : "figure"}` });
    this.element.classList.toggle("page", this.#host.hasAttribute("page"));
    this.element.classList.toggle("clear", options.transparent);
    this.element.classList.toggle("alone", parent === window);
    // Until it is live, this is where Tab stops, so that no figure further down the page is passed over.
    this.stage = add(this.element, "div", { className: "stage", tabIndex: 0, role: "group", ariaLabel: options.talk ? "Slide" : "Live figure" });
    this.canvas = add(this.stage, "canvas", { width: 0, height: 0, ariaHidden: "true" });
    this.controls = add(this.element, "div", { className: "controls" });
    this.#spacer = add(holder, "div");
    this.#dialog = add(holder, "dialog", { ariaLabel: options.alt || "Figure", onclose: () => this.#leaveFullScreen() });

    const observer = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || this.layOut()));
    for (const element of [this.#host, this.#dialog, ...still ? [still] : []]) observer.observe(element);
    addEventListener("resize", () => this.layOut(), { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#dialog.close(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.show(false);
      for (const part of [this.element, this.#spacer, this.#dialog]) part.remove();
    });
  }

  get isFull() {
    return this.#dialog.open;
  }

  layOut() {
    const { element, isFull } = this;
    const place = (this.#still ?? this.#holder).getBoundingClientRect();
    const origin = this.#holder.getBoundingClientRect();
    // A slide show may scale the whole page.
    const scale = origin.width / this.#holder.offsetWidth;
    const [left, top, width, height] = [place.left - origin.left, place.top - origin.top, place.width, place.height].map((length) => length / (Math.abs(scale - 1) > 0.01 ? scale : 1));
    const isOverStill = !isFull && !element.classList.contains("page");
    for (const [side, length] of Object.entries({ left, top, width })) element.style.setProperty(side, isOverStill ? `${length}px` : null);

    const { narrow } = this.#options;
    const room = [element.offsetWidth, isOverStill ? Infinity : innerHeight - this.controls.offsetHeight];
    /** @param {Layout} layout */
    const scaleOf = (layout) => Math.min(...sizeOf(layout).map((side, axis) => room[axis] / side));
    this.isNarrow = narrow !== undefined && room[0] < narrowBelow && (isOverStill || scaleOf(narrow) > scaleOf(this.#options));
    const isAsStill = isOverStill && !this.isNarrow && this.#still && place.width * place.height > 0;
    const shape = isAsStill ? [place.width, place.height] : sizeOf(this.isNarrow && narrow ? narrow : this.#options);
    element.style.setProperty("--shape", shape.join(" / "));
    if (isFull) return;
    const more = element.offsetHeight - (this.#still ? Math.round(height) : 0);
    this.#spacer.style.height = `${more > 1 ? more : 0}px`;
  }

  /** @param {boolean} isLive Otherwise the still shows, and the canvas holds no memory. */
  show(isLive) {
    if (isLive === this.stage.classList.contains("live")) return;
    this.stage.classList.toggle("live", isLive);
    this.#still?.style.setProperty("opacity", isLive ? "0" : null);
    if (!isLive) Object.assign(this.canvas, { width: 0, height: 0 });
  }

  /** A dialog fills the window even where there is no full screen, as on an iPhone. */
  toggleFullScreen() {
    if (this.isFull) return this.#dialog.close();
    this.#dialog.append(this.element);
    this.#dialog.showModal();
    this.stage.focus();
    if (document.fullscreenEnabled) this.element.requestFullscreen().catch(() => {});
    this.layOut();
  }

  #leaveFullScreen() {
    this.#spacer.before(this.element);
    this.layOut();
    shrinkBuffer();
    this.element.dispatchEvent(new Event("shrunk"));
  }
}
