import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { compare, folder, frames, newPage, probe, read, root, skewlab, until, write } from "./browser.js";
import { servePlayground } from "./server.js";

const playground = await servePlayground({ after });

async function settle(page) {
  await frames(page, 2);
  await until(async () => !(await probe(page)).busy);
}

async function ready(page) {
  await page.waitForFunction(() => window.skewlab?.frames() > 0);
  await probe(page);
  await page.mouse.move(3, 3);
  await settle(page);
  return page;
}

async function open() {
  const page = await newPage({ viewport: { width: 1400, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] });
  // Playwright starts to catch choosers some time after the first listener is added, which a key can beat.
  page.on("filechooser", () => {});
  await page.goto(playground);
  return ready(page);
}

async function boxOf(page, name) {
  return Object.entries((await probe(page)).controls).find(([path]) => `/${path}`.endsWith(`/${name}`))?.[1];
}

async function click(page, name) {
  await until(() => boxOf(page, name));
  const [left, top, right, bottom] = await boxOf(page, name);
  await page.mouse.click((left + right) / 2, (top + bottom) / 2);
  await settle(page);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

async function setField(page, name, text) {
  await click(page, `${name}/field`);
  await page.keyboard.type(text);
  await press(page, "Enter");
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return download.suggestedFilename();
}

async function pick(page, ...names) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  await chooser.setFiles(names.map((name) => join(folder, name)));
}

async function drop(page, ...names) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, names.map((name) => [name, [...read(name)]]));
}

const titled = (page, title) => until(async () => await page.title() === `${title} - skewlab`);
const saved = async (page) => JSON.parse(read(await downloaded(page, () => press(page, "Control+s"))));

test("a scene is edited, saved, and opened again in another browser", async () => {
  let page = await open();
  await setField(page, "skewX", "33");
  await press(page, "Control+s");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Mon thème");
  const name = await downloaded(page, () => press(page, "Enter"));
  assert.equal(name, "Mon thème.json");
  assert.equal(JSON.parse(read(name)).entities[0].children[0].skewX, 33);

  page = await open();
  await pick(page, name);
  await titled(page, name);
  await setField(page, "angle", "12");
  const [entity] = (await saved(page)).entities[0].children;
  assert.deepEqual([entity.skewX, entity.angle], [33, 12]);
});

test("edits and dropped pictures outlast a reload, and exports match the native ones", async () => {
  write("logo.svg", readFileSync(join(root, "assets/art/koi.svg")));
  execFileSync(join(root, "tests/support/python"), ["-c", "from PIL import Image; Image.radial_gradient('L').convert('RGB').save('dot.webp')"], { cwd: folder });
  const entities = [{ id: "logo", image: "art/logo.svg", x: 100, y: 100, width: 400 }, { id: "words", kind: "label", text: "せん断 \\(x^2\\)", x: 900, y: 60 }];
  const page = await open();
  await drop(page, "logo.svg", write("mine.json", { entities }));
  await titled(page, "mine.json");
  await drop(page, "dot.webp");
  await titled(page, "mine.json · edited");
  await setField(page, "skewY", "-20");
  await page.reload();
  await ready(page);
  await titled(page, "mine.json · edited");
  assert.deepEqual((await probe(page)).notices, []);
  const scene = await saved(page);
  assert.deepEqual(scene.entities.map(({ image, skewY }) => [image, skewY]), [["art/logo.svg", undefined], [undefined, undefined], ["dot.webp", -20]]);

  scene.entities[0].image = "logo.svg";
  skewlab("render", write("native.json", scene), "-o", "native.png");
  await press(page, "Control+e");
  const png = await downloaded(page, () => click(page, "export/Export"));
  assert.ok(compare(read(png), read("native.png")).decibels > 36);
  assert.equal(Object.keys(JSON.parse(skewlab("inspect", png)).entities).length, 3);
  await press(page, "Control+e");
  await click(page, "SVG");
  const svg = await downloaded(page, () => click(page, "export/Export"));
  execFileSync("rsvg-convert", [svg, "-o", "svg.png"], { cwd: folder });
  assert.ok(compare(read("svg.png"), read("native.png")).decibels > 30);

  await page.reload();
  await ready(page);
  await titled(page, "mine.json");
});

test("a PNG that carries an SVG opens, and a damaged file is refused by name", async () => {
  write("koi.svg", readFileSync(join(root, "assets/art/koi.svg")));
  skewlab("render", write("carried.json", { entities: [{ image: "koi.svg" }] }), "-o", "carried.png");
  const page = await open();
  await pick(page, "carried.png");
  await titled(page, "carried.png");
  assert.deepEqual((await probe(page)).notices, []);
  await drop(page, write("broken.svg", "<svg xmlns='http://www.w3.org/2000/svg'><g></svg>"));
  await until(async () => (await probe(page)).notices.some((notice) => /broken\.svg: .*cannot read this SVG/.test(notice)));
});

test("entities go through the system's clipboard", async () => {
  const page = await open();
  await drop(page, write("one.json", { entities: [{ id: "one", color: "#ff0000", width: 50, height: 50 }] }));
  await titled(page, "one.json");
  await press(page, "Control+a", "Control+c");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate((text) => navigator.clipboard.writeText(text), copied.replace("#ff0000", "#00ff00"));
  await press(page, "Control+v");
  assert.deepEqual((await saved(page)).entities.map(({ color }) => color), ["#ff0000", "#00ff00"]);
});

test("what a browser cannot do is absent", async () => {
  const page = await open();
  const present = async (...names) => (await Promise.all(names.map(async (name) => await boxOf(page, name) ? [name] : []))).flat();
  await click(page, "File");
  assert.deepEqual(await present("Save", "Quit", "Copy the picture"), ["Save"]);
  await press(page, "Escape", "Control+e");
  assert.deepEqual(await present("PNG", "SVG", "PDF", "GIF", "MP4", "HTML", "Frames", "Copy command", "Copy the picture"), ["PNG", "SVG"]);
});
