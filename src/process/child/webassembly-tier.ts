import { setFlagsFromString } from 'node:v8';

/**
 * Skips V8's first tier of WebAssembly, which would otherwise serve any call that was already running. Given on the
 * command line, the flag would void Node's code cache and slow the start by a third.
 */
export function optimiseWebAssemblyAtOnce(): void {
  setFlagsFromString('--no-liftoff');
  // Only on the command line does that flag imply this one. Older engines lack it, and Node 26 crashes without it.
  if (Number.parseInt(process.versions.v8, 10) >= 13) setFlagsFromString('--no-wasm-deopt');
}
