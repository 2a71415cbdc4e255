// From V8's profile of a solver process to the stacks of the solver alone, in the terms of its source.
import type { HeapProfiler, Profiler, Runtime } from 'node:inspector';
import type { SourceMap } from 'node:module';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sum } from 'simple-statistics';
import type { Profiled, SampledStack } from '../process/protocol.js';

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

const GARBAGE_COLLECTOR = '(garbage collector)';
/** The drivers' functions that call the solver. */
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

/** From a Python function's driver. */
export function stackOf({ frames, us }: SampledStack): Stack {
  const frameOf = ([functionName, path, line]: SampledStack['frames'][number]): Frame => {
    return { functionName, scriptId: '0', url: pathToFileURL(path).href, lineNumber: line - 1, columnNumber: 0 };
  };
  return { frames: frames.map(frameOf), us };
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

/** A function, and where it starts. Its line and column count from 0. */
export type Frame = Runtime.CallFrame;

/** The same for one function in every process. */
export function keyOf({ functionName, url, lineNumber, columnNumber }: Frame): string {
  return `${functionName} ${url}:${lineNumber}:${columnNumber}`;
}

export interface HotFunction {
  frame: Frame;
  /** Shares of all the time: in its own code, and with all that it called. */
  own: number;
  withCalls: number;
}

/** The functions by the time in their own code, and the share of garbage collection. */
export function hottestOf(stacks: Stack[]): { functions: HotFunction[]; garbage: number } {
  const totalUs = sum(stacks.map(({ us }) => us));
  const functions = new Map<string, HotFunction>();
  for (const { frames, us } of stacks) {
    const innermost = keyOf(frames[frames.length - 1]);
    // A recursive function counts once in a stack.
    for (const [key, frame] of new Map(frames.map((frame) => [keyOf(frame), frame]))) {
      const hot = functions.get(key) ?? { frame, own: 0, withCalls: 0 };
      functions.set(key, hot);
      hot.withCalls += us / totalUs;
      if (key === innermost) hot.own += us / totalUs;
    }
  }
  const all = [...functions.values()].sort((a, b) => b.own - a.own);
  const garbage = all.find(({ frame }) => frame.functionName === GARBAGE_COLLECTOR);
  return { functions: all.filter((hot) => hot !== garbage), garbage: garbage?.own ?? 0 };
}

const ROOT: Frame = { functionName: '(root)', scriptId: '0', url: '', lineNumber: -1, columnNumber: -1 };

/** In one that V8 or Chrome wrote, a `hitCount` stands before the children. */
export function isOwnProfile(opening: string): boolean {
  return opening.startsWith(`{"nodes":[{"id":1,"callFrame":${JSON.stringify(ROOT)},"children":`);
}

/** The stacks one after another, in the format that Chrome's tools and speedscope open. */
export function cpuProfileOf(stacks: Stack[]): Profiler.Profile {
  const nodes = [{ id: 1, callFrame: ROOT, children: [] as number[] }];
  const ids = new Map<string, number>();
  const childOf = (parent: number, callFrame: Frame): number => {
    const key = `${parent} ${keyOf(callFrame)}`;
    if (!ids.has(key)) {
      ids.set(key, nodes.push({ id: nodes.length + 1, callFrame, children: [] }));
      nodes[parent - 1].children.push(nodes.length);
    }
    return ids.get(key) as number;
  };
  const samples = stacks.map(({ frames }) => frames.reduce(childOf, 1));
  const timeDeltas = stacks.map(({ us }) => us);
  return { nodes, startTime: 0, endTime: sum(timeDeltas), samples, timeDeltas };
}
