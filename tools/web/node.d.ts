// What Emscripten and Node give the scripts in this folder.
declare const Module: { preRun: () => void };
declare const ENV: Record<string, string>;
declare const process: { env: Record<string, string>; exit: (status: number) => never };
declare const Buffer: { from: (text: string, encoding: string) => Uint8Array };
declare function require(name: string): any;
declare module 'fs' {
  function readFileSync(file: string | number, encoding: string): string;
  function readFileSync(file: string): Uint8Array;
}
