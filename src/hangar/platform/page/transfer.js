/* Files come in by being dropped or chosen, and go out as downloads. */
import { removeFile, writeFile } from './folders.js';

const ARRIVALS = '/tmp/dropped';
const SIZE_MOST = 64 << 20; // HG_DROPPED_SIZE_MOST
const FILES_MOST = 20000; // in a folder, as in a zip

/** @typedef {{name: string, file: File}} Part its name is a path, from that of what was dropped */

/**
 * Stops early at a folder that is over the limit.
 * @param {FileSystemEntry} entry
 * @param {Part[]} parts
 */
async function gather(entry, parts) {
  if (entry.isFile) {
    const source = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((...ends) => source.file(...ends));
    parts.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  let some;
  do {
    some = await new Promise((...ends) => reader.readEntries(...ends));
    /* A mod's loader passes over hidden files, and .git may be far larger than the mod. */
    for (const inner of some.filter(({ name }) => !name.startsWith('.'))) {
      if (sizeOf(parts) <= SIZE_MOST) {
        await gather(inner, parts);
      }
    }
  } while (some.length > 0);
}

/** @param {Part[]} parts */
function sizeOf(parts) {
  return parts.length > FILES_MOST ? Infinity : parts.reduce((sum, { file }) => sum + file.size, 0);
}

export class Transfer {
  /** @param {any} FS emscripten's */
  constructor(FS) {
    this.FS = FS;
    this.count = 0;
    /** @type {string[]} paths that the program has still to be given */
    this.waiting = [];
    /** @type {string[]} those that it has for this frame */
    this.given = [];
    this.chooser = Object.assign(document.createElement('input'),
      { type: 'file', multiple: true, hidden: true });
    this.chooser.onchange = () => {
      this.receive([...this.chooser.files || []]);
      this.chooser.value = ''; // or choosing the same file again would be no change
    };
    document.body.append(this.chooser);
  }

  /**
   * What is too large or cannot be read arrives as a file that cannot be opened, so that the
   * program can say so in its own words.
   * @param {File | FileSystemEntry} item
   */
  async copyIn(item) {
    const { FS } = this;
    const folder = `${ARRIVALS}/${++this.count}`;
    const path = `${folder}/${item.name}`;
    /** @type {Part[]} */
    const parts = item instanceof File ? [{ name: item.name, file: item }] : [];
    /** @type {ArrayBuffer[] | undefined} */
    const contents = await (item instanceof File ? Promise.resolve() : gather(item, parts))
      .then(() => sizeOf(parts) > SIZE_MOST ? undefined
        : Promise.all(parts.map(({ file }) => file.arrayBuffer())))
      .catch(() => undefined);
    if (contents) {
      FS.mkdirTree(parts.length > 0 ? folder : path);
      contents.forEach((bytes, i) =>
        writeFile(FS, `${folder}/${parts[i].name}`, new Uint8Array(bytes)));
    } else {
      writeFile(FS, path, new Uint8Array());
      FS.chmod(path, 0);
      FS.lookupPath(path).node.usedBytes = Math.min(sizeOf(parts), SIZE_MOST + 1);
    }
    return path;
  }

  /** @param {(File | FileSystemEntry)[]} items which reach the program in one frame */
  async receive(items) {
    const paths = await Promise.all(items.map((item) => this.copyIn(item)));
    this.waiting.push(...paths);
  }

  /** @param {DragEvent} event */
  drop(event) {
    event.preventDefault();
    const items = [...event.dataTransfer ? event.dataTransfer.items : []];
    this.receive(items.flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return /** @type {File | FileSystemEntry | null} */ (
        entry && entry.isDirectory ? entry : item.getAsFile()) || [];
    }));
  }

  endFrame() {
    this.given.splice(0).forEach((path) => removeFile(this.FS, path));
  }

  /* ---- What browser_files.c calls ---- */

  /** The next path, or "". */
  take() {
    this.given.push(...this.waiting.slice(0, 1));
    return this.waiting.shift() || '';
  }

  /* A browser opens its chooser only just after a key, a click or the end of a tap. A finger may
   * still be down, so then it opens as that is lifted; after a pad, at the next of those. */
  choose() {
    const { userActivation } = /** @type {any} */ (navigator);
    if (!userActivation || userActivation.isActive) {
      this.chooser.click();
      return;
    }
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), 5000);
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => {
        waiting.abort();
        this.chooser.click();
      }, { capture: true, signal: waiting.signal });
    }
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name
   */
  download(bytes, name) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000); // the browser may ask where first
  }
}

/* From the first, since left to itself a browser leaves the page to show what was dropped. */
for (const type of ['dragover', 'drop']) {
  addEventListener(type, (event) => event.preventDefault());
}

/** @param {Page} page */
export function start(page) {
  const transfer = page.transfer = new Transfer(page.program.FS);
  addEventListener('drop', (event) => transfer.drop(event));
  page.frameListeners.add(() => transfer.endFrame());
}
