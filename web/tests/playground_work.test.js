// The playground keeps its user's work: across tabs, among files of one name, and through links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateRawSync, deflateSync } from "node:zlib";

import { PNG } from "pngjs";

import { compare, decode, folder, probe, read, root, skewlab, until, violations, write } from "./browser.js";
import { boxOf, click, downloaded, drop, open, playground, press, ready, saved, setField, settle, titled, told } from "./playground.js";

function square(color) {
  const png = new PNG({ width: 40, height: 40 });
  png.data = Buffer.from(Array.from({ length: 1600 }, () => [...color, 255]).flat());
  return PNG.sync.write(png);
}

const one = (more = {}) => ({ entities: [{ id: "one", color: "#ff0000", width: 50, height: 50, ...more }] });

async function openOne(options) {
  const page = await open(options);
  await drop(page, write("one.json", one()));
  await titled(page, "one.json");
  return page;
}

/** Puts all that `act` downloads into a new folder. */
async function downloadsOf(page, name, count, act) {
  const all = [];
  page.on("download", (download) => all.push(download));
  await act();
  await until(() => all.length >= count);
  mkdirSync(join(folder, name));
  await Promise.all(all.map((download) => download.saveAs(join(folder, name, download.suggestedFilename()))));
  return all.map((download) => download.suggestedFilename()).sort();
}

const listed = (page, id) => until(async () => Object.keys((await probe(page)).controls).some((path) => path.split("/").includes(id)));

async function saveAs(page, name) {
  await press(page, "Control+Shift+s", "Control+a");
  await page.keyboard.type(name);
  await press(page, "Enter");
}

test("each tab keeps its own work, and a new tab takes up that of a closed one", async () => {
  const first = await openOne();
  await setField(first, "skewX", "11");
  const second = await openOne({ beside: first });
  await setField(second, "skewX", "22");
  await first.reload();
  await ready(first);
  assert.equal((await saved(first)).entities[0].skewX, 11);
  await second.close({ runBeforeUnload: true });
  await until(async () => (await first.evaluate(() => navigator.locks.query())).held.length === 1);
  const third = await open({ beside: first });
  await titled(third, "one.json · edited");
  assert.equal((await saved(third)).entities[0].skewX, 22);
});

test("what release e9ded46 kept in the browser is taken up", async () => {
  const page = await open();
  await page.goto(`${playground}icon.svg`);
  await page.evaluate(async (files) => {
    sessionStorage.clear();
    const opening = indexedDB.open("skewlab", 1);
    await new Promise((done) => opening.onsuccess = done);
    const transaction = opening.result.transaction("files", "readwrite");
    transaction.objectStore("files").clear();
    for (const [path, text] of files) transaction.objectStore("files").put({ path, bytes: new TextEncoder().encode(text) });
    await new Promise((done) => transaction.oncomplete = done);
  }, [["/home/web_user/.config/skewlab/recovery/1.json", ["/home/web_user/files/old.json", "/home/web_user/files", JSON.stringify(one()), ""].join("\0")]]);
  await page.goto(playground);
  await titled(await ready(page), "old.json · edited");
});

test("files of one name are all kept, and what is downloaded renders on the desktop", async () => {
  const page = await open();
  await drop(page, write("scene.json", { width: 200, height: 200, entities: [{ id: "a", image: "image.png" }] }), write("image.png", square([255, 0, 0])));
  await titled(page, "scene.json");
  await drop(page, write("image.png", Buffer.from("damaged")));
  await told(page, /^image-2\.png: /);
  await drop(page, write("image.png", square([0, 0, 255])));
  await titled(page, "scene.json · edited");
  assert.deepEqual(await downloadsOf(page, "both", 2, () => press(page, "Control+s")), ["image-3.png", "scene.json"]);
  writeFileSync(join(folder, "both/image.png"), square([255, 0, 0]));
  skewlab("render", "both/scene.json", "-o", "both.png");
  const { data } = decode(read("both.png"));
  assert.deepEqual([5 * 201, 100 * 201].map((pixel) => [...data.subarray(4 * pixel, 4 * pixel + 3)]), [[255, 0, 0], [0, 0, 255]]);

  await setField(page, "skewX", "5");
  await drop(page, write("scene.json", one()));
  await click(page, "Cancel");
  assert.equal((await saved(page)).entities.length, 2);
});

test("an exported PNG that is opened and saved renders on the desktop, a live one too", async () => {
  execFileSync(join(root, "tests/support/python"), ["-c", "from PIL import Image; Image.radial_gradient('L').resize((1200, 1200)).save('big.png')"], { cwd: folder });
  write("fig.json", { width: 200, height: 200, entities: [{ image: "big.png", scaleX: 0.1, scaleY: 0.1 }] });
  for (const embed of ["all", "live"]) {
    skewlab("render", "fig.json", "--embed", embed, "-o", "fig.png");
    const page = await open();
    await drop(page, "fig.png");
    await titled(page, "fig.png");
    assert.equal((await downloadsOf(page, embed, 2, () => saveAs(page, "talk v1.2")))[1], "talk v1.2.json");
    skewlab("render", `${embed}/talk v1.2.json`, "-o", "again.png");
    assert.ok(compare(read("again.png"), read("fig.png")).decibels > 36);
  }
});

