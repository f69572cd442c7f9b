/* How many pixels this machine has time to draw. Each change costs a hitch, while pictures and
 * letters are made again at the new size, so it comes down promptly and goes up with reluctance. */

const FIRST_PIXELS = 1920 * 1080;
const LEAST_PIXELS = 854 * 480;

/* Milliseconds of drawing. The rest of a sixtieth of a second is for sound and for the browser. */
const TOO_SLOW = 12;
const AIM = 9;
const EASY = 7;
const STEP_UP = 1.5;

/** Frames are judged so many at a time, by their third quartile: a hitch or two change nothing. */
const BATCH = 30;
const FIRST_PATIENCE = 6;

export class Sharpness {
  constructor() {
    this.mostPixels = FIRST_PIXELS;
    /** @type {number[]} */
    this.times = [];
    this.pixels = 0;
    this.isSettling = true;
    /** How many batches in a row have had time to spare, and how many must. */
    this.easyBatches = 0;
    this.patience = FIRST_PATIENCE;
    this.wentUp = false;
  }

  /**
   * The pixels to draw for each of a window's points.
   * @param {number} area In points.
   * @param {number} density The display's.
   */
  densityFor(area, density) {
    const allowed = Math.sqrt(this.mostPixels / area);
    // Stretching blurs, and takes time too: it must save something.
    return allowed > 0.94 * density ? density : allowed;
  }

  /**
   * @param {number} pixels How many a frame had.
   * @param {number} milliseconds How long it took.
   */
  note(pixels, milliseconds) {
    if (pixels !== this.pixels) {
      Object.assign(this, { pixels, times: [], isSettling: true, easyBatches: 0 });
    }
    if (this.times.push(milliseconds) === BATCH) {
      if (!this.isSettling) {
        this.judge(this.times.sort((a, b) => a - b)[Math.floor(BATCH * 0.75)]);
      }
      Object.assign(this, { times: [], isSettling: false });
    }
  }

  /** @param {number} milliseconds */
  judge(milliseconds) {
    this.easyBatches = milliseconds < EASY ? this.easyBatches + 1 : 0;
    if (milliseconds > TOO_SLOW && this.pixels > LEAST_PIXELS * 1.01) {
      this.mostPixels = Math.max(this.pixels * Math.max(AIM / milliseconds, 0.5), LEAST_PIXELS);
      this.patience *= this.wentUp ? 2 : 1; // that was a mistake
      this.wentUp = false;
    } else if (this.easyBatches >= this.patience && this.pixels * STEP_UP > this.mostPixels) {
      this.mostPixels = this.pixels * STEP_UP;
      this.wentUp = true;
    }
  }
}
