import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { address, bare, colorAt, compare, frames, newPage, openLive, phone, probe, read, root, sideways, skewlab, stroke, until, violations, write, zoomPage } from "./browser.js";

const calm = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" };
const whole = ["builtin:talk", "--slide", "all"];
const place = (page) => page.locator(".bar .reading").textContent();
const reaches = (page, wanted) => until(async () => await place(page) === wanted);

const own = [write("own.json", {
  entities: [{ id: "box", color: "#ff0000", x: 100, y: 200, width: 200, height: 200 }],
  slides: [{ name: "start", title: "One" }, { name: "é & more", title: "Two", sliders: ["box.skewX"] }, { title: "Three" }],
}), "--slide", "all"];

test("the built-in talk is paged through, and each slide matches its PNG", async () => {
  skewlab("render", ...whole, "-o", "slide{slide}.png");
  const page = await openLive(whole, calm);
  const count = Number((await place(page)).split(" / ")[1]);
  assert.ok(count >= 23);
  await bare(page, ".bar");
  for (let presses = 0; await place(page) !== `${count} / ${count}`; presses++) {
    assert.ok(presses < 3 * count);
    await page.keyboard.press(["PageDown", " ", "ArrowRight"][presses % 3]);
    await frames(page, 2);
  }
  // Going back, each slide has all its builds, as its still has.
  let compared = 0;
  for (let slide = count - 1; slide > 0; slide--) {
    while (await place(page) !== `${slide} / ${count}`) {
      await page.keyboard.press("PageUp");
      await frames(page, 2);
    }
    if (await page.locator("label").count() > 0) continue;
    const found = compare(await page.screenshot(), read(`slide${String(slide).padStart(2, "0")}.png`));
    assert.ok(found.decibels > 38, `slide ${slide}: ${JSON.stringify(found)}`);
    compared++;
  }
  assert.ok(compared >= 8);
});

test("each slide has a link, by name or number", async () => {
  const page = await openLive(own, calm, "#3");
  assert.equal(await place(page), "3 / 3");
  await page.keyboard.press("ArrowLeft");
  await reaches(page, "2 / 3");
  assert.ok(page.url().endsWith("#%C3%A9%20%26%20more"));
  await page.reload();
  await reaches(page, "2 / 3");
  assert.equal(await page.getByRole("status").textContent(), "Two");
  await page.evaluate(() => location.hash = "start");
  await reaches(page, "1 / 3");
});

test("a slider takes the arrows, and the remote still turns the slide", async () => {
  const page = await openLive(own, calm, "#2");
  const slider = page.getByRole("slider", { name: "skewX" });
  await slider.press("ArrowRight");
  await frames(page);
  assert.deepEqual([await slider.getAttribute("aria-valuetext"), await place(page)], ["1°", "2 / 3"]);
  await page.keyboard.press("PageDown");
  await reaches(page, "3 / 3");
});

test("a click, the buttons and F work, with transitions", async () => {
  const page = await openLive(own, { viewport: calm.viewport });
  await page.mouse.click(900, 500);
  await reaches(page, "2 / 3");
  await until(async () => await frames(page, 1) === await frames(page, 5));
  await page.getByRole("button", { name: "Previous" }).click();
  await reaches(page, "1 / 3");
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement !== null);
});

test("a swipe turns the slide either way, even from on a sprite", async () => {
  const page = await openLive(own, { ...phone, reducedMotion: "reduce" });
  const { y } = await page.locator("canvas").boundingBox();
  await stroke(page, [300, y + 150], [100, y + 150]);
  await reaches(page, "2 / 3");
  await stroke(page, [60, y + 90], [260, y + 90]);
  await reaches(page, "1 / 3");
  // Far under the slide.
  await stroke(page, [300, 600], [100, 600]);
  await reaches(page, "2 / 3");
});

test("a page that release e9ded46 saved comes alive with today's shared player", async () => {
  const samples = join(root, "tests/data/e9ded46");
  skewlab("render", "builtin:shear", "-o", "other.html", "--player", "skewlab.js");
  skewlab("render", join(samples, "every-kind.json"), "--slide", "changed", "-o", "changed.png");
  const page = await newPage({ ...calm, viewport: { width: 960, height: 540 } });
  await page.goto(`${address(write("released.html", readFileSync(join(samples, "page.html"))))}#changed`);
  await page.waitForSelector(".live");
  await reaches(page, "2 / 2");
  await bare(page, ".bar");
  for (let click = 0; click < 2; click++) await page.keyboard.press("ArrowRight");
  await until(async () => compare(await page.screenshot(), read("changed.png")).decibels > 45);
});

const onItsSide = { ...sideways, reducedMotion: "reduce" };

