// What the two plugins share: the HTML of one page's figures.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

import { builtPath } from "./built.js";
import { SkewlabError } from "./error.js";
import { digest, figureFor, writeWhole } from "./fence-cache.js";

/** @typedef {import("../types/plugin.js").PluginOptions} PluginOptions */

/**
 * @param {PluginOptions} options
 * @param {string[]} more The names that only this plugin has.
 */
export function checkOptions(options, more = []) {
  const known = ["base", "cache", "assets", ...more];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new SkewlabError(`skewlab's plugin has no option "${unknown}". It has ${known.join(", ")}.`);
  if (options.assets && (typeof options.assets.folder !== "string" || typeof options.assets.url !== "string")) {
    throw new SkewlabError('skewlab\'s option "assets" is like { folder: "public/skewlab", url: "/skewlab/" }.');
  }
}

export class Page {
  /** @type {Set<string>} The files that its figures are made from. */
  sources = new Set();
  isLive = false;
  #count = 0;
  #program;
  #options;
  #folder;

  /**
   * @param {import("./program.js").Program} program
   * @param {PluginOptions} options
   * @param {string | undefined} file
   */
  constructor(program, options, file) {
    this.#program = program;
    this.#options = options;
    this.#folder = file ? dirname(file) : options.base ?? ".";
    this.name = file ? relative(".", file) : "markdown";
  }

  /**
   * @param {import("./fence-cache.js").Fence} fence
   * @returns {{html: string, isLive: boolean, notes: import("./fence-cache.js").Message[], error?: import("./fence-cache.js").Message}}
   */
  draw(fence) {
    const { cache = join("node_modules", ".cache", "skewlab"), assets } = this.#options;
    const { sources, error, notes, svg, id, live, theme } = figureFor(this.#program, fence, this.#folder, cache);
    for (const source of sources) this.sources.add(source);
    if (error) return { html: "", isLive: false, notes: [], error };
    // Several pages may be shown as one, as slides are.
    const still = svg.replaceAll(id, `s${digest(JSON.stringify([this.name, this.#count++, id])).slice(0, 10)}-`);
    if (!live) return { html: still, isLive: false, notes };
    this.isLive = true;
    const data = assets ? ` src="${this.#publish(Buffer.from(live, "base64"), ".png")}">` : `><script type="application/octet-stream">${live}</script>`;
    return { html: `<skewlab-figure theme="${theme}"${data}${still}</skewlab-figure>`, isLive: true, notes };
  }

  /** For a page that no bundler builds. */
  playerTag() {
    const player = readFileSync(builtPath("skewlab-player.js"));
    return this.#options.assets ? `<script src="${this.#publish(player, ".js")}" defer></script>` : `<script>${player}</script>`;
  }

  /**
   * Returns its address, fit for an attribute.
   * @param {Uint8Array} bytes
   * @param {string} extension
   */
  #publish(bytes, extension) {
    const { folder, url } = /** @type {NonNullable<PluginOptions["assets"]>} */ (this.#options.assets);
    const name = digest(bytes) + extension;
    if (!existsSync(join(folder, name))) writeWhole(join(folder, name), bytes);
    return url.replace(/([^/])$/, "$1/").replaceAll("&", "&amp;").replaceAll('"', "&quot;") + name;
  }
}

/** At the start of a fence's first line. MyST has it in braces. */
export const fenceName = /^\s*(?:\{skewlab\}|skewlab(?![\w-]))/i;

/** Round each figure. */
export const wrapper = 'class="skewlab" style="margin:1em 0"';
