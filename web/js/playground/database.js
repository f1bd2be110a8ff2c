// The copy of one tab's files in IndexedDB.
//
// Each tab has a workspace, which it holds a lock on. A reload goes back to the same one, and a new tab takes over one
// that no tab holds. A key is the workspace's name and then a file's path. Release 1.0 had only the workspace "".

/** @typedef {{path: string, bytes: Uint8Array, isOnlyHere?: boolean}} Kept */

const day = 86400e3;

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

/** @param {string} workspace */
const keysOf = (workspace) => IDBKeyRange.bound(`${workspace}/`, `${workspace}0`, false, true);

/**
 * Holds it for as long as the page lives.
 * @param {string} workspace
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function claim(workspace, options) {
  return new Promise((resolve) => {
    navigator.locks.request(`skewlab ${workspace}`, options, (lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    }).catch(() => resolve(false));
  });
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<{name: string, used: number, hasEdits: boolean}[]>} Those with unsaved edits first, then the latest.
 */
async function workspacesIn(database) {
  const store = database.transaction("files").objectStore("files");
  const [keys, uses] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll(IDBKeyRange.lowerBound("~")))]);
  const paths = keys.map(String).filter((key) => !key.startsWith("~"));
  return [...new Set(paths.map((path) => path.slice(0, path.indexOf("/"))))].map((name) => ({
    name,
    used: uses.find(({ path }) => path === `~${name}`)?.time ?? Date.now(),
    hasEdits: paths.some((path) => path.startsWith(`${name}/`) && /\/recovery\/.*\.json$/.test(path)),
  })).sort((a, b) => Number(b.hasEdits) - Number(a.hasEdits) || b.used - a.used);
}

/**
 * @param {IDBDatabase} database
 * @param {boolean} startsAfresh Whether a new tab is to leave the work of closed ones for another.
 */
async function chooseWorkspace(database, startsAfresh) {
  const own = sessionStorage.getItem("skewlab workspace");
  const fresh = `w${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  if (!navigator.locks) return own ?? fresh;
  // The page before a reload may take a moment to let go. A duplicated tab has the same name, and waits in vain.
  if (own !== null && await claim(own, { signal: AbortSignal.timeout(1500) })) return own;
  const all = own === null && !startsAfresh ? await workspacesIn(database) : [];
  for (const { name } of all) {
    if (!await claim(name, { ifAvailable: true })) continue;
    for (const old of all.filter((other) => other.name !== name && !other.hasEdits && other.used < Date.now() - 30 * day)) {
      if (!await claim(old.name, { ifAvailable: true })) continue;
      const store = database.transaction("files", "readwrite").objectStore("files");
      for (const keys of [keysOf(old.name), `~${old.name}`]) store.delete(keys);
    }
    return name;
  }
  await claim(fresh, {});
  return fresh;
}

export class Database {
  #database;
  #workspace;
  #warn;

  /**
   * @param {boolean} startsAfresh
   * @param {(cause: unknown) => void} warn Told when something cannot be kept.
   */
  static async open(startsAfresh, warn) {
    const opening = indexedDB.open("skewlab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    const database = await resultOf(opening);
    const workspace = await chooseWorkspace(database, startsAfresh);
    sessionStorage.setItem("skewlab workspace", workspace);
    return new Database(database, workspace, warn);
  }

  /**
   * @param {IDBDatabase} database
   * @param {string} workspace
   * @param {(cause: unknown) => void} warn
   */
  constructor(database, workspace, warn) {
    this.#database = database;
    this.#workspace = workspace;
    this.#warn = warn;
    database.onclose = database.onversionchange = () => {
      database.close();
      warn("This site's data has been cleared.");
    };
  }

  /** @returns {Promise<Kept[]>} */
  async all() {
    /** @type {Kept[]} */
    const kept = await resultOf(this.#database.transaction("files").objectStore("files").getAll(keysOf(this.#workspace)));
    return kept.map((file) => ({ ...file, path: file.path.slice(this.#workspace.length) }));
  }

  /** @param {Kept} file */
  put(file) {
    this.#change((store) => store.put({ ...file, path: this.#workspace + file.path }));
  }

  /** @param {string} path */
  remove(path) {
    this.#change((store) => store.delete(this.#workspace + path));
  }

  /** @param {(store: IDBObjectStore) => void} edit */
  #change(edit) {
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = () => this.#warn(transaction.error);
      edit(transaction.objectStore("files"));
      transaction.objectStore("files").put({ path: `~${this.#workspace}`, time: Date.now() });
      transaction.commit();
    } catch {
      this.#warn("This site's data has been cleared.");
    }
  }
}
