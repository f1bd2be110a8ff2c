// The one program and the one WebGL context of a page. Each figure is drawn there, and copied to its own canvas.

import { contextOf, Program } from "../program.js";
import { unpackedPlayer } from "./unpack.js";

/** @type {WebGL2RenderingContext | null} */
let context = null;
/** @type {Promise<Program> | undefined} */
let loading;
let losses = 0;
let isResting = false;
let opened = 0;

/** It sends "restored" when figures can be drawn again. */
export const graphics = new EventTarget();

/** A browser takes contexts from a tab that has many, so a new one is asked for less and less eagerly. */
async function lose() {
  context = null;
  isResting = true;
  (await loading)?.call({ do: "lose" });
  setTimeout(() => {
    isResting = false;
    graphics.dispatchEvent(new Event("restored"));
  }, 250 * 2 ** Math.min(losses++, 6));
}

/** Throws if there is no WebGL 2. */
export function requireContext() {
  if (context) return context;
  context = contextOf(document.createElement("canvas"), true);
  context.canvas.addEventListener("webglcontextlost", lose);
  return context;
}

/** Gives back the memory that a large picture took. */
export function shrinkBuffer() {
  if (context) Object.assign(context.canvas, { width: 1, height: 1 });
}

/** One figure or talk within the program. */
export class Shown {
  #program;
  #figure = opened++;

  /**
   * @param {Uint8Array} png
   * @param {PageOptions & {theme: string}} options
   */
  static async open(png, options) {
    loading ??= unpackedPlayer().then(Program.load);
    const program = await loading;
    const shown = new Shown(program);
    const file = `/figure${shown.#figure}.png`;
    program.files.writeFile(file, png);
    try {
      if (!await program.loadPictures(file)) throw new Error("This browser, or the page's content policy, refuses one of its pictures.");
      shown.call({ do: "open", file, ...options, calm: matchMedia("(prefers-reduced-motion: reduce)").matches });
      return shown;
    } catch (cause) {
      shown.call({ do: "close" });
      throw cause;
    } finally {
      program.files.unlink(file);
    }
  }

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** @param {Message} message */
  call(message) {
    return this.#program.call({ ...message, figure: this.#figure });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{density: number, scale: number, seconds: number, narrow: boolean}} frame `scale` is CSS pixels to a point.
   * @returns {PlayerState | null} Null while the context is lost.
   */
  draw(canvas, { density: wanted, scale, ...rest }) {
    if (isResting) return null;
    const source = requireContext();
    if (source.isContextLost()) return null;
    if (this.#program.context !== source) this.#program.drawOn(source);
    const { width, height, density } = this.#program.makeRoom(canvas.getBoundingClientRect(), wanted, false);
    const state = this.#program.draw({ figure: this.#figure, width, height, scale: scale * density, ...rest });
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const target = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    target.clearRect(0, 0, width, height);
    target.drawImage(source.canvas, 0, source.canvas.height - height, width, height, 0, 0, width, height);
    return /** @type {PlayerState} */ (state);
  }
}
