// What the page's modules share. A module that adds to `Page` or `Program` adds it here.

/** A file of the site. Its URL has a hash of its bytes in it, so a cached copy is never stale. */
interface SiteFile {
  url: string;
  size: number;
}

/** What tools/web/site_writer.py bakes into index.html. */
interface Site {
  /** The game's, or that of the baked mod which makes another game of it. */
  id: string;
  name: string;
  /** The URLs of main.js, and of all the page's modules. */
  main: string;
  modules: string[];
  script: SiteFile;
  wasm: SiteFile;
  /** The bytes of the `bundled` files, end to end. */
  bundle: SiteFile;
  bundled: [path: string, size: number][];
  /** By path: what is fetched when it is asked for. One that is bundled too is abridged there. */
  remote: Record<string, SiteFile>;
  /** The remote files that the first screen shows. */
  first: string[];
  arguments: string[];
  /** The query parameters that become options of the same name. */
  link: Record<string, 'value' | 'flag'>;
  /** What a link's `language` may be. */
  languages: string[];
  words: Record<string, Record<string, string>>;
}

interface Window {
  /** From start.js. */
  hangar: { site: Site; language: string; languageOf(locale: string): string | undefined };
  /** From the program's own script. */
  createProgram(settings: object): Promise<Program>;
}

/** Emscripten's Module. */
interface Program {
  FS: any;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  callMain(words: string[]): number;
  /** From browser_screen.c. */
  _hg_page_lost_player(): void;
  _hg_page_lost_picture(): void;
  _hg_page_side_button(isForward: boolean, isDown: boolean): void;
}

interface Message {
  text: string;
  detail?: string;
  /** Its button, which Enter and a pad's first button press too. The message then goes. */
  action?: { label: string; run?(): void };
}

/** C knows it as `Module.page`. */
interface Page {
  site: Site;
  program: Program;
  canvas: HTMLCanvasElement;
  /** A key of `site.words`. */
  language: string;
  setLanguage(locale: string): void;
  /** The words in that language, with each {name} filled in. */
  say(key: string, values?: Record<string, string | number>): string;
  messages: typeof import('./message.js');
  downloads: import('./downloads.js').Downloads;
  files: import('./files.js').Files;
  storage: import('./storage.js').UserFolder;
  transfer: import('./transfer.js').Transfer;
  screen: import('./screen.js').Screen;
  sound: import('./sound.js').Sound;
  claimShortcut(letter: string): void;
  /** Each is called after every frame. */
  frameListeners: Set<() => void>;
  beginLoop(): void;
  endFrame(): void;
  exit(status: number): void;
}
