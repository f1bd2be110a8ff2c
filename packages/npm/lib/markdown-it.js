// The markdown-it plugin. types/markdown-it.d.ts documents it.

import { readFileSync, statSync } from "node:fs";

import { SkewlabError } from "./error.js";
import { checkOptions, fenceName, Page, wrapper } from "./page.js";
import { Program } from "./program.js";

// markdown-it's rules cannot wait.
const program = await Program.load();

/**
 * Where VitePress, VuePress, Eleventy and Vite's plugins say that the page is. Slidev adds a slide's number.
 * @param {Record<string, any>} env
 * @returns {string | undefined}
 */
const fileIn = (env) => (env.realPath ?? env.path ?? env.filePath ?? env.page?.inputPath ?? env.id)?.replace(/__slidev_\d+\.md$/, "");

/**
 * The tool may have taken front matter off the page, or put other files in, so the fence is looked for in the file.
 * @param {string[]} lines The file's.
 * @param {import("markdown-it").Token} token
 * @param {number} from The line of the fence before it.
 */
function lineOf(lines, token, from) {
  const wanted = [token.info, ...token.content.split("\n").slice(0, -1)].map((line) => line.trim());
  const found = lines.findIndex((line, index) => index >= from && line.includes(token.markup) &&
    wanted.every((text, offset) => lines[index + offset]?.trimEnd().endsWith(text)));
  return (found < 0 ? token.map?.[0] ?? 0 : found) + 1;
}

/**
 * VitePress makes a tab of each fence there, so a figure must stay one.
 * @param {import("markdown-it").Token[]} tokens
 * @param {import("markdown-it").Token} token
 */
const isInCodeGroup = (tokens, token) => tokens.slice(0, tokens.indexOf(token)).filter(({ type }) => type.startsWith("container_code-group")).at(-1)?.nesting === 1;

/**
 * Vue would compile the figure as a template, and drop its scripts. As a string, it stays as it is.
 * @param {string} html
 * @param {boolean} isLive
 */
function forVue(html, isLive) {
  const literal = `'${html.replace(/['\\]/g, "\\$&")}'`.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  return `<div ${wrapper} v-html="${literal}"${isLive ? ` @vue:mounted="() => import('skewlab/player')"` : ""}></div>\n`;
}

/**
 * @param {import("markdown-it").MarkdownIt} md
 * @param {import("../types/markdown-it.js").Options} options
 */
export default function skewlab(md, options = {}) {
  checkOptions(options, ["vue", "warn"]);
  const { warn = console.warn } = options;

  md.core.ruler.after("block", "skewlab", (state) => {
    const fences = state.tokens.filter((token) => token.type === "fence" && fenceName.test(token.info));
    if (fences.length === 0) return;
    const env = /** @type {Record<string, any>} */ (state.env ?? {});
    const file = fileIn(env);
    const lines = file && statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8").split("\n") : [];
    const isVue = options.vue ?? (env.sfcBlocks !== undefined || env.id !== undefined);
    const page = new Page(program, options, file);
    let line = 0;
    for (const token of fences) {
      line = lineOf(lines, token, line);
      const isTab = isInCodeGroup(state.tokens, token);
      const [, typed, label = "[Figure]"] = (isTab ? /^(.*?)(\[[^"'\]]*\])?\s*$/ : /(.*)/).exec(token.info.replace(fenceName, "")) ?? [];
      const { html, isLive, notes, error } = page.draw({ options: typed, text: token.content, line });
      if (error) throw new SkewlabError(`${page.name}:${error.line}: ${error.message}`, file, error.line);
      for (const note of notes) warn(`${page.name}:${note.line}: note: ${note.message}`);
      const figure = isVue ? forVue(html, isLive) : `<div ${wrapper}>${html}</div>\n`;
      Object.assign(token, { content: "", meta: { figure } }, isTab ? { info: label } : { type: "skewlab", tag: "", info: "" });
    }
    if (page.isLive && !isVue) state.tokens.push(Object.assign(new state.Token("skewlab", "", 0), { block: true, meta: { figure: `${page.playerTag()}\n` } }));
    // VitePress watches these.
    (env.includes ??= []).push(...[...page.sources].map((source) => process.platform === "win32" ? source.replaceAll("\\", "/") : source));
  });
  const { rules } = md.renderer;
  const { fence } = rules;
  rules.skewlab = (tokens, index) => String(tokens[index].meta?.figure);
  rules.fence = (tokens, index, ...rest) => {
    const { meta, info } = tokens[index];
    return meta?.figure ? `<div class="vp-block${info.endsWith(" active") ? " active" : ""}">${meta.figure}</div>\n` : fence(tokens, index, ...rest);
  };
}
