// What the build puts beside these scripts.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliDecompress } from "node:zlib";

/** @param {string} name */
export const builtPath = (name) => fileURLToPath(new URL(`../built/${name}`, import.meta.url));

/** @param {string} name Of a file that is kept compressed. */
export const unpacked = (name) => promisify(brotliDecompress)(readFileSync(builtPath(`${name}.br`)), { chunkSize: 1 << 23 });