test("on a sideways phone nothing covers the slide, and the buttons take a finger", async () => {
  const page = await openLive(whole, onItsSide, "#21");
  const slide = await page.locator("canvas").boundingBox();
  const [bar, hint] = await Promise.all([".bar", ".hint"].map((part) => page.locator(part).boundingBox()));
  assert.ok(bar.x >= slide.x + slide.width && hint.y >= slide.y + slide.height && slide.width > 600);
  const next = await page.getByRole("button", { name: "Next" }).boundingBox();
  assert.deepEqual([next.width, next.height], [44, 44]);
  assert.deepEqual(await violations(page), []);
});

test("a talk that is pinched pans, and keeps its slide", async () => {
  const page = await openLive(own, onItsSide);
  await zoomPage(page, [400, 300], 3);
  assert.ok(await page.evaluate(() => visualViewport.scale) > 2);
  const left = await page.evaluate(() => visualViewport.offsetLeft);
  await stroke(page, [220, 100], [60, 100]);
  assert.ok(await page.evaluate(() => visualViewport.offsetLeft) > left + 20);
  assert.equal(await place(page), "1 / 3");
});

test("a table takes a finger only once it is tapped, and says so", async () => {
  const page = await openLive(whole, onItsSide, "#19");
  await stroke(page, [20, 180]);
  await reaches(page, "20 / 24");
  assert.match(await page.locator(".hint").textContent(), /Tap the table/);
  await stroke(page, [400, 200], [200, 200]);
  await reaches(page, "21 / 24");
  await stroke(page, [200, 200], [400, 200]);
  await reaches(page, "20 / 24");
  await stroke(page, [300, 220]);
  await stroke(page, [300, 220], [300, 300]);
  assert.deepEqual([(await probe(page)).throws, await place(page)], [1, "20 / 24"]);
});

test("a click on the ground of a table goes on with the talk", async () => {
  for (const slide of [20, 21]) {
    const page = await openLive(whole, calm, `#${slide}`);
    await page.mouse.click(300, 560);
    await reaches(page, `${slide + 1} / 24`);
  }
});

test("in the overview, Next moves the mark and a link closes it", async () => {
  const page = await openLive(own, calm);
  await page.keyboard.press("o");
  await page.getByRole("button", { name: "Next" }).click();
  await frames(page);
  assert.equal(await place(page), "1 / 3");
  await page.keyboard.press("Enter");
  await reaches(page, "2 / 3");
  await page.keyboard.press("o");
  await page.evaluate(() => location.hash = "1");
  await reaches(page, "1 / 3");
  await page.keyboard.press("ArrowRight");
  await reaches(page, "2 / 3");
});

test("a link finds its slide whatever that is called, or says that there is none", async () => {
  const odd = [write("odd.json", { slides: [{}, {}, { name: "2" }, { name: "Q & A" }, { name: "skew" }] }), "--slide", "all"];
  const page = await openLive(odd, calm, "#Q & A");
  assert.equal(await place(page), "4 / 5");
  for (const [link, slide] of [["Skew", 5], ["2", 3]]) {
    await page.evaluate((hash) => location.hash = hash, link);
    await reaches(page, `${slide} / 5`);
  }
  await page.keyboard.press("ArrowLeft");
  await reaches(page, "2 / 5");
  await page.reload();
  await reaches(page, "2 / 5");
  await page.evaluate(() => location.hash = "<b>lost");
  assert.equal(await page.getByRole("alert").textContent(), "This talk has no slide “<b>lost”.");
});

test("a talk asks to keep the screen on, and says when there is no WebGL 2", async () => {
  skewlab("render", ...own, "-o", "own.html");
  let page = await newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, "wakeLock", { value: { request: async (type) => (window.locked = type, { released: false }) } }));
  await page.goto(address("own.html"));
  await page.waitForFunction(() => window.locked === "screen");

  page = await newPage();
  await page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
  await page.goto(address("own.html"));
  assert.match(await page.getByRole("alert").textContent(), /Only the first slide.*no WebGL 2/);
});

test("a click glides, and is played backwards", async () => {
  const box = { id: "box", color: "#ff0000", x: 100, y: 200, width: 200, height: 200 };
  const slides = [{ entities: [box], clicks: [{ set: { "box.x": 900 }, transition: 1 }] }];
  const page = await openLive([write("clicks.json", { slides }), "--slide", "all"], { viewport: calm.viewport });
  const isRedAt = async (x) => String(await colorAt(page, x, 300)) === "255,0,0";
  assert.ok(await isRedAt(200));
  await page.keyboard.press("ArrowRight");
  await until(() => isRedAt(1095));
  assert.ok(!await isRedAt(200));
  await page.keyboard.press("ArrowLeft");
  await until(() => isRedAt(105));
});
