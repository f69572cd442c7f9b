// What Emscripten and Node give node-environment.js.
declare const Module: { preRun: () => void };
declare const ENV: Record<string, string>;
declare const process: { env: Record<string, string> };
