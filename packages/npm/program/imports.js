// What the C++ calls: see host.hpp. Emscripten puts it in its own script, and lib/program.js gives it `Module.host`.

addToLibrary({
  skewlab_draw_svg__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  skewlab_draw_svg: (svg, pixels) => {
    try {
      HEAPU8.set(Module["host"].drawSvg(UTF8ToString(svg)), pixels);
      return 0;
    } catch (error) {
      return stringToNewUTF8(error.message);
    }
  },

  skewlab_simplify_svg__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  skewlab_simplify_svg: (svg, fonts, count) => {
    const files = Array.from({ length: count }, (_, index) => {
      const [start, size] = HEAPU32.subarray(fonts / 4 + 2 * index);
      return HEAPU8.slice(start, start + size);
    });
    try {
      return stringToNewUTF8(Module["host"].simplifySvg(UTF8ToString(svg), files));
    } catch (error) {
      return stringToNewUTF8(error.message);
    }
  },

  skewlab_sleep: (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
  skewlab_serve: (port) => Module["host"].serve(port),
});
