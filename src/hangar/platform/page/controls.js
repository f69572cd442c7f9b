/* Shares the keyboard and the mouse between the game and the browser. SDL would take every key, so
 * these listeners come before its own, and stop what is not the game's from reaching it. */

/** browser.c tells the game of the first four. */
const BROWSER_KEYS = /^(F5|F11|F12|Tab|Browser.+|Media.+|Audio.+|Launch.+)$/;
const MODIFIERS = /^(Control|Alt|Meta|Shift)/;

/** With Ctrl these mean nothing to a browser, and a player may hold Ctrl to fire. */
const FREE_WITH_CONTROL = /^(Arrow.+|Space)$/;

const MOUSE_BACK = 3;
const MOUSE_FORWARD = 4;

/** The letters that the game has claimed with Ctrl, in the last frame and so far in this one. */
let claimed = '';
let claiming = '';

/** Followed from the page's start, since the loading page can be tapped too. */
let isFinger = false;
for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) {
  window.addEventListener(type, (event) => {
    isFinger = event.pointerType === 'touch';
  }, true);
}

/** @param {KeyboardEvent} event */
function isForGame({ target, key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (target !== document.body && !(target instanceof HTMLCanvasElement)) {
    return false; // one of the page's buttons has the focus
  }
  if (BROWSER_KEYS.test(code)) {
    return false;
  }
  if (MODIFIERS.test(code) || !(ctrlKey || metaKey || altKey)) {
    return true;
  }
  if (altKey) {
    return key === 'Enter' && !ctrlKey && !metaKey;
  }
  // On a Cyrillic or a Korean layout a shortcut goes by the key's place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
  return (ctrlKey && FREE_WITH_CONTROL.test(code)) ||
    (letter.length === 1 && claimed.includes(letter) && (!shiftKey || letter === 'z'));
}

/**
 * @param {string} type
 * @param {(event: any) => boolean} isBrowsers
 */
function keepFromGame(type, isBrowsers) {
  window.addEventListener(type, (event) => {
    if (isBrowsers(event)) {
      event.stopPropagation();
    }
  }, true);
}

/** @param {Page} page */
function shareKeys(page) {
  page.claimShortcut = (letter) => {
    claiming += letter;
  };
  page.frameListeners.add(() => {
    [claimed, claiming] = [claiming, ''];
  });
  keepFromGame('keydown', (event) => !isForGame(event));
  // Alt and AltGr type letters. A release always goes to the game, or its key could stay down.
  keepFromGame('keypress', (event) => !event.altKey && !isForGame(event));
  window.addEventListener('keyup', (event) => {
    if (!isForGame(event)) {
      event.preventDefault = () => {}; // Space presses a button as it comes up
    }
  }, true);
}

/** @param {Page} page */
function shareMouse({ canvas, program }) {
  keepFromGame('wheel', (event) => event.ctrlKey || event.metaKey);
  // A browser makes these up after a tap on the page's own parts, and the game would then lay
  // itself out for a mouse.
  for (const type of ['mouseenter', 'mouseleave', 'mousemove', 'mousedown', 'mouseup']) {
    keepFromGame(type, () => isFinger);
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // SDL cancels the press, and with it the move of the focus: in a frame, keys would never come.
  canvas.addEventListener('pointerdown', () => canvas.focus());
  for (const type of /** @type {const} */ (['mousedown', 'mouseup'])) {
    window.addEventListener(type, (event) => {
      if (event.target === canvas && [MOUSE_BACK, MOUSE_FORWARD].includes(event.button)) {
        event.preventDefault();
        program._hg_page_side_button(event.button === MOUSE_FORWARD, type === 'mousedown');
      }
    });
  }
}

/** In a frame that is not allowed pads, asking for them throws, which would end the game. */
function guardPads() {
  const getGamepads = navigator.getGamepads;
  navigator.getGamepads = () => {
    try {
      return getGamepads.call(navigator);
    } catch (error) {
      return [];
    }
  };
}

/** @param {Page} page */
export function start(page) {
  shareKeys(page);
  shareMouse(page);
  guardPads();
}
