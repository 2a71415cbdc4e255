import { totalmem } from 'node:os';

/** The machine's memory in bytes, or the limit of the container or job that this process runs in, if that is less. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
