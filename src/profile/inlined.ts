// V8 books the time of an inlined function to its caller, but it does note the line of each sample.
// A second profile, taken with inlining turned off, says whose line that is.
import type { Profiler } from 'node:inspector';
import { type Frame, keyOf } from './stacks.js';

/** A function, as the profile without inlining saw it. */
interface Seen {
  frame: Frame;
  /** Its samples on each line. These lines count from 1. */
  ticks: Map<number, number>;
  callees: Set<Seen>;
}

/** The same profile, in which the samples of each inlined function have a node of their own under its caller's. */
export function withInlinedCalls(profile: Profiler.Profile, uninlined: Profiler.Profile): Profiler.Profile {
  const functions = functionsOf(uninlined);
  let lastId = profile.nodes.reduce((most, { id }) => Math.max(most, id), 0);
  /** For a node, the node that each of its samples goes to. */
  const homes = new Map<number, number[]>();
  const nodes = profile.nodes.flatMap((node) => {
    const { id, callFrame, children = [], positionTicks = [] } = node;
    const caller = functions.get(keyOf(callFrame));
    if (!caller) return node;
    const added: Profiler.ProfileNode[] = [];
    const ids = positionTicks.flatMap(({ line, ticks }) => {
      const inlined = inlinedAt(line, caller);
      if (inlined) added.push({ id: ++lastId, callFrame: inlined.frame });
      return new Array<number>(ticks).fill(inlined ? lastId : id);
    });
    homes.set(id, ids);
    return [{ ...node, children: [...children, ...added.map((child) => child.id)] }, ...added];
  });
  return { ...profile, nodes, samples: profile.samples?.map((id) => homes.get(id)?.pop() ?? id) };
}

function functionsOf({ nodes }: Profiler.Profile): Map<string, Seen> {
  const functions = new Map<string, Seen>();
  const byId = new Map<number, Seen>();
  for (const { id, callFrame: frame, positionTicks = [] } of nodes) {
    const seen: Seen = functions.get(keyOf(frame)) ?? { frame, ticks: new Map(), callees: new Set() };
    functions.set(keyOf(frame), seen);
    byId.set(id, seen);
    // A built-in function has no file, and is given the lines of its caller.
    if (!frame.url) continue;
    for (const { line, ticks } of positionTicks) seen.ticks.set(line, ticks + (seen.ticks.get(line) ?? 0));
  }
  for (const { id, children = [] } of nodes) {
    for (const child of children) byId.get(id)?.callees.add(byId.get(child) as Seen);
  }
  return functions;
}

/** Of the functions that the caller leads to, the one that spent most on that line. None if the caller has the line too. */
function inlinedAt(line: number, caller: Seen): Seen | undefined {
  if (caller.ticks.has(line)) return undefined;
  const reached = new Set([caller]);
  for (const { callees } of reached) for (const callee of callees) reached.add(callee);
  const ticksOf = ({ ticks }: Seen): number => ticks.get(line) ?? 0;
  const [busiest] = [...reached]
    .filter(({ frame, ticks }) => frame.lineNumber < line && line <= Math.max(...ticks.keys()))
    .sort((a, b) => ticksOf(b) - ticksOf(a) || b.frame.lineNumber - a.frame.lineNumber);
  return busiest === caller ? undefined : busiest;
}
