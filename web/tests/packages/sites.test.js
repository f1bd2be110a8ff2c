// Real sites, built by each tool and read in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { colorAt, drag, newPage, until } from "../browser.js";
import { serve } from "../server.js";
import { bin, installed, project, put, root, run } from "./installed.js";

const words = "{{ 6 * 7 }} {x} <b>&amp; 'a' \\n $&";
const still = { width: 300, height: 100, alt: words, style: "look.json", entities: [{ kind: "label", text: "<i>{{ no }}</i>", x: 150, y: 40 }] };
const live = { width: 400, height: 200, entities: [{ id: "p", kind: "point", x: 100, y: 100 }] };
const broken = '{\n"entities": [{"skweX": 1}]}';
const files = { "docs/guide/look.json": {}, "figures/live.json": live };
const markdown = `---\ntitle: Guide\n---\n\n# Guide\n\n\`\`\`skewlab\n${JSON.stringify(still)}\n\`\`\`\n\n` +
  '```skewlab live alt="A point" src="../../figures/live.json"\n```\n';
const brokenMarkdown = `---\ntitle: Guide\n---\n\n\`\`\`skewlab\n${broken}\n\`\`\`\n`;
const darken = (page) => page.addStyleTag({ content: "body, body * { color: #eee !important }" });

/** The still and the live figure each follow the theme, the words are as typed, and the point can be dragged. */
async function read(page, toDark = darken) {
  await page.waitForSelector("skewlab-figure .live");
  const [picture, figure] = [page.locator(".skewlab > svg"), page.locator("skewlab-figure > svg")];
  assert.equal(await picture.getAttribute("aria-label"), words);
  assert.equal(await picture.textContent(), "<i>{{ no }}</i> ");
  const brightness = () => Promise.all([picture, figure].map(async (one) => {
    const { x, y, height } = await one.boundingBox();
    return (await colorAt(page, x + 4, y + height - 4))[1] > 128 ? "light" : "dark";
  }));
  assert.deepEqual(await brightness(), ["light", "light"]);

  const { x, y } = await figure.boundingBox();
  await drag(page, [x + 100, y + 100], [x + 250, y + 100]);
  assert.ok(Math.abs(await page.locator("skewlab-figure").evaluate((element) => element.get("p.x")) - 250) < 1.5);
  await toDark(page);
  await until(async () => String(await brightness()) === "dark,dark");
}

/** The first page has no live figure. Returns the second, which it links to. */
async function visit(scope, folder, look = () => {}) {
  const page = await newPage();
  await page.goto(await serve(scope, folder), { waitUntil: "networkidle" });
  assert.equal(await page.evaluate(() => customElements.get("skewlab-figure")), undefined);
  await look(page);
  await page.getByText("Onward").click();
  return page;
}

/** Starts a tool's own server, changes a scene that lies outside the docs, and waits for the page to show that. */
async function assertWatches(scope, folder, commandFor, path, env = process.env) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const [program, ...rest] = commandFor(String(port));
  const server = spawn(program, rest, { cwd: folder, env, stdio: "ignore" });
  scope.after(() => server.kill());
  const address = `http://127.0.0.1:${port}/${path}`;
  await until(() => fetch(address).then(({ ok }) => ok, () => false));
  const page = await newPage();
  await page.goto(address);
  await page.waitForSelector("skewlab-figure .live", { timeout: 90000 });
  put(folder, { "figures/live.json": { ...live, width: 444 } });
  await page.waitForSelector('skewlab-figure > svg[width="444"]', { timeout: 90000 });
  await page.close();
}

