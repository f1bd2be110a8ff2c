/**
 * Draws when asked to, and then for as long as the program wants frames.
 * @param {HTMLElement} area A change in its size, or in the screen's density, asks for a frame.
 * @param {(seconds: number) => number | null} draw Returns the seconds until the next is due, if one is.
 * @returns {() => void} Asks for a frame.
 */
export function pacer(area, draw) {
  let asked = false;
  let timer = 0;
  let last = performance.now();

  function ask() {
    clearTimeout(timer);
    if (!asked) requestAnimationFrame(run);
    asked = true;
  }

  function run() {
    const now = performance.now();
    asked = false;
    const wait = draw((now - last) / 1000);
    last = now;
    if (wait === 0) ask();
    else if (wait !== null) timer = setTimeout(ask, wait * 1000);
  }

  function followDensity() {
    ask();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  }

  new ResizeObserver(ask).observe(area);
  followDensity();
  return ask;
}
