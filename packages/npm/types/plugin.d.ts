export interface PluginOptions {
  /** The folder that paths start from, for Markdown that is in no file. The default is the working folder. */
  base?: string;
  /** The folder that figures are kept in between builds, or false. The default is node_modules/.cache/skewlab. */
  cache?: string | false;
  /** Where to write the player and the scenes of live figures, and the address of that folder. Without it, each page holds its own. */
  assets?: { folder: string; url: string };
}
