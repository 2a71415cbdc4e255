import { isFault, isLimit } from '../core/answers.js';
import type { Warn } from '../core/errors.js';
import { chunks } from '../core/lists.js';
import type { Problem } from '../core/problem.js';
import type { Launch, SolverRef, Terms } from '../load/launcher.js';
import { SolveFailure } from '../process/protocol.js';
import type { Core } from '../process/shared-core.js';
import type { SolverProcess } from '../process/solver-process.js';
import { ITEMS_PER_ENTRY, type RecordedInstance, type Result, revisionOf } from '../record/entries.js';
import type { Recorder, SetRun } from '../record/run.js';
import type { Load } from '../system/load.js';
import { plural, withFullStop } from '../text/words.js';

/** All that it takes to repeat a solve that failed. */
export interface FailedSolve {
  problem: Problem;
  /** The SET argument that its instance came from. */
  ref: string;
  terms: Terms;
  solver: SolverRef;
  instance: Pick<RecordedInstance, 'input' | 'name' | 'symmetry'> & { labels?: string[] };
}

/** What both phases need to work on one set. */
export interface SetContext {
  set: SetRun;
  problem: Problem;
  terms: Terms;
  recorder: Recorder;
  launch: Launch;
  warn: Warn;
  /** How many solver processes may be at work at once. */
  cores: number;
  /** How many failures in a row skip a solver's other rows. */
  giveUpAfter: number;
  /** From `--warmup`. */
  warmupMs?: number;
  /** For one round, in the run's way of timing. */
  openCore(): Core;
  sampleLoad(): Promise<Load>;
  /** Milliseconds. */
  now(): number;
  /** Called after each step of work, with the share of the phase that is done. */
  onProgress(done: number): void;
  /** Words a sentence that follows a failure's message. */
  adviseOn?(solve: FailedSolve): string;
}

export function recordResults(context: SetContext, solver: number, results: Result[]): void {
  const { set, problem, terms, recorder, adviseOn } = context;
  const { origin } = set.plan.solvers[solver];
  const items = results.map((bare) => {
    const result = origin.kind === 'program' ? { ...bare, invocation: origin.invocation } : bare;
    const isFailure = isFault(result.status) || (isLimit(result.status) && result.status !== 'node-limit');
    if (!isFailure || !adviseOn || revisionOf(set.plan.solvers[solver])) return result;
    const instance = set.instances.get(result.id);
    const advice = adviseOn({ problem, ref: set.plan.ref, terms, solver: set.plan.solvers[solver], instance });
    return { ...result, message: `${withFullStop(result.message ?? result.status)} ${advice}` };
  });
  for (const some of chunks(items, ITEMS_PER_ENTRY)) {
    recorder.append({ type: 'results', set: set.index, solver, items: some });
  }
}

/** For a solver that has failed too often in a row. */
export function recordSkipped(context: SetContext, solver: number, ids: number[]): void {
  const message = `skipped after ${plural(context.giveUpAfter, 'failure')} in a row`;
  const skipped = (id: number): Result => ({ id, status: 'skipped', message });
  for (const some of chunks(ids, ITEMS_PER_ENTRY)) recordResults(context, solver, some.map(skipped));
}

/** Lends `use` a process of its own. Undefined if the solver fails. Should it fail again while it is timed, that is recorded then. */
export async function withProcess<T>(
  { set, terms, launch }: SetContext,
  solver: number,
  use: (process: SolverProcess) => Promise<T>,
): Promise<T | undefined> {
  try {
    const process = await launch(set.plan.solvers[solver], terms);
    return await use(process).finally(() => process.stop());
  } catch (error) {
    if (!(error instanceof SolveFailure)) throw error;
    return undefined;
  }
}

/** Works through the items in order, on all the cores. */
export async function onAllCores<T>(
  { cores }: SetContext,
  items: T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const workEach = async (): Promise<void> => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: cores }, workEach));
}
