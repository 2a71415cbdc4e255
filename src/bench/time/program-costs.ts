// What a program's round trip holds besides the solve, and whether the times that it gives itself fit with that.

import { median } from 'simple-statistics';
import { chunks } from '../../core/lists.js';
import { programOrigin } from '../../load/programs.js';
import type { SolverProcess } from '../../process/solver-process.js';
import { ITEMS_PER_ENTRY, type Result, traitsOf } from '../../record/entries.js';
import { shellWord } from '../../system/shell.js';
import { recordResults, type SetContext, withProcess } from '../set-context.js';

const PIPE = { trips: 300, characters: 4_000_000 };
const IDLE_PROGRAM =
  "for (const chunk = Buffer.alloc(1 << 16); (size = fs.readSync(0, chunk)); ) if (chunk[size - 1] === 10) fs.writeSync(1, 'count=0' + os.EOL)";

const START_UP = { starts: 7, budgetNs: 1e9 };

/** An honest program may spend this much outside its clock: on the pipe or its start, and on reading its input. */
const LEEWAY = { timesOverhead: 3, characterNs: 250 };
/** What is left of the round trip must be this many times its own time. Parsing and printing can dwarf a short solve. */
const PLAINLY = { times: 500, timesIfLong: 50, longNs: 2e6 };
/** A clock is tried on a few slow instances, on each until one answer is plausible, and on none for long. */
const TRIAL = { instances: 5, longestNs: 1e9, answers: 3, ms: 300 };

export async function recordProgramCosts(context: SetContext): Promise<void> {
  for (const [index, solver] of context.set.plan.solvers.entries()) {
    if (solver.origin.kind !== 'program') continue;
    const { startsAfresh } = traitsOf(solver);
    if (!startsAfresh) await recordPipeCost(context, index);
    await tryClock(context, index, startsAfresh);
    if (startsAfresh) await recordStartUp(context, index);
  }
}

export function isTooShort(ownNs: number, roundTripNs: number, overheadNs: number, characters: number): boolean {
  const leftNs = roundTripNs - LEEWAY.timesOverhead * overheadNs - LEEWAY.characterNs * characters;
  return leftNs > ownNs * (leftNs > PLAINLY.longNs ? PLAINLY.timesIfLong : PLAINLY.times);
}

/** Once a run has a program that is kept alive: the round trip to one that does nothing, by the very same path. */
async function recordPipeCost({ set, terms, launch, recorder }: SetContext, solver: number): Promise<void> {
  const [trip] = set.results[solver].idsWith(({ timeSource }) => timeSource);
  if (trip === undefined || recorder.run.pipeNs !== undefined) return;
  const input = set.instances.inputOf(trip);
  const command = [process.execPath, '-e', IDLE_PROGRAM].map(shellWord).join(' ');
  const idle = await launch({ name: 'pipe', origin: programOrigin(command) }, { ...terms, limits: {} });
  const trips = Math.min(PIPE.trips, Math.ceil(PIPE.characters / input.length));
  const instances = Array.from({ length: trips }, (_, id) => ({ id, input, solutions: 0, repeats: 1 }));
  for (const ms of [0, 100]) await idle.ask('warm', { instances, ms });
  const times = await idle.ask('turn', { cacheWarmUp: [], instances });
  idle.stop();
  recorder.append({ type: 'pipe', ns: median(times) });
}

/** A clock in the wrong unit is wrong on every instance, though only the slow ones show it. */
async function tryClock(context: SetContext, solver: number, startsAfresh: boolean): Promise<void> {
  const { set, recorder, now } = context;
  const results = set.results[solver];
  const selfTimed = results.quickestWith(({ timeSource }) => timeSource === 'self-reported');
  if (selfTimed.length === 0 || !set.times.isEmpty) return;
  const overheadNs = startsAfresh ? await startUpNs(context, solver, selfTimed[0]) : recorder.run.pipeNs;
  if (overheadNs === undefined) return;

  const isContradictedOn = async (process: SolverProcess, id: number): Promise<boolean> => {
    const instance = { id, input: set.instances.inputOf(id) };
    for (let [answers, start] = [0, now()]; answers < TRIAL.answers || now() - start < TRIAL.ms; answers++) {
      const {
        ownNs = Infinity,
        roughNs = 0,
        solutions = 0,
      } = await process.ask('solve', { instance, show: 'nothing' });
      const isPlausible = (ns: number): boolean => !isTooShort(ownNs, ns, overheadNs, instance.input.length);
      // That round trip also paid for watching its memory.
      if (isPlausible(roughNs) || isPlausible(await tripNs(process, instance.input, solutions))) return false;
    }
    return true;
  };
  const slowest = selfTimed
    .filter((id, at) => at === 0 || results.roughNsOf(id) < TRIAL.longestNs)
    .slice(-TRIAL.instances);
  const isContradicted = await withProcess(context, solver, async (process) => {
    for (const id of slowest.reverse()) if (await isContradictedOn(process, id)) return true;
    return false;
  });
  if (!isContradicted) return;
  const byRoundTrip = (id: number): Result => ({
    ...(results.get(id) as Result),
    timeSource: 'round-trip',
    underclaimed: true,
  });
  for (const ids of chunks(selfTimed, ITEMS_PER_ENTRY)) recordResults(context, solver, ids.map(byRoundTrip));
}

/** For a program whose times include starting it. */
async function recordStartUp(context: SetContext, solver: number): Promise<void> {
  const { set, recorder } = context;
  const [quickest] = set.results[solver].quickestWith(({ timeSource }) => timeSource === 'round-trip');
  if (quickest === undefined || set.startUpNs.has(solver)) return;
  const ns = await startUpNs(context, solver, quickest);
  if (ns !== undefined) recorder.append({ type: 'start-up', set: set.index, solver, ns });
}

/** How long a program that exits takes when there is next to nothing to solve. */
async function startUpNs(context: SetContext, solver: number, quickest: number): Promise<number | undefined> {
  const timeOn = (input: string): Promise<number | undefined> =>
    withProcess(context, solver, async (process) => {
      const { solutions, roughNs = 0 } = await process.ask('solve', { instance: { id: 0, input }, show: 'nothing' });
      if (!solutions) return undefined;
      const times: number[] = [];
      do times.push(await tripNs(process, input, solutions));
      while (times.length < Math.min(START_UP.starts, START_UP.budgetNs / roughNs));
      return median(times);
    });
  // A program may refuse an instance as small as the problem's easiest.
  const easiest = context.problem.picks.cases?.()[0];
  return (easiest && (await timeOn(easiest.input))) ?? timeOn(context.set.instances.inputOf(quickest));
}

async function tripNs(process: SolverProcess, input: string, solutions: number): Promise<number> {
  const instances = [{ id: 0, input, solutions, repeats: 1, byRoundTrip: true }];
  return (await process.ask('turn', { cacheWarmUp: [], instances }))[0];
}
