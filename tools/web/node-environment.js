/* Linked into starwake-node.js, so that getenv sees Node's environment. */
/* global Module, ENV, process */
Module.preRun = () => {
  for (const [name, value] of Object.entries(process.env)) {
    // Emscripten copies one byte of each character.
    ENV[name] = String.fromCharCode(...new TextEncoder().encode(value));
  }
};
