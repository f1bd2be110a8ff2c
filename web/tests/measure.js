// Prints sizes, and the time from navigation to the first live frame. After scripts/test-web: node web/tests/measure.js

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { address, newPage, read, root, skewlab } from "./browser.js";
import { servePlayground } from "./server.js";

const dist = join(root, "build-web/dist");
const total = (files) => (files.reduce((sum, bytes) => sum + bytes.length, 0) / 1e6).toFixed(2);
const sizes = (...files) => `${total(files)} MB, ${total(files.map((bytes) => gzipSync(bytes)))} MB gzipped`;

/** The median of five loads, each with nothing cached. */
async function startUp(url) {
  const times = [];
  while (times.length < 5) {
    const page = await newPage();
    await page.goto(url);
    const time = await page.waitForFunction(() => window.skewlab?.frames() > 0 && performance.now());
    times.push(await time.jsonValue());
    await page.context().close();
  }
  return `live in ${Math.round(times.sort((a, b) => a - b)[2])} ms`;
}

for (const words of [["builtin:plane"], ["builtin:shear"], ["builtin:menko"], ["builtin:talk", "--slide", "all"]]) {
  test(words[0], async (context) => {
    skewlab("render", ...words, "-o", "page.html");
    skewlab("render", ...words, "-o", "linked.html", "--player", "player.js");
    context.diagnostic(`${sizes(read("page.html"))}; with --player, ${sizes(read("linked.html"))}; ${await startUp(address("page.html"))}`);
  });
}

test("the player and the playground", async (context) => {
  const files = readdirSync(join(dist, "playground")).map((name) => readFileSync(join(dist, "playground", name)));
  context.diagnostic(`player: ${sizes(readFileSync(join(dist, "skewlab-player.js")))}`);
  context.diagnostic(`playground: ${sizes(...files)}; ${await startUp(await servePlayground(context))}`);
});
