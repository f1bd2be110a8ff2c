// The player's WebAssembly, which the script holds as LZMA.

import packed from "emscripten-glue.wasm.lzma";
import unpacker from "unpacker.wasm";
import { bytesOf } from "../bytes.js";

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(...places: number[]) => number} LzmaUncompress
 */

const mostBytes = 8 << 20;
const propertiesSize = 5;
const headerSize = 13;

export async function unpackedPlayer() {
  const { instance } = await WebAssembly.instantiate(bytesOf(unpacker));
  const { memory, _initialize, malloc, LzmaUncompress } = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
  _initialize();
  const bytes = bytesOf(packed);
  const [input, output, sizesAt] = [malloc(bytes.length), malloc(mostBytes), malloc(8)];
  new Uint8Array(memory.buffer).set(bytes, input);
  const sizes = new Uint32Array(memory.buffer, sizesAt, 2);
  sizes.set([mostBytes, bytes.length - headerSize]);
  if (LzmaUncompress(output, sizesAt, input + headerSize, sizesAt + 4, input, propertiesSize) !== 0) {
    throw new Error("The player's script is damaged.");
  }
  return memory.buffer.slice(output, output + (sizes[0] ?? 0));
}
