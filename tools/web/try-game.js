/* Starts a page's program under Node, and fails if that does before it needs a page.
 * Standard input has its `script`, `wasm`, `words` and `files`, the last in base64 by path. */
/* global require, process, Buffer */
const { readFileSync } = require('fs');

/** @type {{script: string, wasm: string, words: string[], files: Record<string, string>}} */
const given = JSON.parse(readFileSync(0, 'utf8'));

Object.assign(globalThis, { document: undefined, window: undefined }); // the script names them as it loads
require(given.script)({ wasmBinary: readFileSync(given.wasm), thisProgram: 'game' }).then(start);

/** @param {any} program */
function start(program) {
  for (const [path, bytes] of Object.entries(given.files)) {
    program.FS.mkdirTree(path.replace(/[^/]*$/, ''));
    program.FS.writeFile(path, Buffer.from(bytes, 'base64'));
  }
  program.FS.chdir('/game');
  try {
    process.exit(program.callMain(given.words));
  } catch (error) {
    // Any other is from asking for the page, as every program does for its first frame.
    if (error instanceof WebAssembly.RuntimeError) {
      console.error(String(error));
      process.exit(1);
    }
    process.exit(0);
  }
}
