// The C++ command line, as WebAssembly, with its standard streams and its working folder in our hands.

import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

import { builtPath, unpacked } from "./built.js";
import { forProgram, forSystem, withProgramPaths } from "./paths.js";
import { loadResvg } from "./resvg.js";

/**
 * @typedef {object} Terminal
 * @property {string} folder
 * @property {(into: Uint8Array) => number} read Returns how many bytes it gave.
 * @property {(stream: number, bytes: Uint8Array) => void} write To 1 or 2.
 * @property {boolean} [showsProgress]
 * @property {(port: number) => void} [serve]
 *
 * @typedef {object} Glue What Emscripten's script returns.
 * @property {Record<string, any>} FS
 * @property {Record<string, string>} ENV
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(words: number) => number} _skewlab_run
 * @property {(address: number) => void} _free
 */

export class Program {
  /** @type {Promise<Program> | undefined} */
  static #loaded;

  /** A process has one. */
  static load() {
    return this.#loaded ??= Promise.all([unpacked("program.wasm"), unpacked("resources.bin"), loadResvg()])
      .then(([wasmBinary, resources, resvg]) => new Program({ wasmBinary, resources }, resvg));
  }

  #files;
  #resvg;
  /** @type {Glue | null} */
  #glue;
  /** @type {Terminal} */
  #terminal = { folder: ".", read: () => 0, write: () => {} };

  /**
   * @param {{wasmBinary: Uint8Array, resources: Uint8Array}} files
   * @param {object} resvg
   */
  constructor(files, resvg) {
    this.#files = files;
    this.#resvg = resvg;
    this.#glue = this.#start();
  }

  #start() {
    /** @type {Glue} */
    const glue = createRequire(import.meta.url)(builtPath("program.cjs"))({
      ...this.#files,
      host: { ...this.#resvg, serve: (/** @type {number} */ port) => this.#terminal.serve?.(port) },
      preRun: (/** @type {Glue} */ { ENV }) => {
        ENV.TMPDIR = forProgram(tmpdir());
        ENV.SKEWLAB_PLAYER = forProgram(resolve(process.env.SKEWLAB_PLAYER || builtPath("skewlab-player.js")));
      },
    });
    const { FS } = glue;
    const { read, write } = FS;
    FS.cwd = () => forProgram(resolve(this.#terminal.folder));
    /** @typedef {(stream: {fd: number}, heap: Int8Array, start: number, size: number, position?: number) => number} Transfer */
    /** @type {Transfer} */
    FS.read = (stream, heap, start, size, position) =>
      stream.fd === 0 ? this.#terminal.read(new Uint8Array(heap.buffer, start, size)) : read(stream, heap, start, size, position);
    /** @type {Transfer} */
    FS.write = (stream, heap, start, size, position) => {
      if (stream.fd > 2) return write(stream, heap, start, size, position);
      this.#terminal.write(stream.fd, new Uint8Array(heap.buffer, start, size).slice());
      return size;
    };
    for (const name of ["chmod", "lookupPath", "mkdir", "open", "readdir", "readlink", "rename", "rmdir", "stat", "unlink"]) {
      const call = FS[name];
      FS[name] = (/** @type {unknown[]} */ ...given) => call(...given.map((value) => typeof value === "string" ? forSystem(value) : value));
    }
    return glue;
  }

  /**
   * Returns the exit status.
   * @param {string[]} words
   * @param {Terminal} terminal
   */
  run(words, terminal) {
    const glue = this.#glue ?? this.#start();
    // If it crashes, the next command gets a new one.
    this.#glue = null;
    this.#terminal = terminal;
    glue.FS.streams[2].tty = terminal.showsProgress;
    const address = glue.stringToNewUTF8(JSON.stringify(withProgramPaths(words)));
    const status = glue._skewlab_run(address);
    glue._free(address);
    this.#glue = glue;
    return status;
  }

  /**
   * Runs a command, and returns what it printed.
   * @param {string[]} words
   * @param {string} input
   * @param {string} folder
   */
  capture(words, input = "", folder = ".") {
    let unread = Buffer.from(input);
    /** @type {Uint8Array[][]} */
    const written = [[], [], []];
    const status = this.run(words, {
      folder,
      read(into) {
        const count = unread.copy(into);
        unread = unread.subarray(count);
        return count;
      },
      write: (stream, bytes) => void written[stream].push(bytes),
    });
    const [, output, messages] = written.map((parts) => Buffer.concat(parts).toString());
    return { status, output, messages };
  }
}
