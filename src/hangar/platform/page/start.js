/* Baked into index.html, since a page that is opened as a file may load no module. It chooses the
 * page's language, and starts main.js or says why it cannot. */
(function () {
  'use strict';

  /** @type {Site} */
  const site = JSON.parse(String(/** @type {Element} */ (document.getElementById('site')).textContent));

  /**
   * The key in `site.words` for a locale such as "zh-TW" or "zh_hant", if there is one.
   * @param {string} locale
   */
  function languageOf(locale) {
    const [language, ...rest] = locale.toLowerCase().split(/[-_]/);
    const isTraditional = /^(hant|tw|hk|mo)$/.test(rest[0]);
    const key = language !== 'zh' ? language : isTraditional ? 'zh_hant' : 'zh_hans';
    return Object.keys(site.words).find((known) => known === key);
  }

  const linked = new URLSearchParams(location.search).get('language') || '';
  const language = [linked].concat(navigator.languages).map(languageOf).find(Boolean) || 'en';

  const words = site.words[language];
  /** @type {Element} */ (document.getElementById('description')).textContent = words.description;

  /** @param {string} key */
  function refuse(key) {
    document.querySelectorAll('img').forEach((logo) => (logo.src = String(logo.dataset.src)));
    const status = /** @type {Element} */ (document.getElementById('status'));
    status.className = 'problem';
    status.textContent = words[key];
    document.title = words.cannot_start;
  }

  if (location.protocol === 'file:') {
    refuse('needs_server');
  } else if (typeof WebAssembly !== 'object') {
    refuse('needs_webassembly');
  } else {
    window.hangar = { site, language, languageOf };
    for (const href of site.modules) { // all at once, and not as each import is found
      document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
    const main = document.createElement('script');
    main.type = 'module';
    main.src = site.main;
    main.onerror = () => refuse('page_failed');
    document.head.appendChild(main);
  }
})();
