import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { imported, native, project, root, run, square } from "./installed.js";

const { load, SkewlabError } = await imported('export * from "skewlab";');
const skewlab = await load();

test("a scene is an object, JSON text, a built-in or a file, and paths start from `base`", () => {
  const scene = { entities: [{ id: "t", image: "tile.png" }] };
  const base = project({ "tile.png": readFileSync(join(root, "tests/data/cases/tile.png")), "a.json": scene });
  native(base, ["render", "a.json", "--theme", "light", "--size", "300x200", "--set", "t.skewX=20", "-o", "a.svg"]);
  const options = { theme: "light", size: [300, 200], set: { "t.skewX": 20 }, base };
  for (const given of [scene, JSON.stringify(scene), `\uFEFF// Mine\r\n${JSON.stringify(scene)}`, "a.json"]) {
    assert.deepEqual(skewlab.render(given, options), { data: readFileSync(join(base, "a.svg"), "utf8"), notes: [] });
  }
  assert.match(skewlab.render("builtin:shear").data, /^<svg/);
});

test("PNG and PDF are bytes, and HTML is text", () => {
  assert.deepEqual([...skewlab.render(square, { format: "png" }).data.subarray(1, 4)], [...Buffer.from("PNG")]);
  assert.deepEqual([...skewlab.render(square, { format: "pdf" }).data.subarray(0, 4)], [...Buffer.from("%PDF")]);
  assert.ok(skewlab.render(square, { format: "html" }).data.length > 1e6);
  assert.match(skewlab.render(square, { format: "html", player: "/js/$&.js" }).data, /<script src="\/js\/\$&#38;\.js"><\/script>\n$/);
});

test("inspect gives the desktop's numbers for every built-in", () => {
  for (const name of native(".", ["examples"]).stdout.match(/^\S+/gm)) {
    assert.deepEqual(skewlab.inspect(name, { time: 0.7 }), JSON.parse(native(".", ["inspect", name, "--time", "0.7"]).stdout), name);
  }
  assert.deepEqual(skewlab.inspect(square, { set: ["e.skewX=45"] }).entities.e.world, [1, 0, 1, 1, -10, 0], "about its centre");
});

test("convert gives what --json prints", () => {
  const printed = native(".", ["convert", "--from=css", "--to=pixi", "--size=40x20", "--json", "rotate(30deg)"]).stdout;
  assert.deepEqual(skewlab.convert("rotate(30deg)", { from: "css", to: "pixi", size: [40, 20] }), JSON.parse(printed));
  assert.deepEqual(skewlab.convert({ skewX: 1 }, { from: "konva", to: "css" }).matrix, [1, 0, 1, 1, 0, 0]);
});

test("a fault has its file, its line and the command's message, and the next call works", () => {
  const base = project({ "bad.json": '{\n\n"entities": [{"id": "e", "skweX": 1}]}' });
  const message = native(base, ["inspect", "bad.json"], { status: 1 }).stderr.trim();
  assert.throws(() => skewlab.render("bad.json", { base }), { name: "SkewlabError", file: "bad.json", line: 3, message });
  assert.throws(() => skewlab.inspect('{\n"width": []}'), { file: "scene", line: 2 });
  for (const [call, cause] of [
    [() => skewlab.render(square, { thme: "dark" }), /no option "thme"/], [() => skewlab.render(square, { theme: "blue" }), /dark, light/],
    [() => skewlab.render(square, { format: "mp4" }), /desktop program/], [() => skewlab.render(square, { base: "nowhere" }), /not a folder/],
    [() => skewlab.render({ width: NaN }), /"width" cannot be NaN/], [() => skewlab.render(Buffer.from("{}")), /a scene is an object/],
    [() => skewlab.render("builtin:menko"), /desktop program/], [() => skewlab.render("[".repeat(1e5)), /deep/],
    [() => skewlab.convert("rotate(", { from: "css", to: "pixi" }), /./]]) {
    assert.throws(call, (error) => error instanceof SkewlabError && cause.test(error.message), String(call));
  }
  assert.deepEqual(Object.keys(skewlab.inspect(square).entities), ["e"]);
});

test("notes are returned, and with `strict` thrown", () => {
  const scene = { entities: [{ id: "t", kind: "label", text: "far", x: 9000 }, { id: "e", width: 9, height: 9, fontSize: 3 }] };
  assert.match(skewlab.render(scene).notes.join(), /^scene(:\d+)?: note: /);
  assert.throws(() => skewlab.render(scene, { strict: true }), /note: /);
});

test("TypeScript knows its types", () => {
  const folder = project({ "a.ts": `import { load } from "skewlab";
    import markdownIt from "skewlab/markdown-it";
    import remark from "skewlab/remark";
    const skewlab = await load();
    export const text: string = skewlab.render({}, { theme: "light" }).data;
    export const bytes: Uint8Array = skewlab.render({}, { format: "png" }).data;
    // @ts-expect-error
    skewlab.render({}, { format: "gif" });
    markdownIt({}, { cache: false });
    remark({ assets: { folder: "a", url: "b" } });` });
  run(folder, [join(root, "web/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--typeRoots", "none", "a.ts"]);
});
