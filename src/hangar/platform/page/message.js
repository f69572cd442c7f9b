/* What the page has to say, in boxes over the game. Words only ever go in as text. */

const boxes = /** @type {HTMLElement} */ (document.getElementById('messages'));

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [text]
 */
function add(parent, tag, text = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/** @param {string} key */
export function hide(key) {
  const box = shown.get(key);
  if (box) {
    box.remove();
    shown.delete(key);
  }
}

/**
 * Replaces any message that has the same key.
 * @param {string} key
 * @param {Message} message
 */
export function show(key, { text, detail, action }) {
  hide(key);
  const box = add(boxes, 'div');
  box.className = 'message';
  box.dataset.key = key;
  shown.set(key, box);
  const words = add(box, 'div');
  add(words, 'p', text);
  add(words, 'p', detail);
  if (action) {
    const button = add(box, 'button', action.label);
    add(button, 'kbd', 'Enter');
    button.onclick = () => {
      hide(key);
      if (action.run) {
        action.run();
      }
    };
  }
}

function pressButtons() {
  boxes.querySelectorAll('button').forEach((button) => button.click());
}

// The game hears these too, so that a message which keeps coming back never locks its menus.
window.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.repeat && !(event.target instanceof HTMLButtonElement)) {
    pressButtons();
  }
}, true);

let padWasDown = true;
setInterval(() => {
  // Until a message shows it counts as down, so that a trigger which is held answers nothing.
  const isDown = shown.size === 0 || Array.from(navigator.getGamepads ? navigator.getGamepads() : [])
    .some((pad) => pad && pad.buttons.length > 0 && pad.buttons[0].pressed);
  if (isDown && !padWasDown) {
    pressButtons();
  }
  padWasDown = isDown;
}, 40);
