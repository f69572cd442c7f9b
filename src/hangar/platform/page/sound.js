/* Plays the blocks that browser_speaker.c mixes, end to end. A hidden tab has no frames, and so
 * falls silent by itself. An AudioWorklet would need a secure context, and gain nothing: the mixer
 * has only this thread. */

/* How many seconds are kept queued. Each gap adds a step, which then wears off. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.2;
const LEAD_STEP = 0.03;
const WEAR_EACH_SECOND = 0.004;

/** Nearer than this, in seconds, the device may pass a block's start before it hears of it. */
const TOO_SOON = 0.003;

export class Sound {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    this.rate = 0;
    this.lead = LEAST_LEAD;
    /** Where the queue ends, in whole frames, so that blocks meet exactly. */
    this.end = 0;
  }

  /** @param {number} rate */
  open(rate) {
    this.rate = rate;
    this.wake();
  }

  /** A browser allows sound once the player has done something, and warns of any earlier try. */
  wake() {
    const { userActivation } = /** @type {any} */ (navigator);
    if (!this.rate || (userActivation && !userActivation.hasBeenActive)) {
      return;
    }
    try {
      this.context = this.context || new AudioContext({ sampleRate: this.rate });
      if (!this.isRunning()) {
        this.context.resume().catch(() => {});
      }
    } catch (error) {
      this.rate = 0; // there is no device, and the game goes on unheard
    }
  }

  isRunning() {
    return this.context !== undefined && this.context.state === 'running';
  }

  wantsMore() {
    if (!this.context) {
      this.wake(); // a pad's button counts too, and sends no event
    }
    if (!this.context || !this.isRunning()) {
      return false;
    }
    const now = this.context.currentTime;
    const queued = this.end / this.rate - now;
    if (queued < TOO_SOON) {
      const couldHaveLasted = this.end > 0 && this.lead - queued < MOST_LEAD;
      this.lead = Math.min(this.lead + (couldHaveLasted ? LEAD_STEP : 0), MOST_LEAD);
      this.end = Math.ceil((now + LEAST_LEAD / 2) * this.rate);
    }
    return this.end / this.rate - now < this.lead;
  }

  /**
   * @param {number} address Of left and right 16-bit samples, in the program's memory.
   * @param {number} frames
   */
  queue(address, frames) {
    const context = /** @type {AudioContext} */ (this.context);
    const samples = new Int16Array(this.program.HEAPU8.buffer, address, 2 * frames);
    const buffer = context.createBuffer(2, frames, this.rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) {
        channel[i] = samples[2 * i + side] / 32768;
      }
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.end / this.rate);
    this.end += frames;
    this.lead = Math.max(this.lead - WEAR_EACH_SECOND * frames / this.rate, LEAST_LEAD);
  }
}

/** @param {Page} page */
export function start(page) {
  page.sound = new Sound(page.program);
  // Safari starts sound only from inside such an event, and stops it again for a phone call.
  for (const type of ['keydown', 'mousedown', 'touchend']) {
    window.addEventListener(type, () => page.sound.wake(), true);
  }
}
