import start from "emscripten-glue";
import { drawPicture, loadPicture } from "./pictures.js";

/** The C++ program, and the canvas that it draws on. */
export class Program {
  /** @param {ArrayBuffer} wasmBinary */
  static async load(wasmBinary) {
    return new Program(await start({ wasmBinary, drawPicture }));
  }

  /** @param {Glue} glue */
  constructor(glue) {
    this.glue = glue;
    this.files = glue.FS;
    this.frames = 0;
    window.skewlab = { call: (message) => this.call(message), frames: () => this.frames };
  }

  /**
   * @param {Message} message
   * @returns {unknown}
   */
  call(message) {
    const request = this.glue.stringToNewUTF8(JSON.stringify(message));
    const reply = JSON.parse(this.glue.UTF8ToString(this.glue._skewlab_call(request)));
    this.glue._free(request);
    if ("error" in reply) throw new Error(reply.error);
    return reply.value;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} alpha
   * @returns {boolean} Whether there is WebGL 2.
   */
  drawOn(canvas, alpha) {
    const context = canvas.getContext("webgl2", { alpha, antialias: false, depth: false });
    if (context) this.glue.GL.makeContextCurrent(this.glue.GL.registerContext(context, { majorVersion: 2 }));
    return context !== null;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} density Its pixels to a CSS pixel.
   * @param {number} scale Its pixels to a point of the controls.
   * @param {number} seconds
   * @returns {Drawn}
   */
  draw(canvas, density, scale, seconds) {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * density)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const drawn = /** @type {Drawn} */ (this.call({ do: "frame", width, height, scale, seconds }));
    canvas.style.cursor = drawn.cursor;
    this.frames++;
    return drawn;
  }

  /**
   * Has the browser decode those pictures of a file that the program cannot. The program tells of one that fails
   * when it is used.
   * @param {string} file
   */
  async loadPictures(file) {
    const wanted = /** @type {{key: string, type: string, file: string}[]} */ (this.call({ do: "pictures", file }));
    await Promise.allSettled(wanted.map(async ({ key, type, file: copy }) => {
      const blob = new Blob([this.files.readFile(copy)], { type });
      this.files.unlink(copy);
      const [x, y] = await loadPicture(key, blob);
      this.call({ do: "loaded", key, x, y });
    }));
  }
}
