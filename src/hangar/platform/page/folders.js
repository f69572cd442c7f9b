/* Small jobs on emscripten's file system, which each function is given as `FS`. */

/**
 * The file at a path, or all those in the folder there.
 * @param {any} FS
 * @param {string} path
 * @returns {string[]} their real paths
 */
export function filesUnder(FS, path) {
  const found = FS.analyzePath(path);
  if (!found.exists || !FS.isDir(found.object.mode)) {
    return found.exists ? [found.path] : [];
  }
  return Object.keys(found.object.contents).flatMap((name) => filesUnder(FS, `${path}/${name}`));
}

/** @param {string} path */
function folderOf(path) {
  return path.slice(0, path.lastIndexOf('/'));
}

/**
 * With any folders that it needs.
 * @param {any} FS
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(FS, path, bytes) {
  FS.mkdirTree(folderOf(path));
  FS.writeFile(path, bytes);
}

/**
 * With the folders that it leaves with no files, down to the second level.
 * @param {any} FS
 * @param {string} path of a file or a folder
 */
export function removeFile(FS, path) {
  /** @param {string} each */
  const remove = (each) => {
    const { object } = FS.analyzePath(each);
    if (FS.isDir(object.mode)) {
      Object.keys(object.contents).forEach((name) => remove(`${each}/${name}`));
      FS.rmdir(each);
    } else {
      FS.unlink(each);
    }
  };
  remove(path);
  const folder = folderOf(path);
  if (folder.split('/').length > 3 && filesUnder(FS, folder).length === 0) {
    removeFile(FS, folder);
  }
}
