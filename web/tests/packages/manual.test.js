// The manual's own site, as scripts/release site has made it, and the pages that its guides make.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { colorAt, drag, newPage, phone, stroke, until } from "../browser.js";
import { serve } from "../server.js";
import { native, npm, project, put, root } from "./installed.js";

/** It is served below the root of its host, as a project's pages often are. */
async function open(scope, path = "", options = {}) {
  const page = await newPage(options);
  await page.goto(`${await serve(scope, join(root, "dist"))}site/${path}`);
  return page;
}

const valueOf = (page, target) => page.locator("skewlab-figure").evaluate((figure, name) => figure.get(name), target);

async function middleOf(page, name) {
  const { x, y, width, height } = await page.locator(".stops").getByLabel(name).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [device, options, move] of [["a desktop", { viewport: { width: 1280, height: 720 } }, drag], ["a phone", phone, stroke]]) {
  test(`on ${device}, the front page's sprite is skewed with no scrolling`, async (scope) => {
    const page = await open(scope, "", options);
    await page.waitForSelector("skewlab-figure .live");
    const [x, y] = await middleOf(page, /^Drag this dot/);
    assert.ok(y < options.viewport.height);
    const before = await valueOf(page, "m.c");
    await move(page, [x, y], [x + 60, y]);
    assert.ok(await valueOf(page, "m.c") > before + 0.2);
    assert.equal(await valueOf(page, "m.det"), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
  });
}

test("the page and its figure start in the reader's theme, and change together", async (scope) => {
  const page = await open(scope, "", { colorScheme: "dark" });
  await page.waitForSelector("skewlab-figure .live");
  const { x, y } = await page.locator("skewlab-figure").boundingBox();
  const themes = async () => String(await Promise.all([-30, 6].map(async (by) => (await colorAt(page, x + by, y + 6))[1] > 128 ? "light" : "dark")));
  assert.equal(await themes(), "dark,dark");
  await page.getByTitle("Switch to the light theme").click();
  await until(async () => await themes() === "light,light");
});

test("search finds a key", async (scope) => {
  const page = await open(scope, "play/");
  await page.getByPlaceholder("Search").pressSequentially("strokeScales");
  await page.locator(".md-search-result__link", { hasText: "Shapes" }).first().click();
  await page.waitForURL(/shapes/);
});

test("the gallery has every built-in live, with its source, and opens one in the playground", async (scope) => {
  const page = await open(scope);
  const site = page.url();
  const found = [];
  for (const group of readdirSync(join(root, "dist/site")).filter((name) => name.startsWith("gallery-"))) {
    await page.goto(`${site}${group}/`);
    await page.locator("skewlab-figure").evaluateAll((figures) => Promise.all(figures.map((figure) => figure.ready)));
    const sources = await page.getByRole("link", { name: "Source", exact: true }).evaluateAll((links) => links.map(({ href }) => href));
    assert.equal(await page.locator("skewlab-figure").count(), sources.length);
    found.push(...sources.map((source) => `builtin:${source.match(/([\w-]+)\.json$/)[1]}`));
  }
  assert.deepEqual(found.sort(), native(root, ["examples"]).stdout.match(/^\S+/gm).sort());

  await page.goto(`${site}gallery-skew/`);
  await page.locator("#cube ~ p").getByRole("link", { name: "Open in the playground" }).first().click();
  await page.waitForFunction(() => window.skewlab?.frames() > 0);
  await until(async () => JSON.stringify(await page.evaluate(() => window.skewlab.call({ do: "probe" }))).includes("tree/cube"));
});

/** Saves a guide's files, and runs those of its commands that write some, with the npm package. */
function follow(guide) {
  const folder = project();
  const text = readFileSync(join(root, "docs", guide), "utf8");
  for (const [, name, content] of text.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```$/gm)) put(folder, { [name]: content });
  for (const [, words] of text.matchAll(/^skewlab (render .*)$/gm)) npm(folder, words.split(" "));
  return folder;
}

test("the figure of its guide can be dragged", async (scope) => {
  const page = await newPage();
  await page.goto(await serve(scope, join(follow("first-figure.md"), "site")));
  await page.waitForSelector("skewlab-figure .live");
  const [x, y] = await middleOf(page, /^p\b/);
  await drag(page, [x, y], [x, y + 100]);
  // p is now (1, 1).
  assert.deepEqual([await valueOf(page, "q.worldX"), await valueOf(page, "q.worldY")], [2, 1.5]);
});

test("the talk of its guide is paged through", async (scope) => {
  const page = await newPage();
  await page.goto(`${await serve(scope, follow("first-talk.md"))}talk.html`);
  await page.waitForSelector(".live");
  await until(async () => {
    await page.keyboard.press("ArrowRight");
    return page.url().endsWith("#2");
  });
});
