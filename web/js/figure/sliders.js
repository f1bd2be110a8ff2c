import { add, write } from "./dom.js";

/** @type {WeakSet<HTMLInputElement>} Those under a finger that may yet be scrolling the page. */
export const undecided = new WeakSet();

/**
 * A browser moves a slider's thumb as soon as a finger lands on the track. This waits until the finger has slid or lifted.
 * @param {HTMLInputElement} input
 * @param {() => void} slide
 */
export function onSlide(input, slide) {
  const slop = 8;
  let [start, before] = [0, ""];
  const decide = () => undecided.delete(input) && input.value !== before && slide();
  input.oninput = () => undecided.has(input) || slide();
  input.onpointerdown = ({ pointerType, clientX }) => {
    [start, before] = [clientX, input.value];
    if (pointerType !== "mouse" && input.type === "range") undecided.add(input);
  };
  input.onpointermove = ({ clientX }) => Math.abs(clientX - start) > slop && decide();
  input.onpointerup = decide;
  input.addEventListener("touchend", () => {
    if (undecided.delete(input)) input.value = before;
  });
  input.onpointercancel = () => {
    if (undecided.has(input)) input.value = before;
  };
}

/**
 * @param {HTMLElement} panel
 * @param {Send} send
 * @returns {(sliders: SliderState[]) => void}
 */
export function sliderRows(panel, send) {
  let layout = "";
  /** @type {{row: HTMLElement, input: HTMLInputElement, reading: HTMLElement}[]} */
  let rows = [];

  /**
   * @param {SliderState} slider
   * @param {number} index
   */
  function addRow(slider, index) {
    const row = add(panel, "label");
    row.style.setProperty("--accent", slider.color);
    add(row, "span", { textContent: slider.label });
    const input = add(row, "input", { type: slider.switch ? "checkbox" : "range" });
    if (!slider.switch) {
      // The steps count from `min`, and are to fall on round values.
      const min = Number((Math.floor(slider.min / slider.step + 1e-9) * slider.step).toPrecision(12));
      Object.assign(input, { min, max: slider.max, step: slider.step });
    }
    onSlide(input, () => send({ do: "slider", index, value: slider.switch ? Number(input.checked) : input.valueAsNumber }));
    return { row, input, reading: add(row, "span", { className: "reading", ariaHidden: "true" }) };
  }

  return (sliders) => {
    const wanted = JSON.stringify(sliders.map(({ label, min, max }) => [label, min, max]));
    if (wanted !== layout) {
      panel.replaceChildren();
      rows = sliders.map(addRow);
      layout = wanted;
    }
    sliders.forEach((slider, index) => {
      const { row, input, reading } = rows[index];
      ["left", "top", "width", "height"].forEach((side, i) => row.style.setProperty(`--${side}`, `${100 * slider.box[i]}%`));
      input.checked = slider.value !== 0;
      if (slider.switch) return;
      if (!undecided.has(input)) input.valueAsNumber = slider.value;
      input.ariaValueText = slider.reading;
      write(reading, slider.reading);
    });
  };
}
