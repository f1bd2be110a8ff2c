import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { address, bare, colorAt, compare, drag, folder, frames, newPage, openLive, phone, probe, read, root, skewlab, stroke, until, write } from "./browser.js";

// On a stage of 390 × 390, which a phone shows at its own size, the box runs from (95, 145) to (295, 245).
const box = { id: "box", color: "#ff0000", x: 95, y: 145, width: 200, height: 100 };
const small = { width: 390, height: 390, background: "#000000" };
const scene = write("box.json", { ...small, entities: [box] });
const narrow = { viewport: phone.viewport };

async function topHandle(page, density) {
  const [top] = (await probe(page)).skewHandles.toSorted((a, b) => a[1] - b[1]);
  return top.map((pixels) => pixels / density);
}

test("the mouse drags a handle, and Reset takes it back", async () => {
  const page = await bare(await openLive([scene], narrow));
  const before = await page.locator("canvas").screenshot();
  await page.mouse.move(150, 200);
  const bottom = (await probe(page)).skewHandles.toSorted((a, b) => b[1] - a[1])[0];
  await drag(page, bottom, [bottom[0] + 100, bottom[1]]);
  // 100 across over a height of 100.
  assert.ok(Math.abs((await probe(page)).selected.skewX - 45) < 0.6);
  assert.deepEqual(await colorAt(page, 330, 230), [255, 0, 0]);
  await page.getByRole("button", { name: "Reset" }).click();
  await page.mouse.move(10, 700);
  await frames(page);
  assert.equal(compare(await page.locator("canvas").screenshot(), before).decibels, Infinity);
});

test("a finger drags a handle, and elsewhere scrolls the page round the frame", async () => {
  skewlab("render", scene, "-o", "box.html");
  write("outer.html", `<meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">
    <iframe src="box.html" style="display:block;border:0;width:100%;height:440px"></iframe><script>window.skewlab={frames(){}}</script>`);
  const page = await newPage(phone);
  await page.goto(address("outer.html"));
  const frame = page.frames()[1];
  await frame.waitForSelector(".live");
  await stroke(page, [150, 230], [150, 80]);
  assert.ok(await page.evaluate(() => scrollY) > 50);
  assert.equal((await probe(frame)).selected, undefined);
  await until(async () => page.evaluate(async () => {
    scrollTo(0, 0);
    await new Promise((done) => setTimeout(done, 200));
    return scrollY === 0;
  }));

  await stroke(page, [150, 200]);
  const top = await topHandle(frame, 3);
  await stroke(page, top, [top[0] - 58, top[1] - 90]);
  // The top edge goes 58 to the left over a height of 100: atan 0.58.
  assert.ok(Math.abs((await probe(frame)).selected.skewX - 30.1) < 0.6);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("what is dragged stays within reach", async () => {
  const page = await openLive([scene], narrow);
  await drag(page, [150, 220], [150, 700]);
  // The grip is 75 under the top of the box, and stops at the stage's edge.
  assert.deepEqual([await colorAt(page, 120, 390 - 75 - 5), await colorAt(page, 120, 390 - 75 + 5)], [[0, 0, 0], [255, 0, 0]]);
});

test("the wheel scrolls the page", async () => {
  const page = await openLive([scene], narrow);
  await page.addStyleTag({ content: "body { height: 3000px }" });
  await page.mouse.move(150, 200);
  await page.mouse.wheel(0, 120);
  await until(() => page.evaluate(() => scrollY > 0));
});

test("a slider is a labelled input that the keyboard moves", async () => {
  const label = "<b>lean</b> & \"more\"";
  const slides = [{ title: "</title><script>window.broken = 1</script>", notes: "Only for me", sliders: [{ target: "box.x", label, min: 0, max: 150 }] }];
  const page = await openLive([write("slide.json", { ...small, entities: [box], slides }), "--slide", "1"], narrow);
  assert.equal(await page.title(), slides[0].title);
  assert.equal(await page.evaluate(() => window.broken), undefined);
  const slider = page.getByRole("slider", { name: label, exact: true });
  assert.equal(await slider.inputValue(), "95");
  await slider.press("Home");
  await page.keyboard.press("ArrowRight");
  await frames(page);
  assert.equal(await slider.getAttribute("aria-valuetext"), "1");
  assert.deepEqual([await colorAt(page, 1, 200), await colorAt(page, 201, 200)], [[255, 0, 0], [0, 0, 0]]);
});

test("a number that nothing drives gets a slider", async () => {
  const entities = [{ id: "k", kind: "number", value: 10, min: 0, max: 100 }, { ...box, x: "{k.value}" }];
  const page = await openLive([write("number.json", { ...small, entities })], narrow);
  await page.getByRole("slider", { name: "k" }).fill("100");
  await frames(page);
  assert.deepEqual([await colorAt(page, 99, 200), await colorAt(page, 299, 200)], [[0, 0, 0], [255, 0, 0]]);
});

const keys = { x: [{ time: 0, value: 0 }, { time: 2, value: 100 }] };
const moving = write("moving.json", { ...small, entities: [{ ...box, keys }] });
const isDrawing = async (page) => await frames(page, 5) !== await frames(page, 10);

test("it draws only while something moves on the screen", async () => {
  assert.equal(await isDrawing(await openLive([scene], narrow)), false);
  const page = await openLive([moving], narrow);
  assert.equal(await isDrawing(page), true);
  await page.addStyleTag({ content: "body { height: 3000px }" });
  await page.evaluate(() => scrollTo(0, 1000));
  await until(async () => !await isDrawing(page));
  await page.evaluate(() => scrollTo(0, 0));
  await until(() => isDrawing(page));
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await isDrawing(page), false);
});

test("with reduced motion it waits for Play", async () => {
  const page = await openLive([moving], { ...narrow, reducedMotion: "reduce" });
  assert.equal(await isDrawing(page), false);
  await page.getByRole("button", { name: "Play" }).click();
  assert.equal(await isDrawing(page), true);
});

test("a lost context comes back, with what the reader had done", async () => {
  const page = await bare(await openLive([scene], narrow));
  await drag(page, [150, 200], [150, 300]);
  await page.mouse.move(10, 700);
  const drawn = await frames(page);
  const before = await page.locator("canvas").screenshot();
  await page.evaluate(() => window.contexts[0].getExtension("WEBGL_lose_context").loseContext());
  await page.waitForFunction((count) => window.contexts.length === 2 && window.skewlab.frames() > count, drawn);
  assert.equal(compare(await page.locator("canvas").screenshot(), before).decibels, Infinity);
  assert.deepEqual(await colorAt(page, 150, 330), [255, 0, 0]);
});

test("the still stays without WebGL 2, and without scripts", async () => {
  skewlab("render", scene, "-o", "box.html");
  skewlab("render", scene, "-o", "box.png");
  for (const javaScriptEnabled of [true, false]) {
    const page = await newPage({ ...narrow, javaScriptEnabled });
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => (window.asked = true, null);
    });
    await page.goto(address("box.html"));
    if (javaScriptEnabled) await page.waitForFunction(() => window.asked);
    assert.equal(compare(await page.locator("img").screenshot(), read("box.png")).decibels, Infinity);
    assert.equal(await page.locator("canvas, button").count(), 0);
  }
});

