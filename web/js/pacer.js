/**
 * Draws when asked to, and then for as long as the program wants frames.
 * @param {HTMLElement} area A change in its size, or in the screen's density, asks for a frame.
 * @param {(seconds: number) => number | null} draw Returns the seconds until the next is due, if one is.
 * @param {AbortSignal} [signal] Ends it.
 * @returns {{ask: () => void, drawNow: () => void}}
 */
export function pacer(area, draw, signal) {
  let asked = 0;
  let timer = 0;
  let last = performance.now();

  function ask() {
    clearTimeout(timer);
    asked ||= requestAnimationFrame(drawNow);
  }

  function drawNow() {
    const now = performance.now();
    cancelAnimationFrame(asked);
    clearTimeout(timer);
    asked = 0;
    const wait = signal?.aborted ? null : draw((now - last) / 1000);
    last = now;
    if (wait === 0) ask();
    else if (wait !== null) timer = setTimeout(ask, wait * 1000);
  }

  function followDensity() {
    ask();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true, signal });
  }

  const observer = new ResizeObserver(ask);
  observer.observe(area);
  signal?.addEventListener("abort", () => observer.disconnect());
  followDensity();
  return { ask, drawNow };
}
