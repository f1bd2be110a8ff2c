// The playground's files. They live in memory, and are copied to a Database to outlast a reload. What the program
// writes among the user's own files, or as an export, is a download.

const home = "/home/web_user";
const root = `${home}/files`;
const exports = `${home}/downloads`;

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(path, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export class Store {
  /** @type {import("./database.js").Database | null} */
  #database = null;
  /** @type {Map<string, string>} How each file stood when it was last kept. */
  #stamps = new Map();
  /** @type {Set<string>} Files that the user does not have under these names. They go out with a scene that uses them. */
  #onlyHere = new Set();
  #files;

  /** @param {MemoryFiles} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(root);
    files.chdir(root);
  }

  /**
   * @param {import("./database.js").Database} database
   * @returns {Promise<string[]>} The files that were kept.
   */
  async restore(database) {
    const kept = await database.all();
    for (const { path, bytes, isOnlyHere } of kept) this.#write(path, bytes, isOnlyHere);
    this.#database = database;
    return kept.map(({ path }) => path);
  }

  /**
   * Takes in files that came together. None goes over another that differs: a scene and what came with it get a new
   * folder, and any other file a new name.
   * @param {{name: string, bytes: Uint8Array}[]} files
   * @param {string} folder That of the open scene.
   * @param {boolean} isPasted They are not on the user's disk.
   * @returns {string[]} Their paths.
   */
  add(files, folder, isPasted) {
    /** @type {(path: string, bytes: Uint8Array) => boolean} */
    const clashes = (path, bytes) => {
      if (!this.#files.analyzePath(path, true).exists) return false;
      const old = this.#stamps.has(path) ? this.#files.readFile(path) : null;
      return old?.length !== bytes.length || old.some((byte, i) => byte !== bytes[i]);
    };
    const isScene = (/** @type {string} */ name) => /\.json$/i.test(name);
    const needsFolder = () => files.some(({ name, bytes }) => clashes(`${folder}/${name}`, bytes));
    for (let number = 2; files.some(({ name }) => isScene(name)) && needsFolder(); number++) folder = `${root}/${number}`;
    return files.map(({ name, bytes }) => {
      let path = `${folder}/${name}`;
      for (let number = 2; clashes(path, bytes); number++) path = `${folder}/${name.replace(/(\.[^.]*)?$/, `-${number}$1`)}`;
      this.#write(path, bytes, isPasted || path !== `${folder}/${name}`);
      this.#keep(path);
      return path;
    });
  }

  /**
   * Follows what the program has written or removed.
   * @param {() => string[]} sources Gives the files that the open scene uses.
   */
  sync(sources) {
    const present = new Set(this.#filesIn(home));
    for (const path of present) {
      if (this.#stamps.get(path) === this.#stampOf(path)) continue;
      if (path.startsWith(`${root}/`) || path.startsWith(`${exports}/`)) download(path, this.#files.readFile(path));
      if (path.startsWith(`${exports}/`)) this.#files.unlink(path);
      else this.#keep(path);
      for (const used of path.startsWith(`${root}/`) ? sources() : []) {
        if (!this.#onlyHere.delete(used)) continue;
        download(used, this.#files.readFile(used));
        this.#keep(used);
      }
    }
    for (const path of this.#stamps.keys()) {
      if (!present.has(path) && this.#stamps.delete(path)) this.#database?.remove(path);
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   * @param {boolean} [isOnlyHere]
   */
  #write(path, bytes, isOnlyHere) {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, bytes);
    this.#stamps.set(path, this.#stampOf(path));
    if (isOnlyHere) this.#onlyHere.add(path);
  }

  /** @param {string} path */
  #keep(path) {
    this.#stamps.set(path, this.#stampOf(path));
    this.#database?.put({ path, bytes: this.#files.readFile(path), isOnlyHere: this.#onlyHere.has(path) });
  }

  /** @param {string} path */
  #stampOf(path) {
    const { ino, mtime } = this.#files.lstat(path);
    return `${ino} ${mtime.getTime()}`;
  }

  /**
   * @param {string} parent
   * @returns {string[]} Without links.
   */
  #filesIn(parent) {
    return this.#files.readdir(parent).filter((name) => name !== "." && name !== "..").flatMap((name) => {
      const path = `${parent}/${name}`;
      const { mode } = this.#files.lstat(path);
      if (this.#files.isDir(mode)) return this.#filesIn(path);
      return this.#files.isFile(mode) ? [path] : [];
    });
  }
}
