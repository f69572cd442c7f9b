/* The site's IndexedDB database, which its tabs share, and a way to learn that a tab has gone.
 *
 * Each transaction makes all its requests at once and commits without waiting for an answer. So the
 * browser finishes it alone: a reload cannot cut it short, and a frozen tab holds up no other. */

/** @typedef {import('./versions.js').Version} Version */
/** @typedef {{id: string, locks: string[]}} Tab */

const STORES = ['versions', 'pieces', 'tabs'];
// Chromium hands a value of 64 kB or more over later, and loses it if the page has gone by then.
const PIECE_SIZE = 60000;

/** @param {IDBValidKey} key of a version */
function piecesOf(key) {
  return IDBKeyRange.bound([key, 0], [key, Infinity]);
}

/** @param {Uint8Array[]} pieces */
function join(pieces) {
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.forEach((piece, index) => bytes.set(piece, index * PIECE_SIZE));
  return bytes;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
async function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
  return answer(request);
}

/** Where the browser refuses storage, every method rejects. */
export class Database {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.connection = open(name);
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => T} makeRequests
   * @returns {Promise<T>} once it is all done
   */
  async transact(mode, makeRequests) {
    const transaction = (await this.connection).transaction(STORES, mode);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const requests = makeRequests(
          Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])));
        transaction.oncomplete = () => resolve(requests);
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /** @returns {Promise<{keys: Set<IDBValidKey>, tabs: Tab[]}>} */
  async list() {
    const [keys, tabs] = await this.transact('readonly',
      ({ versions, tabs }) => [versions.getAllKeys(), tabs.getAll()]);
    return { keys: new Set(keys.result), tabs: tabs.result };
  }

  /**
   * @param {IDBValidKey[]} keys
   * @returns {Promise<Version[]>} without any that have been replaced since they were listed
   */
  async read(keys) {
    const requests = await this.transact('readonly', ({ versions, pieces }) =>
      keys.map((key) => [versions.get(key), pieces.getAll(piecesOf(key))]));
    return requests.filter(([label]) => label.result)
      .map(([label, pieces]) => ({ ...label.result, bytes: join(pieces.result) }));
  }

  /**
   * All of it happens, or none.
   * @param {Version[]} added
   * @param {string[]} removedKeys
   * @param {Tab} [tab]
   */
  write(added, removedKeys, tab) {
    return this.transact('readwrite', ({ versions, pieces, tabs }) => {
      for (const key of removedKeys) {
        versions.delete(key);
        pieces.delete(piecesOf(key));
      }
      for (const { bytes, ...label } of added) {
        versions.put(label, label.key);
        for (let at = 0; at < bytes.length; at += PIECE_SIZE) {
          pieces.put(bytes.slice(at, at + PIECE_SIZE), [label.key, at]);
        }
      }
      if (tab) {
        tabs.put(tab, tab.id);
      }
    });
  }

  /* A tab keeps an empty database of its own open, and the browser puts off deleting that until
   * the tab has gone, however it goes. A heartbeat would take a frozen tab for a dead one, and
   * Web Locks are missing from a page that is served over plain http. */

  /** @param {string} id of this tab */
  async arrive(id) {
    this.presence = await open(`${this.name} ${id}`);
  }

  /** @param {string} id of another tab */
  async departure(id) {
    await answer(indexedDB.deleteDatabase(`${this.name} ${id}`));
    await this.transact('readwrite', ({ tabs }) => tabs.delete(id));
  }
}
