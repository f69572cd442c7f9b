/* The page's life: it downloads the program, starts it, and says how it ended. */

import * as controls from './controls.js';
import { downloadFirstFiles, liftCoverWhenReady, putCoverBack } from './cover.js';
import { Downloads } from './downloads.js';
import { Files } from './files.js';
import { readLink } from './link.js';
import * as messages from './message.js';
import * as screen from './screen.js';
import * as sound from './sound.js';
import * as storage from './storage.js';
import * as transfer from './transfer.js';

/**
 * Each is started, and waited for, once the program has its files and before its `main`.
 * @type {((page: Page) => void | Promise<void>)[]}
 */
const PARTS = [
  storage.start,
  transfer.start,
  screen.start,
  sound.start,
  controls.start,
];

const BAD_USAGE = 2;
const COMPLAINTS_KEPT = 12;

const { site, languageOf } = window.hangar;
/** @type {Page} */
const page = /** @type {any} */ ({
  site,
  messages,
  canvas: document.getElementById('canvas'),
  frameListeners: new Set(),
});

let link = readLink(site, location.search);
let isLooping = false;
/** @type {string[]} The last lines of standard error. */
let complaints = [];

page.setLanguage = (locale) => {
  page.language = languageOf(locale) || window.hangar.language;
  document.documentElement.lang = page.language.replace('_', '-');
};

page.say = (key, values = {}) =>
  site.words[page.language][key].replace(/{(\w+)}/g, (_, name) => String(values[name]));

page.beginLoop = () => {
  isLooping = true;
};

page.endFrame = () => page.frameListeners.forEach((listener) => listener());

page.exit = (status) => {
  isLooping = false;
  if (status === BAD_USAGE && link.words.length > 0) {
    // The program's last word is about the link; earlier ones may be about a mod or a save.
    refuseLink(link.text, complaints.filter((line) => /^(?!Try:|Usage:)\w+: /.test(line)).slice(-1));
    link = readLink(site, '');
    setTimeout(runMain);
  } else {
    showEnd(status === 0 ? 'ended' : 'stopped', status === 0 ? [] : complaints);
  }
};

/**
 * @param {string} text
 * @param {string[]} reasons
 */
function refuseLink(text, reasons) {
  messages.show('link', {
    text: page.say('bad_link', { link: text }),
    detail: reasons.join('\n').replace(/^\S+: (error: )?/gm, ''),
    action: { label: page.say('ok') },
  });
}

/**
 * @param {'ended' | 'stopped'} key
 * @param {string[]} reasons
 */
function showEnd(key, reasons) {
  putCoverBack(page, page.say(key));
  messages.show('end', {
    text: page.say(key),
    detail: reasons.join('\n'),
    action: { label: page.say(key === 'ended' ? 'play_again' : 'reload'), run: () => location.reload() },
  });
}

function runMain() {
  complaints = [];
  const status = page.program.callMain([...site.arguments, ...link.words]);
  if (isLooping) {
    liftCoverWhenReady(page);
  } else {
    page.exit(status);
  }
}

/**
 * From bytes, so that it does not matter what type the server gives either file.
 * @param {Uint8Array} script
 * @param {Uint8Array} wasm
 */
async function makeProgram(script, wasm) {
  const element = document.createElement('script');
  element.src = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  await new Promise((resolve, reject) => {
    Object.assign(document.head.appendChild(element), { onload: resolve, onerror: reject });
  });
  URL.revokeObjectURL(element.src);
  const module = await WebAssembly.compile(wasm);
  return window.createProgram({
    page,
    canvas: page.canvas,
    thisProgram: site.id,
    /** @type {(imports: WebAssembly.Imports, take: (made: WebAssembly.Instance) => void) => {}} */
    instantiateWasm: (imports, take) => WebAssembly.instantiate(module, imports).then(take),
    preRun: [(/** @type {Program} */ program) => Object.assign(program.ENV, {
      HANGAR_PAGE_NAME: site.name,
      LANGUAGE: [link.language || '', ...navigator.languages].join(':').replace(/[^\w:-]/g, ''),
    })],
    printErr(/** @type {string} */ line) {
      complaints = [...complaints, line].slice(-COMPLAINTS_KEPT);
      console.warn(line);
    },
  });
}

/** @param {string} name an id, or a locale such as "zh-TW" */
function hasLanguage(name) {
  return site.languages.some((id) => id === name || id === languageOf(name));
}

async function start() {
  page.setLanguage('');
  page.downloads = new Downloads(page);
  const { script, wasm, bundle, first } = await downloadFirstFiles(page);
  page.program = await makeProgram(script, wasm);
  page.files = new Files(page, bundle, first);
  for (const startPart of PARTS) {
    await startPart(page);
  }
  if (link.language && !hasLanguage(link.language)) {
    refuseLink(`language=${link.language.slice(0, 200)}`, [site.languages.join(', ')]);
  }
  runMain();
}

// Any other error, such as an extension's, leaves the game running.
window.addEventListener('error', ({ error, filename }) => {
  if (error instanceof WebAssembly.RuntimeError || filename.startsWith('blob:')) {
    showEnd('stopped', [...complaints, String(error)]);
  }
});

start().catch((error) => {
  console.error(error);
  showEnd('stopped', [...complaints, error instanceof WebAssembly.CompileError
    ? page.say('needs_webassembly') : String(error)]);
});
