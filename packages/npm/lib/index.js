// The library. types/index.d.ts documents it.

import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { SkewlabError } from "./error.js";
import { flagsFor } from "./options.js";
import { Program } from "./program.js";

export { SkewlabError };

/** @typedef {import("../types/index.js").Scene} Scene */

/**
 * JSON would make null of what is not finite, and that means a key's default.
 * @param {object} value
 */
const asJson = (value) => JSON.stringify(value, (key, member) => {
  if (typeof member === "number" && !Number.isFinite(member)) throw new SkewlabError(`"${key}" cannot be ${member}.`);
  return member;
}, 2);

/**
 * Returns what the command prints, and its notes.
 * @param {Program} program
 * @param {string[]} words
 * @param {string} input
 * @param {string} [base]
 */
function run(program, words, input, base = ".") {
  if (!statSync(base, { throwIfNoEntry: false })?.isDirectory()) throw new SkewlabError(`base: ${base} is not a folder.`);
  const { status, output, messages } = program.capture(words, input, base);
  const lines = messages.replace(/^stdin:/gm, "scene:").split("\n").filter((line) => line && !line.startsWith("Run skewlab --help"));
  if (status === 0) return { output, notes: lines };
  const [, file, line] = status === 1 && /^(.+?)(?::(\d+))?: /.exec(lines[0]) || [];
  throw new SkewlabError(lines.join("\n"), file, line ? Number(line) : undefined);
}

/**
 * @param {Program} program
 * @param {string[]} words
 * @param {Scene} scene
 * @param {string} [base]
 */
function runOn(program, words, scene, base) {
  if (!scene || ArrayBuffer.isView(scene)) {
    throw new SkewlabError("a scene is an object, JSON text, builtin:NAME or a file's name.");
  }
  const isName = typeof scene === "string" && !/^\s*[[{]|\n/.test(scene);
  return run(program, [...words, "--", isName ? scene : "-"], typeof scene === "string" ? scene : asJson(scene), base);
}

/** @type {typeof import("../types/index.js").load} */
export async function load() {
  const program = await Program.load();

  /**
   * @param {Scene} scene
   * @param {import("../types/index.js").RenderOptions} options
   * @returns {{data: any, notes: string[]}}
   */
  function render(scene, options = {}) {
    const { format = "svg", base, player, ...rest } = options;
    if (!["svg", "html", "png", "pdf"].includes(format)) {
      throw new SkewlabError(`format is svg, html, png or pdf, not "${format}". GIF, WebP and MP4 need the desktop program, skewlab.`);
    }
    if (/** @type {string} */ (rest.theme) === "both" || (rest.slide === "all" && ["svg", "png"].includes(format))) {
      throw new SkewlabError("render makes one file. Call it once for each theme or slide.");
    }
    const folder = mkdtempSync(join(tmpdir(), "skewlab-"));
    try {
      const file = join(folder, `figure.${format}`);
      const flags = flagsFor("render", { ...rest, player: player && join(folder, "player.js") });
      const { notes } = runOn(program, ["render", ...flags, "-o", file], scene, base);
      const bytes = readFileSync(file);
      if (format === "png" || format === "pdf") return { data: bytes, notes };
      const address = player?.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      return { data: bytes.toString().replace('<script src="player.js">', () => `<script src="${address}">`), notes };
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  return {
    render,
    inspect: (scene, options = {}) => JSON.parse(runOn(program, ["inspect", ...flagsFor("inspect", options)], scene, options.base).output),
    convert(input, options) {
      const text = typeof input === "string" ? input : asJson(input);
      const { output, notes } = run(program, ["convert", ...flagsFor("convert", options ?? {}), "--json", "-"], text);
      return Object.defineProperty(JSON.parse(output), "notes", { value: notes });
    },
  };
}
