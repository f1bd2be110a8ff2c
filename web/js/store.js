// The playground's files. They live in memory, and are copied to IndexedDB to outlast a reload. What the program
// writes among the user's own files is a download.

const home = "/home/web_user";
const folder = `${home}/files`;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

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
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, string>} How each file stood when it was last kept. */
  #stamps = new Map();
  #files;
  #warn;

  /**
   * @param {MemoryFiles} files
   * @param {(cause: unknown) => void} warn Told when something cannot be kept.
   */
  constructor(files, warn) {
    this.#files = files;
    this.#warn = warn;
    files.mkdirTree(folder);
    files.chdir(folder);
  }

  /** @returns {Promise<string[]>} The files that were kept. */
  async restore() {
    const opening = indexedDB.open("skewlab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await resultOf(opening);
    /** @type {{path: string, bytes: Uint8Array}[]} */
    const kept = await resultOf(this.#database.transaction("files").objectStore("files").getAll());
    for (const { path, bytes } of kept) this.#write(path, bytes);
    return kept.map(({ path }) => path);
  }

  /**
   * @param {File} file One that the user has picked or dropped.
   * @returns {Promise<string>} Its path.
   */
  async add(file) {
    const path = `${folder}/${file.name}`;
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.#write(path, bytes);
    this.#change((store) => store.put({ path, bytes }));
    return path;
  }

  /** Follows what the program has written or removed. */
  sync() {
    const present = new Set(this.#filesIn(home));
    for (const path of present) {
      if (this.#stamps.get(path) === this.#stampOf(path)) continue;
      const bytes = this.#files.readFile(path);
      const name = path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : null;
      if (name !== null) download(path, bytes);
      if (name !== null && /^[^/]*\.(png|svg)$/i.test(name) && !this.#stamps.has(path)) {
        this.#files.unlink(path); // An export is not needed again.
      } else {
        this.#stamps.set(path, this.#stampOf(path));
        this.#change((store) => store.put({ path, bytes }));
      }
    }
    for (const path of this.#stamps.keys()) {
      if (!present.has(path) && this.#stamps.delete(path)) this.#change((store) => store.delete(path));
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  #write(path, bytes) {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, bytes);
    this.#stamps.set(path, this.#stampOf(path));
  }

  /** @param {(store: IDBObjectStore) => void} edit */
  #change(edit) {
    const transaction = this.#database?.transaction("files", "readwrite");
    if (!transaction) return;
    transaction.onabort = () => this.#warn(transaction.error);
    edit(transaction.objectStore("files"));
    transaction.commit();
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
