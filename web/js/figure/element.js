// <skewlab-figure>. Until it has drawn, and wherever it cannot, the picture inside it stays as it is.

import { Card } from "./card.js";
import { reserveControls } from "./controls.js";
import { add } from "./dom.js";
import style from "./figure.css";
import { run } from "./run.js";
import { requireContext, Shown } from "./shared.js";
import { sourceOf } from "./source.js";
import { addNotice } from "./talk.js";
import { themeOf, watchTheme } from "./theme.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @template Value */
class Deferred {
  /** @type {(value: Value) => void} */
  resolve = () => {};
  /** @type {(cause: unknown) => void} */
  reject = () => {};
  /** @type {Promise<Value>} */
  promise = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
}

export class SkewlabFigure extends HTMLElement {
  static observedAttributes = ["src"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {AbortController | null} While it is in a page. */
  #life = null;
  /** @type {Deferred<void>} */
  #ready = new Deferred();
  /** @type {Deferred<void>} A figure is opened only once it comes near the screen, has the focus, or is asked for. */
  #wanted = new Deferred();
  /** @type {Send | null} */
  #send = null;
  /** @type {Message[]} What was asked of it before it was ready. */
  #waiting = [];

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(style);
    this.#root.adoptedStyleSheets = [sheet];
  }

  get ready() {
    this.#wanted.resolve();
    return this.#ready.promise;
  }

  get theme() {
    return this.getAttribute("theme") ?? "auto";
  }

  set theme(name) {
    this.setAttribute("theme", name);
  }

  /** @param {string} target "ID.KEY" */
  get(target) {
    if (!this.#send) throw new Error("skewlab-figure: it is not ready. Await its `ready` first.");
    return this.#send({ do: "get", target });
  }

  /**
   * @param {string} target "ID.KEY"
   * @param {unknown} value As a scene file would have it.
   */
  set(target, value) {
    // JSON would make null of these, which means the default.
    if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) throw new Error(`skewlab-figure: "${target}" cannot be ${value}.`);
    this.#ask({ do: "set", target, value });
  }

  reset() {
    this.#ask({ do: "reset" });
  }

  play() {
    this.#ask({ do: "play", value: true });
  }

  pause() {
    this.#ask({ do: "play", value: false });
  }

  connectedCallback() {
    if (this.#life) return;
    const life = this.#life = new AbortController();
    this.#root.replaceChildren();
    const holder = add(this.#root, "div", { className: "holder" });
    add(holder, "slot");
    this.#ready.promise.catch(() => {});
    this.#live(holder, life).catch((cause) => this.#fail(life, cause));
  }

  disconnectedCallback() {
    // One that is only being moved is connected again by then.
    queueMicrotask(() => this.isConnected || this.#end());
  }

  attributeChangedCallback() {
    if (!this.#life) return;
    this.#end();
    this.connectedCallback();
  }

  #end() {
    const isSettled = this.#send !== null || this.#life?.signal.aborted;
    this.#life?.abort();
    if (isSettled) this.#ready = new Deferred();
    this.#life = this.#send = null;
  }

  /** @param {Message} message */
  #ask(message) {
    this.#wanted.resolve();
    if (this.#send) this.#send(message);
    else this.#waiting.push(message);
  }

  /**
   * @param {AbortController} life
   * @param {unknown} cause
   */
  #fail(life, cause) {
    if (life.signal.aborted) return;
    const isTalk = this.#root.querySelector(".talk") !== null;
    const reason = cause instanceof Error ? cause.message : String(cause);
    const address = this.getAttribute("src") ?? this.querySelector("img")?.getAttribute("src") ?? "";
    life.abort();
    this.#send = null;
    if (isTalk) addNotice(this.#root, `Only the first slide can be shown. ${reason}`);
    const error = new Error(`skewlab-figure: ${/^(data:|$)/.test(address) ? "the picture" : address} stays still. ${reason}`);
    console.warn(error.message);
    this.#ready.reject(error);
  }

  /** Its children may come after it, and a lazy picture is not to be fetched early. */
  async #still() {
    await null;
    if (document.readyState === "loading" && !this.querySelector("img")) {
      await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
    }
    const still = this.querySelector("img");
    if (!still) return /** @type {SVGElement | null} */ (this.querySelector(":scope > svg"));
    if (this.hasAttribute("page")) Object.assign(still.style, { display: "block", width: "100%", maxHeight: "100dvh", objectFit: "contain" });
    else if (getComputedStyle(still).maxWidth === "none") Object.assign(still.style, { maxWidth: "100%", ...still.hasAttribute("width") && { height: "auto" } });
    this.#wanted.promise.then(() => still.loading = "eager");
    if (!still.complete) await new Promise((done) => ["load", "error"].forEach((type) => still.addEventListener(type, done)));
    return still;
  }

  /**
   * @param {HTMLElement} holder
   * @param {AbortController} life
   */
  async #live(holder, life) {
    const { signal } = life;
    let isNear = false;
    const observer = new IntersectionObserver((entries) => {
      isNear = entries.at(-1)?.isIntersecting ?? false;
      if (isNear) this.#wanted.resolve();
      this.#send?.({ do: "theme", theme: themeOf(this) });
    }, { rootMargin: "200px" });
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
    this.addEventListener("focusin", () => this.#wanted.resolve(), { signal });

    const still = await this.#still();
    const image = still instanceof HTMLImageElement ? still : null;
    const { png, options } = await sourceOf(this, image);
    signal.throwIfAborted();
    if (image && !image.hasAttribute("alt") && options.alt) image.alt = options.alt;
    const card = new Card(holder, still, options, signal);
    if (!still && options.alt) card.stage.ariaLabel = options.alt;
    requireContext();
    const reserved = options.talk ? null : reserveControls(card.controls, options);
    card.layOut();

    await this.#wanted.promise;
    signal.throwIfAborted();
    const shown = await Shown.open(png, { ...options, theme: themeOf(this) });
    if (signal.aborted) return void shown.call({ do: "close" });
    signal.addEventListener("abort", () => shown.call({ do: "close" }));
    const send = run(shown, card, {
      still: image,
      reserved,
      signal,
      isNear: () => isNear,
      onChange: () => this.dispatchEvent(new Event("change", { bubbles: true })),
      onFault: (cause) => this.#fail(life, cause),
    });
    signal.throwIfAborted();
    this.#send = send;
    watchTheme(this.#root, () => send({ do: "theme", theme: themeOf(this) }), signal);
    for (const message of this.#waiting.splice(0)) {
      try {
        send(message);
      } catch (cause) {
        reportError(cause);
      }
    }
    this.#ready.resolve();
  }
}
