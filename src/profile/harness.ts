// Which of a solver process's work is the solver's, and which the harness's.
import type { HeapProfiler } from 'node:inspector';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Frame } from './frame.js';

/** The module driver's methods that call `solve`. */
const TIMED = ['solveAll', 'awaitAll'];
/** Those that run the user's code outside the clock: `parse`, `prepare` and `verify`. */
export const UNTIMED = ['sampleOf', 'samples'];

/** The part of all allocated bytes that the solver allocated. `isOwn` knows its frames. */
export function solversShare(
  allocations: HeapProfiler.SamplingHeapProfileNode,
  isOwn: (frame: Frame) => boolean,
): number {
  const bytes = { harness: 0, untimed: 0, solver: 0 };
  const waiting = [{ node: allocations, owner: 'harness' as keyof typeof bytes }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { callFrame, selfSize, children } = next.node;
    // Unlike the profile of time, this one names a CommonJS file by its path.
    const url = isAbsolute(callFrame.url) ? pathToFileURL(callFrame.url).href : callFrame.url;
    let { owner } = next;
    if (owner === 'harness' && (isOwn({ ...callFrame, url }) || TIMED.includes(callFrame.functionName)))
      owner = 'solver';
    if (owner === 'harness' && UNTIMED.includes(callFrame.functionName)) owner = 'untimed';
    bytes[owner] += selfSize;
    for (const node of children) waiting.push({ node, owner });
  }
  return bytes.solver / (bytes.harness + bytes.untimed + bytes.solver || 1);
}
