// The plugins of markdown-it and remark, with no site round them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { imported, project, put, square } from "./installed.js";

const { MarkdownIt, forMarkdownIt, forRemark, remark, toHast, toHtml } = await imported(`
  export { default as MarkdownIt } from "markdown-it";
  export { default as forMarkdownIt } from "skewlab/markdown-it";
  export { default as forRemark } from "skewlab/remark";
  export { remark } from "remark";
  export { default as toHast } from "remark-rehype";
  export { default as toHtml } from "rehype-stringify";`);

const tools = {
  async "markdown-it"(path, options) {
    const [notes, env] = [[], { path }];
    const html = new MarkdownIt().use(forMarkdownIt, { ...options, warn: (note) => notes.push(note) }).render(readFileSync(path, "utf8"), env);
    return { html, notes, sources: env.includes };
  },
  async remark(path, options) {
    const file = await remark().use(forRemark, options).use(toHast).use(toHtml).process({ path, value: readFileSync(path) });
    return { html: String(file), notes: file.messages.map(String), sources: file.data.skewlab?.sources };
  },
};
const fence = (options, scene = square) => `\`\`\`skewlab ${options}\n${scene && JSON.stringify(scene, null, 1)}\n\`\`\`\n`;
const count = (text, part) => text.split(part).length - 1;

for (const [name, tool] of Object.entries(tools)) {
  const build = (folder, options = {}) => tool(join(folder, "docs/page.md"), { cache: join(folder, "cache"), ...options });
  const page = (text, options) => build(project({ "docs/page.md": text }), options);

  test(`${name}: a fence is a figure in a list or a quote, and not within another fence`, async () => {
    const indented = (lead) => fence("").replace(/^(?=.)/gm, lead);
    const { html } = await page(`- a\n\n${indented("  ")}\n${indented("> ")}\n~~~~md\n${fence("")}~~~~\n\n\`\`\`skewlabs\n\`\`\`\n`.replaceAll("\n", "\r\n"));
    assert.deepEqual(["<svg", "<pre", "<script"].map((tag) => count(html, tag)), [2, 2, 0]);
    const ids = html.match(/ id="[^"]*"/g);
    assert.ok(ids.length > 2);
    assert.equal(new Set(ids).size, ids.length, "the same figure twice");
  });

  test(`${name}: a fault names the page and its line, and a note is a warning`, async () => {
    await assert.rejects(page('# A\n\n```skewlab\n{\n"entities": [{"skweX": 1}]}\n```'), { line: 5, message: /page\.md:5: .*"skweX"/ });
    await assert.rejects(page(`\n${fence("lvie")}`), { line: 2, message: /page\.md:2: .*Did you mean "live"/ });
    const { notes } = await page('\n```skewlab\n{"entities": [\n{"width": 9, "height": 9, "fontSize": 3}]}\n```');
    assert.match(notes.join("\n"), /^\S*page\.md:4:.*fontSize.*$/);
  });

  test(`${name}: the player comes once, in the page or beside it`, async () => {
    const text = fence("live") + fence('live alt="A \\"red\\" <b>"');
    const { html } = await page(text);
    assert.deepEqual(["<skewlab-figure theme", "/* skewlab "].map((part) => count(html, part)), [2, 1]);
    assert.match(html, /aria-label="A (&quot;|&#x22;)red(&quot;|&#x22;) (&lt;b&gt;|<b>)"/);
    const folder = project();
    const linked = await page(text, { assets: { folder, url: "/my files" } });
    assert.ok(linked.html.length < 9000);
    assert.deepEqual([...new Set(linked.html.match(/(?<=src="\/my files\/)[^"]*/g))].sort(), readdirSync(folder));
    assert.equal(count(linked.html, "<script"), 1);
  });

  test(`${name}: a figure is drawn again only when its text or a file of it changes`, async () => {
    const text = fence('src="../figures/a.json"', "");
    const folder = project({ "docs/page.md": text, "figures/a.json": { ...square, style: "look.json" }, "figures/look.json": {} });
    const stamps = () => readdirSync(join(folder, "cache")).map((file) => statSync(join(folder, "cache", file)).ino);
    const first = await build(folder);
    assert.deepEqual(first.sources, ["a.json", "look.json"].map((file) => join(folder, "figures", file)));
    const before = stamps();
    put(folder, { "docs/page.md": `\n\n${text}`, "figures/look.json": {} });
    assert.deepEqual([(await build(folder)).html, stamps()], [first.html, before]);
    put(folder, { "figures/look.json": { colors: { background: "#123456" } } });
    assert.match((await build(folder)).html, /#123456/);
    assert.notDeepEqual(stamps(), before);
  });

  test(`${name}: a misspelt option of the plugin is refused`, () => assert.rejects(page("", { cahce: false }), /no option "cahce"/));
}
