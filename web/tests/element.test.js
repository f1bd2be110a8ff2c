// <skewlab-figure> in a site's own page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { bare, colorAt, compare, drag, folder, frames, newPage, phone, pinch, read, root, sideways, skewlab, stroke, until, violations, write, zoomPage } from "./browser.js";
import { serve } from "./server.js";

const site = await serve({ after }, folder);
const live = (...words) => skewlab("render", ...words, "--embed", "live", "-o", "{name}.png", "--player", "skewlab.js");
const figure = (name, more = "") => `<skewlab-figure id="${name}" ${more}><img src="${name}.png" alt="About ${name}"></skewlab-figure>`;
const small = { width: 360, height: 240 };
const dot = { id: "p", kind: "point", x: 100, y: 100, radius: 2 };
live(...["product", "rotation", "corners", "shear", "plane"].map((name) => `builtin:${name}`), write("dot.json", { ...small, entities: [dot] }));

function writePage(body, head = "") {
  return write("page.html", `<!doctype html><html lang="en"><meta charset="utf-8"><title>Docs</title><meta name="viewport" content="width=device-width">
    ${head}<link rel="stylesheet" href="${write("site.css", "body { margin: 0 } h1 { position: absolute; right: 0; bottom: 0 } .gap { height: 3000px }")}">
    <script src="skewlab.js" defer></script><main><h1>Docs</h1>${body}</main>`);
}

async function open(body, options = {}, head = "") {
  const page = await newPage({ reducedMotion: "reduce", ...options });
  await page.goto(site + writePage(body, head));
  await page.evaluate(() => document.querySelector("skewlab-figure").ready.catch(() => {}));
  await frames(page);
  return page;
}

const get = (page, name, target) => page.evaluate(([id, key]) => document.getElementById(id).get(key), [name, target]);
const focused = (page) => page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.ariaLabel);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("prose drives a figure, and hears of the reader's changes alone", async () => {
  const page = await open(figure("product"));
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("change", ({ target }) => window.heard.push(target.get("q.worldX")));
    window.product.set("m.skewX", 0);
  });
  await frames(page);
  assert.deepEqual([await get(page, "product", "q.worldX"), await page.evaluate(() => window.heard)], [1, []]);
  await drag(page, [300, 330], [424, 396]);
  assert.deepEqual([await get(page, "product", "p.y"), await page.evaluate(() => window.heard.at(-1))], [1.3, 2.2]);
  await assert.rejects(page.evaluate(() => window.product.set("p.xx", 1)), /Did you mean "x"/);
  await assert.rejects(page.evaluate(() => window.product.set("p.x", NaN)), /cannot be NaN/);
  await page.evaluate(() => window.product.reset());
  assert.equal(await get(page, "product", "q.worldX"), 3);
});

