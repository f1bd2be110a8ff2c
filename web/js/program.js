import start from "emscripten-glue";
import { drawPicture, loadPicture } from "./pictures.js";

/** The C++ program, and the canvas that it draws on. */
export class Program {
  /**
   * @param {ArrayBuffer} wasmBinary
   * @param {Uint8Array} [resources] The playground's art and fonts.
   */
  static async load(wasmBinary, resources) {
    return new Program(await start({ wasmBinary, resources, drawPicture }));
  }

  /** @param {Glue} glue */
  constructor(glue) {
    this.glue = glue;
    this.files = glue.FS;
    this.frames = 0;
    /** @type {WebGL2RenderingContext | null} */
    this.context = null;
    /** The most pixels that a drawing buffer has been found to take, across and down. */
    this.most = [Infinity, Infinity];
    window.skewlab = { call: (message) => this.call(message), frames: () => this.frames, heap: () => glue.HEAPU8.length };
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

  /** @param {WebGL2RenderingContext} context */
  drawOn(context) {
    this.context = context;
    this.glue.GL.makeContextCurrent(this.glue.GL.registerContext(context, { majorVersion: 2 }));
    // With OpenGL's own convention, Metal runs a compute pass before each draw that has flat varyings. Ours are the
    // same at every corner of a triangle.
    const provoking = context.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /**
   * Gives the drawing buffer room for a box, as densely as it can.
   * @param {{width: number, height: number}} box In CSS pixels.
   * @param {number} wanted Its pixels to a CSS pixel.
   * @param {boolean} isExact Otherwise the buffer only ever grows.
   * @returns {{width: number, height: number, density: number}}
   */
  makeRoom(box, wanted, isExact) {
    const context = /** @type {WebGL2RenderingContext} */ (this.context);
    const { canvas } = context;
    const density = Math.min(wanted, this.most[0] / box.width, this.most[1] / box.height);
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * density)));
    if (isExact ? canvas.width !== width : canvas.width < width) canvas.width = width;
    if (isExact ? canvas.height !== height : canvas.height < height) canvas.height = height;
    const [across, down] = [context.drawingBufferWidth, context.drawingBufferHeight];
    if (context.isContextLost() || (across >= canvas.width && down >= canvas.height)) return { width, height, density };
    // A browser gives less than was asked for, and does not say so.
    this.most = [across < canvas.width ? across : this.most[0], down < canvas.height ? down : this.most[1]];
    return this.makeRoom(box, wanted, true);
  }

  /** @param {Omit<Message, "do">} message */
  draw(message) {
    this.frames++;
    return this.call({ do: "frame", ...message });
  }

  /**
   * Has the browser decode those pictures of a file that the program cannot.
   * @param {string} file
   * @returns {Promise<boolean>} Whether it could read them all. The program tells of one that failed when it is used.
   */
  async loadPictures(file) {
    const wanted = /** @type {{key: string, type: string, file: string}[]} */ (this.call({ do: "pictures", file }));
    const results = await Promise.allSettled(wanted.map(async ({ key, type, file: copy }) => {
      const blob = new Blob([this.files.readFile(copy)], { type });
      this.files.unlink(copy);
      const [x, y] = await loadPicture(key, blob);
      this.call({ do: "loaded", key, x, y });
    }));
    return results.every(({ status }) => status === "fulfilled");
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} alpha
 */
export function contextOf(canvas, alpha) {
  const context = canvas.getContext("webgl2", { alpha, antialias: false, depth: false });
  if (!context) throw new Error("This browser has no WebGL 2, or it is turned off.");
  return context;
}
