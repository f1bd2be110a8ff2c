// Runs the real program in a fresh folder, and opens what it writes in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = resolve(import.meta.dirname, "../..");
export const folder = mkdtempSync(join(tmpdir(), "skewlab-web-"));
export const sideways = { viewport: { width: 667, height: 375 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function skewlab(...words) {
  return execFileSync(process.env.SKEWLAB ?? join(root, "build/skewlab"), words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

export function write(name, content) {
  writeFileSync(join(folder, name), typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return name;
}

export const read = (name) => readFileSync(join(folder, name));
export const address = (name) => pathToFileURL(join(folder, name)).href;

/** A script's error, a WebGL complaint or a request that leaves this machine fails the test. */
export async function newPage(options = {}) {
  return newTab(await browser.newContext({ viewport: { width: 1280, height: 1100 }, ...options }));
}

export async function newTab(context) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (type === "webgl2") window.contexts.push(context);
      return context;
    };
  });
  page.setDefaultTimeout(Number(process.env.SKEWLAB_PATIENCE ?? 30000));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /GL_INVALID|WebGL: INVALID/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));
  return page;
}

/** Exports a page, and waits until it is live. */
export async function openLive(words, options = {}, hash = "") {
  skewlab("render", ...words, "-o", "page.html");
  const page = await newPage(options);
  await page.goto(address("page.html") + hash);
  await page.waitForSelector(".live");
  return page;
}

/** Hides what lies over the picture, so that a screenshot of the canvas is the canvas alone. */
export async function bare(page, selector = ".stops, .tools") {
  await page.locator("skewlab-figure").evaluateAll((figures, hidden) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${hidden} { opacity: 0 !important; transition: none !important }`);
    for (const { shadowRoot } of figures) shadowRoot.adoptedStyleSheets.push(sheet);
  }, selector);
  return page;
}

export const probe = (page) => page.evaluate(() => window.skewlab.call({ do: "probe" }));

export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
    return window.skewlab?.frames();
  }, count);
}

export async function until(condition) {
  for (const end = Date.now() + Number(process.env.SKEWLAB_PATIENCE ?? 60000); !await condition();) {
    assert.ok(Date.now() < end, `timed out waiting for ${condition}`);
    await new Promise((done) => setTimeout(done, 20));
  }
}

export const decode = (bytes) => PNG.sync.read(bytes);

/** The peak signal-to-noise ratio in dB, and the share of pixels that are off by over 48 of 255. */
export function compare(first, second) {
  const [a, b] = [first, second].map(decode);
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let [squares, far] = [0, 0];
  for (let i = 0; i < a.data.length; i += 4) {
    const errors = [0, 1, 2].map((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]));
    squares += errors[0] ** 2 + errors[1] ** 2 + errors[2] ** 2;
    far += Math.max(...errors) > 48;
  }
  const pixels = a.width * a.height;
  return { decibels: 10 * Math.log10(255 ** 2 * 3 * pixels / squares), far: far / pixels };
}

/** One finger, through the browser's own handling of touch, scrolling included. */
export async function stroke(page, from, to = from) {
  const session = await page.context().newCDPSession(page);
  const steps = from === to ? 0 : 8;
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from[0], y: from[1] }] });
  for (let step = 1; step <= steps; step++) {
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * step / steps);
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
    await frames(page, 1);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

/** Two fingers that move apart, from `gap` to `wider`, about a place. */
export async function pinch(page, [x, y], gap, wider) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const half = (gap + (wider - gap) * step / 8) / 2;
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints: [{ x: x - half, y, id: 0 }, { x: x + half, y, id: 1 }] });
    await frames(page, 1);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

/** Headless Chromium zooms for a touchpad's pinch, and not for a screen's. */
export async function zoomPage(page, [x, y], scaleFactor) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.synthesizePinchGesture", { x, y, scaleFactor });
  await frames(page);
}

export async function colorAt(page, x, y) {
  return [...decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.subarray(0, 3)];
}

/** What axe-core finds wrong. */
export async function violations(page) {
  await page.evaluate(readFileSync(join(root, "web/node_modules/axe-core/axe.min.js"), "utf8"));
  return (await page.evaluate(() => window.axe.run())).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
  await frames(page);
}