test("VitePress", async (scope) => {
  const tabs = "::: code-group\n```skewlab src=builtin:shear [Figure]\n```\n```css [CSS]\na {}\n```\n:::\n";
  const folder = project({ ...files, "docs/index.md": `[Onward](guide/page.md)\n\n${tabs}`, "docs/guide/page.md": markdown, "docs/.vitepress/config.js": `
    import skewlab from "skewlab/markdown-it";
    export default { markdown: { config: (md) => md.use(skewlab) } };` });
  const vitepress = join(bin, "vitepress");
  run(folder, [vitepress, "build", "docs"]);
  const page = await visit(scope, join(folder, "docs/.vitepress/dist"), async (first) => {
    assert.ok(await first.locator(".skewlab > svg").isVisible());
    await first.locator("label", { hasText: "CSS" }).click();
    await first.waitForSelector(".skewlab > svg", { state: "hidden" });
  });
  const flip = () => page.locator(".VPNavBarAppearance button").click();
  await read(page, flip);
  await flip();
  await page.reload();
  await read(page, flip);
  await assertWatches(scope, folder, (port) => [vitepress, "dev", "docs", "--host", "127.0.0.1", "--port", port], "guide/page.html");

  put(folder, { "docs/guide/page.md": brokenMarkdown });
  assert.match(run(folder, [vitepress, "build", "docs"], { status: 1 }).stderr, /docs\/guide\/page\.md:7: .*"skweX"/);
});

test("remark", async (scope) => {
  const folder = project({ ...files, "docs/guide/page.md": markdown, "site/index.html": '<a href="page.html">Onward</a>', "build.js": `
    import { readFileSync, writeFileSync } from "node:fs";
    import toHtml from "rehype-stringify";
    import { remark } from "remark";
    import toHast from "remark-rehype";
    import skewlab from "skewlab/remark";
    const path = "docs/guide/page.md";
    writeFileSync("site/page.html", "<!doctype html><meta charset=utf-8>" + await remark().use(skewlab).use(toHast).use(toHtml).process({ path, value: readFileSync(path) }));` });
  run(folder, [process.execPath, "build.js"]);
  await read(await visit(scope, join(folder, "site")));
});

test("MDX, with React", async (scope) => {
  const folder = project({
    ...files, "docs/guide/page.mdx": markdown, "site/index.html": '<a href="page.html">Onward</a>',
    "site/page.html": '<!doctype html><meta charset=utf-8><main></main><script src="page.js"></script>',
    "page.js": `import { createElement } from "react";
      import { createRoot } from "react-dom/client";
      import Page from "./docs/guide/page.mdx";
      createRoot(document.querySelector("main")).render(createElement(Page));`,
    "build.js": `import mdx from "@mdx-js/esbuild";
      import { build } from "esbuild";
      import skewlab from "skewlab/remark";
      await build({ entryPoints: ["page.js"], bundle: true, outdir: "site", plugins: [mdx({ remarkPlugins: [skewlab] })] });`,
  });
  run(folder, [process.execPath, "build.js"]);
  await read(await visit(scope, join(folder, "site")));
});

/** Runs one of Python's tools, with a `skewlab` on the PATH that logs its first word. */
function python(folder, program) {
  put(folder, { "path/skewlab": `#!/bin/sh\necho "$1" >> '${folder}/calls'\nexec '${program}' "$@"\n` });
  chmodSync(join(folder, "path/skewlab"), 0o755);
  const env = { ...process.env, PATH: `${folder}/path:${process.env.PATH}` };
  const start = [join(installed, "python/bin/python"), "-m"];
  return { env, start, call(rest, status = 0) {
    put(folder, { calls: "" });
    const { stdout, stderr } = run(folder, [...start, ...rest], { env, status });
    return { said: stdout + stderr, drawn: readFileSync(join(folder, "calls"), "utf8").split("fence").length - 1 };
  } };
}

