/* What the stored versions of files add up to.
 *
 * A save adds a version of a file, and removes those that it was made from. Two tabs that save at
 * the same moment thus leave two versions, and neither is lost: the program's own JSON files are
 * merged, and of any other file both are shown, as NAME.ENDING and NAME-2.ENDING. */

/**
 * @typedef {object} Version
 * @property {string} key
 * @property {string} path
 * @property {string} tab that wrote it
 * @property {number} time
 * @property {Uint8Array} bytes
 * @property {Stamps} [stamps] only if it can be merged
 */
/** @typedef {Map<string, number>} Stamps when each place in some JSON last changed */
/** @typedef {{bytes: Uint8Array, stamps?: Stamps}} Content */
/** @typedef {Content & {sources: Version[]}} Shown */

/** @param {Uint8Array} bytes */
function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (notJson) {
    return undefined;
  }
}

/**
 * The members of two objects side by side, or the items of two lists, which are known by their
 * "id" or else by their value. None if they are not two of a kind.
 * @param {any} a
 * @param {any} b
 * @returns {[string, any, any][] | undefined}
 */
function pairUp(a, b) {
  if (!(a instanceof Object) || !(b instanceof Object) || a.constructor !== b.constructor) {
    return undefined;
  }
  const [left, right] = [a, b].map((value) => new Map(Array.isArray(value)
    ? value.map((item) => [JSON.stringify(item && item.id || item), item])
    : Object.entries(value)));
  return [...new Set([...left.keys(), ...right.keys()])]
    .map((name) => [name, left.get(name), right.get(name)]);
}

/**
 * @param {any} before
 * @param {any} after
 * @param {string} place
 * @returns {string[]}
 */
function changedPlaces(before, after, place) {
  const pairs = pairUp(before, after);
  if (!pairs) {
    return before === after ? [] : [place];
  }
  return pairs.flatMap(([name, a, b]) => changedPlaces(a, b, `${place}/${name}`));
}

/**
 * The stamps for a new version, if it can be merged. A mod's tables cannot: their order matters.
 * @param {string} path
 * @param {Content | undefined} old
 * @param {Uint8Array} bytes
 * @param {number} time
 * @returns {Stamps | undefined}
 */
export function stamp(path, old, bytes, time) {
  const after = path.endsWith('.json') && !path.includes('/mods/') ? parse(bytes) : undefined;
  if (after === undefined) {
    return undefined;
  }
  const stamps = new Map(old && old.stamps || []);
  for (const place of old ? changedPlaces(parse(old.bytes), after, '') : []) {
    stamps.set(place, time);
  }
  return stamps;
}

/**
 * Each place gets its latest change.
 * @param {Content} newer
 * @param {Content} older
 * @returns {Content}
 */
function merge(newer, older) {
  const stamps = new Map(newer.stamps || []);
  const olderStamps = older.stamps || new Map();
  /** @type {(a: any, b: any, place: string) => any} */
  const choose = (a, b, place) => {
    const pairs = pairUp(a, b);
    if (!pairs) {
      const lead = (stamps.get(place) || 0) - (olderStamps.get(place) || 0);
      return lead < 0 || (lead === 0 && a === undefined) ? b : a;
    }
    const members = pairs.map(([name, x, y]) => [name, choose(x, y, `${place}/${name}`)])
      .filter(([, value]) => value !== undefined);
    return Array.isArray(a) ? members.map(([, value]) => value) : Object.fromEntries(members);
  };
  const text = JSON.stringify(choose(parse(newer.bytes), parse(older.bytes), ''), null, '\t');
  olderStamps.forEach((time, place) => stamps.set(place, Math.max(time, stamps.get(place) || 0)));
  return { bytes: new TextEncoder().encode(text + '\n'), stamps };
}

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
function areSame(a, b) {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/**
 * The files by their paths. A tab's own version keeps its name, since the program may be using it.
 * @param {Iterable<Version>} versions
 * @param {string} tab
 * @returns {Map<string, Shown>}
 */
export function resolve(versions, tab) {
  const ordered = [...versions].sort((a, b) => Number(b.tab === tab) - Number(a.tab === tab) ||
        b.time - a.time);
    /** @type {Map<string, Shown>} */
  const files = new Map();
  const rivals = [];
  for (const version of ordered) {
    const first = files.get(version.path);
    if (!first) {
      files.set(version.path, { ...version, sources: [version] });
    } else if (areSame(first.bytes, version.bytes) && !version.stamps) {
      first.sources.push(version);
    } else if (first.stamps && version.stamps) {
      files.set(version.path, { ...merge(first, version), sources: [...first.sources, version] });
    } else {
      rivals.push(version);
    }
  }
  for (const version of rivals) {
    let path = version.path;
    for (let number = 2; files.has(path); number++) {
      path = version.path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    }
    files.set(path, { ...version, sources: [version] });
  }
  return files;
}
