// Drives the playground as its user would.

import { join } from "node:path";
import { after } from "node:test";

import { folder, frames, newPage, newTab, probe, read, until } from "./browser.js";
import { servePlayground } from "./server.js";

export const playground = await servePlayground({ after });

export async function settle(page) {
  await frames(page, 2);
  await until(async () => !(await probe(page)).busy);
}

export async function ready(page) {
  await page.waitForFunction(() => window.skewlab?.frames() > 0);
  await probe(page);
  await page.mouse.move(3, 3);
  await settle(page);
  return page;
}

/** With `beside`, it is another tab of that page's browser. */
export async function open({ beside, link = playground, script } = {}) {
  const page = beside ? await newTab(beside.context())
    : await newPage({ viewport: { width: 1400, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] });
  if (script) await page.addInitScript(script);
  // Playwright starts to catch choosers some time after the first listener is added, which a key can beat.
  page.on("filechooser", () => {});
  await page.goto(link);
  return ready(page);
}

export async function boxOf(page, name) {
  return Object.entries((await probe(page)).controls).find(([path]) => `/${path}`.endsWith(`/${name}`))?.[1];
}

export async function click(page, name) {
  await until(() => boxOf(page, name));
  const [left, top, right, bottom] = await boxOf(page, name);
  await page.mouse.click((left + right) / 2, (top + bottom) / 2);
  await settle(page);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

export async function setField(page, name, text) {
  await click(page, `${name}/field`);
  await page.keyboard.type(text);
  await press(page, "Enter");
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return download.suggestedFilename();
}

export async function pick(page, ...names) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  await chooser.setFiles(names.map((name) => join(folder, name)));
}

export async function drop(page, ...names) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, names.map((name) => [name, [...read(name)]]));
}

export const titled = (page, title) => until(async () => await page.title() === `${title} - skewlab`);
export const saved = async (page) => JSON.parse(read(await downloaded(page, () => press(page, "Control+s"))));
export const told = (page, words) => until(async () => (await probe(page)).notices.some((notice) => words.test(notice)));
