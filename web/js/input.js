// The browser's events as the messages of web/program/bridge.cpp.

export const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

/**
 * In the canvas's own pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {{clientX: number, clientY: number}} event
 */
export function placeOn(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: (event.clientX - box.left) * canvas.width / box.width,
    y: (event.clientY - box.top) * canvas.height / box.height,
  };
}

/** @param {KeyboardEvent | MouseEvent} event */
export function modifiersOf(event) {
  return { command: isMac ? event.metaKey : event.ctrlKey, shift: event.shiftKey, alt: event.altKey };
}

/**
 * The digit row stays digits on AZERTY, and a layout with no Latin letters falls back on positions.
 * @param {KeyboardEvent} event
 * @returns {Message}
 */
export function keyMessage(event) {
  const byPlace = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1];
  const isMarked = /^[ -~]$/.test(event.key) && !event.code.startsWith("Digit");
  const key = isMarked ? event.key.toUpperCase() : byPlace ?? event.key;
  return { do: "key", key, down: event.type === "keydown", ...modifiersOf(event) };
}
