import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Starts resvg, and returns what program/host.hpp asks of it. */
export async function loadResvg() {
  const script = pathToFileURL(createRequire(import.meta.url).resolve("@resvg/resvg-wasm"));
  // It can be started only once, so this is a copy apart from any that the site's other plugins use.
  /** @type {typeof import("@resvg/resvg-wasm")} */
  const { initWasm, Resvg } = await import(new URL("index.mjs?skewlab", script).href);
  await initWasm(readFileSync(new URL("index_bg.wasm", script)));

  /**
   * @template {{free(): void}} Thing
   * @template Result
   * @param {Thing} thing
   * @param {(thing: Thing) => Result} use
   */
  function using(thing, use) {
    const result = use(thing);
    thing.free();
    return result;
  }

  return {
    /** @param {string} svg */
    drawSvg: (svg) => using(new Resvg(svg, { font: { fontBuffers: [] } }), (drawing) => using(drawing.render(), (image) => image.pixels)),
    /**
     * @param {string} svg
     * @param {Uint8Array[]} fontBuffers
     */
    simplifySvg: (svg, fontBuffers) => using(new Resvg(svg, { dpi: 96, font: { fontBuffers, defaultFontFamily: "Inter" } }), (drawing) => drawing.toString()),
  };
}