test("Paste takes the system's clipboard, a screenshot included", async () => {
  const page = await openOne();
  await page.evaluate(() => navigator.clipboard.writeText("transform: skewX(20deg)"));
  await click(page, "Edit");
  await click(page, "top/Paste");
  await told(page, /Pasted as CSS/);
  await page.evaluate((bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]), [...square([0, 255, 0])]);
  await press(page, "Control+v");
  await listed(page, "image");
  assert.deepEqual(await downloadsOf(page, "pasted", 2, () => press(page, "Control+s")), ["image.png", "one.json"]);
  assert.deepEqual(JSON.parse(read("pasted/one.json")).entities.map(({ skewX, image }) => skewX ?? image), [20, "image.png"]);
});

test("an export takes a name and never a path, and every picture that is picked is added", async () => {
  const page = await openOne();
  const names = ["r", "g", "b"].map((name, i) => write(`${name}.png`, square([i * 100, 0, 0])));
  await click(page, "Add");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Picture…")]);
  await chooser.setFiles(names.map((name) => join(folder, name)));
  await titled(page, "one.json · edited");
  assert.deepEqual((await saved(page)).entities.slice(1).map(({ image }) => image), names);

  await press(page, "Control+e");
  for (const name of ["/tmp/out", "r"]) {
    await click(page, "export/text");
    await press(page, "Control+a");
    await page.keyboard.type(name);
    if (name !== "r") await click(page, "export/Export");
    assert.ok(await boxOf(page, "export/Export"));
  }
  assert.equal(await downloaded(page, () => click(page, "export/Export")), "r.png");
  assert.equal((await saved(page)).entities.length, 4);
});

test("Japanese is composed at the caret, and wide digits are digits", async () => {
  const page = await openOne();
  const [left, top, right, bottom] = await boxOf(page, "skewX/field");
  await click(page, "skewX/field");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "４５", selectionStart: 2, selectionEnd: 2 });
  const { x, y, width } = await page.locator("textarea.composing").boundingBox();
  assert.ok(x > left - 20 && x < right && y > top - 10 && y < bottom && width > 20, `${x}, ${y} in ${[left, top, right, bottom]}`);
  await session.send("Input.insertText", { text: "４５" });
  await page.evaluate(() => document.querySelector("textarea").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229 })));
  await settle(page);
  assert.equal(await page.locator("textarea").getAttribute("inputmode"), "text");
  await page.keyboard.insertText("．５");
  await press(page, "Enter");
  assert.equal((await saved(page)).entities[0].skewX, 45.5);
  await press(page, "Control+Shift+s", "Control+a");
  await page.keyboard.insertText("ｶﾞﾅ");
  assert.equal(await downloaded(page, () => press(page, "Enter")), "ガナ.json");
});

test("it says so when the site's data is cleared", async () => {
  const page = await openOne();
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(playground).origin, storageTypes: "all" });
  await setField(page, "skewX", "5");
  await told(page, /will not outlast a reload.*cleared/);
});

test("it fits a drawing buffer that is capped, and axe finds nothing in its page", async () => {
  const page = await open({ script: () => Object.defineProperty(WebGL2RenderingContext.prototype, "drawingBufferHeight", { get() { return Math.min(this.canvas.height, 720); } }) });
  assert.deepEqual(await page.locator("canvas").evaluate(({ width, height }) => [width, height]), [1120, 720]);
  assert.deepEqual(await violations(page), []);
});

test("the picker and the clipboard are used within the click or the key", async () => {
  const page = await openOne({ script: () => {
    window.within = [];
    HTMLInputElement.prototype.click = Clipboard.prototype.writeText = () => window.within.push(window.event?.type);
  } });
  await press(page, "Control+a", "Control+c");
  await click(page, "File");
  await click(page, "Open…");
  assert.deepEqual(await page.evaluate(() => window.within), ["keydown", "pointerup"]);
});

test("a link holds the scene and its small pictures, and says when they are too large", async () => {
  const page = await openOne();
  await drop(page, write("blue.png", square([0, 0, 255])));
  await titled(page, "one.json · edited");
  const copyLink = async () => (await click(page, "Share"), click(page, "Copy link"));
  await copyLink();
  const other = await open({ link: await page.evaluate(() => navigator.clipboard.readText()) });
  await titled(other, "shared.png");
  assert.deepEqual([(await probe(other)).notices, other.url()], [[], playground]);
  assert.deepEqual(await downloadsOf(other, "linked", 2, () => saveAs(other, "got")), ["got-1-blue.png", "got.json"]);

  execFileSync(join(root, "tests/support/python"), ["-c", "from PIL import Image; Image.effect_noise((300, 300), 60).save('noise.png')"], { cwd: folder });
  await drop(page, "noise.png");
  await listed(page, "noise");
  await copyLink();
  await told(page, /pictures and fonts make the link too long/);
});

test("a link replaces no unsaved work, reads no file, and obeys the limits", async () => {
  const page = await openOne();
  await drop(page, write("mine.png", square([0, 0, 255])));
  await titled(page, "one.json · edited");
  const follow = (text, deflate = deflateRawSync) => page.evaluate((hash) => location.hash = hash, `scene=${deflate(text).toString("base64url")}`);
  await follow(JSON.stringify({ entities: [{ image: "mine.png" }] }));
  await told(page, /names the file "mine.png"/);
  await follow(`{${" ".repeat(65 << 20)}}`);
  await told(page, /over the limit of 64 MiB/);
  await follow(JSON.stringify(one({ x: 7 })), deflateSync);
  await click(page, "Cancel");
  await page.reload();
  await titled(await ready(page), "one.json · edited");
});
