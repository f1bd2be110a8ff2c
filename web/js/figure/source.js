// Where a figure's scene comes from: a PNG that carries it, in the chunks of app/io/bundle.cpp.

import { bytesOf, inflated } from "../bytes.js";

/** @param {Uint8Array<ArrayBuffer>} png */
function optionsIn(png) {
  const start = "skLB|page.json\0";
  const view = new DataView(png.buffer);
  for (let at = 8; at + 8 < png.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 4 + start.length)) !== start) continue;
    return inflated(png.subarray(at + 8 + start.length, at + 8 + view.getUint32(at)), "deflate").json();
  }
  throw new Error("It carries no live figure. Export it with --embed live, and keep it from programs that shrink pictures.");
}

/**
 * @param {HTMLElement} host
 * @param {HTMLImageElement | null} still
 */
async function fetched(host, still) {
  const address = host.getAttribute("src") || still?.currentSrc || still?.src;
  if (!address) throw new Error("It holds no <img>, and has no src.");
  if (new URL(address, document.baseURI).protocol === "file:") throw new Error("A browser lets no script read a file. Serve the page over HTTP.");
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {HTMLElement} host
 * @param {HTMLImageElement | null} still
 * @returns {Promise<{png: Uint8Array, options: PageOptions}>}
 */
export async function sourceOf(host, still) {
  const inline = host.querySelector("script[type='application/octet-stream']");
  const png = inline ? bytesOf(inline.textContent ?? "") : await fetched(host, still);
  return { png, options: host.dataset.options ? JSON.parse(host.dataset.options) : await optionsIn(png) };
}
