// What Emscripten, esbuild and web/program/ give the scripts.

interface FileStatus {
  mode: number;
  ino: number;
  mtime: Date;
}

interface MemoryFiles {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  analyzePath(path: string, dontFollowLink: boolean): { exists: boolean };
  readdir(path: string): string[];
  lstat(path: string): FileStatus;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
}

interface Glue {
  FS: MemoryFiles;
  HEAPU8: Uint8Array;
  GL: {
    registerContext(context: WebGL2RenderingContext, options: object): number;
    makeContextCurrent(handle: number): void;
  };
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _skewlab_call(request: number): number;
  _free(address: number): void;
}

type DrawPicture = (key: string, numbers: number[], width: number, height: number) => Uint8ClampedArray;

declare module "emscripten-glue" {
  export default function start(options: { wasmBinary: ArrayBuffer; resources?: Uint8Array; drawPicture: DrawPicture }): Promise<Glue>;
}
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
declare module "*.lzma" {
  const base64: string;
  export default base64;
}
declare module "*.css" {
  const text: string;
  export default text;
}

// For imports.js.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare const HEAPF64: Float64Array;
declare const HEAPU8: Uint8Array;
declare const Module: { drawPicture: DrawPicture; resources: Uint8Array };

type Message = { do: string } & Record<string, unknown>;

interface Drawn {
  /** Seconds until the next frame is due, or null while nothing moves. */
  wait: number | null;
  cursor: string;
}

type Send = (message: Message) => unknown;

interface WebGLRenderingContextBase {
  getExtension(name: "WEBGL_provoking_vertex"): { FIRST_VERTEX_CONVENTION_WEBGL: number; provokingVertexWEBGL(mode: number): void } | null;
}

interface Layout {
  /** Left, top, right and bottom of what is shown, in stage units. */
  stage: number[];
  /** If that is a crop: the stage that it is laid out on. */
  layout?: number[];
}

/** What app/export/live_pack.cpp writes. A page of release 1.0 has only the first three, and a Layout. */
interface PageOptions extends Layout {
  talk: boolean;
  plays: boolean;
  transparent: boolean;
  alt?: string;
  /** How many there are. */
  sliders?: number;
  /** It has a time bar. */
  timed?: boolean;
  narrow?: Layout;
  /** A link that opens it there. */
  playground?: string;
}

interface StopState {
  key: string;
  name: string;
  value: string;
  number: number;
  marked: boolean;
  /** As shares of the canvas. */
  place: number[];
}

interface SliderState {
  label: string;
  switch: boolean;
  min: number;
  max: number;
  step: number;
  value: number;
  reading: string;
  color: string;
  /** Where a talk paints it: left, top, width and height, as shares of the canvas. */
  box: number[];
}

interface PlayerState extends Drawn {
  playing: boolean;
  time: number;
  duration: number;
  menko: boolean;
  sliders: SliderState[];
  scheme: string;
  colors: Record<string, string>;
  texts: string[];
  // Of a figure.
  changed?: boolean;
  /** It grows with each of the reader's. */
  edits?: number;
  zoom?: number;
  stops?: StopState[];
  // Of a talk.
  slide?: string;
  link?: string;
  title?: string;
  throws?: boolean;
}

interface PlaygroundState extends Drawn {
  title: string;
  typing: boolean;
  presenting: boolean;
  /** In the canvas's pixels. */
  caret: number[];
  /** It wants the clipboard. */
  paste: boolean;
  copy?: string;
  /** The extensions of a file that is to be picked. */
  choose?: string;
}

interface Window {
  /** For tests. */
  skewlab: { call(message: Message): unknown; frames(): number; heap(): number };
}
