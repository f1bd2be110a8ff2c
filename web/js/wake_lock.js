/**
 * Keeps the screen on, where the browser allows that.
 * @param {AbortSignal} signal Ends it.
 */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  // A browser lets go of it when the page is hidden, and some give it only in answer to a key or a tap.
  async function renew() {
    const before = lock;
    const held = await before;
    if (lock !== before || held?.released === false || document.hidden || signal.aborted) return;
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  for (const type of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(type, renew, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
  renew();
}
