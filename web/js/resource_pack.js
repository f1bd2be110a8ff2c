// What program/resource_pack.cpp calls. Emscripten puts it in its own script.

addToLibrary({
  /** @type {(address: number) => number} */
  skewlab_resource_pack: (address) => {
    if (address) HEAPU8.set(Module["resources"], address);
    return Module["resources"].length;
  },
});