test("pages share one player", async () => {
  mkdirSync(join(folder, "site"));
  skewlab("render", scene, moving, "-o", "site/figures/{name}.html", "--player", "site/the #1 player.js");
  for (const name of ["box", "moving"]) {
    assert.ok(read(`site/figures/${name}.html`).length < 200e3);
    const page = await newPage();
    await page.goto(address(`site/figures/${name}.html`));
    await page.waitForSelector(".live");
  }
});

test("menko is played by mouse, by keys and by touch", async () => {
  const table = write("table.json", { ...small, menko: { cards: [{ x: 0, y: 0 }, { x: 90, y: 0 }, { x: -90, y: 0 }] } });
  let page = await openLive([table], narrow);
  await drag(page, [195, 250], [195, 330]);
  assert.equal((await probe(page)).throws, 1);
  await until(async () => !await isDrawing(page));
  await page.keyboard.press("Enter");
  assert.equal((await probe(page)).throws, 2);

  page = await openLive([table], phone);
  await stroke(page, [195, 250], [195, 330]);
  assert.equal((await probe(page)).throws, 0);
  await stroke(page, [195, 250]);
  await stroke(page, [195, 250], [195, 330]);
  assert.equal((await probe(page)).throws, 1);
});

test("a plot is live, and follows its slider", async () => {
  const plot = join(root, "docs/scenes/plot.json");
  const page = await bare(await openLive([plot], { viewport: { width: 640, height: 700 } }));
  const matches = async (...words) => {
    skewlab("render", plot, ...words, "-o", "plot.png");
    return compare(await page.locator("canvas").screenshot(), read("plot.png")).decibels > 45;
  };
  assert.ok(await matches());
  await page.locator("input:visible").press("End");
  await frames(page);
  assert.deepEqual([await matches(), await matches("--set", "slope.value=3")], [false, true]);
});

test("a figure's page in the markup of release e9ded46 comes alive with today's shared player", async () => {
  skewlab("render", scene, "-o", "other.html", "--player", "skewlab.js");
  const talk = readFileSync(join(root, "tests/data/e9ded46/page.html"), "utf8");
  const page = await newPage();
  await page.goto(address(write("released.html", talk.replace('class="talk"', 'class="figure"').replace("talk&quot;: true", "talk&quot;: false"))));
  await page.waitForSelector(".figure .live");
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });
});

test("a game of menko outlasts a turn of the phone", async () => {
  const page = await openLive(["builtin:menko"], narrow);
  await page.locator(".stage").press("Enter");
  await page.setViewportSize({ width: 760, height: 390 });
  await until(async () => (({ width, height }) => width > height)(await page.locator("canvas").boundingBox()));
  await frames(page);
  assert.ok((await probe(page)).throws >= 1);
});

test("a finger and the keys orbit a space", async () => {
  const cube = { kind: "mesh", color: "#ff0000", z: 0.5 };
  const entities = [{ id: "s", kind: "space", x: 195, y: 195, azimuth: 0, elevation: 0, range: [-1.8, -1.8, -1.8, 1.8, 1.8, 1.8], children: [cube] }];
  const page = await openLive([write("space.json", { ...small, entities })], phone);
  const orbit = page.getByRole("slider", { name: /azimuth, elevation/ });
  // 0.4° a point, and on a touch screen a point is 1.25 px.
  await stroke(page, [330, 300], [330 - 90 / 0.4 * 1.25, 300]);
  await frames(page);
  assert.equal(await orbit.getAttribute("aria-valuetext"), "90.0°, 0.0°");
  // From +x, z points left.
  const [red, green] = await colorAt(page, 95, 145);
  assert.ok(red > 100 && green < 40);
  await orbit.press("ArrowRight");
  await frames(page);
  assert.equal(await orbit.getAttribute("aria-valuetext"), "85.0°, 0.0°");
});
