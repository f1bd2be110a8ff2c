// A page that has come alive shows what the PNG does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { bare, compare, decode, folder, frames, openLive, probe, read, root, skewlab, write } from "./browser.js";

async function matchesPng(context, words, { least = 40, far = 0.0002, density = 1 } = {}) {
  skewlab("render", ...words, "--scale", String(density), "-o", "figure.png");
  const { width, height } = decode(read("figure.png"));
  const viewport = { width: width / density, height: height / density + 400 };
  const page = await openLive(words, { viewport, deviceScaleFactor: density, reducedMotion: "reduce" });
  await bare(page);
  await frames(page);
  const found = compare(await page.locator("canvas").screenshot(), read("figure.png"));
  context.diagnostic(`${found.decibels.toFixed(1)} dB, ${found.far} far, ${gzipSync(read("page.html")).length} bytes gzipped`);
  assert.ok(found.decibels > least && found.far <= far, JSON.stringify(found));
  return page;
}

const examples = skewlab("examples").match(/builtin:[\w-]+/g);
assert.ok(examples.length >= 28);
for (const name of examples) test(`${name} matches its PNG`, (context) => matchesPng(context, [name]));

test("a typical figure is under 1.2 MB gzipped, and the talk under 5 MB", () => {
  skewlab("render", "builtin:shear", "-o", "figure.html");
  assert.ok(gzipSync(read("figure.html")).length < 1.2e6);
  skewlab("render", "builtin:talk", "--slide", "all", "-o", "talk.html");
  assert.ok(read("talk.html").length < 5e6);
});

test("the player is under 1 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(root, "build-web/dist/skewlab-player.js"))).length < 1e6);
});

test("it is drawn for the screen's own pixels", (context) => matchesPng(context, ["builtin:rotation"], { density: 2 }));

test("a slide, a time, a theme, a change and a crop hold", async (context) => {
  await matchesPng(context, ["builtin:talk", "--slide", "5", "--theme", "light"]);
  await matchesPng(context, ["builtin:jellyfish", "--time", "1.2"]);
  const scene = write("own.json", { entities: [{ id: "a", image: "builtin:koi", x: 300, y: 200, overlays: ["basis"] }] });
  await matchesPng(context, [scene, "--set", "a.skewX=25", "--crop"]);
});

test("other scripts, emoji and formulas are set and wrapped as they are natively", (context) => {
  const texts = ["せん断（スキュー）は、面積を変えない。「行列」で書けば、ちょっと簡単です。", "שלום (abc) עולם مرحبا بالعالم",
    "well-known either/or 😀 Ελληνικά e\u0301 \u{1F1EF}\u{1F1F5}", "\\(\\sqrt[3]{\\mathbb{R}^n} \\sum_i \\vec{\\omega} \\left\\langle \\mathbf{x} \\right\\rangle\\)"];
  const entities = texts.map((text, i) => ({ kind: "label", text, x: 180 + 300 * i, y: 360, width: 250, fontSize: 44 }));
  return matchesPng(context, [write("words.json", { entities })]);
});

test("a large photo travels small and keeps its size and crop, and an SVG stays sharp", async (context) => {
  execFileSync(join(root, "tests/support/python"), ["-c", `
from PIL import Image
noise = Image.effect_noise((4000, 3000), 12)
Image.merge("RGB", [Image.linear_gradient("L").resize(noise.size), noise, Image.radial_gradient("L").resize(noise.size)]).save("photo.jpg")
Image.radial_gradient("L").convert("RGB").save("dot.webp")`], { cwd: folder });
  copyFileSync(join(root, "assets/art/koi.svg"), join(folder, "koi.svg"));
  const scene = write("photo.json", { entities: [
    { image: "photo.jpg", scaleX: 0.1, scaleY: 0.1, skewX: 10 }, { image: "photo.jpg", crop: [2000, 1000, 2000, 2000], width: 200, y: 400 },
    { image: "koi.svg", x: 650, y: 50, width: 500, angle: 10 }, { image: "dot.webp", x: 250, y: 400 }] });
  await matchesPng(context, [scene], { least: 36, far: 0.001 });
  assert.ok(read("page.html").length < read("photo.jpg").length);
});

test("menko comes to the native hash", async () => {
  const throws = [{ x: 40, y: 20, speed: 8000 }, { x: -70, y: -35, speed: 9500 }, { x: 10, y: 90, speed: 6000, shape: "rect" }];
  const cards = [[0, 0], [-95, 10], [60, 95], [20, -90]].map(([x, y], i) => ({ x, y, shape: i % 2 ? "rect" : "round" }));
  const hashes = new Set();
  for (const scene of ["builtin:slam", join(root, "tests/data/v1-additions/menko.json"), write("table.json", { menko: { cards, throws } })]) {
    const { hash } = JSON.parse(skewlab("menko", scene, "--json"));
    assert.equal((await probe(await openLive([scene], { reducedMotion: "reduce" }))).hash, hash);
    hashes.add(hash);
  }
  assert.equal(hashes.size, 3);
});
