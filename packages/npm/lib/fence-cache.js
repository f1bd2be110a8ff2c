// Asks the program for a fence's figure, unless an earlier build has drawn it from the same text and files.

import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

import { builtPath } from "./built.js";
import { SkewlabError } from "./error.js";
import { forSystem } from "./paths.js";

/**
 * What `skewlab fence` reads and prints: see docs/markdown.md.
 * @typedef {{options: string, text: string, line: number}} Fence
 * @typedef {{line: number, message: string}} Message
 * @typedef {{sources: string[], error?: Message, notes: Message[], svg: string, id: string, live?: string, theme?: string}} Figure
 */

/** @param {string | Uint8Array} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 20);

/**
 * Builds that run side by side never see half a file.
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function writeWhole(file, content) {
  const temporary = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(temporary, content);
  renameSync(temporary, file);
}

/** @param {string} file */
const digestOf = (file) => statSync(file, { throwIfNoEntry: false })?.isFile() ? digest(readFileSync(file)) : "";

/**
 * @param {string} file
 * @returns {{line: number, digests: string[], figure: Figure} | null} Null for one that is missing or damaged.
 */
function readEntry(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return null;
  }
}

/** @type {string | undefined} */
let release;

/**
 * Its `sources` are full paths.
 * @param {import("./program.js").Program} program
 * @param {Fence} fence
 * @param {string} folder The page's.
 * @param {string | false} cache A folder.
 * @returns {Figure}
 */
export function figureFor(program, fence, folder, cache) {
  /** @param {Figure} figure */
  const located = (figure) => ({ ...figure, sources: figure.sources.map((name) => resolve(folder, forSystem(name))) });
  release ??= digestOf(builtPath("program.wasm.br")) + digestOf(builtPath("resources.bin.br"));
  const place = cache && resolve(cache);
  const file = place && join(place, `${digest(JSON.stringify([release, resolve(folder), fence.options, fence.text]))}.json`);
  const entry = file ? readEntry(file) : null;
  // Notes name lines of the page, so a figure that has any is drawn again when it moves.
  if (entry && (entry.line === fence.line || entry.figure.notes.length === 0)) {
    const figure = located(entry.figure);
    if (figure.sources.every((source, index) => digestOf(source) === entry.digests[index])) return figure;
  }
  const { status, output, messages } = program.capture(["fence"], JSON.stringify(fence), folder);
  if (status !== 0) throw new SkewlabError(messages.trim());
  /** @type {Figure} */
  const figure = JSON.parse(output);
  if (file && !figure.error) writeWhole(file, JSON.stringify({ line: fence.line, digests: located(figure).sources.map(digestOf), figure }));
  return located(figure);
}
