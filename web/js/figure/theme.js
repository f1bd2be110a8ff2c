import { add } from "./dom.js";

/** @param {string} color In any of CSS's notations. */
function isBright(color) {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 128;
}

/**
 * @param {HTMLElement} host
 * @returns {string} Empty for the scene's own, as a page of release 1.0 has.
 */
export function themeOf(host) {
  const asked = host.getAttribute("theme")?.toLowerCase() ?? (host.dataset.options ? "" : "auto");
  if (["dark", "light", ""].includes(asked)) return asked;
  if (asked !== "auto") console.warn(`skewlab-figure: the theme must be auto, dark or light, not "${asked}".`);
  const { colorScheme, color } = getComputedStyle(host);
  const schemes = colorScheme.split(" ").filter((word) => word === "dark" || word === "light");
  if (schemes.length === 1) return schemes[0];
  return isBright(color) ? "dark" : "light";
}

/**
 * @param {ShadowRoot} root
 * @param {() => void} follow Told at once, and then whenever the theme may have changed.
 * @param {AbortSignal} signal
 */
export function watchTheme(root, follow, signal) {
  // It inherits the page's colours, and has a transition that tells of a change, whatever the cause.
  add(root, "span", { className: "sensor", ontransitionend: follow });
  const observer = new MutationObserver(follow);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  observer.observe(root.host, { attributeFilter: ["theme", "style", "class"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  follow();
}
