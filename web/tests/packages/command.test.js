// The package's `skewlab` command, against the desktop program.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { compare, decode, newPage, until } from "../browser.js";
import { bin, installed, native, npm, project, put, root, run, square } from "./installed.js";

const builtIns = native(".", ["examples"]).stdout.match(/^\S+/gm);
const needGl = ["builtin:menko", "builtin:slam", "builtin:flip"];
const plain = builtIns.filter((name) => !needGl.includes(name));
const cases = join(root, "tests/data/cases");
const pixel = (file, x, y) => {
  const { data, width } = decode(readFileSync(file));
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
};

test("it is under 8 MB, packed or not, and has no install script", () => {
  const top = join(installed, "node_modules/skewlab");
  const sizes = readdirSync(top, { recursive: true }).map((name) => statSync(join(top, name))).filter((file) => file.isFile());
  assert.ok(sizes.reduce((sum, file) => sum + file.size, 0) < 8e6);
  const { version, scripts } = JSON.parse(readFileSync(join(top, "package.json")));
  assert.ok(statSync(join(root, `dist/skewlab-${version}.tgz`)).size < 8e6);
  assert.equal(scripts, undefined);
  assert.equal(npm(".", ["--version"]).stdout, `skewlab ${version}\n`);
});

test("every built-in that needs no GL gives the desktop's SVG", () => {
  const folder = project();
  assert.ok(plain.length >= 25);
  for (const [program, name] of [[npm, "npm"], [native, "native"]]) {
    program(folder, ["render", ...plain, "--time", "0.7", "--theme", "auto", "-o", `${name}/{name}.svg`]);
    program(folder, ["render", "builtin:talk", "--slide", "2", "-o", `${name}/slide.svg`]);
  }
  const differing = readdirSync(join(folder, "native")).filter((name) => !readFileSync(join(folder, "npm", name)).equals(readFileSync(join(folder, "native", name))));
  assert.deepEqual(differing, []);
});

test("the other commands print what the desktop's do", () => {
  for (const words of [["menko", "builtin:slam", "--json"], ["schema"], ["examples"], ["convert", "--from", "css", "--to", "pixi", "skewX(30deg) scale(2)"]]) {
    assert.equal(npm(".", words).stdout, native(".", words).stdout);
  }
  const folder = project({ "a.json": '{\n"entities": [{"skweX": 1}]}' });
  for (const [words, status] of [[["inspect", "a.json"], 1], [["inspect", "none.json"], 1], [["rendr"], 2]]) {
    assert.equal(npm(folder, words, { status }).stderr, native(folder, words, { status }).stderr);
  }
  assert.equal(JSON.parse(npm(folder, ["inspect", "-"], { input: JSON.stringify(square) }).stdout).entities.e.determinant, 1);
});

test("its PNGs look like the desktop's, in perspective and where planes cross too", () => {
  const crossed = (id, color, turn) => ({ id, x: -80, y: -80, width: 160, height: 160, color, transform: `rotateY(${turn}deg)` });
  const folder = project({ "crossed.json": { width: 300, height: 300, entities: [
    { x: 150, y: 150, preserve3d: true, transform: "perspective(500px) rotateX(-25deg)", children: [crossed("a", "#e33", 40), crossed("b", "#3ae", -40)] }] } });
  const scenes = ["builtin:shear", "builtin:plane", "builtin:corners", "builtin:box", "builtin:logo", "crossed.json"];
  npm(folder, ["render", ...scenes, "-o", "npm/{name}.png"]);
  native(folder, ["render", ...scenes, "-o", "native/{name}.png"]);
  for (const name of readdirSync(join(folder, "native"))) {
    const { decibels } = compare(readFileSync(join(folder, "npm", name)), readFileSync(join(folder, "native", name)));
    assert.ok(decibels > 35, `${name}: ${decibels} dB`);
  }
  assert.equal(native(folder, ["inspect", "npm/plane.png"]).stdout, native(folder, ["inspect", "builtin:plane"]).stdout, "it carries its scene");
});

test("its PDFs have the desktop's words and pictures", () => {
  const folder = project();
  npm(folder, ["render", ...plain, "-o", "npm/{name}.pdf"]);
  for (const name of ["plane", "shear", "chart"]) {
    native(folder, ["render", `builtin:${name}`, "-o", `native/${name}.pdf`]);
    const [ours, theirs] = ["npm", "native"].map((maker) => ({
      letters: run(folder, ["pdftotext", "-raw", `${maker}/${name}.pdf`, "-"]).stdout.replace(/\s/g, ""),
      picture: run(folder, ["pdftoppm", "-png", "-r", "72", `${maker}/${name}.pdf`], { encoding: "buffer" }).stdout,
    }));
    assert.equal(ours.letters, theirs.letters);
    assert.ok(compare(ours.picture, theirs.picture).far < 0.005, name);
  }
});

test("--check passes on what it wrote, and fails once the scene has changed", () => {
  const folder = project({ "図 a.json": square });
  for (const extension of ["svg", "png", "html", "pdf"]) {
    const words = ["render", "図 a.json", "-o", `out/é.${extension}`];
    npm(folder, words);
    npm(folder, [...words, "--check"]);
    assert.match(npm(folder, [...words, "--check", "--set", "e.skewX=20"], { status: 1 }).stderr, /é\.\w+: out of date/);
  }
  assert.deepEqual(pixel(join(folder, "out/é.png"), 10, 10), [255, 0, 0, 255]);
});

