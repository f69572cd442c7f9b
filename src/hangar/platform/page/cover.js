/* The page that hides the canvas until the game has something to show. */

import { nameForPlayer } from './files.js';

const cover = /** @type {HTMLElement} */ (document.getElementById('cover'));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));
const status = /** @type {HTMLElement} */ (document.getElementById('status'));

/**
 * The game draws the same picture, and this way it is downloaded once.
 * @param {SiteFile} file
 * @param {Uint8Array} bytes
 */
function showIfLogo(file, bytes) {
  const logo = cover.querySelector('img');
  if (logo && logo.dataset.src === file.url) {
    logo.src = URL.createObjectURL(new Blob([bytes]));
  }
  return bytes;
}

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
  const pictures = site.first.map((path) => get(site.remote[path], nameForPlayer(path))
    .then((bytes) => showIfLogo(site.remote[path], bytes)));
  const arrivals = Promise.all([get(site.script), get(site.wasm), get(site.bundle), ...pictures]);

  const showProgress = () => {
    bar.max = all.reduce((sum, download) => sum + download.file.size, 0);
    bar.value = all.reduce((sum, download) => sum + download.received, 0);
    status.textContent = `${Math.floor(100 * bar.position)}%`;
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
 * Keeps the cover on, and the window's title back, until the first screen is whole: that is, until a
 * frame has found nothing more to decode.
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
    if (!isDecoding) {
      page.frameListeners.delete(afterFrame);
      cover.hidden = true;
      document.title = title;
      page.files.allowFetching();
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
