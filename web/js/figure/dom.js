// Nothing here parses markup or writes a style attribute, so a strict content policy allows it all.

const icons = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
  previous: "M15.4 6.4 14 5l-7 7 7 7 1.4-1.4L9.8 12z",
  next: "M8.6 6.4 10 5l7 7-7 7-1.4-1.4 5.6-5.6z",
  full: "M4 4h6v2H6v4H4zm10 0h6v6h-2V6h-4zM4 14h2v4h4v2H4zm14 0h2v6h-6v-2h4z",
  close: "M6.4 5 12 10.6 17.6 5 19 6.4 13.4 12l5.6 5.6-1.4 1.4-5.6-5.6L6.4 19 5 17.6l5.6-5.6L5 6.4z",
  more: "M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z",
  less: "M5 11h14v2H5z",
  reset: "M12 6a7 7 0 1 1-7 7h2a5 5 0 1 0 5-5v3L7 7l5-4z",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof icons} icon
 * @param {string} label
 */
export function mark(button, icon, label) {
  if (button.title === label) return button;
  button.title = button.ariaLabel = label;
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(path).setAttribute("d", icons[icon]);
  button.replaceChildren(svg);
  return button;
}

/**
 * @param {ParentNode} parent
 * @param {keyof typeof icons} icon
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function addButton(parent, icon, label, onclick) {
  return mark(add(parent, "button", { type: "button", onclick }), icon, label);
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
