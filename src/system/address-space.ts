// A limit on a process's address space, as `ulimit -v` and many clusters set it.
import { availableParallelism } from 'node:os';
import { formatBytes } from '../text/words.js';
import { procFile } from './kernel-files.js';

/** Without this flag, Node reserves up to `RESERVED_BYTES` for each memory of WebAssembly, and saves checking its bounds. */
const RESERVE_LESS = '--disable-wasm-trap-handler';
const RESERVED_BYTES = 10 * 2 ** 30;
const PAGE_BYTES = 2 ** 16;
const MOST_PAGES = 2 ** 16;
const NO_ROOM_FOR_WEBASSEMBLY = /WebAssembly.*(allocate Wasm memory|could not allocate memory)/;

/** In bytes. Only Linux is asked. */
function addressLimit(): number {
  return Number(/^Max address space +(\d+)/m.exec(procFile(process.pid, 'limits'))?.[1] ?? Infinity);
}

/**
 * For a solver process, which may have a memory for each core, one for its main thread, and needs room for Node itself.
 * The cores are all that Node sees, usable or not, since a user's solver may start a thread for each.
 */
export function addressSpaceFlags(): string[] {
  const limit = addressLimit();
  if (limit >= (availableParallelism() + 2) * RESERVED_BYTES) return [];
  // A memory would still reserve as much as it may grow to, and could leave nothing for JavaScript.
  return [RESERVE_LESS, `--wasm-max-mem-pages=${Math.min(Math.floor(limit / 4 / PAGE_BYTES), MOST_PAGES)}`];
}

/** The message of a process that crashed or got no memory, with the limit that may be the cause. */
export function withAddressLimit(message: string, remedy = 'raise that'): string {
  const limit = addressLimit();
  return limit === Infinity
    ? message
    : `${message}. ulimit -v allows ${formatBytes(limit)} of address space: ${remedy}`;
}

/** The message of an error in this process, for which it is too late to set the flag. */
export function withWebAssemblyRemedy(message: string): string {
  const remedy = `WebAssembly reserves ${formatBytes(RESERVED_BYTES)} unless you set NODE_OPTIONS=${RESERVE_LESS}`;
  return NO_ROOM_FOR_WEBASSEMBLY.test(message) ? withAddressLimit(message, remedy) : message;
}
