// What the C++ calls. Emscripten puts it in its own script.

addToLibrary({
  skewlab_draw_picture__deps: ["$UTF8ToString"],
  /** @type {(key: number, numbers: number, width: number, height: number, pixels: number) => void} */
  skewlab_draw_picture: (key, numbers, width, height, pixels) => {
    const values = Array.from(HEAPF64.subarray(numbers / 8, numbers / 8 + 12));
    HEAPU8.set(Module["drawPicture"](UTF8ToString(key), values, width, height), pixels);
  },
});
