/* Downloads that never fail: one that goes wrong tells the player, and waits to be tried again. */

/** A connection that gives nothing for so long has dropped. */
const STALL_MILLISECONDS = 30000;

/**
 * @typedef {object} Download
 * @property {string} name For the player.
 * @property {SiteFile} file
 * @property {number} received In bytes, as unpacked: so it is right whatever the server's headers.
 * @property {(bytes: Uint8Array) => void} deliver
 * @property {AbortController} [attempt] The one under way.
 * @property {string} [fault] Why the last one failed.
 */

/**
 * Whether the server now has another site than the one that is running.
 * @param {Site} site
 */
async function isRepublished(site) {
  const text = await fetch(location.pathname, { cache: 'no-cache' })
    .then((response) => response.text(), () => '');
  return text.includes('id="site"') && ![site.main, site.wasm.url, site.bundle.url]
    .concat(Object.values(site.remote).map((file) => file.url)).every((url) => text.includes(url));
}

export class Downloads {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Set<Download>} */
    this.failed = new Set();
    this.isOutdated = false;
    window.addEventListener('online', () => this.retry());
  }

  /**
   * @param {string} name
   * @param {SiteFile} file
   * @param {(bytes: Uint8Array) => void} deliver
   */
  begin(name, file, deliver) {
    /** @type {Download} */
    const download = { name, file, received: 0, deliver };
    this.attempt(download, 'default');
    return download;
  }

  /** @param {Download} download */
  cancel(download) {
    const attempt = download.attempt;
    download.attempt = undefined;
    if (attempt) {
      attempt.abort();
    }
    if (this.failed.delete(download)) {
      this.report();
    }
  }

  retry() {
    // The cache may hold the very answer that was wrong.
    this.failed.forEach((download) => this.attempt(download, 'reload'));
    this.failed.clear();
    this.report();
  }

  /**
   * @param {Download} download
   * @param {RequestCache} cache
   */
  async attempt(download, cache) {
    const attempt = download.attempt = new AbortController();
    const outcome = await this.receive(download, cache, attempt)
      .catch(() => this.page.say('no_connection'));
    if (download.attempt !== attempt) {
      return;
    }
    download.attempt = undefined;
    if (typeof outcome !== 'string') {
      download.deliver(outcome);
      return;
    }
    attempt.abort();
    download.received = 0;
    download.fault = outcome;
    this.failed.add(download);
    this.report();
    if (this.failed.size === 1 && await isRepublished(this.page.site)) {
      this.isOutdated = true;
      this.report();
    }
  }

  /**
   * The file's bytes, or what was wrong with the answer.
   * @param {Download} download
   * @param {RequestCache} cache
   * @param {AbortController} attempt
   */
  async receive(download, cache, attempt) {
    /**
     * @template T
     * @param {Promise<T>} step
     */
    const unlessStalled = (step) => {
      const timer = setTimeout(() => attempt.abort(), STALL_MILLISECONDS);
      return step.finally(() => clearTimeout(timer));
    };
    const response = await unlessStalled(fetch(download.file.url, { cache, signal: attempt.signal }));
    if (!response.ok || !response.body) {
      return this.page.say('refused', { status: response.status });
    }
    const bytes = new Uint8Array(download.file.size);
    const reader = response.body.getReader();
    for (;;) {
      const { value } = await unlessStalled(reader.read());
      // The size also gives away a server that answers for a missing file with a page of its own.
      if (!value || download.received + value.length > bytes.length) {
        return !value && download.received === bytes.length ? bytes : this.page.say('wrong_file');
      }
      bytes.set(value, download.received);
      download.received += value.length;
    }
  }

  report() {
    const { messages, say } = this.page;
    const [first, ...others] = this.failed;
    if (!first) {
      messages.hide('download');
      return;
    }
    messages.show('download', {
      text: say(others.length ? 'fetches_failed' : 'fetch_failed',
        { file: first.name, count: others.length }),
      detail: this.isOutdated ? say('republished') : first.fault,
      action: this.isOutdated ? { label: say('reload'), run: () => location.reload() }
        : { label: say('try_again'), run: () => this.retry() },
    });
  }
}
