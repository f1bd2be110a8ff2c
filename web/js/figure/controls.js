// The buttons and inputs of a figure.

import { keyMessage } from "../input.js";
import { add, addButton, isTouchScreen, mark, write } from "./dom.js";
import { onSlide, sliderRows, undecided } from "./sliders.js";
import { addStops } from "./stops.js";

/**
 * Empty rows, which hold the room that the controls will take.
 * @param {HTMLElement} controls
 * @param {PageOptions} options
 */
export function reserveControls(controls, options) {
  const sliders = add(controls, "div", { className: "sliders" });
  for (let row = 0; row < (options.sliders ?? 0); row++) add(sliders, "div", { className: "row" });
  const bar = add(controls, "div", { className: "bar", hidden: !options.timed });
  if (options.playground && /^https?:$/.test(new URL(options.playground, location.protocol === "file:" ? "https://site/" : location.href).protocol)) {
    add(add(controls, "div", { className: "bar link" }), "a", { href: options.playground, target: "_blank", rel: "noopener", textContent: "Open in the playground" });
  }
  return { sliders, bar };
}

/**
 * @param {HTMLElement} bar
 * @param {Send} send
 * @returns {(state: PlayerState) => void}
 */
export function addPlayButton(bar, send) {
  let isPlaying = false;
  const play = addButton(bar, "play", "Play", () => send({ do: "play", value: !isPlaying }));
  return ({ playing, duration }) => {
    isPlaying = playing;
    play.hidden = duration === 0;
    mark(play, playing ? "pause" : "play", playing ? "Pause" : "Play");
  };
}

/**
 * @param {HTMLElement} bar
 * @param {Send} send
 * @returns {(state: PlayerState) => void}
 */
function addTimeBar(bar, send) {
  const showPlay = addPlayButton(bar, send);
  const time = add(bar, "input", { type: "range", ariaLabel: "Time", step: "0.01" });
  onSlide(time, () => send({ do: "seek", value: time.valueAsNumber }));
  const hint = add(bar, "span", { className: "hint" });
  return (state) => {
    showPlay(state);
    Object.assign(time, { hidden: state.duration === 0, max: state.duration });
    if (!undecided.has(time)) time.valueAsNumber = state.time;
    if (!state.playing || !time.matches(":focus")) time.ariaValueText = `${state.time.toFixed(2)} s`;
    write(hint, state.menko ? `${isTouchScreen() ? "Tap the table. Then press" : "Press"}, pull away and let go to throw.` : "");
    bar.hidden = state.duration === 0 && !state.menko;
  };
}

/**
 * Reset, zoom and full screen, in the picture's corner.
 * @param {import("./card.js").Card} card
 * @param {Send} send
 * @returns {(state: PlayerState) => void}
 */
function addTools(card, send) {
  const tools = add(card.stage, "div", { className: "tools" });
  /** @param {number} factor */
  const zoom = (factor, dx = 0, dy = 0) => send({ do: "zoom", factor, x: card.canvas.width / 2, y: card.canvas.height / 2, dx, dy });
  const full = addButton(tools, "full", "Full screen", () => {
    card.toggleFullScreen();
    zoom(1);
  });
  const reset = addButton(tools, "reset", "Reset", () => send({ do: "reset", byReader: true }));
  const zooms = [addButton(tools, "less", "Zoom out", () => zoom(1 / 1.5)), addButton(tools, "more", "Zoom in", () => zoom(1.5))];
  card.element.addEventListener("shrunk", () => {
    zoom(1e-3);
    full.focus({ preventScroll: true });
  });
  card.stage.addEventListener("keydown", (event) => {
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    const isForButton = event.target instanceof HTMLButtonElement;
    if (!isForButton && send(keyMessage(event))) event.preventDefault();
    else if (card.isFull && pan) zoom(1, ...pan.map((way) => way * card.canvas.width / 10));
  });
  return ({ changed }) => {
    // It keeps the focus when it has done its work.
    reset.hidden = !changed && !reset.matches(":focus-visible");
    reset.ariaDisabled = String(!changed);
    for (const button of zooms) button.hidden = !card.isFull;
    mark(full, card.isFull ? "close" : "full", card.isFull ? "Leave full screen" : "Full screen");
  };
}

/**
 * @param {import("./card.js").Card} card
 * @param {{sliders: HTMLElement, bar: HTMLElement}} reserved
 * @param {Send} send
 * @param {() => void} drawNow
 * @returns {((state: PlayerState) => void)[]} They bring the controls up to date.
 */
export function addFigureControls(card, { sliders, bar }, send, drawNow) {
  const { stage } = card;
  const showSliders = sliderRows(sliders, send);
  const showStops = addStops(stage, (target) => {
    send({ do: "focus", target });
    // The next Tab is to find its handles there.
    if (target) drawNow();
  });
  /** @param {PlayerState} state */
  const showStage = ({ menko }) => {
    stage.tabIndex = menko ? 0 : -1;
    if (menko) Object.assign(stage, { role: "application", ariaLabel: "Menko. Arrows aim, and Enter throws." });
  };
  return [showStops, addTools(card, send), (state) => showSliders(state.sliders), addTimeBar(bar, send), showStage];
}