test("nothing moves when it comes alive", async () => {
  for (const options of [{}, phone]) {
    const page = await newPage(options);
    const held = {};
    held.promise = new Promise((resolve) => held.resolve = resolve);
    await page.route("**/skewlab.js", async (route) => route.continue(await held.promise));
    await page.goto(site + writePage(`<p style="text-align: center">${figure("dot")}</p><p id="below">Below</p><p class="gap"></p>${figure("plane")}<p id="end">End</p>`), { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector("#dot img")?.naturalWidth > 0 && window.end);
    const boxes = () => Promise.all(["#dot img", "#below"].map((part) => page.locator(part).boundingBox()));
    const before = await boxes();
    held.resolve();
    await page.waitForSelector("#dot .live");
    assert.deepEqual(await boxes(), before);
    assert.deepEqual(await page.locator("#dot canvas").boundingBox(), before[0]);

    // Room for controls and for the narrow layout is made while the figure is still far below.
    await page.waitForSelector("#plane .row", { state: "attached" });
    await frames(page);
    const end = () => page.evaluate(() => window.end.offsetTop);
    const reserved = await end();
    await page.locator("#end").scrollIntoViewIfNeeded();
    await page.waitForSelector("#plane .live");
    assert.equal(await end(), reserved);
  }
});

test("it follows the site's theme as that is switched, however that is done", async () => {
  const page = await open(`<div id="part">${figure("dot")}</div>`);
  const shows = (theme) => until(async () => (await colorAt(page, 200, 200))[0] > 128 === (theme === "light"));
  await shows("light");
  await page.evaluate(() => document.documentElement.style.colorScheme = "dark");
  await shows("dark");
  await page.evaluate(() => document.documentElement.style.colorScheme = "");
  await shows("light");
  await page.addStyleTag({ content: "#part { color: oklch(0.9 0.02 250) }" });
  await shows("dark");
  await page.evaluate(() => window.dot.theme = "light");
  await shows("light");
});

test("the page shows through a transparent figure, in a frame too", async () => {
  const clear = write("clear.json", { ...small, entities: [dot] });
  live(clear, "--transparent");
  skewlab("render", clear, "--transparent", "-o", "clear.html");
  for (const scheme of ["dark", "normal"]) {
    // An emulated preference would keep the frame from learning its host's scheme.
    const page = await open(`${figure("clear")}<iframe src="clear.html" title="Clear"></iframe>`, { colorScheme: null },
      `<style>html { color-scheme: ${scheme}; background: rgb(10 80 30) }</style>`);
    await page.frames()[1].waitForSelector(".live");
    assert.deepEqual([await colorAt(page, 200, 200), await colorAt(page, 200, 350)], [[10, 80, 30], [10, 80, 30]], scheme);
  }
});

test("--theme auto follows the reader, in HTML and in SVG", async () => {
  const page = await newPage({ viewport: small });
  for (const file of ["auto.html", "auto.svg"]) {
    skewlab("render", "dot.json", "--theme", "auto", "-o", file);
    await page.goto(site + file);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await until(async () => (await colorAt(page, 200, 200))[0] > 128 === (colorScheme === "light"));
    }
  }
});

