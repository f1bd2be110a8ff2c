import type { PluginOptions } from "./plugin.js";

export interface Options extends PluginOptions {
  /** Whether Vue compiles the HTML. Unset, that is told from `env`. */
  vue?: boolean;
  /** It is given each note. The default is console.warn. */
  warn?: (note: string) => void;
}

/** Draws each fence named skewlab. `env.path` names the page, and `env.includes` gets the files that its figures use. */
export default function skewlab(md: object, options?: Options): void;
