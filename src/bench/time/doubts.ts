// Looks for the ways in which a user's solver can seem quicker than it is. What it finds goes into the record.

import { Random } from '../../core/random.js';
import type { Launcher } from '../../load/launcher.js';
import { codeOf } from '../../load/solver-code.js';
import type { Counted, SentInstance } from '../../process/protocol.js';
import { type RecordedInstance, traitsOf } from '../../record/entries.js';
import { onAllCores, type SetContext, withProcess } from '../set-context.js';

const MOST_INSTANCES = 7;
const BUDGET_MS = 300;
/** An instance that takes longer is not solved twice by any one process, so a cache gains nothing on it. */
const LONGEST_NS = 1.5e9;
const WARM_UP_MS = 30;

/** A CPU that has learnt an instance's branches solves it again up to a few times as quickly. A cache does far more. */
const CACHE_GAIN = { ofMany: 8, ofFew: 40 };
const PREPARE = { timesSolve: 8, leastNs: 30_000 };

/** Two solves of one instance in a row, by a process that is warm but has not met it before. */
export type Repeat = [first: Counted, again: Counted];

export function doubtsOf(repeats: Repeat[], wasWarm: boolean): string[] {
  const isUsual = (test: (repeat: Repeat) => boolean): boolean => repeats.filter(test).length > repeats.length / 2;
  const gain = repeats.length >= 3 ? CACHE_GAIN.ofMany : CACHE_GAIN.ofFew;
  const isCaching = wasWarm && isUsual(([first, again]) => Number(first.roughNs) > gain * Number(again.roughNs));
  const isPreparing = isUsual(([{ prepareNs = 0 }, { prepareNs: againNs = 0, roughNs = 0 }]) => {
    return Math.min(prepareNs, againNs) > Math.max(PREPARE.leastNs, PREPARE.timesSolve * roughNs);
  });
  return [...(isCaching ? ['caching'] : []), ...(isPreparing ? ['prepare'] : [])];
}

/** Has each of the user's solvers solve a few instances twice, in a process of its own. */
export async function recordDoubts(context: SetContext): Promise<void> {
  const { set } = context;
  if (!set.times.isEmpty) return;
  await onAllCores(context, [...set.plan.solvers.entries()], async ([index, solver]) => {
    // A program that is started afresh can keep nothing.
    if (solver.origin.kind === 'bundled' || traitsOf(solver).startsAfresh) return;
    for (const reason of (await tryRepeats(context, index)) ?? []) recordDoubt(context, index, reason);
  });
}

/** A module was compiled at the start, but a program is started from its files again and again. */
export async function recordRebuilds(context: SetContext, launcher: Launcher): Promise<void> {
  const { solvers, problem } = context.set.plan;
  for (const [index, solver] of solvers.entries()) {
    if (solver.origin.kind !== 'program' || solver.code === (await codeOf(solver, problem.name, launcher))) continue;
    recordDoubt(context, index, 'rebuilt');
  }
}

function recordDoubt({ set, recorder }: SetContext, solver: number, reason: string): void {
  if (set.doubts.some((doubt) => doubt.solver === solver && doubt.reason === reason)) return;
  recorder.append({ type: 'doubt', set: set.index, solver, reason });
}

async function tryRepeats(context: SetContext, solver: number): Promise<string[] | undefined> {
  const { set, now } = context;
  // The longer a search, the more a cache stands out.
  const results = set.results[solver];
  const solved = results
    .quickestWith(({ status }) => status === 'ok')
    .filter((id) => results.roughNsOf(id) < LONGEST_NS);
  const affordable = solved.filter(
    (id, place) => place < 2 || results.roughNsOf(id) < (BUDGET_MS * 1e6) / MOST_INSTANCES,
  );
  const instances = affordable.slice(-MOST_INSTANCES - 1).map((id) => set.instances.get(id));
  if (instances.length === 0) return [];
  const warmUp = instances.length > 1 ? instances.shift()?.input : otherThan(instances[0], context);

  return withProcess(context, solver, async (process) => {
    const solve = (instance: SentInstance): Promise<Counted> => process.ask('solve', { instance, show: 'nothing' });
    for (const start = now(); warmUp && now() - start < WARM_UP_MS; ) await solve({ id: 0, input: warmUp });
    const repeats: Repeat[] = [];
    for (const start = now(); instances.length > 0 && now() - start < BUDGET_MS; ) {
      const [{ id, input }] = instances.splice(-1);
      const [first, again] = [await solve({ id, input }), await solve({ id, input })];
      // The count phase met it afresh too. By the quicker of the two, one slow moment accuses nobody.
      const roughNs = Math.min(Number(first.roughNs), results.roughNsOf(id));
      repeats.push([{ ...first, roughNs }, again]);
    }
    return doubtsOf(repeats, warmUp !== undefined);
  });
}

/** Something to warm up on, where a set has only this instance. */
function otherThan({ input }: RecordedInstance, { problem }: SetContext): string | undefined {
  const symmetry = problem.symmetry?.(problem.parse(input), new Random(1));
  const isOther = (other: string | undefined): boolean => other !== undefined && other !== input;
  const near = [symmetry, ...(problem.picks.cases?.() ?? []).toReversed().map((other) => other.input)].find(isOther);
  if (near || !problem.file) return near;
  // The shortest that the problem's file lists, in any set.
  return problem.sets
    .flatMap(({ make, sizes }) => (sizes ? [] : (make?.({ n: 0, random: Math.random }) ?? [])))
    .map((listed) => (typeof listed === 'string' ? listed : listed.input))
    .sort((a, b) => a.length - b.length)
    .find(isOther);
}
