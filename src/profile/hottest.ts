import { sum } from 'simple-statistics';
import { type Frame, keyOf } from './frame.js';
import { GARBAGE_COLLECTOR, type Stack } from './stacks.js';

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
