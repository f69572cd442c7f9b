/* Linked into starwake-node.js, so that getenv sees Node's environment. */
/* eslint-env node */
/* global Module, ENV */
Module.preRun = () => {
    for (const [name, value] of Object.entries(process.env)) {
        // Emscripten copies one byte of each character.
        ENV[name] = Buffer.from(value).toString("latin1");
    }
};
