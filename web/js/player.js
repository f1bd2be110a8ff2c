// The script that --player writes. It defines <skewlab-figure>.

import { SkewlabFigure } from "./figure/element.js";

/** A page of release 1.0 has its still, its scene and its options in a <main>. */
function wrapOlderPage() {
  const main = document.querySelector("main[data-skewlab]");
  if (!main) return;
  const figure = document.createElement("skewlab-figure");
  figure.toggleAttribute("page");
  figure.dataset.options = main.getAttribute("data-skewlab") ?? "";
  figure.append(...main.querySelectorAll("img, script"));
  main.replaceChildren(figure);
  if (JSON.parse(figure.dataset.options).transparent) document.documentElement.style.colorScheme = "light dark";
}

if (!customElements.get("skewlab-figure")) {
  wrapOlderPage();
  customElements.define("skewlab-figure", SkewlabFigure);
}
