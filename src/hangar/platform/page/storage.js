/* Keeps the user folder, which the program has in memory, in the browser's database.
 *
 * What a frame writes is stored as that frame ends, all or nothing; what other tabs store appears
 * between frames. No tab ever waits for another or overwrites what it has not seen: versions.js
 * tells how. (localStorage holds only 5 MB and has no transactions, and emscripten's IDBFS writes
 * one tab's whole folder over the other's.) What the browser refuses stays in memory. */
import { Database } from './database.js';
import { filesUnder, removeFile, writeFile } from './folders.js';
import { resolve, stamp } from './versions.js';

/** @typedef {import('./versions.js').Version} Version */
/** @typedef {import('./versions.js').Shown} Shown */
/**
 * A change that is not stored yet. With no version, the file is removed.
 * @typedef {{path: string, version?: Version, replaces: string[], state: number}} Change
 */

const ROOT = '/libsdl'; // SDL_GetPrefPath is under it
const [SAVED, SAVING, FULL, REFUSED] = [0, 1, 2, 3]; // as in browser_files.c
const DEPARTURE_MILLISECONDS = 1000; // a tab that has gone is known to have in far less

/** @param {Shown | undefined} file */
function keysOf(file) {
  return file ? file.sources.map((version) => version.key) : [];
}

export class UserFolder {
  /**
   * @param {any} FS emscripten's
   * @param {string} game its id
   */
  constructor(FS, game) {
    /* By game and address, so that games keep apart and a new release keeps its saves. */
    const name = `hangar ${game} ${new URL('.', location.href).pathname}`;
    this.FS = FS;
    this.database = new Database(name);
    /** @type {Promise<BroadcastChannel>} Firefox refuses one where it refuses storage */
    this.channel = this.database.connection.then(() => new BroadcastChannel(name));
    this.id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.time = 0;
    /** @type {Map<IDBValidKey, Version>} */
    this.versions = new Map();
    /** @type {Set<IDBValidKey>} the keys that this tab has replaced */
    this.replaced = new Set();
    /** @type {Map<string, Shown>} what the program was last shown */
    this.files = new Map();
    /** @type {Set<string>} the paths that it has changed since */
    this.touched = new Set();
    /** @type {Map<string, Change>} by path */
    this.unsaved = new Map();
    /** @type {Map<number, string>} the paths of its locks, by descriptor */
    this.locks = new Map();
    /** @type {Set<string>} these are empty, and not worth storing */
    this.lockFiles = new Set();
    /** @type {string | undefined} */
    this.storedLocks = undefined;
    /** @type {Map<string, {locks: string[], departure: Promise<void>}>} */
    this.others = new Map();
    this.isShowing = false;
    this.reading = Promise.resolve();
  }

  async open() {
    await this.channel.then((channel) => {
      channel.onmessage = () => this.refresh();
      return this.database.arrive(this.id);
    }).catch(() => {}); // saving will fail too, and the program says so
    await this.refresh();
    /* The locks of a tab that has gone must be free before the program looks at them. */
    const holders = [...this.others.values()].filter((other) => other.locks.length > 0);
    await Promise.race([Promise.all(holders.map((other) => other.departure)),
      new Promise((wake) => setTimeout(wake, DEPARTURE_MILLISECONDS))]);
    this.watchProgram();
    this.save();
  }

  /* ---- From the database to the program ---- */

  refresh() {
    this.reading = this.reading.then(() => this.read()).catch(() => {});
    return this.reading;
  }

  /** @returns {Promise<void>} */
  async read() {
    const known = [...this.versions.values()].filter(({ path }) => !this.unsaved.has(path));
    const { keys, tabs } = await this.database.list();
    const wanted = [...keys].filter((key) => !this.versions.has(key) && !this.replaced.has(key));
    const fresh = await this.database.read(wanted);
    if (fresh.length < wanted.length) {
      return this.read();
    }
    known.filter(({ key }) => !keys.has(key)).forEach(({ key }) => this.versions.delete(key));
    for (const version of fresh) {
      this.versions.set(version.key, version);
      this.time = Math.max(this.time, version.time);
    }
    for (const { id, locks } of tabs.filter((tab) => tab.id !== this.id)) {
      const { departure } = this.others.get(id) || { departure: this.seeOff(id) };
      this.others.set(id, { locks, departure });
    }
    this.show();
  }

  /** @param {string} id */
  async seeOff(id) {
    await this.database.departure(id).catch(() => {});
    await this.refresh(); // for its last save
    this.others.delete(id);
  }

  show() {
    const files = resolve(this.versions.values(), this.id);
    this.isShowing = true;
    for (const path of new Set([...this.files.keys(), ...files.keys()])) {
      if (keysOf(files.get(path)).join() !== keysOf(this.files.get(path)).join()) {
        this.showFile(path, files.get(path));
      }
    }
    this.isShowing = false;
    this.files = files;
  }

