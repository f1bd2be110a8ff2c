/** A scene as an object, as JSON text, as "builtin:NAME", or as the name of a file. */
export type Scene = object | string;

/** As the command's flags of the same names. */
export interface SceneOptions {
  /** The folder that paths start from. The default is the working folder. */
  base?: string;
  /** `{ "m.skewX": 30 }`, or as the command has it: `["m.skewX=30"]`. */
  set?: Record<string, unknown> | string[] | string;
  /** In seconds. */
  time?: number;
  /** A number from 1, or a name. `render` also takes "all", for html and pdf. */
  slide?: number | string;
  /** The slide after this many clicks; 0 is its start. */
  click?: number;
  /** A note is a fault. */
  strict?: boolean;
}

export interface RenderOptions extends SceneOptions {
  /** The default is svg. */
  format?: "svg" | "html" | "png" | "pdf";
  /** auto is for svg and html. */
  theme?: "dark" | "light" | "auto";
  /** "800x450", or [800, 450]. */
  size?: string | [number, number];
  scale?: number;
  crop?: boolean;
  margin?: number;
  transparent?: boolean;
  /** What a PNG or a page carries of its scene. */
  embed?: "shown" | "all" | "none" | "live";
  noScene?: boolean;
  /** For html: the address at which you serve "skewlab/player". Without it, the page holds its own. */
  player?: string;
  /** For a live figure: the address of a playground to link to. */
  playground?: string;
}

export interface Rendered<Data> {
  data: Data;
  /** What did not stop the work, but may not be what you meant: the lines that the command prints. */
  notes: string[];
}

/** a, b, c, d, e and f, as in CSS's matrix(). */
export type Matrix = [number, number, number, number, number, number];

export interface InspectedEntity {
  local: Matrix | null;
  world: Matrix | null;
  determinant: number | null;
  corners: ([number, number] | null)[];
  matrix3d: number[] | null;
  inPlane?: Matrix | null;
  value?: number;
  text?: string;
}

export interface Inspected {
  entities: Record<string, InspectedEntity>;
  slides: string[];
}

export interface ConvertOptions {
  /** An engine, such as "css", "pixi" or "konva". */
  from: string;
  to: string;
  /** Of the thing that is transformed. */
  size?: string | [number, number];
}

export interface Converted {
  matrix: Matrix | null;
  matrix3d?: number[];
  props: Record<string, unknown>;
  exact: boolean;
  code: string;
  /** The command's notes and warnings. It is not enumerable, so the rest is just what --json prints. */
  readonly notes: string[];
}

/** Each of these throws a SkewlabError for a fault. */
export interface Skewlab {
  render(scene: Scene, options: RenderOptions & { format: "png" | "pdf" }): Rendered<Uint8Array>;
  render(scene: Scene, options?: RenderOptions & { format?: "svg" | "html" }): Rendered<string>;
  render(scene: Scene, options?: RenderOptions): Rendered<string | Uint8Array>;
  inspect(scene: Scene, options?: SceneOptions): Inspected;
  /** `input` is an engine's code or properties, CSS, or a matrix. */
  convert(input: string | object, options: ConvertOptions): Converted;
}

export class SkewlabError extends Error {
  /** "scene" for one that was given as an object or as text. Unset for a fault in the options. */
  file: string | undefined;
  /** From 1. Of an object, it is the line in `JSON.stringify(scene, null, 2)`. */
  line: number | undefined;
}

/** Starts the program. After this, all is synchronous. */
export function load(): Promise<Skewlab>;
