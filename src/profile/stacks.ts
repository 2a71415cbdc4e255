// From V8's profile of a solver process to the stacks of the solver alone, in the terms of its source.
import type { HeapProfiler, Profiler } from 'node:inspector';
import type { SourceMap } from 'node:module';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Profiled } from '../process/protocol.js';
import type { Frame } from './frame.js';

/** One sample. */
export interface Stack {
  /** From the outermost. */
  frames: Frame[];
  us: number;
}

/** The solver's compiled file, and the way back to its source. */
export interface Compiled {
  url: string;
  map: SourceMap;
}

export const GARBAGE_COLLECTOR = '(garbage collector)';
/** The module driver's methods that call `solve`. */
const TIMED = ['solveAll', 'awaitAll'];
/** Those that run the user's code outside the clock: `parse`, `prepare` and `verify`. */
const UNTIMED = ['sampleOf', 'samples'];

/**
 * Samples of the harness's own work are dropped, and so are its frames around the solver.
 * V8 does not say whose garbage it collects, so that time is divided as the allocated bytes are.
 */
export function stacksOf({ time, allocations }: Profiled, compiled: Compiled): Stack[] {
  const { nodes, samples = [], timeDeltas = [] } = time;
  const ownGarbage = solversShare(allocations, (frame) => sourceFrame(frame, compiled) !== undefined);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const frames = new Map<number, Frame[]>();
  const waiting = [{ node: nodes[0], above: [] as Frame[] }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { callFrame, id, children = [] } = next.node;
    const own = sourceFrame(callFrame, compiled);
    if (!own && UNTIMED.includes(callFrame.functionName)) continue;
    const stack = own ? [...next.above, own] : next.above;
    frames.set(id, stack);
    for (const child of children) waiting.push({ node: byId.get(child) as Profiler.ProfileNode, above: stack });
  }
  return samples.flatMap((id, at) => {
    const stack = frames.get(id) ?? [];
    const share = stack.at(-1)?.functionName === GARBAGE_COLLECTOR ? ownGarbage : 1;
    return stack.length > 0 ? { frames: stack, us: Math.round(share * Math.max(0, timeDeltas[at])) } : [];
  });
}

/** Undefined for the harness, Node and the engine's built-in functions, whose time goes to whoever called them. */
function sourceFrame(frame: Frame, { url, map }: Compiled): Frame | undefined {
  if (frame.functionName === GARBAGE_COLLECTOR) return frame;
  if (frame.url !== url) {
    // A CommonJS file runs under its own path.
    return /^(file|wasm):/.test(frame.url) && !/\bbundle\.[cm]js$/.test(frame.url) ? frame : undefined;
  }
  const entry = map.findEntry(frame.lineNumber, frame.columnNumber);
  if (!('originalSource' in entry) || entry.originalSource.endsWith('bundle.mjs')) return undefined;
  const source = new URL(entry.originalSource, url).href;
  return { ...frame, url: source, lineNumber: entry.originalLine, columnNumber: entry.originalColumn };
}

/** The part of all allocated bytes that the solver allocated. `isOwn` knows its frames. */
function solversShare(allocations: HeapProfiler.SamplingHeapProfileNode, isOwn: (frame: Frame) => boolean): number {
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
