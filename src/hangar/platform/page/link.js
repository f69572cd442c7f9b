/* A link's query as the program's options. Only the names that the site lists count, and each value
 * stays inside its own option, so a link can name no file. */

/**
 * `words` are the options, and `text` is the same as the link spelt them.
 * @param {Site} site
 * @param {string} query
 */
export function readLink(site, query) {
  const words = [];
  const spelt = [];
  const given = new URLSearchParams(query);
  for (const [name, kind] of Object.entries(site.link)) {
    const value = given.get(name);
    if (value === null || (kind === 'flag' && /^(0|false|no|off)$/i.test(value))) {
      continue;
    }
    const isBare = kind === 'flag' && /^(1|true|yes|on|)$/i.test(value);
    words.push(isBare ? `--${name}` : `--${name}=${value.replace(/\0/g, '\ufffd').slice(0, 200)}`);
    spelt.push(words[words.length - 1].slice(2));
  }
  return { words, text: spelt.join('&'), language: given.get('language') };
}
