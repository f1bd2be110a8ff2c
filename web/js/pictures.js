// The browser's side of web/program/pictures.hpp.

/** @type {Map<string, {image: HTMLImageElement, size: number[]}>} */
const loaded = new Map();

/**
 * An SVG's size by the rule of app/media/drawing.cpp, and the file with that size written in.
 * @param {Blob} blob
 * @returns {Promise<[Blob, number[]]>}
 */
async function withSize(blob) {
  const text = await blob.text();
  // A live figure's own are ready as they are, and a content policy may forbid DOMParser.
  const own = /^<svg xmlns="[^"]*" xmlns:xlink="[^"]*" width="([\d.]+)" height="([\d.]+)" viewBox="0 0 \1 \2">/.exec(text);
  if (own && !text.includes("foreignObject")) return [blob, own.slice(1).map(Number)];
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement) || root.querySelector("parsererror")) throw new Error("not an SVG");
  const [width, height] = [root.width, root.height].map(({ baseVal }) =>
    baseVal.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE ? 0 : baseVal.value);
  const box = root.hasAttribute("viewBox") ? root.viewBox.baseVal : { width: 300, height: 150 };
  const scale = width / box.width || height / box.height || 1;
  const size = [width || box.width * scale, height || box.height * scale];
  root.setAttribute("width", String(size[0]));
  root.setAttribute("height", String(size[1]));
  // A browser rounds an image's own size to whole pixels.
  if (!root.hasAttribute("viewBox")) root.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  // It is not drawn elsewhere either, and some browsers would refuse to give up the pixels.
  for (const html of root.querySelectorAll("foreignObject")) html.remove();
  return [new Blob([new XMLSerializer().serializeToString(root)], { type: blob.type }), size];
}

/**
 * @param {string} key
 * @param {Blob} blob
 * @returns {Promise<number[]>} Its width and height.
 */
export async function loadPicture(key, blob) {
  const [file, given] = blob.type === "image/svg+xml" ? await withSize(blob) : [blob, null];
  const image = new Image();
  // More content policies allow data: than blob:.
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: reader.result }));
  const size = given ?? [image.naturalWidth, image.naturalHeight];
  loaded.set(key, { image, size });
  return size;
}

/** @type {DrawPicture} */
export function drawPicture(key, [a, b, c, d, e, f, left, top, across, down, x, y], width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const picture = loaded.get(key);
  if (!context || !picture) return new Uint8ClampedArray();
  context.setTransform(a, b, c, d, e, f);
  context.roundRect(left, top, across, down, [{ x, y }]);
  context.clip();
  context.drawImage(picture.image, 0, 0, picture.size[0], picture.size[1]);
  return context.getImageData(0, 0, width, height).data;
}
