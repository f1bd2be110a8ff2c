import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { compare, folder, probe, read, root, skewlab, until, write } from "./browser.js";
import { boxOf, click, downloaded, drop, open, pick, press, ready, saved, setField, titled } from "./playground.js";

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

test("words are typed on a slide, comments stay, and a reload comes back to that slide", async () => {
  const page = await open();
  await drop(page, write("typed.json", '// Mine.\n{ "slides": [{ "title": "One" }, { "title": "Two" }] }'));
  await titled(page, "typed.json");
  await click(page, "lists/1");
  await click(page, "top/Add");
  await click(page, "top/Text");
  await page.keyboard.type("Rept é");
  await press(page, "Escape");
  await page.reload();
  await ready(page);
  await click(page, "tree/text/row");
  const text = String(read(await downloaded(page, () => press(page, "Control+s"))));
  assert.ok(text.startsWith('// Mine.\n{ "slides": [{ "title": "One" }, { "title": "Two",'), text);
  assert.ok(text.includes('"text": "Rept é"'), text);
});