  /**
   * @param {string} path
   * @param {Shown | undefined} file
   */
  showFile(path, file) {
    try {
      if (file) {
        writeFile(this.FS, path, file.bytes);
        this.FS.utime(path, file.sources[0].time, file.sources[0].time);
      } else {
        removeFile(this.FS, path);
      }
    } catch (error) { // one tab has made a folder where another has a file
      console.warn(`${path} is stored, but cannot be shown`, error);
    }
  }

  /* ---- From the program to the database ---- */

  watchProgram() {
    const { FS } = this;
    const { close, rename, unlink } = FS;
    FS.close = (/** @type {any} */ stream) => {
      if (this.locks.delete(stream.fd) || (stream.isWrite && FS.isFile(stream.node.mode))) {
        this.touch(stream.path);
      }
      close(stream);
    };
    FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
      const before = filesUnder(FS, from);
      rename(from, to);
      [...before, ...filesUnder(FS, to)].forEach((path) => this.touch(path));
    };
    FS.unlink = (/** @type {string} */ path) => {
      const before = filesUnder(FS, path);
      unlink(path);
      before.forEach((real) => this.touch(real));
    };
  }

  /** @param {string} path */
  touch(path) {
    if (!this.isShowing && path.startsWith(`${ROOT}/`)) {
      if (this.touched.size === 0) {
        queueMicrotask(() => this.save());
      }
      this.touched.add(path.replace(/\/+/g, '/'));
    }
  }

  /**
   * @param {string} path
   * @returns {Change[]} none if the file has only come and gone
   */
  noteChange(path) {
    const old = this.files.get(path);
    const exists = !this.lockFiles.has(path) && filesUnder(this.FS, path).includes(path);
    if (!old && !exists) {
      return [];
    }
    /* If the change before this one is never stored, this one must do its removing. */
    const earlier = this.unsaved.get(path);
    /** @type {Change} */
    const change = { path, state: SAVING,
      replaces: [...keysOf(old), ...earlier ? earlier.replaces : []] };
    for (const key of keysOf(old)) {
      this.versions.delete(key);
      this.replaced.add(key);
    }
    this.files.delete(path);
    if (exists) {
      const time = this.time = Math.max(Date.now(), this.time + 1);
      const bytes = this.FS.readFile(path);
      const version = { key: `${time} ${this.id}`, path, tab: this.id, time, bytes,
        stamps: stamp(path, old, bytes, time) };
      this.versions.set(version.key, version);
      this.files.set(path, { ...version, sources: [version] });
      change.version = version;
    }
    this.unsaved.set(path, change);
    return [change];
  }

  save() {
    const changes = [...this.touched].flatMap((path) => this.noteChange(path));
    this.touched.clear();
    this.store(changes);
    /* There may be room now. They go apart, or a file that can never fit would stop every
     * save; and not while a lock shows that the program is busy, since they may be large. */
    const refused = [...this.unsaved.values()].filter((change) => change.state !== SAVING);
    if (refused.length > 0 && changes.length > 0 && this.locks.size === 0) {
      this.store(refused);
    }
    this.show();
  }

  /** @param {Change[]} changes */
  async store(changes) {
    const tab = { id: this.id, locks: [...this.locks.values()] };
    const hasNewLocks = tab.locks.join() !== this.storedLocks;
    if (changes.length === 0 && !hasNewLocks) {
      return;
    }
    this.storedLocks = tab.locks.join();
    try {
      await this.database.write(changes.flatMap((change) => change.version || []),
        changes.flatMap((change) => change.replaces), hasNewLocks ? tab : undefined);
      changes.filter((change) => this.unsaved.get(change.path) === change)
        .forEach((change) => this.unsaved.delete(change.path));
      (await this.channel).postMessage('stored');
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      changes.forEach((change) => change.state = isFull ? FULL : REFUSED);
      this.storedLocks = hasNewLocks ? undefined : this.storedLocks;
    }
  }

  /* ---- What browser_files.c calls ---- */

  /** @param {string} path of a file or a folder */
  stateOf(path) {
    const folder = `${path}/`.replace(/\/+/g, '/');
    const isInside = (/** @type {string} */ other) => `${other}/`.startsWith(folder);
    const states = [...this.unsaved.values()].filter((change) => isInside(change.path))
      .map((change) => change.state);
    const isTouched = [...this.touched]
      .some((other) => isInside(other) && !this.lockFiles.has(other));
    return isTouched || states.includes(SAVING) ? SAVING : Math.max(SAVED, ...states);
  }

  /**
   * Other tabs learn of a lock as the frame ends, so two may take one at the same moment. Their
   * saves are then rival versions.
   * @param {number} descriptor
   */
  lock(descriptor) {
    const { path } = this.FS.getStream(descriptor);
    const held = [...this.locks.values(), ...[...this.others.values()].flatMap((tab) => tab.locks)];
    this.lockFiles.add(path);
    if (held.includes(path)) {
      return false;
    }
    this.locks.set(descriptor, path);
    this.touch(path);
    return true;
  }
}

/** @param {Page} page */
export async function start(page) {
  page.storage = new UserFolder(page.program.FS, page.site.id);
  await page.storage.open();
}
