/* The page that hides the canvas until the game has something to show. */

import { nameForPlayer } from './files.js';

const cover = /** @type {HTMLElement} */ (document.getElementById('cover'));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));
const status = /** @type {HTMLElement} */ (document.getElementById('status'));

/**
 * Downloads all that must come before the program starts, behind the progress bar.
 * @param {Page} page
 */
export async function downloadFirstFiles(page) {
  const { site } = page;
  /** @type {import('./downloads.js').Download[]} */
  const all = [];
  /** @type {(file: SiteFile, name?: string) => Promise<Uint8Array>} */
  const get = (file, name = file.url) =>
    new Promise((deliver) => all.push(page.downloads.begin(name, file, deliver)));
  const arrivals = Promise.all([get(site.script), get(site.wasm), get(site.bundle),
    ...site.first.map((path) => get(site.remote[path], nameForPlayer(path)))]);

  const showProgress = () => {
    bar.max = all.reduce((sum, download) => sum + download.file.size, 0);
    bar.value = all.reduce((sum, download) => sum + download.received, 0);
    status.textContent = page.say('received',
      { received: (bar.value / 1e6).toFixed(1), total: (bar.max / 1e6).toFixed(1) });
  };
  document.title = page.say('loading');
  bar.hidden = false;
  showProgress();
  const timer = setInterval(showProgress, 50);
  const [script, wasm, bundle, ...first] = await arrivals;
  clearInterval(timer);
  showProgress();
  return { script, wasm, bundle, first };
}

/**
 * Keeps the cover on, and the window's title back, until the first screen's pictures are decoded.
 * Another screen may want none of them, so a frame that decodes nothing lifts it too.
 * @param {Page} page
 */
export function liftCoverWhenReady(page) {
  const loading = page.say('loading');
  let title = page.site.name;
  let releases = -1;
  const holdTitle = () => {
    title = document.title && document.title !== loading ? document.title : title;
    document.title = loading;
  };
  const afterFrame = () => {
    holdTitle();
    const isDecoding = releases !== page.files.releases;
    releases = page.files.releases;
    if (!isDecoding || page.site.first.every((path) => page.files.isRemote(path))) {
      page.frameListeners.delete(afterFrame);
      cover.hidden = true;
      document.title = title;
    }
  };
  holdTitle();
  page.frameListeners.add(afterFrame);
}

/**
 * @param {Page} page
 * @param {string} title
 */
export function putCoverBack(page, title) {
  page.frameListeners.clear();
  cover.hidden = false;
  bar.hidden = true;
  status.textContent = '';
  document.title = title;
}
