#!/usr/bin/env node
// The package's `skewlab` command.

import { readSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

import { expanded } from "./paths.js";
import { Program } from "./program.js";

/** @param {Uint8Array} into */
function read(into) {
  try {
    return readSync(0, into);
  } catch (error) {
    // This is how a pipe ends on Windows.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EOF") return 0;
    throw error;
  }
}

// As when `head` has had enough.
process.stdout.on("error", () => process.exit(1));

// Most runs end before V8's optimised code would pay for its compiling.
setFlagsFromString("--wasm-tiering-budget=50000000");
const program = await Program.load();
process.exitCode = program.run(process.argv.slice(2).flatMap(expanded), {
  folder: ".",
  read,
  write: (stream, bytes) => void (stream === 1 ? process.stdout : process.stderr).write(bytes),
  showsProgress: process.stderr.isTTY,
  serve: async (port) => (await import("./playground.js")).servePlayground(port),
});
