import type { Root } from "mdast";

import type { PluginOptions } from "./plugin.js";

export type Options = PluginOptions;

/** Draws each fence named skewlab. Notes are the file's messages, and `file.data.skewlab.sources` lists the files that its figures use. */
export default function skewlab(options?: Options): (tree: Root, file: object) => Promise<void>;
