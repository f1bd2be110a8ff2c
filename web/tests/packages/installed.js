// The npm package and the wheel, as scripts/test-sites has installed them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const installed = process.env.SKEWLAB_INSTALLED;
export const bin = join(installed, "node_modules/.bin");
export const root = resolve(import.meta.dirname, "../../..");

/** A new folder with these files, from which the installed packages can be imported. */
export function project(files = {}) {
  const folder = mkdtempSync(join(installed, "project-"));
  put(folder, files);
  return folder;
}

export function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content));
  }
}

export function run(cwd, [program, ...words], { status = 0, ...options } = {}) {
  const result = spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1e8, ...options });
  assert.equal(result.status, status, result.stdout + result.stderr);
  return result;
}

export const npm = (cwd, words, options) => run(cwd, [join(bin, "skewlab"), ...words], options);
export const native = (cwd, words, options) => run(cwd, [join(root, "build/skewlab"), ...words], options);

/** What a module of a user's project gets from these statements. */
export const imported = (statements) => import(pathToFileURL(join(project({ "a.js": statements }), "a.js")));

export const square = { width: 40, height: 20, entities: [{ id: "e", x: 0, y: 0, width: 20, height: 20, color: "#ff0000" }] };
