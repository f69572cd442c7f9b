/* The game's files, in the program's file system. All are there from the start, with their sizes,
 * so that the tables' checks find them. A remote one has its bytes only while it is claimed. */

const EIO = 29;

/**
 * @typedef {object} Remote
 * @property {string} path
 * @property {any} node Of Emscripten's MEMFS.
 * @property {boolean} isAbridged Its node holds a short form meanwhile, and the whole for good.
 * @property {boolean} isHere
 * @property {number} claims
 * @property {import('./downloads.js').Download} [download]
 */

/** @param {string} path */
export function nameForPlayer(path) {
  return path.replace(/^\/(game|mods\/\d+|usr\/share)\//, '');
}

/**
 * @param {any} node
 * @param {Uint8Array} bytes
 */
function fill(node, bytes) {
  node.contents = bytes;
  node.usedBytes = bytes.length;
}

export class Files {
  /**
   * @param {Page} page
   * @param {Uint8Array} bundle
   * @param {Uint8Array[]} first The bytes of `site.first`.
   */
  constructor(page, bundle, first) {
    this.page = page;
    /** @type {Map<any, Remote>} */
    this.byNode = new Map();
    /** How many claims have been given up. */
    this.releases = 0;
    this.mayFetch = false;

    let offset = 0;
    for (const [path, size] of page.site.bundled) {
      fill(this.create(path), bundle.subarray(offset, offset += size));
    }
    for (const [path, { size }] of Object.entries(page.site.remote)) {
      this.addRemote(path, size, first[page.site.first.indexOf(path)]);
    }
    const { FS } = page.program;
    this.create('/game/program');
    FS.symlink('/game/program', '/proc/self/exe'); // for hg_path_of_program
    FS.chdir('/game');
  }

  /** @param {string} path */
  create(path) {
    const { FS } = this.page.program;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    return FS.create(path, 0o444);
  }

  /**
   * @param {string} path
   * @param {number} size
   * @param {Uint8Array} [bytes] If they have come already.
   */
  addRemote(path, size, bytes) {
    const { FS } = this.page.program;
    const abridged = FS.analyzePath(path).object;
    const node = abridged || this.create(path);
    this.byNode.set(node, { path, node, isAbridged: !!abridged, isHere: !!bytes, claims: 0 });
    node.usedBytes = abridged ? node.usedBytes : size;
    if (bytes) {
      fill(node, bytes);
    }
    const usual = node.stream_ops;
    node.stream_ops = {
      ...usual,
      read(/** @type {unknown[]} */ ...values) {
        if (!node.contents) {
          throw new FS.ErrnoError(EIO);
        }
        return usual.read(...values);
      },
    };
  }

  /** @param {string} path */
  find(path) {
    return this.byNode.get(this.page.program.FS.analyzePath(path).object);
  }

  /** @param {string} path */
  isRemote(path) {
    const remote = this.find(path);
    return !!remote && !remote.isHere;
  }

  /** @param {string} path */
  claim(path) {
    const remote = this.find(path);
    if (remote) {
      remote.claims++;
      this.fetchIfWanted(remote);
    }
  }

  /** Until this, nothing competes with the first screen. */
  allowFetching() {
    this.mayFetch = true;
    this.byNode.forEach((remote) => this.fetchIfWanted(remote));
  }

  /** @param {Remote} remote */
  fetchIfWanted(remote) {
    if (this.mayFetch && remote.claims > 0 && !remote.isHere && !remote.download) {
      const file = this.page.site.remote[remote.path];
      remote.download = this.page.downloads.begin(nameForPlayer(remote.path), file, (bytes) => {
        fill(remote.node, bytes);
        remote.isHere = true;
        remote.download = undefined;
      });
    }
  }

  /** @param {string} path */
  progress(path) {
    const { download } = this.find(path) || { download: undefined };
    return download ? download.received / Math.max(download.file.size, 1)
      : Number(!this.isRemote(path));
  }

  /** @param {string} path */
  release(path) {
    const remote = this.find(path);
    if (!remote || --remote.claims > 0) {
      return;
    }
    this.releases++;
    if (remote.download) {
      this.page.downloads.cancel(remote.download);
      remote.download = undefined;
    } else if (!remote.isAbridged) {
      remote.node.contents = null; // the browser's cache has it, should it be wanted again
      remote.isHere = false;
    }
  }
}
