import type { Profiler } from 'node:inspector';
import { sum } from 'simple-statistics';
import { type Frame, keyOf } from './frame.js';
import type { Stack } from './stacks.js';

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