test("the keyboard reaches every handle, down a long page, and axe finds nothing", async () => {
  const page = await open(`${figure("product")}<p class="gap"></p>${figure("corners")}${figure("rotation")}${figure("shear")}`);
  const names = [];
  while (names.at(-1) !== "jellyfish: angle") {
    assert.ok(names.length < 40, names.join("; "));
    await page.keyboard.press("Tab");
    await page.evaluate(() => document.activeElement.ready);
    names.push(await focused(page));
    if (names.at(-1) === "r: position") await page.keyboard.press("ArrowDown");
  }
  for (const name of ["m: x arrow", "p: position", "s: position", "turned: angle, y arrow", "jellyfish: skewY, left edge"]) assert.ok(names.includes(name), name);
  assert.equal(await get(page, "corners", "r.y"), 475);
  await page.keyboard.press("Shift+ArrowRight");
  await frames(page);
  assert.equal(await page.getByRole("slider", { name: "jellyfish: angle" }).getAttribute("aria-valuetext"), "15°");
  assert.ok((await page.locator("#rotation li").allTextContents()).includes("R(θ) = [0.82, −0.57; 0.57, 0.82]"));
  assert.deepEqual(await violations(page), []);

  skewlab("render", "builtin:rotation", "--playground", "/play/", "-o", "alone.html");
  await page.goto(`${site}alone.html`);
  await page.waitForSelector(".live");
  assert.match(await page.getByRole("link", { name: "Open in the playground" }).getAttribute("href"), /^\/play\/#scene=/);
  assert.deepEqual(await violations(page), []);
});

test("Reset follows a scrub, plays again, and keeps the focus", async () => {
  const page = await open(figure("rotation"), { reducedMotion: "no-preference" });
  const reset = page.getByRole("button", { name: "Reset" });
  assert.equal(await reset.count(), 0);
  await page.getByRole("slider", { name: "Time" }).press("End");
  await until(async () => await get(page, "rotation", "theta.value") === 80);
  await reset.press("Enter");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  assert.equal(await focused(page), "Reset");
});

test("a finger takes a point from 20 px away, and a scroll from a slider's track is a scroll", async () => {
  const page = await open(`${figure("dot")}${figure("plane")}<p class="gap"></p>`, phone);
  await stroke(page, [120, 100], [120, 160]);
  assert.equal(await get(page, "dot", "p.y"), 160);
  for (const target of await page.locator("#dot button:visible, #dot .stop, #plane input").all()) assert.ok((await target.boundingBox()).height >= 44);

  await page.evaluate(() => scrollTo(0, 200));
  const track = await page.getByRole("slider", { name: "k" }).boundingBox();
  const start = [track.x + 12, track.y + 22];
  await stroke(page, start, [start[0], start[1] - 120]);
  assert.ok(await page.evaluate(() => scrollY) > 250);
  assert.deepEqual([await get(page, "plane", "k.value"), await page.getByRole("slider", { name: "k" }).inputValue()], [1, "1"]);
  await until(async () => await page.evaluate(() => scrollY) === (await frames(page, 10), await page.evaluate(() => scrollY)));
  const [x, y] = await middleOf(page.getByRole("slider", { name: "k" }));
  await stroke(page, [x + 30, y], [x - 60, y]);
  assert.ok(await get(page, "plane", "k.value") < -0.5);
});

test("a phone gets the narrow layout upright and the wide one sideways, with the reader's changes", async () => {
  const page = await open(figure("product"), phone);
  const isTall = async () => (({ width, height }) => height > width)(await page.locator("canvas").boundingBox());
  assert.ok(await isTall());
  const [x, y] = await middleOf(page.getByRole("slider", { name: "p: position" }));
  // The narrow stage is 700 wide, with 100 to a unit.
  await stroke(page, [x, y], [x + 390 / 7, y]);
  await page.setViewportSize(sideways.viewport);
  await until(async () => await get(page, "product", "plane.x") === 200);
  assert.deepEqual([await isTall(), await get(page, "product", "p.x")], [false, 2]);
});

test("a figure fills the screen, is pinched and panned there, and goes back", async () => {
  const page = await newPage(sideways);
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await page.goto(site + writePage(figure("dot")));
  const point = page.getByRole("slider", { name: "p: position" });
  const place = async () => (await middleOf(point)).map(Math.round);
  await stroke(page, await middleOf(page.getByRole("button", { name: "Full screen" })));
  await until(async () => (await page.locator("canvas").boundingBox()).width === 667);
  await frames(page);
  // The stage is fitted at 375 / 240 and centred, so the point is at (208.5, 156.25). The pinch doubles that about (333, 200),
  // but the picture stays centred until it is wider than the screen.
  await pinch(page, [333, 200], 80, 160);
  const zoomed = await place();
  assert.ok(Math.hypot(zoomed[0] - 84, zoomed[1] - 112.5) < 8, String(zoomed));
  await stroke(page, [400, 200], [460, 240]);
  assert.deepEqual([await place(), await get(page, "dot", "p.x")], [[zoomed[0] + 60, zoomed[1] + 40], 100]);
  await stroke(page, await middleOf(page.getByRole("button", { name: "Leave full screen" })));
  await until(async () => String(await place()) === "100,100");
});

test("a zoomed page is drawn more finely, and a stroke pans it", async () => {
  const page = await open(figure("dot"), { ...phone, deviceScaleFactor: 1 });
  await zoomPage(page, [200, 200], 3);
  await until(async () => await page.locator("canvas").evaluate(({ width }) => width) > 700);
  const left = await page.evaluate(() => visualViewport.offsetLeft);
  await stroke(page, [110, 70], [20, 70]);
  assert.ok(await page.evaluate(() => visualViewport.offsetLeft) > left + 10);
});

const policy = (images) => `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval';
  img-src ${images}; require-trusted-types-for 'script'">`;

test("a strict content policy lets every kind of picture through, and where one is refused the still stays", async () => {
  copyFileSync(join(root, "assets/art/koi.svg"), join(folder, "koi.svg"));
  execFileSync(join(root, "tests/support/python"), ["-c", "from PIL import Image; Image.radial_gradient('L').convert('RGB').save('dot.webp')"], { cwd: folder });
  live(write("art.json", { ...small, entities: [{ image: "koi.svg", width: 150 }, { image: "dot.webp", x: 160, width: 150 }] }));
  let page = await bare(await open(figure("art", 'theme="dark"'), {}, policy("'self' data:")));
  assert.ok(compare(await page.locator(".live canvas").screenshot(), read("art.png")).decibels > 36);

  page = await open(figure("art"), {}, policy("'self'"));
  await assert.rejects(page.evaluate(() => window.art.ready), /art\.png stays still.*content policy/);
  assert.equal(compare(await page.locator("img").screenshot(), read("art.png")).decibels, Infinity);
});

test("a picture that carries no figure stays, and says why; src may name the data", async () => {
  skewlab("render", "dot.json", "-o", "plain.png");
  const page = await open(`${figure("plain")}<skewlab-figure id="named" src="dot.png"><img src="plain.png" alt="Dot"></skewlab-figure>`);
  await assert.rejects(page.evaluate(() => window.plain.ready), /--embed live/);
  await page.evaluate(() => window.plain.setAttribute("src", "dot.png"));
  for (const name of ["named", "plain"]) assert.equal(await page.evaluate(async (id) => (await window[id].ready, window[id].get("p.x")), name), 100);
});

test("figures with different letters keep their own, and one can be taken out and put back", async () => {
  const names = ["せん断", "回転"].map((text, i) => write(`word${i}.json`, { ...small, entities: [{ text, fontSize: 80 }] }).replace(".json", ""));
  live(...names.map((name) => `${name}.json`));
  const page = await bare(await open(names.map((name) => figure(name, 'theme="dark"')).join("")));
  await page.evaluate(async () => {
    const first = window.word0;
    await window.word1.ready;
    first.remove();
    await new Promise(requestAnimationFrame);
    document.querySelector("main").append(first);
    await first.ready;
  });
  for (const name of names) assert.ok(compare(await page.locator(`#${name} .live canvas`).screenshot(), read(`${name}.png`)).decibels > 45);
});

test("forty figures on a phone share one context, and only those near the screen hold pixels", async (context) => {
  const examples = skewlab("examples").match(/builtin:[\w-]+/g).filter((name) => name !== "builtin:talk");
  live(...examples);
  const names = Array.from({ length: 40 }, (_, i) => examples[i % examples.length].slice(8));
  const page = await open(names.map((name) => figure(name)).join(""), phone);
  let most = 0;
  for (const one of await page.locator("skewlab-figure").all()) {
    await one.evaluate((element) => (element.scrollIntoView(), element.ready));
    await one.locator(".live").waitFor();
    most = Math.max(most, await page.locator("canvas").evaluateAll((all) => all.reduce((sum, { width, height }) => sum + 4 * width * height, 0)));
  }
  const [contexts, heap] = await page.evaluate(() => [window.contexts.length, window.skewlab.heap()]);
  context.diagnostic(`the program's memory: ${(heap / 1e6).toFixed(0)} MB; canvases: at most ${(most / 1e6).toFixed(0)} MB`);
  assert.equal(contexts, 1);
  assert.ok(await page.locator(".live").count() < 10);
});

test("no sprite is written into a buffer that is in use, and the first vertex provokes", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.bufferSubData = () => window.wrote = true;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL: (mode) => window.mode = mode } : getExtension.call(this, name);
    };
  });
  await page.goto(site + writePage(figure("shear")));
  await page.waitForSelector(".live");
  assert.deepEqual(await page.evaluate(() => [window.wrote, window.mode]), [undefined, "first"]);
});
