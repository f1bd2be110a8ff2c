// For the manual's site. Figures grow as their controls and phone layouts come in, which would push the heading that a
// link names off the screen. This keeps it there until the reader does something.

const keeper = new ResizeObserver(() => document.querySelector(":target")?.scrollIntoView());
keeper.observe(/** @type {HTMLElement} */ (document.querySelector("article")));
for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => keeper.disconnect(), { once: true, passive: true });
