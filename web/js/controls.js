// The real buttons and inputs of a figure or a talk.

const icons = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
  previous: "M15.4 6.4 14 5l-7 7 7 7 1.4-1.4L9.8 12z",
  next: "M8.6 6.4 10 5l7 7-7 7-1.4-1.4 5.6-5.6z",
  full: "M4 4h6v2H6v4H4zm10 0h6v6h-2V6h-4zM4 14h2v4h4v2H4zm14 0h2v6h-6v-2h4z",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties = {}) {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element, properties);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof icons} icon
 * @param {string} label
 */
function mark(button, icon, label) {
  if (button.title === label) return;
  button.title = button.ariaLabel = label;
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icons[icon]}"/></svg>`;
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/**
 * @param {HTMLElement} panel
 * @param {(message: Message) => unknown} send
 * @returns {(sliders: SliderState[]) => void}
 */
function sliderRows(panel, send) {
  let layout = "";
  /** @type {{row: HTMLElement, input: HTMLInputElement, reading: HTMLElement}[]} */
  let rows = [];

  /**
   * @param {SliderState} slider
   * @param {number} index
   */
  function addRow(slider, index) {
    const row = add(panel, "label");
    row.style.setProperty("--accent", `rgb(${slider.color.join(" ")})`);
    add(row, "span", { textContent: slider.label });
    const input = add(row, "input", { type: slider.switch ? "checkbox" : "range" });
    if (!slider.switch) {
      // The steps count from `min`, and are to fall on round values.
      const min = Number((Math.floor(slider.min / slider.step + 1e-9) * slider.step).toPrecision(12));
      Object.assign(input, { min, max: slider.max, step: slider.step });
    }
    input.oninput = () => send({ do: "slider", index, value: slider.switch ? Number(input.checked) : input.valueAsNumber });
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
      input.valueAsNumber = slider.value;
      input.ariaValueText = slider.reading;
      write(reading, slider.reading);
    });
  };
}

/** @param {PlayerState} state */
function hintFor(state) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (state.menko) return `${isTouch ? "Tap the table. Then press" : "Press"}, pull away and let go to throw.`;
  if (!state.handles) return "";
  return isTouch ? "Tap something, then drag its handles." : "Point at something, and drag its handles.";
}

/**
 * Adds the controls under the stage.
 * @param {HTMLElement} main
 * @param {(message: Message) => unknown} send
 * @param {boolean} isTalk
 * @returns {(state: PlayerState) => void} Brings them up to date.
 */
export function addControls(main, send, isTalk) {
  const showSliders = sliderRows(add(main, "div", { className: "sliders" }), send);
  const bar = add(main, "div", { className: "bar" });
  /** @param {string} verb */
  const button = (verb) => add(bar, "button", { type: "button", onclick: () => send({ do: verb }) });
  const play = button("play");
  /** @param {PlayerState} state */
  const showBoth = (state) => {
    showSliders(state.sliders);
    play.hidden = state.duration === 0;
    mark(play, state.playing ? "pause" : "play", state.playing ? "Pause" : "Play");
  };

  if (isTalk) {
    mark(button("previous"), "previous", "Previous");
    const place = add(bar, "span", { className: "reading" });
    mark(button("next"), "next", "Next");
    mark(add(bar, "button", { onclick: toggleFullScreen, hidden: !document.fullscreenEnabled }), "full", "Full screen (F)");
    const title = add(main, "span", { className: "unseen", role: "status" });
    return (state) => {
      showBoth(state);
      write(place, state.slide ?? "");
      if (!state.playing) write(title, state.title ?? "");
      main.querySelector("img")?.setAttribute("alt", state.title ?? "");
      main.classList.toggle("quiet", state.cursor === "none" && !state.slide?.startsWith("1 "));
    };
  }

  const time = add(bar, "input", { type: "range", ariaLabel: "Time", step: "0.01" });
  time.oninput = () => send({ do: "seek", value: time.valueAsNumber });
  const hint = add(bar, "span", { className: "hint" });
  const reset = Object.assign(button("reset"), { textContent: "Reset" });
  return (state) => {
    showBoth(state);
    Object.assign(time, { hidden: state.duration === 0, max: state.duration, valueAsNumber: state.time });
    time.ariaValueText = `${state.time.toFixed(2)} s`;
    write(hint, hintFor(state));
    reset.disabled = !state.changed;
    bar.hidden = !hint.textContent && state.duration === 0 && state.sliders.length === 0;
  };
}
