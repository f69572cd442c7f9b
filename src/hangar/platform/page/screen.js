/* The canvas, for browser_screen.c. The game draws in software, since emulated WebGL is hard to tell
 * from a GPU and is several times slower; page.css stretches the picture over the window. */

import { Sharpness } from './sharpness.js';

export class Screen {
  /** @param {Page} page */
  constructor({ canvas, program }) {
    this.canvas = canvas;
    this.program = program;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
    this.sharpness = new Sharpness();
    this.wantsFullscreen = false;
  }

  /**
   * How many pixels to draw along one side of the window.
   * @param {number} points That side.
   * @param {number} otherPoints The other.
   */
  pixelsFor(points, otherPoints) {
    const density = this.sharpness.densityFor(points * otherPoints, devicePixelRatio);
    return Math.max(Math.round(points * density), 1);
  }

  /**
   * @param {number} address Of the pixels, in the program's memory.
   * @param {number} width
   * @param {number} height
   */
  show(address, width, height) {
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const bytes = new Uint8ClampedArray(this.program.HEAPU8.buffer, address, width * height * 4);
    this.context.putImageData(new ImageData(bytes, width, height), 0, 0);
  }

  /** @param {number} seconds */
  noteTime(seconds) {
    this.sharpness.note(this.canvas.width * this.canvas.height, seconds * 1000);
  }

  canFill() {
    return Boolean(document.fullscreenEnabled);
  }

  isFullscreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} isWanted */
  setFullscreen(isWanted) {
    const { userActivation } = /** @type {any} */ (navigator);
    this.wantsFullscreen = isWanted;
    if (!isWanted && this.isFullscreen()) {
      document.exitFullscreen().catch(() => {});
    } else if (isWanted && this.canFill() && (!userActivation || userActivation.isActive)) {
      // It is allowed only just after a key, a click or a tap: so never from saved settings.
      document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => {});
    }
  }
}

/** @param {Page} page */
export function start(page) {
  const { canvas, program } = page;
  page.screen = new Screen(page);

  // SDL measures the canvas only when the window is resized, and wipes it each time. A phone's
  // safe area can change later than that.
  new ResizeObserver(() => window.dispatchEvent(new UIEvent('resize'))).observe(canvas);
  window.addEventListener('resize', () => program._hg_page_lost_picture());
  canvas.addEventListener('contextrestored', () => program._hg_page_lost_picture());

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) {
      program._hg_page_lost_player();
    }
  });
  // The browser keeps the Esc that ends fullscreen to itself, though the player meant a pause.
  document.addEventListener('fullscreenchange', () => {
    if (!page.screen.isFullscreen() && page.screen.wantsFullscreen) {
      program._hg_page_lost_player();
    }
  });
}