test("it reads the desktop's pictures, with their colour profiles, and says what it cannot", () => {
  const folder = project();
  const pictures = readdirSync(cases).filter((name) => /\.(png|jpe?g)$/.test(name)).map((name) => join(cases, name));
  native(folder, ["render", "builtin:shear", "-o", "lossy.webp", "--quality", "80"]);
  native(folder, ["render", "builtin:shear", "-o", "lossless.webp"]);
  pictures.push("lossy.webp", "lossless.webp");
  assert.ok(pictures.length > 4);
  for (const picture of pictures) {
    native(folder, ["render", picture, "--size", "60x60", "-o", "a.svg"]);
    npm(folder, ["render", picture, "--size", "60x60", "-o", "a.svg", "--check"]);
  }
  assert.match(npm(folder, ["inspect", join(cases, "photo.avif")], { status: 1 }).stderr, /npm package cannot read AVIF/);
  put(folder, { "font.json": { entities: [{ kind: "label", text: "a", font: "Noto Sans" }] }, "hebrew.json": { entities: [{ kind: "label", text: "שלום", x: 99, y: 99 }] } });
  assert.match(npm(folder, ["render", "font.json", "-o", "a.svg"], { status: 1 }).stderr, /only the desktop program reads installed fonts/);
  assert.match(npm(folder, ["render", "hebrew.json", "-o", "a.svg"]).stderr, /note: .*Only the desktop program reads installed fonts/);
  const withFile = ["render", "hebrew.json", "--set", "scene.style=style.json", "--strict", "-o", "a.svg"];
  put(folder, { "style.json": { font: "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf" } });
  native(folder, withFile);
  npm(folder, [...withFile, "--check", "--exact"]);
});

test("an SVG picture stays vectors, and loses its scripts", () => {
  const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" onload="alert(1)"><style>:root{--c:#00f} rect{fill:var(--c)}</style>
    <script>alert(2)</script><linearGradient id="g"><stop stop-color="#0f0"/></linearGradient><rect width="20" height="20"/>
    <circle cx="30" cy="10" r="9" fill="url(#g)"/><text y="5" font-size="5">Hi</text></svg>`;
  const folder = project({ "art.svg": art, "broken.svg": "<svg><g></svg>" });
  for (const extension of ["png", "svg", "pdf"]) {
    assert.match(npm(folder, ["render", "art.svg", "-o", `out.${extension}`]).stderr, /its text is set in Inter/);
  }
  assert.deepEqual([10, 30].map((x) => pixel(join(folder, "out.png"), x, 10)), [[0, 0, 255, 255], [0, 255, 0, 255]]);
  assert.doesNotMatch(readFileSync(join(folder, "out.svg"), "utf8"), /alert|<image|<text|id="g"/);
  assert.match(npm(folder, ["inspect", "broken.svg"], { status: 1 }).stderr, /broken.svg.*damaged/);
});

test("what needs GL is refused, and a live menko figure works", async () => {
  const folder = project();
  for (const [words, status] of [[["builtin:menko", "-o", "a.png"], 1], [["builtin:slam", "-o", "a.svg"], 1], [["builtin:shear", "-o", "a.mp4"], 2],
    [["builtin:shear", "-o", "a.gif"], 2], [["builtin:shear", "--ui", "-o", "a.png"], 1]]) {
    assert.match(npm(folder, ["render", ...words], { status }).stderr, /desktop program, skewlab/);
  }
  assert.match(npm(folder, ["present", "builtin:talk"], { status: 2 }).stderr, /desktop program/);
  assert.deepEqual(readdirSync(folder), []);
  assert.match(npm(folder, ["render", "builtin:menko", "-o", "a.html"]).stderr, /note: the still/);
  const page = await newPage();
  await page.goto(`file://${folder}/a.html`);
  await page.waitForSelector(".live[role=application]");
});

async function start(scope, folder, words, stream) {
  const child = spawn(join(bin, "skewlab"), words, { cwd: folder });
  scope.after(() => child.kill());
  return String(await once(child[stream], "data"));
}

test("--watch draws again after a save", async (scope) => {
  const folder = project({ "a.json": square });
  assert.match(await start(scope, folder, ["render", "a.json", "-o", "a.png", "--watch"], "stderr"), /Watching/);
  put(folder, { "a.json": { ...square, entities: [{ ...square.entities[0], color: "blue" }] } });
  await until(() => existsSync(join(folder, "a.png")) && pixel(join(folder, "a.png"), 10, 10)[2] === 255);
});

test("playground serves the editor on the loopback address", async (scope) => {
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await start(scope, ".", ["playground", "--port", "0"], "stdout"));
  const page = await newPage();
  await page.goto(address);
  await page.waitForFunction(() => window.skewlab?.frames() > 0);
  assert.equal((await fetch(`${address}package.json`)).status, 404);
  assert.match(npm(".", ["playground", "--port", port], { status: 1 }).stderr, /in use/);
});