test("MkDocs, with the desktop program", async (scope) => {
  const nested = `\n!!! note\n\n    \`\`\`skewlab src=builtin:shear scale=0.1\n    \`\`\`\n\n\`\`\`\`md\n\`\`\`skewlab\nno\n\`\`\`\n\`\`\`\`\n` +
    "\n<!--\n```skewlab src=gone.json\n```\n-->\n\nAs code:\n\n    ```skewlab src=gone.json\n    ```\n";
  const folder = project({ ...files, "docs/index.md": `[Onward](guide/page.md)\n${nested}`, "docs/guide/page.md": markdown, "mkdocs.yml": {
    site_name: "A", plugins: ["skewlab"], markdown_extensions: ["admonition"], theme: { name: "mkdocs", highlightjs: false } } });
  const { env, start, call } = python(folder, join(root, "build/skewlab"));
  assert.equal(call(["mkdocs", "build", "--strict"]).drawn, 4, "three figures and the player");
  assert.equal(call(["mkdocs", "build", "--strict"]).drawn, 0);
  assert.match(readFileSync(join(folder, "site/index.html"), "utf8"), /admonition-title">Note<\/p>\s*<div class="skewlab".*```skewlab\nno/s);
  await read(await visit(scope, join(folder, "site")));
  await assertWatches(scope, folder, (port) => [...start, "mkdocs", "serve", "-a", `127.0.0.1:${port}`], "guide/page/", env);

  put(folder, { "docs/guide/page.md": brokenMarkdown });
  assert.match(call(["mkdocs", "build"], 1).said, /docs\/guide\/page\.md:7: .*"skweX"/);
  put(folder, { "docs/guide/page.md": '\n```skewlab\n{"entities": [{"width": 9, "height": 9, "fontSize": 3}]}\n```' });
  assert.match(call(["mkdocs", "build", "--strict"], 1).said, /WARNING.*page\.md:3: .*fontSize/);
});

test("Sphinx, with the npm package's command", async (scope) => {
  const guide = `Guide\n=====\n\n.. skewlab::\n   :caption: The *still*\n\n   ${JSON.stringify(still)}\n\n` +
    ".. skewlab::\n   :live:\n   :alt: A point\n   :src: ../../figures/live.json\n";
  const folder = project({ ...files, "docs/guide/page.rst": guide, "docs/conf.py": 'extensions = ["skewlab_docs.sphinx", "myst_parser"]',
    "docs/index.md": "# Home\n\n```{toctree}\n:hidden:\nguide/page\n```\n\n[Onward](guide/page)\n\n```{skewlab}\n:src: builtin:shear\n:alt: Jelly\n```\n" });
  const { call } = python(folder, join(bin, "skewlab"));
  const build = (builder, status) => call(["sphinx", "-M", builder, "docs", "out", "-W"], status);
  assert.equal(build("html").drawn, 4, "three figures and the player");
  assert.equal(call(["sphinx", "-M", "html", "docs", "out", "-E"]).drawn, 0);
  await read(await visit(scope, join(folder, "out/html")));
  put(folder, { "figures/live.json": { ...live, width: 444 } });
  assert.equal(build("html").drawn, 1);
  assert.match(readFileSync(join(folder, "out/html/guide/page.html"), "utf8"), /<svg[^>]* width="444"/);

  build("latex");
  const tex = readFileSync(join(folder, "out/latex", readdirSync(join(folder, "out/latex")).find((name) => name.endsWith(".tex"))), "utf8");
  const texts = [...tex.matchAll(/includegraphics\{\{(skewlab-\w+)\}\.pdf\}/g)].map(([, name]) => run(folder, ["pdftotext", `out/latex/${name}.pdf`, "-"]).stdout);
  assert.deepEqual([texts.length, texts.filter((text) => text.includes("{{ no }}")).length], [3, 1]);
  build("text");
  assert.match(readFileSync(join(folder, "out/text/index.txt"), "utf8"), /\[Jelly\]/);

  put(folder, { "docs/guide/page.rst": `Guide\n=====\n\n.. skewlab::\n   :live:\n\n${broken.replace(/^/gm, "   ")}\n` });
  assert.match(build("html", 2).said, /guide\/page\.rst:8: .*"skweX"/);
});
