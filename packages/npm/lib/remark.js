// The remark plugin. types/remark.d.ts documents it.

import { fromHtml } from "hast-util-from-html";

import { checkOptions, fenceName, Page, wrapper } from "./page.js";
import { Program } from "./program.js";

/**
 * @param {import("mdast").Parent} parent
 * @returns {Generator<{node: import("mdast").Code, siblings: unknown[]}>}
 */
function* fencesIn(parent) {
  for (const node of parent.children) {
    if (node.type === "code" && fenceName.test(node.lang ?? "")) yield { node, siblings: parent.children };
    else if ("children" in node) yield* fencesIn(node);
  }
}

/**
 * remark-rehype and MDX take its elements, so no raw HTML need be allowed. remark-stringify takes its text.
 * @param {string} html One element.
 * @returns {import("mdast").Paragraph}
 */
function nodeOf(html) {
  const element = /** @type {import("hast").Element} */ (fromHtml(html, { fragment: true }).children[0]);
  const data = { hName: element.tagName, hProperties: element.properties, hChildren: element.children };
  return { type: "paragraph", children: [{ type: "html", value: html }], data };
}

/** MDX's node for `import "skewlab/player"`. */
function playerImport() {
  const declaration = { type: "ImportDeclaration", specifiers: [], attributes: [], source: { type: "Literal", value: "skewlab/player" } };
  const estree = { type: "Program", sourceType: "module", body: [declaration] };
  return /** @type {never} */ ({ type: "mdxjsEsm", value: 'import "skewlab/player";', data: { estree } });
}

/**
 * @this {import("unified").Processor}
 * @param {import("../types/plugin.js").PluginOptions} options
 */
export default function skewlab(options = {}) {
  checkOptions(options);

  /**
   * @param {import("mdast").Root} tree
   * @param {import("vfile").VFile} file
   */
  return async (tree, file) => {
    const fences = [...fencesIn(tree)];
    if (fences.length === 0) return;
    const page = new Page(await Program.load(), options, file.path);
    const lines = String(file).split("\n");
    for (const { node, siblings } of fences) {
      const line = node.position?.start.line ?? 1;
      // In `meta`, Markdown's escapes are undone, and \" would end a value.
      const typed = /(?:`{3,}|~{3,})(.*skewlab.*)/is.exec(lines[line - 1] ?? "")?.[1] ?? `${node.lang} ${node.meta ?? ""}`;
      const { html, notes, error } = page.draw({ options: typed.replace(fenceName, ""), text: node.value, line });
      file.data.skewlab = { sources: [...page.sources] };
      /** @param {import("./fence-cache.js").Message} message */
      const about = (message) => ({ place: { line: message.line, column: 1 }, source: "skewlab" });
      if (error) file.fail(`${page.name}:${error.line}: ${error.message}`, about(error));
      for (const note of notes) file.message(note.message, about(note));
      siblings[siblings.indexOf(node)] = { ...nodeOf(`<div ${wrapper}>${html}</div>`), position: node.position };
    }
    if (!page.isLive) return;
    const { fromMarkdownExtensions = [] } = /** @type {{fromMarkdownExtensions?: {enter?: object}[][]}} */ (this.data());
    const isMdx = fromMarkdownExtensions.flat(2).some((extension) => "mdxjsEsm" in (extension.enter ?? {}));
    tree.children.push(isMdx && !options.assets ? playerImport() : nodeOf(page.playerTag()));
  };
}
