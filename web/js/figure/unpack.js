// The player's WebAssembly, which the script holds as LZMA.

import packed from "emscripten-glue.wasm.lzma";
import unpacker from "unpacker.wasm";
import { bytesOf } from "../bytes.js";

/** @typedef {{memory: WebAssembly.Memory, malloc(size: number): number, LzmaUncompress(...places: number[]): number}} Unpacker */

const mostBytes = 8 << 20;
const propertiesSize = 5;
const headerSize = 13;

export async function unpackedPlayer() {
  const { instance } = await WebAssembly.instantiate(bytesOf(unpacker));
  const { memory, malloc, LzmaUncompress } = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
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
